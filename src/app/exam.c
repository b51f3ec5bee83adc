#include "exam.h"

#include "course.h"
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

/* For a mistake in that position. With no win or block to miss, it can only allow a fork. */
static const struct lesson *lesson_for(const struct match *match)
{
    const struct reason fork = {.kind = REASON_ALLOWS_SHAPE, .shape = SHAPE_FORK};
    return course_lesson(&match->settings, course_lesson_for(match, &fork));
}

/* The closing board: how the last question's game ends against perfect play. */
static enum ttt_status play_out(struct app *app)
{
    struct ttt_game *game = app->stage.game;
    enum ttt_status status = TTT_OK;
    while (status == TTT_OK && ttt_game_winner(game) == TTT_PLAYING) {
        struct ttt_verdict verdict;
        status = ttt_ai_solve(app->ai, game, NULL, NULL, &verdict);
        status = status == TTT_OK ? ttt_game_play(game, verdict.best_box) : status;
    }
    return status;
}

static void finish(struct app *app)
{
    const struct exam *exam = &app->exam;
    const int count = exam->paper.count;
    if (!is_clean(exam)) {
        const struct text revise =
            exam->to_revise != NULL
                ? text_format("Go over the lesson \"%s\", then take", exam->to_revise->title)
                : text_format("Take");
        task_finish(app,
                    text_format("The exam is over: %d of %d at the first try, with no help.",
                                count - exam->misses, count),
                    text_format("A proof needs them all. %s the exam again.", revise.at));
        return;
    }
    if (practice_keeps_progress(app)) {
        history_note_lesson(app, &app->stage.settings, "exam");
    }
    task_finish(
        app, text_format("You are unbeatable! %d of %d, and that is a proof.", count, count),
        text_format(
            "Keep to these answers, turned or mirrored to fit, take a win in one and block one: "
            "then nobody can ever beat you on 3x3, as X or as O."));
}

static enum ttt_status set_question(struct app *app, struct match *match, struct timer timer)
{
    (void)timer; /* it takes a millisecond, so it is never cancelled half way */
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
        return is_clean(exam) ? play_out(app) : TTT_OK;
    }
    const struct puzzle puzzle = {
        .task = TASK_DEFEND, .moves = 1, .solution = {1, {first_safe_box(question)}}};
    exam_set_up(question, match->game);
    exam->lesson = question->turns > 0 ? lesson_for(match) : NULL;
    exam->has_missed = false;
    task_set(app, match, &puzzle);
    return TTT_OK;
}

static void note_attempt(struct app *app, enum attempt attempt)
{
    struct exam *exam = &app->exam;
    if (attempt != ATTEMPT_CLEAN && !exam->has_missed) {
        exam->has_missed = true;
        exam->misses++;
        exam->to_revise = exam->to_revise != NULL ? exam->to_revise : exam->lesson;
    }
}

static void control(const struct app *app, struct controls *controls)
{
    enum {
        ASKING = 1 << PRACTICE_MAKING | 1 << PRACTICE_SOLVING | 1 << PRACTICE_JUDGING,
        WRONG = 1 << PRACTICE_REFUTED,
        RIGHT = 1 << PRACTICE_SOLVED,
        SHOWN = 1 << PRACTICE_SHOWN
    };
    static const struct offer offers[] = {
        {DO_TRY_AGAIN, WRONG | SHOWN, ESSENTIAL, "try again", NULL},
        {DO_FOLLOW, WRONG, ESSENTIAL, "step", NULL},
        {DO_PLAY, ASKING, ESSENTIAL, "place", "place a mark, or click"},
        {DO_HINT, ASKING, USEFUL, "hint", "hint, counted as a miss"},
        {DO_ANSWER, ASKING, NICE_TO_KNOW, "answer", "answer, also a miss"},
        {DO_NEXT, ASKING, NICE_TO_KNOW, "skip", "skip, also a miss"},
        {DO_NEXT, RIGHT, ESSENTIAL, "go on", "go on"},
        {DO_NOTHING, 0, UNLISTED, NULL, NULL},
    };
    controls->offers = offers;
    controls->in_course = true;
    controls->phase = controls->help_phases = 1U << app->practice.view.phase;
    controls->way_back = "back to the exam";
    controls->guide = "Any move that does not lose is right. A wrong move, a hint or a skip "
                      "leaves this run without its proof.";
}

/* What stands under a question until the coach has something to say. */
static struct text introduce(const struct exam *exam)
{
    const struct exam_paper *paper = &exam->paper;
    const int more = paper->count - paper->answered - 1;
    if (paper->answered == 0) {
        return text_format(
            "Open as you like: every reply will be tried. Finish with no losing move and no help, "
            "and it is proven that nobody can beat you.");
    }
    if (paper->has_reached_o && paper->questions[paper->answered - 1].turns % 2 == 0) {
        return text_format("%sNow you play O, against every opening.",
                           is_clean(exam) ? "Proven: as X, your answers cannot lose. " : "");
    }
    return more > 0 ? text_format("Make a move that does not lose. At least %d more to come.", more)
                    : text_format("Make a move that does not lose.");
}

static void describe_question(const struct app *app, struct scene *scene)
{
    const struct exam *exam = &app->exam;
    const enum practice_phase phase = app->practice.view.phase;
    const bool is_opening = exam->paper.answered == 0;
    scene->status = text_format("Question %d: %c to move.", exam->paper.answered + 1,
                                exam->paper.has_reached_o ? 'O' : 'X');
    if (phase == PRACTICE_SOLVED) {
        scene->status = text_format("Correct.");
        scene->remark = is_opening ? text_format("No opening loses.") : scene->remark;
    } else if (phase == PRACTICE_REFUTED && exam->lesson != NULL) {
        scene->status = text_format("That loses. See the lesson \"%s\".", exam->lesson->title);
        scene->advice = text_format("See the lesson \"%s\" (tictactoe learn %s). Try again.",
                                    exam->lesson->title, exam->lesson->name);
    } else if (phase == PRACTICE_SOLVING && scene->remark.at[0] == '\0') {
        scene->remark = introduce(exam);
    } else if (phase == PRACTICE_SOLVING && is_opening) {
        scene->remark = text_format("No opening loses, so any box is right.");
    }
}

static void describe_progress(const struct app *app, struct scene *scene)
{
    const struct exam *exam = &app->exam;
    const struct exam_paper *paper = &exam->paper;
    const bool is_done = app->practice.view.phase == PRACTICE_DONE;
    const int answered = paper->answered + (app->practice.view.phase == PRACTICE_SOLVED);
    scene->title = is_done ? text_format(is_clean(exam) ? "Exam passed" : "Exam")
                           : text_format("Exam, part %d of 2", paper->has_reached_o ? 2 : 1);
    scene->panel.heading = (struct fact){"Exam", "", TONE_STRONG};
    scene_add_fact(scene, TONE_PLAIN, "Answered", text_format("%d", answered).at);
    if (!is_clean(exam)) {
        scene_add_fact(scene, TONE_PLAIN, "Missed", text_format("%d", exam->misses).at);
    }
    if (is_clean(exam) && paper->has_reached_o) {
        scene_add_fact(scene, TONE_X, "As X", "proven");
    }
    if (is_clean(exam) && is_done) {
        scene_add_fact(scene, TONE_O, "As O", "proven");
        scene_add_fact(scene, TONE_PLAIN, "Positions", text_format("%d", paper->positions).at);
    }
    scene_add_fact(scene, TONE_PLAIN, "", "");
}

static void describe(const struct app *app, struct scene *scene)
{
    const enum practice_phase phase = app->practice.view.phase;
    describe_progress(app, scene);
    if (phase == PRACTICE_MAKING) {
        scene->status = text_format("Trying every reply...");
    } else if (phase != PRACTICE_DONE && steps_taken(app) == 0) {
        describe_question(app, scene);
    }
    for (int box = 0; box < EXAM_BOXES && phase == PRACTICE_DONE; box++) {
        scene->boxes[box].is_lit = is_clean(&app->exam);
    }
}

enum app_status app_exam(struct app *app)
{
    static const struct task_source questions = {
        .set_next = set_question, .note = note_attempt, .control = control, .describe = describe};
    struct settings classic = settings_default();
    settings_seat(&classic, SEATING_TWO_PLAYERS);
    if (match_start(&app->stage, &classic) != TTT_OK) {
        return APP_NO_MEMORY;
    }
    app->exam = (struct exam){0};
    task_open(app, &questions);
    return APP_DONE;
}
