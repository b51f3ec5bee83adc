/* A guest's call: looks the host up, and tries its addresses in turn. It never blocks. */
#ifndef DIALLER_H
#define DIALLER_H

#include "lookup.h"

/* All zeros is an idle one. */
struct dialler {
    enum { DIALLER_IDLE, DIALLER_LOOKING_UP, DIALLER_CONNECTING } phase;
    int socket; /* of that phase */
    struct addresses addresses;
    size_t tried;
    double patience; /* in seconds, for each address */
    double gives_up_at;
    const char *failure; /* why the call came to nothing */
};

/* If it is idle afterwards, the call has failed. */
void dialler_start(struct dialler *dialler, const struct invitation *invitation, double patience);

void dialler_watch(const struct dialler *dialler, struct watch_list *list);

/* Gives the socket once it is connected. If it gives NO_SOCKET and is idle, the call has failed. */
int dialler_step(struct dialler *dialler, double now);

void dialler_stop(struct dialler *dialler);

static inline bool dialler_is_busy(const struct dialler *dialler)
{
    return dialler->phase != DIALLER_IDLE;
}

#endif
