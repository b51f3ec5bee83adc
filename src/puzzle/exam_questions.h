/*
 * The questions of the exam on 3x3, found by playing every opponent against the pupil's answers.
 *
 * Each position that the pupil can meet is visited once, with its turned and mirrored forms. A win
 * in one is taken, and a threat is blocked. Otherwise, if some move loses, the pupil is asked and
 * the answer is followed; if none does, every move is followed. So a pupil who has given a safe
 * answer to each question has no way left to lose.
 */
#ifndef EXAM_QUESTIONS_H
#define EXAM_QUESTIONS_H

#include <tictactoe/ai.h>

enum {
    EXAM_SIDE = 3,
    EXAM_BOXES = EXAM_SIDE * EXAM_SIDE,
    EXAM_CODES = 19683,  /* 3^9 */
    EXAM_POSITIONS = 765 /* that can arise on 3x3, turned and mirrored ones aside */
};

struct question {
    int turns;
    uint8_t moves[EXAM_BOXES]; /* by which the position arose */
    bool is_safe[EXAM_BOXES];  /* the right answers */
};

/* All zeros is an exam that has not begun. */
struct exam_paper {
    struct question questions[EXAM_POSITIONS]; /* all as X, and then all as O */
    int count;                                 /* found so far; an answer may lead to more */
    int answered;
    bool has_reached_o;
    int positions; /* in which the pupil may have to move, asked or not */
    bool is_visited[EXAM_CODES];
};

/* In what follows, `game` is any classic game with no preset marks. Its moves are replaced. */

enum ttt_status exam_begin(struct exam_paper *paper, struct ttt_ai *ai, struct ttt_game *game);

/* The one to answer now, or NULL when none is left. */
const struct question *exam_question(const struct exam_paper *paper);

void exam_set_up(const struct question *question, struct ttt_game *game);

/* The box must be a safe answer to the present question. */
enum ttt_status exam_answer(struct exam_paper *paper, struct ttt_ai *ai, struct ttt_game *game,
                            int box);

#endif
