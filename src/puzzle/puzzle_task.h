/* What a position asks of the side to move, how hard that is, and whether it is worth setting. */
#ifndef PUZZLE_TASK_H
#define PUZZLE_TASK_H

#include "inquiry.h"
#include "puzzle.h"

/* Amounts of work. */
enum {
    GLANCE_WORK = 12000, /* finds most wins that are made of threats */
    PROBE_WORK = 200000  /* finds most of the others */
};

/* Whether the box wins for the mover in so many moves, itself included. The line follows it. */
enum answer task_solves(struct inquiry *inquiry, int box, int moves, uint64_t work,
                        struct ttt_line *line);

/* Makes the line of the box and then the rest. */
void task_prepend(int box, const struct ttt_line *rest, struct ttt_line *line);

/* Finds a win, and grades it. It is not yet known to be the fastest. */
enum answer task_spot_win(struct inquiry *inquiry, uint64_t work, struct puzzle *puzzle);

/* Whether the rival is seen to win after the box, and how. */
bool task_spot_threat(struct inquiry *inquiry, int box, uint64_t work, struct ttt_line *line);

/* Whether the box blocks a line that the rival would complete next. */
bool task_is_forced(const struct inquiry *inquiry, int box);

/* Shortens the win until it is proven to be the fastest. False if that takes more work. */
bool task_prove_fastest(struct inquiry *inquiry, uint64_t work, struct puzzle *puzzle);

/* Whether few first moves solve the win, and all the others are quickly proven not to. */
bool task_is_sharp(struct inquiry *inquiry, const struct puzzle *puzzle, int max_solutions);

/*
 * Finds a defence where all but a few moves are proven to lose, and grades it. The boxes of
 * `likely` are tried first. At most `odds` moves may hold for each one that loses.
 */
bool task_find_defence(struct inquiry *inquiry, const struct ttt_line *likely, int max_solutions,
                       int odds, struct puzzle *puzzle);

/* The grade of a defence against a win in so many moves. */
int task_defence_grade(int threat);

#endif
