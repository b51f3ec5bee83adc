/* Names a shape by sliding a window of the win length over the view. */
#include "shape.h"

#include "lines.h"
#include "numbers.h"

#include <assert.h>

enum { MAX_GAPS = 4, MAX_WAYS = 3 }; /* more gaps make no shape, and more ways no better one */

enum shape ttt_shape_of(uint64_t own_view, uint64_t blocked_view, int win_length)
{
    assert(MIN_WIN_LENGTH <= win_length && win_length <= MAX_SIDE);
    static const enum shape by_gaps_and_ways[MAX_GAPS + 1][MAX_WAYS] = {
        {FIVE, FIVE, FIVE},        {FOUR, OPEN_FOUR, OPEN_FOUR}, {THREE, OPEN_THREE, WIDE_THREE},
        {TWO, OPEN_TWO, WIDE_TWO}, {ONE, ONE, WIDE_ONE},
    };
    int fewest = MAX_GAPS;
    int ways = 0;
    uint64_t last_gaps = UINT64_MAX;
    for (int start = 0; start < win_length; start++) {
        const uint64_t line = ((UINT64_C(1) << (win_length - 1)) - 1) << start;
        const uint64_t gaps = line & ~own_view;
        const int count = (line & blocked_view) == 0 ? count_bits(gaps) : MAX_GAPS + 1;
        if (count <= fewest && gaps != last_gaps) {
            if (count < fewest) {
                ways = 1;
            } else if (count != 2 || (gaps & last_gaps) != 0) {
                ways++; /* threes must share a gap, where one mark would make two fours */
            }
            fewest = count;
            last_gaps = gaps;
        }
    }
    if (ways == 0 || fewest > MAX_GAPS) {
        return NO_SHAPE;
    }
    return by_gaps_and_ways[fewest][min(ways, MAX_WAYS) - 1];
}

enum force ttt_force_of(int best, int second)
{
    if (best == FIVE) {
        return WINS;
    }
    if (best == OPEN_FOUR || second == FOUR) {
        return FORK;
    }
    if (best == FOUR && second >= OPEN_THREE) {
        return FOUR_THREE;
    }
    if (best == FOUR) {
        return second >= OPEN_TWO ? USEFUL_FOUR : LONE_FOUR;
    }
    if (best >= OPEN_THREE) {
        return PRESSES;
    }
    return best >= OPEN_TWO ? BUILDS : IDLE;
}
