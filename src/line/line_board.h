/* The position in plain text: as a grid to look at, or in words to listen to. */
#ifndef LINE_BOARD_H
#define LINE_BOARD_H

#include "match.h"
#include "survey.h"

#include <stdio.h>

void line_print_board(const struct match *match, FILE *out);

/* "X: g8, h8. O: h7.", and who has won each small board. */
void line_print_marks(const struct match *match, FILE *out);

/* "Row 8: O g8, X h8. The rest is free." Rows count from 0. */
void line_print_row(const struct match *match, int row, FILE *out);

/* "Column h: O h7, X h8. The rest is free." Columns count from 0. */
void line_print_column(const struct match *match, int column, FILE *out);

/* The marks within two boxes along each line: "Around h8, which is X. Across: O g8. ..." */
void line_print_around(const struct match *match, int box, FILE *out);

/* The small board to play in, or the open ones. The game must have some, and not be over. */
void line_print_here(const struct match *match, FILE *out);

/* "Forbidden: f8 (double three), k8 (overline).", of X's boxes. */
void line_print_forbidden(const struct match *match, FILE *out);

/* "Chances: e5 58%, f4 tie", for the mover's best few boxes. */
void line_print_chances(const struct match *match, const struct survey *outcomes, FILE *out);

/* "Moves: X h8, O h7." */
void line_print_moves(const struct match *match, FILE *out);

#endif
