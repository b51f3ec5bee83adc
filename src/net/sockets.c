#include "sockets.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { BACKLOG = 128 };

union any_address {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
};

static void switch_on(int socket, int level, int option)
{
    const int on = 1;
    setsockopt(socket, level, option, &on, sizeof on);
}

/* Without TCP_NODELAY, a move could wait for the last one to be acknowledged. */
static int prepared(int socket)
{
    if (socket != NO_SOCKET) {
        fcntl(socket, F_SETFL, fcntl(socket, F_GETFL) | O_NONBLOCK);
        switch_on(socket, IPPROTO_TCP, TCP_NODELAY);
    }
    return socket;
}

static int kept_if(bool works, int socket)
{
    const int failure = errno;
    if (!works) {
        sockets_close(&socket);
    }
    errno = failure;
    return socket;
}

int sockets_listen(int family, bool on_every_address, int port)
{
    const int listener = prepared(socket(family, SOCK_STREAM, 0));
    if (listener == NO_SOCKET) {
        return NO_SOCKET;
    }
    union any_address address;
    memset(&address, 0, sizeof address);
    address.any.sa_family = (sa_family_t)family;
    if (family == AF_INET) {
        address.v4.sin_port = htons((uint16_t)port);
        address.v4.sin_addr.s_addr = htonl(on_every_address ? INADDR_ANY : INADDR_LOOPBACK);
    } else {
        address.v6.sin6_port = htons((uint16_t)port);
        address.v6.sin6_addr = on_every_address ? in6addr_any : in6addr_loopback;
        switch_on(listener, IPPROTO_IPV6, IPV6_V6ONLY);
    }
    switch_on(listener, SOL_SOCKET, SO_REUSEADDR); /* or the port would stay busy for a minute */
    const socklen_t length = family == AF_INET ? sizeof address.v4 : sizeof address.v6;
    return kept_if(bind(listener, &address.any, length) == 0 && listen(listener, BACKLOG) == 0,
                   listener);
}

int sockets_port(int socket)
{
    union any_address address = {.v6 = {0}};
    socklen_t length = sizeof address;
    getsockname(socket, &address.any, &length);
    return ntohs(address.any.sa_family == AF_INET ? address.v4.sin_port : address.v6.sin6_port);
}

int sockets_accept(int listener)
{
    return listener != NO_SOCKET ? prepared(accept(listener, NULL, NULL)) : NO_SOCKET;
}

int sockets_dial(const struct address *address)
{
    const int line = prepared(socket(address->storage.ss_family, SOCK_STREAM, 0));
    return kept_if(line != NO_SOCKET && (connect(line, (const struct sockaddr *)&address->storage,
                                                 address->length) == 0 ||
                                         errno == EINPROGRESS),
                   line);
}

int sockets_dial_result(int socket)
{
    int failure = 0;
    socklen_t length = sizeof failure;
    if (poll(&(struct pollfd){.fd = socket, .events = POLLOUT}, 1, 0) <= 0) {
        return EINPROGRESS;
    }
    return getsockopt(socket, SOL_SOCKET, SO_ERROR, &failure, &length) == 0 ? failure : errno;
}

bool sockets_read(int socket, char *bytes, size_t size, size_t *count)
{
    const ssize_t received = recv(socket, bytes, size, 0);
    *count = received > 0 ? (size_t)received : 0;
    return received > 0 || (received < 0 && (errno == EAGAIN || errno == EINTR));
}

bool sockets_write(int socket, const char *text)
{
    const size_t length = strlen(text);
    return length == 0 || send(socket, text, length, MSG_NOSIGNAL) == (ssize_t)length;
}

/* Closing with bytes unread would reset the link, and the other side might lose our last line. */
void sockets_close(int *socket)
{
    if (*socket != NO_SOCKET) {
        char unread[4096];
        recv(*socket, unread, sizeof unread, MSG_DONTWAIT);
        close(*socket);
    }
    *socket = NO_SOCKET;
}
