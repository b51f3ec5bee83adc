/*
 * A threat-space search of the narrowest kind, known as victory by continuous fours (VCF). It looks
 * at few boxes, so it puts its marks on the tracks alone, and works out each force as it needs it.
 */
#include "fours.h"

#include "vectors.h"

enum { MAX_FOURS = 10, MAX_IN_VIEW = DIRECTIONS * (MAX_SIDE - 1) }; /* in one attack; of one mark */

struct hunt {
    struct shape_board *board;
    struct budget *budget;
    int attacker;
    enum force weakest; /* of the fours that are worth a try */
    /* The boxes that each four of this attack has made stronger, the oldest first. */
    int count;
    int16_t helped[(MAX_FOURS + 1) * MAX_IN_VIEW];
};

static inline enum force force_now(struct shape_board *board, int side, int box)
{
    const struct spot spot = board->spots[box][0];
    if ((board->tracks[0][spot.track] >> bit_of(spot.place, 0) & BOTH_SIDES) != 0) {
        return IDLE;
    }
    uint32_t crosses = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        crosses += board->aspects.crosses[aspect_along(board, box, direction)];
    }
    return force_in(board, side, crosses);
}

/* Gives a box that would then complete a line, if any, and notes the attacker's helped boxes. */
static inline int put_mark(struct hunt *hunt, int box, int side)
{
    struct shape_board *board = hunt->board;
    struct aspects *aspects = &board->aspects;
    int threat = TTT_NO_BOX;
    toggle_tracks(board, box, side);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (aspects->at[aspect_along(board, box, direction)].shapes[side] < TWO) {
            continue;
        }
        const struct spot spot = board->spots[box][direction];
        const track marks = board->tracks[direction][spot.track];
        for (track places = places_in_view(marks, bit_of(spot.place, 0), aspects->reach);
             places != 0; places &= places - 1) {
            const int bit = lowest_bit(places);
            const int neighbour =
                box + (bit / SIDES - MARGIN - spot.place) * board->steps[direction];
            const int shape =
                aspects->at[aspect_at(aspects, marks, bit, aspects->reach)].shapes[side];
            threat = shape == FIVE ? neighbour : threat;
            hunt->helped[hunt->count] = (int16_t)neighbour;
            hunt->count += side == hunt->attacker && shape >= THREE;
        }
    }
    return threat;
}

static int try_four(struct hunt *hunt, int box, int first_helped, int fours_left);

/* Tries only the boxes that the last four helped, so that unrelated fours are not permuted. */
static inline int follow_up(struct hunt *hunt, int first_helped, int fours_left)
{
    const int end = hunt->count;
    uint8_t forces[sizeof hunt->helped / sizeof hunt->helped[0]];
    unsigned all_forces = 0;
    for (int i = first_helped; i < end; i++) {
        all_forces |= forces[i] = (uint8_t)force_now(hunt->board, hunt->attacker, hunt->helped[i]);
    }
    if ((all_forces & FORK) != 0) {
        return MOVES_TO_WIN_BY_FORK;
    }
    int moves = 0;
    for (enum force force = FOUR_THREE; force >= hunt->weakest; force >>= 1) {
        for (int i = first_helped; i < end && moves == 0 && (all_forces & force) != 0; i++) {
            moves = forces[i] == force ? try_four(hunt, hunt->helped[i], end, fours_left) : 0;
        }
    }
    return moves;
}

/* Plays the block of a four, and goes on from there. */
static inline int block_four(struct hunt *hunt, int block, int first_helped, int fours_left)
{
    struct shape_board *board = hunt->board;
    const int defender = other(hunt->attacker);
    const enum force force = force_now(board, defender, block);
    if (force == SUSPECT && ttt_shape_board_confirms_foul(board, block)) {
        return MOVES_TO_WIN_BY_FORK; /* a four that may not be blocked is as good as two */
    }
    if (force >= FORK) {
        return 0;
    }
    int threat = TTT_NO_BOX;
    if (force >= SUSPECT) {
        threat = put_mark(hunt, block, defender);
    } else {
        toggle_tracks(board, block, defender);
    }
    int moves = 0;
    if (threat == TTT_NO_BOX) {
        moves = follow_up(hunt, first_helped, fours_left);
    } else {
        /* The block made a four, so the attack goes on only if blocking that makes one too. */
        const enum force answer = force_now(board, hunt->attacker, threat);
        if (answer >= LONE_FOUR) {
            moves = answer == FORK ? MOVES_TO_WIN_BY_FORK
                                   : try_four(hunt, threat, first_helped, fours_left);
        }
    }
    toggle_tracks(board, block, defender);
    return moves > 0 ? moves + 2 : 0;
}

VECTORISED static int try_four(struct hunt *hunt, int box, int first_helped, int fours_left)
{
    if (fours_left == 0 || budget_is_spent(hunt->budget)) {
        return 0;
    }
    budget_spend(hunt->budget, move_work(hunt->board) / 2);
    const int count = hunt->count;
    const int block = put_mark(hunt, box, hunt->attacker);
    assert(block != TTT_NO_BOX);
    const int moves = block_four(hunt, block, first_helped, fours_left - 1);
    toggle_tracks(hunt->board, box, hunt->attacker);
    hunt->count = count;
    return moves;
}

struct fours_win ttt_fours_find_win(struct shape_board *board, struct budget *budget)
{
    assert(!is_forced(board));
    struct hunt hunt; /* too large to clear on every call */
    hunt.board = board;
    hunt.budget = budget;
    hunt.attacker = board->mover;
    hunt.weakest = has_force(board, other(board->mover), SUSPECT) ? LONE_FOUR : USEFUL_FOUR;
    hunt.count = 0;
    for (enum force force = FORK; force >= hunt.weakest; force >>= 1) {
        for (int box = -1; (box = find_force(board, board->mover, force, box + 1)) != TTT_NO_BOX;) {
            const int moves =
                force == FORK ? MOVES_TO_WIN_BY_FORK : try_four(&hunt, box, 0, MAX_FOURS);
            if (moves > 0) {
                return (struct fours_win){moves, box};
            }
        }
    }
    return (struct fours_win){0, TTT_NO_BOX};
}
