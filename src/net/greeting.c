#include "greeting.h"

#include <limits.h>
#include <string.h>

static const char GREETING[] = "tictactoe ";
static const char REFUSED_CODE[] = "refused code";
static const char REFUSED_FULL[] = "refused full";

/* The host's version follows, but only for a newer guest: version 1 neither sent nor read it. */
static const char REFUSED_VERSION[] = "refused version";

struct text greeting_write(const char *code)
{
    return text_format("%s%d %s\n", GREETING, PROTOCOL_VERSION, code);
}

/* It takes the same time wherever they differ. */
static bool is_code(const char *guess, const char *code)
{
    int difference = strlen(guess) != strlen(code);
    for (; *guess != '\0' && *code != '\0'; guess++, code++) {
        difference |= text_lower(*guess) ^ *code;
    }
    return difference == 0;
}

/* Moves past the prefix, if the line starts with it. */
static bool skip(const char **line, const char *prefix)
{
    const bool is_there = strncmp(*line, prefix, strlen(prefix)) == 0;
    *line += is_there ? strlen(prefix) : 0;
    return is_there;
}

enum admission greeting_judge(const char *line, const char *code, bool seat_is_free)
{
    uint64_t version = 0;
    if (!skip(&line, GREETING) || !text_scan_number(&line, INT_MAX, &version)) {
        return NO_GREETING;
    }
    if (version != PROTOCOL_VERSION) {
        return version < PROTOCOL_VERSION ? GUEST_IS_OLDER : GUEST_IS_NEWER;
    }
    if (!skip(&line, " ") || !is_code(line, code)) {
        return WRONG_CODE;
    }
    return seat_is_free ? ADMITTED : SEAT_IS_TAKEN;
}

bool greeting_has_code(const char *line, const char *code)
{
    const char *last_space = strrchr(line, ' ');
    return last_space != NULL && is_code(last_space + 1, code);
}

struct text greeting_refusal(enum admission admission)
{
    switch (admission) {
    case WRONG_CODE:
        return text_format("%s\n", REFUSED_CODE);
    case GUEST_IS_OLDER:
        return text_format("%s\n", REFUSED_VERSION);
    case GUEST_IS_NEWER:
        return text_format("%s %d\n", REFUSED_VERSION, PROTOCOL_VERSION);
    case SEAT_IS_TAKEN:
        return text_format("%s\n", REFUSED_FULL);
    default:
        return (struct text){""};
    }
}

enum admission greeting_read_refusal(const char *line)
{
    int version = 0;
    if (skip(&line, REFUSED_VERSION)) {
        const bool host_is_newer =
            skip(&line, " ") && text_to_int(line, PROTOCOL_VERSION + 1, INT_MAX, &version);
        return host_is_newer ? GUEST_IS_OLDER : GUEST_IS_NEWER;
    }
    if (strcmp(line, REFUSED_CODE) == 0) {
        return WRONG_CODE;
    }
    return strcmp(line, REFUSED_FULL) == 0 ? SEAT_IS_TAKEN : ADMITTED;
}

const char *greeting_explain(enum admission refusal)
{
    static const char *const causes[] = {
        [ADMITTED] = "",
        [WRONG_CODE] = "wrong code; check the invitation",
        [GUEST_IS_OLDER] = "the host has a newer version of tictactoe; you should upgrade",
        [GUEST_IS_NEWER] = "the host has an older version of tictactoe, and should upgrade",
        [SEAT_IS_TAKEN] =
            "the game already has two players; if your link dropped, try again in a moment",
        [NO_GREETING] = ""};
    return causes[refusal];
}
