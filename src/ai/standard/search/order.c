/* Move ordering: the network judges each box, and the search's own findings adjust them. */
#include "order.h"

#include "numbers.h"

enum {
    MAX_HISTORY = 8192,
    HISTORY_PER_PLY = 256,
    HISTORY_PROMISE = 150, /* at MAX_HISTORY */
    COUNTER_MOVE_PROMISE = 100
};

void ttt_order_start(struct order *order)
{
    for (int box = 0; box < MAX_BOXES; box++) {
        order->history[0][box] = order->history[1][box] = 0;
        order->counter_move[0][box] = order->counter_move[1][box] = TTT_NO_BOX;
    }
}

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

/* Against a fork, only a four or a box where the other side would make one can help. */
static int list_defences(const struct shape_board *board, struct move *moves)
{
    const int rival = other(board->mover);
    int count = 0;
    for (enum force force = LONE_FOUR; force <= FORK; force++) {
        int box = -1;
        for (int left = count_force(board, board->mover, force); left > 0; left--) {
            box = find_force(board, board->mover, force, box + 1);
            moves[count++].box = box;
        }
        box = -1;
        for (int left = count_force(board, rival, force); left > 0; left--) {
            box = find_force(board, rival, force, box + 1);
            if (force_at(board, board->mover, box) < LONE_FOUR && may_spoil_forks(board, box)) {
                moves[count++].box = box;
            }
        }
    }
    return count;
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
    return faces_fork(board) ? list_defences(board, moves) : list_open_moves(board, moves);
}

void ttt_order_adjust(const struct order *order, int side, int last, struct move *moves, int count)
{
    const int counter_move = last == TTT_NO_BOX ? TTT_NO_BOX : order->counter_move[side][last];
    for (int i = 0; i < count; i++) {
        moves[i].promise += order->history[side][moves[i].box] * HISTORY_PROMISE / MAX_HISTORY +
                            (moves[i].box == counter_move ? COUNTER_MOVE_PROMISE : 0);
    }
}

void ttt_order_learn(struct order *order, int side, int refuted, const struct move *moves,
                     int count, int plies)
{
    /* The history heuristic, with "gravity": each result pulls a part of the way to a limit. */
    const int pull = min(plies * HISTORY_PER_PLY, MAX_HISTORY);
    for (int i = 0; i < count; i++) {
        int16_t *history = &order->history[side][moves[i].box];
        const int limit = i == count - 1 ? MAX_HISTORY : -MAX_HISTORY;
        *history = (int16_t)(*history + (limit - *history) * pull / MAX_HISTORY);
    }
    /* The counter-move heuristic: what refuted a move here may refute it elsewhere. */
    if (refuted != TTT_NO_BOX) {
        order->counter_move[side][refuted] = (int16_t)moves[count - 1].box;
    }
}
