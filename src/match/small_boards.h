/* Boards that are divided into blocks, which players call small boards. */
#ifndef SMALL_BOARDS_H
#define SMALL_BOARDS_H

#include <tictactoe/game.h>

/* These count from 0, row by row. A board with no blocks is one block. */
int small_boards_count(const struct ttt_game *game);
int small_boards_of(const struct ttt_game *game, int box);

/* Its top left box. */
int small_boards_corner(const struct ttt_game *game, int block);

/* A bit for each block that has a playable box. */
unsigned small_boards_playable(const struct ttt_game *game);

/* The same after that move. 0 if it is no move or ends the game, or if memory ran out. */
unsigned small_boards_playable_after(const struct ttt_game *game, int box);

#endif
