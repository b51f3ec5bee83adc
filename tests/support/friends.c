#include "friends.h"

#include <stdlib.h>
#include <string.h>

struct text invitation;
static struct console aside;

void swap(void)
{
    static struct console held;
    held = session;
    session = aside;
    aside = held;
}

int friends_leave(void **state)
{
    console_stop(&session);
    swap();
    return session_leave(state);
}

void take_invitation(void)
{
    expect("tictactoe join 127.0.0.1:");
    const char *start = strstr(console_screen(&session), "127.0.0.1:");
    invitation = text_format("%.*s", (int)strcspn(start, " \n"), start);
}

int invited_port(void)
{
    return (int)strtol(strchr(invitation.at, ':') + 1, NULL, 10);
}

void host(const char *options)
{
    start(text_format("host %s 0", options).at);
    take_invitation();
}

void join(const char *options)
{
    swap();
    start(text_format("join %s %s", options, invitation.at).at);
}

void take_turns(const char *boxes)
{
    for (; *boxes != '\0'; boxes++) {
        expect("Your turn");
        type(text_format("%c", *boxes).at);
        swap();
        expect(text_format(" plays %c", *boxes).at);
    }
}
