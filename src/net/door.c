/* Hears each caller's greeting, within fixed limits of time, size and number. */
#include "door.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>

static const double GREETING_SECONDS = 5;

/*
 * A wrong guess is answered late. That alone would not slow someone who does not wait for the
 * answer, so the door also shuts for a moment, while callers, and the friend among them, queue.
 */
static const double WRONG_CODE_SECONDS = 1;
static const double SHUT_SECONDS = 0.01;

void door_close(struct door *door)
{
    sockets_close(&door->listeners[0]);
    sockets_close(&door->listeners[1]);
    while (door->count > 0) {
        sockets_close(&door->callers[--door->count].socket);
    }
}

/* A machine without IPv6 is no failure, but another program on that port is. */
static int listen_on(struct door *door, bool to_network, int port)
{
    *door = (struct door){.listeners = {sockets_listen(AF_INET, to_network, port), NO_SOCKET}};
    if (door->listeners[0] == NO_SOCKET) {
        return NO_PORT;
    }
    port = sockets_port(door->listeners[0]);
    door->listeners[1] = sockets_listen(AF_INET6, to_network, port);
    if (door->listeners[1] == NO_SOCKET && errno == EADDRINUSE) {
        door_close(door);
        errno = EADDRINUSE;
        return NO_PORT;
    }
    return port;
}

int door_open(struct door *door, bool to_network, int port)
{
    const int opened = listen_on(door, to_network, port != NO_PORT ? port : USUAL_PORT);
    return opened == NO_PORT && port == NO_PORT ? listen_on(door, to_network, 0) : opened;
}

void door_watch(const struct door *door, double now, struct watch_list *list)
{
    if (now < door->shut_until) {
        watch_until(list, door->shut_until);
    } else {
        watch_socket(list, door->listeners[0], POLLIN);
        watch_socket(list, door->listeners[1], POLLIN);
    }
    for (size_t i = 0; i < door->count; i++) {
        const struct caller *caller = &door->callers[i];
        watch_socket(list, caller->refusal == NO_GREETING ? caller->socket : NO_SOCKET, POLLIN);
        watch_until(list, caller->deadline);
    }
}

static void forget(struct door *door, size_t index)
{
    door->count--;
    memmove(&door->callers[index], &door->callers[index + 1],
            (door->count - index) * sizeof door->callers[0]);
}

static void turn_away(struct door *door, size_t index)
{
    struct caller *caller = &door->callers[index];
    sockets_write(caller->socket, protocol_refusal(caller->refusal));
    sockets_close(&caller->socket);
    forget(door, index);
}

/* The oldest caller makes room, so silent ones cannot keep the friend out. */
static void let_in(struct door *door, int listener, double now)
{
    const int socket = sockets_accept(listener);
    if (socket == NO_SOCKET) {
        if (listener != NO_SOCKET && (errno == EMFILE || errno == ENFILE)) {
            door->shut_until = now + GREETING_SECONDS; /* or the waiting call would keep us awake */
        }
        return;
    }
    if (door->count == MAX_CALLERS) {
        turn_away(door, 0);
    }
    door->callers[door->count++] = (struct caller){
        .socket = socket, .deadline = now + GREETING_SECONDS, .refusal = NO_GREETING};
}

/* A byte at a time, to leave what follows the line in the socket. True once it is whole. */
static bool hear_greeting(struct caller *caller, double now)
{
    for (;;) {
        char byte = 0;
        size_t count = 0;
        if (caller->length == PROTOCOL_MAX_GREETING ||
            !sockets_read(caller->socket, &byte, 1, &count)) {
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

int door_answer(struct door *door, const char *code, bool may_get_seat, double now)
{
    if (now >= door->shut_until) {
        let_in(door, door->listeners[0], now);
        let_in(door, door->listeners[1], now);
    }
    for (size_t i = door->count; i-- > 0;) {
        struct caller *caller = &door->callers[i];
        if (caller->refusal == NO_GREETING && hear_greeting(caller, now)) {
            caller->refusal = protocol_judge_greeting(caller->greeting, code, may_get_seat);
            caller->deadline = now;
            if (caller->refusal == WRONG_CODE) {
                caller->deadline += WRONG_CODE_SECONDS;
                door->shut_until = (door->shut_until > now ? door->shut_until : now) + SHUT_SECONDS;
            }
        }
        if (caller->refusal == ADMITTED) {
            const int socket = caller->socket;
            forget(door, i);
            return socket;
        }
        if (now >= caller->deadline) {
            turn_away(door, i);
        }
    }
    return NO_SOCKET;
}
