/* The record as its page shows it. */
#include "files.h"
#include "playing.h"
#include "stats.h"
#include "stats_page.h"
#include "testing.h"

#include <string.h>

static struct store store = {.keeps_recent = true};

static void count_game(const char *moves, bool is_aided)
{
    struct app *app = begin("3", SEATING_FIRST, TTT_RANKED);
    play(app, moves);
    struct match match = *app_match(app);
    match.is_aided = is_aided;
    store_save(&store, &match, (struct change){.moves = true}, &(struct text){""});
    app_destroy(app);
}

static void set_grade(const char *game, int tenths)
{
    const struct settings settings = settings_for(game, SEATING_TWO_PLAYERS, TTT_RANKED);
    stats_set_grade(&store.archive, &settings, tenths);
}

static void open_page(struct stats_page *page)
{
    struct app *app = app_create(1, 1, &store);
    assert_true(stats_page_open(page, app));
    app_destroy(app);
}

TEST(each_game_has_its_levels_its_aided_games_and_its_grade)
{
    static const char *const lines[] = {"Classic",
                                        " ranked         1     0     0",
                                        "   aided        0     1     0",
                                        " practice grade 2.4",
                                        "Five in a row",
                                        " practice grade 3.1"};
    count_game("1 8 7 9", false);
    count_game("1 2 4", true);
    set_grade("15", 31);
    set_grade("3", 24);
    struct stats_page page;
    open_page(&page);
    assert_int_equal(page.count, COUNT_OF(lines));
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_string_equal(page.lines[i].text, lines[i]);
    }
    stats_page_close(&page);
}

TEST(a_long_record_scrolls_to_its_end_in_the_smallest_window)
{
    const struct Point2D window = {MIN_COLUMNS, MIN_ROWS};
    for (int side = 3; side <= BOARD_MAX_SIDE; side++) {
        set_grade(text_format("%d", side).at, 20);
    }
    struct stats_page page;
    open_page(&page);
    for (int i = 0; i < page.count; i++) {
        assert_true(strlen(page.lines[i].text) <= MIN_COLUMNS);
        stats_page_scroll(&page, window, +1, i % 2 == 0);
    }
    int first = 0;
    const struct rect rows = stats_page_area(&page, window, &first);
    assert_int_equal(first + rows.height, 2 * (BOARD_MAX_SIDE - 2));
    assert_true(rows.y >= 2 && rows.y + rows.height < window.y);
    stats_page_close(&page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(each_game_has_its_levels_its_aided_games_and_its_grade),
        in_scratch(a_long_record_scrolls_to_its_end_in_the_smallest_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
