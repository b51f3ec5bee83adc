/* The small boards of a board that is divided into blocks. */
#ifndef DRAW_BLOCKS_H
#define DRAW_BLOCKS_H

#include "controller.h"

/* The layer under the boxes. */
void draw_blocks(const struct controller *ui, const struct layout *layout);

#endif
