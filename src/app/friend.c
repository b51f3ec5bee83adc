/* A friend in the other seat: what each side may ask, and what that does to the game. */
#include "held.h"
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
    app->friendship.remark = NULL;
    const bool goes_on = match_is_with_friend(&app->match) &&
                         settings_share_score(&next.settings, &app->match.settings);
    if (!goes_on || next.identity.id == 0 || next.identity.id != app->match.identity.id) {
        state_replace_match(app, next,
                            goes_on && match_turns(&next) == 0 &&
                                match_waiting(&app->match) == WAITING_FOR_RESTART);
        app->unsaved.moves =
            match_turns(&next) > 0 || next.by_resignation != TTT_PLAYING || next.setup_key != 0;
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
    held_let_go();
}

void app_remember_friend(struct app *app, const char *memo)
{
    if (app->store != NULL && strcmp(app->store->memo.at, memo) != 0) {
        app->store->memo = text_format("%s", memo);
        app->unsaved.moves = true;
    }
}

static void note_change(struct app *app)
{
    state_moves_changed(app);
    app->friendship.remark = NULL;
}

static void resign_for(struct app *app, enum ttt_side side)
{
    app->match.by_resignation = win_for(rival_of(side));
    note_change(app);
}

/* Goes back to before that side's last move. */
static void take_back_for(struct app *app, enum ttt_side side)
{
    match_seek(&app->match, match_last_turn_of(&app->match, side));
    app->match.undone_count = 0;
    note_change(app);
}

static bool guest_may(const struct app *app, enum app_command command, int box)
{
    const struct match *match = &app->match;
    const bool is_over = match_waiting(match) == WAITING_FOR_RESTART;
    const bool has_asked = app->friendship.theirs != WISH_NONE;
    switch (command) {
    case DO_PLAY:
        return match_waiting(match) == WAITING_FOR_FRIEND &&
               ttt_game_check_move(match->game, box) == TTT_OK;
    case DO_UNDO:
        return !is_over && !has_asked && match_last_turn_of(match, TTT_SIDE_TWO) >= 0;
    case DO_ALLOW:
    case DO_REFUSE:
        return app->friendship.mine == WISH_TAKE_BACK;
    case DO_RESIGN:
        return !is_over;
    case DO_RESTART:
        return is_over && !has_asked;
    default:
        return false;
    }
}

bool app_obey_guest(struct app *app, enum app_command command, int box)
{
    struct friendship *friendship = &app->friendship;
    if (!guest_may(app, command, box)) {
        return false;
    }
    if (command == DO_PLAY) {
        match_play(&app->match, box);
        note_change(app);
    } else if (command == DO_RESIGN) {
        resign_for(app, TTT_SIDE_TWO);
    } else if (command == DO_ALLOW) {
        take_back_for(app, TTT_SIDE_ONE);
        friendship->remark = REMARK_TAKEN_BACK;
    } else if (command == DO_REFUSE) {
        friendship->mine = WISH_NONE;
        friendship->remark = REMARK_REFUSED;
    } else {
        friendship->theirs = command == DO_UNDO ? WISH_TAKE_BACK : WISH_REMATCH;
    }
    return true;
}

bool app_awaits_host(const struct app *app)
{
    const struct friendship *friendship = &app->friendship;
    return friendship->deed == DO_RESIGN || friendship->deed == DO_ALLOW ||
           (friendship->move_number > 0 && friendship->move_number > match_turns(&app->match));
}

void friend_play(struct app *app, int box)
{
    struct match *match = &app->match;
    struct friendship *friendship = &app->friendship;
    match_play(match, box);
    if (friendship->is_guest) {
        friendship->move_number = match_turns(match);
        friendship->move_box = box;
        friendship->deed = DO_NOTHING; /* the move itself refuses a take-back */
        if (match_result(match) != TTT_PLAYING) {
            match_seek(match, match_turns(match) - 1); /* a result shows only once it stands */
            match->undone_count = 0;
        }
    }
    note_change(app);
}

/* The host's game is the true one, so a host may move while the friend is away. */
enum app_status friend_check_link(const struct app *app)
{
    if (app->friendship.is_guest && !app->friendship.is_linked) {
        return APP_NO_LINK;
    }
    return done_if(!app_awaits_host(app), APP_ALREADY_ASKED);
}

static enum app_status check_request(const struct app *app)
{
    if (!match_is_with_friend(&app->match)) {
        return APP_NOT_HERE;
    }
    if (!app->friendship.is_linked) {
        return APP_NO_LINK;
    }
    if (app_awaits_host(app)) {
        return APP_ALREADY_ASKED;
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

static enum app_status check_answer(const struct app *app, struct order order)
{
    (void)order;
    return done_if(app->friendship.theirs == WISH_TAKE_BACK, APP_NOT_HERE);
}

/* Resigns, allows or refuses. */
static enum app_status do_deed(struct app *app, struct order order)
{
    struct friendship *friendship = &app->friendship;
    friendship->theirs = WISH_NONE;
    friendship->remark = NULL;
    if (order.command != DO_REFUSE) {
        friendship->mine = WISH_NONE;
    }
    if (friendship->is_guest) {
        friendship->deed = order.command;
    } else if (order.command == DO_RESIGN) {
        resign_for(app, TTT_SIDE_ONE);
    } else if (order.command == DO_ALLOW) {
        take_back_for(app, TTT_SIDE_TWO);
    }
    return APP_DONE;
}

static enum app_status check_change(const struct app *app, struct order order)
{
    (void)order;
    const bool is_between_games =
        match_is_with_friend(&app->match) &&
        (match_waiting(&app->match) == WAITING_FOR_RESTART || match_turns(&app->match) == 0);
    return done_if(is_between_games && !app->friendship.is_guest, APP_NOT_HERE);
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
    return APP_DONE;
}

const struct handler friend_handlers[] = {
    {DO_RESIGN, IN_PLAY, check_resign, do_deed},
    {DO_ALLOW, IN_ANY_MODE, check_answer, do_deed},
    {DO_REFUSE, IN_ANY_MODE, check_answer, do_deed},
    {DO_CHANGE_GAME, IN_ANY_MODE, check_change, refuse_change},
    {DO_NOTHING, 0, NULL, NULL},
};
