/* All that the network has learnt from the search playing itself. */
#ifndef TTT_WEIGHTS_H
#define TTT_WEIGHTS_H

#include "pattern.h"

enum { MOVER, WAITER }; /* the two sides, by whose turn it is */

enum {
    TRAITS = 32, /* the numbers that describe a box, as one side sees it */
    BOTH_TRAITS = SIDES * TRAITS,
    HIDDEN_UNITS = 32,
    NEARNESSES = 8 /* the ways in which a box can lie from a recent move */
};

/* What stands for 1 in each kind of number, and the limits that keep sums from overflowing. */
enum {
    TRAIT_ONE = 128,
    MAX_TRAIT = 1023,
    POOL_DIVISOR = 8, /* of the sum of all boxes' traits */
    WEIGHT_ONE = 256,
    MAX_WEIGHT = 511,
    UNIT_ONE = 2048,
    TASTE_ONE = 1024,
    SHIFT_ONE = (1 << 15) / UNIT_ONE * TASTE_ONE,
    SCORE_SCALE = 200,  /* so many points multiply the odds of winning by e */
    PROMISE_SCALE = 100 /* and so much promise, the odds that a move is the best */
};

/* Rows of BOTH_TRAITS start with the mover's. A taste says which traits make a good move. */
struct weights {
    /* A pattern's traits are for its owner, and then for the other side. */
    _Alignas(64) int16_t traits[PATTERNS][SIDES][TRAITS];
    int16_t hidden[HIDDEN_UNITS][BOTH_TRAITS];
    int16_t taste_shift[HIDDEN_UNITS][BOTH_TRAITS];
    int16_t taste_near[SIDES][NEARNESSES][BOTH_TRAITS]; /* that side's last move */
    int16_t bias[HIDDEN_UNITS];
    int16_t output[HIDDEN_UNITS];
};

/* In data/, as tools/fit_weights.c printed them. */
extern const struct weights ttt_weights;

#endif
