/* The view of a game or a review. */
#ifndef DRAW_GAME_H
#define DRAW_GAME_H

#include "controller.h"

/* `area` is what the footer leaves of the window. */
void draw_game(const struct controller *ui, struct rect area);

#endif
