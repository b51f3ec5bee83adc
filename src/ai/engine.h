/* What the prover and the search have in common. Inside them, side one is 0 and side two is 1. */
#ifndef TTT_ENGINE_H
#define TTT_ENGINE_H

#include "lines.h"

enum { SIDES = 2, NOBODY = -1 };

static inline int other(int side)
{
    return side ^ 1;
}

static inline int mover_of(const struct ttt_game *game)
{
    return ttt_game_player(game)->currentPlayer == TTT_SIDE_ONE ? 0 : 1;
}

static inline int owner_of(const struct ttt_game *game, int box)
{
    const enum ttt_value value = ttt_game_boxes(game)[box].value;
    if (value == TTT_FREE) {
        return NOBODY;
    }
    return value == TTT_MARK_ONE ? 0 : 1;
}

struct move {
    int box;
    int promise;
};

/* Room for the move lists of every position along one line of play. */
enum { MOVE_STACK_SIZE = (MAX_BOXES + 3) * MAX_BOXES / 2 };

/* Swaps the most promising of moves[index...] into place. Most lists are left before their end. */
static inline int move_pick(struct move *moves, int count, int index)
{
    int best = index;
    for (int i = index + 1; i < count; i++) {
        if (moves[i].promise > moves[best].promise) {
            best = i;
        }
    }
    const struct move picked = moves[best];
    moves[best] = moves[index];
    moves[index] = picked;
    return picked.box;
}

#endif
