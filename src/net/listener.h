/* The host's port: lets in the friend who knows the code, and gets rid of everyone else. */
#ifndef LISTENER_H
#define LISTENER_H

#include "greeting.h"
#include "sockets.h"

enum { USUAL_PORT = 7339, NO_PORT = -1, MAX_CALLERS = 32 };

struct listener {
    int sockets[2]; /* for IPv4 and IPv6 */
    double shut_until;
    enum admission other_version; /* of the last friend refused for that; or ADMITTED */
    size_t count;
    struct caller { /* from the oldest on */
        int socket;
        double deadline;
        enum admission refusal; /* to be sent at the deadline */
        size_t length;
        char greeting[MAX_GREETING + 1];
    } callers[MAX_CALLERS];
};

/* NO_PORT means the usual one, or else any. Gives the port, or NO_PORT with errno set. */
int listener_open(struct listener *listener, bool to_network, int port);
void listener_close(struct listener *listener);

void listener_watch(const struct listener *listener, double now, struct watch_list *list);

/* Gives the socket of a guest who has been admitted, or NO_SOCKET. */
int listener_answer(struct listener *listener, const char *code, bool may_get_seat, double now);

#endif
