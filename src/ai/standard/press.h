/* Plays a proven tie for a win, since the other side may yet go wrong. */
#ifndef TTT_PRESS_H
#define TTT_PRESS_H

#include "prove/prover.h"
#include "search/search.h"

/*
 * Of the search's best moves that keep the tie, picks one that scores well, keeps its lines alive,
 * and whose natural replies lose. Both must just have been started on the same position and budget.
 * `random` may be NULL. Gives TTT_NO_BOX if the move is forced, or if the budget ran out before any
 * was proven.
 */
int ttt_press_tie(struct prover *prover, struct search *search, uint64_t *random);

#endif
