/* Monte Carlo tree search for Ultimate, with proven results backed up (MCTS-Solver). */
#ifndef TTT_ULTIMATE_MCTS_H
#define TTT_ULTIMATE_MCTS_H

#include "board.h"
#include "budget.h"

/* Starts as zero bytes, and is then reset. It keeps its tree from one search to the next. */
struct mcts {
    struct mcts_node *nodes;
    size_t max_bytes;
    uint32_t count;
    uint32_t capacity;
    struct ultimate_board root;
    const struct network *network; /* NULL for the usual one; a fit sets its own after a reset */
};

enum { MCTS_SURE = 1000 };

struct mcts_answer {
    int move;
    int value; /* the mover's chance to win less that to lose, from -MCTS_SURE to MCTS_SURE */
    bool is_proven;
    enum outcome outcome; /* if proven; the move then keeps it */
    uint64_t positions;   /* how many this search scored */
    int count;
    struct mcts_move {
        uint8_t move;
        bool is_proven;
        int value;
        int merit;  /* unless the position is proven: the value, and more for more visits */
    } moves[MOVES]; /* every legal one */
};

/* Releases the tree, and caps it from now on. */
void ttt_mcts_reset(struct mcts *mcts, size_t max_bytes);

/*
 * Searches an unfinished game until the budget is spent or the result is proven, so the budget
 * needs a share or a callback that ends it. Even a spent one gives a legal move. Fails only with
 * TTT_NO_MEMORY; it is for the caller to see a cancel in the budget.
 */
enum ttt_status ttt_mcts_search(struct mcts *mcts, const struct ultimate_board *board,
                                struct budget *budget, struct mcts_answer *answer);

#endif
