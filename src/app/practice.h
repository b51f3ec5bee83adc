/* How to open practice, and where a puzzle stands. Front ends see that through the scene. */
#ifndef PRACTICE_H
#define PRACTICE_H

#include "app.h"
#include "puzzle.h"

enum practice_phase {
    PRACTICE_MAKING,  /* the board is empty, or still the last puzzle's */
    PRACTICE_SOLVING, /* DO_PLAY, DO_HINT for the next step of help, DO_ANSWER, DO_NEXT */
    PRACTICE_JUDGING, /* the move is on the board */
    PRACTICE_REFUTED, /* so is this one, and `line` follows it; then DO_TRY_AGAIN */
    PRACTICE_SOLVED,  /* DO_NEXT, or after a retry DO_PLAY_ON */
    PRACTICE_SHOWN,   /* the same, and `line` is the answer */
    PRACTICE_DONE,    /* a lesson or the exam has no more tasks */
    PRACTICE_NONE     /* the board yields no puzzles */
};

struct practice_view {
    enum practice_phase phase;
    bool is_retry;         /* of one move of a review, to which DO_CLOSE returns */
    bool is_own;           /* from one of the player's games */
    int tenths;            /* the player's grade; 0 in a retry */
    int solved;            /* puzzles in this sitting */
    struct text task;      /* "Puzzle: X to move, win in 3." */
    struct text remark;    /* the last verdict or step of help, or "" */
    struct ttt_line line;  /* moves to number on the board */
    struct ttt_line marks; /* to light */
};

/* What the player asks for. All zeros leaves the choice to the game. */
struct practice_wish {
    enum theme theme;
    int grade; /* one that is named leaves the player's own alone */
};

/* Opens practice on that game. The match, if there is one, waits. */
enum app_status app_practise(struct app *app, const struct settings *settings,
                             struct practice_wish wish);

/*
 * Makes the next puzzle, if one is wanted, for a front end that does not run JOB_PREPARE. The
 * watcher may cancel that, but must give no command.
 */
void app_prepare(struct app *app, struct watcher watcher);

/* NULL in any other mode. */
const struct practice_view *app_practice(const struct app *app);

/* From now on the seed alone decides the puzzles, and no progress is read or written. */
void app_practise_by_seed(struct app *app);

#endif
