/*
 * What is to be seen. The full screen draws a scene and line mode reads it out, and neither asks
 * which mode or which rules it is of. A text is "" where there is nothing to say.
 */
#ifndef SCENE_H
#define SCENE_H

#include "chart.h"
#include "controls.h"

enum { NUMBERED_MOVES = 5 /* of a line, at once */, MAX_SMALL_BOARDS = 9, MAX_FACTS = 10 };

enum tone { TONE_PLAIN, TONE_FAINT, TONE_STRONG, TONE_ALERT, TONE_X, TONE_O };

/* What lies on a box beside its mark. */
struct overlay {
    bool is_last;       /* the latest move */
    bool is_lit;        /* the coach speaks of it */
    bool is_winning;    /* in the line that ended the game */
    bool is_fault;      /* a move that the review marks */
    bool is_better;     /* than the move under review */
    bool is_invited;    /* playable, where most free boxes are not */
    bool is_covered;    /* by the result of its small board */
    enum ttt_foul foul; /* that X would commit there */
    int number;         /* of the move that made its mark, if the player wants that shown; or 0 */
    int step;           /* its place among the next moves of `line`, from 1; or 0 */
};

struct small_board {
    int corner; /* its top left box */
    enum ttt_result result;
    bool is_winning;
    bool is_opened; /* shows its own marks, though it is decided */
    bool is_playable;
    bool is_next; /* the box that is aimed at would send the reply here */
};

struct fact {
    char name[20];
    char value[12];
    enum tone tone;
};

/* The column beside the board, from the top down. */
struct panel {
    struct fact heading; /* for a window with no room for the title */
    size_t fact_count;
    struct fact facts[MAX_FACTS];
    bool lists_best_boxes;      /* of the chart */
    const struct match *moves;  /* the game whose moves it lists, or NULL */
    int move_count;             /* which may take in those to redo */
    int moves_shown;            /* on the board */
    bool points_at_move;        /* the last of those */
    const struct survey *graph; /* of the chances after each move, or NULL */
};

struct scene {
    struct controls controls;
    struct text game_name;
    struct text title;  /* of the mode; "" for plain play */
    struct text tally;  /* the score or the grade, for a window with no panel */
    const char *aside;  /* a word on work that goes on behind the scene */
    bool is_passing;    /* the position will be replaced before the player's next move */
    struct match board; /* a copy of app_shown, with the steps taken along `line` */
    int pointer; /* the box that the coach points at where there is no cursor; or TTT_NO_BOX */
    struct overlay boxes[BOARD_MAX_BOXES];
    int small_board_count; /* 0 on an undivided board */
    struct small_board small_boards[MAX_SMALL_BOARDS];
    bool has_win_line; /* a line has ended the game on the board */
    bool has_chart;
    struct chart chart;

    const struct ttt_line *line; /* moves that can be stepped along, or NULL */
    char line_winner;            /* or whoever moves first, if they win nothing */

    struct text reply;  /* "Computer plays 5." */
    struct text event;  /* what else the last move did: "X has won the top board." */
    struct text status; /* whose turn it is, the result, the task, or the move under review */
    enum tone status_tone;
    struct text prompt;   /* the status as far as it is needed to ask for a move */
    struct text activity; /* "The coach is thinking..." */
    struct text remark;   /* the coach's */
    struct text advice;   /* what to do next */
    bool suggests_retry;  /* DO_RETRY would set the move shown */
    bool suggests_win;    /* DO_WIN would show the win that the coach speaks of */
    bool is_turning;      /* the move shown may have changed who wins */
    struct text preview;  /* what the box that is aimed at would do */
    struct panel panel;
};

/*
 * The app must show a board. `aimed` is the box under the cursor or the mouse, or TTT_NO_BOX. The
 * scene lasts until the next command or job. False if memory ran out; close it either way.
 */
bool scene_open(struct scene *scene, const struct app *app, int aimed);
void scene_close(struct scene *scene);

/* The mark that makes the move of `line` with that step number. */
char scene_mark_of_step(const struct scene *scene, int step);

#endif
