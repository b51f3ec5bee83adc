/* The one table of keys. It drives key handling, the footer and the help view. */
#ifndef BINDINGS_H
#define BINDINGS_H

#include "app.h"
#include "term/input.h"

/* Each is a bit, so that a binding can name several. */
enum view {
    VIEW_MENU = 1 << 0,
    VIEW_GAME = 1 << 1,
    VIEW_RESULT = 1 << 2,
    VIEW_HELP = 1 << 3,
    VIEW_REVIEW = 1 << 4,
    VIEW_PAUSE = 1 << 5,  /* the menu, opened from a game */
    VIEW_PROMPT = 1 << 6, /* a box is being typed by name */
    VIEW_RECENT = 1 << 7,
    VIEW_WAITING = 1 << 8, /* for a friend, before the first game */
    VIEW_WIN = 1 << 9,     /* a forced win, move by move */
    VIEW_PAGE = 1 << 10,   /* of the menu, other than the main one */
    VIEW_RECORD = 1 << 11,
    VIEW_RECESS = 1 << 12, /* the menu, opened from practice */
    VIEW_PUZZLE = 1 << 13,
    VIEW_PUZZLE_OVER = 1 << 14,
    VIEW_RETRY = 1 << 15,
    VIEW_RETRY_OVER = 1 << 16,
    VIEW_REFUTED = 1 << 17, /* a wrong move in either, for a moment */
    VIEW_ANALYSIS = 1 << 18,
    VIEW_SIDELINE = 1 << 19, /* the analysis board, opened from a review */
    VIEW_LEVEL = 1 << 20,    /* over either: whom to play on against */
    VIEW_INTERVAL = 1 << 21, /* the menu, opened from the analysis board */
    VIEW_RESIGN = 1 << 22,   /* over a game: whether that is meant */
    VIEW_JOIN = 1 << 23      /* an invitation is being typed */
};

/* Those in which a click on a box is a move. */
enum { VIEWS_FOR_MOVES = VIEW_GAME | VIEW_PUZZLE | VIEW_RETRY | VIEW_ANALYSIS | VIEW_SIDELINE };

enum action {
    ACTION_NONE,
    ACTION_MOVE,
    ACTION_PAGE,
    ACTION_STEP_WIN,
    ACTION_CHOOSE,
    ACTION_NUMBER,
    ACTION_PROMPT,
    ACTION_TYPE,
    ACTION_CLICK,
    ACTION_COMMAND, /* only sends its command */
    ACTION_SET_UP,
    ACTION_FLIP,
    ACTION_ASK_LEVEL,
    ACTION_TAKE_ON,
    ACTION_ASK_RESIGN,
    ACTION_RESTART,
    ACTION_REVIEW_RECENT,
    ACTION_MENU,
    ACTION_HELP,
    ACTION_REDRAW,
    ACTION_CLOSE,
    ACTION_QUIT
};

/* A narrow footer drops its least important entries first. */
enum importance { NOT_IN_FOOTER, IF_THERE_IS_ROOM, NICE_TO_KNOW, USEFUL, ESSENTIAL };

struct binding {
    enum action action;
    enum app_command command; /* that it sends, and so is offered only while that works */
    unsigned views;
    enum importance importance;
    const char *characters; /* that trigger it, with the other keys as in vi */
    const char *short_keys; /* for the footer */
    const char *short_text;
    const char *keys; /* for the help view; NULL to leave it out */
    const char *text;
};

extern const struct binding bindings[];
extern const size_t binding_count;

/* Never NULL: a key with no use has ACTION_NONE. */
const struct binding *bindings_find(enum view view, enum key key);

/* The step of an arrow, or of a key that stands for one. */
struct Point2D bindings_direction(enum key key);

#endif
