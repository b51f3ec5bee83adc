/* The mode of analysis: moves for both sides, marks placed by hand, and a way back or on. */
#include "setup.h"
#include "state.h"

/* With two people in the seats, the match never waits for anyone. */
static enum app_status open_board(struct app *app, const struct match *match,
                                  struct analysis analysis)
{
    struct match copy = {0};
    if (match_copy(match, &copy) != TTT_OK) {
        return APP_NO_MEMORY;
    }
    copy.settings.seats[1] = SEAT_PERSON;
    copy.by_resignation = TTT_PLAYING;
    const bool fits =
        match_copy(&copy, &app->opened) == TTT_OK && match_copy(&copy, &app->stage) == TTT_OK;
    match_release(&copy);
    if (!fits) {
        state_return_to_play(app);
        return APP_NO_MEMORY;
    }
    app->mode = MODE_ANALYSIS;
    app->analysis = analysis;
    return APP_DONE;
}

enum app_status app_analyse(struct app *app, const struct match *match)
{
    return open_board(app, match,
                      app->mode == MODE_ANALYSIS ? app->analysis : (struct analysis){0});
}

static enum app_status analyse_review(struct app *app, struct order order)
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
    if (match_waiting(&app->stage) == WAITING_FOR_RESTART) {
        return APP_GAME_OVER;
    }
    return done_if(ttt_game_check_move(app->stage.game, order.argument) == TTT_OK, APP_BOX_REFUSED);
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
    return APP_DONE;
}

static enum app_status check_return(const struct app *app, struct order order)
{
    (void)order;
    return done_if(has_left(app), APP_NOT_LEFT);
}

static enum app_status return_to_opened(struct app *app, struct order order)
{
    (void)order;
    return done_if(match_copy(&app->opened, &app->stage) == TTT_OK, APP_NO_MEMORY);
}

static enum app_status check_undo(const struct app *app, struct order order)
{
    (void)order;
    return done_if(match_turns(&app->stage) > 0, APP_NOTHING_TO_UNDO);
}

static enum app_status check_redo(const struct app *app, struct order order)
{
    (void)order;
    return done_if(app->stage.undone_count > 0, APP_NOTHING_TO_REDO);
}

static enum app_status check_step(const struct app *app, struct order order)
{
    return (order.argument < 0 ? check_undo : check_redo)(app, order);
}

static enum app_status step(struct app *app, struct order order)
{
    const int turns = match_turns(&app->stage) + order.argument;
    match_seek(&app->stage, turns > 0 ? turns : 0);
    return APP_DONE;
}

static enum app_status undo(struct app *app, struct order order)
{
    (void)order;
    return step(app, (struct order){.argument = -1});
}

static enum app_status redo(struct app *app, struct order order)
{
    (void)order;
    return step(app, (struct order){.argument = +1});
}

/* Makes the position that the command would lead to. Only DO_PASS changes who moves. */
static enum app_status edited(const struct app *app, struct order order, struct match *match)
{
    const int box = order.argument;
    static const char marks[] = {[DO_PUT_X] = 'X', [DO_PUT_O] = 'O', [DO_ERASE] = 0};
    struct position position = setup_now(&app->stage);
    struct settings settings = app->stage.settings;
    struct text error;
    if (ttt_game_block_size(app->stage.game) > 0) {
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
    note_place(app);
    return edited(app, order, &app->stage);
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

const struct handler analysis_handlers[] = {
    {DO_ANALYSE, IN_REVIEW, NULL, analyse_review},
    {DO_PLAY, IN_ANALYSIS, check_play, play},
    {DO_STEP, IN_ANALYSIS, check_step, step},
    {DO_UNDO, IN_ANALYSIS, check_undo, undo},
    {DO_REDO, IN_ANALYSIS, check_redo, redo},
    {DO_RETURN, IN_ANALYSIS, check_return, return_to_opened},
    {DO_PUT_X, IN_ANALYSIS, check_edit, edit},
    {DO_PUT_O, IN_ANALYSIS, check_edit, edit},
    {DO_ERASE, IN_ANALYSIS, check_edit, edit},
    {DO_PASS, IN_ANALYSIS, check_edit, edit},
    {DO_TAKE_ON, IN_ANALYSIS, check_take_on, take_on},
    {DO_CLOSE, IN_ANALYSIS, NULL, close_board},
    {DO_NOTHING, 0, NULL, NULL},
};
