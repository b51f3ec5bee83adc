/* The recent games: an ordinary saved game each, in the state folder. See docs/saved-games.md. */
#ifndef RECENT_H
#define RECENT_H

#include "shelf.h"

extern const struct shelf recent_shelf;

/* Clears what killed programs left. False, with a notice, if there is no state folder. */
bool recent_open(struct text *notice);

/*
 * Writes the match to its record, or to a new one if it has none that is still its own. A finished
 * game lets go of its record, so an undo after the end makes a game of its own.
 */
bool recent_write(struct match *match, struct text *error);

#endif
