/*
 * Games that start from a position: a diagram, marks placed by hand, or a point reached on the
 * analysis board. They count in no record, and only save version 3 holds them.
 */
#ifndef SETUP_H
#define SETUP_H

#include "match.h"

struct position {
    char marks[BOARD_MAX_BOXES]; /* 'X', 'O' or 0 */
    char mover;
};

/* Where the match stands, and where it stood before its first move. */
struct position setup_now(const struct match *match);
struct position setup_start(const struct match *match);

/* Whether the rules let marks be placed freely. Where a move also picks the next board, they do
 * not. */
bool setup_is_possible(const struct settings *settings);

/*
 * Replaces the match with one in that position, whose mover is `settings->first`. On failure it
 * changes nothing, and `error` says why, as a clause: "both sides have a line".
 */
bool setup_match(struct match *match, const struct settings *settings,
                 const struct position *position, struct text *error);

/*
 * Replaces `match` with a new game that has the start and the moves of `from`, for other players.
 * "First" in the seating is whoever moves next.
 */
enum ttt_status setup_seat(struct match *match, const struct match *from, enum seating seating,
                           enum ttt_level level);

#endif
