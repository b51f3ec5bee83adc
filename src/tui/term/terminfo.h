/* What the terminfo database says about this terminal. */
#ifndef TERMINFO_H
#define TERMINFO_H

#include "input.h"
#include "text.h"

/* The name of the entry to run under. NULL, with the reason, if none can address the cursor. */
const char *terminfo_choose(struct text *why_not);

/* The rest read the entry that ncurses has loaded. */
void terminfo_teach_keys(struct decoder *decoder);

/* An ANSI terminal ignores a mode that it lacks. Any other would print the request. */
bool terminfo_is_ansi(void);

/* Whether to ask the terminal to send its keys. Some keep their arrows to themselves until then. */
bool terminfo_wants_keypad_mode(void);

bool terminfo_is_arrow(int byte);

#endif
