/* The mode of analysis: moves for both sides, marks placed by hand, and a way back or on. */
#include "messages.h"
#include "setup.h"
#include "state.h"

#include <string.h>

/* With two people in the seats, the match never waits for anyone. It shares the game of `match`. */
static struct match as_board(const struct match *match)
{
    struct match board = *match;
    board.settings.seats[1] = SEAT_PERSON;
    board.by_resignation = TTT_PLAYING;
    board.identity = match->is_analysis ? match->identity : (struct identity){0};
    board.is_analysis = true;
    return board;
}

static enum app_status open_board(struct app *app, const struct match *match,
                                  struct analysis analysis)
{
    const struct match board = as_board(match);
    struct match stage = {0};
    struct match opened = {0};
    if (match_copy(&board, &stage) != TTT_OK || match_copy(&board, &opened) != TTT_OK) {
        match_release(&stage);
        return APP_NO_MEMORY;
    }
    state_return_to_play(app);
    app->stage = stage;
    app->opened = opened;
    app->mode = MODE_ANALYSIS;
    app->analysis = analysis;
    app->boards.unsaved.other_game = true;
    return APP_DONE;
}

enum app_status app_analyse(struct app *app, const struct match *match)
{
    return open_board(app, match, (struct analysis){0});
}

enum app_status analysis_paste(struct app *app, const struct match *match)
{
    const struct match board = as_board(match);
    return boards_push(app, &board, false);
}

enum app_status analysis_open_from_review(struct app *app, struct order order)
{
    (void)order;
    return open_board(
        app, &app->stage,
        (struct analysis){true, {.looks_back = app->review.looks_back}, match_turns(&app->stage)});
}

static enum app_status close_board(struct app *app, struct order order)
{
    (void)order;
    const struct analysis analysis = app->analysis;
    state_return_to_play(app);
    const enum app_status status =
        analysis.is_from_review ? state_open_review(app, analysis.review) : APP_DONE;
    if (app->mode == MODE_REVIEW) {
        match_seek(&app->stage, analysis.review_turns);
    }
    return status;
}

static enum app_status check_play(const struct app *app, struct order order)
{
    return steps_check_move(&app->stage, order.argument);
}

static bool has_left(const struct app *app)
{
    const struct match *stage = &app->stage;
    const struct match *opened = &app->opened;
    const int turns = match_turns(opened) + opened->undone_count;
    bool differs = stage->setup_key != opened->setup_key;
    for (int turn = 0; turn <= turns && !differs; turn++) {
        differs = match_move_at(stage, turn) != match_move_at(opened, turn);
    }
    return differs;
}

/* Until the board leaves the opened game, that follows it, and so knows where to come back to. */
static void note_place(struct app *app)
{
    if (!has_left(app)) {
        match_seek(&app->opened, match_turns(&app->stage));
    }
}

static enum app_status play(struct app *app, struct order order)
{
    note_place(app);
    match_play(&app->stage, order.argument);
    boards_forget_later(&app->boards);
    app->boards.unsaved.moves = true;
    return APP_DONE;
}

static enum app_status check_return(const struct app *app, struct order order)
{
    (void)order;
    return done_if(has_left(app), APP_NOT_LEFT);
}

/* The line that is left stays in the store, so what follows is kept apart from it. */
static enum app_status return_to_opened(struct app *app, struct order order)
{
    (void)order;
    boards_save(app, &app->notice);
    if (match_copy(&app->opened, &app->stage) != TTT_OK) {
        return APP_NO_MEMORY;
    }
    app->stage.identity = (struct identity){0};
    boards_forget_later(&app->boards);
    app->boards.arrival = (struct arrival){0};
    app->boards.unsaved = (struct change){.other_game = true, .moves = true};
    return APP_DONE;
}

static int moves_in(struct order order)
{
    if (order.command == DO_STEP) {
        return order.argument;
    }
    return order.command == DO_UNDO ? -1 : +1;
}

static bool switches_board(const struct app *app, struct order order)
{
    return order.command != DO_STEP && boards_can_switch(app, moves_in(order));
}

static enum app_status check_step(const struct app *app, struct order order)
{
    return done_if(switches_board(app, order) || steps_are_possible(app, moves_in(order)),
                   moves_in(order) < 0 ? APP_NOTHING_TO_UNDO : APP_NOTHING_TO_REDO);
}

static enum app_status step(struct app *app, struct order order)
{
    if (switches_board(app, order)) {
        state_answer(app, text_format("%s the change to the board.",
                                      moves_in(order) < 0 ? "Took back" : "Put back"));
        return boards_switch(app, moves_in(order));
    }
    const int turns_before = match_turns(&app->stage);
    steps_take(app, moves_in(order));
    /* A mere look through a game that is kept already makes no second one. */
    app->boards.unsaved.moves |= !app->analysis.is_from_review || app->stage.identity.id != 0;
    if (order.command != DO_STEP) {
        state_answer(app, message_change(&app->stage, turns_before));
    }
    return APP_DONE;
}

/* Makes the position that the command would lead to. Only DO_PASS changes who moves. */
static enum app_status edited(const struct app *app, struct order order, struct match *match)
{
    const int box = order.argument;
    static const char marks[] = {[DO_PUT_X] = 'X', [DO_PUT_O] = 'O', [DO_ERASE] = 0};
    struct position position = setup_now(&app->stage);
    struct settings settings = app->stage.settings;
    struct text error;
    if (!settings_traits(&settings)->can_be_set_up) {
        return APP_CANNOT_SET_UP;
    }
    if (order.command == DO_PASS) {
        position.mover = position.mover == 'X' ? 'O' : 'X';
    } else if (box < 0 || box >= ttt_game_box_count(app->stage.game)) {
        return APP_BOX_REFUSED;
    } else {
        position.marks[box] = marks[order.command];
    }
    settings.first = position.mover == 'X' ? TTT_SIDE_ONE : TTT_SIDE_TWO;
    return done_if(setup_match(match, &settings, &position, &error), APP_IMPOSSIBLE);
}

static enum app_status check_edit(const struct app *app, struct order order)
{
    struct match trial = {0};
    const enum app_status status = edited(app, order, &trial);
    match_release(&trial);
    return status;
}

static enum app_status edit(struct app *app, struct order order)
{
    struct match next = {0};
    enum app_status status = edited(app, order, &next);
    const struct position now = setup_now(&app->stage);
    if (status == APP_DONE) {
        const struct position then = setup_now(&next);
        next.is_analysis = true;
        note_place(app);
        /* Erasing a free box is no reason to give up the moves. */
        status = memcmp(&now, &then, sizeof now) != 0 ? boards_push(app, &next, true) : APP_DONE;
    }
    match_release(&next);
    return status;
}

static enum app_status check_take_on(const struct app *app, struct order order)
{
    (void)order;
    if (match_is_with_friend(&app->match)) {
        return APP_MOVES_ARE_FINAL;
    }
    return done_if(match_waiting(&app->stage) != WAITING_FOR_RESTART, APP_GAME_OVER);
}

static enum app_status take_on(struct app *app, struct order order)
{
    struct match next = {0};
    if (setup_seat(&next, &app->stage, SEATING_FIRST, (enum ttt_level)order.argument) != TTT_OK) {
        return APP_NO_MEMORY;
    }
    state_replace_match(app, next, false);
    state_moves_changed(app);
    return APP_DONE;
}

static const struct handler handlers[] = {
    {DO_PLAY, IN_ANALYSIS, check_play, play},
    {DO_STEP, IN_ANALYSIS, check_step, step},
    {DO_UNDO, IN_ANALYSIS, check_step, step},
    {DO_REDO, IN_ANALYSIS, check_step, step},
    {DO_RETURN, IN_ANALYSIS, check_return, return_to_opened},
    {DO_PUT_X, IN_ANALYSIS, check_edit, edit},
    {DO_PUT_O, IN_ANALYSIS, check_edit, edit},
    {DO_ERASE, IN_ANALYSIS, check_edit, edit},
    {DO_PASS, IN_ANALYSIS, check_edit, edit},
    {DO_TAKE_ON, IN_ANALYSIS, check_take_on, take_on},
    {DO_CLOSE, IN_ANALYSIS, NULL, close_board},
    {DO_NOTHING, 0, NULL, NULL},
};

enum { ON_ITS_OWN = 1 << 0, FROM_REVIEW = 1 << 1, EITHER = ON_ITS_OWN | FROM_REVIEW };

static void control(const struct app *app, struct controls *controls)
{
    static const struct offer offers[] = {
        {DO_PLAY, EITHER, NICE_TO_KNOW, "place", "move for either side"},
        {DO_UNDO, EITHER, USEFUL, "undo", "undo a move, edit or paste"},
        {DO_REDO, EITHER, IF_THERE_IS_ROOM, "redo", "redo it"},
        {DO_STEP, EITHER, UNLISTED, "step", "step through the moves"},
        {DO_RETURN, EITHER, USEFUL, "back", "back to the opened game"},
        {DO_PUT_X, EITHER, NICE_TO_KNOW, "set up", "set up: put that mark here"},
        {DO_ERASE, EITHER, UNLISTED, "erase", "erase the mark here"},
        {DO_PASS, EITHER, IF_THERE_IS_ROOM, "pass", "pass the move"},
        {DO_TAKE_ON, EITHER, NICE_TO_KNOW, "play on", "play on with the computer"},
        {DO_HINT, EITHER, IF_THERE_IS_ROOM, "hint", "hint: a best box, and why"},
        {DO_WIN, EITHER, IF_THERE_IS_ROOM, "win", "look for a forced win"},
        {DO_NUMBERS, EITHER, IF_THERE_IS_ROOM, "numbers", "number the marks"},
        {DO_CLOSE, FROM_REVIEW, ESSENTIAL, "review", "back to the review"},
        {DO_NOTHING, 0, UNLISTED, NULL, NULL},
    };
    controls->offers = offers;
    controls->phase = app->analysis.is_from_review ? FROM_REVIEW : ON_ITS_OWN;
    controls->has_cursor = controls->takes_records = true;
    controls->can_close = app->analysis.is_from_review;
    controls->way_back = "back to the board";
    controls->guide = "Paste a move list, a diagram or a record to open it.";
}

static void describe(const struct app *app, struct scene *scene)
{
    const struct match *stage = &app->stage;
    scene_add_findings(scene, app);
    const struct text verdict = scene->has_chart ? chart_verdict(&scene->chart) : (struct text){""};
    scene->title = text_format("Analysis");
    scene->status = text_format("%s%s%s", message_position(stage).at,
                                verdict.at[0] != '\0' ? " " : "", verdict.at);
    scene->panel = (struct panel){.lists_best_boxes = true,
                                  .moves = stage,
                                  .move_count = match_turns(stage) + stage->undone_count,
                                  .moves_shown = match_turns(stage),
                                  .points_at_move = true};
}

const struct mode_table analysis_mode = {handlers, control, describe, jobs_for_coach};
