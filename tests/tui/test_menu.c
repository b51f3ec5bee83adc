#include "games.h"
#include "menu_layout.h"
#include "playing.h"
#include "testing.h"

#include <string.h>

static struct menu menu;
static const struct settings *const shown = &menu.preferences.settings;

static void open_on(const char *game)
{
    menu_set_up(&menu, (struct preferences){settings_for(game, SEATING_FIRST, TTT_RANKED), false});
    menu_open(&menu, true, true, true);
}

static void change(enum menu_entry entry, int steps)
{
    menu.selected = entry;
    for (int i = 0; i < (steps > 0 ? steps : -steps); i++) {
        menu_change_value(&menu, steps > 0 ? +1 : -1);
    }
}

TEST(each_claim_about_best_play_is_proven)
{
    struct ttt_ai *ai = ai_seeded(1);
    open_on("3");
    for (size_t i = 0; i < games_count(); i++, change(MENU_GAME, +1)) {
        struct ttt_game *game = NULL;
        struct ttt_verdict verdict = {.result = TTT_PLAYING};
        assert_contains(menu_label(&menu, MENU_GAME).at, games_at(i).name);
        assert_int_equal(settings_create_game(shown, &game), TTT_OK);
        const bool claims_tie = strstr(games_at(i).summary, "Best play ties") != NULL;
        if (claims_tie) {
            assert_int_equal(ttt_ai_solve(ai, game, NULL, NULL, &verdict), TTT_OK);
        }
        assert_int_equal(verdict.result, claims_tie ? TTT_TIE : TTT_PLAYING);
        ttt_game_destroy(game);
    }
    ttt_ai_destroy(ai);
}

TEST(the_level_suits_the_game_until_one_is_picked)
{
    open_on("3");
    assert_int_equal(shown->level, TTT_RANKED);
    change(MENU_GAME, +1);
    assert_int_equal(shown->level, TTT_MEDIUM);
    change(MENU_GAME, -1);
    assert_int_equal(shown->level, TTT_RANKED);
    change(MENU_LEVEL, +2);
    change(MENU_GAME, +1);
    assert_int_equal(shown->level, TTT_HARD);
}

TEST(a_custom_game_stays_playable_and_is_kept)
{
    open_on("9x7");
    assert_true(menu_shows(&menu, MENU_CUSTOM));
    change(MENU_WIDTH, +30);
    change(MENU_HEIGHT, -30);
    change(MENU_WIN_LENGTH, +30);
    assert_true(board_equals(shown->board, (struct board){20, 3, 20}));
    change(MENU_WIDTH, -14);
    change(MENU_GAME, +1);
    assert_false(menu_shows(&menu, MENU_CUSTOM));
    change(MENU_GAME, -1);
    assert_true(board_equals(shown->board, (struct board){6, 3, 6}));
    change(MENU_RULES, +1);
    change(MENU_WIDTH, +9);
    assert_int_equal(shown->rules, TTT_MISERE);
    assert_true(board_equals(shown->board, (struct board){5, 3, 3}));
}

static void check_layout(struct Point2D window)
{
    const struct menu_layout layout = menu_lay_out(&menu, window);
    const struct rect selected = layout.entries[menu.selected];
    assert_true(layout.picture.y >= (layout.picture.height > 0) && layout.picture.x >= 0);
    assert_true(layout.text_row <= window.y - 2);
    assert_int_equal(selected.height, 1);
    assert_in_range(selected.y, layout.title_row + 1, layout.text_row - 1);
    const bool may_be_cut = menu.selected >= MENU_LESSON && window.x < 40;
    assert_true(may_be_cut ||
                (int)strlen(menu_label(&menu, menu.selected).at) + 2 <= selected.width);
}

TEST(the_selected_entry_is_in_sight_in_any_window)
{
    open_on("9x7");
    for (size_t game = 0; game <= games_count(); game++, change(MENU_GAME, +1)) {
        for (menu.selected = 0; menu.selected < MENU_ENTRIES; menu.selected++) {
            for (int y = MIN_ROWS; y < 80 && menu_shows(&menu, menu.selected); y++) {
                check_layout((struct Point2D){MIN_COLUMNS + 2 * (y - MIN_ROWS), y});
            }
        }
    }
}

TEST(each_page_opens_at_its_top_and_leads_back)
{
    open_on("3");
    for (enum menu_entry entry = 0; entry < MENU_ENTRIES; entry++) {
        if (menu_row(entry)->kind == ROW_PAGE) {
            menu.selected = entry;
            menu_enter_page(&menu);
            const enum menu_entry top = menu.selected;
            menu_select_next(&menu, -1);
            assert_int_equal(menu.selected, top);
            assert_int_equal(menu_parent(&menu), entry);
        }
    }
}

TEST(the_values_on_a_page_line_up)
{
    open_on("9x7");
    assert_string_equal(menu_label(&menu, MENU_GAME).at, "Game  < Custom >");
    assert_string_equal(menu_label(&menu, MENU_LEVEL).at, "Level < medium >");
    assert_string_equal(menu_label(&menu, MENU_WIDTH).at, "Width    < 9 >");
}

TEST(clicks_in_one_place_go_through_all_the_games)
{
    const struct Point2D window = {80, 24};
    open_on("3");
    const struct rect row = menu_lay_out(&menu, window).entries[MENU_GAME];
    const int arrow = row.x + 2 + (int)strcspn(menu_label(&menu, MENU_GAME).at, "<");
    for (size_t i = 0; i <= games_count(); i++) {
        assert_int_equal(menu_click(&menu, window, (struct Point2D){arrow, row.y}), -1);
        assert_int_equal(menu.selected, MENU_GAME);
        menu_change_value(&menu, -1);
    }
    assert_int_equal(games_find(shown), 0);
}

TEST(a_board_that_must_be_square_changes_both_sides_at_once)
{
    open_on("13 renju");
    change(MENU_HEIGHT, -2);
    change(MENU_WIN_LENGTH, +1);
    assert_true(board_equals(shown->board, (struct board){11, 11, 5}));
    change(MENU_WIDTH, -20);
    assert_true(board_equals(shown->board, (struct board){5, 5, 5}));
}

TEST(only_themes_of_the_game_are_offered)
{
    open_on("3");
    do {
        change(MENU_THEME, +1);
        assert_true(menu.theme == THEME_ANY || theme_applies(menu.theme, shown));
    } while (menu.theme != THEME_FORK);
    change(MENU_GRADE, -1);
    assert_string_equal(menu_label(&menu, MENU_GRADE).at, "Grade < 9 >");
    assert_false(menu.is_changed);
    while (theme_applies(THEME_FORK, shown)) {
        change(MENU_GAME, +1);
    }
    assert_int_equal(menu.theme, THEME_ANY);
}

TEST(the_first_screen_says_how_many_puzzles_are_due)
{
    open_on("3");
    assert_string_equal(menu_label(&menu, MENU_LEARN).at, "Learn...");
    menu.due = 3;
    assert_string_equal(menu_label(&menu, MENU_LEARN).at, "Learn...  3 due");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_claim_about_best_play_is_proven),
        cmocka_unit_test(the_level_suits_the_game_until_one_is_picked),
        cmocka_unit_test(a_custom_game_stays_playable_and_is_kept),
        cmocka_unit_test(the_selected_entry_is_in_sight_in_any_window),
        cmocka_unit_test(each_page_opens_at_its_top_and_leads_back),
        cmocka_unit_test(the_values_on_a_page_line_up),
        cmocka_unit_test(clicks_in_one_place_go_through_all_the_games),
        cmocka_unit_test(a_board_that_must_be_square_changes_both_sides_at_once),
        cmocka_unit_test(only_themes_of_the_game_are_offered),
        cmocka_unit_test(the_first_screen_says_how_many_puzzles_are_due),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
