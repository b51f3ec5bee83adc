/* The column beside the board. */
#ifndef DRAW_PANEL_H
#define DRAW_PANEL_H

#include "controller.h"

void draw_panel(const struct controller *ui, struct rect panel);

#endif
