/* Joins the protocol to its socket, and keeps the time for both. */
#include "link.h"

#include "memo.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

static const double JOIN_SECONDS = 10; /* for each of a host's addresses */
static const double PING_SECONDS = 8;
static const double SILENCE_SECONDS = 25;
static const double LONG_WAIT_SECONDS = 10;
static const double PROBE_SECONDS = 2; /* for a seated guest to show that it is alive */
static const double CALL_GAP_SECONDS = 1.5;
static const double CALLING_SECONDS = 600;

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
    if (protocol_has_game(&link->protocol)) {
        protocol_hang_up(&link->protocol);
    }
    sockets_close(&link->socket);
    if (link->is_host) {
        sockets_close(&link->newcomer);
        listener_close(&link->listener);
    } else {
        dialler_stop(&link->dialler);
    }
    link->state = LINK_CLOSED;
}

static void start_afresh(struct link *link, struct app *app)
{
    link_close(link);
    *link = (struct link){.app = app,
                          .is_lasting = link->is_lasting,
                          .socket = NO_SOCKET,
                          .newcomer = NO_SOCKET,
                          .waiting_since = timer_now()};
}

static bool open_listener(struct link *link, bool to_network, int port, struct text *error)
{
    link->invitation.port = listener_open(&link->listener, to_network, port);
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
    link->is_host = true;
    link->is_on_network = to_network;
    link->state = LINK_INVITING;
    return true;
}

bool link_host(struct link *link, struct app *app, bool to_network, int port, struct text *error)
{
    start_afresh(link, app);
    uint8_t random[CODE_LETTERS];
    if (getentropy(random, sizeof random) != 0) {
        *error = text_format("cannot make a code: %s", strerror(errno));
        return false;
    }
    invitation_set_code(&link->invitation, random);
    app_friends_seat(app)->is_guest = false;
    return open_listener(link, to_network, port, error);
}

static struct text cannot_join(const struct link *link, const char *cause)
{
    return text_format("cannot join %s: %s", invitation_place(&link->invitation).at, cause);
}

/* When calling again, a fresh call is quicker than TCP's own retries. */
static void call(struct link *link)
{
    link->next_call_at = timer_now() + CALL_GAP_SECONDS;
    protocol_start_as_guest(&link->protocol, link->app, link->invitation.code);
    dialler_start(&link->dialler, &link->invitation,
                  link->state == LINK_CALLING ? PROBE_SECONDS : JOIN_SECONDS);
}

bool link_join(struct link *link, struct app *app, const struct invitation *invitation,
               struct text *error)
{
    start_afresh(link, app);
    link->invitation = *invitation;
    link->state = LINK_JOINING;
    call(link);
    if (!dialler_is_busy(&link->dialler)) {
        *error = cannot_join(link, link->dialler.failure);
        link_close(link);
    }
    return link->state == LINK_JOINING;
}

static void start_calling(struct link *link, double delay)
{
    link->state = LINK_CALLING;
    link->next_call_at = timer_now() + delay;
    link->calls_until = timer_now() + CALLING_SECONDS;
}

bool link_resume(struct link *link, struct app *app, const struct match *match, const char *memo,
                 struct text *error)
{
    enum role role = ROLE_GUEST;
    start_afresh(link, app);
    if (!memo_read(memo, &role, &link->invitation)) {
        *error = text_format("cannot resume with the friend: the invitation is damaged");
        return false;
    }
    if (role == ROLE_GUEST) {
        link->cause = text_format("the host is not there yet");
        start_calling(link, 0);
    } else {
        const struct text place = invitation_place(&link->invitation);
        const bool to_network = role == ROLE_HOST_ON_NETWORK;
        if (!open_listener(link, to_network, link->invitation.port, error) &&
            !open_listener(link, to_network, NO_PORT, error)) {
            return false;
        }
        link->has_new_port = strcmp(place.at, invitation_place(&link->invitation).at) != 0;
    }
    app_seat_friend(app, match);
    *app_friends_seat(app) = (struct friendship){.is_guest = role == ROLE_GUEST};
    return true;
}

static double gives_up_at(const struct link *link)
{
    return link->heard_at + (link->state == LINK_CONNECTED ? SILENCE_SECONDS : JOIN_SECONDS);
}

static bool is_between_calls(const struct link *link)
{
    return link->state == LINK_CALLING && link->socket == NO_SOCKET &&
           !dialler_is_busy(&link->dialler);
}

struct watch_list link_watch(const struct link *link)
{
    struct watch_list list = {.deadline = INFINITY};
    if (link->state == LINK_CLOSED) {
        return list;
    }
    if (link->is_host) {
        listener_watch(&link->listener, timer_now(), &list);
    }
    dialler_watch(&link->dialler, &list);
    if (link->socket != NO_SOCKET) {
        watch_descriptor(&list, link->socket, POLLIN);
        watch_until(&list, gives_up_at(link));
    }
    if (is_between_calls(link)) {
        watch_until(&list, link->next_call_at);
    }
    if (link->newcomer != NO_SOCKET) {
        watch_until(&list, link->newcomer_at + PROBE_SECONDS);
    }
    if (link->state == LINK_CONNECTED) {
        watch_until(&list, link->spoke_at + PING_SECONDS);
    }
    return list;
}

static unsigned hang_up(struct link *link, const char *cause)
{
    const enum ending ending = link->protocol.ending;
    sockets_close(&link->socket);
    if (link->state == LINK_CALLING &&
        (ending != ENDED_BY_FAULT || link->protocol.found_seat_taken)) {
        return 0;
    }
    link->cause = text_format("%s", cause);
    link->listener.other_version = ADMITTED; /* the news is now that the friend is gone */
    if (link->state == LINK_JOINING) {
        link->failure = cannot_join(link, cause);
        link_close(link);
        return NEWS_LINK;
    }
    protocol_hang_up(&link->protocol);
    if (!link->is_host && ending != ENDED_BY_FRIEND &&
        match_waiting(app_match(link->app)) != WAITING_FOR_RESTART) {
        link->failure = text_format("disconnected, because %s; to rejoin: %s", cause,
                                    invitation_command(&link->invitation).at);
    }
    link->state = link->is_host ? LINK_FRIEND_AWAY : LINK_ENDED;
    if (!link->is_host && link->is_lasting && ending != ENDED_BY_FAULT) {
        start_calling(link, CALL_GAP_SECONDS);
    }
    return NEWS_LINK;
}

static unsigned call_again(struct link *link, double now)
{
    if (!is_between_calls(link) || now < link->next_call_at) {
        return 0;
    }
    if (now >= link->calls_until) {
        link->state = LINK_ENDED;
        return NEWS_LINK;
    }
    call(link);
    return 0;
}

static unsigned go_on_dialling(struct link *link, double now)
{
    link->socket = dialler_step(&link->dialler, now);
    link->heard_at = now;
    const bool has_failed = link->socket == NO_SOCKET && !dialler_is_busy(&link->dialler);
    return has_failed ? hang_up(link, link->dialler.failure) : 0;
}

static unsigned talk(struct link *link, double now)
{
    struct protocol *protocol = &link->protocol;
    char bytes[4096];
    size_t count = 0;
    const bool is_open = sockets_read(link->socket, bytes, sizeof bytes, &count);
    const unsigned news = protocol_exchange(protocol, bytes, count);
    const bool has_game = protocol_has_game(protocol);
    if (has_game) {
        link->state = LINK_CONNECTED;
        link->failure.at[0] = '\0';
    }
    link->heard_at = count > 0 && has_game ? now : link->heard_at;
    if (has_game && now >= link->spoke_at + PING_SECONDS) {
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
        return news |
               hang_up(link, has_game ? "the link was lost" : "nobody seems to be hosting there");
    }
    return news | (now >= gives_up_at(link) ? hang_up(link, "the link went silent") : 0);
}

static unsigned seat_newcomer(struct link *link, double now)
{
    const unsigned news = link->state == LINK_INVITING ? NEWS_LINK | NEWS_GAME : NEWS_LINK;
    sockets_close(&link->socket);
    link->socket = link->newcomer;
    link->newcomer = NO_SOCKET;
    link->heard_at = link->spoke_at = now;
    link->has_new_port = false;
    link->listener.other_version = ADMITTED;
    protocol_start_as_host(&link->protocol, link->app);
    return news | talk(link, now);
}

/* The right code takes the seat from a link that has gone silent, but never from a live one. */
static unsigned answer_listener(struct link *link, double now)
{
    const enum admission other_version = link->listener.other_version;
    const int caller =
        listener_answer(&link->listener, link->invitation.code, link->newcomer == NO_SOCKET, now);
    if (caller != NO_SOCKET) {
        link->newcomer = caller;
        link->newcomer_at = now;
    }
    if (link->newcomer == NO_SOCKET) {
        const bool is_news = link->listener.other_version != other_version;
        return is_news && link->socket == NO_SOCKET ? NEWS_WISH : 0;
    }
    if (link->socket != NO_SOCKET && link->heard_at > link->newcomer_at) {
        sockets_write(link->newcomer, greeting_refusal(SEAT_IS_TAKEN).at);
        sockets_close(&link->newcomer);
    } else if (link->socket == NO_SOCKET || now >= link->newcomer_at + PROBE_SECONDS) {
        return seat_newcomer(link, now);
    } else if (caller != NO_SOCKET) {
        protocol_say_probe(&link->protocol);
        flush(link, now);
    }
    return 0;
}

static uint64_t hash_doings(const struct app *app)
{
    const uint64_t hash = hash_number(match_key(app_match(app)), app_friendship(app)->mine);
    return hash_number(hash, app_awaits_host(app));
}

/* Adds NEWS_LONG_WAIT if the news ends a wait so long that the player may have looked away. */
static unsigned note_wait(struct link *link, unsigned news, bool was_waiting, double now)
{
    const bool calls = (news & (NEWS_MOVE | NEWS_GAME | NEWS_WISH)) != 0;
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
    const bool has_just_acted =
        protocol_has_game(&link->protocol) && hash_doings(link->app) != link->last_seen;
    unsigned news = call_again(link, now);
    news |= dialler_is_busy(&link->dialler) ? go_on_dialling(link, now) : 0;
    if (link->socket != NO_SOCKET) {
        news |= talk(link, now);
    }
    /* After the talk, so that a friend who has just dropped out finds the seat free. */
    if (link->is_host) {
        news |= answer_listener(link, now);
    }
    if (link->is_lasting && link->state != LINK_CLOSED && link->state != LINK_JOINING) {
        const enum role host = link->is_on_network ? ROLE_HOST_ON_NETWORK : ROLE_HOST;
        app_remember_friend(link->app,
                            memo_write(link->is_host ? host : ROLE_GUEST, &link->invitation).at);
    }
    link->last_seen = protocol_has_game(&link->protocol) ? hash_doings(link->app) : 0;
    return note_wait(link, news, !has_just_acted, now);
}
