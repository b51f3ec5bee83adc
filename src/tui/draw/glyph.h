/*
 * The shapes of large marks, and of a line through them. A pixel is twice as tall as wide, as a
 * character is, and as each quarter of a character is.
 */
#ifndef GLYPH_H
#define GLYPH_H

#include <tictactoe/game.h>

enum { GLYPH_MIN_ROWS = 3 };

/* Whether 'X' or 'O', centred in an area of that many pixels, covers this one. */
bool glyph_covers(char mark, struct Point2D area, struct Point2D pixel);

/* A line through marks, between the pixel corners at the middles of the first and the last. */
struct glyph_stroke {
    struct Point2D from;
    struct Point2D to;
    int mark_rows; /* the height of their boxes, in pixels */
    double part;   /* how much of it is drawn, from 0 to 1 */
};

bool glyph_stroke_covers(const struct glyph_stroke *stroke, struct Point2D pixel);

#endif
