/*
 * A versioned file of lines in the state folder, which several programs may change. A line that
 * nobody removes is written back byte for byte. See docs/formats.md.
 */
#ifndef LEDGER_H
#define LEDGER_H

#include "settings.h"

#include <stdio.h>

struct ledger_line {
    const char *bytes; /* as in the file, without the line's end */
    size_t length;
    char *words; /* tidied and in lower case */
    bool is_removed;
};

/* The lines below the header. */
struct ledger {
    size_t count;
    struct ledger_line *lines;
    char *bytes;
    char *words;
};

/* Reads NAME.txt, and creates nothing. A file that is absent or cannot be used has no lines. */
struct ledger ledger_read(const char *name, struct text *notice);

void ledger_release(struct ledger *ledger);

/* Marks lines as removed, and prints those to add at the end. It may be called again afresh. */
typedef void ledger_edit(struct ledger *ledger, FILE *added, void *context);

/* False, with a notice, if the file stays as it was. */
bool ledger_update(const char *name, ledger_edit *edit, void *context, struct text *notice);

/* The same for a file that only its owner may read. */
bool ledger_update_private(const char *name, ledger_edit *edit, void *context, struct text *notice);

/* Names a line that its reader does not understand, unless it is blank or a comment. */
void ledger_report(const char *name, const struct ledger_line *line, struct text *notice);

/* Each takes its words off the front of a line, and is false if they are not there. */
bool ledger_take(const char **words, const char *expected);
bool ledger_take_number(const char **words, int max, int *number);
bool ledger_take_game(const char **words, struct settings *settings);

/* The next word, or "". */
struct text ledger_take_word(const char **words);

/* "standard 15x15 5", as ledger_take_game reads it. */
struct text ledger_game(const struct settings *settings);

static inline bool is_same_game(const struct settings *a, const struct settings *b)
{
    return a->rules == b->rules && board_equals(a->board, b->board);
}

#endif
