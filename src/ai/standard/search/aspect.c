/* Finds the shapes and the patterns in a view, and gives them their number. */
#include "aspect.h"

#include <assert.h>
#include <string.h>

static enum line_rule rule_for(const struct ttt_game *game, enum ttt_side side)
{
    if (ttt_game_traits(game)->has_fouls && side == ttt_game_x_side(game)) {
        return EXACT_AND_FAIR;
    }
    return ttt_game_overline_wins(game, side) ? ANY_LENGTH : EXACT_LENGTH;
}

/*
 * Each side sees as far as the first mark of the other. So where both have been met, the board
 * might as well end.
 */
static track without_hidden(track half_view, int reach)
{
    const unsigned end = 1U << SIDES * reach;
    const int first = lowest_bit((half_view & FIRST_SIDE_BITS) | end);
    const int second = lowest_bit((half_view >> 1 & FIRST_SIDE_BITS) | end);
    return half_view | (end - (1U << max(first, second)));
}

static void number_halves(struct aspects *aspects)
{
    const int reach = aspects->reach;
    int count = 0;
    for (unsigned ahead = 1U << SIDES * reach; ahead-- > 0;) {
        const track same = without_hidden(ahead, reach);
        const uint8_t half = same == ahead ? (uint8_t)count++ : aspects->half_of[1][same];
        const unsigned image = mirrored(ahead, SIDES * reach); /* which swaps the sides too */
        const track back = (image >> 1 & FIRST_SIDE_BITS) | (image & FIRST_SIDE_BITS) << 1;
        aspects->half_of[0][back] = aspects->half_of[1][ahead] = half;
    }
    assert(count <= MAX_HALVES);
    memset(aspects->of_halves, 0, (size_t)count * sizeof aspects->of_halves[0]);
}

bool ttt_aspects_adopt(struct aspects *aspects, const struct ttt_game *game)
{
    const int win_length = ttt_game_win_length(game);
    const enum line_rule rules[SIDES] = {rule_for(game, TTT_SIDE_ONE),
                                         rule_for(game, TTT_SIDE_TWO)};
    if (win_length == aspects->win_length && memcmp(rules, aspects->rules, sizeof rules) == 0) {
        return false;
    }
    aspects->win_length = win_length;
    aspects->reach = ttt_game_traits(game)->exact_lines ? win_length : win_length - 1;
    memcpy(aspects->rules, rules, sizeof rules);
    aspects->count = 1;
    aspects->at[NO_ASPECT] = (struct aspect){{NO_SHAPE, NO_SHAPE}, {NO_PATTERN, NO_PATTERN}};
    aspects->crosses[NO_ASPECT] = 0;
    if (aspects->reach <= REMEMBERED_REACH) {
        number_halves(aspects);
    }
    return true;
}

static int true_pattern(const struct aspects *aspects, uint64_t own, uint64_t blocked,
                        enum shape shape)
{
    if (aspects->win_length != PATTERN_WIN_LENGTH) {
        return NO_PATTERN;
    }
    const unsigned hands = (1U << 2 * HAND) - 1;
    const unsigned near_own = (unsigned)own >> (aspects->reach - HAND) & hands;
    const unsigned near_blocked = (unsigned)blocked >> (aspects->reach - HAND) & hands;
    return ttt_shape_of(near_own, near_blocked, PATTERN_WIN_LENGTH) == shape
               ? ttt_pattern_of(near_own, near_blocked)
               : NO_PATTERN;
}

static int number_of(struct aspects *aspects, struct aspect aspect)
{
    for (int number = NO_ASPECT + 1; number < aspects->count; number++) {
        if (memcmp(&aspects->at[number], &aspect, sizeof aspect) == 0) {
            return number;
        }
    }
    assert(aspects->count < MAX_ASPECTS);
    aspects->at[aspects->count] = aspect;
    aspects->crosses[aspects->count] =
        ttt_cross_of(aspect.shapes[0]) | ttt_cross_of(aspect.shapes[1]) << CROSS_BITS;
    return aspects->count++;
}

static uint64_t view_at(track marks, int place, int side, int reach)
{
    uint64_t view = 0;
    for (int at = place + reach; at >= place - reach; at--) {
        if (at != place) {
            view = view << 1 | (at < 0 || at >= MAX_SIDE ? 1 : marks >> bit_of(at, side) & 1);
        }
    }
    return view;
}

int ttt_aspects_work_out(struct aspects *aspects, track marks, int place)
{
    const uint64_t views[SIDES] = {view_at(marks, place, 0, aspects->reach),
                                   view_at(marks, place, 1, aspects->reach)};
    struct aspect aspect;
    for (int side = 0; side < SIDES; side++) {
        const uint64_t blocked = views[other(side)];
        const uint64_t own = views[side] & ~blocked;
        const enum shape shape =
            aspects->reach < aspects->win_length
                ? ttt_shape_of(own, blocked, aspects->win_length)
                : ttt_shape_with_flanks(own, blocked, aspects->win_length, aspects->rules[side]);
        aspect.shapes[side] = (uint16_t)shape;
        aspect.patterns[side] = (uint16_t)true_pattern(aspects, own, blocked, shape);
    }
    return number_of(aspects, aspect);
}
