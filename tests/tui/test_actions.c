#include "events.h"
#include "footer.h"
#include "playing.h"
#include "testing.h"

#include <math.h>
#include <string.h>

static struct app *app;
static struct controller ui;
static struct link no_link;
static double now;

static void open_game(const char *size, enum seating seating)
{
    app = begin(size, seating, TTT_RANKED);
    controller_open(&ui, app, &no_link, (struct preferences){app_match(app)->settings, true},
                    false);
    ui.window = (struct Point2D){80, 24};
}

static void press_after(double seconds, enum key key)
{
    if (key == INPUT_CLICK) {
        controller_painted(&ui, now);
    }
    now += seconds;
    events_handle(&ui, (struct input){.key = key}, now);
    for (enum job job = app_next_job(app); job != JOB_NONE; job = app_next_job(app)) {
        events_job_ended(&ui, job, app_work(app, (struct watcher){0}), now);
    }
}

static void type(const char *keys)
{
    for (; *keys != '\0'; keys++) {
        press_after(1, (enum key)keys[0]);
    }
}

static const char *on_show(void)
{
    const struct controls controls = app_controls(app);
    assert_int_equal(controller_view(&ui), VIEW_BOARD);
    if (state_shows_win(app) || app_mode(app) == MODE_REVIEW) {
        return state_shows_win(app) ? "win" : "review";
    }
    if (app_mode(app) == MODE_PLAY) {
        return controls.has_cursor ? "game" : "result";
    }
    if (app_practice(app)->phase == PRACTICE_REFUTED) {
        return "refuted";
    }
    if (app_practice(app)->is_retry) {
        return controls.has_cursor ? "retry" : "retry over";
    }
    return controls.has_cursor ? "puzzle" : "puzzle over";
}

static int framed_box(void)
{
    struct scene scene;
    assert_true(scene_open(&scene, app, ui.cursor));
    scene_close(&scene);
    return scene.controls.has_cursor ? ui.cursor : scene.pointer;
}

TEST(the_cursor_starts_in_the_centre_stops_at_edges_and_ignores_the_computer)
{
    open_game("3", SEATING_FIRST);
    assert_int_equal(ui.cursor, 4);
    type("hhhkkk\r");
    assert_string_equal(moves_of(app_match(app)).at, "1 5");
    assert_int_equal(ui.cursor, 0);
    type("lj");
    assert_int_equal(ui.cursor, 4);
    type("lljj ");
    assert_string_equal(moves_of(app_match(app)).at, "1 5 9 2");
    app_destroy(app);
}

TEST(any_key_restarts_and_does_nothing_else)
{
    static const enum key keys[] = {'5',         'r',           't',        'a',
                                    ':',         INPUT_PAGE_UP, INPUT_UP,   INPUT_ENTER,
                                    INPUT_OTHER, INPUT_CTRL_L,  INPUT_CLICK};
    open_game("3", SEATING_FIRST);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        type("1879");
        press_after(keys[i] == INPUT_CLICK, keys[i]);
        assert_string_equal(on_show(), "game");
        assert_int_equal(match_turns(app_match(app)), 0);
        assert_int_equal(ui.cursor, 4);
        assert_int_equal(match_score(app_match(app), TTT_ONE_WINS), i + 1);
        assert_false((app_outcomes(app) != NULL));
    }
    app_destroy(app);
}

TEST(five_keys_and_the_wheel_do_not_restart)
{
    open_game("3", SEATING_FIRST);
    type("1879?");
    assert_int_equal(controller_view(&ui), VIEW_HELP);
    type("q");
    press_after(1, INPUT_WHEEL_DOWN);
    type("\t");
    assert_string_equal(on_show(), "review");
    type("qu");
    assert_int_equal(match_turns(app_match(app)), 6);
    type("9q");
    assert_true(ui.quits);
    type("m");
    assert_int_equal(controller_view(&ui), VIEW_MENU);
    assert_int_equal(ui.menu.selected, MENU_FIRST);
    app_destroy(app);
}

TEST(a_held_key_never_leaves_the_result)
{
    open_game("3", SEATING_SECOND);
    type("x1jjll\r");
    assert_string_equal(on_show(), "result");
    press_after(0.66, INPUT_ENTER);
    for (int i = 0; i < 100; i++) {
        press_after(0.1, INPUT_ENTER);
        assert_string_equal(on_show(), "result");
    }
    press_after(0.31, INPUT_ENTER);
    assert_string_equal(on_show(), "game");
    app_destroy(app);
}

TEST(a_window_that_is_too_small_takes_only_quit)
{
    open_game("3", SEATING_FIRST);
    type("?");
    ui.window = (struct Point2D){29, 10};
    type("\r5\r");
    assert_int_equal(match_turns(app_match(app)), 0);
    assert_false(ui.quits);
    type("\033");
    assert_true(ui.quits);
    app_destroy(app);
}

TEST(a_visit_to_the_menu_loses_no_game)
{
    open_game("3", SEATING_FIRST);
    type("1mkkljj\r");
    assert_string_equal(moves_of(app_match(app)).at, "1 5");
    type("hkmm");
    assert_string_equal(on_show(), "game");
    assert_int_equal(ui.cursor, 0);
    type("879mm");
    assert_string_equal(on_show(), "result");
    app_destroy(app);
}

TEST(a_game_starts_with_what_the_menu_shows)
{
    open_game("3", SEATING_FIRST);
    type("mkhkljjjjjjjj\rjl\rj\r");
    const struct settings *settings = &app_match(app)->settings;
    assert_true(settings->level == TTT_EASY && settings->rules == TTT_MISERE);
    assert_true(settings->alternate && settings->first == TTT_SIDE_TWO);
    app_destroy(app);
}

TEST(a_hint_moves_the_cursor)
{
    open_game("3", SEATING_TWO_PLAYERS);
    type("152t");
    assert_int_equal(ui.cursor, 2);
    assert_string_equal(ui.message.at, "Hint: 3. It blocks a line.");
    app_destroy(app);
}

TEST(a_review_steps_jumps_to_mistakes_and_plays_on)
{
    open_game("3", SEATING_TWO_PLAYERS);
    type("5219743\tlh");
    assert_int_equal(match_turns(app_shown(app)), 6);
    type("k");
    assert_int_equal(match_turns(app_shown(app)), 2);
    type("h\r");
    assert_string_equal(moves_of(app_match(app)).at, "5");
    assert_string_equal(on_show(), "game");
    app_destroy(app);
}

TEST(a_notice_stays_until_it_has_been_seen)
{
    open_game("3", SEATING_FIRST);
    app_notify(app, "cannot save");
    type("1");
    controller_painted(&ui, now);
    type("l");
    assert_string_equal(app_notice(app), "cannot save");
    type("8");
    assert_string_equal(app_notice(app), "");
    app_destroy(app);
}

TEST(the_cursor_reaches_the_corners_of_an_oblong_board)
{
    open_game("6x4", SEATING_TWO_PLAYERS);
    type("\rllllljjj\rkkkkk\rhhhhhhh\r");
    assert_string_equal(moves_of(app_match(app)).at, "c2 f4 f1 a1");
    app_destroy(app);
}

TEST(the_computer_waits_behind_the_menu)
{
    app = begin("3", SEATING_SECOND, TTT_RANKED);
    controller_open(&ui, app, &no_link, (struct preferences){app_match(app)->settings, true}, true);
    assert_int_equal(app_next_job(app), JOB_NONE);
    ui.window = (struct Point2D){80, 24};
    type("j\r");
    assert_string_equal(moves_of(app_match(app)).at, "5");
    app_destroy(app);
}

TEST(a_box_is_typed_by_name_after_a_colon)
{
    open_game("15", SEATING_TWO_PLAYERS);
    type(":h8\r:Q\177A15\r:b2\033");
    assert_string_equal(moves_of(app_match(app)).at, "h8 a15");
    assert_false(ui.quits);
    type(":z99999999999\r");
    assert_contains(ui.message.at, "is not a box");
    type(":h8\r");
    assert_contains(ui.message.at, "taken");
    app_destroy(app);
}

TEST(a_name_typed_without_the_colon_plays_nothing)
{
    open_game("15", SEATING_TWO_PLAYERS);
    type("h10\r");
    assert_int_equal(match_turns(app_match(app)), 0);
    assert_contains(ui.message.at, "type :");
    type("\r");
    assert_int_equal(match_turns(app_match(app)), 1);
    app_destroy(app);
}

static void click_footer(const char *text, int column)
{
    const struct footer footer = footer_make(&ui);
    size_t i = 0;
    while (i < footer.count && strcmp(footer.entries[i].binding.label, text) != 0) {
        i++;
    }
    assert_true(i < footer.count);
    const struct rect rect = footer.entries[i].rect;
    controller_painted(&ui, now);
    now += 1;
    events_handle(&ui, (struct input){.key = INPUT_CLICK, .at = {rect.x + column, rect.y}}, now);
    settle(app);
}

TEST(the_footer_does_what_it_says)
{
    open_game("3", SEATING_FIRST);
    type("1879");
    click_footer("undo", -1);
    assert_string_equal(on_show(), "result");
    click_footer("review", 0);
    click_footer("step", 1);
    click_footer("step", 1);
    click_footer("step", 6);
    assert_int_equal(match_turns(app_shown(app)), 6);
    click_footer("close", 0);
    click_footer("undo", 5);
    assert_int_equal(match_turns(app_match(app)), 6);
    ui.window.x = 120;
    click_footer("move", 0);
    click_footer("place", 0);
    click_footer("new game", 0);
    assert_string_equal(moves_of(app_match(app)).at, "");
    assert_int_equal(match_score(app_match(app), TTT_ONE_WINS), 1);
    click_footer("outcomes", 0);
    assert_true((app_outcomes(app) != NULL));
    click_footer("quit", 0);
    assert_true(ui.quits);
    app_destroy(app);
}

TEST(help_scrolls_by_wheel_and_page)
{
    open_game("3", SEATING_FIRST);
    ui.window = (struct Point2D){30, 10};
    type("?");
    press_after(1, INPUT_PAGE_DOWN);
    press_after(1, INPUT_WHEEL_DOWN);
    press_after(1, INPUT_WHEEL_DOWN);
    press_after(1, INPUT_WHEEL_UP);
    assert_int_equal(ui.help_scroll, 6);
    press_after(1, INPUT_PAGE_UP);
    assert_int_equal(ui.help_scroll, 1);
    app_destroy(app);
}

TEST(tab_after_a_restart_reviews_the_game_that_ended_and_i_retries)
{
    open_game("3", SEATING_SECOND);
    type("x29x\tkkk");
    assert_string_equal(moves_of(app_shown(app)).at, "5 2");
    assert_int_equal(framed_box(), 0);
    type("t");
    assert_contains(ui.message.at, "Press w");
    type("i");
    assert_string_equal(moves_of(app_shown(app)).at, "5");
    assert_string_equal(on_show(), "retry");
    type("\033");
    assert_string_equal(on_show(), "review");
    type("i1");
    assert_string_equal(on_show(), "retry over");
    type("\r");
    assert_contains(moves_of(app_match(app)).at, "5 1");
    assert_string_equal(on_show(), "game");
    app_destroy(app);
}

TEST(enter_on_a_setting_keeps_it_and_goes_on_to_play)
{
    open_game("3", SEATING_FIRST);
    type("mkkl\r");
    assert_int_equal(ui.menu.selected, MENU_FIRST);
    type("\r");
    assert_int_equal(app_match(app)->settings.rules, TTT_MISERE);
    app_destroy(app);
}

TEST(esc_on_a_page_goes_back_to_its_row)
{
    open_game("3", SEATING_FIRST);
    type("mjjj\r");
    assert_int_equal(ui.menu.selected, MENU_HOST_HERE);
    type("\033");
    assert_int_equal(ui.menu.selected, MENU_FRIEND);
    assert_false(ui.quits);
    app_destroy(app);
}

/* The retry of O's answer to the centre, where only a corner holds. */
static void open_retry(void)
{
    open_game("3", SEATING_SECOND);
    type("x29\tkkki");
    assert_string_equal(on_show(), "retry");
}

TEST(a_refutation_stays_while_it_is_stepped_through)
{
    open_retry();
    type("4");
    controller_painted(&ui, now += 9);
    type("hlllllllll");
    assert_string_equal(on_show(), "refuted");
    assert_int_equal(steps_taken(app), steps_line(app)->length);
    type("u");
    assert_string_equal(on_show(), "retry");
    assert_string_equal(moves_of(app_shown(app)).at, "5");
    type("4");
    assert_int_equal(steps_taken(app), 0);
    app_destroy(app);
}

TEST(the_key_that_ends_a_refutation_places_no_mark)
{
    open_retry();
    for (const char *key = "1\r "; *key != '\0'; key++) {
        type("4");
        press_after(0.1, '4');
        assert_string_equal(on_show(), "refuted");
        press_after(1, (enum key)key[0]);
        assert_string_equal(moves_of(app_shown(app)).at, "5");
    }
    type("4k");
    assert_int_equal(framed_box(), 0);
    app_destroy(app);
}

TEST(help_takes_the_cursor_to_the_box_and_a_doubled_enter_keeps_the_verdict)
{
    open_retry();
    type("t");
    assert_int_equal(ui.cursor, 4);
    type("t\r");
    press_after(0.1, INPUT_ENTER);
    assert_int_equal(app_practice(app)->phase, PRACTICE_SOLVED);
    app_destroy(app);
}

TEST(a_doubled_enter_does_not_answer_the_next_puzzle)
{
    open_game("9 ultimate", SEATING_FIRST);
    type("mjjjj\rj\rv\r");
    const uint64_t puzzle = match_key(app_shown(app));
    for (ui.cursor = 0; app_check(app, DO_PLAY, ui.cursor) == APP_BOX_REFUSED;) {
        ui.cursor++;
    }
    press_after(0.1, INPUT_ENTER);
    assert_true(match_key(app_shown(app)) == puzzle);
    assert_string_equal(app_practice(app)->remark.at, "");
    app_destroy(app);
}

TEST(from_practice_m_returns_to_the_puzzle_and_resume_to_the_game)
{
    open_game("3", SEATING_FIRST);
    type("1mkklljjjjjjj\rj\r");
    const uint64_t puzzle = match_key(app_shown(app));
    assert_true(ttt_game_box_count(app_shown(app)->game) > 9);
    type("mm");
    assert_string_equal(on_show(), "puzzle");
    assert_true(match_key(app_shown(app)) == puzzle);
    type("jjjm\r");
    assert_string_equal(on_show(), "game");
    assert_string_equal(moves_of(app_shown(app)).at, "1 5");
    assert_int_equal(ui.cursor, 4);
    app_destroy(app);
}

TEST(w_shows_a_forced_win_or_says_that_there_is_none)
{
    open_game("3", SEATING_TWO_PLAYERS);
    type("5w");
    assert_null(steps_line(app));
    assert_contains(ui.message.at, "win");
    type("2w");
    assert_int_equal(app_win(app)->length, 5);
    app_destroy(app);
}

TEST(caps_lock_changes_nothing)
{
    open_game("3", SEATING_FIRST);
    type("1879U");
    assert_int_equal(match_turns(app_match(app)), 6);
    type("H\rQ");
    assert_string_equal(moves_of(app_match(app)).at, "1 5 8 2 7 4");
    assert_true(ui.quits && ui.cursor == 7);
    app_destroy(app);
}

static void paste(const char *text)
{
    static struct paste pasted;
    pasted.length = strlen(text);
    memcpy(pasted.bytes, text, pasted.length + 1);
    events_handle(&ui, (struct input){.key = INPUT_PASTE, .paste = &pasted}, now);
}

TEST(a_paste_is_text_at_the_prompt_and_nothing_elsewhere)
{
    open_game("3", SEATING_TWO_PLAYERS);
    paste("quit 555 1234");
    type(":");
    paste(" c3 ");
    type("\r");
    assert_string_equal(moves_of(app_match(app)).at, "9");
    assert_false(ui.quits);
    app_destroy(app);
}

TEST(the_cursor_jumps_into_the_board_that_must_be_played)
{
    open_game("9 ultimate", SEATING_TWO_PLAYERS);
    type("hk\r\r");
    assert_string_equal(moves_of(app_match(app)).at, "d4 b2");
    type("lll\r");
    assert_contains(ui.message.at, "must play in the centre board");
    type("u\r");
    assert_string_equal(moves_of(app_match(app)).at, "d4 b2");
    app_destroy(app);

    open_game("9 ultimate", SEATING_FIRST);
    type("hk\r\r\r");
    assert_int_equal(match_turns(app_match(app)), 6);
    app_destroy(app);
}

TEST(a_click_waits_until_its_view_could_be_seen)
{
    const struct input click = {.key = INPUT_CLICK, .at = {40, 10}};
    open_game("15", SEATING_TWO_PLAYERS);
    type("m");
    controller_painted(&ui, now);
    type("\r");
    events_handle(&ui, click, now + 5); /* the board has not been painted yet */
    controller_painted(&ui, now);
    events_handle(&ui, click, now + 0.3);
    assert_int_equal(match_turns(app_match(app)), 0);
    events_handle(&ui, click, now + 0.5);
    assert_int_equal(match_turns(app_match(app)), 1);
    app_destroy(app);
}

TEST(a_rematch_takes_the_place_of_the_recent_games)
{
    open_game("3", SEATING_TWO_PLAYERS);
    controller_switch(&ui, VIEW_RECENT);
    events_hear(&ui, NEWS_GAME, now);
    assert_string_equal(on_show(), "game");
    app_destroy(app);
}

TEST(a_forced_win_is_stepped_through_and_starts_afresh)
{
    open_game("3", SEATING_TWO_PLAYERS);
    type("12whll");
    assert_string_equal(on_show(), "win");
    assert_int_equal(steps_taken(app), 2);
    type("llllll");
    assert_int_equal(steps_taken(app), 5);
    type("\033");
    assert_false(ui.quits);
    assert_string_equal(on_show(), "game");
    assert_string_equal(moves_of(app_match(app)).at, "1 2");
    type("w");
    assert_int_equal(steps_taken(app), 0);
    app_destroy(app);
}

TEST(motion_of_the_mouse_is_not_a_key)
{
    open_game("3", SEATING_FIRST);
    type("t");
    press_after(1, INPUT_MOTION);
    assert_contains(ui.message.at, "Hint");
    type("1879");
    press_after(1, INPUT_MOTION);
    assert_string_equal(on_show(), "result");
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cursor_starts_in_the_centre_stops_at_edges_and_ignores_the_computer),
        cmocka_unit_test(any_key_restarts_and_does_nothing_else),
        cmocka_unit_test(five_keys_and_the_wheel_do_not_restart),
        cmocka_unit_test(a_held_key_never_leaves_the_result),
        cmocka_unit_test(a_window_that_is_too_small_takes_only_quit),
        cmocka_unit_test(a_visit_to_the_menu_loses_no_game),
        cmocka_unit_test(a_game_starts_with_what_the_menu_shows),
        cmocka_unit_test(a_hint_moves_the_cursor),
        cmocka_unit_test(a_review_steps_jumps_to_mistakes_and_plays_on),
        cmocka_unit_test(a_notice_stays_until_it_has_been_seen),
        cmocka_unit_test(the_cursor_reaches_the_corners_of_an_oblong_board),
        cmocka_unit_test(the_computer_waits_behind_the_menu),
        cmocka_unit_test(a_box_is_typed_by_name_after_a_colon),
        cmocka_unit_test(a_name_typed_without_the_colon_plays_nothing),
        cmocka_unit_test(the_footer_does_what_it_says),
        cmocka_unit_test(help_scrolls_by_wheel_and_page),
        cmocka_unit_test(tab_after_a_restart_reviews_the_game_that_ended_and_i_retries),
        cmocka_unit_test(enter_on_a_setting_keeps_it_and_goes_on_to_play),
        cmocka_unit_test(esc_on_a_page_goes_back_to_its_row),
        cmocka_unit_test(a_refutation_stays_while_it_is_stepped_through),
        cmocka_unit_test(the_key_that_ends_a_refutation_places_no_mark),
        cmocka_unit_test(help_takes_the_cursor_to_the_box_and_a_doubled_enter_keeps_the_verdict),
        cmocka_unit_test(a_doubled_enter_does_not_answer_the_next_puzzle),
        cmocka_unit_test(from_practice_m_returns_to_the_puzzle_and_resume_to_the_game),
        cmocka_unit_test(w_shows_a_forced_win_or_says_that_there_is_none),
        cmocka_unit_test(a_forced_win_is_stepped_through_and_starts_afresh),
        cmocka_unit_test(motion_of_the_mouse_is_not_a_key),
        cmocka_unit_test(caps_lock_changes_nothing),
        cmocka_unit_test(a_paste_is_text_at_the_prompt_and_nothing_elsewhere),
        cmocka_unit_test(the_cursor_jumps_into_the_board_that_must_be_played),
        cmocka_unit_test(a_click_waits_until_its_view_could_be_seen),
        cmocka_unit_test(a_rematch_takes_the_place_of_the_recent_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
