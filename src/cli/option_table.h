/* One table of options drives their reading, their checks and --help. */
#ifndef OPTION_TABLE_H
#define OPTION_TABLE_H

#include "options.h"

enum option_id {
    FIRST,
    SECOND,
    TWO_PLAYERS,
    ALTERNATE,
    LEVEL,
    RULES,
    BOARD,
    WIN,
    THINK,
    SAVE,
    LOAD,
    TO_MOVE,
    LETTERS,
    PLAIN,
    QUIET,
    ASCII,
    NO_COLOR,
    NO_MOUSE,
    SEED,
    ALL,
    FORMAT,
    THEME,
    GRADE,
    LAN,
    HELP,
    VERSION,
    OPTIONS
};

struct option_row {
    const char *name;
    const char *value; /* its placeholder, or NULL if the option takes none */
    int commands;      /* that take it, with a bit for each */
    const char *help;  /* NULL if it is the list of names that option_help gathers */
};

extern const struct option_row option_table[OPTIONS];

struct text option_help(enum option_id id);

#endif
