/* Hands the search the moves of one position, the most promising first. */
#ifndef TTT_TURN_H
#define TTT_TURN_H

#include "search.h"

/* The moves are listed only if the hash move does not settle the position. */
struct turn {
    struct move *moves; /* those that were picked come first */
    int hash_move;      /* or TTT_NO_BOX */
    int most_moves;     /* late-move pruning leaves out all but so many, */
    int most_lack;      /* and those that lack more promise than this against the best */
    int picked;
    int count;   /* 0 until they are listed */
    int hopeful; /* so many at the front lack little enough */
    int most_promise;
};

/* Lists the moves worth a try, with their promise. At the root it omits those left out. */
int ttt_turn_list(struct search *search, struct move *moves);

/* The next move, or TTT_NO_BOX. None is pruned if the mover is desperate. */
int ttt_turn_pick(struct search *search, struct turn *turn, bool is_desperate);

/* Learns that the last move picked refuted the move before, and that the others did not. */
void ttt_turn_learn(struct search *search, const struct turn *turn, int plies);

#endif
