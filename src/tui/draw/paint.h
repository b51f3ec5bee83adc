/* Drawing on the screen, in styles and symbols that suit what the terminal can show. */
#ifndef PAINT_H
#define PAINT_H

#include "layout.h"
#include "palette.h"
#include "text.h"

enum symbol {
    SYMBOL_BLANK,
    SYMBOL_ACROSS,
    SYMBOL_DOWN,
    SYMBOL_CROSSING,
    SYMBOL_TOP_LEFT,
    SYMBOL_TOP_RIGHT,
    SYMBOL_BOTTOM_LEFT,
    SYMBOL_BOTTOM_RIGHT,
    SYMBOL_HEAVY_ACROSS,
    SYMBOL_HEAVY_DOWN,
    SYMBOL_LAST_MOVE,
    SYMBOL_FAULT,
    SYMBOL_OPEN,
    SYMBOL_CLOSE,
    SYMBOL_UPRIGHT,
    SYMBOL_FALLING, /* from here to the dashes, a plain font has none */
    SYMBOL_RISING,
    SYMBOL_ROUND_TOP_LEFT,
    SYMBOL_ROUND_TOP_RIGHT,
    SYMBOL_ROUND_BOTTOM_LEFT,
    SYMBOL_ROUND_BOTTOM_RIGHT,
    SYMBOL_DASHED_DOWN,
    SYMBOL_HEAVY_CROSSING,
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

/* A box of one row. It shows its text, or if that is empty its symbol. */
struct tile {
    enum style style;
    struct text text;
    enum symbol symbol;
    enum symbol left; /* the signs beside it, as far as there is room: the right one first */
    enum symbol right;
    bool is_underlined;
};

void paint_tile(struct rect row, const struct tile *tile);

/* Gives the upper and the lower half of a row the grounds of those styles. */
void paint_halves(struct rect row, enum style upper, enum style lower);

/* That part, from 0 to 1, of a winning line through the middles of two boxes of one size. */
void paint_stroke(struct rect from, struct rect to, double part);

/* A short text in the middle of the rectangle. */
void paint_label(struct rect area, enum style style, const char *label);

/* Centres and wraps the text within the rectangle, and gives the rows that it used. */
int paint_paragraph(struct rect area, enum style style, const char *text);

/* A mark, 'X' or 'O', as large as suits the rectangle. */
void paint_mark(struct rect box, enum style style, char mark);

#endif
