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
    assert_true(stats_page_open(page, app, NULL));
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

/* The page's lines, with a bar after each, and then its caption. */
static struct text progress_in(const char *game)
{
    const struct settings settings = settings_for(game, SEATING_TWO_PLAYERS, TTT_RANKED);
    struct app *app = app_create(1, 1, &store);
    struct stats_page page;
    struct text all = {""};
    assert_true(stats_page_open(&page, app, &settings));
    for (int i = 0; i < page.count; i++) {
        all = text_format("%s%s/", all.at, page.lines[i].text);
    }
    all = text_format("%s%s", all.at, page.caption.at);
    stats_page_close(&page);
    app_destroy(app);
    return all;
}

TEST(progress_has_no_rows_of_zeros_and_one_thing_to_do_next)
{
    const struct settings game = settings_for("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    assert_string_equal(progress_in("7x3").at, "Next: practise, to find your grade.");
    assert_string_equal(progress_in("3").at, "Next: \"Three in a row\", in the course.");
    progress_note_lesson(&store.archive, &game, "exam");
    assert_non_null(strstr(progress_in("3").at, "/ exam passed: unbeatable/Next: another game."));
    for (int i = 0; i < 4; i++) {
        progress_note_attempt(&store.archive, &game, "fork", 2,
                              i == 0 ? ATTEMPT_CLEAN : ATTEMPT_FAILED);
    }
    assert_non_null(
        strstr(progress_in("3").at, "/ fork           25% of 4/Next: practise the theme fork."));
    progress_note_attempt(&store.archive, &game, theme_name(THEME_ANY), 2, ATTEMPT_FAILED);
    assert_null(strstr(progress_in("3").at, " any "));
    assert_null(strstr(progress_in("15").at, "fork"));
    count_game("1 2 4", true);
    assert_non_null(strstr(progress_in("3").at, "/ ranked/   aided        0     1     0/"));
}

TEST(the_chart_runs_from_the_first_grade_to_the_present_one)
{
    set_grade("7x3", 20);
    assert_string_equal(progress_in("7x3").at, "Practice grade 2.0/Next: a game against medium.");
    set_grade("7x3", 30);
    set_grade("7x3", 50);
    set_grade("7x3", 40);
    assert_string_equal(progress_in("7x3").at, "Practice grade 4.0/"
                                               " 5.0 |  * /"
                                               "     |   */"
                                               "     | *  /"
                                               " 2.0 |*   /Next: a game against medium.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(each_game_has_its_levels_its_aided_games_and_its_grade),
        in_scratch(a_long_record_scrolls_to_its_end_in_the_smallest_window),
        in_scratch(progress_has_no_rows_of_zeros_and_one_thing_to_do_next),
        in_scratch(the_chart_runs_from_the_first_grade_to_the_present_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
