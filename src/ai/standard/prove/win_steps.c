/* Asks the prover the cheap question first: forcing moves, and only then all moves. */
#include "win_steps.h"

#include "numbers.h"
#include "solver.h"

enum {
    MAX_FORCING_DEPTH = 12, /* a longer forcing win is left to the search of all moves */
    SHORT_WIN_WORK = 8192,  /* for finding a short win before any other */
    SHORTEN_WORK = 4096,    /* for finding a faster win than the one in hand */
    ENDING_BOXES = 16       /* with so few free, the depth-first search finds the fastest win */
};

typedef int (*question)(struct prover *prover, int depth, enum scope scope);

/* The attacker's moves in a forcing win of at most `depth`, or 0 if none is found. */
static int force_within(struct prover *prover, question ask, int depth, int deepest)
{
    int answer = NOT_FOUND;
    for (int tried = 1; tried <= min(depth, deepest) && answer == NOT_FOUND; tried++) {
        answer = ask(prover, tried, FORCING_MOVES);
    }
    /* Forced blocks do not count against a forcing search, so its win may be too long. */
    return 0 < answer && answer <= depth ? answer : 0;
}

/* The same for any win. */
static int prove_within(struct prover *prover, question ask, int depth)
{
    const int forced = force_within(prover, ask, depth, MAX_FORCING_DEPTH);
    return forced > 0 ? forced : max(0, ask(prover, depth, ALL_MOVES));
}

/* The same again, with every kind of search. It may store a whole line. */
static int race_within(struct prover *prover, int attacker, int depth, struct win_steps *steps)
{
    struct race race = {.goal = {attacker, depth, CHAINS_ONLY}};
    struct solution solution;
    for (uint64_t share = FIRST_SHARE; !budget_is_spent(prover->budget); share *= 2) {
        const int answer = ttt_solver_run_lap(prover, &race, share, &solution);
        if (race.is_traceable && !ttt_threat_space_trace(prover, race.goal, steps)) {
            race.has_failed[race.goal.breadth] = true;
            race.is_traceable = false;
        } else if (answer != NOT_FOUND) {
            return max(answer, 0);
        }
    }
    return 0;
}

static int shorten(struct prover *prover, int depth)
{
    budget_allow(prover->budget, SHORTEN_WORK);
    for (int shorter = depth; shorter > 0;
         shorter = ttt_prover_attack(prover, depth - 1, ALL_MOVES)) {
        depth = shorter;
    }
    budget_allow(prover->budget, UINT64_MAX);
    return depth;
}

/* Adds a move in the scope that wins within `depth`, if there is one. */
static void add_attack(struct prover *prover, int depth, enum scope scope, struct win_steps *steps)
{
    struct tally_board *board = &prover->board;
    struct move moves[MAX_BOXES];
    const int count = ttt_solver_list_moves(board, board->mover, moves);
    if (depth == 1) {
        steps->at[steps->count++] = (struct win_step){(int16_t)moves[0].box, 1};
    }
    for (int i = 0; i < count && steps->count == 0 && !budget_is_spent(prover->budget); i++) {
        const int box = move_pick(moves, count, i);
        ttt_tally_board_play(board, box);
        const int rest = ttt_prover_defend(prover, depth - 1, scope);
        ttt_tally_board_undo(board, box);
        if (0 < rest && rest < depth) {
            steps->at[steps->count++] = (struct win_step){(int16_t)box, (int16_t)(2 * rest + 1)};
        }
    }
}

/* Adds every defence that is worth trying, from the one that blocks the most. */
static void add_defences(struct prover *prover, int depth, struct win_steps *steps)
{
    struct tally_board *board = &prover->board;
    struct move moves[MAX_BOXES];
    const int attacker = other(board->mover);
    const int count = ttt_solver_list_moves(board, attacker, moves);
    for (int i = 0; i < count; i++) {
        moves[i].promise = tally_weight(board->tallies[moves[i].box][attacker]);
    }
    for (int i = 0; i < count && !budget_is_spent(prover->budget); i++) {
        const int box = move_pick(moves, count, i);
        ttt_tally_board_play(board, box);
        const int rest = prove_within(prover, ttt_prover_attack, depth);
        ttt_tally_board_undo(board, box);
        steps->at[steps->count++] = (struct win_step){(int16_t)box, (int16_t)(2 * rest)};
    }
}

bool ttt_win_steps_find(struct prover *prover, bool attacks, int max_moves, struct win_steps *steps)
{
    /* The attacker's moves are every second one. A limit that the board cannot reach is none. */
    const int limit = max_moves >= prover->board.free_count ? ANY_DEPTH : (max_moves + attacks) / 2;
    const question ask = attacks ? ttt_prover_attack : ttt_prover_defend;
    const bool is_small = limit <= SHORT_WIN || prover->board.free_count <= ENDING_BOXES;
    const uint64_t ends_at = start_turn(prover->budget, is_small ? UINT64_MAX : SHORT_WIN_WORK);
    int depth =
        is_small ? prove_within(prover, ask, limit) : force_within(prover, ask, limit, SHORT_WIN);
    prover->budget->share_ends_at = ends_at;
    if (depth == 0 && !is_small) {
        const int mover = prover->board.mover;
        depth = race_within(prover, attacks ? mover : other(mover), limit, steps);
    }
    if (steps->is_whole_line) {
        return true;
    }
    if (depth > 0 && attacks) {
        depth = shorten(prover, depth);
        add_attack(prover, depth, FORCING_MOVES, steps);
        if (steps->count == 0) {
            add_attack(prover, depth, ALL_MOVES, steps);
        }
    } else if (depth > 0) {
        add_defences(prover, depth, steps);
    }
    return !budget_is_spent(prover->budget);
}
