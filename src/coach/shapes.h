/* The shapes that books name: how to see them on a board, and how to explain them. */
#ifndef SHAPES_H
#define SHAPES_H

#include "settings.h"

/*
 * Named as in five in a row: at any win length, a four lacks one mark and a three lacks two. A win
 * length of 3 has only the block and the fork.
 */
enum shape {
    SHAPE_NONE,
    SHAPE_BLOCK,
    SHAPE_FORK,
    SHAPE_FOUR,
    SHAPE_OPEN_FOUR,
    SHAPE_OPEN_THREE,
    SHAPE_DOUBLE_THREE,
    SHAPE_FOUR_THREE,
    SHAPE_DOUBLE_FOUR,
    SHAPE_OVERLINE, /* this and the next are only explained: neither is a threat */
    SHAPE_FORBIDDEN,
    SHAPES
};

/*
 * These look along the lines through a free box, whoever is to move. Each adds the marks of what it
 * finds to `marks`, where no box stands twice. They obey the rules: marks that could only become an
 * overline that does not win are no shape, and nor is what takes a forbidden move.
 */

/* Whether a mark of that side would complete a line. */
bool shapes_completes(const struct ttt_game *game, int box, enum ttt_side side,
                      struct ttt_line *marks);

/* The strongest shape that a mark of that side would make. It must not complete a line. */
enum shape shapes_made(const struct ttt_game *game, int box, enum ttt_side side,
                       struct ttt_line *marks);

/* Whether that side has an open three none of whose marks is in one once the box is lost. */
bool shapes_blocks_three(const struct ttt_game *game, int box, enum ttt_side side,
                         struct ttt_line *marks);

/* Whether the coach can speak of it in that game. */
bool shapes_applies(enum shape shape, const struct settings *settings);

/* "open three", and "an open three". */
struct text shapes_name(enum shape shape, int win_length);
struct text shapes_a_name(enum shape shape, int win_length);

/* "a four and an open three at once", and the same as a sentence that starts with the name. */
struct text shapes_meaning(enum shape shape, int win_length);
struct text shapes_definition(enum shape shape, int win_length);

/* Rows of 'X', 'O' and '.', with a '*' where X makes the shape. */
struct picture {
    int height;
    char rows[BOARD_MAX_SIDE + 1][BOARD_MAX_SIDE + 2];
};

struct picture shapes_picture(enum shape shape, int win_length);

#endif
