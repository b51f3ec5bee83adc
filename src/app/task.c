#include "task.h"

#include "course.h"
#include "notation.h"
#include "puzzle_messages.h"
#include "state.h"

const struct practice_view *app_practice(const struct app *app)
{
    return app->mode == MODE_PRACTICE ? &app->practice.view : NULL;
}

static void enter(struct practice *practice, enum practice_phase phase, struct text remark)
{
    struct practice_view *view = &practice->view;
    view->phase = phase;
    view->remark = remark;
    view->line.length = view->marks.length = 0;
}

static void enter_with(struct practice *practice, enum practice_phase phase, struct remark remark)
{
    enter(practice, phase, remark.words);
    practice->view.marks = remark.marks;
}

static void ask_for_puzzle(struct practice *practice)
{
    enter(practice, PRACTICE_MAKING, (struct text){""});
    practice->view.task = text_format("Finding a puzzle...");
}

void task_open(struct app *app, const struct task_source *source)
{
    app->mode = MODE_PRACTICE;
    app->practice = (struct practice){.source = source};
    ask_for_puzzle(&app->practice);
}

void task_finish(struct app *app, struct text status, struct text remark)
{
    enter(&app->practice, PRACTICE_DONE, remark);
    app->practice.view.task = status;
}

static void pose(struct app *app, struct text remark)
{
    struct practice *practice = &app->practice;
    enter(practice, PRACTICE_SOLVING, remark);
    practice->view.task = puzzle_message_task(
        &app->stage, practice->is_by_estimate ? NULL : &practice->puzzle, practice->view.is_own);
}

void task_set(struct app *app, struct match *match, const struct puzzle *puzzle)
{
    struct practice *practice = &app->practice;
    if (puzzle == NULL) {
        enter(practice, PRACTICE_NONE, (struct text){""});
        practice->view.task = puzzle_message_none(&match->settings);
        return;
    }
    match_release(&app->stage);
    app->stage = *match;
    app->stage.undone_count = 0;
    match->game = NULL;
    practice->puzzle = *puzzle;
    practice->first_turn = match_turns(&app->stage);
    practice->help_steps = 0;
    practice->lapse = LAPSE_NONE;
    pose(app, (struct text){""});
}

static void note(struct app *app, enum attempt attempt)
{
    if (app->practice.source->note != NULL) {
        app->practice.source->note(app, attempt);
    }
}

/* It counts at once, so that leaving does not undo it, and only once. */
static void note_lapse(struct app *app, enum lapse lapse)
{
    if (lapse > app->practice.lapse) {
        app->practice.lapse = lapse;
        note(app, ATTEMPT_FAILED);
    }
}

static void take_back(struct app *app)
{
    ttt_game_undo(app->stage.game);
}

/* A lesson's task may be to pick one of some boxes, which needs no judge. */
static bool is_pick(const struct practice *practice)
{
    return practice->script != NULL && practice->script->goal == GOAL_PICK;
}

static void take_right_move(struct app *app, const struct ttt_line *rest)
{
    struct practice *practice = &app->practice;
    if (rest->length > 0) {
        match_play(&app->stage, rest->boxes[0]);
    }
    if (rest->length <= 1) {
        enter_with(practice, PRACTICE_SOLVED,
                   puzzle_message_idea(&app->stage, practice->puzzle.task, practice->first_turn));
        if (practice->script != NULL && practice->script->praise != NULL) {
            practice->view.remark = text_format("%s", practice->script->praise);
        }
        practice->view.task =
            text_format(practice->is_by_estimate ? "Solved, by estimate." : "Solved!");
        practice->view.solved++;
        if (practice->lapse == LAPSE_NONE) {
            note(app, ATTEMPT_CLEAN);
        }
        return;
    }
    struct ttt_line *solution = &practice->puzzle.solution;
    for (solution->length = 0; solution->length + 1 < rest->length; solution->length++) {
        solution->boxes[solution->length] = rest->boxes[solution->length + 1];
    }
    practice->puzzle.moves--;
    practice->help_steps = 0;
    pose(app, puzzle_message_reply(&app->stage, &practice->puzzle));
}

void task_take_verdict(struct app *app, const struct puzzle_verdict *verdict)
{
    struct practice *practice = &app->practice;
    if (verdict != NULL && verdict->mark == PUZZLE_RIGHT) {
        take_right_move(app, &verdict->line);
        return;
    }
    const struct remark remark = puzzle_message_verdict(&app->stage, &practice->puzzle, verdict);
    if (verdict == NULL || verdict->mark == PUZZLE_SLOWER) {
        take_back(app);
        pose(app, remark.words);
        return;
    }
    enter_with(practice, PRACTICE_REFUTED, remark);
    practice->view.line = verdict->line;
    note_lapse(app, LAPSE_FAILED);
}

static enum app_status check_solving(const struct app *app, struct order order)
{
    (void)order;
    const enum practice_phase phase = app->practice.view.phase;
    const bool waits = phase == PRACTICE_MAKING || phase == PRACTICE_JUDGING;
    return done_if(phase == PRACTICE_SOLVING, waits ? APP_BUSY : APP_NOT_HERE);
}

static enum app_status check_play(const struct app *app, struct order order)
{
    const enum app_status status = check_solving(app, (struct order){0});
    return status != APP_DONE ? status : steps_check_move(&app->stage, order.argument);
}

static void judge_pick(struct app *app, int box)
{
    const struct lesson_task *script = app->practice.script;
    const struct ttt_line answers = course_boxes(app->stage.settings.board, script->answers);
    for (int i = 0; i < answers.length; i++) {
        if (answers.boxes[i] == box) {
            take_right_move(app, &(struct ttt_line){0});
            app->practice.view.marks.length = 0;
            return;
        }
    }
    enter(&app->practice, PRACTICE_REFUTED,
          text_format("Wrong, not %s. %s", reason_box(&app->stage, box).at,
                      script->hint != NULL ? script->hint : "Try another."));
}

static enum app_status play(struct app *app, struct order order)
{
    match_play(&app->stage, order.argument);
    enter(&app->practice, PRACTICE_JUDGING, (struct text){""});
    if (is_pick(&app->practice)) {
        judge_pick(app, order.argument);
    }
    return APP_DONE;
}

static enum app_status check_try_again(const struct app *app, struct order order)
{
    (void)order;
    const enum practice_phase phase = app->practice.view.phase;
    return done_if(phase == PRACTICE_REFUTED || phase == PRACTICE_SHOWN, APP_NOTHING_TO_UNDO);
}

static enum app_status try_again(struct app *app, struct order order)
{
    (void)order;
    if (app->practice.view.phase == PRACTICE_REFUTED) {
        take_back(app);
    }
    pose(app, app->practice.view.remark);
    return APP_DONE;
}

static enum app_status show_answer(struct app *app, struct order order)
{
    (void)order;
    struct practice *practice = &app->practice;
    enter_with(practice, PRACTICE_SHOWN, puzzle_message_answer(&app->stage, &practice->puzzle));
    if (is_pick(practice)) {
        const int box = practice->puzzle.solution.boxes[0];
        enter(practice, PRACTICE_SHOWN,
              text_format("Answer: %s.", notation_name(app->stage.settings.board, box).at));
    }
    practice->view.line = practice->puzzle.solution;
    app->request.steps = 0;
    note_lapse(app, LAPSE_FAILED);
    return APP_DONE;
}

/* For the first move of its task, a lesson has simpler words than the coach. */
static struct remark help_for(struct app *app, bool names_box)
{
    const struct practice *practice = &app->practice;
    const bool has_words = practice->script != NULL && practice->script->hint != NULL &&
                           match_turns(&app->stage) == practice->first_turn;
    if (has_words && !names_box) {
        return (struct remark){.words = text_format("%s", practice->script->hint)};
    }
    if (has_words || is_pick(practice)) {
        const int box = practice->puzzle.solution.boxes[0];
        return (struct remark){.words = text_format("Hint: %s.", reason_box(&app->stage, box).at)};
    }
    return puzzle_message_help(&app->stage, &practice->puzzle, names_box);
}

/* The shape to look for, then the box, and then the answer. */
static enum app_status help(struct app *app, struct order order)
{
    struct practice *practice = &app->practice;
    if (practice->help_steps == 2) {
        return show_answer(app, order);
    }
    const bool names_box = practice->help_steps++ > 0;
    const struct remark remark = help_for(app, names_box);
    pose(app, remark.words);
    practice->view.marks = remark.marks;
    if (names_box) {
        app->answer.box = practice->puzzle.solution.boxes[0];
    }
    note_lapse(app, names_box ? LAPSE_FAILED : LAPSE_NUDGED);
    return APP_DONE;
}

static enum app_status check_next(const struct app *app, struct order order)
{
    const struct practice_view *view = &app->practice.view;
    if (view->is_retry || view->phase == PRACTICE_NONE || view->phase == PRACTICE_DONE) {
        return APP_NOT_HERE;
    }
    return view->phase == PRACTICE_MAKING ? check_solving(app, order) : APP_DONE;
}

static enum app_status next(struct app *app, struct order order)
{
    (void)order;
    if (app->practice.view.phase != PRACTICE_SOLVED && app->practice.lapse == LAPSE_NONE) {
        note(app, ATTEMPT_SKIPPED);
    }
    ask_for_puzzle(&app->practice);
    return APP_DONE;
}

static enum app_status check_play_on(const struct app *app, struct order order)
{
    (void)order;
    const struct practice_view *view = &app->practice.view;
    const bool is_over = view->phase == PRACTICE_SOLVED || view->phase == PRACTICE_SHOWN;
    if (!view->is_retry || !is_over) {
        return APP_NOT_HERE;
    }
    return done_if(!match_is_with_friend(&app->match), APP_MOVES_ARE_FINAL);
}

static enum app_status play_on(struct app *app, struct order order)
{
    (void)order;
    return state_play_on(app, app->practice.review);
}

static enum app_status close_practice(struct app *app, struct order order)
{
    (void)order;
    const struct review review = app->practice.review;
    const int turns = app->practice.view.phase == PRACTICE_MAKING ? match_turns(&app->stage)
                                                                  : app->practice.first_turn;
    if (!app->practice.view.is_retry) {
        state_return_to_play(app);
        return APP_DONE;
    }
    const enum app_status status = state_open_review(app, review);
    match_seek(&app->stage, turns + 1);
    return status;
}

static const struct handler handlers[] = {
    {DO_PLAY, IN_PRACTICE, check_play, play},
    {DO_TRY_AGAIN, IN_PRACTICE, check_try_again, try_again},
    {DO_HINT, IN_PRACTICE, check_solving, help},
    {DO_ANSWER, IN_PRACTICE, check_solving, show_answer},
    {DO_NEXT, IN_PRACTICE, check_next, next},
    {DO_PLAY_ON, IN_PRACTICE, check_play_on, play_on},
    {DO_CLOSE, IN_PRACTICE, NULL, close_practice},
    {DO_NOTHING, 0, NULL, NULL},
};

static enum job next_job(const struct app *app)
{
    const enum practice_phase phase = app->practice.view.phase;
    const enum job job = phase == PRACTICE_MAKING ? JOB_PUZZLE : JOB_NONE;
    return phase == PRACTICE_JUDGING ? JOB_VERDICT : job;
}

const struct mode_table practice_mode = {handlers, task_control, task_describe, next_job};
