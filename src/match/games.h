/* The games that the menu offers by name. */
#ifndef GAMES_H
#define GAMES_H

#include "settings.h"

struct named_game {
    const char *name;
    enum ttt_rules rules;
    struct board board;
    const char *summary;
    enum ttt_result best_play; /* with X as side one; TTT_PLAYING where the menu makes no claim */
};

/* The first is the classic game. */
extern const struct named_game games[];
extern const size_t game_count;

/* Its index, or game_count if it has no name. */
size_t games_find(const struct settings *settings);

/* How it goes, in one line. */
struct text games_describe(const struct named_game *game);

#endif
