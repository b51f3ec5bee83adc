/* Drawing on the screen, in styles and symbols that suit what the terminal can show. */
#ifndef PAINT_H
#define PAINT_H

#include "layout.h"

enum style {
    STYLE_PLAIN,
    STYLE_FAINT,
    STYLE_STRONG,
    STYLE_SELECTED,
    STYLE_X,
    STYLE_O,
    STYLE_X_LAST,
    STYLE_O_LAST,
    STYLE_X_WINNING,
    STYLE_O_WINNING,
    STYLES
};

enum symbol {
    SYMBOL_ACROSS,
    SYMBOL_DOWN,
    SYMBOL_CROSSING,
    SYMBOL_TOP_LEFT,
    SYMBOL_TOP_RIGHT,
    SYMBOL_BOTTOM_LEFT,
    SYMBOL_BOTTOM_RIGHT,
    SYMBOL_HEAVY_ACROSS,
    SYMBOL_HEAVY_DOWN,
    SYMBOL_RAIL_LEFT,
    SYMBOL_RAIL_RIGHT,
    SYMBOL_LAST_MOVE,
    SYMBOL_OPEN_TOP, /* the halves of brackets that are two rows tall */
    SYMBOL_OPEN_BOTTOM,
    SYMBOL_CLOSE_TOP,
    SYMBOL_CLOSE_BOTTOM,
    SYMBOL_ROUND_TOP_LEFT,
    SYMBOL_ROUND_TOP_RIGHT,
    SYMBOL_ROUND_BOTTOM_LEFT,
    SYMBOL_ROUND_BOTTOM_RIGHT,
    SYMBOL_DASHED_DOWN,
    SYMBOL_HEAVY_CROSSING,
    SYMBOL_BLANK,
    SYMBOL_SHADE,
    SYMBOL_PLAYABLE,
    SYMBOL_VACANT,
    SYMBOL_FORBIDDEN,
    SYMBOL_BAR,
    SYMBOLS
};

/* After the terminal is open. The locale, NO_COLOR and the terminal may take either away too. */
void paint_set_up(bool ascii, bool color);

/* A frame is drawn whole, and only what changed is sent. */
void paint_begin(void);
void paint_end(void);
void paint_all_next_time(void);

/* Whatever falls outside the window is dropped. */
void paint_symbol(int x, int y, enum style style, enum symbol symbol);
void paint_fill(struct rect area, enum style style, enum symbol symbol);
void paint_text(int x, int y, enum style style, const char *text);
void paint_centered(int y, enum style style, const char *text);

/* Fills so much of a row from the left, to an eighth of a column where the font allows. */
void paint_bar(struct rect row, enum style style, int percent);

/* Makes the character there strong, if it is faint. */
void paint_strengthen(int x, int y);

/* A short text in the middle of the rectangle. */
void paint_label(struct rect area, enum style style, const char *label);

/* Centres and wraps the text within the rectangle, and gives the rows that it used. */
int paint_paragraph(struct rect area, enum style style, const char *text);

/* A mark, 'X' or 'O', as large as suits the rectangle. */
void paint_mark(struct rect box, enum style style, char mark);

static inline enum style style_of_mark(char mark, enum style style_for_x)
{
    return mark == 'X' ? style_for_x : (enum style)(style_for_x + 1);
}

#endif
