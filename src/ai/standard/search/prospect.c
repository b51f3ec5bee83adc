/* Works out which boxes a side sees along a line. */
#include "prospect.h"

/* The free boxes before the first block. Looking back, the nearest has the highest bits. */
static unsigned seen_in(unsigned view, bool is_ahead, int side)
{
    unsigned seen = 0;
    for (int distance = 0; distance < HAND; distance++) {
        const unsigned marks =
            view >> SIDES * (is_ahead ? distance : HAND - 1 - distance) & BOTH_SIDES;
        if ((marks >> other(side) & 1) != 0) {
            break;
        }
        seen |= (unsigned)(marks == 0) << distance;
    }
    return seen << (side * LINE_BITS + is_ahead * HAND);
}

void ttt_prospect_map_make(struct prospect_map *map, const struct shape_board *board)
{
    for (unsigned view = 0; view < HAND_VIEWS; view++) {
        map->seen[0][view] = (uint16_t)(seen_in(view, false, 0) | seen_in(view, false, 1));
        map->seen[1][view] = (uint16_t)(seen_in(view, true, 0) | seen_in(view, true, 1));
    }
    for (int bit = 0; bit < LINES * LINE_BITS; bit++) {
        const int step = board->steps[bit / LINE_BITS / SIDES];
        map->offsets[bit] = (int16_t)((bit % HAND + 1) * (bit % LINE_BITS < HAND ? -step : step));
    }
}
