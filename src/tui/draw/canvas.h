/* What one frame shows of a game, worked out once for all the layers that draw it. */
#ifndef CANVAS_H
#define CANVAS_H

#include "chart.h"
#include "controller.h"

/* Of a forced win, so many moves are numbered at once. */
enum { NUMBERED_MOVES = 5 };

struct canvas {
    const struct controller *ui;
    struct layout layout;
    const struct match *match;            /* on the board: the one shown, or the rehearsal */
    const struct practice_view *practice; /* NULL outside practice */
    int framed;                           /* the box with the cursor's frame, or TTT_NO_BOX */
    int better;                           /* than the move under review, or TTT_NO_BOX */
    struct text merit;                    /* what that box does, as a sentence; may be empty */
    int opened_block; /* shows its own marks though it is decided; or NO_BLOCK */
    bool is_lit[BOARD_MAX_BOXES];
    bool has_chart;
    struct chart chart;

    const struct ttt_line *win; /* NULL unless moves are numbered */
    int win_steps;              /* its moves that are on the board */
    char winner;                /* or whoever moves first, if those moves win nothing */
    struct match rehearsal;     /* a copy of the match, with those moves played */
};

enum { NO_BLOCK = -1 };

void canvas_open(struct canvas *canvas, const struct controller *ui);
void canvas_close(struct canvas *canvas);

struct rect canvas_rect(const struct canvas *canvas, int box);

/* Whether the box lies under the large mark of a decided block. */
bool canvas_is_covered(const struct canvas *canvas, int box);

/* The columns that a label may take in a box, with a gap to the next. */
int canvas_label_width(const struct canvas *canvas);

#endif
