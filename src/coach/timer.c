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
