/* What holds for the keys, the footer and the help in every mode of every game, at 80x24. */
#include "events.h"
#include "footer.h"
#include "games.h"
#include "help.h"
#include "playing.h"
#include "testing.h"

#include <string.h>

static struct app *app;
static struct controller ui;
static struct link no_link;

static void type(const char *keys)
{
    static double now;
    for (; *keys != '\0'; keys++) {
        events_handle(&ui, (struct input){.key = (enum key)keys[0]}, now += 1);
        for (enum job job = app_next_job(app); job != JOB_NONE; job = app_next_job(app)) {
            events_job_ended(&ui, job, app_work(app, (struct watcher){0}), now);
        }
    }
}

static void open_game(struct settings settings)
{
    app = begin_with(settings, 0.005, NULL);
    controller_open(&ui, app, &no_link, (struct preferences){settings, true}, false);
    ui.window = (struct Point2D){80, 24};
}

/* The column of that entry, or -1 if it is not shown. */
static int column_of(const char *label)
{
    const struct footer footer = footer_make(&ui);
    for (size_t i = 0; i < footer.count; i++) {
        if (strcmp(footer.entries[i].binding.label, label) == 0 &&
            footer.entries[i].rect.height > 0) {
            return footer.entries[i].rect.x;
        }
    }
    return -1;
}

/* Commands that a player takes for one count as one. */
static int meaning_of(struct binding binding)
{
    switch (binding.command) {
    case DO_NOTHING:
        return -(int)binding.action;
    case DO_NEXT:
        return DO_RESTART;
    case DO_TRY_AGAIN:
        return DO_UNDO;
    case DO_HIDE_WIN:
        return DO_WIN;
    default:
        return (int)binding.command;
    }
}

static void check_view(void)
{
    static int meanings['z' + 1];
    static struct help help;
    const struct keyboard keyboard = controller_keyboard(&ui);
    for (const char *key = "abcdefgimnoprstuvwxyz#"; *key != '\0'; key++) {
        const int meaning = meaning_of(bindings_find(&keyboard, (enum key)key[0]));
        int *known = &meanings[(int)*key];
        assert_true(meaning == 0 || *known == 0 || *known == meaning);
        *known = meaning != 0 ? meaning : *known;
    }
    assert_true(column_of("help") >= 0 && footer_make(&ui).rows == 1);
    help_compose(&help, &ui);
    assert_int_equal(help.area.height, help.count);
    const struct bindings bindings = bindings_list(&keyboard);
    for (size_t i = 0; i < bindings.count; i++) {
        assert_true(bindings.at[i].help == NULL ||
                    strlen(bindings.at[i].help) < HELP_COLUMN_WIDTH - HELP_KEYS_WIDTH);
    }
}

TEST(a_letter_means_one_thing_and_the_help_is_offered_and_fits)
{
    for (size_t i = 0; i < games_count(); i++) {
        struct settings settings = settings_for("3", SEATING_FIRST, TTT_MEDIUM);
        settings.rules = games_at(i).rules;
        settings.board = games_at(i).board;
        open_game(settings);
        for (const char *key = "\r\te\033\033"; *key != '\0'; key++) {
            check_view();
            type((char[]){*key, '\0'});
        }
        assert_int_equal(app_practise(app, &settings, (struct practice_wish){0}), APP_DONE);
        settle(app);
        check_view();
        type("v");
        check_view();
        app_destroy(app);
    }
}

TEST(the_footer_stands_still_from_move_to_move)
{
    static const char *const labels[] = {"place", "hint", "outcomes", "menu", "help", "quit"};
    int columns[COUNT_OF(labels)];
    open_game(settings_for("3", SEATING_TWO_PLAYERS, TTT_RANKED));
    assert_true(column_of("move") >= 0 && column_of("undo") < 0);
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        columns[i] = column_of(labels[i]);
    }
    for (const char *key = "12t5ur"; *key != '\0'; key++) {
        type((char[]){*key, '\0'});
        for (size_t i = 0; i < COUNT_OF(labels); i++) {
            assert_true(columns[i] >= 0 && column_of(labels[i]) == columns[i]);
        }
        assert_true(column_of("undo") >= 0 && column_of("review") >= 0);
    }
    type("\t");
    assert_true(column_of("bad moves") >= 0 && column_of("retry") >= 0);
    app_destroy(app);
}

TEST(w_is_offered_only_with_a_win_and_a_vain_one_costs_no_hint)
{
    open_game(settings_for("3", SEATING_TWO_PLAYERS, TTT_RANKED));
    ui.window.x = 140;
    type("wt");
    assert_contains(ui.message.at, "Hint");
    assert_true(column_of("win") < 0);
    type("12t");
    assert_true(column_of("win") >= 0);
    app_destroy(app);
}

TEST(a_does_not_give_a_puzzle_away)
{
    open_game(settings_for("3", SEATING_FIRST, TTT_RANKED));
    app_practise(app, &app_match(app)->settings, (struct practice_wish){0});
    settle(app);
    type("a");
    assert_true(app_practice(app)->phase == PRACTICE_SOLVING && app_practice(app)->tenths == 20);
    app_destroy(app);
}

TEST(n_starts_a_new_game_and_the_old_one_can_be_taken_up_again)
{
    open_game(settings_for("3", SEATING_FIRST, TTT_RANKED));
    type("1nn");
    assert_int_equal(match_turns(app_match(app)), 0);
    type("\t\r");
    assert_string_equal(moves_of(app_match(app)).at, "1 5");
    app_destroy(app);
}

TEST(the_winning_line_is_drawn_once_and_a_key_cuts_that_short)
{
    open_game(settings_for("3", SEATING_TWO_PLAYERS, TTT_RANKED));
    type("1425");
    controller_animate(&ui, 10);
    type("3");
    controller_animate(&ui, 11);
    controller_animate(&ui, 11.1);
    assert_true(ui.win_drawn > 0 && ui.win_drawn < 1);
    type("\t");
    controller_animate(&ui, 11.2);
    assert_true(ui.win_drawn >= 1);
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_letter_means_one_thing_and_the_help_is_offered_and_fits),
        cmocka_unit_test(the_footer_stands_still_from_move_to_move),
        cmocka_unit_test(w_is_offered_only_with_a_win_and_a_vain_one_costs_no_hint),
        cmocka_unit_test(a_does_not_give_a_puzzle_away),
        cmocka_unit_test(n_starts_a_new_game_and_the_old_one_can_be_taken_up_again),
        cmocka_unit_test(the_winning_line_is_drawn_once_and_a_key_cuts_that_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
