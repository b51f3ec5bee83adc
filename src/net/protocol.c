/* Cuts the bytes into lines, and deals with those that are the same for host and guest. */
#include "protocol_ends.h"

#include <string.h>

static const struct {
    enum app_command command;
    const char *word;
} requests[] = {{DO_PLAY, "move"},     {DO_UNDO, "undo"},     {DO_ALLOW, "allow"},
                {DO_REFUSE, "refuse"}, {DO_RESIGN, "resign"}, {DO_RESTART, "again"}};

const char *protocol_word_for(enum app_command request)
{
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        if (requests[i].command == request) {
            return requests[i].word;
        }
    }
    return "";
}

enum app_command protocol_request_for(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        if (strcmp(requests[i].word, word) == 0) {
            return requests[i].command;
        }
    }
    return DO_NOTHING;
}

unsigned protocol_fail(struct protocol *protocol, const char *cause)
{
    protocol->ending = ENDED_BY_FAULT;
    protocol->fault = text_format("%s", cause);
    return 0;
}

void protocol_say(struct protocol *protocol, const char *text)
{
    const size_t used = strlen(protocol->outbox);
    if (used + strlen(text) < sizeof protocol->outbox) {
        memcpy(protocol->outbox + used, text, strlen(text) + 1);
    } else {
        protocol_fail(protocol, "the other side asked for too much at once");
    }
}

void protocol_say_ping(struct protocol *protocol)
{
    protocol_say(protocol, "ping\n");
}

void protocol_say_bye(struct protocol *protocol)
{
    protocol_say(protocol, "bye\n");
}

void protocol_say_probe(struct protocol *protocol)
{
    protocol_say(protocol, "there\n");
}

void protocol_hang_up(struct protocol *protocol)
{
    struct friendship *friendship = app_friends_seat(protocol->app);
    friendship->is_linked = false;
    friendship->theirs = WISH_NONE;
}

static unsigned hear_line(struct protocol *protocol, char *line)
{
    if (!protocol_has_game(protocol)) {
        const enum admission refusal = greeting_read_refusal(line);
        protocol->found_seat_taken = refusal == SEAT_IS_TAKEN;
        if (refusal != ADMITTED) {
            return protocol_fail(protocol, greeting_explain(refusal));
        }
    } else if (strcmp(line, "ping") == 0) {
        return 0;
    } else if (strcmp(line, "there") == 0) {
        protocol_say_ping(protocol);
        return 0;
    } else if (strcmp(line, "bye") == 0) {
        protocol->ending = ENDED_BY_FRIEND;
        return 0;
    }
    const char *word = take_word(&line);
    return protocol->is_host ? host_hear(protocol, word, line) : guest_hear(protocol, word, line);
}

/* What is not plain ASCII becomes '?', so no line can carry a control to the screen. */
static unsigned hear_byte(struct protocol *protocol, char byte)
{
    if (byte == '\n') {
        protocol->line[protocol->line_length] = '\0';
        protocol->line_length = 0;
        return hear_line(protocol, protocol->line);
    }
    if (protocol->line_length == PROTOCOL_MAX_LINE) {
        return protocol_fail(protocol, "the other side sent an endless line");
    }
    if (byte != '\r') {
        protocol->line[protocol->line_length++] = (char)(byte >= ' ' && byte <= '~' ? byte : '?');
    }
    return 0;
}

unsigned protocol_exchange(struct protocol *protocol, const char *bytes, size_t count)
{
    unsigned news = 0;
    if (protocol->is_host && protocol->ending == GOES_ON) {
        news |= host_tell(protocol); /* first, so that a request that crossed it is seen as old */
    }
    for (size_t i = 0; i < count && protocol->ending == GOES_ON; i++) {
        news |= hear_byte(protocol, bytes[i]);
    }
    if (!protocol->is_host && protocol->ending == GOES_ON && protocol_has_game(protocol)) {
        guest_tell(protocol); /* last, so that it names the latest state */
    }
    return news;
}
