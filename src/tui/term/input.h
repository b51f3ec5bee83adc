/*
 * Turns the terminal's bytes into keys and clicks. ncurses' own decoding would block in the middle
 * of a sequence, stalling a search, and hands over the bytes of a split or unknown one as if they
 * had been typed. This decoder keeps its place between reads and swallows what it does not know.
 */
#ifndef INPUT_H
#define INPUT_H

#include "paste.h"

#include <tictactoe/game.h>

#include <stddef.h>

/* ASCII stands for itself. */
enum key {
    INPUT_NONE = 0,
    INPUT_CTRL_L = '\f',
    INPUT_ENTER = '\r',
    INPUT_ESCAPE = 27,
    INPUT_DELETE = 127, /* Delete, and what Backspace sends on most terminals */
    INPUT_UP = 256,
    INPUT_DOWN,
    INPUT_RIGHT,
    INPUT_LEFT,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
    INPUT_CLICK,
    INPUT_MOTION, /* of the mouse, with no button down */
    INPUT_PASTE,  /* has ended; nothing in it is a key */
    INPUT_OTHER   /* a real key with no use of its own, such as Home or an accented letter */
};

struct input {
    enum key key;
    struct Point2D at;         /* of the mouse, from 0 */
    const struct paste *paste; /* with INPUT_PASTE, until the next input */
};

enum decoder_state {
    BETWEEN_KEYS,
    AFTER_ESCAPE,
    IN_SEQUENCE,    /* after ESC [ or ESC O */
    IN_LINUX_F_KEY, /* after ESC [ [ */
    IN_OLD_MOUSE,   /* after ESC [ M */
    IN_STRING       /* a terminal's reply, which runs to BEL or ESC \ */
};

enum { MAX_KEY_STRINGS = 160, KEY_STRING_SIZE = 16 };

/* What one terminal sends for its keys. No string begins another, so each is known at its end. */
struct key_strings {
    size_t count;
    struct key_string {
        char bytes[KEY_STRING_SIZE];
        enum key key;
    } known[MAX_KEY_STRINGS];
    size_t matched; /* how many bytes of `so_far` begin a known string */
    char so_far[KEY_STRING_SIZE];
};

/* All zeros is the start, for a terminal with ANSI's keys alone. */
struct decoder {
    struct key_strings own_keys; /* which come before ANSI's */
    bool has_8_bit_controls;     /* ESC [ and ESC O come as one byte each */

    enum decoder_state state;
    bool with_alt;
    bool after_return;
    int introducer;
    size_t length;
    char bytes[24];

    bool is_in_paste;
    size_t bracket_matched; /* bytes of the sequence that opens or closes a paste */
    struct paste *paste;    /* where one is gathered, or NULL */
};

/* What the bytes so far leave open, which decides how long to wait for the next. */
enum awaited {
    AWAITS_NOTHING,
    AWAITS_KEY_OR_SEQUENCE, /* they may be a whole key, such as ESC or Alt+] */
    AWAITS_REST_OF_SEQUENCE,
    AWAITS_END_OF_PASTE
};

/* A string that could not be told from an earlier one, or from ordinary typing, is left out. */
void key_strings_add(struct key_strings *strings, const char *bytes, enum key key);

struct input decoder_feed(struct decoder *decoder, unsigned char byte);

enum awaited decoder_awaits(const struct decoder *decoder);

/* Call when no byte has followed in time. That is what tells a lone ESC from a sequence. */
struct input decoder_time_out(struct decoder *decoder);

#endif
