/* Tells from the board alone whether a puzzle shows its theme. It shares no code with the coach. */
#ifndef THEME_CHECK_H
#define THEME_CHECK_H

#include "puzzle.h"

/* Plays the puzzle against the judge's replies, as a player would, and takes the moves back. */
bool shows_its_theme(struct ttt_ai *ai, struct match *match, const struct puzzle *puzzle);

#endif
