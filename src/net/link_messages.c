/* What a player needs to know about the link. */
#include "link.h"
#include "memo.h"

#include <string.h>

struct text link_describe_memo(const char *memo)
{
    enum role role = ROLE_GUEST;
    struct invitation invitation = {0};
    if (!memo_read(memo, &role, &invitation)) {
        return text_format("Its invitation is damaged.");
    }
    if (role == ROLE_GUEST) {
        return text_format("Joins your friend again.");
    }
    return role == ROLE_HOST
               ? text_format("Hosts it again, with the same invitation.")
               : text_format("Hosts it again, and opens port %d to your network.", invitation.port);
}

static struct text describe_other_version(const struct link *link)
{
    return text_format("Your friend called with %s should upgrade.",
                       link->listener.other_version == GUEST_IS_OLDER
                           ? "an older version of tictactoe, and"
                           : "a newer version of tictactoe; you");
}

struct text link_warning(const struct link *link)
{
    if (link->listener.other_version != ADMITTED) {
        return describe_other_version(link);
    }
    if (link->is_on_network && strcmp(link->invitation.host, "127.0.0.1") == 0) {
        return text_format("Warning: there is no network, so this works only on this machine.");
    }
    return text_format("%s",
                       link->has_new_port
                           ? "The old address was taken or has changed, so this invitation is new."
                           : "");
}

/* The last thing that a guest did, if the host has not confirmed it; or NULL. */
static const char *unconfirmed(const struct friendship *friendship)
{
    if (friendship->deed != DO_NOTHING) {
        return friendship->deed == DO_RESIGN ? "resignation" : "answer";
    }
    return friendship->move_number > 0 ? "move" : NULL;
}

static struct text describe_end(const struct link *link)
{
    const char *lost = unconfirmed(app_friendship(link->app));
    if (lost != NULL) {
        return text_format("You are disconnected: %s. Your %s is unconfirmed.", link->cause.at,
                           lost);
    }
    return text_format("You are disconnected: %s.", link->cause.at);
}

static struct text describe_wishes(const struct link *link)
{
    const struct friendship *friendship = app_friendship(link->app);
    if (app_awaits_host(link->app)) {
        return text_format("Waiting for the host to confirm your %s.", unconfirmed(friendship));
    }
    if (friendship->theirs == WISH_TAKE_BACK) {
        return text_format("Your friend asks to take back their last move.");
    }
    if (friendship->mine != WISH_NONE) {
        return text_format("Waiting for your friend to %s.", friendship->mine == WISH_REMATCH
                                                                 ? "ask for a rematch too"
                                                                 : "allow the undo");
    }
    if (friendship->theirs == WISH_REMATCH) {
        return text_format("Your friend asks for a rematch.");
    }
    return text_format("%s", friendship->remark != NULL ? friendship->remark : "");
}

struct text link_describe(const struct link *link, enum room room)
{
    const struct text command = invitation_command(&link->invitation);
    if (link->listener.other_version != ADMITTED &&
        (link->state == LINK_INVITING || link->state == LINK_FRIEND_AWAY)) {
        return describe_other_version(link);
    }
    switch (link->state) {
    case LINK_CLOSED:
        break;
    case LINK_INVITING:
        return text_format("Waiting for a friend. Send them this line:%c%s",
                           room == IN_LINES ? '\n' : ' ', command.at);
    case LINK_JOINING:
        return text_format("Connecting to %s...", invitation_place(&link->invitation).at);
    case LINK_CONNECTED:
        return describe_wishes(link);
    case LINK_FRIEND_AWAY:
        return room == IN_LINES ? text_format("Your friend is disconnected: %s. To rejoin:\n%s",
                                              link->cause.at, command.at)
                                : text_format("Friend disconnected. To rejoin: %s", command.at);
    case LINK_CALLING:
        return text_format("You are disconnected: %s. Trying again...", link->cause.at);
    case LINK_ENDED:
        return describe_end(link);
    }
    return (struct text){""};
}
