/* Ranks the best few moves by search, and turns their scores into chances. */
#ifndef TTT_RANKING_H
#define TTT_RANKING_H

#include "ratings.h"
#include "search.h"

struct ranking {
    int plies;     /* of the last search that was finished */
    bool sees_end; /* of the game, after the best move */
    int count;
    struct scored_move moves[MAX_BOXES];
    int steady[MAX_BOXES]; /* their scores, averaged with those of the depth before */
};

/* The search must just have been started. */
void ttt_ranking_start(struct ranking *ranking, const struct search *search);

/*
 * One step of iterative deepening, for the best moves that are not yet proven, whose
 * estimates it notes there. False if the budget is spent or another step could change little.
 */
bool ttt_ranking_deepen(struct ranking *ranking, struct search *search, struct ratings *ratings);

#endif
