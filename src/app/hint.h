/* A best move, and the reason for it that a learner can check on the board. */
#ifndef HINT_H
#define HINT_H

#include "timer.h"

/* A threat is a free box that would complete a line. A fork makes two at once. */
enum reason { REASON_WINS, REASON_BLOCKS, REASON_FORKS, REASON_STOPS_FORK, REASON_NONE };

struct hint {
    struct ttt_verdict verdict;
    enum reason reason;
};

/* The game must not be over. It is played on, and left as it was. */
enum ttt_status hint_find(struct ttt_ai *ai, struct ttt_game *game, struct timer *timer,
                          struct hint *hint);

#endif
