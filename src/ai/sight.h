/* How far medium, hard and strong look ahead, which varies by chance from turn to turn. */
#ifndef TTT_SIGHT_H
#define TTT_SIGHT_H

#include "random.h"

enum { PERCENT = 100, MAX_SIGHT = 5 };

struct style {
    int blur;                /* chance adds less than this to the appeal of each move */
    int sees[MAX_SIGHT + 1]; /* the share of turns, in percent, on which it looks so far */
};

static inline int sight_this_turn(const struct style *style, uint64_t *random)
{
    const int luck = random_under(random, PERCENT);
    int sight = MAX_SIGHT;
    while (sight > 0 && luck >= style->sees[sight]) {
        sight--;
    }
    return sight;
}

#endif
