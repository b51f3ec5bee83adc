/* The text of the help view, wrapped to a window. */
#ifndef HELP_H
#define HELP_H

#include "controller.h"

enum { HELP_WIDTH = 56, WIDE_HELP_WIDTH = 76, HELP_KEYS_WIDTH = 13, MAX_HELP_LINES = 320 };

struct help {
    struct rect area; /* the part of the window that shows it */
    int keys_x;       /* the table of keys is centred under wider rules */
    int count;
    struct help_line {
        const char *keys; /* NULL outside the table, and "" where a key's text runs on */
        char text[WIDE_HELP_WIDTH + 1];
    } lines[MAX_HELP_LINES];
};

void help_compose(struct help *help, const struct controller *ui);

#endif
