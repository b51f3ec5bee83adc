/* The shape of a board, and simple facts about a game that need no search. */
#ifndef BOARD_H
#define BOARD_H

#include <tictactoe/game.h>

#include <stdlib.h>

enum { BOARD_MIN_SIDE = 3, BOARD_MAX_SIDE = 20, BOARD_MAX_BOXES = BOARD_MAX_SIDE * BOARD_MAX_SIDE };

struct board {
    int width;
    int height;
    int win_length;
};

static inline struct board board_of(const struct ttt_game *game)
{
    return (struct board){ttt_game_width(game), ttt_game_height(game), ttt_game_win_length(game)};
}

/* Whether each box has a digit of its own, which then serves as its name and its key. */
static inline bool board_has_digits(struct board board)
{
    return board.width * board.height <= 9;
}

/* Whether every position is solved in a moment, down to the length of the game. */
static inline bool board_is_always_solved(struct board board)
{
    return board.width * board.height <= 9;
}

/* Whether a line wins and a move that completes one is never refused, so a threat needs a block. */
static inline bool threats_stand(const struct ttt_traits *traits)
{
    return traits->line_wins && (traits->any_free_box || traits->has_fouls);
}

/* Where the box goes in the nth way to mirror or turn the board. A square has 8, and others 4. */
static inline int board_turn_box(struct board board, int way, int box)
{
    const int column = box % board.width;
    const int row = box / board.width;
    const int x = (way & 1) != 0 ? board.width - 1 - column : column;
    const int y = (way & 2) != 0 ? board.height - 1 - row : row;
    const bool transposes = (way & 4) != 0 && board.width == board.height;
    return transposes ? x * board.width + y : y * board.width + x;
}

/* The presses of arrow keys from one box to the other. */
static inline int board_distance(struct board board, int one, int other)
{
    return abs(one % board.width - other % board.width) +
           abs(one / board.width - other / board.width);
}

static inline bool board_equals(struct board a, struct board b)
{
    return a.width == b.width && a.height == b.height && a.win_length == b.win_length;
}

#endif
