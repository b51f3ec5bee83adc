/*
 * What a mark would make along one direction. The names are those of five in a row, but a shape
 * counts the marks still missing, so it serves any win length: a "four" is one short.
 */
#ifndef TTT_SHAPE_H
#define TTT_SHAPE_H

#include <stdint.h>

/* Which of a side's lines win. */
enum line_rule {
    ANY_LENGTH,
    EXACT_LENGTH,
    EXACT_AND_FAIR /* X's in renju, where some marks are fouls */
};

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
    FOUL_LINE, /* an overline, or two fours in one line, if that is a foul */
    FIVE,
    SHAPES
};

/* How hard a mark in a box would press the other side. Each is a bit, so a set is a byte. */
enum force {
    IDLE = 0,
    BUILDS = 1 << 0,      /* an open two or a plain three */
    PRESSES = 1 << 1,     /* an open three, which threatens a fork */
    SUSPECT = 1 << 2,     /* looks like a foul, though one of two threes may be false */
    LONE_FOUR = 1 << 3,   /* forces a reply and builds nothing else */
    USEFUL_FOUR = 1 << 4, /* forces a reply and builds in another direction */
    FOUR_THREE = 1 << 5,  /* forces a reply and threatens a fork */
    FORK = 1 << 6,        /* two fours at once */
    WINS = 1 << 7
};

/*
 * A view has a bit for each of a box's neighbours on either side, in their order along the line.
 * The box itself has none. It reaches win_length - 1 boxes each way, or with flanks one more.
 */
enum shape ttt_shape_of(uint64_t own_view, uint64_t blocked_view, int win_length);
enum shape ttt_shape_with_flanks(uint64_t own_view, uint64_t blocked_view, int win_length,
                                 enum line_rule rule);

/*
 * A cross sums up a box's four shapes, as far as its force depends on them. It has a digit in base
 * 5 for each kind of shape that counts, so that the common crosses are small numbers.
 */
enum { CROSSES = 5 * 5 * 5 * 5 * 5 * 5 };

/* What the shape adds to a cross. */
uint32_t ttt_cross_of(enum shape shape);

void ttt_list_forces(uint8_t force_of_cross[CROSSES], enum line_rule rule);

#endif
