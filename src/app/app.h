/*
 * The one game flow. A front end reads this state and turns input into commands:
 *
 *     input -> command -> status -> paint -> app_save -> app_work
 *
 * No command searches, so each is quick, and safe to call from the watcher of a job.
 */
#ifndef APP_H
#define APP_H

#include "app_status.h"
#include "coach.h"
#include "store.h"

enum mode { MODE_PLAY, MODE_REVIEW, MODE_PRACTICE, MODE_ANALYSIS };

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

    /* About the position shown. The last two show, or hide again. */
    DO_HINT,
    DO_OUTCOMES,
    DO_WIN, /* at a reviewed move that passed up a win, first steps back to where that was */

    DO_REVIEW,  /* until a person has moved in this game, the game before */
    DO_STEP,    /* by so many moves */
    DO_JUMP,    /* to the nearest marked move before (-1) or after (+1) the one shown */
    DO_PLAY_ON, /* from the position shown; from an earlier one, as a new game */
    DO_RETRY,   /* sets a person's marked move as a puzzle: the one shown, or the nearest earlier */
    DO_ANSWER,  /* shows a puzzle's solution */
    DO_NEXT,    /* goes on to another puzzle */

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
    JOB_TURNING_POINT, /* this and the rest are about the whole game */
    JOB_REVIEW,
    JOB_HARVEST, /* finds the player's mistakes for practice; nothing waits for it */
    JOB_DEEPEN   /* refines a review that is already in use */
};

/* What the coach has found out about one position. */
struct findings {
    uint64_t key; /* of that position, from match_key */
    bool has_hint;
    struct hint hint;
    bool has_outcomes; /* until then they are in part */
    struct survey outcomes;
    bool has_win;
    int win_starts_with; /* the box that the coach had named, or TTT_NO_BOX */
    struct ttt_line win; /* empty if none is proven */
};

/* The same about a whole game. */
struct game_findings {
    uint64_t key;
    bool has_turning_point;
    struct text turning_point;
    bool has_review; /* until then the history is in part */
    struct survey history;
    bool has_harvest;
    size_t mistakes; /* that it gave to practice */
    int deepenings;
    struct survey deeper; /* takes the place of the history once that disturbs nobody */
};

struct app;

/*
 * NULL if memory ran out. There is no game until one is started or adopted. Without a store,
 * nothing is kept.
 */
struct app *app_create(uint64_t seed, double think_seconds, struct store *store);
void app_destroy(struct app *app);

/* The state. A pointer lasts until the next command or job. */

enum mode app_mode(const struct app *app);

/* The match being played. This pointer lasts as long as the app. */
const struct match *app_match(const struct app *app);

/* The position on the board, and the whole game of which it is a part. */
const struct match *app_shown(const struct app *app);
const struct match *app_whole(const struct app *app);

/* About those two, and never about any other. */
const struct findings *app_findings(const struct app *app);
const struct game_findings *app_game_findings(const struct app *app);

/* What the player has asked for and the coach has found, or NULL. A win may be empty. */
const struct hint *app_hint(const struct app *app);
const struct survey *app_outcomes(const struct app *app);
const struct ttt_line *app_win(const struct app *app);

/* Whether the hint or the reviewed move speaks of a proven win, which DO_WIN would show. */
bool app_knows_win(const struct app *app);

/* The coach's word on a finished game: empty if it has none, or none yet. */
struct text app_closing_line(const struct app *app);

/* After a finished game: the level to try next, or how to practise what went wrong; or "". */
struct text app_advice(const struct app *app);

/* Trouble with a file, or "". */
const char *app_notice(const struct app *app);

/* Whether the state folder is in use. */
bool app_keeps_games(const struct app *app);

/* The commands. Those that take no argument ignore it. */

/* What app_do would answer now, short of running out of memory. */
enum app_status app_check(const struct app *app, enum app_command command, int argument);
enum app_status app_do(struct app *app, enum app_command command, int argument);

/* Whether the present mode has the command at all. */
bool app_knows(const struct app *app, enum app_command command);

/* Whether the command is refused for the rest of this game, and not just for now. */
bool app_is_off(const struct app *app, enum app_command command);

/* Starts a game. The score goes on if the opponent and the game are the same. */
enum app_status app_start(struct app *app, const struct settings *settings);

/*
 * Opens MODE_ANALYSIS on a copy of the match, where it stands. The one being played waits. There,
 * DO_PLAY moves for either side, DO_STEP steps, and app_outcomes is always on.
 */
enum app_status app_analyse(struct app *app, const struct match *match);

/* Continues a loaded match, and takes over its game. */
void app_adopt(struct app *app, const struct match *match);

/* While paused, as behind a menu, there is no job. */
void app_pause(struct app *app, bool paused);

/* Lets an open review go on deepening, for a front end whose keys stay live meanwhile. */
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

#endif
