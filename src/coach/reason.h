/*
 * Why one box is better than another: a fact that anyone can check on the board, which is true of
 * one and false of the other. It needs no search.
 */
#ifndef REASON_H
#define REASON_H

#include "match.h"
#include "shapes.h"

/* Two different playable boxes. */
struct choice {
    int played;
    int better;
    const struct ttt_line *refutation; /* the proven win after `played`, or its start; or NULL */
};

enum reason_kind {
    REASON_NONE,
    REASON_PASSES_UP_LINE,   /* the better box completes a line */
    REASON_ALLOWS_LINE,      /* after the box played, the other side can complete one */
    REASON_PASSES_UP_SHAPE,  /* the better box makes the shape */
    REASON_PASSES_UP_THREAT, /* the better box threatens to make it */
    REASON_ALLOWS_SHAPE,     /* after the box played, the other side can make it */
    REASON_PASSES_UP_PRIZE,  /* in Ultimate and misere, the better box forces a board or the game */
    REASON_ALLOWS_PRIZE,     /* the box played lets the other side force one, or fight for it */
    REASON_ROOM,             /* they differ in the choice that they leave: boards, or safe boxes */
};

struct reason {
    enum reason_kind kind;
    enum shape shape;      /* or SHAPE_NONE */
    int box;               /* where that line or shape is made */
    struct text fault;     /* "j8 lets O make a double three at g8." */
    struct text remedy;    /* "Taking g8 stops it." */
    struct ttt_line marks; /* that they speak of, on the board once the box is played */
    struct ttt_line boxes; /* the free boxes that they name */
};

/*
 * For the position before either box. False, with an empty reason, if no such fact is found. The
 * game is played on, and left as it was.
 */
bool reason_find(struct match *match, struct choice choice, struct reason *reason);

/* Both sentences. */
struct text reason_tell(const struct reason *reason);

/* "g8"; but where boxes are digits "box 5", or "Box 5" to start a sentence. */
struct text reason_box(const struct match *match, int box);
struct text reason_subject(const struct match *match, int box);

/* The same, but on 3x3 "the centre", "corner 1" or "edge 2". */
struct text reason_place(const struct match *match, int box);

#endif
