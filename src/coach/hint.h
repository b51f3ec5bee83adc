/* A best move, and a reason for it that a learner can check on the board. */
#ifndef HINT_H
#define HINT_H

#include "match.h"
#include "timer.h"

struct hint {
    struct ttt_verdict verdict;
    struct text reason;    /* a sentence */
    struct ttt_line marks; /* that the reason speaks of */
};

/* What a move does that anyone can check on the board. A text is "" if there is nothing to say. */
struct merit {
    struct text deed;      /* "blocks X's open three" */
    struct text shape;     /* "an open three to block", which does not give the box away */
    struct ttt_line marks; /* already on the board, that they speak of */
};

/*
 * Needs no search. Fails as ttt_game_play would unless the box is playable. The game is played on,
 * and left as it was.
 */
enum ttt_status hint_merit(struct match *match, int box, struct merit *merit);

/* The game must not be over. It is played on, and left as it was. */
enum ttt_status hint_find(struct ttt_ai *ai, struct match *match, struct timer *timer,
                          struct hint *hint);

/*
 * Finds a win for either side, or leaves `win` empty. If `known` is proven, the line starts with
 * its best box, so that it fits what the coach has said. The game must not be over. It is played
 * on, and left as it was.
 */
enum ttt_status hint_find_win(struct ttt_ai *ai, struct ttt_game *game, struct ttt_verdict known,
                              struct timer *timer, struct ttt_line *win);

#endif
