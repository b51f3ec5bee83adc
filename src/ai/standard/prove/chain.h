/*
 * A chain is a win by threats alone, so that every reply is forced. Five-in-a-row players call it
 * a victory by continuous fours.
 */
#ifndef TTT_CHAIN_H
#define TTT_CHAIN_H

#include "prover.h"

struct chain {
    bool wants_zone; /* set by the caller, since fouls make a zone costly */
    int first_box;
    /* The relevance zone: one more mark of the defender's anywhere else leaves the chain whole. */
    bool in_zone[MAX_BOXES];
};

/*
 * Looks for a chain of at most `depth` moves, as if the attacker were to move. The attacker must
 * have no threat yet. A threat that does not build on the last one is a jump, and with enough
 * jumps no chain is missed. Gives the chain's length, NO_FORCING_WIN if there is none with any
 * number of jumps, or else NOT_FOUND.
 */
int ttt_chain_find(struct prover *prover, int attacker, int depth, int jumps, struct chain *chain);

#endif
