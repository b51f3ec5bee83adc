/* Line mode's state, and how it says things. */
#ifndef DIALOGUE_H
#define DIALOGUE_H

#include "line_reader.h"
#include "link.h"

struct dialogue {
    struct app *app;
    struct link *link;
    struct watcher watcher; /* keeps the link alive during a job */
    FILE *in;
    FILE *out;
    bool interactive;
    bool quiet; /* prints the board only when asked */
    bool over;
    bool board_is_due; /* the position has changed since it was printed */
    enum app_status failure;
    const char *question; /* on the screen and awaiting its answer; or NULL */
    char answer[MAX_LINE_BYTES + 1];

    /* With a friend, input is read as it comes, and an answer is held until its turn. */
    struct partial_line partial;
    bool holds_answer;
    bool is_held_for_turn; /* it is no word that could be obeyed at once */
    enum line_status held_status;
    struct text backlog; /* what a person has typed beyond the held answer */
};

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
