#include "line_scene.h"

#include "line_board.h"

#include <string.h>

/* Reads out the line on show, two moves to a row, and goes back to its start. */
static void tell_steps(struct dialogue *dialogue, const char *indent)
{
    struct text row = {""};
    int steps = 0;
    while (app_do(dialogue->app, DO_FOLLOW, 1) == APP_DONE) {
        row = text_format("%s %s", row.at, dialogue_scene(dialogue)->remark.at);
        if (++steps % 2 == 0 || app_check(dialogue->app, DO_FOLLOW, 1) != APP_DONE) {
            dialogue_say(dialogue, text_format("%s %s", indent, row.at));
            row.at[0] = '\0';
        }
    }
    app_do(dialogue->app, DO_FOLLOW, -steps);
}

/* The scene is not the same afterwards, so this gives the new one. */
static const struct scene *tell_remark(struct dialogue *dialogue, const struct scene *scene)
{
    if (strcmp(scene->remark.at, dialogue->remark.at) == 0) {
        return scene;
    }
    dialogue->remark = scene->remark;
    dialogue_say(dialogue, scene->remark);
    /* An answer of one move is in the remark already. */
    if (scene->line != NULL && (scene->line->length > 1 || scene->advice.at[0] != '\0')) {
        tell_steps(dialogue, "");
        scene = dialogue_scene(dialogue);
    }
    dialogue_say(dialogue, scene->is_passing ? scene->advice : (struct text){""});
    return scene;
}

/* A person who has typed on need not wait for the rest of a search. */
static enum ttt_signal yield_to_typing(void *context)
{
    struct dialogue *dialogue = context;
    return dialogue->interactive && dialogue_has_input(dialogue) ? TTT_MOVE_NOW : TTT_GO_ON;
}

/* The coach needs a moment for these, so they follow a board that is already out. */
static void tell_findings(struct dialogue *dialogue, bool has_chart)
{
    if (has_chart) {
        dialogue_flush_and_save(dialogue);
        dialogue_report(dialogue,
                        app_work(dialogue->app, (struct watcher){yield_to_typing, dialogue}),
                        TTT_NO_BOX);
    } else {
        dialogue_ask_coach(dialogue, APP_DONE);
    }
    const struct scene *scene = dialogue_scene(dialogue);
    if (has_chart) {
        line_print_chances(&scene->board, scene->chart.survey, dialogue->out);
    } else {
        scene = tell_remark(dialogue, scene);
        dialogue_say(dialogue, scene->advice);
        dialogue_say(dialogue, scene->controls.shows_match ? scene->tally : (struct text){""});
    }
}

static void tell_board(struct dialogue *dialogue, const struct scene *scene)
{
    dialogue->board_is_due = false;
    dialogue_say(dialogue, scene->event);
    if (!dialogue->quiet) {
        line_print_board(&scene->board, dialogue->out);
    }
}

/* For a position that the player has not seen arise. */
static void tell_position(struct dialogue *dialogue, const struct scene *scene)
{
    tell_board(dialogue, scene);
    if (dialogue->quiet) {
        line_print_marks(&scene->board, dialogue->out);
    }
}

/* Reads out a lesson's page and its steps. A large board comes only before and after them. */
static void tell_page(struct dialogue *dialogue, const struct scene *scene)
{
    struct app *app = dialogue->app;
    dialogue->board_is_due = false;
    dialogue_say(dialogue, scene->status);
    dialogue_say(dialogue, scene->remark);
    dialogue_say(dialogue, scene->advice);
    if (app_check(app, DO_FOLLOW, 1) == APP_DONE) {
        tell_position(dialogue, scene);
    }
    while (app_do(app, DO_FOLLOW, 1) == APP_DONE) {
        scene = dialogue_scene(dialogue);
        const bool has_moved = scene->reply.at[0] != '\0';
        const bool has_both = has_moved && scene->remark.at[0] != '\0';
        dialogue_say(dialogue,
                     text_format("%s%s%s", scene->reply.at, has_both ? " " : "", scene->remark.at));
        if (board_has_digits(scene->board.settings.board)
                ? has_moved
                : app_check(app, DO_FOLLOW, 1) != APP_DONE) {
            tell_board(dialogue, scene);
        }
    }
}

void line_scene_tell(struct dialogue *dialogue)
{
    const struct scene *scene = dialogue_scene(dialogue);
    const bool is_dead_end =
        scene->controls.turn == TURN_IS_OVER && scene->controls.onward == DO_NOTHING;
    if (scene->controls.is_page || (scene->controls.in_course && is_dead_end)) {
        if (dialogue->board_is_due) {
            tell_page(dialogue, scene);
        }
        return;
    }
    const enum turn turn = scene->controls.turn;
    if (turn != TURN_IS_OVER || scene->is_passing) {
        scene = tell_remark(dialogue, scene);
    }
    if (!dialogue->board_is_due || scene->is_passing) {
        return;
    }
    tell_board(dialogue, scene);
    if (turn == TURN_IS_OVER || turn == TURN_OF_FRIEND) {
        dialogue_say(dialogue, scene->status);
    }
    if (turn == TURN_IS_OVER || scene->has_chart) {
        tell_findings(dialogue, scene->has_chart);
    }
}

void line_scene_tell_task(struct dialogue *dialogue)
{
    const struct scene *scene = dialogue_scene(dialogue);
    dialogue_say(dialogue, scene->status);
    dialogue_say(dialogue, scene->advice);
}

void line_scene_work(struct dialogue *dialogue)
{
    const bool sets_task = app_next_job(dialogue->app) == JOB_PUZZLE;
    if (!dialogue_work(dialogue)) {
        return;
    }
    const struct scene *scene = dialogue_scene(dialogue);
    dialogue->board_is_due = true;
    dialogue_say(dialogue, scene->reply);
    if (sets_task && scene->controls.turn == TURN_OF_PLAYER) {
        dialogue_say(dialogue, text_format("%s.", scene->title.at));
        tell_position(dialogue, scene);
        line_scene_tell_task(dialogue);
    }
}

void line_scene_tell_win(struct dialogue *dialogue, const char *indent, const char *if_earlier)
{
    struct app *app = dialogue->app;
    const int turns = match_turns(app_shown(app));
    if (dialogue_ask_coach(dialogue, app_do(app, DO_WIN, 0))) {
        const struct text win = app_tell_win(app);
        if (win.at[0] != '\0') {
            dialogue_say(dialogue,
                         text_format("%s%s",
                                     match_turns(app_shown(app)) < turns ? if_earlier : indent,
                                     win.at));
            tell_steps(dialogue, indent[0] != '\0' ? "   " : "");
        }
        app_do(app, DO_HIDE_WIN, 0);
    }
}

void line_scene_tell_review(struct dialogue *dialogue)
{
    const int turns = match_turns(app_shown(dialogue->app));
    for (int turn = 0; turn < turns; turn++) {
        app_do(dialogue->app, DO_STEP, turn + 1 - match_turns(app_shown(dialogue->app)));
        const struct scene *scene = dialogue_scene(dialogue);
        dialogue_say(dialogue, scene->status);
        if (scene->remark.at[0] != '\0' &&
            scene->boxes[match_move_at(app_shown(dialogue->app), turn)].is_fault) {
            dialogue_say(dialogue, text_format("   %s", scene->remark.at));
        }
        if (scene->is_turning && scene->suggests_win) {
            line_scene_tell_win(dialogue, "   Now ", "   Before that move, ");
        }
    }
}
