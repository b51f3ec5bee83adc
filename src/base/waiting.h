/* Sleeping until a descriptor is ready or a deadline has come. */
#ifndef WAITING_H
#define WAITING_H

#include <poll.h>
#include <stdbool.h>

enum { MAX_WATCHED = 40, WAIT_FOR_EVER = -1 };

struct watch_list {
    nfds_t count;
    struct pollfd at[MAX_WATCHED];
    double deadline; /* on timer_now's clock; may be INFINITY */
};

/* Leaves out a negative descriptor. */
void watch_descriptor(struct watch_list *list, int descriptor, short events);
void watch_until(struct watch_list *list, double deadline);

/* Sleeps, and sets each `revents`. A signal ends the sleep too. */
void watch_wait(struct watch_list *list);

/* Whether there is something to read, or the end of it, within that time. */
bool wait_for_input(int descriptor, int milliseconds);

#endif
