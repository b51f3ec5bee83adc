/* The monotonic clock. It has a file to itself so that a test can link one of its own instead. */
#include "timer.h"

#include <time.h>

double timer_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
