/* A threat-space search of the narrowest kind, known as victory by continuous fours (VCF). */
#include "fours.h"

enum { MAX_FOURS = 10 }; /* in one attack */

static int find_win(struct shape_board *board, struct budget *budget, int last, int fours_left);

/* Plays a four and its reply, and goes on from there. */
static int try_four(struct shape_board *board, struct budget *budget, int box, int fours_left)
{
    const int attacker = board->mover;
    assert(force_at(board, attacker, box) >= LONE_FOUR);
    budget_spend(budget, move_work(board));
    ttt_shape_board_play(board, box);
    const int reply = find_force(board, attacker, WINS, 0);
    if (is_foul(board, reply)) {
        ttt_shape_board_undo(board, box);
        return MOVES_TO_WIN_BY_FORK; /* a four that may not be blocked is as good as two */
    }
    ttt_shape_board_play(board, reply);

    int moves = 0;
    if (has_force(board, attacker, WINS)) {
        moves = 1;
    } else if (!has_force(board, other(attacker), WINS)) {
        moves = find_win(board, budget, box, fours_left - 1);
    } else {
        /* The reply made a four, so the attack goes on only if blocking it makes one too. */
        const int block = find_force(board, other(attacker), WINS, 0);
        if (force_at(board, attacker, block) >= LONE_FOUR &&
            find_force(board, other(attacker), WINS, block + 1) == TTT_NO_BOX) {
            moves = try_four(board, budget, block, fours_left - 1);
        }
    }
    ttt_shape_board_undo(board, reply);
    ttt_shape_board_undo(board, box);
    return moves > 0 ? moves + 2 : 0;
}

/* Tries only fours in line with the last one, if any, so that unrelated fours are not permuted. */
static int find_win(struct shape_board *board, struct budget *budget, int last, int fours_left)
{
    const int attacker = board->mover;
    if (has_force(board, attacker, FORK)) {
        return MOVES_TO_WIN_BY_FORK;
    }
    /* Only a block that makes a four could stop the three from becoming a fork, or a foul. */
    if (has_force(board, attacker, FOUR_THREE) &&
        board->now->all_forces[other(attacker)] < SUSPECT && !can_foul(board, attacker)) {
        return 2 + MOVES_TO_WIN_BY_FORK;
    }
    if (fours_left <= 0 || budget_is_spent(budget)) {
        return 0;
    }
    const enum force weakest = has_force(board, other(attacker), SUSPECT) ? LONE_FOUR : USEFUL_FOUR;
    for (enum force force = FOUR_THREE; force >= weakest; force >>= 1) {
        for (int box = -1; (box = find_force(board, attacker, force, box + 1)) != TTT_NO_BOX;) {
            const bool follows = last == TTT_NO_BOX || in_line(board, box, last);
            const int moves = follows ? try_four(board, budget, box, fours_left) : 0;
            if (moves > 0) {
                return moves;
            }
        }
    }
    return 0;
}

int ttt_fours_find_win(struct shape_board *board, struct budget *budget)
{
    assert(!is_forced(board));
    return find_win(board, budget, TTT_NO_BOX, MAX_FOURS);
}
