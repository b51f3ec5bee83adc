/* All that the search has learnt from playing itself: how to score, and which moves to try. */
#ifndef TTT_WEIGHTS_H
#define TTT_WEIGHTS_H

#include "shape.h"
#include "sides.h"

/* How hard a mark in a box would press the other side. */
enum force {
    IDLE,
    BUILDS,      /* an open two or a plain three */
    PRESSES,     /* an open three, which threatens a fork */
    LONE_FOUR,   /* forces a reply and builds nothing else */
    USEFUL_FOUR, /* forces a reply and builds in another direction */
    FOUR_THREE,  /* forces a reply and threatens a fork */
    FORK,        /* two fours at once */
    WINS,
    FORCES
};

/* What the side to move faces. Each calls for other moves. */
enum stance { CALM, FACING_FOUR_THREE, FACING_FORK, STANCES };

enum { MOVER, WAITER }; /* the two sides, by whose turn it is */

enum {
    TERMS = SHAPES * (SHAPES + 1) / 2, /* each shape alone, and each pair that can cross in a box */
    TRAITS = 16, /* the numbers in which the network sums up one side's boxes */
    HIDDEN_UNITS = 16,
    NEARNESSES = 8,     /* the ways in which a box can lie from a recent move */
    TRAIT_ONE = 1024,   /* stands for 1 in traits and hidden units */
    WEIGHT_ONE = 256,   /* and in the weights that multiply them */
    MAX_WEIGHT = 1023,  /* of those, so that sums fit 32 bits */
    SCORE_SCALE = 200,  /* so many points multiply the odds of winning by e */
    PROMISE_SCALE = 100 /* and so much promise, the odds that a move is the best */
};

struct weights {
    int16_t traits[TERMS][TRAITS];
    int16_t hidden[HIDDEN_UNITS][SIDES * TRAITS]; /* the mover's traits first */
    int16_t bias[HIDDEN_UNITS];
    int16_t output[HIDDEN_UNITS];
    int16_t promise[STANCES][SIDES][TERMS];                /* by MOVER and WAITER */
    int16_t follow_up[STANCES][SIDES][FORCES][NEARNESSES]; /* near that side's last move */
};

/* In data/, as tools/fit_weights.c printed them. */
extern const struct weights ttt_weights;

#endif
