/* The features of an Ultimate position, and the network's arithmetic, in loops that vectorise. */
#include "network.h"

#include "vectors.h"

#include <string.h>

/* The features of a small board, for one side. The other side's follow, and then TIED. */
enum {
    /* The first nine are its marks, while the small board is open. */
    THREAT = CELLS, /* one move would win the small board */
    DOUBLE_THREAT,  /* in either of two cells */
    HOPELESS,       /* it has no line left there */
    DECISIVE,       /* the small board would win it the game */
    DECISIVE_THREAT,
    WON,
    SIDE_FEATURES,
    TIED = SIDES * SIDE_FEATURES
};
_Static_assert(TIED + 1 == SMALL_BOARD_FEATURES, "every feature of a small board has its weights");

enum {
    FIRST_SENT_TO = CELLS * SMALL_BOARD_FEATURES,
    FIRST_PROSPECT = FIRST_SENT_TO + ANY_SMALL_BOARD + 1
};

static inline uint32_t side_features(const struct ultimate_board *board, int side, int small_board)
{
    const unsigned winning = ultimate_winning_cells(board, side, small_board);
    const uint32_t threat = winning != 0;
    const uint32_t double_threat = (winning & (winning - 1)) != 0;
    const uint32_t hopeless =
        !ultimate_has_line(ALL_CELLS ^ board->marks[other(side)][small_board]);
    const uint32_t decisive =
        (uint32_t)ttt_ultimate_completing[board->won[side]] >> small_board & 1;
    return board->marks[side][small_board] | threat << THREAT | double_threat << DOUBLE_THREAT |
           hopeless << HOPELESS | decisive << DECISIVE | (decisive & threat) << DECISIVE_THREAT;
}

static inline uint32_t small_board_features(const struct ultimate_board *board, int viewer,
                                            int small_board)
{
    if ((board->closed >> small_board & 1) == 0) {
        return side_features(board, viewer, small_board) |
               side_features(board, other(viewer), small_board) << SIDE_FEATURES;
    }
    const uint32_t own = (uint32_t)board->won[viewer] >> small_board & 1;
    const uint32_t theirs = (uint32_t)board->won[other(viewer)] >> small_board & 1;
    return own << WON | theirs << (SIDE_FEATURES + WON) | (1 ^ own ^ theirs) << TIED;
}

/* Brings the threats, the viewer's first, up to date with the features of one small board. */
static inline void note_threats(unsigned threats[SIDES], uint32_t features, int small_board)
{
    const unsigned rest = ~(1U << small_board);
    threats[0] = (threats[0] & rest) | (features >> THREAT & 1) << small_board;
    threats[1] = (threats[1] & rest) | (features >> (SIDE_FEATURES + THREAT) & 1) << small_board;
}

/* Sums up the mover's choices. A safe cell hands over no small board and no free move. */
static inline int prospect(const struct ultimate_board *board, const unsigned threats[SIDES])
{
    const int small_board = board->sent_to;
    if (small_board == ANY_SMALL_BOARD) {
        return PROSPECTS - 1 - (threats[0] != 0);
    }
    const unsigned safe = ultimate_free_cells(board, small_board) & ~(board->closed | threats[1]);
    const unsigned winning = ultimate_winning_cells(board, board->mover, small_board);
    const int safety = min(ttt_ultimate_size[safe], 2);
    const int gain = (winning != 0) + ((winning & safe) != 0);
    return (safety * 3 + gain) * 2 + (int)(threats[1] >> small_board & 1);
}

int ttt_network_features(const struct ultimate_board *board, int features[FEATURES])
{
    int count = 0;
    unsigned threats[SIDES] = {0};
    for (int small_board = 0; small_board < CELLS; small_board++) {
        uint32_t set = small_board_features(board, board->mover, small_board);
        note_threats(threats, set, small_board);
        for (; set != 0; set &= set - 1) {
            features[count++] = small_board * SMALL_BOARD_FEATURES + lowest_bit(set);
        }
    }
    features[count++] = FIRST_SENT_TO + board->sent_to;
    features[count++] = FIRST_PROSPECT + prospect(board, threats);
    return count;
}

/* Adds the weights of some of a small board's features to the sums. A sign of -1 removes them. */
static inline void add_features(int16_t sums[restrict HIDDEN], const struct network *network,
                                int small_board, uint32_t set, int sign)
{
    for (; set != 0; set &= set - 1) {
        const int16_t *weights =
            network->input[small_board * SMALL_BOARD_FEATURES + lowest_bit(set)];
        for (int i = 0; i < HIDDEN; i++) {
            sums[i] = (int16_t)(sums[i] + sign * weights[i]);
        }
    }
}

VECTORISED void ttt_network_prepare(const struct network *network,
                                    const struct ultimate_board *board,
                                    struct groundwork *groundwork)
{
    int16_t sums[HIDDEN] = {0};
    groundwork->threats[0] = groundwork->threats[1] = 0;
    for (int small_board = 0; small_board < CELLS; small_board++) {
        const uint32_t set = small_board_features(board, other(board->mover), small_board);
        groundwork->features[small_board] = set;
        note_threats(groundwork->threats, set, small_board);
        add_features(sums, network, small_board, set, 1);
    }
    memcpy(groundwork->sums, sums, sizeof sums);
    groundwork->closed = board->closed;
}

VECTORISED int ttt_network_score(const struct network *network, const struct groundwork *groundwork,
                                 const struct ultimate_board *after, int small_board)
{
    int16_t sums[HIDDEN];
    memcpy(sums, groundwork->sums, sizeof sums);
    unsigned threats[SIDES] = {groundwork->threats[0], groundwork->threats[1]};

    unsigned changed = 1U << small_board;
    if (after->closed != groundwork->closed) { /* other small boards may have become decisive */
        changed |= ttt_ultimate_completing[after->won[other(after->mover)]] & ~after->closed;
    }
    for (; changed != 0; changed &= changed - 1) {
        const int at = ttt_ultimate_lowest[changed];
        const uint32_t was = groundwork->features[at];
        const uint32_t now = small_board_features(after, after->mover, at);
        note_threats(threats, now, at);
        add_features(sums, network, at, now & ~was, 1);
        add_features(sums, network, at, was & ~now, -1);
    }

    const int16_t *sent_to = network->input[FIRST_SENT_TO + after->sent_to];
    const int16_t *choices = network->input[FIRST_PROSPECT + prospect(after, threats)];
    const int16_t *output = network->output[network_stage(after)];
    for (int i = 0; i < HIDDEN; i++) { /* each unit is clipped to 0..1, and then squared */
        int16_t unit = (int16_t)(sums[i] + sent_to[i] + choices[i]);
        unit = (int16_t)(unit > 0 ? unit : 0);
        unit = (int16_t)(unit < HIDDEN_ONE ? unit : HIDDEN_ONE);
        sums[i] = (int16_t)(unit * unit);
    }
    int32_t total = 0;
    for (int i = 0; i < HIDDEN; i++) { /* apart, so that compilers see a 16-bit dot product */
        total += sums[i] * output[i];
    }
    return network_squash((int)((int64_t)total * SCORE_ONE / HIDDEN_ONE / HIDDEN_ONE / OUTPUT_ONE));
}
