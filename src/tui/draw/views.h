/* The views that draw.c puts above the footer, and their parts. `area` is what that leaves. */
#ifndef VIEWS_H
#define VIEWS_H

#include "controller.h"

void draw_game(const struct controller *ui, struct rect area);
void draw_menu(const struct controller *ui, struct rect area);
void draw_recent(const struct controller *ui, struct rect area);

/* The invitation, or the host being called. */
void draw_waiting(const struct controller *ui, struct rect area);

/* The parts of a game: its board, the small boards under that, and the column beside it. */
void draw_board(const struct controller *ui, const struct layout *layout);
void draw_blocks(const struct controller *ui, const struct layout *layout);
void draw_panel(const struct controller *ui, struct rect panel);

#endif
