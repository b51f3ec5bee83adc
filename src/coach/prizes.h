/*
 * What there is to win in Ultimate: the small boards, and the game. A set of prizes has a bit for
 * each. Every function leaves the game as it was.
 */
#ifndef PRIZES_H
#define PRIZES_H

#include <tictactoe/ai.h>

enum { PRIZE_GAME = 1 << 9, PRIZE_BOARDS = PRIZE_GAME - 1 };

/* The small board of that box. */
unsigned prizes_board_of(const struct ttt_game *game, int box);

/* The small boards that have that result. */
unsigned prizes_boards_with(const struct ttt_game *game, enum ttt_result result);

/*
 * Those of the wanted prizes that the side has, or can force, within so many moves of both sides
 * after the mover plays the box. It tries every move, so keep the number small.
 */
unsigned prizes_after(struct ttt_game *game, int box, enum ttt_side side, int plies,
                      unsigned wanted);

/* The open boards that would be the side's third in a line. */
unsigned prizes_third_boards(const struct ttt_game *game, enum ttt_side side);

/* The open boards that would be its second, in a line whose last board it could still win. */
unsigned prizes_second_boards(const struct ttt_game *game, enum ttt_side side);

/*
 * A free box that would win one of those boards for the side, if it were sent there; or TTT_NO_BOX.
 * Adds the marks of that line.
 */
int prizes_threat(const struct ttt_game *game, enum ttt_side side, unsigned boards,
                  struct ttt_line *marks);

/* Adds the marks with which the side threatens that prize once the box is played. */
void prizes_light(struct ttt_game *game, int box, enum ttt_side side, unsigned prize,
                  struct ttt_line *marks);

#endif
