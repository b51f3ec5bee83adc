/* The positions of games from play_games, as fit_weights learns from them. */
#ifndef SAMPLES_H
#define SAMPLES_H

#include "standard/search/appraiser.h"

#include <stdio.h>

enum { SIDE = 15, BOXES = SIDE * SIDE };

struct candidate {
    uint8_t box;
    uint8_t nearness[SIDES];
};

/* A position that tactics do not decide. */
struct sample {
    const uint8_t *moves; /* of its game */
    int turns;
    float chance; /* of the mover winning */
    int count;
    struct candidate *candidates; /* the chosen one first; none if the choice meant nothing */
};

struct samples {
    int count;
    struct sample *at;
};

/* They last as long as the program, which ends if memory runs out. */
struct samples samples_read(FILE *games);

/* After samples_read. The sides are MOVER and WAITER. */
void samples_find_patterns(const struct sample *sample,
                           uint16_t patterns[BOXES][DIRECTIONS][SIDES]);

#endif
