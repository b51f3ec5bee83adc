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

/* How hard a mark in a box would press the other side. */
enum force {
    IDLE,
    BUILDS,      /* an open two or a plain three */
    PRESSES,     /* an open three, which threatens a fork */
    SUSPECT,     /* looks like a foul, though one of two threes may be false */
    LONE_FOUR,   /* forces a reply and builds nothing else */
    USEFUL_FOUR, /* forces a reply and builds in another direction */
    FOUR_THREE,  /* forces a reply and threatens a fork */
    FORK,        /* two fours at once */
    WINS,
    FORCES
};

/*
 * A view has a bit for each of a box's neighbours on either side, in their order along the line.
 * The box itself has none. It reaches win_length - 1 boxes each way, or with flanks one more.
 */
enum shape ttt_shape_of(uint64_t own_view, uint64_t blocked_view, int win_length);
enum shape ttt_shape_with_flanks(uint64_t own_view, uint64_t blocked_view, int win_length,
                                 enum line_rule rule);

/* From the two best of a box's four shapes. */
enum force ttt_force_of(int best, int second);

/* The same for a side that can foul, from its three best. */
enum force ttt_fair_force_of(int best, int second, int third);

#endif
