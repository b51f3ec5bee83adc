/* What a free box is worth to a side, given the four shapes that a mark there would make. */
#ifndef TTT_PROFILE_H
#define TTT_PROFILE_H

#include "lines.h"
#include "shape.h"

/* The four shapes as a number in base SHAPES. */
enum { PROFILES = SHAPES * SHAPES * SHAPES * SHAPES };

enum force {
    QUIET,
    LONE_FOUR,   /* forces a reply and builds nothing else */
    USEFUL_FOUR, /* forces a reply and builds in another direction */
    FOUR_THREE,  /* forces a reply and threatens a fork */
    FORK,        /* two fours at once */
    WINS,
    FORCES
};

enum use {
    MOVER_SCORE,   /* toward the score, if the side is to move */
    WAITER_SCORE,  /* against it, if it is not */
    PLAY_PROMISE,  /* toward trying the box early, if the side is to move */
    BLOCK_PROMISE, /* the same, if it is not */
    USES
};

/* Shapes in this range earn more where two of them cross. */
enum { FIRST_CROSSING = TWO, CROSSINGS = FOUR - TWO + 1 };

struct weights {
    int16_t alone[SHAPES];
    int16_t crossing[CROSSINGS][CROSSINGS]; /* [stronger][weaker] */
};

extern const struct weights ttt_weights[USES];

struct profile {
    int16_t worth[USES];
    uint8_t force;
    uint8_t best_shape;
};

struct profile ttt_profile_make(int index, const struct weights weights[USES]);

#endif
