/*
 * Short attacks where a line wins: a shape that one block cannot stop, perhaps after threats that
 * force the replies. Every function plays on the game, and leaves it as it was.
 */
#ifndef ATTACK_H
#define ATTACK_H

#include "forbidden.h"
#include "shapes.h"

/* The moves of both sides that an attack needs to win. A double three forces less, so adds one. */
enum { PACE_LINE = 1, PACE_FORK = 3, PACE_FOUR_THREE = 5, PACE_DOUBLE_THREE = 6, NO_ATTACK = 999 };

struct attack {
    int pace;
    enum shape shape; /* SHAPE_NONE for a whole line, and SHAPE_FOUR only with a trap */
    int box;          /* where it is made */
    struct trap trap;
    int threats;           /* that the attacker makes first */
    int start;             /* the box of its first move */
    struct ttt_line marks; /* of the shape, as far as they are on the board */
};

/* The first box after that one that would complete a line for the side, or TTT_NO_BOX. */
int attack_next_threat(const struct ttt_game *game, enum ttt_side side, int after);

/* The mover's attack that starts on a playable box, with at most one threat before its shape. */
struct attack attack_from(struct ttt_game *game, int box);

/* The fastest of those. Of equals, the one that starts on `preferred`, which may be TTT_NO_BOX. */
struct attack attack_best(struct ttt_game *game, int preferred);

/* The same for the other side, if the mover were to pass. */
struct attack attack_threatened(const struct ttt_game *game, int preferred);

/* The first such shape that the mover makes in these moves, unless one of them cannot be played. */
struct attack attack_along(struct ttt_game *game, const struct ttt_line *moves);

/* Keeps only the marks that are on the board. */
void attack_drop_free_boxes(const struct ttt_game *game, struct ttt_line *marks);

/* "a double three at g8", or "a four at e9 that X may not block at f8, which is forbidden...". */
struct text attack_name(const struct match *match, const struct attack *attack);

/* "make a fork at box 5", "complete a line at f8" or "take f7, forcing a block, and ...". */
struct text attack_deed(const struct match *match, const struct attack *attack);

#endif
