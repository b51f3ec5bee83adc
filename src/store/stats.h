/*
 * The player's wins, losses and ties, and practice grades, kept in the state folder. Trouble with
 * the file fills `notice`, and stops nothing.
 */
#ifndef STATS_H
#define STATS_H

#include "match.h"

enum { MAX_STATS_ROWS = 200, GRADE_STEPS = 10 /* a grade is kept in tenths */ };

/* One game against one level. */
struct stats_row {
    struct settings settings;
    int unaided[TTT_TIE + 1]; /* by result; the player is side one */
    int aided[TTT_TIE + 1];   /* with an undo or the coach */
    int run;                  /* of unaided wins, or if negative of losses, up to now */
};

struct stats {
    size_t count;
    struct stats_row rows[MAX_STATS_ROWS]; /* by game, and then from the weakest level */
    size_t grade_count;
    struct stats_grade {
        struct settings settings;
        int tenths;
    } grades[MAX_STATS_ROWS];
};

void stats_read(struct stats *stats, struct text *notice);

/*
 * Counts a finished game against the computer, and ignores any other. Gives a line on the level to
 * try next, or "". It fills `notice` only if the game could not be counted.
 */
struct text stats_add(const struct match *match, struct text *notice);

/* In tenths, or 0 if the player has not practised that game. */
int stats_grade(const struct settings *settings);
void stats_set_grade(const struct settings *settings, int tenths, struct text *notice);

#endif
