/* Deadlines on the monotonic clock, in the form that a search asks for. */
#include "timer.h"

#include <time.h>

double timer_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

enum ttt_signal timer_poll(void *timer, uint64_t work)
{
    (void)work;
    const struct timer *self = timer;
    const enum ttt_signal signal =
        self->watcher.check != NULL ? self->watcher.check(self->watcher.context) : TTT_GO_ON;
    return signal == TTT_GO_ON && timer_now() >= self->deadline ? TTT_MOVE_NOW : signal;
}
