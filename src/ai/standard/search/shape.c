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

/* The digits of a cross. */
enum {
    BASE = DIRECTIONS + 1,
    STARTS = 1,
    THREES = STARTS * BASE,
    FOURS = THREES * BASE,
    OPEN_FOURS = FOURS * BASE,
    FOUL_LINES = OPEN_FOURS * BASE,
    FIVES = FOUL_LINES * BASE
};

uint32_t ttt_cross_of(enum shape shape)
{
    static const uint32_t digit_of[SHAPES] = {
        [OPEN_TWO] = STARTS,      [WIDE_TWO] = STARTS,      [THREE] = STARTS,
        [OPEN_THREE] = THREES,    [WIDE_THREE] = THREES,    [FOUR] = FOURS,
        [OPEN_FOUR] = OPEN_FOURS, [FOUL_LINE] = FOUL_LINES, [FIVE] = FIVES};
    return digit_of[shape];
}

static enum force force_of(int cross, enum line_rule rule)
{
    const int starts = cross / STARTS % BASE;
    const int threes = cross / THREES % BASE;
    const int fours = cross / FOURS % BASE;
    const int open_fours = cross / OPEN_FOURS % BASE;
    if (cross >= FIVES) {
        return WINS;
    }
    if (rule == EXACT_AND_FAIR && (cross >= FOUL_LINES || fours + open_fours > 1 || threes > 1)) {
        return SUSPECT;
    }
    if (open_fours > 0 || fours > 1) {
        return FORK;
    }
    if (fours > 0 && threes > 0) {
        return FOUR_THREE;
    }
    if (fours > 0) {
        return starts > 0 ? USEFUL_FOUR : LONE_FOUR;
    }
    if (threes > 0) {
        return PRESSES;
    }
    return starts > 0 ? BUILDS : IDLE;
}

void ttt_list_forces(uint8_t force_of_cross[CROSSES], enum line_rule rule)
{
    for (int cross = 0; cross < CROSSES; cross++) {
        force_of_cross[cross] = (uint8_t)force_of(cross, rule);
    }
}
