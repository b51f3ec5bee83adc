/*
 * The link to a friend in another terminal. A front end waits on link_watch beside its own input,
 * and calls link_step after every wait and every command. Nothing here blocks.
 */
#ifndef LINK_H
#define LINK_H

#include "dialler.h"
#include "listener.h"
#include "protocol.h"

enum link_state {
    LINK_CLOSED,
    LINK_INVITING, /* a host, before the friend has come */
    LINK_JOINING,  /* a guest, before the game has come */
    LINK_CONNECTED,
    LINK_FRIEND_AWAY, /* a host, whose friend may come back */
    LINK_CALLING,     /* a guest, who keeps trying to reach the host again */
    LINK_ENDED        /* a guest, whose host is gone */
};

/* All zeros is a closed one. */
struct link {
    enum link_state state;
    struct text cause;   /* why the friend is away, or the link ended */
    struct text failure; /* for standard error, if a guest did not get to play the game out */
    bool is_lasting; /* set on the full screen: its game can be resumed, and a guest calls again */
    struct invitation invitation;
    struct app *app;
    bool is_host;
    struct listener listener;
    struct dialler dialler;
    int socket;
    struct protocol protocol;
    int newcomer; /* a caller with the code, who gets the seat unless its guest answers */
    double newcomer_at;
    double next_call_at;
    double calls_until;
    bool is_on_network;
    bool has_new_port;
    double heard_at;
    double spoke_at;
    double waiting_since; /* when the player here last had something to do */
    uint64_t last_seen;   /* a hash of the game and the requests, to notice that they have acted */
};

/* Each closes the link first. The host must then seat a friend in the app. */
bool link_host(struct link *link, struct app *app, bool to_network, int port, struct text *error);
bool link_join(struct link *link, struct app *app, const struct invitation *invitation,
               struct text *error);

/*
 * Takes up the game of a memo again, and takes over its match unless it fails. A host listens as
 * before, or on another port if that one is taken. A guest calls until the host is back.
 */
bool link_resume(struct link *link, struct app *app, const struct match *match, const char *memo,
                 struct text *error);

/* A sentence on what link_resume would do, to be shown beforehand. */
struct text link_describe_memo(const char *memo);

/* What the host should know of its invitation, such as that it is new or reaches nobody; or "". */
struct text link_warning(const struct link *link);

/* Says goodbye. `failure` stays. */
void link_close(struct link *link);

/* Whether a friend is there, or may come back. */
static inline bool link_has_friend(const struct link *link)
{
    return link->state == LINK_CONNECTED || link->state == LINK_FRIEND_AWAY ||
           link->state == LINK_CALLING;
}

struct watch_list link_watch(const struct link *link);

/* Does all that is due, and gives the news. It closes once the app has gone on to another game. */
unsigned link_step(struct link *link);

/* With more room, the command to send to the friend gets a line of its own. */
enum room { IN_ONE_ROW, IN_LINES };

/* What a player needs to know about the link now, or nothing. */
struct text link_describe(const struct link *link, enum room room);

#endif
