/*
 * What a mark would make along one direction. The names are those of five in a row, but a shape
 * counts the marks still missing, so it serves any win length: a "four" is one short.
 */
#ifndef TTT_SHAPE_H
#define TTT_SHAPE_H

#include <stdint.h>

/* A plain shape can be completed in one way, an open one in two and a wide one in more. */
enum shape {
    NO_SHAPE,
    ONE,
    WIDE_ONE,
    TWO,
    OPEN_TWO,
    WIDE_TWO,
    THREE,
    OPEN_THREE,
    WIDE_THREE,
    FOUR,
    OPEN_FOUR,
    FIVE,
    SHAPES
};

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

/*
 * A view has a bit for each of a box's win_length - 1 neighbours on either side, in their order
 * along the line. The box itself has none.
 */
enum shape ttt_shape_of(uint64_t own_view, uint64_t blocked_view, int win_length);

/* From the two best of a box's four shapes. */
enum force ttt_force_of(int best, int second);

#endif
