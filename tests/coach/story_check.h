/* Reads the sentences of a story as a player would, and tries each claim on a board of its own. */
#ifndef STORY_CHECK_H
#define STORY_CHECK_H

#include <stdio.h>

struct story_tally {
    int wins;
    int moves;
    int with_role;
    int only_sent;    /* in Ultimate, moves of which no more is said than where they send */
    int false_claims; /* steps and ideas; each is printed */
    int longest;      /* sentence */
};

/*
 * Plays so many seeded games between the fallible levels, and checks the first proven win of each
 * side in each. `game` is as for settings_for. Every sentence goes to `log`, unless that is NULL.
 */
struct story_tally story_check(const char *game, int games, FILE *log);

#endif
