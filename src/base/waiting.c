#include "waiting.h"

#include "timer.h"

#include <assert.h>
#include <math.h>

void watch_descriptor(struct watch_list *list, int descriptor, short events)
{
    if (descriptor >= 0) {
        assert(list->count < MAX_WATCHED);
        list->at[list->count++] = (struct pollfd){.fd = descriptor, .events = events};
    }
}

void watch_until(struct watch_list *list, double deadline)
{
    list->deadline = deadline < list->deadline ? deadline : list->deadline;
}

void watch_wait(struct watch_list *list)
{
    const double left = list->deadline - timer_now();
    int milliseconds = -1;
    if (isfinite(left)) {
        milliseconds = left > 0 ? (int)(left * 1000) + 1 : 0; /* never early */
    }
    poll(list->at, list->count, milliseconds);
}

bool wait_for_input(int descriptor, int milliseconds)
{
    return poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, milliseconds) > 0;
}
