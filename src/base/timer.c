/* Deadlines, in the form that a search asks for. */
#include "timer.h"

enum ttt_signal timer_poll(void *timer, uint64_t work)
{
    (void)work;
    const struct timer *self = timer;
    const enum ttt_signal signal =
        self->watcher.check != NULL ? self->watcher.check(self->watcher.context) : TTT_GO_ON;
    return signal == TTT_GO_ON && timer_is_up(self) ? TTT_MOVE_NOW : signal;
}

struct timer timer_within(const struct timer *timer, double seconds)
{
    const double end = timer_now() + seconds;
    return (struct timer){end < timer->deadline ? end : timer->deadline, timer->watcher};
}

struct timer timer_part(const struct timer *timer, double part)
{
    return timer_within(timer, part * timer_left(timer));
}
