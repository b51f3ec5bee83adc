/*
 * The shapes of large marks. A pixel is twice as tall as wide, as a character is, and as each
 * quarter of a character is.
 */
#ifndef GLYPH_H
#define GLYPH_H

#include <tictactoe/game.h>

enum { GLYPH_MIN_ROWS = 3 };

/* Whether 'X' or 'O', centred in an area of that many pixels, covers this one. */
bool glyph_covers(char mark, struct Point2D area, struct Point2D pixel);

#endif
