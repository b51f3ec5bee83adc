/*
 * Lets the search's network lead a proof. It picks the attacker's moves, and guesses how hard each
 * move of either side will be to prove. Every defence is still tried, so a proof stays a proof.
 */
#ifndef TTT_GUIDE_H
#define TTT_GUIDE_H

#include "standard/search/appraiser.h"
#include "threat_node.h"

/* Its board catches up with the proof only for a guess, which about half of all positions need. */
struct guide {
    struct appraiser appraiser;
    const struct ttt_game *game; /* until it has been loaded, which many proofs never need */
    int ply;
    int played;                  /* the moves of the line that are on the board */
    int line[SIDES + MAX_BOXES]; /* two entries for no move, and then the moves since the root */
    struct shape_board board;
};

/* NULL if memory ran out. Release it with free. */
struct guide *ttt_guide_create(void);

/* The game must stay as it is while the guide is in use. */
void ttt_guide_start(struct guide *guide, const struct ttt_game *game);

/* It follows the prover's moves, but not its conceded pairs. */
void ttt_guide_play(struct guide *guide, int box);
void ttt_guide_undo(struct guide *guide);

/* Lists the boxes where the mover might attack. It does not know that a conceded one is taken. */
int ttt_guide_list_attacks(struct guide *guide, struct move *moves, struct budget *budget);

/* Guesses the numbers of the branches, and drops the attacks that show too little promise. */
void ttt_guide_guess(struct guide *guide, struct threat_node *node, struct budget *budget);

#endif
