/* The board of the position shown. */
#ifndef DRAW_BOARD_H
#define DRAW_BOARD_H

#include "controller.h"

void draw_board(const struct controller *ui, const struct layout *layout);

#endif
