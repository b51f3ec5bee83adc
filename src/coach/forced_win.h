/* The moves of a proven win, for showing to a learner. */
#ifndef FORCED_WIN_H
#define FORCED_WIN_H

#include "match.h"
#include "timer.h"

/*
 * Finds a win for either side, or leaves `win` empty. If `known` is proven, the line starts with
 * its best box, so that it fits what the coach has said. The game must not be over. It is played
 * on, and left as it was.
 */
enum ttt_status forced_win_find(struct ttt_ai *ai, struct ttt_game *game, struct ttt_verdict known,
                                struct timer *timer, struct ttt_line *win);

#endif
