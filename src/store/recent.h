/* The kept games: a row each, which holds an ordinary saved game. See docs/formats.md. */
#ifndef RECENT_H
#define RECENT_H

#include "archive.h"

struct recent_game {
    time_t played_at;
    struct match match; /* the caller releases it */
};

bool recent_has_games(struct archive *archive);

/* All of them, or with `only` those of its rules and board. */
size_t recent_count(struct archive *archive, const struct settings *only);

/* Up to `most` of the same, newest first, from the one with index `first`. Gives their number. */
size_t recent_page(struct archive *archive, const struct settings *only, size_t first, size_t most,
                   struct recent_game games[]);

/* False to stop. It must not use the archive. */
typedef bool recent_visitor(void *context, const struct recent_game *game);

/* Every game, newest first, as they all stood at one moment. */
void recent_visit(struct archive *archive, recent_visitor *visit, void *context);

/* These leave the match alone if there is none. */

void recent_find_unfinished(struct archive *archive, struct match *newest);

/*
 * For Resume on the full screen, which also takes up a friend's game that has a memo: one with no
 * move yet, or a finished one, if no game is newer. `memo` is "" for any other. It skips a game
 * that another program holds.
 */
void recent_find_resumable(struct archive *archive, struct match *newest, struct text *memo);

/* Up to `most` finished games like that, newest first, that were not searched for mistakes. */
size_t recent_find_unsearched(struct archive *archive, const struct settings *settings, size_t most,
                              struct recent_game games[]);

/* The id under which it is stored: a new one if it has none, marked for who plays it now. */
uint64_t recent_id_for(const struct match *match);

/* Whether this game has ended in this way before. */
bool recent_has_ending(struct archive *archive, const struct match *match);

/*
 * Stores the game in place of its earlier state, and updates its identity. Each way in which it has
 * ended stays, once. `memo` says how to meet its friend again, or is "".
 */
void recent_write(struct archive *archive, struct match *match, const char *memo);

bool recent_is_game(const struct write *write);

void recent_delete(struct archive *archive, const struct match *game);

#endif
