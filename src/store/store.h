/* Where the running game is saved: the file that the player named, and the database. */
#ifndef STORE_H
#define STORE_H

#include "archive.h"
#include "named_save.h"

/* What has happened since the last save. */
struct change {
    bool other_game;       /* one was started, loaded or retried */
    bool moves;            /* or is_aided, which is stored with them */
    bool skips_named_save; /* which follows another match */
};

/* All zeros keeps nothing. */
struct store {
    bool keeps_recent; /* and all else in the state folder */
    struct archive archive;
    struct text memo;   /* how to meet the friend again, from link_memo; or "". It holds the code */
    struct text advice; /* on the level to try next, after the game that has just ended; or "" */

    struct named_save named; /* its path is NULL if there is none */
    bool has_named_game;     /* the first has been handed to the writer */
    bool is_other_game;      /* than the one handed to it last */
    struct writer named_writer;
    struct text named_failure; /* the writer's; "" unless its last write failed */
};

/*
 * Starts to use the state folder, and brings in what earlier releases left there. From then on no
 * save waits for the disk. If there is no such folder, it fills `notice` and keeps nothing there.
 */
void store_open(struct store *store, struct text *notice);

/* Updates the match's identity. A save that keeps failing fills `notice` only once. */
void store_save(struct store *store, struct match *match, struct change change,
                struct text *notice);

/* Lets a sound disk catch up, for a twentieth of a second at most. */
void store_settle(struct store *store);

/* For trouble with a reading, or with a write that was left to its thread. */
void store_take_notice(struct store *store, struct text *notice);

/* So that such a write's notice ends the sleep. */
void store_watch(const struct store *store, struct watch_list *list);

/* Tries the failed writes again. False if a game still fails: `errors` gets why, and the game. */
bool store_close(struct store *store, FILE *errors);

#endif
