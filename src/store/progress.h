/* What the player has learnt in each game: the lessons done, and every attempt at a puzzle. */
#ifndef PROGRESS_H
#define PROGRESS_H

#include "mistakes.h"

enum { PROGRESS_NAME_SIZE = 32, PROGRESS_LESSONS = 32, PROGRESS_THEMES = 16, PROGRESS_POINTS = 60 };

struct progress {
    size_t lesson_count;
    char lessons[PROGRESS_LESSONS][PROGRESS_NAME_SIZE]; /* in the order in which they were done */

    size_t grade_count;
    int grades[PROGRESS_POINTS]; /* in tenths, evenly picked from the first to the present one */

    size_t theme_count; /* of those that have been tried, by name; "any" is no theme */
    struct theme_tally {
        char name[PROGRESS_NAME_SIZE];
        int tried;
        int solved; /* at the first try, with no help */
    } themes[PROGRESS_THEMES];

    int due; /* puzzles and mistakes that have come back */
};

void progress_read(struct archive *archive, const struct settings *settings, time_t now,
                   struct progress *progress);

bool progress_has_lesson(const struct progress *progress, const char *name);

/* All zeros if that theme has not been tried. */
struct theme_tally progress_tally(const struct progress *progress, const char *theme);

void progress_note_lesson(struct archive *archive, const struct settings *settings,
                          const char *name);

/* How a puzzle of that theme and grade went. A skip is kept, but does not count as a try. */
void progress_note_attempt(struct archive *archive, const struct settings *settings,
                           const char *theme, int grade, enum attempt attempt);

#endif
