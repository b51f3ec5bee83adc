/*
 * Scores Ultimate positions with a small neural network: yes-or-no features, one hidden layer, and
 * one output. A move changes few features, so the hidden sums of a position are worked out once
 * and then adjusted for each move (an "efficiently updatable" network, or NNUE).
 */
#ifndef TTT_ULTIMATE_NETWORK_H
#define TTT_ULTIMATE_NETWORK_H

#include "board.h"
#include "numbers.h"

enum {
    SMALL_BOARD_FEATURES = 31,
    PROSPECTS = 20,
    FEATURES = CELLS * SMALL_BOARD_FEATURES + (ANY_SMALL_BOARD + 1) + PROSPECTS,
    HIDDEN = 256,
    STAGES = 4,          /* of the game, each with its own output weights */
    HIDDEN_ONE = 127,    /* stands for 1 in input weights and hidden sums */
    OUTPUT_ONE = 64,     /* and in output weights */
    SCORE_ONE = 1 << 15, /* and in a score */
    MAX_WEIGHT = 255     /* for any weight, so that sums and products fit 16 bits */
};

struct network {
    _Alignas(64) int16_t input[FEATURES][HIDDEN];
    int16_t output[STAGES][HIDDEN];
};

/* In data/, as tools/fit_ultimate.c printed it. */
extern const struct network ttt_ultimate_network;

/* What the moves of one position share, as the side that will reply sees it. */
struct groundwork {
    _Alignas(64) int16_t sums[HIDDEN];
    uint32_t features[CELLS]; /* a set for each small board */
    unsigned threats[SIDES];  /* the open small boards that a side could win with one move */
    unsigned closed;
};

void ttt_network_prepare(const struct network *network, const struct ultimate_board *board,
                         struct groundwork *groundwork);

/* Within SCORE_ONE of 0, for the mover in `after`: the prepared board and a `small_board` move. */
int ttt_network_score(const struct network *network, const struct groundwork *groundwork,
                      const struct ultimate_board *after, int small_board);

/* For fitting: lists the features that hold for the side to move, and returns how many. */
int ttt_network_features(const struct ultimate_board *board, int features[FEATURES]);

static inline int network_stage(const struct ultimate_board *board)
{
    static const uint8_t by_closed_small_boards[CELLS + 1] = {0, 1, 1, 2, 2, 3, 3, 3, 3, 3};
    return by_closed_small_boards[ttt_ultimate_size[board->closed]];
}

/* A Padé approximant of tanh, which reaches 1 at 3. Both count in SCORE_ONE. */
static inline int network_squash(int lead)
{
    const int64_t x = max(-3 * SCORE_ONE, min(lead, 3 * SCORE_ONE));
    const int64_t square = x * x / SCORE_ONE;
    const int64_t base = (int64_t)27 * SCORE_ONE;
    return (int)(x * (base + square) / (base + 9 * square));
}

#endif
