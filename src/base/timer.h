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

static inline double timer_left(const struct timer *timer)
{
    return timer->deadline - timer_now();
}

/* The same timer, but for so many seconds at most, or for that part of the time that is left. */
struct timer timer_within(const struct timer *timer, double seconds);
struct timer timer_part(const struct timer *timer, double part);

/* A ttt_poll whose context is a struct timer. */
enum ttt_signal timer_poll(void *timer, uint64_t work);

#endif
