/* Which moves the search tries, and what it has learnt about their order. */
#ifndef TTT_ORDER_H
#define TTT_ORDER_H

#include "appraiser.h"

struct order {
    int16_t history[SIDES][MAX_BOXES];
    int16_t counter_move[SIDES][MAX_BOXES]; /* what last refuted the other side's move there */
};

void ttt_order_start(struct order *order);

/* Lists the boxes worth a try, with no promise yet. */
int ttt_order_list(const struct shape_board *board, struct move *moves);

/* Adds to the promise of the moves that did well. `last` is the other side's, or TTT_NO_BOX. */
void ttt_order_adjust(const struct order *order, int side, int last, struct move *moves, int count);

/* Learns that the last of these moves refuted the move `refuted`, and that the others did not. */
void ttt_order_learn(struct order *order, int side, int refuted, const struct move *moves,
                     int count, int plies);

#endif
