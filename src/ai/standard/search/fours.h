/* The search's look past its horizon, which serves as its quiescence search. */
#ifndef TTT_FOURS_H
#define TTT_FOURS_H

#include "budget.h"
#include "shape_board.h"

struct fours_win {
    int moves; /* of both sides, or 0 if none was found */
    int box;   /* the first */
};

/* Looks for a win by fours alone, each of which leaves one reply. No move may be forced. */
struct fours_win ttt_fours_find_win(struct shape_board *board, struct budget *budget);

#endif
