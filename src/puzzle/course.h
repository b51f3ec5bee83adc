/*
 * The courses. A lesson is a row of data: a few sentences, a demonstration, and some tasks. What it
 * claims is written beside the words, so that the tests can prove it by search.
 */
#ifndef COURSE_H
#define COURSE_H

#include "puzzle.h"
#include "reason.h"

enum { MAX_DEMO_STEPS = 14, MAX_LESSON_TASKS = 5, NO_LESSON = -1 };

/* Boxes are named as a player types them: "5 1 9", or "h8 i9". All zeros is the empty board. */
struct lesson_position {
    const char *moves; /* from the start of a game; or else: */
    const char *x;     /* the marks of each side, */
    const char *o;
    char mover; /* and 'X' or 'O' */
};

/* What is true once a step's move is made, for the side that made it. */
enum claim {
    CLAIM_NONE,
    CLAIM_WINS,  /* it has won, or can force a win */
    CLAIM_LOSES, /* the other side has, or can */
    CLAIM_HOLDS, /* the other side cannot force a win; on a large board, no short one */
    CLAIM_ONLY   /* the same, and every other move loses */
};

/* A row with neither a box nor words ends the demonstration. */
struct demo_step {
    const char *box;   /* to play, or NULL to speak of the board as it is */
    const char *words; /* or NULL once a win is claimed, to have story.h tell the move */
    enum claim claim;
    enum shape shape; /* that the move makes; its marks are lit */
    const char *lit;  /* other boxes to light, marked or free */
    int back;         /* moves to take back first, so as to show another way */
};

enum goal {
    GOAL_NONE,   /* ends the tasks */
    GOAL_WIN,    /* the fastest win, played to its end against the puzzles' judge */
    GOAL_DEFEND, /* one move that does not lose, by the same judge */
    GOAL_PICK    /* one of `answers`, for an idea that no search decides */
};

struct lesson_task {
    enum goal goal;
    struct lesson_position position;
    const char *ask;     /* a sentence under the task; may be NULL unless it is a pick */
    const char *answers; /* every right first move; help names the first. NULL leaves it open */
    int moves;           /* of the solver's, in the fastest win */
    enum shape shape;    /* that the first answer makes */
    const char *praise;  /* once it is solved; NULL for the coach's own words */
    const char *hint;    /* the first step of help, and the reply to a wrong pick; or NULL */
};

struct lesson {
    const char *name; /* one word, for the command line */
    const char *title;
    const char *text; /* this and all other words must fit in 220 characters */
    struct lesson_position start;
    struct demo_step steps[MAX_DEMO_STEPS + 1];
    struct lesson_task tasks[MAX_LESSON_TASKS + 1];
    unsigned only_in;       /* a bit for each ttt_rules; 0 for all that share the table */
    unsigned cures_reasons; /* the mistakes that it fits: a bit for each reason_kind, */
    unsigned cures_shapes;  /* and for each shape; 0 for any */
    bool is_exam;           /* and so has only a name, a title and a text */
};

/* The lessons of a game, from 0. There are none on a board that has no course. */
int course_count(const struct settings *settings);

/* NULL past either end. */
const struct lesson *course_lesson(const struct settings *settings, int index);

/* The index, or NO_LESSON. */
int course_find(const struct settings *settings, const char *name);

/*
 * The lesson that fits a mistake made in the match's position: one that sets that very position,
 * however it is turned, or else the first that cures the reason, which may be empty. Or NO_LESSON.
 */
int course_lesson_for(const struct match *before, const struct reason *reason);

/* Replaces the match with one between two players in that position. False if it is not legal. */
bool course_set_up(struct match *match, const struct settings *settings,
                   const struct lesson_position *position);

/* The boxes of a list, which may be NULL. A word that names none gives TTT_NO_BOX. */
struct ttt_line course_boxes(struct board board, const char *list);

int course_step_count(const struct lesson *lesson);
int course_task_count(const struct lesson *lesson);

/* Makes a step's moves. False if the rules refuse them. */
bool course_take_step(struct match *match, const struct demo_step *step);

/* Whether the side that makes that step wins, by the last CLAIM_WINS or CLAIM_LOSES up to it. */
bool course_mover_wins(const struct lesson *lesson, int step);

/* Replaces the match, whose settings it keeps, with the task's position, and finds its solution. */
enum ttt_status course_set_task(struct ttt_ai *ai, struct match *match,
                                const struct lesson_task *task, struct watcher watcher,
                                struct puzzle *puzzle);

/* The tables that course.c joins into courses. Each ends with a row that has no name. */
extern const struct lesson classic_lessons[], misere_lessons[], five_lessons[], renju_lessons[],
    ultimate_lessons[];

#endif
