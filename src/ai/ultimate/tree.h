/*
 * The tree of the Monte Carlo search, in one array. The root comes first, and the children of a
 * node lie side by side, somewhere after it.
 */
#ifndef TTT_ULTIMATE_TREE_H
#define TTT_ULTIMATE_TREE_H

#include "board.h"
#include "budget.h"

enum { NODE_SURE = 30000, MEAN_SCALE = 1 << 15, MAX_VISITS = 1 << 30, INDEX_BITS = 30 };

/* Values are for the side that made the move, from -NODE_SURE to NODE_SURE. */
struct mcts_node {
    int32_t mean;                /* of the values that it has had, times MEAN_SCALE */
    int32_t visits;              /* up to MAX_VISITS */
    unsigned first : INDEX_BITS; /* child */
    unsigned is_proven : 1;
    unsigned is_threaded : 1; /* only while the tree is compacted */
    int16_t value;            /* by minimax over the tree below */
    uint8_t move;
    uint8_t children;
};

/* The node for `wanted`, at most `depth` moves below `node`, whose position is `board`; or NULL. */
const struct mcts_node *ttt_tree_find(const struct mcts_node nodes[], const struct mcts_node *node,
                                      const struct ultimate_board *board,
                                      const struct ultimate_board *wanted, int depth);

/*
 * Keeps only what hangs from nodes[0], and turns nodes with fewer than `min_visits` into leaves.
 * Returns the new count. It spends from the budget, but always finishes.
 */
uint32_t ttt_tree_compact(struct mcts_node nodes[], uint32_t count, int min_visits,
                          struct budget *budget);

#endif
