/*
 * The player's own mistakes, kept in the state folder until they are learnt. A mistake is a game
 * whose side to move went wrong next. Trouble with the file fills `notice`, and stops nothing.
 */
#ifndef MISTAKES_H
#define MISTAKES_H

#include "match.h"

#include <time.h>

/* Beyond these, the mistake untouched longest goes, and the game seen longest ago. */
enum { MAX_MISTAKES = 200, MAX_SEEN_GAMES = 300 };

struct mistake {
    uint64_t id;
    int showings;       /* how often it has been set before */
    struct match match; /* between two players; the caller releases it */
};

/* Whether the game has been searched for mistakes. */
bool mistakes_has_seen(const struct match *game);

/* Notes that it has, and adds the positions before those turns, unless they are there. */
void mistakes_add(const struct match *game, const int turns[], size_t count, time_t now,
                  struct text *notice);

/* Gives the one longest due under these rules and on this board. False if none is due. */
bool mistakes_next(const struct settings *settings, time_t now, struct mistake *mistake,
                   struct text *notice);

enum attempt {
    ATTEMPT_CLEAN,   /* it comes back later; never if it was not failed, or is on the last step */
    ATTEMPT_FAILED,  /* or helped: it comes back in a day */
    ATTEMPT_SKIPPED, /* it comes back in a day, and keeps its step */
    ATTEMPT_UNFIT    /* it makes no puzzle, and is dropped */
};

void mistakes_note(uint64_t id, enum attempt attempt, time_t now, struct text *notice);

#endif
