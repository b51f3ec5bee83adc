#include "dialler.h"

#include <errno.h>
#include <netdb.h>
#include <string.h>

void dialler_stop(struct dialler *dialler)
{
    if (dialler_is_busy(dialler)) {
        sockets_close(&dialler->socket);
    }
    dialler->phase = DIALLER_IDLE;
}

static void give_up(struct dialler *dialler, const char *failure)
{
    dialler_stop(dialler);
    dialler->failure = failure;
}

void dialler_start(struct dialler *dialler, const struct invitation *invitation, double patience)
{
    *dialler = (struct dialler){.phase = DIALLER_LOOKING_UP, .patience = patience};
    dialler->socket = lookup_start(invitation);
    if (dialler->socket == NO_SOCKET) {
        give_up(dialler, strerror(errno));
    }
}

void dialler_watch(const struct dialler *dialler, struct watch_list *list)
{
    if (dialler->phase == DIALLER_LOOKING_UP) {
        watch_descriptor(list, dialler->socket, POLLIN); /* the resolver has its own time limit */
    } else if (dialler->phase == DIALLER_CONNECTING) {
        watch_descriptor(list, dialler->socket, POLLOUT);
        watch_until(list, dialler->gives_up_at);
    }
}

/* `failure` is the errno of the address before. */
static void try_next_address(struct dialler *dialler, int failure, double now)
{
    sockets_close(&dialler->socket);
    dialler->phase = DIALLER_CONNECTING;
    dialler->gives_up_at = now + dialler->patience;
    while (dialler->tried < dialler->addresses.count) {
        dialler->socket = sockets_dial(&dialler->addresses.at[dialler->tried++]);
        if (dialler->socket != NO_SOCKET) {
            return;
        }
        failure = errno;
    }
    give_up(dialler, failure == ECONNREFUSED ? "nobody is listening there" : strerror(failure));
}

int dialler_step(struct dialler *dialler, double now)
{
    if (dialler->phase == DIALLER_LOOKING_UP &&
        lookup_finish(dialler->socket, &dialler->addresses)) {
        if (dialler->addresses.failure != 0) {
            give_up(dialler, gai_strerror(dialler->addresses.failure));
        } else {
            try_next_address(dialler, EHOSTUNREACH, now);
        }
    }
    if (dialler->phase != DIALLER_CONNECTING) {
        return NO_SOCKET;
    }
    const int failure = sockets_dial_result(dialler->socket);
    if (failure == 0) {
        dialler->phase = DIALLER_IDLE;
        return dialler->socket;
    }
    if (failure != EINPROGRESS || now >= dialler->gives_up_at) {
        try_next_address(dialler, failure != EINPROGRESS ? failure : ETIMEDOUT, now);
    }
    return NO_SOCKET;
}
