/* The games from play_games, as fit_weights learns from them. */
#ifndef SAMPLES_H
#define SAMPLES_H

#include "standard/search/appraiser.h"

#include <stdio.h>

/* A move, and what is to be learnt about the position before it. */
struct lesson {
    int16_t box;
    int16_t best_box; /* TTT_NO_BOX if the choice meant nothing */
    float chance;     /* of the mover winning; negative if tactics decide the position */
};

/* The rules and win length of some games. Their aspects keep the same numbers on its board. */
struct family {
    struct shape_board board;
    struct appraiser appraiser; /* only to tell how boxes lie from each other */
    bool stands_in;             /* five in a row, but without its patterns, to teach LONG_LINES */
};

enum { MAX_FAMILIES = 8 };

struct sample {
    const struct ttt_game *empty;
    int family;
    int count;
    struct lesson *lessons;
};

struct samples {
    int count;
    struct sample *at;
    int family_count;
    struct family *families;
};

/* They last as long as the program, which ends if memory runs out or a line is no game. */
struct samples samples_read(FILE *games);

#endif
