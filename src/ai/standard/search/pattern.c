/* Numbers the patterns. */
#include "pattern.h"

#include "numbers.h"

/* The own marks up to the first block, the nearest lowest, and a 1 for the block; all less 1. */
static int hand_of(unsigned own, unsigned blocked)
{
    const unsigned block = 1U << lowest_bit(blocked | 1U << HAND);
    return (int)(block | (own & (block - 1))) - 1;
}

int ttt_pattern_of(unsigned own_view, unsigned blocked_view)
{
    const int back = hand_of(mirrored(own_view, HAND), mirrored(blocked_view, HAND));
    const int ahead = hand_of(own_view >> HAND, blocked_view >> HAND);
    const int greater = max(back, ahead);
    return 1 + greater * (greater + 1) / 2 + min(back, ahead);
}
