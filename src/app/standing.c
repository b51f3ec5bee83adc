#include "standing.h"

enum {
    ENOUGH_TRIES = 3, /* to call a theme weak */
    WEAK_PERCENT = 60
};

bool standing_has_done(const struct standing *standing, int lesson)
{
    return progress_has_lesson(&standing->progress,
                               course_lesson(&standing->settings, lesson)->name);
}

void standing_read_lessons(struct app *app, const struct settings *settings,
                           struct standing *standing)
{
    *standing = (struct standing){
        .settings = *settings, .lessons = course_count(settings), .next_lesson = NO_LESSON};
    history_progress(app, settings, &standing->progress);
    for (int lesson = standing->lessons - 1; lesson >= 0; lesson--) {
        if (standing_has_done(standing, lesson)) {
            standing->lessons_done++;
            standing->is_unbeatable |= course_lesson(settings, lesson)->is_exam;
        } else {
            standing->next_lesson = lesson;
        }
    }
}

void standing_read(struct app *app, const struct settings *settings, struct standing *standing)
{
    standing_read_lessons(app, settings, standing);
    struct stats record;
    history_stats(app, &record);
    for (size_t i = 0; i < record.count && standing->level_count < COUNT_OF(standing->levels);
         i++) {
        if (settings_are_same_game(&record.rows[i].settings, settings)) {
            standing->levels[standing->level_count++] = record.rows[i];
        }
    }
}

/* NULL if the player solves most puzzles of every theme. */
static const struct theme_tally *weakest_theme(const struct progress *progress)
{
    const struct theme_tally *weakest = NULL;
    int lowest = WEAK_PERCENT;
    for (size_t i = 0; i < progress->theme_count; i++) {
        const struct theme_tally *theme = &progress->themes[i];
        if (theme->tried >= ENOUGH_TRIES && 100 * theme->solved / theme->tried < lowest) {
            lowest = 100 * theme->solved / theme->tried;
            weakest = theme;
        }
    }
    return weakest;
}

/* The one after the strongest that was beaten with no help. */
static enum ttt_level level_to_beat(const struct standing *standing)
{
    enum ttt_level level = TTT_MEDIUM;
    for (size_t i = 0; i < standing->level_count; i++) {
        const struct stats_row *row = &standing->levels[i];
        if (row->unaided[TTT_ONE_WINS] > 0 && row->settings.level >= level) {
            level = row->settings.level < TTT_EXPERT ? row->settings.level + 1 : TTT_EXPERT;
        }
    }
    return level;
}

struct text standing_advice(const struct standing *standing)
{
    const struct progress *progress = &standing->progress;
    const struct theme_tally *weakest = weakest_theme(progress);
    if (progress->due > 0) {
        return text_format("Next: practise; %d puzzle%s due.", progress->due,
                           progress->due == 1 ? " is" : "s are");
    }
    if (standing->next_lesson != NO_LESSON && !standing->is_unbeatable) {
        return text_format("Next: \"%s\", in the course.",
                           course_lesson(&standing->settings, standing->next_lesson)->title);
    }
    if (weakest != NULL) {
        return text_format("Next: practise the theme %s.", weakest->name);
    }
    if (standing->is_unbeatable) {
        return text_format("Next: another game. You have mastered this one.");
    }
    return progress->grade_count == 0 ? text_format("Next: practise, to find your grade.")
                                      : text_format("Next: a game against %s.",
                                                    settings_level_name(level_to_beat(standing)));
}
