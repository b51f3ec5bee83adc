/*
 * Negamax with alpha-beta pruning, as a principal variation search. A score is for the side to
 * move. One of alpha or less is only an upper bound, and one of beta or more only a lower bound
 * (fail-soft).
 */
#ifndef TTT_ALPHA_BETA_H
#define TTT_ALPHA_BETA_H

#include "search.h"

/* Fractional plies: depth counts in eighths of a move, so a move with few rivals can cost less. */
enum { PLY = 8, MAX_DEPTH = MAX_PLIES * PLY };

/* One position's search: only scores between alpha and beta matter. */
struct node {
    int depth;
    int alpha;
    int beta;
    int best_box; /* to try first, and afterwards the best found; may be TTT_NO_BOX */
};

/* Searches the moves of the board's position, where none is forced. */
int ttt_alpha_beta_try_moves(struct search *search, struct node *node);

/* For a position where a side has a line to complete, or the mover has a fork. */
int ttt_alpha_beta_urgent(struct search *search, struct node node);

#endif
