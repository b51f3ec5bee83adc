/* The record, which is counted from the kept games and the imported totals, and the grades. */
#ifndef STATS_H
#define STATS_H

#include "archive.h"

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

void stats_read(struct archive *archive, struct stats *stats);

/* Whether it is a finished game against the computer, from the empty board. */
bool stats_counts(const struct match *match);

/* A line on the level to try after a game that counts and is not yet stored; or "". */
struct text stats_advice(struct archive *archive, const struct match *match);

/* In tenths, or 0 if the player has not practised that game. */
int stats_grade(struct archive *archive, const struct settings *settings);
void stats_set_grade(struct archive *archive, const struct settings *settings, int tenths);

#endif
