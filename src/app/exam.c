#include "exam.h"

#include "history.h"
#include "state.h"

static bool is_clean(const struct exam *exam)
{
    return exam->misses == 0;
}

static int first_safe_box(const struct question *question)
{
    int box = 0;
    while (!question->is_safe[box]) {
        box++;
    }
    return box;
}

/* The pupil's own answer, or a safe one for a question that was skipped. */
static int answer_given(const struct app *app, const struct question *question)
{
    const int box = ttt_game_move_at(app->stage.game, question->turns);
    return box != TTT_NO_BOX && question->is_safe[box] ? box : first_safe_box(question);
}

static void finish(struct app *app)
{
    const struct exam *exam = &app->exam;
    const int count = exam->paper.count;
    if (!is_clean(exam)) {
        task_finish(app,
                    text_format("The exam is over: %d of %d at the first try, unaided.",
                                count - exam->misses, count),
                    text_format("That is no proof yet. Take it again, and get them all."));
        return;
    }
    if (practice_keeps_progress(app)) {
        history_note_lesson(app, &app->stage.settings, "exam");
    }
    task_finish(app, text_format("You are unbeatable! All %d right, and that is a proof.", count),
                text_format("Play these answers, however the board is turned, take each win in "
                            "one and block each threat: no one can ever beat you on 3x3, as X or "
                            "as O."));
}

static enum ttt_status set_question(struct app *app, struct match *match, struct timer timer)
{
    (void)timer;
    struct exam *exam = &app->exam;
    const struct question *last = exam_question(&exam->paper);
    const enum ttt_status status =
        last == NULL ? exam_begin(&exam->paper, app->ai, match->game)
                     : exam_answer(&exam->paper, app->ai, match->game, answer_given(app, last));
    if (status != TTT_OK) {
        return status;
    }
    const struct question *question = exam_question(&exam->paper);
    if (question == NULL) {
        finish(app);
        return TTT_OK;
    }
    const struct puzzle puzzle = {
        .task = TASK_DEFEND, .moves = 1, .solution = {1, {first_safe_box(question)}}};
    exam->has_missed = false;
    exam_set_up(question, match->game);
    task_set(app, match, &puzzle);
    return TTT_OK;
}

static void note_attempt(struct app *app, enum attempt attempt)
{
    struct exam *exam = &app->exam;
    if (attempt != ATTEMPT_CLEAN && !exam->has_missed) {
        exam->has_missed = true;
        exam->misses++;
    }
}

static void describe(const struct app *app, struct scene *scene)
{
    const struct exam_paper *paper = &app->exam.paper;
    const enum practice_phase phase = app->practice.view.phase;
    scene->title = text_format("Exam");
    scene->panel.heading = (struct fact){"Exam", "", TONE_STRONG};
    if (phase == PRACTICE_SOLVED) {
        scene->status = text_format("Correct.");
    } else if (phase != PRACTICE_DONE && steps_taken(app) == 0) {
        scene->status = text_format("Question %d: %c to move.", paper->answered + 1,
                                    paper->has_reached_o ? 'O' : 'X');
    }
}

enum app_status app_exam(struct app *app)
{
    static const struct task_source questions = {
        .set_next = set_question, .note = note_attempt, .describe = describe};
    struct settings classic = settings_default();
    settings_seat(&classic, SEATING_TWO_PLAYERS);
    if (match_start(&app->stage, &classic) != TTT_OK) {
        return APP_NO_MEMORY;
    }
    app->exam = (struct exam){0};
    task_open(app, &questions);
    return APP_DONE;
}
