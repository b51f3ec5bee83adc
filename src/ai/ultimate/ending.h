/* Exact answers about Ultimate's endings. Once the budget is spent, an answer means nothing. */
#ifndef TTT_ULTIMATE_ENDING_H
#define TTT_ULTIMATE_ENDING_H

#include "board.h"
#include "budget.h"
#include "table.h"

struct ending {
    struct table *table; /* keeps only what is proven, so a stopped search can be taken up again */
    struct budget *budget;
};

struct ending_win {
    int length; /* in moves of both sides; 0 if there is no win */
    int move;   /* the winner's fastest or the loser's most stubborn */
};

/* The free cells of the open small boards. No game lasts longer than that. */
int ttt_ending_open_cells(const struct ultimate_board *board);

/* The outcome for the mover, and a move that keeps it. All these need an unfinished game. */
enum outcome ttt_ending_solve(const struct ending *ending, const struct ultimate_board *board,
                              int *move);

struct ending_win ttt_ending_fastest_win(const struct ending *ending,
                                         const struct ultimate_board *board, int winner,
                                         int max_moves);

/*
 * Of the moves that hold a tie, as `move` does, one that leaves the most losing replies. This one
 * holds the tie even if the budget runs out.
 */
int ttt_ending_trickiest_tie(const struct ending *ending, const struct ultimate_board *board,
                             int move);

#endif
