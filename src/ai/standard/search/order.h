/* Which moves the search tries, and what it has learnt about their order. */
#ifndef TTT_ORDER_H
#define TTT_ORDER_H

#include "appraiser.h"

struct order {
    int16_t history[SIDES][MAX_BOXES];
};

/* Lists the allowed boxes worth a try, with no promise yet. */
int ttt_order_list(const struct shape_board *board, struct move *moves);

/* Adds to the promise of the moves that did well. */
void ttt_order_adjust(const struct order *order, int side, struct move *moves, int count);

/* Learns that the last of these moves refuted the move before, and that the others did not. */
void ttt_order_learn(struct order *order, int side, const struct move *moves, int count, int plies);

#endif
