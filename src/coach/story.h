/*
 * Tells a forced win: the role of each move, and the idea of the whole. It needs no search, and
 * says only what can be checked on the board. A match is played on, and left as it was.
 */
#ifndef STORY_H
#define STORY_H

#include "match.h"
#include "shapes.h"

enum role {
    ROLE_NONE, /* there is nothing to say */
    ROLE_END,  /* it ends the game */

    /* Of the winner's moves. */
    ROLE_THREAT,  /* it makes `shape`; at three in a row, a single threat counts as a four */
    ROLE_TRAP,    /* it makes a four whose block, `target`, is forbidden */
    ROLE_QUIET,   /* it prepares `shape` at `target`; in Ultimate, the win of a board */
    ROLE_SQUEEZE, /* it leaves so many safe boxes in misere; in Ultimate, no safe reply */

    /* Of the loser's. */
    ROLE_FORCED,   /* any other move is refused, loses at once, or lets the winner end the game */
    ROLE_COUNTER,  /* it makes a four, which puts the loss off */
    ROLE_HELPLESS, /* it leaves the winner `target`, which wins or makes `shape` */
    ROLE_SPEND,    /* in misere, it takes one of several safe boxes */

    /* Of either's. */
    ROLE_BLOCK, /* it stops a line or a shape of the other side's */
    ROLE_BOARD, /* it wins a small board */
    ROLE_SEND   /* it decides where the reply is played; `target` would win a board there */
};

struct story_step {
    enum role role;
    enum shape shape;      /* or SHAPE_NONE */
    int target;            /* the free box that the words name first, or TTT_NO_BOX */
    struct text words;     /* "makes a four, so O must block at f8"; "" with ROLE_NONE */
    struct ttt_line marks; /* that the words speak of, which may take in the move itself */
};

/*
 * The role of a playable box, in a position that `winner` wins. `next` is the winner's next move
 * after this one, or TTT_NO_BOX; it only chooses among things that are true.
 */
struct story_step story_step(struct match *match, int box, enum ttt_side winner, int next);

/* The same for a move of the match, counted from 0. It has no role if memory ran out. */
struct story_step story_of_turn(const struct match *match, int turn, enum ttt_side winner);

/* In what follows, the line starts from the match's position. */

/* The side that has won at its end; or, if none has, the side that moves first. */
enum ttt_side story_winner(struct match *match, const struct ttt_line *line);

/* The step at that place, from 0, as a sentence: "X at h8 makes a four, so O must block at f8." */
struct story_step story_sentence(struct match *match, const struct ttt_line *line, int place);

struct story_idea {
    enum shape shape;  /* that decides; SHAPE_FORBIDDEN for a trap; or SHAPE_NONE */
    int box;           /* where the win is decided; TTT_NO_BOX if the line wins nothing */
    int fours;         /* among the winner's moves before that one */
    int others;        /* the rest of those moves */
    struct text words; /* "two fours, then a four-three at j9"; "" if the line wins nothing */
};

struct story_idea story_idea(struct match *match, const struct ttt_line *line);

#endif
