/*
 * An Ultimate position as bitboards, small enough to copy instead of undoing moves. The small
 * boards, and the cells of each, count from 0 in reading order. A set of either has a bit for
 * each. A move is small_board * CELLS + cell.
 */
#ifndef TTT_ULTIMATE_BOARD_H
#define TTT_ULTIMATE_BOARD_H

#include "sides.h"

#include <stdint.h>

enum { CELLS = 9, MOVES = CELLS * CELLS, ALL_CELLS = (1 << CELLS) - 1, ANY_SMALL_BOARD = CELLS };

/* It has no padding, so memcmp compares two. */
struct ultimate_board {
    uint16_t marks[SIDES][CELLS]; /* the cells that a side holds, in each small board */
    uint16_t won[SIDES];          /* small boards */
    uint16_t closed;              /* the small boards that are won or full */
    uint8_t sent_to;              /* an open small board, or ANY_SMALL_BOARD */
    uint8_t mover;
};

/* For each set, the cells that make a line with two of it, whether or not they are free. */
extern const uint16_t ttt_ultimate_completing[ALL_CELLS + 1];
/* For each set, its lowest cell. */
extern const uint8_t ttt_ultimate_lowest[ALL_CELLS + 1];
/* For each set, how many cells it has. */
extern const uint8_t ttt_ultimate_size[ALL_CELLS + 1];

struct ultimate_board ttt_ultimate_board_of(const struct ttt_game *game);

/* Lists the legal moves of an unfinished game in rising order, and returns how many. */
int ttt_ultimate_moves(const struct ultimate_board *board, uint8_t moves[MOVES]);

static inline struct ultimate_board ultimate_empty_board(void)
{
    return (struct ultimate_board){.sent_to = ANY_SMALL_BOARD};
}

static inline int ultimate_box_of(int move)
{
    const int small_board = move / CELLS;
    const int cell = move % CELLS;
    return (small_board / 3 * 3 + cell / 3) * CELLS + small_board % 3 * 3 + cell % 3;
}

/* The conversion swaps two digits in base 3, so it is its own inverse. */
static inline int ultimate_move_of(int box)
{
    return ultimate_box_of(box);
}

static inline bool ultimate_has_line(unsigned cells)
{
    return (ttt_ultimate_completing[cells] & cells) != 0;
}

static inline unsigned ultimate_free_cells(const struct ultimate_board *board, int small_board)
{
    return ALL_CELLS ^ (board->marks[0][small_board] | board->marks[1][small_board]);
}

/* The free cells with which the side would win an open small board. */
static inline unsigned ultimate_winning_cells(const struct ultimate_board *board, int side,
                                              int small_board)
{
    return ttt_ultimate_completing[board->marks[side][small_board]] &
           ultimate_free_cells(board, small_board);
}

static inline unsigned ultimate_playable_small_boards(const struct ultimate_board *board)
{
    return board->sent_to == ANY_SMALL_BOARD ? ALL_CELLS ^ board->closed : 1U << board->sent_to;
}

/* The move must be legal. */
static inline void ultimate_play(struct ultimate_board *board, int move)
{
    const int small_board = (int)((unsigned)move / CELLS);
    const int cell = move - small_board * CELLS;
    const int side = board->mover;
    board->marks[side][small_board] |= (uint16_t)(1U << cell);
    const unsigned wins = ultimate_has_line(board->marks[side][small_board]);
    const unsigned fills = ultimate_free_cells(board, small_board) == 0;
    board->won[side] |= (uint16_t)(wins << small_board);
    board->closed |= (uint16_t)((wins | fills) << small_board);
    board->sent_to = (uint8_t)((board->closed >> cell & 1) != 0 ? ANY_SMALL_BOARD : cell);
    board->mover = (uint8_t)other(side);
}

/* Whether the last move won the game. */
static inline bool ultimate_is_lost(const struct ultimate_board *board)
{
    return ultimate_has_line(board->won[other(board->mover)]);
}

static inline enum ttt_result ultimate_result(const struct ultimate_board *board)
{
    if (ultimate_has_line(board->won[0])) {
        return TTT_ONE_WINS;
    }
    if (ultimate_has_line(board->won[1])) {
        return TTT_TWO_WINS;
    }
    return board->closed == ALL_CELLS ? TTT_TIE : TTT_PLAYING;
}

/* Whether the mover has a move that wins the game at once. */
static inline bool ultimate_can_win_now(const struct ultimate_board *board)
{
    unsigned small_boards =
        ttt_ultimate_completing[board->won[board->mover]] & ultimate_playable_small_boards(board);
    for (; small_boards != 0; small_boards &= small_boards - 1) {
        if (ultimate_winning_cells(board, board->mover, ttt_ultimate_lowest[small_boards]) != 0) {
            return true;
        }
    }
    return false;
}

#endif
