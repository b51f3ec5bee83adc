/* What is inside an app, for the files of this folder alone. They all stand on state.c. */
#ifndef STATE_H
#define STATE_H

#include "boards.h"
#include "exam_questions.h"
#include "findings.h"
#include "friend.h"
#include "scene_parts.h"
#include "task.h"

enum mode { MODE_PLAY, MODE_REVIEW, MODE_PRACTICE, MODE_ANALYSIS, MODE_LESSON, MODES };

struct review {
    bool looks_back; /* at the game before */
    int jump;        /* asked for before any move was marked; or 0 */
};

struct practice {
    const struct task_source *source;
    struct practice_view view;
    struct puzzle puzzle; /* what is left of it */
    int first_turn;       /* the moves on the board when it was set */
    int help_steps;       /* given for the present move */
    enum lapse lapse;

    /* In practice proper. */
    struct practice_wish wish;
    bool goes_on;     /* a puzzle has been set, and another may follow */
    uint64_t mistake; /* its id in the queue */
    enum origin origin;
    bool is_repeat;    /* it has been attempted on an earlier showing */
    bool is_counted;   /* this attempt, in the share solved */
    bool was_too_easy; /* to raise the grade */

    const struct lesson_task *script; /* in a lesson: its own words and answers */

    /* In a retry. */
    struct review review;
    bool is_by_estimate;
};

struct exam {
    struct exam_paper paper;
    int misses;                  /* questions that were answered wrongly, helped with or skipped */
    bool has_missed;             /* the present one */
    const struct lesson *lesson; /* that fits the present one, or NULL */
    const struct lesson *to_revise; /* that of the first miss */
};

struct lesson_place {
    int index; /* in the course of the game on the stage */
    int steps; /* of the demonstration, that have been shown */
    int tasks_set;
    int solved;
    bool is_over;
};

/* The puzzle after this one. */
struct ahead {
    int grade;
    bool is_made;
    struct match match; /* no game if the board yields none */
    struct puzzle puzzle;
    struct puzzle_maker maker; /* as it is once that puzzle is taken */
};

struct analysis {
    bool is_from_review;
    struct review review; /* to go back to */
    int review_turns;
};

/* What the player has asked the coach. It counts only where it was asked. */
struct request {
    uint64_t place; /* from state_place */
    bool hint;
    bool win;
    int steps;        /* along the line on show */
    bool was_refused; /* the last command: a move to `refused_box` */
    int refused_box;
};

struct app {
    struct match match;
    struct match previous; /* the game before, until a person moves in this one; or no game */
    struct friendship friendship;
    bool paused;

    enum mode mode;
    struct match stage;   /* the position shown in any mode but play */
    struct match opened;  /* the game that analysis started from */
    struct boards boards; /* and those that it has gone through */
    union {
        struct review review;
        struct practice practice;
        struct analysis analysis;
    };
    struct exam exam;           /* while it is the source of the tasks */
    struct lesson_place lesson; /* which lasts through its tasks */
    struct puzzle_maker maker;
    struct settings maker_game; /* whose puzzles it remembers */
    struct ahead ahead;
    bool practises_by_seed;

    struct ttt_ai *ai;
    double think_seconds;
    bool deepens;
    struct request request;
    struct answer answer;
    bool shows_outcomes;
    bool shows_numbers;
    struct findings findings;
    struct game_findings game_findings;

    struct store *store;
    struct change unsaved;
    struct text notice;
    enum ttt_status failure; /* of the last job */
};

enum {
    IN_PLAY = 1 << MODE_PLAY,
    IN_REVIEW = 1 << MODE_REVIEW,
    IN_PRACTICE = 1 << MODE_PRACTICE,
    IN_ANALYSIS = 1 << MODE_ANALYSIS,
    IN_LESSON = 1 << MODE_LESSON,
    IN_ANY_MODE = (1 << MODES) - 1
};

struct order {
    enum app_command command;
    int argument;
};

/* How a command works in some modes. `run` is called only if `check`, if any, says APP_DONE. */
struct handler {
    enum app_command command;
    unsigned modes;
    enum app_status (*check)(const struct app *app, struct order order);
    enum app_status (*run)(struct app *app, struct order order);
};

/* A mode is one of these, in a file of its own, and a row in `modes`. */
struct mode_table {
    const struct handler *handlers; /* each such list ends with DO_NOTHING */
    void (*control)(const struct app *app, struct controls *controls);
    void (*describe)(const struct app *app, struct scene *scene);
    enum job (*next_job)(const struct app *app);
};

extern const struct mode_table play_mode, review_mode, practice_mode, analysis_mode, lesson_mode;
extern const struct mode_table *const modes[MODES];

/* The commands that several modes share. */
extern const struct handler ask_coach_handlers[], friend_handlers[], steps_handlers[];

enum mode app_mode(const struct app *app);

/* Tells apart what is on show: the mode and the position. */
uint64_t state_place(const struct app *app);

/* The request, if it was made in this place; otherwise an empty one. */
struct request state_request(const struct app *app);

/* Whether a forced win covers the mode's own scene. */
bool state_shows_win(const struct app *app);

/* Has the answer say that text. */
void state_answer(struct app *app, struct text text);

/* In ask_coach.c: answers a request for a hint or a win, if that has been found. */
void ask_coach_answer(struct app *app, enum app_command question);

/* In jobs.c: the next job in a mode in which the coach can be asked. */
enum job jobs_for_coach(const struct app *app);

/* In steps.c. The second and third are about the moves of the stage. */
enum app_status steps_check_move(const struct match *match, int box);
bool steps_are_possible(const struct app *app, int moves);
void steps_take(struct app *app, int moves);

/* The line on show, or NULL: a forced win, or a puzzle's answer or refutation. */
const struct ttt_line *steps_line(const struct app *app);
int steps_taken(const struct app *app);

/* Leaves any other mode. */
void state_return_to_play(struct app *app);

/* Saves the game, and takes over another. The one that is left may stay as the game before. */
void state_replace_match(struct app *app, struct match next, bool may_look_back);

/* The game that a review is about. */
const struct match *state_reviewed(const struct app *app, struct review review);

enum app_status state_open_review(struct app *app, struct review review);

/*
 * Goes back to play, with the reviewed game as far as the stage has it. If that is short of its
 * end, or differs, it is a game of its own.
 */
enum app_status state_play_on(struct app *app, struct review review);

/* Against a friend, in friend.c. APP_DONE if a move, or a request to undo one, can be made. */
enum app_status friend_check_link(const struct app *app);
enum app_status friend_check_take_back(const struct app *app);

/* Notes that the player has had help in the game being played. */
void state_note_aid(struct app *app);

/* After any move, undo or redo. */
void state_moves_changed(struct app *app);

/* Whether a game with a friend is in play, in which the coach would be unfair. */
bool state_coach_is_off(const struct app *app);

/* What a hint or the review says of the position shown. All zeros if nothing. */
struct ttt_verdict state_known_verdict(const struct app *app);

/* These two are in review.c, for the end of its jobs. */
void review_is_ready(struct app *app);
void review_take_deeper(struct app *app);

enum app_status analysis_paste(struct app *app, const struct match *match);
enum app_status analysis_open_from_review(struct app *app, struct order order);

/* Sets the position on the stage as a task, in place of the move that the review found wanting. */
void practice_begin_retry(struct app *app);

/* Practice's jobs, each on its own copy of the match. */
enum ttt_status practice_make(struct app *app, struct match *match, struct timer timer);
enum ttt_status practice_judge(struct app *app, struct match *match, struct timer timer);

/* `found` gets the number of mistakes, or 0 unless the closing line blames the first. */
enum ttt_status practice_harvest(struct app *app, const struct match *match, time_t played_at,
                                 struct watcher watcher, size_t *found);

/* In practice_ahead.c. The last does nothing if the puzzle that was ordered is made. */
void practice_order_next(struct app *app);
bool practice_can_prepare(const struct app *app);
enum ttt_status practice_prepare(struct app *app, struct watcher watcher);

/* Whether the queue and the grade are read and written. */
static inline bool practice_keeps_progress(const struct app *app)
{
    return app_keeps_games(app) && !app->practises_by_seed;
}

static inline enum app_status done_if(bool works, enum app_status refusal)
{
    return works ? APP_DONE : refusal;
}

#endif
