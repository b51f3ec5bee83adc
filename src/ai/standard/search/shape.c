/* Names a shape by sliding a window of the win length over the view. */
#include "shape.h"

#include "lines.h"
#include "numbers.h"

#include <assert.h>

enum { MAX_GAPS = 4, MAX_WAYS = 3 }; /* more gaps make no shape, and more ways no better one */

/* `spoilt` has a bit for each window, by its start, that cannot win although nothing blocks it. */
static inline enum shape best_shape(uint64_t own_view, uint64_t blocked_view, int win_length,
                                    uint64_t spoilt)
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
        const bool is_live = (line & blocked_view) == 0 && (spoilt >> start & 1) == 0;
        const int count = is_live ? count_bits(gaps) : MAX_GAPS + 1;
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

enum shape ttt_shape_of(uint64_t own_view, uint64_t blocked_view, int win_length)
{
    return best_shape(own_view, blocked_view, win_length, 0);
}

/* Whether the box would be one of so many marks in a row, in a view with flanks. */
static bool joins_run(uint64_t own_view, int win_length, int marks)
{
    const uint64_t run = (UINT64_C(1) << max(marks - 1, 0)) - 1;
    for (int start = win_length - (marks - 1); start <= win_length; start++) {
        if ((own_view >> start & run) == run) {
            return true;
        }
    }
    return false;
}

enum shape ttt_shape_with_flanks(uint64_t own_view, uint64_t blocked_view, int win_length,
                                 enum line_rule rule)
{
    /* An own mark just before or after a window would make its line too long. */
    const uint64_t spoilt = rule == ANY_LENGTH ? 0 : own_view | own_view >> win_length;
    const enum shape shape = best_shape(own_view >> 1, blocked_view >> 1, win_length, spoilt);
    if (rule != EXACT_AND_FAIR) {
        return shape;
    }
    const bool is_two_fours =
        shape == OPEN_FOUR && !joins_run(own_view, win_length, win_length - 1);
    return is_two_fours || joins_run(own_view, win_length, win_length + 1) ? FOUL_LINE : shape;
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

enum force ttt_fair_force_of(int best, int second, int third)
{
    const bool two_fours = second >= FOUR;
    const bool two_threes = (best >= FOUR ? third : second) >= OPEN_THREE;
    const bool looks_foul = best == FOUL_LINE || two_fours || two_threes;
    return looks_foul && best != FIVE ? SUSPECT : ttt_force_of(best, second);
}
