/* The view of the recent games. */
#ifndef DRAW_RECENT_H
#define DRAW_RECENT_H

#include "controller.h"

/* `area` is what the footer leaves of the window. */
void draw_recent(const struct controller *ui, struct rect area);

#endif
