/* How far a side is from winning a small board, and the lines that small boards make. */
#ifndef TTT_ULTIMATE_DISTANCE_H
#define TTT_ULTIMATE_DISTANCE_H

#include "board.h"

enum { SMALL_BOARD_LINES = 8, OUT_OF_REACH = 4 };

static const uint8_t ultimate_small_board_lines[SMALL_BOARD_LINES][3] = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

/* The marks that the side still needs there, from 0 to 3, or OUT_OF_REACH. */
static inline int ultimate_marks_missing(const struct ultimate_board *board, int side,
                                         int small_board)
{
    if ((board->closed >> small_board & 1) != 0) {
        return (board->won[side] >> small_board & 1) != 0 ? 0 : OUT_OF_REACH;
    }
    if (ultimate_winning_cells(board, side, small_board) != 0) {
        return 1;
    }
    const unsigned usable = ALL_CELLS ^ board->marks[other(side)][small_board];
    const unsigned in_live_lines = ttt_ultimate_completing[usable] & usable;
    if (in_live_lines == 0) {
        return OUT_OF_REACH;
    }
    return (in_live_lines & board->marks[side][small_board]) != 0 ? 2 : 3;
}

#endif
