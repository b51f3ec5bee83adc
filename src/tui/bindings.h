/* The one table of keys. With the app's controls it drives key handling, the footer and the help.
 */
#ifndef BINDINGS_H
#define BINDINGS_H

#include "controls.h"
#include "input.h"

/* What has the keyboard. Each is a bit, so that a binding can name several. */
enum view {
    VIEW_BOARD = 1 << 0, /* the app's scene, whatever its mode */
    VIEW_MENU = 1 << 1,
    VIEW_PAGE = 1 << 2, /* of the menu, other than the main one */
    VIEW_RECENT = 1 << 3,
    VIEW_RECORD = 1 << 4,
    VIEW_HELP = 1 << 5,
    VIEW_PROMPT = 1 << 6,  /* a box is being typed by name */
    VIEW_LEVEL = 1 << 7,   /* whom to play on against */
    VIEW_RESIGN = 1 << 8,  /* whether that is meant */
    VIEW_WAITING = 1 << 9, /* for a friend, before the first game */
    VIEW_DELETE = 1 << 10, /* whether that is meant, in the list of games */
    VIEW_EXPORT = 1 << 11,
    VIEW_FILE_NAME = 1 << 12, /* is being typed there */
    VIEW_OVERWRITE = 1 << 13, /* whether that is meant */
    VIEW_JOIN = 1 << 14       /* an invitation is being typed */
};

enum action {
    ACTION_NONE,
    ACTION_MOVE,
    ACTION_PAGE,
    ACTION_TURN_PAGE,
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
    ACTION_REVIEW_RECENT,
    ACTION_NARROW,
    ACTION_ASK_DELETE,
    ACTION_DELETE,
    ACTION_EXPORT,
    ACTION_MENU,
    ACTION_HELP,
    ACTION_REDRAW,
    ACTION_CLOSE,
    ACTION_QUIT
};

/* What a binding may need beside its view. */
enum need {
    NEEDS_NOTHING,
    NEEDS_CURSOR,
    NEEDS_NO_CURSOR,
    NEEDS_ANY_KEY,  /* to go onward, with its command */
    NEEDS_OWN_KEYS, /* the opposite: no key goes onward for want of another use */
    NEEDS_TOP,      /* nothing is open that Esc would close */
    NEEDS_FLIP,     /* a board that can be flipped */
    NEEDS_GAME,     /* one that can be exported */
    NEEDS_WAY_BACK  /* from the menu to the board */
};

struct binding {
    enum action action;
    enum app_command command; /* that it sends */
    unsigned views;
    enum need need;
    const char *characters; /* that trigger it, with the other keys as in vi */
    const char *short_keys; /* for the footer */
    const char *keys;       /* for the help */

    /* On the board, a command counts only while it is on offer, and the offer has these. */
    enum importance importance;
    const char *label;
    const char *help;
};

/* All that decides what a key does. */
struct keyboard {
    enum view view;
    struct controls controls;
    bool has_way_back;
};

enum { MAX_BINDINGS = 32 };

struct bindings {
    size_t count;
    struct binding at[MAX_BINDINGS];
};

/* Those that count now, in the order in which to list them. */
struct bindings bindings_list(const struct keyboard *keyboard);

/* A key with no use has ACTION_NONE. */
struct binding bindings_find(const struct keyboard *keyboard, enum key key);

/* Whether the key places a mark wherever there is a cursor. */
bool bindings_places_mark(enum key key);

/* The step of an arrow, or of a key that stands for one. */
struct Point2D bindings_direction(enum key key);

#endif
