/* Writes a game in a form that import.h opens again as the same game. See docs/formats.md. */
#ifndef EXPORT_H
#define EXPORT_H

#include "match.h"

#include <stdio.h>

/* Each holds the rules, the board, any set-up and the moves played. Only a save holds the rest. */
enum export_format { EXPORT_SAVE, EXPORT_SGF, EXPORT_MOVES, EXPORT_FORMATS };

enum export_result { EXPORT_WRITTEN, EXPORT_EXISTS, EXPORT_FAILED };

/* "save", "sgf" or "moves". */
const char *export_format_name(enum export_format format);

/* On failure `error` names the word and what is allowed. */
bool export_read_format(const char *word, enum export_format *format, struct text *error);

/* Ends in a line feed, and a move list has no other. The caller frees it. NULL on failure. */
char *export_text(const struct match *match, enum export_format format, struct text *error);

/* The same, to a stream. A failed write is left for ferror to tell. */
bool export_write(const struct match *match, enum export_format format, FILE *out,
                  struct text *error);

/*
 * The file gets the whole game or stays as it was. One that exists is touched only with
 * `overwrite`. Unless it is written, `error` gives the path and the cause, safe to print.
 */
enum export_result export_file(const struct match *match, enum export_format format,
                               const char *path, bool overwrite, struct text *error);

#endif
