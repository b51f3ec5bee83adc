/* The recent games, as a front end sees them. It is given one, and never touches the disk. */
#ifndef SHELF_H
#define SHELF_H

#include "match.h"

#include <time.h>

enum { SHELF_MAX_GAMES = 100 };

struct shelved_game {
    time_t played_at;
    struct match match; /* the caller releases it */
};

/* Each function may fill `notice`, for a game that it had to skip. */
struct shelf {
    bool (*has_games)(void);
    /* Leaves the match alone if there is none. */
    void (*find_unfinished)(struct match *newest, struct text *notice);
    /* Newest first. Gives their number. */
    size_t (*list)(struct shelved_game games[SHELF_MAX_GAMES], struct text *notice);
};

#endif
