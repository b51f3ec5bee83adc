/* Hears each caller's greeting, within fixed limits of time, size and number. */
#include "listener.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>

static const double GREETING_SECONDS = 5;

/*
 * A wrong guess is answered late. That alone would not slow someone who does not wait for the
 * answer, so the listener also shuts for a moment, while callers, and the friend among them, queue.
 */
static const double WRONG_CODE_SECONDS = 1;
static const double SHUT_SECONDS = 0.01;

void listener_close(struct listener *listener)
{
    sockets_close(&listener->sockets[0]);
    sockets_close(&listener->sockets[1]);
    while (listener->count > 0) {
        sockets_close(&listener->callers[--listener->count].socket);
    }
}

/* A machine without IPv6 is no failure, but another program on that port is. */
static int listen_on(struct listener *listener, bool to_network, int port)
{
    *listener =
        (struct listener){.sockets = {sockets_listen(AF_INET, to_network, port), NO_SOCKET}};
    if (listener->sockets[0] == NO_SOCKET) {
        return NO_PORT;
    }
    port = sockets_port(listener->sockets[0]);
    listener->sockets[1] = sockets_listen(AF_INET6, to_network, port);
    if (listener->sockets[1] == NO_SOCKET && errno == EADDRINUSE) {
        listener_close(listener);
        errno = EADDRINUSE;
        return NO_PORT;
    }
    return port;
}

int listener_open(struct listener *listener, bool to_network, int port)
{
    const int opened = listen_on(listener, to_network, port != NO_PORT ? port : USUAL_PORT);
    return opened == NO_PORT && port == NO_PORT ? listen_on(listener, to_network, 0) : opened;
}

void listener_watch(const struct listener *listener, double now, struct watch_list *list)
{
    if (now < listener->shut_until) {
        watch_until(list, listener->shut_until);
    } else {
        watch_descriptor(list, listener->sockets[0], POLLIN);
        watch_descriptor(list, listener->sockets[1], POLLIN);
    }
    for (size_t i = 0; i < listener->count; i++) {
        const struct caller *caller = &listener->callers[i];
        watch_descriptor(list, caller->refusal == NO_GREETING ? caller->socket : NO_SOCKET, POLLIN);
        watch_until(list, caller->deadline);
    }
}

static void forget(struct listener *listener, size_t index)
{
    listener->count--;
    memmove(&listener->callers[index], &listener->callers[index + 1],
            (listener->count - index) * sizeof listener->callers[0]);
}

static void turn_away(struct listener *listener, size_t index)
{
    struct caller *caller = &listener->callers[index];
    sockets_write(caller->socket, greeting_refusal(caller->refusal).at);
    sockets_close(&caller->socket);
    forget(listener, index);
}

/* The oldest caller makes room, so silent ones cannot keep the friend out. */
static void let_in(struct listener *listener, int listening, double now)
{
    const int socket = sockets_accept(listening);
    if (socket == NO_SOCKET) {
        if (listening != NO_SOCKET && (errno == EMFILE || errno == ENFILE)) {
            listener->shut_until =
                now + GREETING_SECONDS; /* or the waiting call would keep us awake */
        }
        return;
    }
    if (listener->count == MAX_CALLERS) {
        turn_away(listener, 0);
    }
    listener->callers[listener->count++] = (struct caller){
        .socket = socket, .deadline = now + GREETING_SECONDS, .refusal = NO_GREETING};
}

/* A byte at a time, to leave what follows the line in the socket. True once it is whole. */
static bool hear_greeting(struct caller *caller, double now)
{
    for (;;) {
        char byte = 0;
        size_t count = 0;
        if (caller->length == MAX_GREETING || !sockets_read(caller->socket, &byte, 1, &count)) {
            caller->deadline = now;
            return false;
        }
        if (count == 0 || byte == '\n') {
            caller->greeting[strcspn(caller->greeting, "\r")] = '\0';
            return count > 0;
        }
        caller->greeting[caller->length++] = byte;
    }
}

int listener_answer(struct listener *listener, const char *code, bool may_get_seat, double now)
{
    if (now >= listener->shut_until) {
        let_in(listener, listener->sockets[0], now);
        let_in(listener, listener->sockets[1], now);
    }
    for (size_t i = listener->count; i-- > 0;) {
        struct caller *caller = &listener->callers[i];
        if (caller->refusal == NO_GREETING && hear_greeting(caller, now)) {
            caller->refusal = greeting_judge(caller->greeting, code, may_get_seat);
            caller->deadline = now;
            if (caller->refusal == WRONG_CODE) {
                caller->deadline += WRONG_CODE_SECONDS;
                listener->shut_until =
                    (listener->shut_until > now ? listener->shut_until : now) + SHUT_SECONDS;
            } else if ((caller->refusal == GUEST_IS_OLDER || caller->refusal == GUEST_IS_NEWER) &&
                       greeting_has_code(caller->greeting, code)) {
                listener->other_version = caller->refusal;
            }
        }
        if (caller->refusal == ADMITTED) {
            const int socket = caller->socket;
            forget(listener, i);
            return socket;
        }
        if (now >= caller->deadline) {
            turn_away(listener, i);
        }
    }
    return NO_SOCKET;
}
