/* Signals, as flags for the main loop to act on. */
#ifndef SIGNALS_H
#define SIGNALS_H

#include "waiting.h"

/*
 * Call before ncurses starts, or it installs handlers of its own. Ignored signals stay ignored.
 * From then on, a signal that asks for the end also frees any write that the terminal holds up.
 */
void signals_catch(void);

/* Puts everything back, and then dies of the signal that asked for the end, if one did. */
void signals_release(void);

/*
 * Waits for input, a signal, or the time (negative: no limit). True if a read would not block.
 * A negative descriptor is not watched.
 * A signal since the last call counts too, so none can slip in between a check and the wait.
 */
bool signals_wait_for(int descriptor, double seconds);

/* The same, but it also ends when the list needs attention. */
bool signals_wait_with(int descriptor, double seconds, const struct watch_list *list);

bool signals_ask_to_end(void);

/* Whether the signal has come since the last call. */
bool signals_take(int number);

/* Stops the process as Ctrl-Z would have, and returns once it is continued. */
void signals_suspend(void);

#endif
