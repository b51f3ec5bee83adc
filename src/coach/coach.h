/* Puts hints and surveys into sentences for a learner. It states as fact only what is proven. */
#ifndef COACH_H
#define COACH_H

#include "hint.h"
#include "reason.h"
#include "review_marks.h"

/* The widths that "loss" and "loss in 4" need. */
enum { OUTCOME_WORD_WIDTH = 5, OUTCOME_SENTENCE_WIDTH = 9 };

enum outcome { OUTCOME_LOSS, OUTCOME_TIE, OUTCOME_WIN };

/* The result must not be TTT_PLAYING. */
enum outcome outcome_of(enum ttt_result result, enum ttt_side side);

/* "Hint: 7. It blocks a line." */
struct text coach_hint(const struct match *match, const struct hint *hint);

/*
 * What a move leads to, given the proof of the position after it, in at most `width` characters:
 * "win in 2", "win", "W2" or "W".
 */
struct text coach_outcome(const struct match *match, const struct ttt_verdict *after, int width);

/* "O can force a win: a four, then a four-three at j9." The line starts from the position shown. */
struct text coach_win(const struct match *shown, const struct ttt_line *win);

/* In what follows, `turn` counts the moves of the match from 0. */

/* The box to play instead, if the review names one; else TTT_NO_BOX. */
int coach_better_box(const struct match *match, const struct survey *history, int turn);

/* Why that box is better than the move. False if there is none, or no reason is found. */
bool coach_reason(const struct match *match, const struct survey *history, int turn,
                  struct reason *reason);

/* The move that the closing line names, and its better box. Either may be missing, as -1. */
struct blamed {
    int turn;
    int better;
};

struct blamed coach_blamed(const struct match *match, const struct survey *history);

/* Whether the move is one of the few that the review marks, to be jumped to and retried. */
bool coach_is_marked(const struct match *match, const struct survey *history, int turn);

/* "2. O plays 2: a mistake that turns a tie into a loss; 1 was better." */
struct text coach_review(const struct match *match, const struct survey *history, int turn);

/* Where the loser of a won game went wrong, by coach_blamed, and the shape that this allowed. */
struct text coach_turning_point(const struct match *match, const struct survey *history);

/* For the winner of a game between two people. */
struct text coach_congratulation(const struct match *match);

#endif
