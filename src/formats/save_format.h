/* A match as a few lines of text. docs/formats.md defines the format. */
#ifndef SAVE_FORMAT_H
#define SAVE_FORMAT_H

#include "match.h"

#include <stdio.h>

enum { SAVE_MAX_BYTES = 64 * 1024 };

/* Filled by every reading, whether it succeeds or not. */
struct save_fault {
    int line; /* from 1, or 0 if no one line is at fault */
    struct text cause;
    bool is_newer;       /* its version is newer than this program */
    bool has_other_text; /* it loaded, but a rewrite would destroy a title, comment or signature */
};

void save_format_write(const struct match *match, FILE *out);

/* Replays the moves through the rules, and only then replaces the match. */
bool save_format_read(const char *bytes, size_t length, struct match *match,
                      struct save_fault *error);

#endif
