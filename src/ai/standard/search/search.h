/*
 * Alpha-beta search by evaluation, for positions too large to prove. It skips moves that merely
 * look bad, so even a winning score is only an estimate.
 */
#ifndef TTT_SEARCH_H
#define TTT_SEARCH_H

#include "budget.h"
#include "order.h"
#include "table.h"

enum { MAX_PLIES = 31 };

struct search {
    int best_box; /* a legal move from the start on */
    int score;    /* for the side to move */
    int depth;
    int ply; /* the moves made since the root */
    struct budget *budget;
    struct table *table;
    struct move *free_moves;     /* the unused part of the stack */
    int line[SIDES + MAX_BOXES]; /* the two moves before the root, and those since */
    bool is_left_out[MAX_BOXES]; /* of the moves at the root */
    struct order order;
    struct appraiser appraiser;
    struct shape_board board;
    struct move stack[MOVE_STACK_SIZE];
};

/* NULL if memory ran out. Release it with free. */
struct search *ttt_search_create(void);

/* The game must not be over. */
void ttt_search_start(struct search *search, const struct ttt_game *game, struct table *table,
                      struct budget *budget);

/* One step of iterative deepening. False once another could change nothing. */
bool ttt_search_deepen(struct search *search);

struct scored_move {
    int box;
    int score;
};

/*
 * Searches so many plies deep for the best move that is not left out, starting from a guess. The
 * box is TTT_NO_BOX if no such move is worth a try. If the budget runs out, the guess's score
 * stands.
 */
struct scored_move ttt_search_best_left(struct search *search, int plies, struct scored_move guess);

/* The same by iterative deepening. It then leaves the move out, so the next call gives another. */
struct scored_move ttt_search_take_best(struct search *search, int plies);

#endif
