/*
 * Finds the move that lost a game, and the box that was needed. Each proof gets a fixed amount of
 * work, and once the time is up only what is plain at a glance is found. The game is played on, and
 * left as it was.
 */
#ifndef BLAME_H
#define BLAME_H

#include "match.h"
#include "survey.h"

/*
 * Replaces the history with the proofs for a won game, from its end back to the turning point. It
 * starts with empty tables, so given the time, the answer is the same on every run and machine.
 */
enum ttt_status blame_turning_point(struct survey *history, struct match *match,
                                    struct timer timer);

/*
 * Completes the survey of a game with the proofs that come cheaply, and with a defence, where one
 * can be proven, for each move that allowed a win.
 */
enum ttt_status blame_every_move(struct survey *history, struct ttt_ai *ai, struct match *match,
                                 struct timer timer);

/* The last move of a won game before which the loss is not proven; less than 0 if there is none. */
int blame_turn(const struct match *match, const struct survey *history);

#endif
