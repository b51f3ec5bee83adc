/*
 * Alpha-beta search by evaluation, for positions too large to prove. It skips moves that merely
 * look bad, so even a winning score is only an estimate.
 */
#ifndef TTT_SEARCH_H
#define TTT_SEARCH_H

#include "appraiser.h"
#include "budget.h"
#include "candidates.h"
#include "table.h"

enum { MAX_PLIES = 63, GLANCES = 1 << 16, UNSOUGHT = -1 };

/*
 * An evaluation cache: what is plain about a position where no move is forced. Most positions need
 * nothing more, so a move that leads to one again is not even played.
 */
struct glance {
    uint32_t check; /* the upper half of the key */
    int16_t score;
    int8_t fours_moves; /* of its win by fours: 0 if it has none, or UNSOUGHT */
    bool faces_fork;
};

struct search {
    struct appraiser appraiser;
    struct shape_board board;
    struct budget *budget;
    struct table *table;
    struct move *free_moves; /* the unused part of the stack */
    int best_box;            /* a legal move from the start on */
    int score;               /* for the side to move */
    int depth;
    int ply;                           /* the moves made since the root */
    int line[SIDES + MAX_BOXES];       /* the two moves before the root, and those since */
    bool is_left_out[MAX_BOXES];       /* of the moves at the root */
    int16_t history[SIDES][MAX_BOXES]; /* how well each move has done */
    struct move stack[MOVE_STACK_SIZE];
    struct glance glances[GLANCES];
};

static inline struct glance *glance_at(struct search *search, uint64_t key)
{
    return &search->glances[key % GLANCES];
}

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
