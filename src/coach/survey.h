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
    int8_t estimates[BOARD_MAX_BOXES + 1];    /* of side one's chances, from 1 to 99; 0 if none */
    struct defence defences[BOARD_MAX_BOXES]; /* by turn, in the survey of a game: see blame.h */
};

static inline bool survey_proves(const struct survey *survey, int index, enum ttt_result result)
{
    return survey->at[index].proven && survey->at[index].result == result;
}

enum { NO_CHANCES = -1 };

/* That side's expected score in percent, by proof or by estimate; or NO_CHANCES. */
static inline int survey_chances(const struct survey *survey, int index, enum ttt_side side)
{
    static const int proven[] = {[TTT_ONE_WINS] = 100, [TTT_TWO_WINS] = 0, [TTT_TIE] = 50};
    const struct ttt_verdict *verdict = &survey->at[index];
    if (!verdict->proven && survey->estimates[index] == 0) {
        return NO_CHANCES;
    }
    const int of_one = verdict->proven ? proven[verdict->result] : survey->estimates[index];
    return side == TTT_SIDE_ONE ? of_one : 100 - of_one;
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
