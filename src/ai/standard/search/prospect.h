/*
 * A move's prospects are the free boxes on the lines that it builds or blocks. Their traits tell
 * what could follow the move, which its own do not.
 */
#ifndef TTT_PROSPECT_H
#define TTT_PROSPECT_H

#include "shape_board.h"

/* A side's line in one direction has a bit for each box: back and then ahead, nearest first. */
enum { LINE_BITS = 2 * HAND, LINES = DIRECTIONS * SIDES, HAND_VIEWS = 1 << SIDES * HAND };

/* Tables for one board. */
struct prospect_map {
    uint16_t seen[2][HAND_VIEWS]; /* back and ahead: the bits of both sides' lines */
    int16_t offsets[LINES * LINE_BITS];
};

void ttt_prospect_map_make(struct prospect_map *map, const struct shape_board *board);

struct prospects {
    uint64_t left; /* a bit for each */
    uint8_t shapes[LINES];
};

/* The box must be free. */
static inline struct prospects prospects_of(const struct prospect_map *map,
                                            const struct shape_board *board, int box)
{
    const struct outlook *outlook = outlook_at(board, box);
    struct prospects found = {0};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct spot spot = board->spots[box][direction];
        const track view = board->tracks[direction][spot.track] >> bit_of(spot.place - HAND, 0);
        unsigned seen = map->seen[0][view % HAND_VIEWS] |
                        map->seen[1][(view >> SIDES * (HAND + 1)) % HAND_VIEWS];
        unsigned builds = 0;
        for (int side = 0; side < SIDES; side++) {
            const int shape = board->aspects.at[aspect_in(outlook, direction)].shapes[side];
            found.shapes[direction * SIDES + side] = (uint8_t)shape;
            builds |= (unsigned)(shape >= TWO) * UINT8_MAX << side * LINE_BITS;
        }
        found.left |= (uint64_t)(seen & builds) << direction * SIDES * LINE_BITS;
    }
    return found;
}

struct prospect {
    int offset;   /* from the move's box */
    int side;     /* whose line it is */
    int shape;    /* that the side has there, at the move's box */
    int distance; /* from 0, for the next box */
};

/* One must be left. */
static inline struct prospect take_prospect(const struct prospect_map *map,
                                            struct prospects *prospects)
{
    const unsigned bit = (unsigned)lowest_bit(prospects->left);
    prospects->left &= prospects->left - 1;
    return (struct prospect){map->offsets[bit], (int)(bit / LINE_BITS % SIDES),
                             prospects->shapes[bit / LINE_BITS], (int)(bit % HAND)};
}

#endif
