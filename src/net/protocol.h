/*
 * One side of the conversation with a friend, as docs/friend.md defines it: bytes in, commands to
 * the app, bytes out. The host's game is the true one: after anything but a plain move it sends
 * that whole, so requests that cross need no rules of their own. It has no socket and no clock, and
 * trusts nothing that it is told.
 */
#ifndef PROTOCOL_H
#define PROTOCOL_H

#include "friend.h"

enum { PROTOCOL_MAX_LINE = 2000, PROTOCOL_MAX_GREETING = 80 };

/* Each is a bit. */
enum news {
    NEWS_GAME = 1 << 0, /* there is a game to play, or the next one */
    NEWS_MOVE = 1 << 1,
    NEWS_WISH = 1 << 2, /* the friend asks for something, or has answered */
    NEWS_LINK = 1 << 3, /* these two come from link.c */
    NEWS_LONG_WAIT = 1 << 4,
    NEWS_CHANGE = 1 << 5, /* with NEWS_MOVE: it was no move, but a take-back or a resignation */
    NEWS_OFFER = 1 << 6   /* the friend turns out to take requests */
};

enum ending { GOES_ON, ENDED_BY_FRIEND, ENDED_BY_FAULT };

struct protocol {
    struct app *app;
    uint64_t guest_seed; /* from the code, for the ids of a guest's games; 0 for a host */
    bool has_game;       /* false while a guest waits for it */
    int turns_known;     /* to both sides */
    enum wish sent_wish;
    int states_unseen;  /* a host's: it ignores what the guest did before seeing them all */
    bool awaits_state;  /* a guest's: it has done what only the host can settle */
    const char *remark; /* on the last request, until the next move; or NULL */
    enum ending ending;
    bool found_seat_taken; /* so the fault may pass */
    struct text fault;     /* safe to print */
    size_t line_length;
    char line[PROTOCOL_MAX_LINE + 1];
    char outbox[4 * PROTOCOL_MAX_LINE]; /* to be sent and emptied after each call */
};

/* The host's answer to a stranger's first line. */
enum admission { ADMITTED, WRONG_CODE, WRONG_VERSION, SEAT_IS_TAKEN, NO_GREETING };

enum admission protocol_judge_greeting(const char *line, const char *code, bool seat_is_free);

/* The line that refuses a guest. Whoever did not greet gets an empty one. */
const char *protocol_refusal(enum admission admission);

/* With an admitted guest. The app's match must seat a friend. */
void protocol_start_as_host(struct protocol *protocol, struct app *app);
void protocol_start_as_guest(struct protocol *protocol, struct app *app, const char *code);

/* Passes on what the player here has done in the app, and takes in the bytes. Gives the news. */
unsigned protocol_exchange(struct protocol *protocol, const char *bytes, size_t count);

/* To a friend who takes requests: asks for any line in reply. */
void protocol_say_probe(struct protocol *protocol);

/* The link is gone. */
void protocol_hang_up(struct protocol *protocol);

void protocol_say_ping(struct protocol *protocol);
void protocol_say_bye(struct protocol *protocol);

#endif
