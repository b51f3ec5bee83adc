/* The mode of playing: starting games, moves, undo and redo. */
#include "state.h"

static bool goes_on(const struct app *app, const struct settings *settings)
{
    return app->match.game != NULL && settings_share_score(settings, &app->match.settings);
}

enum app_status app_start(struct app *app, const struct settings *settings)
{
    struct match next = {0};
    if (match_start(&next, settings) != TTT_OK) {
        return APP_NO_MEMORY;
    }
    if (goes_on(app, settings)) {
        match_carry_score(&next, &app->match);
    }
    state_replace_match(app, next, goes_on(app, settings));
    return APP_DONE;
}

void app_adopt(struct app *app, const struct match *match)
{
    state_replace_match(app, *match, false);
}

void app_seat_friend(struct app *app, const struct match *match)
{
    struct match next = *match;
    next.settings.seats[1] = SEAT_FRIEND;
    next.settings.alternate = true;
    next.undone_count = 0;
    state_replace_match(app, next,
                        goes_on(app, &next.settings) && match_turns(&next) == 0 &&
                            match_waiting(&app->match) == WAITING_FOR_RESTART);
    app->unsaved.moves = match_turns(match) > 0;
}

void app_unseat_friend(struct app *app)
{
    app->match.settings = settings_without_friend(app->match.settings);
    app->previous.settings = settings_without_friend(app->previous.settings);
    app->asks_for_rematch = false;
}

bool app_asks_for_rematch(const struct app *app)
{
    return app->asks_for_rematch;
}

static enum app_status check_restart(const struct app *app, struct order order)
{
    (void)order;
    if (match_is_with_friend(&app->match) && match_waiting(&app->match) != WAITING_FOR_RESTART) {
        return APP_MOVES_ARE_FINAL;
    }
    return done_if(!app->asks_for_rematch, APP_ALREADY_ASKED);
}

static enum app_status restart(struct app *app, struct order order)
{
    (void)order;
    const struct settings next = settings_for_rematch(app->match.settings);
    app->asks_for_rematch = match_is_with_friend(&app->match);
    return app->asks_for_rematch ? APP_DONE : app_start(app, &next);
}

static enum app_status check_move(const struct match *match, enum waiting seat, int box)
{
    const enum waiting waiting = match_waiting(match);
    if (waiting != seat && waiting != WAITING_FOR_RESTART) {
        return APP_NOT_YOUR_TURN;
    }
    return done_if(ttt_game_check_move(match->game, box) == TTT_OK, APP_BOX_REFUSED);
}

static enum app_status check_play(const struct app *app, struct order order)
{
    return check_move(&app->match, WAITING_FOR_PERSON, order.argument);
}

static enum app_status play(struct app *app, struct order order)
{
    match_play(&app->match, order.argument);
    state_moves_changed(app);
    return APP_DONE;
}

enum app_status app_play_for_friend(struct app *app, int box)
{
    const enum app_status status = check_move(&app->match, WAITING_FOR_FRIEND, box);
    return status == APP_DONE ? play(app, (struct order){.argument = box}) : status;
}

static enum app_status check_undo(const struct app *app, struct order order)
{
    (void)order;
    return match_is_with_friend(&app->match)
               ? APP_MOVES_ARE_FINAL
               : done_if(match_has_persons_move(&app->match), APP_NOTHING_TO_UNDO);
}

static enum app_status undo(struct app *app, struct order order)
{
    (void)order;
    match_undo(&app->match);
    app->match.is_aided = true;
    state_moves_changed(app);
    return APP_DONE;
}

static enum app_status check_redo(const struct app *app, struct order order)
{
    (void)order;
    return match_is_with_friend(&app->match)
               ? APP_MOVES_ARE_FINAL
               : done_if(app->match.undone_count > 0, APP_NOTHING_TO_REDO);
}

static enum app_status redo(struct app *app, struct order order)
{
    (void)order;
    match_redo(&app->match);
    state_moves_changed(app);
    return APP_DONE;
}

const struct handler play_handlers[] = {
    {DO_PLAY, IN_PLAY, check_play, play}, {DO_UNDO, IN_PLAY, check_undo, undo},
    {DO_REDO, IN_PLAY, check_redo, redo}, {DO_RESTART, IN_PLAY | IN_REVIEW, check_restart, restart},
    {DO_NOTHING, 0, NULL, NULL},
};
