/*
 * Puzzles: making them, and judging the moves of whoever solves one. Every limit is an amount of
 * work, so the answers are the same on every machine. Each function fails with TTT_CANCELLED if the
 * watcher says so, and leaves the games that it is given as they were.
 */
#ifndef PUZZLE_H
#define PUZZLE_H

#include "match.h"
#include "theme.h"
#include "timer.h"

enum { MIN_GRADE = 1, FIRST_GRADE = 2, MAX_GRADE = 9 };

enum puzzle_task { TASK_WIN, TASK_DEFEND };

struct puzzle {
    enum puzzle_task task;
    int moves; /* the solver's own in the fastest win; 1 for a defence */
    int grade;
    struct ttt_line solution; /* of both sides to the end of the game; one move for a defence */
    int threat;               /* a defence must be proven to outlast so many of the rival's moves */
    enum theme theme;
};

enum { PUZZLE_CODES = 32749 }; /* a prime over 3^9, so each position on 3x3 has its own code */

/* What makes one puzzle of a game follow another. Set the seed; the rest may be zero. */
struct puzzle_maker {
    uint64_t seed;
    enum theme theme;     /* of every puzzle; THEME_ANY leaves the mix to the maker */
    int leanings[THEMES]; /* in the mix, each theme comes so many percent more often; over -100 */
    bool keeps_grade;     /* or else the mix strays from it a little, to vary the lengths */
    int defences_owed;    /* by the mix, in hundredths */
    uint8_t used[PUZZLE_CODES / 8 + 1]; /* a bit for each code of a position */
};

/*
 * Replaces `match` with a game between two players that leads to a puzzle as near the grade as the
 * board offers. Fails with TTT_UNPROVEN if the board yields none of the maker's theme.
 */
enum ttt_status puzzle_make(struct puzzle_maker *maker, struct ttt_ai *ai,
                            const struct settings *settings, int grade, struct watcher watcher,
                            struct match *match, struct puzzle *puzzle);

/*
 * Finds the task in a position from a player's own game. TTT_UNPROVEN if none can be proven. The
 * solution starts with `better`, the box that the coach named or TTT_NO_BOX, if that solves it.
 */
enum ttt_status puzzle_find(struct ttt_ai *ai, struct match *match, int better,
                            struct watcher watcher, struct puzzle *puzzle);

/* The mover's chances after a playable box, by the searches that judge a defence; 0 if it loses. */
enum ttt_status puzzle_rate(struct ttt_ai *ai, struct match *match, int box, struct watcher watcher,
                            int *chances);

enum puzzle_mark {
    PUZZLE_RIGHT,
    PUZZLE_SLOWER, /* it wins, but not so fast */
    PUZZLE_WRONG
};

struct puzzle_verdict {
    enum puzzle_mark mark;
    /* After a right move: the most stubborn reply and the rest of the win, or none if it is solved.
     * After a wrong one: the rival's win to the end of the game if that is proven, or else the
     * reply that refutes it, if any is needed. */
    struct ttt_line line;
    struct text why; /* unless it is right: what is known of it, as a clause, "O wins in 2" */
};

/* Judges a playable box. `puzzle` is what is left of the task in the match's position. */
enum ttt_status puzzle_judge(struct ttt_ai *ai, struct match *match, const struct puzzle *puzzle,
                             int box, struct watcher watcher, struct puzzle_verdict *verdict);

#endif
