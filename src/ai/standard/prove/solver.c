/* The root of a proof: it puts the prover's question for each side, by iterative deepening. */
#include "solver.h"

#include "numbers.h"
#include "tactics.h"

enum {
    LONG_SHOT_DIVISOR = 16, /* the less likely winner gets this much less work */
    NEAR_WIN = 7, /* a win so short can be ruled out, which only the depth-first search does */
    BOLD_SHARE = 16384, /* after this lap, a win that bold concessions allow is the less likely */
    EASY_TIE_SHARE = 65536, /* and after this one, a tie that is soon proven */
    SHORTEN_WORK = 50000
};

int ttt_solver_list_moves(const struct tally_board *board, int attacker, struct move *moves)
{
    const struct tactics tactics = ttt_tactics_find(board);
    const int count = ttt_tactics_list_moves(board, &tactics, attacker, false, moves);
    if (count > 0) {
        return count;
    }
    moves[0] = (struct move){.box = TTT_NO_BOX, .promise = -1};
    for (int box = 0; box < board->box_count; box++) {
        const int danger = tally_weight(board->tallies[box][other(board->mover)]);
        if (danger > moves[0].promise && may_play(board, box)) {
            moves[0] = (struct move){box, danger};
        }
    }
    return 1;
}

/* Asks whether the side to move wins, and if so stores how. */
static int seek_win(struct prover *prover, int depth, struct solution *solution)
{
    struct tally_board *board = &prover->board;
    struct move moves[MAX_BOXES];
    const int count = ttt_solver_list_moves(board, board->mover, moves);
    if (board->lines_with_gaps[board->mover][1] > 0) {
        *solution = (struct solution){WIN, moves[0].box, 1};
        return 1;
    }
    int answer = NO_WIN;
    for (int i = 0; i < count; i++) {
        const int box = move_pick(moves, count, i);
        ttt_tally_board_play(board, box);
        const int reply =
            ttt_prover_defend(prover, depth == ANY_DEPTH ? depth : depth - 1, ALL_MOVES);
        ttt_tally_board_undo(board, box);
        if (reply > 0) {
            *solution = (struct solution){WIN, box, reply + 1};
            return reply + 1;
        }
        if (budget_is_spent(prover->budget)) {
            return NOT_FOUND;
        }
        answer = reply > answer ? reply : answer;
    }
    return answer;
}

/* Asks whether the other side wins. Stores the loss, or else the move that stood up as a tie. */
static int seek_loss(struct prover *prover, int depth, struct solution *solution)
{
    struct tally_board *board = &prover->board;
    struct move moves[MAX_BOXES];
    const int count = ttt_solver_list_moves(board, other(board->mover), moves);
    if (board->lines_with_gaps[board->mover][1] > 0) {
        *solution = (struct solution){TIE, moves[0].box, 0};
        return NO_WIN;
    }
    *solution = (struct solution){LOSS, TTT_NO_BOX, 0};
    for (int i = 0; i < count; i++) {
        const int box = move_pick(moves, count, i);
        ttt_tally_board_play(board, box);
        const int reply = ttt_prover_attack(prover, depth, ALL_MOVES);
        ttt_tally_board_undo(board, box);
        if (reply <= 0) {
            *solution = (struct solution){TIE, box, 0};
            return reply;
        }
        if (reply > solution->winner_moves) {
            *solution = (struct solution){LOSS, box, reply};
        }
    }
    return solution->winner_moves;
}

static int seek_in_threat_space(struct prover *prover, struct goal goal, uint64_t work,
                                struct solution *solution)
{
    int box = TTT_NO_BOX;
    const uint64_t ends_at = start_turn(prover->budget, work);
    const int answer = ttt_threat_space_search(prover, goal, &box);
    prover->budget->share_ends_at = ends_at;
    if (answer > 0) {
        *solution =
            (struct solution){goal.attacker == prover->board.mover ? WIN : LOSS, box, answer};
    }
    return answer;
}

/* Each search's part of a lap: by breadth, and last the depth-first search's. */
static const uint64_t *parts_for(const struct tally_board *board, struct goal goal, uint64_t share)
{
    static const uint64_t loose_early[] = {1, 0, 22, 1, 1};
    static const uint64_t loose_late[] = {1, 0, 6, 16, 1};
    static const uint64_t tight_early[] = {1, 1, 8, 0, 22};
    static const uint64_t tight_late[] = {1, 1, 44, 0, 22};
    static const uint64_t with_fouls[] = {1, 3, 19, 0, 1}; /* where nothing is conceded */
    static const uint64_t when_near[] = {1, 4, 1, 0, 18};
    if (is_tight(board, goal.attacker)) {
        return share <= EASY_TIE_SHARE ? tight_early : tight_late;
    }
    if (goal.depth <= NEAR_WIN) {
        return when_near;
    }
    if (has_fouls(board)) {
        return with_fouls;
    }
    return share <= BOLD_SHARE ? loose_early : loose_late;
}

int ttt_solver_run_lap(struct prover *prover, struct race *race, uint64_t share,
                       struct solution *solution)
{
    const uint64_t *part = parts_for(&prover->board, race->goal, share);
    for (enum breadth breadth = CHAINS_ONLY; breadth <= FEW_CONCESSIONS; breadth++) {
        if (race->has_failed[breadth] || part[breadth] == 0) {
            continue;
        }
        race->goal.breadth = breadth;
        const int answer =
            seek_in_threat_space(prover, race->goal, share * part[breadth], solution);
        race->has_failed[breadth] = answer == NO_FORCING_WIN;
        race->is_traceable = answer > 0;
        if (answer > 0) {
            return answer;
        }
    }
    const uint64_t ends_at = start_turn(prover->budget, share * part[BREADTHS]);
    const int answer = race->goal.attacker == prover->board.mover
                           ? seek_win(prover, race->goal.depth, solution)
                           : seek_loss(prover, race->goal.depth, solution);
    const bool is_finished = !budget_is_spent(prover->budget);
    prover->budget->share_ends_at = ends_at;
    return answer == NOT_FOUND && is_finished ? NO_WIN : answer;
}

static bool loss_seems_nearer(struct prover *prover)
{
    const int mover = prover->board.mover;
    const struct goal win = {mover, ANY_DEPTH, QUIET_MOVES_TOO};
    const struct goal loss = {other(mover), ANY_DEPTH, QUIET_MOVES_TOO};
    return ttt_threat_space_difficulty(prover, loss) < ttt_threat_space_difficulty(prover, win);
}

bool ttt_solver_solve(struct prover *prover, struct solution *solution)
{
    assert(prover->board.free_count > 0);
    struct race win = {.goal = {prover->board.mover, ANY_DEPTH, CHAINS_ONLY}};
    struct race loss = {.goal = {other(prover->board.mover), ANY_DEPTH, CHAINS_ONLY}};
    int wins = NOT_FOUND;
    int loses = NOT_FOUND;
    for (uint64_t share = FIRST_SHARE; !budget_is_spent(prover->budget); share *= 2) {
        /* Only the search for a loss names the move that holds a tie, so keep what it found. */
        struct solution found;
        const uint64_t long_shot = share / LONG_SHOT_DIVISOR;
        const bool expects_loss = loses == NOT_FOUND && loss_seems_nearer(prover);
        if (wins == NOT_FOUND) {
            wins = ttt_solver_run_lap(prover, &win, expects_loss ? long_shot : share, &found);
        }
        if (wins > 0) {
            *solution = found;
            return true;
        }
        if (loses == NOT_FOUND) {
            const uint64_t part = wins == NO_WIN || expects_loss ? share : long_shot;
            loses = ttt_solver_run_lap(prover, &loss, part, solution);
        }
        if (loses > 0 || (loses == NO_WIN && wins == NO_WIN)) {
            return true;
        }
    }
    return false;
}

/* Threat space has no need to find the fastest win, so ask it for a faster one. */
static void shorten(struct prover *prover, struct solution *solution)
{
    const int mover = prover->board.mover;
    struct goal goal = {solution->outcome == WIN ? mover : other(mover), 0, THREATS_ONLY};
    do {
        goal.depth = solution->winner_moves - 1;
    } while (goal.depth >= SHORT_WIN &&
             seek_in_threat_space(prover, goal, SHORTEN_WORK, solution) > 0);
}

bool ttt_solver_find_length(struct prover *prover, struct solution *solution)
{
    assert((solution->outcome == TIE) == (solution->winner_moves == 0));
    shorten(prover, solution);
    while (solution->winner_moves > 1) {
        const int depth = solution->winner_moves - 1;
        struct solution shorter = *solution;
        const int answer = solution->outcome == WIN ? seek_win(prover, depth, &shorter)
                                                    : seek_loss(prover, depth, &shorter);
        if (answer > 0) {
            *solution = shorter;
            continue;
        }
        if (budget_is_spent(prover->budget)) {
            return false;
        }
        if (solution->outcome == LOSS) {
            solution->box = shorter.box;
        }
        break;
    }
    return true;
}
