/* Themes: their names, the puzzles that are made of each, and the mix. */
#include "notation.h"
#include "playing.h"
#include "puzzle_messages.h"
#include "puzzling.h"
#include "testing.h"
#include "theme_check.h"

static struct settings game_of(const char *game)
{
    return settings_for(game, SEATING_TWO_PLAYERS, TTT_HARD);
}

TEST(a_theme_that_the_game_lacks_is_refused_with_the_list)
{
    static const char *const cases[][3] = {
        {"3", "chain", "use defend, finish, fork or any"},
        {"3 misere", "fork", "use defend, finish, squeeze or any"},
        {"9 ultimate", "fork", "use defend, finish, capture, send, sacrifice or any"},
        {"15", "forbidden", "open-four, double-three, four-three, double-four, chain or any"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct settings settings = game_of(cases[i][0]);
        enum theme theme = THEME_ANY;
        struct text error;
        assert_true(theme_read("Defend", &settings, &theme, &error));
        assert_false(theme_read(cases[i][1], &settings, &theme, &error));
        assert_int_equal(theme, THEME_DEFEND);
        assert_contains(error.at, cases[i][1]);
        assert_contains(error.at, cases[i][2]);
    }
}

TEST(a_position_from_a_players_game_gets_its_theme)
{
    static const char *const cases[][3] = {
        {"3", "1 5 9", "defend"},
        {"3", "1 4 2 5", "finish"},
        {"3", "1 2 5 9", "fork"},
        {"15", "h8 a1 i8 o1 j8 a15", "open-four"},
        {"15", "h8 a1 i8 o1 j9 a15 j10 o15", "double-three"},
        {"15", "g8 f8 h8 a1 i8 o1 j9 a15 j10 o15", "four-three"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct settings settings = game_of(cases[i][0]);
        const char *moves = cases[i][1];
        assert_int_equal(match_start(&match, &settings), TTT_OK);
        for (struct text move; notation_take_move(&moves, &move);) {
            assert_int_equal(match_play(&match, notation_read(settings.board, move.at)), TTT_OK);
        }
        assert_int_equal(puzzle_find(ai, &match, TTT_NO_BOX, nobody, &puzzle), TTT_OK);
        assert_string_equal(theme_name(puzzle.theme), cases[i][2]);
    }
}

TEST(each_theme_is_made_when_asked_for_and_shows_on_the_board)
{
    static const char *const games[] = {"3", "3 misere", "9 ultimate", "15", "15 renju"};
    bool is_made[THEMES] = {false};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const struct settings settings = game_of(games[i]);
        for (enum theme theme = THEME_DEFEND; theme < THEMES; theme++) {
            if (theme_applies(theme, &settings) && !is_made[theme]) {
                struct puzzle_maker maker = {.seed = 1, .theme = theme};
                make(&maker, games[i], FIRST_GRADE);
                assert_int_equal(puzzle.theme, theme);
                assert_true(shows_its_theme(ai, &match, &puzzle));
                is_made[theme] = true;
            }
        }
    }
    for (enum theme theme = THEME_DEFEND; theme < THEMES; theme++) {
        assert_true(is_made[theme]);
    }
}

TEST(a_board_without_the_theme_gives_no_other_in_its_place)
{
    struct settings settings = game_of("15");
    struct puzzle_maker maker = {.theme = THEME_CHAIN};
    settings.board = (struct board){4, 3, 4};
    assert_int_equal(puzzle_make(&maker, ai, &settings, FIRST_GRADE, nobody, &match, &puzzle),
                     TTT_UNPROVEN);
    assert_contains(puzzle_message_no_theme(&settings, maker.theme).at, "'chain'");
}

static bool is_trap_of_opposite_corners(void)
{
    const int corner = match_move_at(&match, 0);
    return match_turns(&match) == 3 && corner % 2 == 0 && match_move_at(&match, 1) == 4 &&
           match_move_at(&match, 2) == 8 - corner;
}

TEST(the_classic_mix_is_a_third_defences_with_the_trap_of_opposite_corners)
{
    struct puzzle_maker maker = {.seed = 1};
    int defences = 0;
    int traps = 0;
    int wins_in[10] = {0};
    for (int made = 0; made < 39; made++) {
        make(&maker, "3", 3);
        defences += puzzle.theme == THEME_DEFEND;
        traps += is_trap_of_opposite_corners();
        wins_in[puzzle.moves]++;
    }
    assert_in_range(defences, 11, 15);
    assert_int_equal(traps, 1);
    assert_true(wins_in[2] > 4 && wins_in[3] > 4);
}

TEST(the_mix_follows_the_leanings)
{
    struct puzzle_maker maker = {.seed = 1, .leanings[THEME_DEFEND] = 300};
    int counts[THEMES] = {0};
    for (int made = 0; made < 12; made++) {
        make(&maker, "3", FIRST_GRADE);
        counts[puzzle.theme]++;
    }
    assert_in_range(counts[THEME_DEFEND], 7, 9);

    maker = (struct puzzle_maker){.leanings = {[THEME_DEFEND] = -99, [THEME_CAPTURE] = 900}};
    for (int made = 0; made < 12; made++) {
        make(&maker, "9 ultimate", FIRST_GRADE);
        counts[puzzle.theme]++;
    }
    assert_true(counts[THEME_CAPTURE] > 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_theme_that_the_game_lacks_is_refused_with_the_list),
        cmocka_unit_test(a_position_from_a_players_game_gets_its_theme),
        cmocka_unit_test(each_theme_is_made_when_asked_for_and_shows_on_the_board),
        cmocka_unit_test(a_board_without_the_theme_gives_no_other_in_its_place),
        cmocka_unit_test(the_classic_mix_is_a_third_defences_with_the_trap_of_opposite_corners),
        cmocka_unit_test(the_mix_follows_the_leanings),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
