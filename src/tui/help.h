/* The text of the help view, wrapped to a window. */
#ifndef HELP_H
#define HELP_H

#include "controller.h"

enum {
    HELP_COLUMN_WIDTH = 39,
    HELP_KEYS_WIDTH = 12,
    HELP_WIDTH = 2 * HELP_COLUMN_WIDTH,
    MAX_HELP_LINES = 320
};

struct help {
    const char *title;
    struct rect area; /* the part of the window that shows it */
    int count;
    struct help_line {
        char text[HELP_WIDTH + 1];
        int key_columns; /* how many columns of the table of keys it has; 0 outside that */
    } lines[MAX_HELP_LINES];
};

/* Whether there is a second page, with the names of the shapes. */
bool help_has_shapes(const struct controller *ui);

void help_compose(struct help *help, const struct controller *ui);

#endif
