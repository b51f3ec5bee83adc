/* The full-screen front end. */
#ifndef TUI_H
#define TUI_H

#include "link.h"

struct tui_options {
    bool opens_menu;
    struct preferences preferences; /* that the menu starts out with */
    struct link *link;              /* open already for host and join */
    bool ascii;
    bool color;
    bool mouse;
};

/* If not, gives the reason, unless that is just a pipe or a file. */
bool tui_is_possible(struct text *why_not);

/* Runs until the player quits, a signal asks for that, or the terminal goes away. */
enum app_status tui_run(struct app *app, const struct tui_options *options);

/* After tui_run and any last words: dies of the signal that asked for the end, if one did. */
void tui_end(void);

#endif
