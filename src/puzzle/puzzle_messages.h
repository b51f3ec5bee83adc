/* What the coach says in practice. Scripts rely on parts of it, which the manual lists. */
#ifndef PUZZLE_MESSAGES_H
#define PUZZLE_MESSAGES_H

#include "puzzle.h"

/* "Puzzle: X to move, win in 3." With no puzzle, the task is a good move, by estimate. */
struct text puzzle_message_task(const struct match *match, const struct puzzle *puzzle,
                                bool is_own);

struct text puzzle_message_none(const struct settings *settings);

/* The same if a theme was asked for. */
struct text puzzle_message_no_theme(const struct settings *settings, enum theme theme);

/* After a right move and its reply. */
struct text puzzle_message_reply(const struct match *match, const struct puzzle *left);

/* Some words, and the marks on the board that they speak of. */
struct remark {
    struct text words;
    struct ttt_line marks;
};

/* In what follows, the match is played on, and left as it was. */

/* On a last move that was not right. With no verdict, nothing could be proven of it. */
struct remark puzzle_message_verdict(struct match *match, const struct puzzle *puzzle,
                                     const struct puzzle_verdict *verdict);

/* What to look for, or else the box. */
struct remark puzzle_message_help(struct match *match, const struct puzzle *puzzle, bool names_box);

struct remark puzzle_message_answer(struct match *match, const struct puzzle *puzzle);

/* What made the solver's moves from that turn on work. */
struct remark puzzle_message_idea(struct match *match, enum puzzle_task task, int first_turn);

#endif
