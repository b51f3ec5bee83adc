/* Reads the record, and lists each game's levels and practice grade under its name. */
#include "stats_page.h"

#include "bounds.h"
#include "games.h"
#include "messages.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FRAME_ROWS = 5,   /* the title, the header, two rows of text and the footer */
    LINES_PER_ROW = 3 /* at most: the game's name, and results without aid and with */
};

static void add_line(struct stats_page *page, bool is_heading, const char *text)
{
    struct record_line *line = &page->lines[page->count++];
    line->is_heading = is_heading;
    snprintf(line->text, sizeof line->text, "%.*s", (int)sizeof line->text - 1, text);
}

static void add_name(struct stats_page *page, const struct settings *settings)
{
    const char *name = games_at(games_find(settings)).name;
    add_line(page, true, name != NULL ? name : message_game(settings).at);
}

static void add_results(struct stats_page *page, const char *label, const int results[])
{
    add_line(page, false,
             text_format(" %-10s %5d %5d %5d", label, results[TTT_ONE_WINS], results[TTT_TWO_WINS],
                         results[TTT_TIE])
                 .at);
}

static void add_level(struct stats_page *page, const struct stats_row *row)
{
    add_results(page, settings_level_name(row->settings.level), row->unaided);
    if (row->aided[TTT_ONE_WINS] > 0 || row->aided[TTT_TWO_WINS] > 0 || row->aided[TTT_TIE] > 0) {
        add_results(page, "  aided", row->aided);
    }
}

static void add_grade(struct stats_page *page, int tenths)
{
    add_line(page, false,
             text_format(" practice grade %d.%d", tenths / GRADE_STEPS, tenths % GRADE_STEPS).at);
}

static void compose(struct stats_page *page, const struct stats *record)
{
    bool is_listed[MAX_STATS_ROWS] = {false};
    for (size_t i = 0; i < record->count;) {
        const struct settings *game = &record->rows[i].settings;
        add_name(page, game);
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
            add_name(page, &record->grades[j].settings);
            add_grade(page, record->grades[j].tenths);
        }
    }
}

bool stats_page_open(struct stats_page *page, struct app *app)
{
    struct stats record;
    history_stats(app, &record);
    const size_t most = LINES_PER_ROW * (record.count + record.grade_count);
    *page = (struct stats_page){.lines = calloc(most + 1, sizeof *page->lines)};
    if (page->lines != NULL) {
        compose(page, &record);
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

struct text stats_page_header(void)
{
    return text_format("%17s %5s %5s", "Won", "Lost", "Tied");
}
