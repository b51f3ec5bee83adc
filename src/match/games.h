/* The games that the menu offers by name, gathered from all rule sets. */
#ifndef GAMES_H
#define GAMES_H

#include "settings.h"

struct named_game {
    const char *name;
    const char *summary;
    enum ttt_rules rules;
    struct board board;
};

size_t games_count(void);

/* The first is the classic game. Past the last, the name is NULL. */
struct named_game games_at(size_t index);

/* Its index, or games_count() if it has no name. */
size_t games_find(const struct settings *settings);

/* Its name, or else its board: "7x6". */
struct text games_name(const struct settings *settings);

#endif
