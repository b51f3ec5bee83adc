/* Where the running game is saved: the file that the player named, and the recent games. */
#ifndef STORE_H
#define STORE_H

#include "memo_file.h"
#include "named_save.h"

/* What has happened since the last save. */
struct change {
    bool other_game; /* one was started, loaded or retried */
    bool moves;      /* or is_aided, which is stored with them */
};

struct matches {
    size_t count;
    struct match *at;
};

/* All zeros keeps nothing. */
struct store {
    struct named_save named; /* its path is NULL if there is none */
    bool keeps_recent;       /* and all else in the state folder */
    bool is_other_game;      /* than the named file's */

    /* How to meet the friend again, from link_memo; or "". It holds the code. */
    struct text memo;
    struct game_memo last_memo; /* that was written, or is due */
    FILE *held;                 /* see recent_write */

    struct text advice; /* on the level to try next, after the game that has just ended; or "" */

    /* What could not be written, to be tried again. */
    bool is_memo_due;
    struct match named_due;
    struct match recent_due;
    struct matches left_due;  /* games that the player has left since */
    struct matches stats_due; /* stored, but not yet counted */
};

/* Starts to use the state folder. If it cannot, it fills `notice` and keeps nothing there. */
void store_open(struct store *store, struct text *notice);

/*
 * Updates the match's identity, and counts a new ending in the stats. A saved game that keeps
 * failing fills `notice` only once.
 */
void store_save(struct store *store, struct match *match, struct change change,
                struct text *notice);

/* Tries the failed writes again. False if one still fails: `errors` then gets why, and the game. */
bool store_close(struct store *store, FILE *errors);

#endif
