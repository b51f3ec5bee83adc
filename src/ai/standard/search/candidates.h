/* Which moves the search considers. */
#ifndef TTT_CANDIDATES_H
#define TTT_CANDIDATES_H

#include "moves.h"
#include "shape_board.h"

/* Lists the allowed boxes worth a try, with no promise yet. */
int ttt_candidates_list(const struct shape_board *board, struct move *moves);

/* Lists the boxes where the mover has a force in its own set, or the other side one in theirs. */
int ttt_candidates_by_force(const struct shape_board *board, unsigned own, unsigned theirs,
                            struct move *moves);

#endif
