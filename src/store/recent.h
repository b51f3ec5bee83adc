/* The recent games: an ordinary saved game each, in the state folder. See docs/formats.md. */
#ifndef RECENT_H
#define RECENT_H

#include "match.h"

#include <stdio.h>
#include <time.h>

enum {
    MAX_FINISHED_GAMES = 30,
    MAX_UNFINISHED_GAMES = 100,
    MAX_EMPTY_GAMES = 10, /* with a friend, before the first move; they are not listed */
    MAX_RECENT_GAMES = MAX_FINISHED_GAMES + MAX_UNFINISHED_GAMES
};

struct recent_game {
    time_t played_at;
    struct match match; /* the caller releases it */
};

/* Clears what killed programs left. False, with a notice, if there is no state folder. */
bool recent_open(struct text *notice);

bool recent_has_games(void);

/* These three may fill `notice`, for a game that they had to skip. */

/* Leaves the match alone if there is none. */
void recent_find_unfinished(struct match *newest, struct text *notice);

/*
 * The same for Resume on the full screen, which also takes up a friend's game that has a memo: one
 * with no move yet, or a finished one, if no game is newer. `memo` is "" for any other. It skips a
 * game that a store still has open, even in this program.
 */
void recent_find_resumable(struct match *newest, struct text *memo, struct text *notice);

/* Newest first. Gives their number. */
size_t recent_list(struct recent_game games[MAX_RECENT_GAMES], struct text *notice);

/* The id under which it is stored: a new one if it has none, marked for who plays it now. */
uint64_t recent_id_for(const struct match *match);

/* Closes the file, if there is one, that tells other programs that its game is being played. */
void recent_let_go(FILE **held);

/*
 * Stores the game in place of its earlier state, and updates its identity. Each way in which it has
 * ended stays, once: `is_new_ending` is true only for the write that first stores it. A game
 * with a friend then has its file in `held`, in place of the one before.
 */
bool recent_write(struct match *match, FILE **held, bool *is_new_ending, struct text *error);

#endif
