/* The list of kept games, and the export page. */
#include "events.h"
#include "files.h"
#include "playing.h"
#include "testing.h"

static struct store store;
static struct app *app;
static struct controller ui;
static struct link no_link;

static void press(enum key key)
{
    static double now;
    events_handle(&ui, (struct input){.key = key}, now += 1);
    settle(app);
}

static void type(const char *keys)
{
    for (; *keys != '\0'; keys++) {
        press((enum key)keys[0]);
    }
}

static void start(const char *game, const char *moves)
{
    const struct settings settings = settings_for(game, SEATING_TWO_PLAYERS, TTT_RANKED);
    assert_int_equal(app_start(app, &settings), APP_DONE);
    play(app, moves);
}

static int open_app(void **state)
{
    const int failure = scratch_enter(state);
    store.keeps_recent = true;
    app = app_create(1, 0.01, &store);
    return failure;
}

static int close_app(void **state)
{
    controller_close(&ui);
    app_destroy(app);
    store_close(&store, stderr);
    return scratch_leave(state);
}

static void open_screen(bool in_menu)
{
    controller_open(&ui, app, &no_link, (struct preferences){settings_default(), true}, in_menu);
    ui.window = (struct Point2D){80, 24};
}

static void open_list(void)
{
    open_screen(true);
    ui.menu.selected = MENU_RECENT;
    type("\r");
}

static struct text selected_moves(void)
{
    return moves_of(&recent_list_game(&ui.recent, ui.recent.selected)->match);
}

TEST(the_list_scrolls_through_every_game_and_narrows_to_the_chosen_one)
{
    enum { GAMES = 300 };
    start("3", "5");
    for (int i = 1; i < GAMES; i++) {
        start("20", text_format("%c%d", 'a' + i % 20, 1 + i / 20).at);
    }
    open_list();
    for (int i = GAMES - 1; i > 0; i--) {
        assert_string_equal(selected_moves().at, text_format("%c%d", 'a' + i % 20, 1 + i / 20).at);
        type("j");
    }
    assert_string_equal(selected_moves().at, "5");
    type("/");
    assert_true(ui.recent.count == 1 && ui.recent.selected == 0);
    assert_string_equal(selected_moves().at, "5");
    type("/");
    assert_int_equal(ui.recent.count, GAMES);
}

TEST(a_game_is_deleted_only_after_a_yes_and_is_then_not_offered_again)
{
    start("3", "1");
    start("3", "5");
    open_list();
    type("d\rdn");
    assert_int_equal(history_count(app, NULL), 2);
    type("dy");
    assert_string_equal(selected_moves().at, "1");
    type("\033\033");
    assert_string_equal(moves_of(controller_resumable(&ui)).at, "1");
    ui.menu.selected = MENU_RECENT;
    type("\rdydy\rs\033");
    assert_int_equal(history_count(app, NULL), 0);
    assert_false(ui.menu.can_resume);
}

TEST(a_kept_analysis_stays_one_however_it_is_looked_at)
{
    open_screen(true);
    ui.menu.selected = MENU_ANALYSE;
    type("\r51m");
    static const char *const looks[] = {"\thl\033m", "s\033\033", "\r,.m", "\te,.\033\033m"};
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        ui.menu.selected = MENU_RECENT;
        type("\r");
        assert_string_equal(selected_moves().at, "5 1");
        type(looks[i]);
        assert_int_equal(history_count(app, NULL), 1);
    }
}

TEST(a_file_is_overwritten_only_after_a_yes)
{
    write_file("mine.sgf", "precious");
    start("3", "5 1");
    open_screen(false);
    type("s");
    assert_string_equal(ui.export_page.moves, "5 1");
    type("jj\r");
    type(scratch_path("mine.sgf").at);
    type("\r\rn");
    assert_string_equal(read_file("mine.sgf"), "precious");
    type("\ry");
    assert_contains(read_file("mine.sgf"), ";B[bb]");
    assert_contains(ui.message.at, "Saved as /");
    type("k\r");
    type(scratch_path("absent/game.txt").at);
    type("\r");
    assert_contains(ui.message.at, "Not saved");
    type("\033\0339");
    assert_string_equal(moves_of(app_match(app)).at, "5 1 9");
}

#define with_app(test) cmocka_unit_test_setup_teardown(test, open_app, close_app)

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_app(the_list_scrolls_through_every_game_and_narrows_to_the_chosen_one),
        with_app(a_game_is_deleted_only_after_a_yes_and_is_then_not_offered_again),
        with_app(a_kept_analysis_stays_one_however_it_is_looked_at),
        with_app(a_file_is_overwritten_only_after_a_yes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
