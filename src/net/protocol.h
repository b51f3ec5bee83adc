/*
 * One end of the conversation with a friend: bytes in, changes to the app, bytes out. The host
 * sends its whole state, numbered, whenever that changes. The guest sends requests, each naming the
 * state in which it is made. The host passes over one that names an older state, and the guest asks
 * again if it still applies, so requests that cross or get lost need no rules of their own.
 *
 * docs/formats.md gives the lines. It has no socket and no clock, and trusts nothing that it is
 * told.
 */
#ifndef PROTOCOL_H
#define PROTOCOL_H

#include "game_state.h"
#include "greeting.h"

enum { PROTOCOL_MAX_LINE = MAX_STATE_LINE };

/* Each is a bit. */
enum news {
    NEWS_GAME = 1 << 0, /* there is a game to play, or the next one */
    NEWS_MOVE = 1 << 1,
    NEWS_WISH = 1 << 2, /* the friend asks for something, or has answered */
    NEWS_LINK = 1 << 3, /* these two come from link.c */
    NEWS_LONG_WAIT = 1 << 4,
    NEWS_CHANGE = 1 << 5 /* with NEWS_MOVE: the game changed, but not by the friend's move */
};

enum ending { GOES_ON, ENDED_BY_FRIEND, ENDED_BY_FAULT };

struct protocol {
    struct app *app;
    bool is_host;
    int number; /* of the latest state; 0 while a guest waits for the first */

    uint64_t told; /* a host's: a hash of that state */

    uint64_t id_seed;     /* a guest's: from the code, for the ids of its games */
    bool has_asked;       /* in that state, which takes one request */
    enum wish wish_heard; /* the guest's wish, as that state has it */

    enum ending ending;
    bool found_seat_taken; /* so the fault may pass */
    struct text fault;     /* safe to print */
    size_t line_length;
    char line[PROTOCOL_MAX_LINE + 1];
    char outbox[4 * PROTOCOL_MAX_LINE]; /* to be sent and emptied after each call */
};

/* With an admitted guest. The app's match must seat a friend. */
void protocol_start_as_host(struct protocol *protocol, struct app *app);
void protocol_start_as_guest(struct protocol *protocol, struct app *app, const char *code);

/* Passes on what the player here has done in the app, and takes in the bytes. Gives the news. */
unsigned protocol_exchange(struct protocol *protocol, const char *bytes, size_t count);

/* The link is gone. What the player here has asked for waits for the next one. */
void protocol_hang_up(struct protocol *protocol);

/* Asks for any line in reply. */
void protocol_say_probe(struct protocol *protocol);
void protocol_say_ping(struct protocol *protocol);
void protocol_say_bye(struct protocol *protocol);

static inline bool protocol_has_game(const struct protocol *protocol)
{
    return protocol->number > 0;
}

#endif
