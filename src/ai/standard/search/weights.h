/* All that the network has learnt from the search playing itself. */
#ifndef TTT_WEIGHTS_H
#define TTT_WEIGHTS_H

#include "aspect.h"

enum { MOVER, WAITER }; /* the two sides, by whose turn it is */

/* The games that the network has been fitted to, as one side plays them. */
enum kind { FREE_FIVE, EXACT_FIVE, FAIR_FIVE, SHORT_LINES, LONG_LINES, KINDS };

static inline enum kind kind_of(const struct aspects *aspects, int side)
{
    static const enum kind by_rule[] = {
        [ANY_LENGTH] = FREE_FIVE, [EXACT_LENGTH] = EXACT_FIVE, [EXACT_AND_FAIR] = FAIR_FIVE};
    if (aspects->win_length == PATTERN_WIN_LENGTH) {
        return by_rule[aspects->rules[side]];
    }
    return aspects->win_length < PATTERN_WIN_LENGTH ? SHORT_LINES : LONG_LINES;
}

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
    INPUT_ONE = TRAIT_ONE * POOL_DIVISOR,
    SUM_ONE = 512, /* in a hidden unit, before it is clipped */
    UNIT_ONE = 2048,
    HIDDEN_ONE = (1 << 15) / INPUT_ONE * SUM_ONE,
    TASTE_ONE = 1024,
    SHIFT_ONE = (1 << 15) / UNIT_ONE * TASTE_ONE,
    SCORE_SCALE = 200,  /* so many points multiply the odds of winning by e */
    PROMISE_SCALE = 100 /* and so much promise, the odds that a move is the best */
};

/* Rows of BOTH_TRAITS start with the mover's. A taste says which traits make a good move. */
struct weights {
    /* The traits of a shape, and what a pattern adds, are for its owner and then the other side. */
    _Alignas(64) int16_t shape_traits[KINDS][SHAPES][SIDES][TRAITS];
    int16_t pattern_traits[PATTERNS][SIDES][TRAITS];
    int16_t hidden[BOTH_TRAITS][HIDDEN_UNITS];
    int16_t taste_shift[HIDDEN_UNITS][BOTH_TRAITS];
    int16_t taste_near[SIDES][NEARNESSES][BOTH_TRAITS]; /* that side's last move */
    int16_t bias[KINDS][HIDDEN_UNITS];                  /* by the mover's kind */
    int16_t output[HIDDEN_UNITS];
};

/* In data/, as tools/fit_weights.c printed them. */
extern const struct weights ttt_weights;

#endif
