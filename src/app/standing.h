/* Where the player stands in one game, and the one thing to do next. */
#ifndef STANDING_H
#define STANDING_H

#include "course.h"
#include "history.h"

struct standing {
    struct settings settings;
    struct progress progress;
    int lessons; /* in the course, with its exam */
    int lessons_done;
    int next_lesson; /* the first that is not done, or NO_LESSON */
    bool is_unbeatable;
    size_t level_count;
    struct stats_row levels[TTT_EXPERT + 1]; /* that have been played, from the weakest */
};

void standing_read(struct app *app, const struct settings *settings, struct standing *standing);

/* All but the levels, which take a count of every game. */
void standing_read_lessons(struct app *app, const struct settings *settings,
                           struct standing *standing);

bool standing_has_done(const struct standing *standing, int lesson);

/* One sentence, which starts with "Next: ". */
struct text standing_advice(const struct standing *standing);

#endif
