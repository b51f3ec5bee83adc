/*
 * Grows the tree one leaf at a time: walk down by UCT, score the leaf's moves with the network, and
 * carry the news back up. A node is judged by the mean of the minimax values that it has had, and
 * is proven once a child wins or all are proven (MCTS-Solver).
 */
#include "mcts.h"

#include "network.h"
#include "numbers.h"
#include "tree.h"

#include <stdlib.h>

enum {
    MIN_NODES = 4 * MOVES, /* a smaller cap gets so many, on the stack */
    MAX_NODES = 1 << (INDEX_BITS - 3),
    REUSE_DEPTH = 2,
    GUESS_LIMIT = NODE_SURE - 1000, /* so that no estimate looks as good as a proof */
    MAX_BATCH = 32,
    POSITIONS_PER_WORK = 2
};

/* Tuned by self-play. All is in integers, since floats round differently on some machines. */
enum {
    EXPLORATION = NODE_SURE * 28 / 100,
    VISITS_PER_BATCHED = 4,     /* a child gets one more at a time for so many that it has had */
    TRUST = NODE_SURE * 3 / 100 /* what twice the visits are worth in the final choice */
};

static inline int worth(const struct mcts_node *node)
{
    return node->mean / MEAN_SCALE;
}

static bool is_lost(const struct mcts_node *node)
{
    return node->value == -NODE_SURE;
}

/*
 * The child with the highest upper confidence bound: its worth, plus EXPLORATION times the root of
 * log(the parent's visits) / its own visits. The parent must not be proven.
 */
static struct mcts_node *select_child(struct mcts_node nodes[], const struct mcts_node *parent)
{
    struct mcts_node *children = &nodes[parent->first];
    const int log_reach = rough_log(EXPLORATION) +
                          (rough_log(rough_log(parent->visits) + 1) - rough_log(LOG_ONE)) / 2;
    int best = 0; /* a bound with the child's number in its low byte, which spares a branch */
    for (int i = 0; i < parent->children; i++) {
        const struct mcts_node *child = &children[i];
        const int bound =
            worth(child) + rough_power(max(0, log_reach - rough_log(child->visits) / 2));
        best = max(best, is_lost(child) ? 0 : (bound + 2 * NODE_SURE) * 256 + i);
    }
    return &children[best % 256];
}

static bool has_room_for_line(const struct ultimate_board *board, int side)
{
    return ultimate_has_line((ALL_CELLS ^ board->closed) | board->won[side]);
}

static struct mcts_node make_leaf(const struct network *network,
                                  const struct groundwork *groundwork, struct ultimate_board board,
                                  uint8_t move)
{
    ultimate_play(&board, move);
    int value = 0;
    bool is_proven = true;
    if (ultimate_is_lost(&board)) {
        value = NODE_SURE;
    } else if (ultimate_can_win_now(&board)) {
        value = -NODE_SURE;
    } else if (has_room_for_line(&board, 0) || has_room_for_line(&board, 1)) {
        value =
            -GUESS_LIMIT * ttt_network_score(network, groundwork, &board, move / CELLS) / SCORE_ONE;
        is_proven = false;
    }
    return (struct mcts_node){.mean = value * MEAN_SCALE,
                              .visits = 1,
                              .is_proven = is_proven,
                              .value = (int16_t)value,
                              .move = move};
}

static void expand(struct mcts *mcts, struct mcts_node *leaf, const struct ultimate_board *board)
{
    const struct network *network = mcts->network != NULL ? mcts->network : &ttt_ultimate_network;
    struct groundwork groundwork;
    ttt_network_prepare(network, board, &groundwork);
    uint8_t moves[MOVES];
    leaf->children = (uint8_t)ttt_ultimate_moves(board, moves);
    leaf->first = mcts->count % MAX_NODES;
    for (int i = 0; i < leaf->children; i++) {
        mcts->nodes[mcts->count++] = make_leaf(network, &groundwork, *board, moves[i]);
    }
}

/* Takes the value and the proof from the children. */
static void back_up(const struct mcts_node nodes[], struct mcts_node *node)
{
    int best = -NODE_SURE;
    unsigned all_proven = 1;
    for (int i = 0; i < node->children; i++) {
        const struct mcts_node *child = &nodes[node->first + i];
        best = max(best, child->value);
        all_proven &= child->is_proven;
    }
    node->value = (int16_t)-best;
    node->is_proven = all_proven != 0 || best == NODE_SURE;
}

static void count_visits(struct mcts_node *node, int visits)
{
    node->visits = min(node->visits + visits, MAX_VISITS);
    node->mean +=
        (int32_t)((int64_t)(node->value * MEAN_SCALE - node->mean) * visits / node->visits);
}

/*
 * Visits a node up to so many times, each of which may add MOVES nodes, and returns how often. One
 * more visit hardly changes the bound of a well-known child, so that gets several in a batch.
 */
static int visit(struct mcts *mcts, struct mcts_node *node, const struct ultimate_board *board,
                 int allowed)
{
    if (node->is_proven) {
        count_visits(node, allowed);
        return allowed;
    }
    if (node->children == 0) {
        expand(mcts, node, board);
        back_up(mcts->nodes, node);
        count_visits(node, 1);
        return 1;
    }
    int done = 0;
    while (done < allowed && !node->is_proven) {
        struct mcts_node *child = select_child(mcts->nodes, node);
        struct ultimate_board after = *board;
        ultimate_play(&after, child->move);
        const int batch = min(allowed - done, 1 + child->visits / VISITS_PER_BATCHED);
        const int visits = visit(mcts, child, &after, batch);
        back_up(mcts->nodes, node);
        count_visits(node, visits);
        done += visits;
    }
    return done;
}

/* Frees half of a full tree, by cutting off the branches that were visited least. */
static void prune(struct mcts *mcts, struct budget *budget)
{
    int min_visits = 2;
    while (mcts->count > mcts->capacity / 2) {
        min_visits = min(min_visits, MAX_VISITS - 1) * 2;
        mcts->count = ttt_tree_compact(mcts->nodes, mcts->count, min_visits, budget);
    }
}

/* Keeps what the last search found out about this position. */
static void move_root(struct mcts *mcts, const struct ultimate_board *board, struct budget *budget)
{
    const struct mcts_node *known =
        mcts->count == 0 ? NULL
                         : ttt_tree_find(mcts->nodes, mcts->nodes, &mcts->root, board, REUSE_DEPTH);
    if (known == NULL || known->children == 0) {
        mcts->nodes[0] = (struct mcts_node){.visits = 1};
        mcts->count = 1;
    } else if (known != mcts->nodes) {
        mcts->nodes[0] = *known;
        mcts->count = ttt_tree_compact(mcts->nodes, mcts->count, 0, budget);
    }
    mcts->root = *board;
}

/* How fit a move is to be played. Among lost ones, that which took longest to refute is best. */
static int merit(const struct mcts_node *node, const struct mcts_node *root)
{
    if (root->is_proven) {
        return node->value == -root->value ? node->visits : 0;
    }
    if (is_lost(node)) {
        return -2 * NODE_SURE;
    }
    return worth(node) + TRUST * rough_log(node->visits) / LOG_ONE;
}

static int value_of(const struct mcts_node *node)
{
    return (node->is_proven ? node->value : worth(node)) * MCTS_SURE / NODE_SURE;
}

static struct mcts_answer answer_of(const struct mcts_node nodes[])
{
    const struct mcts_node *root = nodes;
    const struct mcts_node *best = &nodes[root->first];
    struct mcts_answer answer = {.is_proven = root->is_proven, .count = root->children};
    for (int i = 0; i < root->children; i++) {
        const struct mcts_node *child = &nodes[root->first + i];
        best = merit(child, root) > merit(best, root) ? child : best;
        answer.moves[i] = (struct mcts_move){child->move, child->is_proven, value_of(child),
                                             merit(child, root) / (NODE_SURE / MCTS_SURE)};
    }
    answer.move = best->move;
    answer.value = value_of(best);
    answer.outcome = (enum outcome)(best->value / NODE_SURE);
    return answer;
}

static struct mcts_answer search(struct mcts *mcts, const struct ultimate_board *board,
                                 struct budget *budget)
{
    move_root(mcts, board, budget);
    struct mcts_node *root = mcts->nodes;
    uint64_t positions = 0;
    while (root->children == 0 || !(root->is_proven || budget_is_spent(budget))) {
        if (mcts->capacity - mcts->count < MOVES) {
            prune(mcts, budget);
        }
        const uint32_t before = mcts->count;
        const int room = (int)(mcts->capacity - before) / MOVES;
        const int visits = visit(mcts, root, board, min(room, MAX_BATCH));
        budget_spend(budget, visits + (int)(mcts->count - before) / POSITIONS_PER_WORK);
        positions += mcts->count - before;
    }
    struct mcts_answer answer = answer_of(mcts->nodes);
    answer.positions = positions;
    return answer;
}

void ttt_mcts_reset(struct mcts *mcts, size_t max_bytes)
{
    free(mcts->nodes);
    *mcts = (struct mcts){.max_bytes = max_bytes};
}

enum ttt_status ttt_mcts_search(struct mcts *mcts, const struct ultimate_board *board,
                                struct budget *budget, struct mcts_answer *answer)
{
    const size_t allowed = mcts->max_bytes / sizeof *mcts->nodes;
    if (allowed < MIN_NODES) {
        struct mcts_node nodes[MIN_NODES];
        struct mcts small = {.nodes = nodes, .capacity = MIN_NODES, .network = mcts->network};
        *answer = search(&small, board, budget);
        return TTT_OK;
    }
    if (mcts->nodes == NULL) {
        mcts->capacity = allowed < MAX_NODES ? (uint32_t)allowed : MAX_NODES;
        mcts->nodes = malloc(mcts->capacity * sizeof *mcts->nodes);
        if (mcts->nodes == NULL) {
            return TTT_NO_MEMORY;
        }
    }
    *answer = search(mcts, board, budget);
    return TTT_OK;
}
