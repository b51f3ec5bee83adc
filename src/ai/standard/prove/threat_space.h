/*
 * Finds long wins by proof-number search. It is quick where the attacker keeps threatening a line,
 * a fork or a chain, since the defender then has few replies.
 */
#ifndef TTT_THREAT_SPACE_H
#define TTT_THREAT_SPACE_H

#include "engine.h"
#include "prover.h"

/* Which wins to look for. Each can miss a win, but none invents one. */
enum breadth {
    CHAINS_ONLY,
    THREATS_ONLY, /* in five in a row, the wins by fours and threes */
    QUIET_MOVES_TOO,
    FEW_CONCESSIONS /* the same, but slower, as a win may need the boxes of a conceded pair */
};

enum { BREADTHS = FEW_CONCESSIONS + 1 };

/* A win within `depth` moves of the attacker, who need not be the side to move. */
struct goal {
    int attacker;
    int depth;
    enum breadth breadth;
};

/*
 * Gives the length of a win and stores the mover's best box, or gives NO_FORCING_WIN, or NOT_FOUND
 * if the budget ran out. A later call goes on from what the table remembers.
 */
int ttt_threat_space_search(struct prover *prover, struct goal goal, int *box);

/* A guess at how much the search has left to do to prove the win, only to compare with another. */
int ttt_threat_space_difficulty(struct prover *prover, struct goal goal);

/* Stores a whole main line of a win that the search has found. False if it cannot. */
bool ttt_threat_space_trace(struct prover *prover, struct goal goal, struct win_steps *steps);

#endif
