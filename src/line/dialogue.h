/* Line mode's state, and how it says things. */
#ifndef DIALOGUE_H
#define DIALOGUE_H

#include "line_reader.h"
#include "link.h"
#include "scene.h"

#include <stdio.h>

struct dialogue {
    struct app *app;
    struct link *link;
    struct watcher watcher; /* keeps the link alive during a job */
    struct line_reader input;
    size_t held; /* lines at its front that came during a wait, and are meant for the next turn */
    int held_at; /* the number of moves played when a person typed the last of them */
    FILE *out;
    bool interactive;
    bool quiet; /* prints the board only when asked */
    bool over;
    bool board_is_due; /* the position has changed since it was printed */
    enum app_status failure;
    const char *question; /* on the screen and awaiting its answer; or NULL */
    char answer[MAX_LINE_BYTES + 1];
    struct text remark; /* of the scene, as last read out */
    struct scene scene;
};

/* As it is now, until the next call. If memory runs out, that is the failure, and it is empty. */
const struct scene *dialogue_scene(struct dialogue *dialogue);

/* Whether a line, or the end of the input, has come and is waiting. */
bool dialogue_has_input(struct dialogue *dialogue);

/* Skips empty text. */
void dialogue_say(const struct dialogue *dialogue, struct text text);

/* Before any wait: what was said goes out, and then the game goes to disk. */
void dialogue_flush_and_save(const struct dialogue *dialogue);

/* Says why a command was refused, if it was. True if it worked. */
bool dialogue_report(struct dialogue *dialogue, enum app_status status, int box);

/* The same, for a command that changes the position. */
void dialogue_report_change(struct dialogue *dialogue, enum app_status status, int box);

void dialogue_refuse(const struct dialogue *dialogue, const char *expected);

/* Does the next job, if there is one. */
bool dialogue_work(struct dialogue *dialogue);

/* Does the jobs that a command to the coach has left. False if either failed. */
bool dialogue_ask_coach(struct dialogue *dialogue, enum app_status command);

#endif
