/* What a player chooses before a game, and how each choice is written. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "text.h"

#include <tictactoe/ai.h>

enum { BOARD_MIN_SIDE = 3, BOARD_MAX_SIDE = 20, BOARD_MAX_BOXES = BOARD_MAX_SIDE * BOARD_MAX_SIDE };

struct board {
    int width;
    int height;
    int win_length;
};

enum seating { SEAT_FIRST, SEAT_SECOND, SEAT_TWO_PLAYERS, SEATINGS };

struct settings {
    struct board board;
    enum ttt_level level;
    enum ttt_side first; /* the side that starts this game, and so draws X */
    bool two_players;
    bool alternate;
};

struct settings settings_default(void);
void settings_seat(struct settings *settings, enum seating seating);

/* Whether the same opponents meet on the same board, whoever starts. */
bool settings_share_score(const struct settings *a, const struct settings *b);

const char *settings_seating_name(enum seating seating);
const char *settings_level_name(enum ttt_level level);

/*
 * Each reads one value. On failure it changes nothing, and `error` names the value and what is
 * allowed. Reading a size also sets the usual win length for it.
 */
bool settings_read_level(const char *word, enum ttt_level *level, struct text *error);
bool settings_read_size(const char *word, struct board *board, struct text *error);
bool settings_read_win_length(const char *word, struct board *board, struct text *error);

static inline bool board_is_classic(struct board board)
{
    return board.width == 3 && board.height == 3;
}

static inline bool board_equals(struct board a, struct board b)
{
    return a.width == b.width && a.height == b.height && a.win_length == b.win_length;
}

#endif
