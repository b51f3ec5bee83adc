/* Holds the colours, and turns a style into the attributes of ncurses. */
#include "palette.h"

#include <curses.h>
#include <stdlib.h>

enum { OWN = -1 /* the terminal's ink or ground */, WHITE = 231, BLACK = 16 };

struct look {
    short ink;
    short ground;
    attr_t attributes;
};

/*
 * Only six of the 256 colours have the 4.5:1 contrast that WCAG asks of small text, on white and on
 * black alike: 29, 63, 98, 131, 163 and 243. Any other ink brings its own ground. Red-green
 * blindness leaves the axis from blue to yellow, so X and the tints have much blue, and O and the
 * cursor none.
 */
static const struct look with_256[STYLES] = {
    [STYLE_PLAIN] = {OWN, OWN, A_NORMAL},   [STYLE_FAINT] = {243, OWN, A_NORMAL},
    [STYLE_STRONG] = {OWN, OWN, A_BOLD},    [STYLE_SELECTED] = {OWN, OWN, A_REVERSE},
    [STYLE_X] = {63, OWN, A_BOLD},          [STYLE_O] = {131, OWN, A_BOLD},
    [STYLE_X_TILE] = {WHITE, 27, A_BOLD},   [STYLE_O_TILE] = {WHITE, 124, A_BOLD},
    [STYLE_X_LIT] = {19, 117, A_BOLD},      [STYLE_O_LIT] = {88, 217, A_BOLD},
    [STYLE_X_REPLY] = {19, 117, A_NORMAL},  [STYLE_O_REPLY] = {88, 217, A_NORMAL},
    [STYLE_X_CURSOR] = {20, 220, A_BOLD},   [STYLE_O_CURSOR] = {124, 220, A_BOLD},
    [STYLE_CURSOR] = {BLACK, 220, A_BOLD},  [STYLE_WIN_TILE] = {BLACK, 42, A_BOLD},
    [STYLE_WIN_LINE] = {35, OWN, A_NORMAL}, [STYLE_POOR] = {29, OWN, A_NORMAL},
    [STYLE_FAIR] = {BLACK, 66, A_NORMAL},   [STYLE_GOOD] = {BLACK, 72, A_NORMAL},
    [STYLE_BEST] = {BLACK, 85, A_BOLD},
};

/* Only magenta can be read on both white and black. Bold would turn a colour into its pale twin. */
static const struct look with_8[STYLES] = {
    [STYLE_PLAIN] = {OWN, OWN, A_NORMAL},
    [STYLE_FAINT] = {OWN, OWN, A_DIM},
    [STYLE_STRONG] = {OWN, OWN, A_BOLD},
    [STYLE_SELECTED] = {OWN, OWN, A_REVERSE},
    [STYLE_X] = {OWN, OWN, A_BOLD},
    [STYLE_O] = {COLOR_MAGENTA, OWN, A_NORMAL},
    [STYLE_X_TILE] = {COLOR_WHITE, COLOR_BLUE, A_BOLD},
    [STYLE_O_TILE] = {COLOR_WHITE, COLOR_MAGENTA, A_BOLD},
    [STYLE_X_LIT] = {COLOR_BLACK, COLOR_CYAN, A_NORMAL},
    [STYLE_O_LIT] = {COLOR_MAGENTA, COLOR_WHITE, A_NORMAL},
    [STYLE_X_REPLY] = {COLOR_BLACK, COLOR_CYAN, A_NORMAL},
    [STYLE_O_REPLY] = {COLOR_MAGENTA, COLOR_WHITE, A_NORMAL},
    [STYLE_X_CURSOR] = {COLOR_BLACK, COLOR_YELLOW, A_NORMAL},
    [STYLE_O_CURSOR] = {COLOR_BLACK, COLOR_YELLOW, A_NORMAL},
    [STYLE_CURSOR] = {COLOR_BLACK, COLOR_YELLOW, A_NORMAL},
    [STYLE_WIN_TILE] = {COLOR_BLACK, COLOR_GREEN, A_NORMAL},
    [STYLE_WIN_LINE] = {COLOR_GREEN, OWN, A_NORMAL},
    [STYLE_POOR] = {OWN, OWN, A_DIM},
    [STYLE_FAIR] = {OWN, OWN, A_NORMAL},
    [STYLE_GOOD] = {OWN, OWN, A_BOLD},
    [STYLE_BEST] = {COLOR_BLACK, COLOR_GREEN, A_NORMAL},
};

/* There is only one kind of fill, so it is kept for what must be found at a glance. */
static const attr_t with_none[STYLES] = {
    [STYLE_FAINT] = A_DIM,
    [STYLE_STRONG] = A_BOLD,
    [STYLE_SELECTED] = A_REVERSE,
    [STYLE_X] = A_BOLD,
    [STYLE_O] = A_BOLD,
    [STYLE_X_TILE] = A_BOLD,
    [STYLE_X_LIT] = A_REVERSE,
    [STYLE_O_LIT] = A_REVERSE,
    [STYLE_X_REPLY] = A_UNDERLINE,
    [STYLE_O_REPLY] = A_UNDERLINE,
    [STYLE_X_CURSOR] = A_REVERSE,
    [STYLE_O_CURSOR] = A_REVERSE,
    [STYLE_CURSOR] = A_REVERSE,
    [STYLE_WIN_TILE] = A_REVERSE,
    [STYLE_POOR] = A_DIM,
    [STYLE_GOOD] = A_BOLD,
    [STYLE_BEST] = A_REVERSE,
};

static const struct look *colors; /* or NULL */
static attr_t attributes[STYLES];

static attr_t pair_of(short ink, short ground)
{
    return ink == OWN && ground == OWN ? A_NORMAL : (attr_t)COLOR_PAIR(alloc_pair(ink, ground));
}

/* A terminal that cannot keep the user's own background gets no colour at all. */
static bool start_colors(void)
{
    const char *refusal = getenv("NO_COLOR");
    return (refusal == NULL || refusal[0] == '\0') && has_colors() && use_default_colors() == OK &&
           start_color() == OK;
}

void palette_set_up(bool color)
{
    colors = NULL;
    if (color && start_colors()) {
        /* With more than 256, the numbers are red, green and blue values. */
        colors = COLORS == 256 ? with_256 : with_8;
    }
    for (enum style style = 0; style < STYLES; style++) {
        attributes[style] = colors == NULL ? with_none[style]
                                           : pair_of(colors[style].ink, colors[style].ground) |
                                                 colors[style].attributes;
    }
}

bool palette_has_color(void)
{
    return colors != NULL;
}

bool palette_has_many_colors(void)
{
    return colors == with_256;
}

bool palette_is_filled(enum style style)
{
    return (attributes[style] & A_REVERSE) != 0 || (colors != NULL && colors[style].ground != OWN);
}

void palette_use(enum style style, bool is_underlined)
{
    attrset((int)(attributes[style] | (is_underlined ? A_UNDERLINE : A_NORMAL)));
}

/* The terminal's own ground can be had as an ink only by reversing. */
void palette_use_halves(enum style ink, enum style ground)
{
    const bool reverses = !palette_is_filled(ink);
    attr_t pair = A_NORMAL;
    if (colors != NULL) {
        pair = reverses ? pair_of(colors[ground].ground, OWN)
                        : pair_of(colors[ink].ground, colors[ground].ground);
    }
    attrset((int)(pair | (reverses ? A_REVERSE : A_NORMAL)));
}
