/* Turns the prover's yes-or-no answers into the value of a position and a move that keeps it. */
#ifndef TTT_SOLVER_H
#define TTT_SOLVER_H

#include "threat_space.h"

enum {
    SHORT_WIN = 4,    /* the depth-first search soon finds a win of so few moves */
    FIRST_SHARE = 256 /* for the first lap of a race; each lap doubles it */
};

struct solution {
    enum outcome outcome;
    int box;
    int winner_moves; /* the winner needs no more moves than this; 0 for a tie */
};

/* Starts a share of so much work within the present one. Gives where that one ends. */
static inline uint64_t start_turn(struct budget *budget, uint64_t work)
{
    const uint64_t ends_at = budget->share_ends_at;
    budget_allow(budget, work);
    budget->share_ends_at = budget->share_ends_at < ends_at ? budget->share_ends_at : ends_at;
    return ends_at;
}

/* The state of the searches for one side's win. All but the goal starts as zeros. */
struct race {
    struct goal goal;
    bool has_failed[BREADTHS];
    bool is_traceable; /* the win was found in threat space, with the goal's breadth */
};

/*
 * No one search suits every position, so this gives each a turn, with its part of `share`. It
 * answers as ttt_prover_attack does, and fills in the solution unless the answer is NOT_FOUND.
 */
int ttt_solver_run_lap(struct prover *prover, struct race *race, uint64_t share,
                       struct solution *solution);

/* The moves worth trying; never none, since a move must be made even if all are in vain. */
int ttt_solver_list_moves(const struct tally_board *board, int attacker, struct move *moves);

/* Solves the prover's position, which must have a free box. False if the budget ran out first. */
bool ttt_solver_solve(struct prover *prover, struct solution *solution);

/* Improves a solution to the fastest win or the slowest loss. False if the budget ran out first. */
bool ttt_solver_find_length(struct prover *prover, struct solution *solution);

#endif
