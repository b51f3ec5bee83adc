/* TCP sockets that never block. An int result is a descriptor, or -1 with errno set. */
#ifndef SOCKETS_H
#define SOCKETS_H

#include "waiting.h"

#include <stdbool.h>
#include <stddef.h>
#include <sys/socket.h>

enum { NO_SOCKET = -1 };

struct address {
    struct sockaddr_storage storage;
    socklen_t length;
};

/* The family is AF_INET or AF_INET6. Port 0 takes any free one. */
int sockets_listen(int family, bool on_every_address, int port);
int sockets_port(int socket);
int sockets_accept(int listener);

/* Only starts to connect. */
int sockets_dial(const struct address *address);

/* EINPROGRESS while it connects; then 0, or the errno of its failure. */
int sockets_dial_result(int socket);

/* False if the link has ended. A `count` of 0 means that nothing has come yet. */
bool sockets_read(int socket, char *bytes, size_t size, size_t *count);

/* False unless all of it went out. Lines are short, so a full buffer means that nobody reads. */
bool sockets_write(int socket, const char *text);

/* Accepts NO_SOCKET, and sets the socket to that. */
void sockets_close(int *socket);

#endif
