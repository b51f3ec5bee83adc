/* What the state folder holds, as the front ends ask for it. Trouble becomes the app's notice. */
#ifndef HISTORY_H
#define HISTORY_H

#include "app.h"
#include "progress.h"
#include "recent.h"
#include "stats.h"

bool history_has_games(const struct app *app);

/* Takes in any notice that a write has left since. True if there was one. */
bool history_hear(struct app *app);

/* The same, once a sound disk has caught up. */
void history_settle(struct app *app);

/* So that such a notice ends the sleep. */
void history_watch(const struct app *app, struct watch_list *list);

/* All kept games, or with `only` those of its rules and board. */
size_t history_count(struct app *app, const struct settings *only);

/* Up to `most` of the same, newest first, from the one with index `first`. Gives their number. */
size_t history_page(struct app *app, const struct settings *only, size_t first, size_t most,
                    struct recent_game games[]);

/* Deletes a game that history_page gave. */
void history_delete(struct app *app, const struct match *game);

/* These leave the match alone if there is none. See recent.h for the difference. */
void history_find_unfinished(struct app *app, struct match *newest);
void history_find_resumable(struct app *app, struct match *newest, struct text *memo);

void history_stats(struct app *app, struct stats *stats);

void history_progress(struct app *app, const struct settings *settings, struct progress *progress);

/* Just its `due`. */
int history_due(struct app *app, const struct settings *settings);

/* Keeps a lesson or the exam as done, if the state folder is in use. */
void history_note_lesson(struct app *app, const struct settings *settings, const char *name);

void history_keep_preferences(struct app *app, const struct preferences *preferences);

#endif
