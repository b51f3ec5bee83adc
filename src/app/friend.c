/* A friend in the other seat: what each side may ask of the other, and what that does to the game.
 */
#include "recent.h"
#include "state.h"

#include <string.h>

const struct friendship *app_friendship(const struct app *app)
{
    return &app->friendship;
}

struct friendship *app_friends_seat(struct app *app)
{
    return &app->friendship;
}

void app_seat_friend(struct app *app, const struct match *match)
{
    struct match next = *match;
    next.settings.seats[1] = SEAT_FRIEND;
    next.settings.alternate = true;
    next.undone_count = 0;
    const bool goes_on = match_is_with_friend(&app->match) &&
                         settings_share_score(&next.settings, &app->match.settings);
    if (!goes_on || next.identity.id == 0 || next.identity.id != app->match.identity.id) {
        state_replace_match(app, next,
                            goes_on && match_turns(&next) == 0 &&
                                match_waiting(&app->match) == WAITING_FOR_RESTART);
        app->unsaved.moves = match_turns(&next) > 0 || next.by_resignation != TTT_PLAYING;
    } else if (match_key(&next) == match_key(&app->match)) {
        match_release(&next);
    } else {
        next.identity = app->match.identity;
        match_release(&app->match);
        app->match = next;
        state_moves_changed(app);
    }
}

void app_unseat_friend(struct app *app)
{
    app->match.settings = settings_without_friend(app->match.settings);
    app->previous.settings = settings_without_friend(app->previous.settings);
    app->friendship = (struct friendship){0};
    if (app->store != NULL) {
        recent_let_go(&app->store->held);
    }
}

void app_remember_friend(struct app *app, const char *memo)
{
    if (app->store != NULL && strcmp(app->store->memo.at, memo) != 0) {
        app->store->memo = text_format("%s", memo);
        app->unsaved.moves = true;
    }
}

enum app_status app_play_for_friend(struct app *app, int box)
{
    if (match_waiting(&app->match) != WAITING_FOR_FRIEND) {
        return APP_NOT_YOUR_TURN;
    }
    if (match_play(&app->match, box) != TTT_OK) {
        return APP_BOX_REFUSED;
    }
    state_moves_changed(app);
    return APP_DONE;
}

bool app_awaits_host(const struct app *app)
{
    return app->friendship.is_guest && app->friendship.deeds != 0;
}

void friend_play(struct app *app, int box)
{
    match_play(&app->match, box);
    state_moves_changed(app);
}

void app_resign_for(struct app *app, enum ttt_side side)
{
    app->match.by_resignation = win_for(rival_of(side));
    state_moves_changed(app);
}

void app_take_back_for(struct app *app, enum ttt_side side)
{
    match_seek(&app->match, match_last_turn_of(&app->match, side));
    app->match.undone_count = 0;
    state_moves_changed(app);
}

/* The host's game is the true one, so a host may move while the friend is away. */
enum app_status friend_check_link(const struct app *app)
{
    return done_if(!app->friendship.is_guest || app->friendship.is_linked, APP_NO_LINK);
}

static enum app_status check_request(const struct app *app)
{
    if (!match_is_with_friend(&app->match)) {
        return APP_NOT_HERE;
    }
    if (!app->friendship.is_linked) {
        return APP_NO_LINK;
    }
    if (!app->friendship.takes_requests) {
        return APP_MOVES_ARE_FINAL;
    }
    return done_if(match_waiting(&app->match) != WAITING_FOR_RESTART, APP_GAME_OVER);
}

enum app_status friend_check_take_back(const struct app *app)
{
    const enum app_status status = check_request(app);
    if (status != APP_DONE || app->friendship.mine == WISH_TAKE_BACK) {
        return status != APP_DONE ? status : APP_ALREADY_ASKED;
    }
    return done_if(match_last_turn_of(&app->match, TTT_SIDE_ONE) >= 0, APP_NOTHING_TO_UNDO);
}

static enum app_status check_resign(const struct app *app, struct order order)
{
    (void)order;
    return check_request(app);
}

static enum app_status resign(struct app *app, struct order order)
{
    (void)order;
    app_resign_for(app, TTT_SIDE_ONE);
    app->friendship.deeds |= DEED_RESIGNED;
    return APP_DONE;
}

static enum app_status check_answer(const struct app *app, struct order order)
{
    (void)order;
    return done_if(app->friendship.theirs == WISH_TAKE_BACK, APP_NOT_HERE);
}

static enum app_status answer(struct app *app, struct order order)
{
    if (order.command == DO_ALLOW) {
        app_take_back_for(app, TTT_SIDE_TWO);
    }
    app->friendship.theirs = WISH_NONE;
    app->friendship.deeds |= order.command == DO_ALLOW ? DEED_ALLOWED : DEED_REFUSED;
    return APP_DONE;
}

/* A friend who is away is told the game on coming back, whatever the release. */
static enum app_status check_change(const struct app *app, struct order order)
{
    (void)order;
    const struct friendship *friendship = &app->friendship;
    const bool is_between_games =
        match_is_with_friend(&app->match) &&
        (match_waiting(&app->match) == WAITING_FOR_RESTART || match_turns(&app->match) == 0);
    return done_if(is_between_games && !friendship->is_guest &&
                       (friendship->takes_requests || !friendship->is_linked),
                   APP_NOT_HERE);
}

/* It takes settings, which no argument of app_do can carry. */
static enum app_status refuse_change(struct app *app, struct order order)
{
    (void)app;
    (void)order;
    return APP_NOT_HERE;
}

enum app_status app_change_game(struct app *app, const struct settings *settings)
{
    struct match next = {0};
    const enum app_status status = check_change(app, (struct order){0});
    if (status != APP_DONE || match_start(&next, settings) != TTT_OK) {
        return status != APP_DONE ? status : APP_NO_MEMORY;
    }
    match_carry_score(&next, &app->match);
    if (match_waiting(&app->match) != WAITING_FOR_RESTART) {
        next.identity = app->match.identity; /* nobody had moved, so it takes that one's place */
    }
    app_seat_friend(app, &next);
    app->friendship.deeds |= DEED_CHANGED_GAME;
    return APP_DONE;
}

const struct handler friend_handlers[] = {
    {DO_RESIGN, IN_PLAY, check_resign, resign},
    {DO_ALLOW, IN_ANY_MODE, check_answer, answer},
    {DO_REFUSE, IN_ANY_MODE, check_answer, answer},
    {DO_CHANGE_GAME, IN_ANY_MODE, check_change, refuse_change},
    {DO_NOTHING, 0, NULL, NULL},
};
