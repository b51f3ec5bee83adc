/* Plain minimax, for an engine whose levels need nothing faster. */
#ifndef TTT_MINIMAX_H
#define TTT_MINIMAX_H

#include "budget.h"

/*
 * The best move by a look at so many moves of both sides, or TTT_NO_BOX if memory ran out. Of equal
 * moves it takes the box with the lowest rank, or if `ranks` is NULL the first of the ranked list.
 */
int ttt_minimax_choose(const struct ttt_game *game, int depth, const int ranks[],
                       struct budget *budget);

#endif
