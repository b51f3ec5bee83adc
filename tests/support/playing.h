/* An app to play on. */
#ifndef PLAYING_H
#define PLAYING_H

#include "app.h"

/* Opens the app with a game of that size, and the usual win length. */
void begin(struct app *app, const char *size, enum seating seating, enum ttt_level level);

/* Does every job that there is. */
void settle(struct app *app);

/* Plays a person's moves, such as "1 8 7", and settles after each. */
void play(struct app *app, const char *moves);

/* Those of both sides so far, in the same form. */
struct text moves_of(const struct match *match);

#endif
