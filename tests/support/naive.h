/* Minimax over every move, with no shortcut but a memo: the standard that the engine is held to. */
#ifndef NAIVE_H
#define NAIVE_H

#include <tictactoe/game.h>

enum { NAIVE_MAX_FREE = 16 };

struct truth {
    enum ttt_result result;
    int moves_left; /* with the winner hurrying and the loser holding out; for a tie, at most */
};

/* It has a winner check of its own, except in Ultimate, where it plays by the game's. It asks the
 * game for fouls. */
struct truth naive_solve(const struct ttt_game *game);

/* After a legal move. The game is left as it was. */
struct truth naive_after(struct ttt_game *game, int box);

/* 1, 0 or -1. */
int outcome_for(enum ttt_result result, enum ttt_side side);

#endif
