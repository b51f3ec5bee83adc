/* The phrases that both front ends show. Scripts rely on parts of them: see docs/manual.md. */
#ifndef WORDING_H
#define WORDING_H

#include "match.h"

/* "You", "Computer", "Player 1" or "Player 2". */
const char *wording_player(const struct match *match, enum ttt_side side);

/* Whose turn it is, or how the game ended. */
struct text wording_status(const struct match *match);

/* "Computer plays 5." if the last move was the computer's, and empty otherwise. */
struct text wording_computer_move(const struct match *match);

/* Why a move was refused. */
struct text wording_refusal(const struct match *match, int box, enum ttt_status status);

/* "You: 2, Computer: 1, Ties: 4" */
struct text wording_score(const struct match *match);

/* "3x3", or "15x15, 5 in a row" */
struct text wording_board(struct board board);

struct text wording_rules(struct board board);

#endif
