/* What each kind of game adds to a story. */
#ifndef STORY_PARTS_H
#define STORY_PARTS_H

#include "story.h"

/* A move that is to be told. The game stands before it, and is left so. */
struct telling {
    struct ttt_game *game;
    int box;
    int next; /* as for story_step */
    bool is_winners;
    enum ttt_side mover, rival;
    char mover_mark, rival_mark;
};

/* Each fills in a step that has no role yet. */
void story_standard(const struct telling *move, struct story_step *step);
void story_ultimate(const struct telling *move, struct story_step *step);
void story_misere(const struct telling *move, struct story_step *step);

/* "h8", or "box 5". */
struct text story_box(const struct ttt_game *game, int box);

/* "a four" at five in a row, and "a threat" at three. */
struct text story_shape(const struct ttt_game *game, enum shape shape);

#endif
