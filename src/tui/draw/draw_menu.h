/* The view of the menu. */
#ifndef DRAW_MENU_H
#define DRAW_MENU_H

#include "controller.h"

/* `area` is what the footer leaves of the window. */
void draw_menu(const struct controller *ui, struct rect area);

/* The invitation, or the host being called. */
void draw_waiting(const struct controller *ui, struct rect area);

/* One row of a list to choose from. */
void draw_choice(struct rect row, bool is_selected, const char *label);

#endif
