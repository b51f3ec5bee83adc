/*
 * The one game flow. A front end turns input into commands, and shows the scene (see scene.h):
 *
 *     input -> command -> scene -> paint -> app_save -> app_work
 *
 * No command searches, so each is quick, and safe to call from the watcher of a job.
 */
#ifndef APP_H
#define APP_H

#include "app_status.h"
#include "store.h"
#include "timer.h"

enum app_command {
    DO_NOTHING,
    DO_PLAY, /* the box */
    DO_UNDO,
    DO_REDO,
    DO_RESIGN, /* these four against a friend, where DO_UNDO only asks */
    DO_ALLOW,  /* the friend's take-back */
    DO_REFUSE,
    DO_CHANGE_GAME, /* only for app_check; see app_change_game */
    DO_RESTART,     /* starts the next game of the match; with a friend, only asks for that */

    /* About the position shown. The second and third show, or hide again. */
    DO_HINT,
    DO_OUTCOMES,
    DO_WIN,    /* at a reviewed move that passed up a win, first steps back to where that was */
    DO_FOLLOW, /* steps along the line on show, by so many moves */
    DO_HIDE_WIN,
    DO_NUMBERS, /* on the marks, or off again */

    DO_REVIEW,  /* until a person has moved in this game, the game before */
    DO_STEP,    /* by so many moves */
    DO_JUMP,    /* to the nearest marked move before (-1) or after (+1) the one shown */
    DO_PLAY_ON, /* from the position shown; from an earlier one, as a new game */
    DO_RETRY,   /* sets a person's marked move as a puzzle: the one shown, or the nearest earlier */
    DO_ANSWER,  /* shows a puzzle's solution */
    DO_TRY_AGAIN, /* sets the puzzle again, after a wrong move or the answer */
    DO_NEXT,      /* goes on to another puzzle */

    DO_ANALYSE, /* the game under review, from the position shown */
    DO_RETURN,  /* to the game that was opened, where the board left it */
    DO_PUT_X,   /* these three on the box; with the next, they make a set-up position */
    DO_PUT_O,
    DO_ERASE,
    DO_PASS,    /* gives the move to the other side */
    DO_TAKE_ON, /* the level: a game from the position shown, in which the player moves next */
    DO_CLOSE    /* goes back to the game, or to the review that it was opened from */
};

enum job {
    JOB_NONE,
    JOB_MOVE,
    JOB_HINT,
    JOB_OUTCOMES,
    JOB_WIN,
    JOB_PUZZLE,
    JOB_VERDICT,
    JOB_PREPARE,       /* makes the next puzzle; nothing waits for it */
    JOB_TURNING_POINT, /* this and the rest are about the whole game */
    JOB_REVIEW,
    JOB_HARVEST, /* finds the player's mistakes for practice; nothing waits for it */
    JOB_DEEPEN   /* refines a review that is already in use */
};

struct app;

/*
 * NULL if memory ran out. There is no game until one is started or adopted. Without a store,
 * nothing is kept.
 */
struct app *app_create(uint64_t seed, double think_seconds, struct store *store);
void app_destroy(struct app *app);

/* The state. A pointer lasts until the next command or job. */

/* The match being played. This pointer lasts as long as the app. */
const struct match *app_match(const struct app *app);

/* The position on the board. Its game is NULL until there is one. */
const struct match *app_shown(const struct app *app);

/* Trouble with a file, or "". */
const char *app_notice(const struct app *app);

/* Whether the state folder is in use. */
bool app_keeps_games(const struct app *app);

/* The commands. Those that take no argument ignore it. */

/* What app_do would answer now, short of running out of memory. */
enum app_status app_check(const struct app *app, enum app_command command, int argument);
enum app_status app_do(struct app *app, enum app_command command, int argument);

/* What a command, or the job that it left, has to say once. */
struct answer {
    bool is_given; /* if only by what the scene now shows */
    struct text text;
    int box;      /* that it recommends, or TTT_NO_BOX */
    bool has_win; /* which DO_WIN would show */
};

/* Call it after each command and each job. The next call gives an empty one. */
struct answer app_take_answer(struct app *app);

/* The win that DO_WIN has found, in words; "" if there is none, or it is a single move. */
struct text app_tell_win(const struct app *app);

/* Whether the present mode has the command at all, with these players. */
bool app_knows(const struct app *app, enum app_command command);

/* Whether the command is refused for the rest of this game, and not just for now. */
bool app_is_off(const struct app *app, enum app_command command);

/* Starts a game. The score goes on if the opponent and the game are the same. */
enum app_status app_start(struct app *app, const struct settings *settings);

/*
 * Opens the analysis board on a copy of the match, where it stands. The one being played waits.
 * There, DO_PLAY moves for either side, and the outcomes are always on.
 */
enum app_status app_analyse(struct app *app, const struct match *match);

struct pasted {
    struct text text; /* what was read; or why nothing was, with no full stop */
    bool doubts_size;
    bool doubts_mover; /* which DO_PASS changes */
};

/* The same for text in any form that opens. APP_UNREADABLE if it does not. */
enum app_status app_paste(struct app *app, const char *bytes, size_t length, struct pasted *pasted);

/* For a front end that gets a paste line by line: whether more lines may belong to this one. */
bool app_may_be_diagram(const char *line);

/* Continues a loaded match, and takes over its game. */
void app_adopt(struct app *app, const struct match *match);

/* Lets go of a stored game, if it has that one. True if it was on the board, which is then empty.
 */
bool app_forget(struct app *app, const struct match *stored);

/* While paused, as behind a menu, there is no job. */
void app_pause(struct app *app, bool paused);

/* For a front end whose keys stay live: lets a review deepen, and the next puzzle be made. */
void app_allow_deepening(struct app *app);

/* Replaces the notice; "" clears it. */
void app_notify(struct app *app, const char *notice);

/*
 * Writes the game if it has changed. Call it before any wait, long search or exit. True if that
 * raised a notice.
 */
bool app_save(struct app *app);

/* The jobs. */

enum job app_next_job(const struct app *app);

/* Whether the next job is over in a blink, so that keys typed ahead had better wait for it. */
bool app_job_is_quick(const struct app *app);

/*
 * Does the next job within the thinking time. It gives up, and still succeeds, as soon as a command
 * from the watcher has made it pointless.
 */
enum app_status app_work(struct app *app, struct watcher watcher);

/* The cause behind a status that is fatal; TTT_OK for any other. */
enum ttt_status app_failure(const struct app *app, enum app_status status);

#endif
