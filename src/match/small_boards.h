/* Boards that are divided into small boards, and where on them play may go on. */
#ifndef SMALL_BOARDS_H
#define SMALL_BOARDS_H

#include <tictactoe/game.h>

/* These count from 0, row by row. A board that is not divided counts as one. */
int small_boards_count(const struct ttt_game *game);
int small_boards_of(const struct ttt_game *game, int box);

/* Its top left box. */
int small_boards_corner(const struct ttt_game *game, int small_board);

/* A bit for each small board that has a playable box. */
unsigned small_boards_playable(const struct ttt_game *game);

/* The same after that move. 0 if it is no move or ends the game, or if memory ran out. */
unsigned small_boards_playable_after(const struct ttt_game *game, int box);

#endif
