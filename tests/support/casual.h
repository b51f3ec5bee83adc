/*
 * A stand-in for a casual person. It wins or blocks if it can. Otherwise it takes the box whose
 * live lines, of either side, weigh the most, by chance among equals. A line with n marks weighs
 * 2^n - 1.
 */
#ifndef CASUAL_H
#define CASUAL_H

#include <tictactoe/game.h>

#include <stdint.h>

int casual_choice(const struct ttt_game *game, uint64_t *seed);

#endif
