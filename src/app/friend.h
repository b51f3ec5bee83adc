/* The app's side of a game with a friend. */
#ifndef FRIEND_H
#define FRIEND_H

#include "app.h"

enum wish { WISH_NONE, WISH_REMATCH, WISH_TAKE_BACK };

/* What the player here has done beside moves and wishes. Each is a bit. */
enum deed {
    DEED_RESIGNED = 1 << 0,
    DEED_ALLOWED = 1 << 1,
    DEED_REFUSED = 1 << 2,
    DEED_CHANGED_GAME = 1 << 3
};

/* The protocol keeps this up to date. All zeros while there is no friend. */
struct friendship {
    bool is_guest;
    bool is_linked;
    bool takes_requests; /* the friend's release knows resigning, take-backs and a change of game */
    enum wish mine;
    enum wish theirs;
    unsigned deeds; /* that the friend has yet to hear of */
};

const struct friendship *app_friendship(const struct app *app);

/* Whether a guest has done what may end the game or take a move back, and the host has yet to say.
 */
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

enum app_status app_play_for_friend(struct app *app, int box);

/* In a game that is not over. The second goes back to before that side's last move. */
void app_resign_for(struct app *app, enum ttt_side side);
void app_take_back_for(struct app *app, enum ttt_side side);

/* Keeps, with the game, how to meet the friend again. */
void app_remember_friend(struct app *app, const char *memo);

static inline bool app_asks_for_rematch(const struct app *app)
{
    return app_friendship(app)->mine == WISH_REMATCH;
}

#endif
