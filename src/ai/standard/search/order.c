/* Move ordering: the network judges each box, and the search's own findings adjust them. */
#include "order.h"

#include "numbers.h"

enum {
    MAX_HISTORY = 8192,
    HISTORY_PER_PLY = 256,
    HISTORY_PROMISE = 330 /* at MAX_HISTORY */
};

/* Whether a mark in the box could spoil every fork of the side that waits. */
static bool may_spoil_forks(const struct shape_board *board, int box)
{
    const int rival = other(board->mover);
    int fork = -1;
    for (int left = count_force(board, rival, FORK); left > 0; left--) {
        fork = find_force(board, rival, FORK, fork + 1);
        if (!in_line(board, box, fork)) {
            return false;
        }
    }
    return true;
}

/* Those among the boxes where the other side has that force, but for the mover's own fours. */
static inline int list_spoilers(const struct shape_board *board, enum force force,
                                struct move *moves)
{
    const int rival = other(board->mover);
    int count = 0;
    int box = -1;
    for (int left = count_force(board, rival, force); left > 0; left--) {
        box = find_force(board, rival, force, box + 1);
        if (force_at(board, board->mover, box) < LONE_FOUR && may_spoil_forks(board, box)) {
            moves[count++].box = box;
        }
    }
    return count;
}

/* Against a fork, only a four or a box where the other side would make one can help. */
static int list_defences(const struct shape_board *board, struct move *moves)
{
    int count = 0;
    for (enum force force = LONE_FOUR; force <= FORK; force++) {
        int box = -1;
        for (int left = count_force(board, board->mover, force); left > 0; left--) {
            box = find_force(board, board->mover, force, box + 1);
            moves[count++].box = box;
        }
        count += list_spoilers(board, force, moves + count);
    }
    return count + list_spoilers(board, SUSPECT, moves + count); /* which may end an open three */
}

/* The boxes where either side would build something, or failing that, could still mark a line. */
static int list_open_moves(const struct shape_board *board, struct move *moves)
{
    const struct appraisal *now = board->now;
    const int box_count = board->box_count;
    int count = 0;
    for (int box = 0; box < box_count; box++) {
        moves[count].box = box; /* and kept only if it counts, which saves a branch */
        count += (now->forces[0][box] | now->forces[1][box]) != IDLE;
    }
    if (count > 0) {
        return count;
    }
    for (int box = 0; box < box_count; box++) {
        moves[count].box = box;
        count += (now->crosses[box][0] | now->crosses[box][1]) != 0;
    }
    return count;
}

int ttt_order_list(const struct shape_board *board, struct move *moves)
{
    const int count =
        faces_fork(board) ? list_defences(board, moves) : list_open_moves(board, moves);
    if (!has_force(board, board->mover, SUSPECT)) {
        return count;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (!is_foul(board, moves[i].box)) {
            moves[kept++] = moves[i];
        }
    }
    return kept;
}

void ttt_order_adjust(const struct order *order, int side, struct move *moves, int count)
{
    for (int i = 0; i < count; i++) {
        moves[i].promise += order->history[side][moves[i].box] * HISTORY_PROMISE / MAX_HISTORY;
    }
}

void ttt_order_learn(struct order *order, int side, const struct move *moves, int count, int plies)
{
    /* The history heuristic, with "gravity": each result pulls a part of the way to a limit. */
    const int pull = min(plies * HISTORY_PER_PLY, MAX_HISTORY);
    for (int i = 0; i < count; i++) {
        int16_t *history = &order->history[side][moves[i].box];
        const int limit = i == count - 1 ? MAX_HISTORY : -MAX_HISTORY;
        *history = (int16_t)(*history + (limit - *history) * pull / MAX_HISTORY);
    }
}
