/* What the state folder holds, as the front ends ask for it. Trouble becomes the app's notice. */
#ifndef HISTORY_H
#define HISTORY_H

#include "app.h"
#include "recent.h"
#include "stats.h"

bool history_has_games(const struct app *app);

/* Newest first. Gives their number. */
size_t history_games(struct app *app, struct recent_game games[MAX_RECENT_GAMES]);

/* These leave the match alone if there is none. See recent.h for the difference. */
void history_find_unfinished(struct app *app, struct match *newest);
void history_find_resumable(struct app *app, struct match *newest, struct text *memo);

void history_stats(struct app *app, struct stats *stats);

/* The next app_save writes them. */
void history_keep_preferences(struct app *app, const struct preferences *preferences);

#endif
