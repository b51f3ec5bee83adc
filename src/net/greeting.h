/* A caller's first line, and the host's refusal of it. Every version of the protocol starts so. */
#ifndef GREETING_H
#define GREETING_H

#include "text.h"

enum { PROTOCOL_VERSION = 2, MAX_GREETING = 80 };

enum admission { ADMITTED, WRONG_CODE, GUEST_IS_OLDER, GUEST_IS_NEWER, SEAT_IS_TAKEN, NO_GREETING };

struct text greeting_write(const char *code);

enum admission greeting_judge(const char *line, const char *code, bool seat_is_free);

/* Whether it is the friend who calls, on whatever version. */
bool greeting_has_code(const char *line, const char *code);

/* The line that refuses a guest. Whoever did not greet gets an empty one. */
struct text greeting_refusal(enum admission admission);

/* Reads a host's first line as its guest. ADMITTED if it is no refusal. */
enum admission greeting_read_refusal(const char *line);

/* What a guest who was refused should know. */
const char *greeting_explain(enum admission refusal);

#endif
