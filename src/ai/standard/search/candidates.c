/* Lists the candidate moves by their forces. */
#include "candidates.h"

#include "numbers.h"
#include "vectors.h"

/* Whether a mark in the box could spoil every fork in the list, which ends with TTT_NO_BOX. */
static bool may_spoil(const struct shape_board *board, int box, const int *forks)
{
    while (*forks != TTT_NO_BOX && in_line(board, box, *forks)) {
        forks++;
    }
    return *forks == TTT_NO_BOX;
}

/* A byte for each of eight boxes, the first lowest. */
static inline uint64_t eight_from(const uint8_t *forces)
{
    return (uint64_t)forces[0] | (uint64_t)forces[1] << 8 | (uint64_t)forces[2] << 16 |
           (uint64_t)forces[3] << 24 | (uint64_t)forces[4] << 32 | (uint64_t)forces[5] << 40 |
           (uint64_t)forces[6] << 48 | (uint64_t)forces[7] << 56;
}

VECTORISED int ttt_candidates_by_force(const struct shape_board *board, unsigned own,
                                       unsigned theirs, struct move *moves)
{
    /* Multiplying by this gathers the lowest bit of each byte in the highest byte. */
    const uint64_t gather = UINT64_C(0x0102040810204080);
    const uint8_t *mover = board->now->forces[board->mover];
    const uint8_t *rival = board->now->forces[other(board->mover)];
    uint32_t found[SCANNED_BOXES / BOXES_PER_SCAN];
    const int scans = (board->box_count + BOXES_PER_SCAN - 1) / BOXES_PER_SCAN;
    for (int scan = 0; scan < scans; scan++) {
        uint8_t is_listed[BOXES_PER_SCAN];
        for (int i = 0, box = scan * BOXES_PER_SCAN; i < BOXES_PER_SCAN; i++, box++) {
            is_listed[i] = (uint8_t)((mover[box] & own) | (rival[box] & theirs)) != 0;
        }
        found[scan] = 0;
        for (int i = 0; i < BOXES_PER_SCAN; i += 8) {
            found[scan] |= (uint32_t)(eight_from(&is_listed[i]) * gather >> 56) << i;
        }
    }
    int count = 0;
    for (int scan = 0; scan < scans; scan++) {
        for (uint32_t boxes = found[scan]; boxes != 0; boxes &= boxes - 1) {
            moves[count++].box = scan * BOXES_PER_SCAN + lowest_bit(boxes);
        }
    }
    return count;
}

/*
 * Against a fork, only a four or a box where the other side would make one can help. So can a box
 * that only looks like a foul of the other side's, since it may end an open three.
 */
static int list_defences(const struct shape_board *board, struct move *moves)
{
    enum { FOURS = LONE_FOUR | USEFUL_FOUR | FOUR_THREE | FORK };
    int forks[MAX_BOXES + 1];
    for (int i = 0, first = 0;
         (forks[i] = find_force(board, other(board->mover), FORK, first)) != TTT_NO_BOX; i++) {
        first = forks[i] + 1;
    }
    const int count = ttt_candidates_by_force(board, FOURS, FOURS | SUSPECT, moves);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const int box = moves[i].box;
        if (force_at(board, board->mover, box) >= LONE_FOUR || may_spoil(board, box, forks)) {
            moves[kept++] = moves[i];
        }
    }
    return kept;
}

static bool has_shape(const struct shape_board *board, int box)
{
    bool found = false;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const uint16_t *shapes =
            board->aspects.at[aspect_in(outlook_at(board, box), direction)].shapes;
        found |= shapes[0] != NO_SHAPE || shapes[1] != NO_SHAPE;
    }
    return found;
}

/* Far from the edges all first moves look alike to the network, but the middle has most room. */
static int list_middle(const struct shape_board *board, struct move *moves)
{
    const int width = board->width;
    const int height = board->box_count / width;
    int count = 0;
    for (int y = height / 2 - 2 + height % 2; y <= height / 2 + 1; y++) {
        for (int x = width / 2 - 2 + width % 2; x <= width / 2 + 1; x++) {
            moves[count++].box = y * width + x;
        }
    }
    return count;
}

/* The boxes where either side would build something, or failing that, could still mark a line. */
static int list_open_moves(const struct shape_board *board, struct move *moves)
{
    if (board->free_count == board->box_count) {
        return list_middle(board, moves);
    }
    int count = ttt_candidates_by_force(board, UINT8_MAX, UINT8_MAX, moves);
    if (count > 0) {
        return count;
    }
    for (int box = 0; box < board->box_count; box++) {
        if (has_shape(board, box)) {
            moves[count++].box = box;
        }
    }
    return count;
}

int ttt_candidates_list(const struct shape_board *board, struct move *moves)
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
