/*
 * The app's side of a game with a friend. The host's game is the true one. So a host acts at once,
 * and a guest only asks, though a move that ends nothing goes on its board meanwhile.
 */
#ifndef FRIEND_H
#define FRIEND_H

#include "app.h"

/* What needs the other player's consent. */
enum wish { WISH_NONE, WISH_REMATCH, WISH_TAKE_BACK };

/* The protocol keeps this up to date. All zeros while there is no friend. */
struct friendship {
    bool is_guest;
    bool is_linked;
    enum wish mine;
    enum wish theirs;
    const char *remark; /* on the last request, until the game changes; or NULL */

    /* What a guest has done, in this order, and the host has yet to confirm. */
    int move_number; /* counted from 1; or 0 */
    int move_box;
    enum app_command deed; /* DO_RESIGN, DO_ALLOW, DO_REFUSE or DO_NOTHING */
};

#define REMARK_TAKEN_BACK "The move is taken back."
#define REMARK_REFUSED "Your friend says no: the move stands."

const struct friendship *app_friendship(const struct app *app);

/* Whether a guest has asked to end the game or to let a move go back, and has no answer yet. */
bool app_awaits_host(const struct app *app);

/* Plays the player's own move, which the rules allow, in a game with a friend. */
void friend_play(struct app *app, int box);

/* A host's next game, between games. The score goes on. Refused as DO_CHANGE_GAME is. */
enum app_status app_change_game(struct app *app, const struct settings *settings);

/* For whoever speaks for the friend's seat. */

struct friendship *app_friends_seat(struct app *app);

/* Seats a friend in the match, and takes over its game. It may be a new state of the same one. */
void app_seat_friend(struct app *app, const struct match *match);

/* The game goes on as one between two players here. */
void app_unseat_friend(struct app *app);

/* Does in a host's game what the guest asks. False, with nothing changed, if it does not apply. */
bool app_obey_guest(struct app *app, enum app_command command, int box);

/* Keeps, with the game, how to meet the friend again. */
void app_remember_friend(struct app *app, const char *memo);

static inline bool app_asks_for_rematch(const struct app *app)
{
    return app_friendship(app)->mine == WISH_REMATCH;
}

#endif
