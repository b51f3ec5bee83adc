/* The one table of keys. It drives key handling, the footer and the help view. */
#ifndef BINDINGS_H
#define BINDINGS_H

#include "input.h"

/* Each is a bit, so that a binding can name several. */
enum view {
    VIEW_MENU = 1 << 0,
    VIEW_GAME = 1 << 1,
    VIEW_RESULT = 1 << 2,
    VIEW_HELP = 1 << 3,
    VIEW_REVIEW = 1 << 4
};

enum action {
    ACTION_NONE,
    ACTION_MOVE,
    ACTION_CHOOSE,
    ACTION_NUMBER,
    ACTION_CLICK,
    ACTION_RESTART,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_HINT,
    ACTION_OUTCOMES,
    ACTION_REVIEW,
    ACTION_MENU,
    ACTION_HELP,
    ACTION_REDRAW,
    ACTION_CLOSE,
    ACTION_QUIT
};

/* A narrow footer drops its least important entries first. */
enum importance { NOT_IN_FOOTER, NICE_TO_KNOW, USEFUL, ESSENTIAL };

struct binding {
    enum action action;
    unsigned views;
    const char *characters; /* that trigger it; arrows count as h, j, k and l */
    enum importance importance;
    const char *short_keys; /* for the footer */
    const char *short_text;
    const char *keys; /* for the help view; NULL to leave it out */
    const char *text;
};

extern const struct binding bindings[];
extern const size_t binding_count;

enum action bindings_find(enum view view, enum key key);

/* The step of a key bound to ACTION_MOVE. */
struct Point2D bindings_direction(enum key key);

#endif
