/*
 * The player's own mistakes, kept in the state folder until they are learnt. A mistake is a game
 * whose side to move went wrong next.
 */
#ifndef MISTAKES_H
#define MISTAKES_H

#include "archive.h"

struct mistake {
    uint64_t id;
    int showings;       /* how often it has been set before */
    struct match match; /* between two players; the caller releases it */
};

/* Whether the game has been searched for mistakes. */
bool mistakes_has_seen(struct archive *archive, const struct match *game);

/*
 * Notes that it has, and adds the positions before those turns, unless they are there. Each keeps
 * its box of `better`, if it has one, as its one undone move.
 */
void mistakes_add(struct archive *archive, const struct match *game, const struct ttt_line *turns,
                  const struct ttt_line *better, time_t now);

/* Gives the one longest due under these rules and on this board. False if none is due. */
bool mistakes_next(struct archive *archive, const struct settings *settings, time_t now,
                   struct mistake *mistake);

int mistakes_count_due(struct archive *archive, const struct settings *settings, time_t now);

enum attempt {
    ATTEMPT_CLEAN,   /* it comes back later; never if it was not failed, or is on the last step */
    ATTEMPT_FAILED,  /* or helped: it comes back in a day */
    ATTEMPT_SKIPPED, /* it comes back in a day, and keeps its step */
    ATTEMPT_UNFIT    /* it makes no puzzle, and is dropped */
};

void mistakes_note(struct archive *archive, uint64_t id, enum attempt attempt, time_t now);

#endif
