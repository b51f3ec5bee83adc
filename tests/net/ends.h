/* Two apps that talk through the protocol, with no socket between them. */
#ifndef ENDS_H
#define ENDS_H

#include "messages.h"
#include "playing.h"
#include "protocol.h"
#include "testing.h"

/* What an end has said waits in its outbox until it is delivered. */
extern struct protocol host;
extern struct protocol guest;

/* The host takes over the match, or starts such a game, and the guest gets it. */
void open_with(const struct match *match);
void open_both(const char *game);
void open_guest(void);
void close_both(void);

unsigned hear(struct protocol *end, const char *text);

/* Gives the other end the first line that this one has said, if any. */
unsigned deliver_line(struct protocol *from);

/* Delivers until both are silent, and checks that they agree. */
void exchange(void);

/* Does that, and exchanges. */
void act(struct protocol *end, enum app_command command, int argument);

/* Plays the digits on 3x3, each for whoever is to move. */
void play_both(const char *boxes);

/* Loses all that is under way, and links the two again. The first state is still to be delivered.
 */
void drop_link(void);

#endif
