/* Judges many positions within one time limit: those a move away, or those of a whole game. */
#ifndef SURVEY_H
#define SURVEY_H

#include "settings.h"
#include "timer.h"

/* A move allowed a win within `moves` moves of both sides, and `box` stops any win that fast. */
struct defence {
    bool exists;
    int box;
    int moves;
    bool blocks; /* the box is one that the win needs */
};

/* A verdict whose result is TTT_PLAYING stands for "not looked at". */
struct survey {
    struct ttt_verdict at[BOARD_MAX_BOXES + 1];
    struct defence defences[BOARD_MAX_BOXES]; /* by turn, in the survey of a game: see blame.h */
};

static inline bool survey_proves(const struct survey *survey, int index, enum ttt_result result)
{
    return survey->at[index].proven && survey->at[index].result == result;
}

/*
 * Both build on the verdicts already in the survey, and leave in it what they had time for. The
 * game is played on, and left as it was.
 */

/* at[box] is for the position after that move. */
enum ttt_status survey_moves(struct survey *survey, struct ttt_ai *ai, struct ttt_game *game,
                             const struct timer *timer);

/* at[turn] is for the position after that many moves. */
enum ttt_status survey_history(struct survey *survey, struct ttt_ai *ai, struct ttt_game *game,
                               const struct timer *timer);

#endif
