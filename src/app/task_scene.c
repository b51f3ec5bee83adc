/* What is to be seen of a task, and what it offers. */
#include "state.h"

enum {
    PUZZLE = 1 << 0,
    PUZZLE_OVER = 1 << 1,
    RETRY = 1 << 2,
    RETRY_OVER = 1 << 3,
    REFUTED = 1 << 4,
    REFUTED_BY_LINE = 1 << 5,
    SOLVING = PUZZLE | RETRY,
    OVER = PUZZLE_OVER | RETRY_OVER
};

static const struct offer offers[] = {
    {DO_TRY_AGAIN, REFUTED | REFUTED_BY_LINE, ESSENTIAL, "try again", NULL},
    {DO_FOLLOW, REFUTED_BY_LINE, ESSENTIAL, "step", NULL},
    {DO_FOLLOW, OVER, USEFUL, "step", "step through the answer"},
    {DO_PLAY, SOLVING, NICE_TO_KNOW, "place", "place a mark, or click"},
    {DO_HINT, SOLVING, ESSENTIAL, "hint", "hint: an idea, then a box"},
    {DO_ANSWER, SOLVING, USEFUL, "answer", "view the answer"},
    {DO_NEXT, PUZZLE, USEFUL, "next", "next puzzle, at no cost"},
    {DO_NEXT, PUZZLE_OVER, ESSENTIAL, "next", "next puzzle"},
    {DO_PLAY_ON, RETRY_OVER, ESSENTIAL, "play on", "play on from here"},
    {DO_TRY_AGAIN, OVER, USEFUL, "try it", "hide it, and try yourself"},
    {DO_CLOSE, RETRY | RETRY_OVER, ESSENTIAL, "review", "back to the review"},
    {DO_NOTHING, 0, UNLISTED, NULL, NULL},
};

void task_control(const struct app *app, struct controls *controls)
{
    static const struct {
        enum turn turn;
        enum app_command onward;
    } by_phase[] = {
        [PRACTICE_MAKING] = {TURN_OF_PROGRAM, DO_NOTHING},
        [PRACTICE_SOLVING] = {TURN_OF_PLAYER, DO_NOTHING},
        [PRACTICE_JUDGING] = {TURN_OF_PROGRAM, DO_NOTHING},
        [PRACTICE_REFUTED] = {TURN_IS_OVER, DO_TRY_AGAIN},
        [PRACTICE_SOLVED] = {TURN_IS_OVER, DO_NEXT},
        [PRACTICE_SHOWN] = {TURN_IS_OVER, DO_TRY_AGAIN},
        [PRACTICE_DONE] = {TURN_IS_OVER, DO_NOTHING},
        [PRACTICE_NONE] = {TURN_IS_OVER, DO_NOTHING},
    };
    const struct practice_view *view = &app->practice.view;
    controls->offers = offers;
    controls->turn = by_phase[view->phase].turn;
    controls->onward = by_phase[view->phase].onward;
    controls->has_cursor = controls->turn != TURN_IS_OVER;
    /* In a lesson, Enter must not skip a task whose answer is on show. */
    controls->any_key_goes_onward = view->phase == PRACTICE_REFUTED ||
                                    (view->phase == PRACTICE_SHOWN && app->practice.script != NULL);
    controls->help_phases = view->is_retry ? RETRY | RETRY_OVER : PUZZLE | PUZZLE_OVER;
    controls->phase = (controls->has_cursor ? SOLVING : OVER) & controls->help_phases;
    if (controls->any_key_goes_onward) {
        controls->phase = view->line.length > 0 ? REFUTED_BY_LINE : REFUTED;
    }
    controls->home = ttt_game_player(app->stage.game)->selectedBox;
    controls->is_task = true;
    controls->can_close = view->is_retry;
    controls->way_back = "back to the puzzle";
    controls->guide = "\"Win in 3\" counts your own moves, against the best defence. \"Defend\" "
                      "asks for a move that does not lose.";
    if (app->practice.source->control != NULL) {
        app->practice.source->control(app, controls);
    }
}

void task_describe(const struct app *app, struct scene *scene)
{
    const struct practice_view *view = &app->practice.view;
    scene->status = view->task;
    scene->remark = view->remark;
    scene->is_passing = view->phase != PRACTICE_SOLVING && view->phase != PRACTICE_SOLVED &&
                        view->phase != PRACTICE_DONE;
    if (view->phase == PRACTICE_JUDGING) {
        scene->activity = text_format("Checking...");
    } else if (view->phase == PRACTICE_REFUTED && view->line.length > 0) {
        scene->advice = text_format("Try again.");
    }
    if (steps_taken(app) == 0) {
        scene_light(scene, &view->marks);
    } else {
        scene->status = text_format("The %s. Moves shown: %d of %d.",
                                    view->phase == PRACTICE_REFUTED ? "refutation" : "answer",
                                    steps_taken(app), view->line.length);
    }
    app->practice.source->describe(app, scene);
    scene->tally = scene->title;
    scene_add_settings(scene, &app->stage.settings);
}
