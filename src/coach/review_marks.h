/* Studies a whole game, and marks the few moves that are worth learning from. */
#ifndef REVIEW_MARKS_H
#define REVIEW_MARKS_H

#include "survey.h"

enum {
    LOST_CHANCES = 15, /* with fewer, a side has nothing left to lose */
    WON_CHANCES = 75   /* with so many, it has lost nothing that matters */
};

/*
 * Builds on what is in the history, so a second call goes deeper. The game is played on, and left
 * as it was.
 */
enum ttt_status review_marks_study(struct survey *history, struct ttt_ai *ai, struct match *match,
                                   struct timer timer);

/* The points of its chances that the move on that turn cost its side; 0 if that is not known. */
int review_marks_cost(const struct match *match, const struct survey *history, int turn);

/* Whether it is proven that the move lowered the outcome. */
bool review_marks_is_mistake(const struct match *match, const struct survey *history, int turn);

/* Whether the mover had a proven win before it, and seems not to have kept it. */
bool review_marks_passed_up_win(const struct match *match, const struct survey *history, int turn);

/* Whether the mover seemed to have next to no chances before it, or none by proof. */
bool review_marks_was_lost(const struct match *match, const struct survey *history, int turn);

/* Whether a proof shows that the move was a mistake, or missed a win or a defence. */
bool review_marks_is_proven_fault(const struct match *match, const struct survey *history,
                                  int turn);

struct faults {
    struct ttt_line turns;
    struct ttt_line better; /* the box that the coach names for each */
    bool has_blamed;        /* the first is the move that the closing line blames */
};

/*
 * Lists such faults, and slips into a proven loss, that side one made while it had chances, and
 * first the move that the closing line blames. Takes a moment.
 */
enum ttt_status review_marks_find_faults(const struct match *match, struct watcher watcher,
                                         struct faults *faults);

#endif
