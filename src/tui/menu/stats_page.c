/* Lays out the record of all games, and the progress in one. */
#include "stats_page.h"

#include "bounds.h"
#include "games.h"
#include "messages.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FRAME_ROWS = 5,    /* the title, the header, two rows of text and the footer */
    LINES_PER_ROW = 3, /* at most: the game's name, and results without aid and with */
    CHART_ROWS = 4,
    CHART_COLUMNS = 24,
    PROGRESS_LINES = 64 /* more than the chart, the themes and the levels can take */
};

static void add_line(struct stats_page *page, bool is_heading, const char *text)
{
    struct record_line *line = &page->lines[page->count++];
    line->is_heading = is_heading;
    snprintf(line->text, sizeof line->text, "%.*s", (int)sizeof line->text - 1, text);
}

static struct text name_of(const struct settings *settings)
{
    const char *name = games_at(games_find(settings)).name;
    return name != NULL ? text_format("%s", name) : message_game(settings);
}

static struct text results_header(const char *label)
{
    return text_format("%-11s %5s %5s %5s", label, "Won", "Lost", "Tied");
}

static struct text name_grade(int tenths)
{
    return text_format("%d.%d", tenths / GRADE_STEPS, tenths % GRADE_STEPS);
}

static void add_results(struct stats_page *page, const char *label, const int results[])
{
    add_line(page, false,
             text_format(" %-10s %5d %5d %5d", label, results[TTT_ONE_WINS], results[TTT_TWO_WINS],
                         results[TTT_TIE])
                 .at);
}

static bool has_games(const int results[])
{
    return results[TTT_ONE_WINS] > 0 || results[TTT_TWO_WINS] > 0 || results[TTT_TIE] > 0;
}

static void add_level(struct stats_page *page, const struct stats_row *row)
{
    const char *name = settings_level_name(row->settings.level);
    if (has_games(row->unaided)) {
        add_results(page, name, row->unaided);
    } else {
        add_line(page, false, text_format(" %s", name).at);
    }
    if (has_games(row->aided)) {
        add_results(page, "  aided", row->aided);
    }
}

static void add_grade(struct stats_page *page, int tenths)
{
    add_line(page, false, text_format(" practice grade %s", name_grade(tenths).at).at);
}

static void compose_record(struct stats_page *page, const struct stats *record)
{
    bool is_listed[MAX_STATS_ROWS] = {false};
    for (size_t i = 0; i < record->count;) {
        const struct settings *game = &record->rows[i].settings;
        add_line(page, true, name_of(game).at);
        while (i < record->count && settings_are_same_game(&record->rows[i].settings, game)) {
            add_level(page, &record->rows[i++]);
        }
        for (size_t j = 0; j < record->grade_count; j++) {
            if (!is_listed[j] && settings_are_same_game(&record->grades[j].settings, game)) {
                add_grade(page, record->grades[j].tenths);
                is_listed[j] = true;
            }
        }
    }
    for (size_t j = 0; j < record->grade_count; j++) {
        if (!is_listed[j]) {
            add_line(page, true, name_of(&record->grades[j].settings).at);
            add_grade(page, record->grades[j].tenths);
        }
    }
    page->title = "Your record";
    page->header = page->count > 0 ? results_header("") : (struct text){""};
    page->caption =
        text_format(page->count > 0 ? "Aided games had an undo or the coach's help."
                                    : "Finish a game against the computer, or solve a puzzle.");
}

static void add_section(struct stats_page *page, const char *heading)
{
    if (page->count > 0) {
        add_line(page, false, "");
    }
    add_line(page, true, heading);
}

/* From the first grade on the left to the present one. A grade that never moved has no chart. */
static void add_chart(struct stats_page *page, const int grades[], int count)
{
    int low = grades[0];
    int high = grades[0];
    for (int i = 1; i < count; i++) {
        low = min(low, grades[i]);
        high = max(high, grades[i]);
    }
    const int columns = min(count, CHART_COLUMNS);
    for (int row = CHART_ROWS - 1; row >= 0 && low < high; row--) {
        char dots[CHART_COLUMNS + 1] = "";
        for (int column = 0; column < columns; column++) {
            const int rise = grades[column * (count - 1) / (columns - 1)] - low;
            const int height = (rise * (CHART_ROWS - 1) + (high - low) / 2) / (high - low);
            dots[column] = height == row ? '*' : ' ';
        }
        const bool is_labelled = row == 0 || row == CHART_ROWS - 1;
        add_line(
            page, false,
            text_format(" %3s |%s", is_labelled ? name_grade(row == 0 ? low : high).at : "", dots)
                .at);
    }
}

static void add_practice(struct stats_page *page, const struct progress *progress)
{
    const int count = (int)progress->grade_count;
    if (count > 0) {
        add_section(
            page, text_format("Practice grade %s", name_grade(progress->grades[count - 1]).at).at);
        add_chart(page, progress->grades, count);
    }
    if (progress->theme_count > 0) {
        add_section(page, "Solved at the first try");
    }
    for (size_t i = 0; i < progress->theme_count; i++) {
        const struct theme_tally *theme = &progress->themes[i];
        add_line(page, false,
                 text_format(" %-13s %3d%% of %d", theme->name, 100 * theme->solved / theme->tried,
                             theme->tried)
                     .at);
    }
}

static void compose_progress(struct stats_page *page, const struct standing *standing)
{
    if (standing->lessons_done > 0) {
        add_line(
            page, true,
            text_format("Lessons done: %d of %d", standing->lessons_done, standing->lessons).at);
    }
    if (standing->is_unbeatable) {
        add_line(page, false, " exam passed: unbeatable");
    }
    add_practice(page, &standing->progress);
    if (standing->level_count > 0) {
        add_section(page, results_header("Games").at);
    }
    for (size_t i = 0; i < standing->level_count; i++) {
        add_level(page, &standing->levels[i]);
    }
    page->title = "Your progress";
    page->header = name_of(&standing->settings);
    page->caption = standing_advice(standing);
}

static bool make_room(struct stats_page *page, size_t lines)
{
    *page = (struct stats_page){.lines = calloc(lines + 1, sizeof *page->lines)};
    return page->lines != NULL;
}

bool stats_page_open(struct stats_page *page, struct app *app, const struct settings *only)
{
    if (only != NULL) {
        struct standing standing;
        standing_read(app, only, &standing);
        if (make_room(page, PROGRESS_LINES)) {
            compose_progress(page, &standing);
        }
    } else {
        struct stats record;
        history_stats(app, &record);
        if (make_room(page, LINES_PER_ROW * (record.count + record.grade_count))) {
            compose_record(page, &record);
        }
    }
    return page->lines != NULL;
}

void stats_page_close(struct stats_page *page)
{
    free(page->lines);
    *page = (struct stats_page){0};
}

struct rect stats_page_area(const struct stats_page *page, struct Point2D window, int *first)
{
    const int rows = min(page->count, window.y - FRAME_ROWS);
    *first = min(page->scroll, page->count - rows);
    return (struct rect){(window.x - MIN_COLUMNS) / 2, (window.y - FRAME_ROWS - rows) / 2 + 2,
                         MIN_COLUMNS, rows};
}

void stats_page_scroll(struct stats_page *page, struct Point2D window, int step, bool by_page)
{
    int first = 0;
    const int rows = stats_page_area(page, window, &first).height;
    page->scroll = clamp(first + step * (by_page ? rows - 1 : 1), 0, page->count - rows);
}
