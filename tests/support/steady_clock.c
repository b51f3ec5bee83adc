/*
 * Takes the place of the real clock. Each look at it takes the time between two callbacks of a
 * search, so a time limit means the same work on every machine and under the sanitizers.
 */
#include "timer.h"

double timer_now(void)
{
    static double now;
    return now += 0.00025;
}
