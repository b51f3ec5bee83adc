/* Gives the library's searches what they lack: a clock, and a way to hear from the player. */
#ifndef TIMER_H
#define TIMER_H

#include <tictactoe/ai.h>

struct watcher {
    enum ttt_signal (*check)(void *context); /* NULL if nobody is watching */
    void *context;
};

struct timer {
    double deadline; /* on timer_now's clock; may be INFINITY */
    struct watcher watcher;
};

/* Seconds on a clock that is never set back. */
double timer_now(void);

static inline bool timer_is_up(const struct timer *timer)
{
    return timer_now() >= timer->deadline;
}

/* A ttt_poll whose context is a struct timer. */
enum ttt_signal timer_poll(void *timer, uint64_t work);

#endif
