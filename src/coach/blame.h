/*
 * Finds the move that lost a game, and the box that was needed. Its limit is an amount of work and
 * not the clock. The game is played on, and left as it was.
 */
#ifndef BLAME_H
#define BLAME_H

#include "match.h"
#include "survey.h"

/*
 * Replaces the history with the proofs for a won game, from its end back to the turning point. It
 * starts with empty tables, so the answer is the same on every run and on every machine.
 */
enum ttt_status blame_turning_point(struct survey *history, struct match *match,
                                    struct watcher watcher);

/*
 * Completes the survey of a game with the proofs that come cheaply, and with a defence, where one
 * can be proven, for each move that allowed a win.
 */
enum ttt_status blame_every_move(struct survey *history, struct ttt_ai *ai, struct match *match,
                                 struct watcher watcher);

#endif
