/* What each style looks like with 256 colours, with 8, and with none. */
#ifndef PALETTE_H
#define PALETTE_H

#include <stdbool.h>

/* A style for O follows its twin for X. */
enum style {
    STYLE_PLAIN,
    STYLE_FAINT,
    STYLE_STRONG,
    STYLE_SELECTED,
    STYLE_X,
    STYLE_O,
    STYLE_X_TILE,
    STYLE_O_TILE,
    STYLE_X_LIT,
    STYLE_O_LIT,
    STYLE_X_REPLY, /* a defender's move in a forced win */
    STYLE_O_REPLY,
    STYLE_X_CURSOR,
    STYLE_O_CURSOR,
    STYLE_CURSOR,
    STYLE_WIN_TILE,
    STYLE_WIN_LINE,
    STYLE_POOR, /* the tints of chances */
    STYLE_FAIR,
    STYLE_GOOD,
    STYLE_BEST,
    STYLES
};

/* After the terminal is open. NO_COLOR and the terminal may take colour away too. */
void palette_set_up(bool color);
bool palette_has_color(void);
bool palette_has_many_colors(void);

/* Whether the style has a ground of its own, in place of the terminal's. */
bool palette_is_filled(enum style style);

/* Sets the look of what is written next. */
void palette_use(enum style style, bool is_underlined);

/* Sets the ink to the ground of one style, and the ground to that of another. */
void palette_use_halves(enum style ink, enum style ground);

static inline enum style style_of_mark(char mark, enum style style_for_x)
{
    return mark == 'X' ? style_for_x : (enum style)(style_for_x + 1);
}

#endif
