/* The features of an Ultimate position, and the network's arithmetic, in loops that vectorise. */
#include "network.h"

#include "vectors.h"

#include <string.h>

/* The features of a block, for one side. The other side's follow, and then TIED. */
enum {
    /* The first nine are its marks, while the block is open. */
    THREAT = CELLS, /* one move would win the block */
    DOUBLE_THREAT,  /* in either of two cells */
    HOPELESS,       /* it has no line left there */
    DECISIVE,       /* the block would win it the game */
    DECISIVE_THREAT,
    WON,
    SIDE_FEATURES,
    TIED = SIDES * SIDE_FEATURES
};
_Static_assert(TIED + 1 == BLOCK_FEATURES, "every feature of a block has its weights");

enum { FIRST_SENT_TO = CELLS * BLOCK_FEATURES, FIRST_PROSPECT = FIRST_SENT_TO + ANY_BLOCK + 1 };

static inline uint32_t side_features(const struct ultimate_board *board, int side, int block)
{
    const unsigned winning = ultimate_winning_cells(board, side, block);
    const uint32_t threat = winning != 0;
    const uint32_t double_threat = (winning & (winning - 1)) != 0;
    const uint32_t hopeless = !ultimate_has_line(ALL_CELLS ^ board->marks[other(side)][block]);
    const uint32_t decisive = (uint32_t)ttt_ultimate_completing[board->won[side]] >> block & 1;
    return board->marks[side][block] | threat << THREAT | double_threat << DOUBLE_THREAT |
           hopeless << HOPELESS | decisive << DECISIVE | (decisive & threat) << DECISIVE_THREAT;
}

static inline uint32_t block_features(const struct ultimate_board *board, int viewer, int block)
{
    if ((board->closed >> block & 1) == 0) {
        return side_features(board, viewer, block) | side_features(board, other(viewer), block)
                                                         << SIDE_FEATURES;
    }
    const uint32_t own = (uint32_t)board->won[viewer] >> block & 1;
    const uint32_t theirs = (uint32_t)board->won[other(viewer)] >> block & 1;
    return own << WON | theirs << (SIDE_FEATURES + WON) | (1 ^ own ^ theirs) << TIED;
}

/* Brings the threats, the viewer's first, up to date with the features of one block. */
static inline void note_threats(unsigned threats[SIDES], uint32_t features, int block)
{
    const unsigned rest = ~(1U << block);
    threats[0] = (threats[0] & rest) | (features >> THREAT & 1) << block;
    threats[1] = (threats[1] & rest) | (features >> (SIDE_FEATURES + THREAT) & 1) << block;
}

/* Sums up the mover's choices. A cell is safe if it hands over neither a block nor a free move. */
static inline int prospect(const struct ultimate_board *board, const unsigned threats[SIDES])
{
    const int block = board->sent_to;
    if (block == ANY_BLOCK) {
        return PROSPECTS - 1 - (threats[0] != 0);
    }
    const unsigned safe = ultimate_free_cells(board, block) & ~(board->closed | threats[1]);
    const unsigned winning = ultimate_winning_cells(board, board->mover, block);
    const int safety = min(ttt_ultimate_size[safe], 2);
    const int gain = (winning != 0) + ((winning & safe) != 0);
    return (safety * 3 + gain) * 2 + (int)(threats[1] >> block & 1);
}

int ttt_network_features(const struct ultimate_board *board, int features[FEATURES])
{
    int count = 0;
    unsigned threats[SIDES] = {0};
    for (int block = 0; block < CELLS; block++) {
        uint32_t set = block_features(board, board->mover, block);
        note_threats(threats, set, block);
        for (; set != 0; set &= set - 1) {
            features[count++] = block * BLOCK_FEATURES + lowest_bit(set);
        }
    }
    features[count++] = FIRST_SENT_TO + board->sent_to;
    features[count++] = FIRST_PROSPECT + prospect(board, threats);
    return count;
}

/* Adds the weights of some of a block's features to the sums. A sign of -1 removes them. */
static inline void add_features(int16_t sums[restrict HIDDEN], const struct network *network,
                                int block, uint32_t set, int sign)
{
    for (; set != 0; set &= set - 1) {
        const int16_t *weights = network->input[block * BLOCK_FEATURES + lowest_bit(set)];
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
    for (int block = 0; block < CELLS; block++) {
        const uint32_t set = block_features(board, other(board->mover), block);
        groundwork->features[block] = set;
        note_threats(groundwork->threats, set, block);
        add_features(sums, network, block, set, 1);
    }
    memcpy(groundwork->sums, sums, sizeof sums);
    groundwork->closed = board->closed;
}

VECTORISED int ttt_network_score(const struct network *network, const struct groundwork *groundwork,
                                 const struct ultimate_board *after, int block)
{
    int16_t sums[HIDDEN];
    memcpy(sums, groundwork->sums, sizeof sums);
    unsigned threats[SIDES] = {groundwork->threats[0], groundwork->threats[1]};

    unsigned changed = 1U << block;
    if (after->closed != groundwork->closed) { /* other blocks may have become decisive */
        changed |= ttt_ultimate_completing[after->won[other(after->mover)]] & ~after->closed;
    }
    for (; changed != 0; changed &= changed - 1) {
        const int at = ttt_ultimate_lowest[changed];
        const uint32_t was = groundwork->features[at];
        const uint32_t now = block_features(after, after->mover, at);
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
