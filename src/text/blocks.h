/* Boards that are divided into blocks, which players call small boards. */
#ifndef BLOCKS_H
#define BLOCKS_H

#include <tictactoe/game.h>

/* These count from 0, row by row. A board with no blocks is one block. */
int blocks_count(const struct ttt_game *game);
int blocks_of(const struct ttt_game *game, int box);

/* Its top left box. */
int blocks_corner(const struct ttt_game *game, int block);

/* A bit for each block that has a playable box. */
unsigned blocks_playable(const struct ttt_game *game);

/* The same after that move. 0 if it is no move or ends the game, or if memory ran out. */
unsigned blocks_playable_after(const struct ttt_game *game, int box);

#endif
