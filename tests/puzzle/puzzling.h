/* One puzzle at a time, for the tests to make and to solve. */
#ifndef PUZZLING_H
#define PUZZLING_H

#include "puzzle.h"

extern const struct watcher nobody;
extern struct ttt_ai *ai;
extern struct match match; /* the puzzle's position */
extern struct puzzle puzzle;

/* For a group of tests. */
int set_up(void **state);
int tear_down(void **state);

void make(struct puzzle_maker *maker, const char *game, int grade);

struct puzzle_verdict judge(int box);

/* Plays the solution up to its last move, and checks that each move is judged right. */
void follow_solution(void);

#endif
