/* An app to play on. */
#ifndef PLAYING_H
#define PLAYING_H

#include "state.h"

/* A game of that size with the usual win length. "4 misere" names the rules too. */
struct settings settings_for(const char *game, enum seating seating, enum ttt_level level);

/* An app that thinks for a moment and saves nowhere, with that game started. */
struct app *begin(const char *game, enum seating seating, enum ttt_level level);

struct app *begin_with(struct settings settings, double think_seconds, struct store *store);

/* Saves, and does every job that there is, as a front end would. */
void settle(struct app *app);

/* Plays a person's moves, such as "1 8 7", and settles after each. */
void play(struct app *app, const char *moves);

/* Those of both sides so far, in the same form. */
struct text moves_of(const struct match *match);

#endif
