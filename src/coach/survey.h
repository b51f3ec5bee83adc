/* What is known of many positions: those a move away, or those of a whole game. */
#ifndef SURVEY_H
#define SURVEY_H

#include "match.h"
#include "timer.h"

enum { KEPT_WIN_MOVES = 24, SEQUEL_MOVES = 4 };

/* A move allowed a win within `moves` moves of both sides, and `box` stops any win that fast. */
struct defence {
    bool exists;
    int box;
    int moves;
    bool blocks;                 /* the box is one that the win needs */
    int16_t win[KEPT_WIN_MOVES]; /* its moves, unless there are more than that */
};

/* A box, and the moves that are likely to follow it. */
struct sequel {
    int16_t length;
    int16_t boxes[SEQUEL_MOVES];
};

struct sequels {
    struct sequel played;
    struct sequel better;
};

/*
 * Positions are indexed by the box that leads to them, or in a game by the moves made. A verdict
 * that is not proven has only its best box, and that only if there is an estimate.
 */
struct survey {
    struct ttt_verdict at[BOARD_MAX_BOXES + 1];
    int8_t estimates[BOARD_MAX_BOXES + 1]; /* of side one's chances, from 1 to 99; 0 if none */

    /* By turn, in a game: see blame.h, review_marks.h and sequel.h. */
    struct defence defences[BOARD_MAX_BOXES];
    bool is_marked[BOARD_MAX_BOXES];
    struct sequels sequels[BOARD_MAX_BOXES];
};

enum { NO_CHANCES = -1 };

static inline bool survey_proves(const struct survey *survey, int index, enum ttt_result result)
{
    return survey->at[index].proven && survey->at[index].result == result;
}

/* That side's expected score in percent, by proof or by estimate; or NO_CHANCES. */
int survey_chances(const struct survey *survey, int index, enum ttt_side side);

/* Takes in a rating that is for that side, unless there is a proof already. */
void survey_note(struct survey *survey, int index, struct ttt_rating rating, enum ttt_side side);

/*
 * Rates the best few moves, and proves what it can of the rest. It builds on what is in the survey.
 * The game is played on, and left as it was.
 */
enum ttt_status survey_moves(struct survey *survey, struct ttt_ai *ai, struct ttt_game *game,
                             const struct timer *timer);

/* Rates one playable box for the mover. The box of the rating is the best reply, if there is any.
 */
enum ttt_status survey_rate_move(struct ttt_ai *ai, struct ttt_game *game, int box,
                                 struct timer timer, struct ttt_rating *rating);

/* Lists the best moves of which anything is known, the best first, and gives their number. */
int survey_best(const struct survey *outcomes, const struct ttt_game *game, int boxes[], int most);

#endif
