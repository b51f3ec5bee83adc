/* The shapes of large marks. A character cell holds two square pixels, one above the other. */
#ifndef GLYPH_H
#define GLYPH_H

#include <tictactoe/game.h>

enum halves { NO_HALF = 0, UPPER_HALF = 1, LOWER_HALF = 2, BOTH_HALVES = 3 };

/* What 'X' or 'O' covers of one cell in a box of that size, which is at least 2 rows tall. */
enum halves glyph_cell(char mark, struct Point2D box, struct Point2D cell);

#endif
