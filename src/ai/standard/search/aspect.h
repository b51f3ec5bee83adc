/*
 * An aspect is all that matters about a free box along one direction: the shape and the pattern of
 * each side. Many views have the same aspect, so aspects are numbered as they are first met.
 */
#ifndef TTT_ASPECT_H
#define TTT_ASPECT_H

#include "lines.h"
#include "numbers.h"
#include "pattern.h"
#include "shape.h"
#include "sides.h"

enum {
    REMEMBERED_REACH = 6,
    HALF_VIEWS = 1 << SIDES * REMEMBERED_REACH, /* a bit for each side in each box of one hand */
    MAX_HALVES = 256,   /* of those that differ in more than what is hidden */
    NO_ASPECT = 0,      /* that of a taken box */
    MAX_ASPECTS = 2048, /* five in a row has the most */
    CROSS_BITS = 16
};

/*
 * A track is a whole row, column or diagonal. It has a bit for each side at each place, and a
 * margin at either end. Off the board, both bits are set.
 */
typedef uint64_t track;

enum { MARGIN = REMEMBERED_REACH, TRACK_BITS = 64, BOTH_SIDES = 3 };

_Static_assert(SIDES *(MARGIN + MAX_SIDE + MARGIN) <= TRACK_BITS, "a track must fit its word");

#define FIRST_SIDE_BITS UINT64_C(0x5555555555555555)

static inline int bit_of(int place, int side)
{
    return SIDES * (MARGIN + place) + side;
}

struct aspect {
    uint16_t shapes[SIDES];
    /* NO_PATTERN where one would mislead: with another win length, or an overline near. */
    uint16_t patterns[SIDES];
};

struct aspects {
    int win_length;
    int reach; /* of a view, each way: win_length if flanks matter, and otherwise one less */
    enum line_rule rules[SIDES];
    int count;
    struct aspect at[MAX_ASPECTS];
    uint32_t crosses[MAX_ASPECTS];              /* what each adds, in CROSS_BITS for each side */
    uint8_t half_of[2][HALF_VIEWS];             /* back and ahead */
    uint16_t of_halves[MAX_HALVES][MAX_HALVES]; /* NO_ASPECT until it is needed */
};

/* Starts afresh, unless the win length and the rules are the same as before. True if it did. */
bool ttt_aspects_adopt(struct aspects *aspects, const struct ttt_game *game);

/* Of a free place. */
int ttt_aspects_work_out(struct aspects *aspects, track marks, int place);

/* The same, but it remembers. `bit` is the place's first. */
static inline int aspect_at(struct aspects *aspects, track marks, int bit, int reach)
{
    if (reach > REMEMBERED_REACH) {
        return ttt_aspects_work_out(aspects, marks, bit / SIDES - MARGIN);
    }
    const track hand = ((track)1 << SIDES * reach) - 1;
    const track view = marks >> (bit - SIDES * reach);
    const int back = aspects->half_of[0][view & hand];
    const int ahead = aspects->half_of[1][view >> SIDES * (reach + 1) & hand];
    uint16_t *known = &aspects->of_halves[back][ahead];
    if (*known == NO_ASPECT) {
        *known = (uint16_t)ttt_aspects_work_out(aspects, marks, bit / SIDES - MARGIN);
    }
    return *known;
}

/*
 * The first bits of the free places that a mark at this bit changes. They lie within reach, and no
 * farther than the marks of both sides, since each side's view ends at the first mark of the other.
 */
static inline track places_in_view(track marks, int bit, int reach)
{
    const track free = ~(marks | marks >> 1) & FIRST_SIDE_BITS;
    if (reach > REMEMBERED_REACH) {
        const track view = ((track)1 << min(bit + SIDES * reach + 1, TRACK_BITS - 1)) -
                           ((track)1 << max(bit - SIDES * reach, 0));
        return free & view;
    }
    const uint32_t hand = (1U << SIDES * reach) - 1;
    const track view = marks >> (bit - SIDES * reach);
    uint32_t ahead = 0;
    int hidden = SIDES * reach;
    for (int side = 0; side < SIDES; side++) {
        const uint32_t own = (uint32_t)(view >> side & FIRST_SIDE_BITS);
        const uint32_t after = own >> SIDES * (reach + 1);
        ahead |= after ^ (after - 1);
        hidden = min(hidden, highest_bit((own & hand) | 1));
    }
    const track seen = hand >> hidden << hidden | (ahead & hand) << SIDES * (reach + 1);
    return free & seen << (bit - SIDES * reach);
}

#endif
