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

static enum app_status check_restart(const struct app *app, struct order order)
{
    (void)order;
    if (match_is_with_friend(&app->match) && match_waiting(&app->match) != WAITING_FOR_RESTART) {
        return APP_MOVES_ARE_FINAL;
    }
    return app_asks_for_rematch(app) ? APP_ALREADY_ASKED : friend_check_link(app);
}

static enum app_status restart(struct app *app, struct order order)
{
    (void)order;
    const struct settings next = settings_for_rematch(app->match.settings);
    if (!match_is_with_friend(&app->match)) {
        return app_start(app, &next);
    }
    app->friendship.mine = WISH_REMATCH;
    return APP_DONE;
}

static enum app_status check_play(const struct app *app, struct order order)
{
    const enum waiting waiting = match_waiting(&app->match);
    const enum app_status link = friend_check_link(app);
    if (link != APP_DONE) {
        return link;
    }
    if (waiting != WAITING_FOR_PERSON) {
        return waiting == WAITING_FOR_RESTART ? APP_GAME_OVER : APP_NOT_YOUR_TURN;
    }
    return done_if(ttt_game_check_move(app->match.game, order.argument) == TTT_OK, APP_BOX_REFUSED);
}

static enum app_status play(struct app *app, struct order order)
{
    if (match_is_with_friend(&app->match)) {
        friend_play(app, order.argument);
    } else {
        match_play(&app->match, order.argument);
        state_moves_changed(app);
    }
    return APP_DONE;
}

static enum app_status check_undo(const struct app *app, struct order order)
{
    (void)order;
    return match_is_with_friend(&app->match) ? friend_check_take_back(app)
                                             : done_if(match_has_persons_move(&app->match) ||
                                                           app->match.by_resignation != TTT_PLAYING,
                                                       APP_NOTHING_TO_UNDO);
}

static enum app_status undo(struct app *app, struct order order)
{
    (void)order;
    if (match_is_with_friend(&app->match)) {
        app->friendship.mine = WISH_TAKE_BACK;
        return APP_DONE;
    }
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
