/* Grades the moves that are perfect by the chances they give the other side to go wrong. */
#include "refine.h"

#include "forbidden.h"
#include "random.h"

static bool completes_line(const struct tally_board *board, int box)
{
    return tally_with_gaps(board->tallies[box][board->mover], 1) > 0;
}

/* Whether the move just played keeps both the outcome and the length. */
static bool keeps(struct prover *prover, const struct solution *solution)
{
    if (solution->outcome == TIE) {
        return ttt_prover_attack(prover, ANY_DEPTH, ALL_MOVES) == NO_WIN;
    }
    const int fewer_moves = solution->winner_moves - 1;
    return solution->outcome == WIN ? ttt_prover_defend(prover, fewer_moves, ALL_MOVES) > 0
                                    : ttt_prover_attack(prover, fewer_moves, ALL_MOVES) <= 0;
}

static int count_losing_replies(struct prover *prover)
{
    struct tally_board *board = &prover->board;
    int losing = 0;
    for (int box = 0; box < board->box_count && !budget_is_spent(prover->budget); box++) {
        if (may_play(board, box) && !completes_line(board, box)) {
            ttt_tally_board_play(board, box);
            losing += ttt_prover_attack(prover, ANY_DEPTH, ALL_MOVES) > 0;
            ttt_tally_board_undo(board, box);
        }
    }
    return losing;
}

/* The losing replies that the move leaves, or -1 if it is worse than the solution. */
static int grade(struct prover *prover, const struct solution *solution, int box)
{
    if (solution->outcome == WIN && solution->winner_moves == 1) {
        return completes_line(&prover->board, box) ? 0 : -1;
    }
    int losing_replies = -1;
    ttt_tally_board_play(&prover->board, box);
    if (keeps(prover, solution)) {
        /* After any winning move they all lose. */
        losing_replies = solution->outcome == WIN ? 0 : count_losing_replies(prover);
    }
    ttt_tally_board_undo(&prover->board, box);
    return losing_replies;
}

int ttt_refine_choice(struct prover *prover, const struct solution *solution, uint64_t *random)
{
    const struct tally_board *board = &prover->board;
    assert(board->owner[solution->box] == NOBODY);
    struct move moves[MAX_BOXES];
    int count = 0;
    for (int box = 0; box < board->box_count; box++) {
        if (may_play(board, box)) {
            const tally *tallies = board->tallies[box];
            moves[count++] =
                (struct move){box, tally_weight(tallies[0]) + tally_weight(tallies[1])};
        }
    }

    int choice = solution->box;
    int best = 0;
    int equals = 0;
    for (int i = 0; i < count; i++) {
        const int box = move_pick(moves, count, i);
        const int losing_replies = grade(prover, solution, box);
        if (budget_is_spent(prover->budget)) {
            break;
        }
        if (losing_replies < best) {
            continue;
        }
        equals = losing_replies > best ? 1 : equals + 1;
        best = losing_replies;
        if (equals == 1 || (random != NULL ? random_one_in(random, equals) : box < choice)) {
            choice = box;
        }
    }
    return choice;
}
