/*
 * The moves that renju forbids X, as the Renju International Federation defines them. They are
 * found on a plain array, so that an engine can ask too. Private to the library.
 */
#ifndef TTT_FOULS_H
#define TTT_FOULS_H

#include "lines.h"

enum cell { CELL_FREE, CELL_X, CELL_O };

/* A square board, row by row. */
struct cells {
    int side;
    uint8_t at[MAX_BOXES];
};

void ttt_cells_fill(struct cells *cells, const struct ttt_game *game);

/*
 * The rule that X would break on that free box. The cells are played on, and left as they were.
 * Unless `marks` is NULL, a foul sets there the flags of the marks that are part of it.
 */
enum ttt_foul ttt_foul_at(struct cells *cells, int box, bool marks[]);

#endif
