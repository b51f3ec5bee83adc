/* Finds a position in the search tree, and wins back the room of nodes that are not needed. */
#include "tree.h"

#include <string.h>

enum { NODES_PER_WORK = 64 };

const struct mcts_node *ttt_tree_find(const struct mcts_node nodes[], const struct mcts_node *node,
                                      const struct ultimate_board *board,
                                      const struct ultimate_board *wanted, int depth)
{
    if (memcmp(board, wanted, sizeof *board) == 0) {
        return node;
    }
    const struct mcts_node *found = NULL;
    for (int i = 0; i < node->children && depth > 0 && found == NULL; i++) {
        const struct mcts_node *child = &nodes[node->first + i];
        if ((wanted->marks[board->mover][child->move / CELLS] >> child->move % CELLS & 1) != 0) {
            struct ultimate_board after = *board;
            ultimate_play(&after, child->move);
            found = ttt_tree_find(nodes, child, &after, wanted, depth - 1);
        }
    }
    return found;
}

static void set_first(struct mcts_node *node, uint32_t index)
{
    node->first = index & ((1U << INDEX_BITS) - 1);
}

/* Makes the first child point back at its parent, which holds the child's own link meanwhile. */
static void thread(struct mcts_node nodes[], uint32_t parent)
{
    struct mcts_node *child = &nodes[nodes[parent].first];
    nodes[parent].first = child->first;
    set_first(child, parent);
    child->is_threaded = true;
}

/*
 * Jonkers's threaded compaction, which needs no second array. As all links point forward, one pass
 * is enough: a family that is still wanted has been threaded by the time the pass comes to it.
 */
uint32_t ttt_tree_compact(struct mcts_node nodes[], uint32_t count, int min_visits,
                          struct budget *budget)
{
    if (nodes[0].children == 0) {
        return 1;
    }
    uint32_t kept = 1;
    thread(nodes, 0);
    for (uint32_t from = 1; from < count; from++) {
        if (from % NODES_PER_WORK == 0) {
            budget_spend(budget, 1);
        }
        if (!nodes[from].is_threaded) {
            continue;
        }
        struct mcts_node *parent = &nodes[nodes[from].first];
        nodes[from].is_threaded = false;
        nodes[from].first = parent->first;
        set_first(parent, kept);
        for (uint32_t i = 0; i < parent->children; i++, kept++) {
            nodes[kept] = nodes[from + i];
            if (nodes[kept].visits < min_visits) {
                nodes[kept].children = 0;
            } else if (nodes[kept].children != 0) {
                thread(nodes, kept);
            }
        }
    }
    return kept;
}
