/* Finds a host's addresses without waiting for them, which getaddrinfo alone cannot do. */
#ifndef LOOKUP_H
#define LOOKUP_H

#include "invitation.h"
#include "sockets.h"

enum { MAX_ADDRESSES = 8 };

struct addresses {
    int failure; /* for gai_strerror; or 0 */
    size_t count;
    struct address at[MAX_ADDRESSES];
};

/*
 * Gives a socket that becomes readable once they are known, or NO_SOCKET with errno set. To give
 * up, close it.
 */
int lookup_start(const struct invitation *invitation);

/* False while they are not known yet. */
bool lookup_finish(int socket, struct addresses *found);

#endif
