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

/* Near a tie the network's scores say little, and the weights of the lines lead better. */
static inline bool ttt_guide_helps(const struct tally_board *board)
{
    return !is_tight(board, 0) || !is_tight(board, 1);
}

/* NULL if memory ran out. Release it with free. */
struct guide *ttt_guide_create(void);

/* The game must stay as it is while the guide is in use. */
void ttt_guide_start(struct guide *guide, const struct ttt_game *game);

/* It follows the prover's moves, but not its conceded pairs. */
void ttt_guide_play(struct guide *guide, int box);
void ttt_guide_undo(struct guide *guide);

/* Guesses the numbers of the branches, and drops the attacks that show too little promise. */
void ttt_guide_guess(struct guide *guide, struct threat_node *node, struct budget *budget);

#endif
