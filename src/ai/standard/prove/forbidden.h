/*
 * What the prover asks about the boxes that renju forbids the restricted side, X. All but
 * ttt_forbidden_may_hinder leave the tallies alone, and so work in the middle of a chain too.
 */
#ifndef TTT_FORBIDDEN_H
#define TTT_FORBIDDEN_H

#include "tally_board.h"

/* Whether the free target would be forbidden if the side had one more mark, at `extra`. */
bool ttt_forbidden_after(const struct tally_board *board, int target, int extra, int side);

static inline bool is_forbidden(const struct tally_board *board, int box, int side)
{
    return side == board->restricted && ttt_forbidden_after(board, box, TTT_NO_BOX, side);
}

static inline bool may_play(const struct tally_board *board, int box)
{
    return board->owner[box] == NOBODY && !is_forbidden(board, box, board->mover);
}

/* Whether an allowed box holds two threes, of which one is false. A mark of O's can make it true.
 */
bool ttt_forbidden_is_close(const struct tally_board *board, int box);

/* Whether a box on a live line of O's could ever be forbidden, however the game goes on. */
bool ttt_forbidden_may_hinder(const struct tally_board *board);

/* Any box that X may take, or TTT_NO_BOX, which makes the game a tie on X's turn. */
int ttt_forbidden_find_allowed(const struct tally_board *board);

/* Whether X is sure to have an allowed box after one more move of each side. */
bool ttt_forbidden_leaves_room(const struct tally_board *board);

#endif
