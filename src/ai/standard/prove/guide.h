/*
 * Lets the search's network lead a proof. It picks the attacker's moves, and guesses how hard each
 * move of either side will be to prove. Every defence is still tried, so a proof stays a proof.
 */
#ifndef TTT_GUIDE_H
#define TTT_GUIDE_H

#include "standard/search/appraiser.h"
#include "threat_node.h"

struct guide {
    struct appraiser appraiser;
    const struct ttt_game *game; /* until it has been loaded, which many proofs never need */
    int ply;
    int line[SIDES + MAX_BOXES]; /* two entries for no move, and then the moves since the root */
    struct shape_board board;
};

/* Whether the network has learnt anything about such a game. */
bool ttt_guide_knows(const struct ttt_game *game);

/* NULL if memory ran out. Release it with free. */
struct guide *ttt_guide_create(void);

/* Loads the game, unless that is done. The first call is at the root, before any of those below. */
void ttt_guide_wake(struct guide *guide);

/* It follows the prover's moves, but not its conceded pairs. */
void ttt_guide_play(struct guide *guide, int box);
void ttt_guide_undo(struct guide *guide, int box);

/* Guesses the numbers of the branches, and drops the attacks that show too little promise. */
void ttt_guide_guess(struct guide *guide, struct threat_node *node);

#endif
