/*
 * Tells other programs which game with a friend is being played here, so that Resume leaves it
 * alone. It is a lock on one byte of an empty file, which ends with its program however that ends.
 */
#ifndef HELD_H
#define HELD_H

#include <stdbool.h>
#include <stdint.h>

/* In place of the game held before. */
void held_take(uint64_t id);

void held_let_go(void);
bool held_elsewhere(uint64_t id);

#endif
