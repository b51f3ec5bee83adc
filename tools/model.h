/* The search's network in floating point, and the slopes of its loss on one game. */
#ifndef MODEL_H
#define MODEL_H

#include "samples.h"

/* As struct weights, but in natural units. */
struct model {
    _Alignas(64) float shape_traits[KINDS][SHAPES][BOTH_TRAITS];
    float pattern_traits[PATTERNS][BOTH_TRAITS];
    float hidden[BOTH_TRAITS][HIDDEN_UNITS];
    float taste_shift[HIDDEN_UNITS][BOTH_TRAITS];
    float taste_near[SIDES][NEARNESSES][BOTH_TRAITS];
    float bias[KINDS][HIDDEN_UNITS];
    float output[HIDDEN_UNITS];
};

struct loss {
    int scores;
    int promises;
    double score;   /* squared error */
    double promise; /* cross-entropy */
};

/* Adds the slopes of these games' loss, by backpropagation, and adds to the loss. */
void model_add_slopes(const struct model *model, const struct samples *samples,
                      const struct sample *games, int count, struct model *slopes,
                      struct loss *loss);

#endif
