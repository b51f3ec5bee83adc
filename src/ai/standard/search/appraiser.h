/*
 * A small neural network that scores a position and its moves. The aspects that cross in a box add
 * up to its traits, and the traits of all boxes to the input of a hidden layer. A mark changes few
 * boxes, so only those are looked up again (an "efficiently updatable" network, or NNUE).
 */
#ifndef TTT_APPRAISER_H
#define TTT_APPRAISER_H

#include "moves.h"
#include "shape_board.h"
#include "weights.h"

/* A win scores WON less the moves that it takes. Evaluations stay well clear of those. */
enum { WON = 30000, NEARLY_WON = WON - 2 * MAX_BOXES, MAX_LEAD = NEARLY_WON / 2 };

enum {
    PROMISE_TO_DOUBLE = PROMISE_SCALE * 69 / 100, /* the odds that a move is the best */
    LOG_OF_BEST_ODDS = 16 * LOG_ONE
};

/* Boxes are laid on a grid this wide, so that one subtraction tells how two of them lie. */
enum { GRID_WIDTH = 2 * MAX_SIDE, GRID_SIZE = GRID_WIDTH * MAX_SIDE };

/* It follows one board, and catches up with it only when asked something. */
struct appraiser {
    /* Rows of BOTH_TRAITS start with the first side's. */
    _Alignas(64) int16_t of_aspects[MAX_ASPECTS][BOTH_TRAITS];
    int16_t of_outlooks[MAX_OUTLOOKS][BOTH_TRAITS];
    int16_t pools[MAX_BOXES + 1][BOTH_TRAITS]; /* at each stage, less that of the empty board */
    int16_t taste_near[SIDES][SIDES][NEARNESSES][BOTH_TRAITS]; /* the weights, for each mover */
    int16_t units[HIDDEN_UNITS];
    uint64_t key;     /* of the position that the units are for */
    int aspect_count; /* that have their traits */
    int16_t on_grid[MAX_BOXES];
    uint8_t nearness[3 * GRID_SIZE]; /* by that difference; the last third is for no move at all */
};

/* Loads both with the game. The board must have been prepared. */
void ttt_appraiser_load(struct appraiser *appraiser, struct shape_board *board,
                        const struct ttt_game *game);

/* For the side to move. */
int ttt_appraiser_score(struct appraiser *appraiser, struct shape_board *board);

/* Sets the promise of each move. `last` has the MOVER's and the WAITER's last, or TTT_NO_BOX. */
void ttt_appraiser_weigh(struct appraiser *appraiser, struct shape_board *board,
                         const int last[SIDES], struct move *moves, int count);

static inline int most_promise(const struct move *moves, int count)
{
    int most = -WON;
    for (int i = 0; i < count; i++) {
        most = max(most, moves[i].promise);
    }
    return most;
}

/* The odds that a move is the best, if it lacks so much promise against the likeliest. */
static inline int odds_of_lack(int lack)
{
    return rough_power(max(0, LOG_OF_BEST_ODDS - lack * LOG_ONE / PROMISE_TO_DOUBLE));
}

/* How each place on the grid lies from a move: from 0, for far apart, to NEARNESSES - 1. */
static inline const uint8_t *nearness_from(const struct appraiser *appraiser, int last)
{
    return &appraiser->nearness[GRID_SIZE +
                                (last == TTT_NO_BOX ? GRID_SIZE : -appraiser->on_grid[last])];
}

#endif
