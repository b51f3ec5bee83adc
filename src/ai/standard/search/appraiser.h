/*
 * A small neural network that scores a position and its moves. The patterns that cross in a box add
 * up to its traits, and the traits of all boxes to the input of a hidden layer. A mark changes few
 * patterns, so only those are looked up again (an "efficiently updatable" network, or NNUE).
 */
#ifndef TTT_APPRAISER_H
#define TTT_APPRAISER_H

#include "moves.h"
#include "weights.h"

/* A win scores WON less the moves that it takes. Evaluations stay well clear of those. */
enum { WON = 30000, NEARLY_WON = WON - 2 * MAX_BOXES, MAX_LEAD = NEARLY_WON / 2 };

/* Boxes are laid on a grid this wide, so that one subtraction tells how two of them lie. */
enum { GRID_WIDTH = 2 * MAX_SIDE, GRID_SIZE = GRID_WIDTH * MAX_SIDE };

/* It follows one board, and catches up with it only when asked something. */
struct appraiser {
    _Alignas(64) int16_t sums[MAX_BOXES][SIDES][TRAITS]; /* the traits, before they are clipped */
    uint16_t pool[SIDES][TRAITS]; /* from that of the empty board; unsigned so that it may wrap */
    int16_t units[HIDDEN_UNITS];
    uint64_t key; /* of the position that those are for */
    uint16_t patterns_at[MAX_BOXES][DIRECTIONS][SIDES];
    uint64_t marks[DIRECTIONS][MAX_TRACKS][SIDES]; /* as last seen */
    int16_t on_grid[MAX_BOXES];
    uint8_t nearness[3 * GRID_SIZE]; /* by that difference; the last third is for no move at all */
    struct patterns patterns;
};

/* Loads both with the game. The board must have been prepared. */
void ttt_appraiser_load(struct appraiser *appraiser, struct shape_board *board,
                        const struct ttt_game *game);

/* For the side to move. */
int ttt_appraiser_score(struct appraiser *appraiser, struct shape_board *board);

/* Sets the promise of each move. `last` has the MOVER's and the WAITER's last, or TTT_NO_BOX. */
void ttt_appraiser_weigh(struct appraiser *appraiser, struct shape_board *board,
                         const int last[SIDES], struct move *moves, int count);

/* From 0, for far apart, to NEARNESSES - 1. */
static inline int nearness_of(const struct appraiser *appraiser, int box, int last)
{
    const int from = last == TTT_NO_BOX ? -GRID_SIZE : appraiser->on_grid[last];
    return appraiser->nearness[GRID_SIZE + appraiser->on_grid[box] - from];
}

#endif
