/* A match as a few lines of text. docs/saved-games.md defines the format. */
#ifndef RECORD_H
#define RECORD_H

#include "match.h"

#include <stdio.h>

enum { RECORD_MAX_BYTES = 64 * 1024 };

struct record_error {
    int line; /* from 1, or 0 if no one line is at fault */
    struct text cause;
};

void record_write(const struct match *match, FILE *out);

/*
 * Replays the record through the rules, and only then replaces the match. `text` holds `length`
 * bytes and a final NUL, and is changed.
 */
bool record_read(char *text, size_t length, struct match *match, struct record_error *error);

#endif
