/*
 * The life of one task: it is set, helped with, judged, and refuted or solved. Puzzles, retries,
 * lessons and the exam differ only in their source, which sets each task and hears how it went.
 */
#ifndef TASK_H
#define TASK_H

#include "mistakes.h"
#include "practice.h"
#include "scene.h"

enum lapse { LAPSE_NONE, LAPSE_NUDGED /* by the first step of help */, LAPSE_FAILED };

struct task_source {
    /* A job, on its own copy of the stage. Unless it fails, it calls task_set or task_finish. */
    enum ttt_status (*set_next)(struct app *app, struct match *match, struct timer timer);

    /* At a clean solution, at a skip, and each time that the lapse grows. May be NULL. */
    void (*note)(struct app *app, enum attempt attempt);

    /* These have the last word on what the task has filled in. The first may be NULL. */
    void (*control)(const struct app *app, struct controls *controls);
    void (*describe)(const struct app *app, struct scene *scene);
};

/* Opens the mode, on the stage as it is, and leaves the job of setting the first task. */
void task_open(struct app *app, const struct task_source *source);

/* Takes over the match. A NULL puzzle means that the board yields none. */
void task_set(struct app *app, struct match *match, const struct puzzle *puzzle);

/* The source has no more, and ends with these words. */
void task_finish(struct app *app, struct text status, struct text remark);

/* Where the job of judging leads. NULL is no proof. */
void task_take_verdict(struct app *app, const struct puzzle_verdict *verdict);

/* In task_scene.c. */
void task_control(const struct app *app, struct controls *controls);
void task_describe(const struct app *app, struct scene *scene);

#endif
