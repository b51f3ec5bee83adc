/* Joins the protocol to its socket, and keeps the time for both. */
#include "link.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <unistd.h>

static const double JOIN_SECONDS = 10; /* for each of a host's addresses */
static const double PING_SECONDS = 8;
static const double SILENCE_SECONDS = 25;
static const double LONG_WAIT_SECONDS = 10;

/* True if all that the protocol had to say went out. */
static bool flush(struct link *link, double now)
{
    char *outbox = link->protocol.outbox;
    const bool sent = sockets_write(link->socket, outbox);
    link->spoke_at = outbox[0] != '\0' ? now : link->spoke_at;
    outbox[0] = '\0';
    return sent;
}

void link_close(struct link *link)
{
    if (link->state == LINK_CLOSED) {
        return;
    }
    if (link->state == LINK_CONNECTED) {
        if (match_is_with_friend(app_match(link->app))) {
            protocol_exchange(&link->protocol, "", 0); /* a last move, typed together with quit */
        }
        protocol_say_bye(&link->protocol);
        flush(link, 0);
    }
    sockets_close(&link->socket);
    if (link->is_host) {
        door_close(&link->door);
    } else {
        freeaddrinfo(link->addresses);
    }
    link->state = LINK_CLOSED;
}

static void start_afresh(struct link *link, struct app *app)
{
    link_close(link);
    *link = (struct link){.app = app, .socket = NO_SOCKET, .waiting_since = timer_now()};
}

bool link_host(struct link *link, struct app *app, bool to_network, int port, struct text *error)
{
    start_afresh(link, app);
    uint8_t random[CODE_LETTERS];
    if (getentropy(random, sizeof random) != 0) {
        *error = text_format("cannot make a code: %s", strerror(errno));
        return false;
    }
    link->invitation.port = door_open(&link->door, to_network, port);
    if (link->invitation.port == NO_PORT) {
        *error = text_format("cannot listen on port %d: %s", port != NO_PORT ? port : USUAL_PORT,
                             strerror(errno));
        return false;
    }
    struct ifaddrs *interfaces = NULL;
    const bool has_list = to_network && getifaddrs(&interfaces) == 0;
    invitation_set_host(&link->invitation, has_list ? interfaces : NULL);
    if (has_list) {
        freeifaddrs(interfaces);
    }
    invitation_set_code(&link->invitation, random);
    link->is_host = true;
    link->state = LINK_INVITING;
    return true;
}

/* Tries the addresses from `dialling` on. Gives the last errno if none is left. */
static int dial(struct link *link, int failure)
{
    for (; link->dialling != NULL; link->dialling = link->dialling->ai_next) {
        link->socket = sockets_dial(link->dialling);
        link->heard_at = timer_now();
        if (link->socket != NO_SOCKET) {
            return 0;
        }
        failure = errno;
    }
    return failure;
}

static struct text describe_dial_failure(int failure)
{
    return text_format("%s",
                       failure == ECONNREFUSED ? "nobody is listening there" : strerror(failure));
}

static struct text cannot_join(const struct link *link, const char *cause)
{
    return text_format("cannot join %s: %s", invitation_place(&link->invitation).at, cause);
}

bool link_join(struct link *link, struct app *app, const struct invitation *invitation,
               struct text *error)
{
    start_afresh(link, app);
    link->invitation = *invitation;
    const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    const int unknown = getaddrinfo(invitation->host, text_format("%d", invitation->port).at,
                                    &wanted, &link->addresses);
    if (unknown != 0) {
        *error = cannot_join(link, gai_strerror(unknown));
        return false;
    }
    link->state = LINK_JOINING;
    link->dialling = link->addresses;
    protocol_start_as_guest(&link->protocol, app, invitation->code);
    const int failure = dial(link, EHOSTUNREACH);
    if (failure != 0) {
        *error = cannot_join(link, describe_dial_failure(failure).at);
        link_close(link);
    }
    return failure == 0;
}

static double gives_up_at(const struct link *link)
{
    return link->heard_at + (link->state == LINK_JOINING ? JOIN_SECONDS : SILENCE_SECONDS);
}

struct watch_list link_watch(const struct link *link)
{
    struct watch_list list = {.deadline = INFINITY};
    if (link->state == LINK_CLOSED) {
        return list;
    }
    if (link->is_host) {
        door_watch(&link->door, timer_now(), &list);
    }
    if (link->socket != NO_SOCKET) {
        watch_socket(&list, link->socket, link->dialling != NULL ? POLLOUT : POLLIN);
        watch_until(&list, gives_up_at(link));
    }
    if (link->state == LINK_CONNECTED) {
        watch_until(&list, link->spoke_at + PING_SECONDS);
    }
    return list;
}

static unsigned hang_up(struct link *link, const char *cause)
{
    const bool is_orderly = link->protocol.ending == ENDED_BY_FRIEND;
    sockets_close(&link->socket);
    link->cause = text_format("%s", cause);
    if (link->state == LINK_JOINING) {
        link->failure = cannot_join(link, cause);
        link_close(link);
        return NEWS_LINK;
    }
    if (!link->is_host && !is_orderly &&
        match_waiting(app_match(link->app)) != WAITING_FOR_RESTART) {
        link->failure = text_format("disconnected, because %s; to rejoin: %s", cause,
                                    invitation_command(&link->invitation).at);
    }
    link->state = link->is_host ? LINK_FRIEND_AWAY : LINK_ENDED;
    return NEWS_LINK;
}

static unsigned go_on_dialling(struct link *link, double now)
{
    int failure = sockets_dial_result(link->socket);
    if (failure == 0) {
        link->dialling = NULL;
    } else if (failure != EINPROGRESS || now >= gives_up_at(link)) {
        sockets_close(&link->socket);
        link->dialling = link->dialling->ai_next;
        failure = dial(link, failure != EINPROGRESS ? failure : ETIMEDOUT);
        return failure != 0 ? hang_up(link, describe_dial_failure(failure).at) : 0;
    }
    return 0;
}

static unsigned talk(struct link *link, double now)
{
    struct protocol *protocol = &link->protocol;
    char bytes[4096];
    size_t count = 0;
    const bool is_open = sockets_read(link->socket, bytes, sizeof bytes, &count);
    const unsigned news = protocol_exchange(protocol, bytes, count);
    link->state = protocol->has_game ? LINK_CONNECTED : LINK_JOINING;
    link->heard_at = count > 0 && protocol->has_game ? now : link->heard_at;
    if (protocol->has_game && now >= link->spoke_at + PING_SECONDS) {
        protocol_say_ping(protocol);
    }
    const bool is_sent = flush(link, now);
    if (protocol->ending == ENDED_BY_FRIEND) {
        return news | hang_up(link, link->is_host ? "they left" : "the host left");
    }
    if (protocol->ending == ENDED_BY_FAULT) {
        return news | hang_up(link, protocol->fault.at);
    }
    if (!is_open || !is_sent) {
        return news | hang_up(link, "the link was lost");
    }
    return news | (now >= gives_up_at(link) ? hang_up(link, "the link went silent") : 0);
}

static unsigned answer_door(struct link *link, double now)
{
    const int guest =
        door_answer(&link->door, link->invitation.code, link->socket == NO_SOCKET, now);
    if (guest == NO_SOCKET) {
        return 0;
    }
    const unsigned news = link->state == LINK_INVITING ? NEWS_LINK | NEWS_GAME : NEWS_LINK;
    link->socket = guest;
    link->heard_at = link->spoke_at = now;
    protocol_start_as_host(&link->protocol, link->app);
    return news | talk(link, now);
}

/* Adds NEWS_LONG_WAIT if the news ends a wait so long that the player may have looked away. */
static unsigned note_wait(struct link *link, unsigned news, bool was_waiting, double now)
{
    const bool calls = (news & (NEWS_MOVE | NEWS_GAME)) != 0;
    const bool was_long = was_waiting && now - link->waiting_since >= LONG_WAIT_SECONDS;
    if (calls || !was_waiting) {
        link->waiting_since = now;
    }
    return calls && was_long ? news | NEWS_LONG_WAIT : news;
}

unsigned link_step(struct link *link)
{
    if (link->state != LINK_CLOSED && link->state != LINK_JOINING &&
        !match_is_with_friend(app_match(link->app))) {
        link_close(link);
    }
    if (link->state == LINK_CLOSED) {
        return 0;
    }
    const double now = timer_now();
    const struct protocol *protocol = &link->protocol;
    const bool has_just_acted =
        protocol->has_game && (protocol->turns_known < match_turns(app_match(link->app)) ||
                               protocol->sent_wish != app_asks_for_rematch(link->app));
    unsigned news = link->dialling != NULL ? go_on_dialling(link, now) : 0;
    if (link->dialling == NULL && link->socket != NO_SOCKET) {
        news |= talk(link, now);
    }
    /* After the talk, so that a friend who has just dropped out finds the seat free. */
    if (link->is_host) {
        news |= answer_door(link, now);
    }
    return note_wait(link, news, !has_just_acted, now);
}

struct text link_describe(const struct link *link, enum room room)
{
    const struct text command = invitation_command(&link->invitation);
    switch (link->state) {
    case LINK_CLOSED:
        break;
    case LINK_INVITING:
        return text_format("Waiting for a friend. Send them this line:%c%s",
                           room == IN_LINES ? '\n' : ' ', command.at);
    case LINK_JOINING:
        return text_format("Connecting to %s...", invitation_place(&link->invitation).at);
    case LINK_CONNECTED:
        if (app_asks_for_rematch(link->app)) {
            return text_format("Waiting for your friend to ask for a rematch too.");
        }
        return text_format("%s",
                           link->protocol.heard_wish ? "Your friend asks for a rematch." : "");
    case LINK_FRIEND_AWAY:
        return room == IN_LINES ? text_format("Your friend is disconnected: %s. To rejoin:\n%s",
                                              link->cause.at, command.at)
                                : text_format("Friend disconnected. To rejoin: %s", command.at);
    case LINK_CALLING:
    case LINK_ENDED:
        return text_format("You are disconnected: %s.", link->cause.at);
    }
    return (struct text){""};
}
