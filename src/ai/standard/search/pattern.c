/* Numbers the patterns. */
#include "pattern.h"

#include "numbers.h"

static unsigned mirrored(unsigned bits)
{
    unsigned image = 0;
    for (int i = 0; i < HAND; i++) {
        image = image << 1 | (bits >> i & 1);
    }
    return image;
}

/* The own marks up to the first block, the nearest lowest, and a 1 for the block; all less 1. */
static uint8_t hand_of(unsigned own, unsigned blocked)
{
    const unsigned block = 1U << lowest_bit(blocked | 1U << HAND);
    return (uint8_t)((block | (own & (block - 1))) - 1);
}

/* Of a hand, as a view has them ahead of the box. */
static unsigned block_in(int hand)
{
    return 1U << highest_bit((uint32_t)hand + 1);
}

static unsigned marks_in(int hand)
{
    return ((unsigned)hand + 1) ^ block_in(hand);
}

void ttt_patterns_make(struct patterns *patterns)
{
    for (unsigned bits = 0; bits < 1U << 2 * HAND; bits++) {
        patterns->hand_of[0][bits] = hand_of(mirrored(bits), mirrored(bits >> HAND));
        patterns->hand_of[1][bits] = hand_of(bits & HAND_MASK, bits >> HAND);
    }
    int least_clutter[SHAPES] = {0};
    uint16_t pattern = 1;
    patterns->shape_of[0] = NO_SHAPE;
    for (int back = 0; back < HANDS; back++) {
        for (int ahead = 0; ahead <= back; ahead++, pattern++) {
            const unsigned own = mirrored(marks_in(back)) | marks_in(ahead) << HAND;
            const unsigned blocked = mirrored(block_in(back)) | (block_in(ahead) & HAND_MASK)
                                                                    << HAND;
            const enum shape shape = ttt_shape_of(own, blocked, PATTERN_WIN_LENGTH);
            patterns->of_hands[back][ahead] = patterns->of_hands[ahead][back] = pattern;
            patterns->shape_of[pattern] = (uint8_t)shape;
            const int clutter = 1 + 3 * count_bits(own) + count_bits(blocked);
            if (least_clutter[shape] == 0 || clutter < least_clutter[shape]) {
                least_clutter[shape] = clutter;
                patterns->of_shape[shape] = pattern;
            }
        }
    }
    patterns->of_shape[FOUL_LINE] = patterns->of_shape[NO_SHAPE];
}
