/* Which moves the search considers. */
#ifndef TTT_ORDER_H
#define TTT_ORDER_H

#include "moves.h"
#include "shape_board.h"

/* Lists the allowed boxes worth a try, with no promise yet. */
int ttt_order_list(const struct shape_board *board, struct move *moves);

#endif
