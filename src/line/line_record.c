#include "line_record.h"

#include "games.h"
#include "standing.h"

static bool has_record(const struct app *app, FILE *out)
{
    fputs(app_keeps_games(app) ? "" : "The record is kept only on a terminal.\n", out);
    return app_keeps_games(app);
}

static void print_results(const struct stats_row *row, FILE *out)
{
    fprintf(out, "%s against %s: won %d, lost %d, tied %d; with help, won %d, lost %d, tied %d.\n",
            games_name(&row->settings).at, settings_level_name(row->settings.level),
            row->unaided[TTT_ONE_WINS], row->unaided[TTT_TWO_WINS], row->unaided[TTT_TIE],
            row->aided[TTT_ONE_WINS], row->aided[TTT_TWO_WINS], row->aided[TTT_TIE]);
}

void line_record_print(struct app *app, FILE *out)
{
    if (!has_record(app, out)) {
        return;
    }
    struct stats record;
    history_stats(app, &record);
    for (size_t i = 0; i < record.count; i++) {
        print_results(&record.rows[i], out);
    }
    for (size_t i = 0; i < record.grade_count; i++) {
        fprintf(out, "%s practice: grade %.1f.\n", games_name(&record.grades[i].settings).at,
                (double)record.grades[i].tenths / GRADE_STEPS);
    }
    fputs(record.count + record.grade_count == 0 ? "Your record is empty so far.\n" : "", out);
}

void line_record_print_progress(struct app *app, const struct settings *settings, FILE *out)
{
    if (!has_record(app, out)) {
        return;
    }
    struct standing standing;
    standing_read(app, settings, &standing);
    const struct progress *progress = &standing.progress;
    if (standing.lessons_done > 0) {
        fprintf(out, "Lessons done: %d of %d.%s\n", standing.lessons_done, standing.lessons,
                standing.is_unbeatable ? " The exam proved you unbeatable." : "");
    }
    if (progress->grade_count > 0) {
        fprintf(out, "Practice grade: %.1f, from %.1f at first.\n",
                (double)progress->grades[progress->grade_count - 1] / GRADE_STEPS,
                (double)progress->grades[0] / GRADE_STEPS);
    }
    for (size_t i = 0; i < progress->theme_count; i++) {
        fprintf(out, "Theme %s: %d of %d solved at the first try.\n", progress->themes[i].name,
                progress->themes[i].solved, progress->themes[i].tried);
    }
    for (size_t i = 0; i < standing.level_count; i++) {
        print_results(&standing.levels[i], out);
    }
    fprintf(out, "%s\n", standing_advice(&standing).at);
}
