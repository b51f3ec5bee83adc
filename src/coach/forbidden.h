/*
 * What renju's forbidden boxes mean for a threat. Under other rules, and without the memory to try
 * a move, these find nothing.
 */
#ifndef FORBIDDEN_H
#define FORBIDDEN_H

#include "match.h"

/* Under any rules: the same marks with that side to move, for the caller to destroy; or NULL. */
struct ttt_game *forbidden_copy_marks(const struct ttt_game *game, enum ttt_side mover);

/*
 * In renju, whether a mark of X's on `gap` would be neither forbidden nor a five, once `side` had a
 * mark on `box`. That may be TTT_NO_BOX, for the position as it is.
 */
bool forbidden_allow_four(const struct ttt_game *game, int box, enum ttt_side side, int gap);

/* Adds the marks of X's that make the box forbidden. */
void forbidden_add_marks(const struct ttt_game *game, int box, struct ttt_line *marks);

/* O threatens to win at one box only, X has no win of its own, and the box is forbidden to X. */
struct trap {
    enum ttt_foul foul; /* TTT_NO_FOUL if there is no trap */
    int box;
};

/* The trap that X, to move, is in after so many of the game's moves. */
struct trap forbidden_trap_at(const struct ttt_game *game, int turns);

/* The trap that a mark of that side on the free box would set, whoever is to move. */
struct trap forbidden_trap_by(const struct ttt_game *game, int box, enum ttt_side side);

/* The trap that X is in at its last move of a win, which starts from the game's position. */
struct trap forbidden_trap_in(const struct ttt_game *game, const struct ttt_line *win);

/* "X may not block at f8, which is forbidden (double three)" between two texts; "" if no trap. */
struct text forbidden_tell(const char *before, struct trap trap, struct board board,
                           const char *after);

#endif
