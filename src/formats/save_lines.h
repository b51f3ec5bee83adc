/* Finds the lines of a saved game in a file that may have been through an editor or a mail. */
#ifndef SAVE_LINES_H
#define SAVE_LINES_H

#include "save_format.h"

#define SAVE_HEADER "tictactoe save"

enum { SAVE_VERSION = 3 }; /* which is written; every earlier one is read too */

/* In the order in which they depend on each other when read. */
enum field {
    RULES,
    BOARD,
    WIN,
    FIRST,
    LEVEL,
    ALTERNATE,
    SCORE,
    TO_MOVE,
    SETUP_X,
    SETUP_O,
    MOVES,
    UNDONE,
    RESIGNED,
    FIELDS
};

struct save_lines {
    char *values[FIELDS]; /* NULL for a line that is absent; wrapped moves keep their '\n's */
    int numbers[FIELDS];  /* of the lines on which they start */
};

const char *save_lines_name(enum field field);

/*
 * Cuts up the UTF-8 `text`, into which the values then point. Other text is skipped only where it
 * cannot be a mistyped or stray part of the game.
 */
bool save_lines_find(char *text, struct save_lines *lines, struct save_fault *fault);

#endif
