/*
 * What one side sees from a free box along one direction: on either hand, its own marks among the
 * next four boxes, up to the first that is blocked. Mirror images are the same pattern.
 */
#ifndef TTT_PATTERN_H
#define TTT_PATTERN_H

#include "shape_board.h"

enum {
    PATTERN_WIN_LENGTH = 5,
    HAND = PATTERN_WIN_LENGTH - 1,
    HAND_MASK = (1 << HAND) - 1,
    HANDS = (2 << HAND) - 1,
    PATTERNS = 1 + HANDS * (HANDS + 1) / 2 /* the first is that of a taken box */
};

struct patterns {
    uint8_t hand_of[2][1 << 2 * HAND]; /* back and ahead; by own marks, with blocked boxes above */
    uint16_t of_hands[HANDS][HANDS + 1];
    uint8_t shape_of[PATTERNS];
    uint16_t of_shape[SHAPES]; /* a typical one, which stands in for it in other games */
};

void ttt_patterns_make(struct patterns *patterns);

/* At a free place on a track of PATTERN_WIN_LENGTH. */
static inline int pattern_at(const struct patterns *patterns, uint64_t own, uint64_t blocked,
                             int place)
{
    own >>= place;
    blocked >>= place;
    const int back = patterns->hand_of[0][(own & HAND_MASK) | (blocked & HAND_MASK) << HAND];
    own >>= HAND + 1;
    blocked >>= HAND + 1;
    const int ahead = patterns->hand_of[1][(own & HAND_MASK) | (blocked & HAND_MASK) << HAND];
    return patterns->of_hands[back][ahead];
}

#endif
