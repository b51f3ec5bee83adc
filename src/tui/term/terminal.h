/* The one owner of the terminal: takes it over, reports what happens there, and gives it back. */
#ifndef TERMINAL_H
#define TERMINAL_H

#include "input.h"
#include "text.h"
#include "waiting.h"

enum event_kind {
    EVENT_NONE,
    EVENT_INPUT,
    EVENT_REPAINT, /* the size changed, or the program was suspended */
    EVENT_END      /* a signal asks for it, or the terminal is gone */
};

struct event {
    enum event_kind kind;
    struct input input;
};

/*
 * Whether input and output are a terminal that can address the cursor. Gives a reason only if both
 * are a terminal, since a pipe is its own explanation.
 */
bool terminal_is_capable(struct text *why_not);

/* After terminal_is_capable. Waits to be in the foreground. False if memory ran out. */
bool terminal_open(bool mouse);

/* Signals stay caught, so that last words can be printed. Call signals_release after those. */
void terminal_close(void);

/* Waits for an event, or gives EVENT_NONE once the list needs attention. With no list, at once. */
struct event terminal_next_event(const struct watch_list *list);

/* Gives what a signal has caused, or EVENT_NONE, and leaves input for later. */
struct event terminal_next_signal(void);

struct Point2D terminal_size(void);

/* What the terminal is to report of the mouse. With nothing to report, the mouse selects text. */
enum mouse_reports { REPORT_CLICKS, REPORT_CLICKS_AND_MOTION, REPORT_NOTHING };
void terminal_ask_for(enum mouse_reports reports);

void terminal_ring(void);

/* Asks for the text to go to the clipboard (OSC 52). A terminal may ignore that, and will not say.
 */
void terminal_copy(const char *text);

#endif
