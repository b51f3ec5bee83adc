/* What protocol.c and its two ends, protocol_host.c and protocol_guest.c, know of each other. */
#ifndef PROTOCOL_ENDS_H
#define PROTOCOL_ENDS_H

#include "protocol.h"

#define BROKE_PROTOCOL "the other side broke the protocol"

void protocol_say(struct protocol *protocol, const char *text);

/* Ends the conversation. Gives no news, for the caller to return. */
unsigned protocol_fail(struct protocol *protocol, const char *cause);

/* A request's first word, and back. DO_NOTHING if the word is none. */
const char *protocol_word_for(enum app_command request);
enum app_command protocol_request_for(const char *word);

/* Each end tells what is new here, and hears a line: its first word and the rest. */
unsigned host_tell(struct protocol *protocol);
unsigned host_hear(struct protocol *protocol, const char *word, char *rest);
void guest_tell(struct protocol *protocol);
unsigned guest_hear(struct protocol *protocol, const char *word, char *rest);

#endif
