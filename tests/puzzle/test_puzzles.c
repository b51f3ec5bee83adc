/* What is promised of the puzzles that are made, and of a run of them. */
#include "playing.h"
#include "puzzling.h"
#include "testing.h"

#include <string.h>

TEST(large_games_give_the_grade_and_their_solutions_solve_them)
{
    static const char *const games[] = {"15 standard", "9 ultimate"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct puzzle_maker maker = {.seed = 1, .keeps_grade = true};
        for (int grade = MIN_GRADE; grade <= 4; grade++) {
            make(&maker, games[i], grade);
            assert_in_range(puzzle.grade, grade - 1, grade + 1);
            follow_solution();
        }
    }
}

TEST(puzzles_of_exact_and_renju_are_solved_by_their_solutions)
{
    static const char *const games[] = {"15 exact", "15 renju"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct puzzle_maker maker = {.seed = 1};
        for (int grade = MIN_GRADE; grade <= 4; grade++) {
            make(&maker, games[i], grade);
            follow_solution();
        }
    }
}

/* The least of the eight ways to read the 3x3 board as a number. */
static int shape_of_board(void)
{
    int order[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    int least = INT32_MAX;
    for (int way = 0; way < 8; way++) {
        int number = 0;
        for (int i = 0; i < 9; i++) {
            const int row = order[i] / 3;
            const int column = order[i] % 3;
            number = 6 * number + (int)ttt_game_boxes(match.game)[order[i]].value;
            order[i] = way % 2 == 0 ? 3 * column + row : 3 * row + 2 - column;
        }
        least = number < least ? number : least;
    }
    return least;
}

TEST(classic_puzzles_do_not_repeat_even_when_their_grade_runs_out)
{
    struct puzzle_maker maker = {.seed = 2};
    int shapes[60];
    for (size_t made = 0; made < COUNT_OF(shapes); made++) {
        make(&maker, "3 standard", FIRST_GRADE);
        shapes[made] = shape_of_board();
        for (size_t earlier = 0; earlier < made; earlier++) {
            assert_int_not_equal(shapes[earlier], shapes[made]);
        }
    }
}

TEST(once_all_are_used_they_start_again)
{
    struct puzzle_maker maker = {.seed = 3, .keeps_grade = true};
    memset(maker.used, UINT8_MAX, sizeof maker.used);
    make(&maker, "3 standard", FIRST_GRADE);
    assert_int_equal(puzzle.grade, FIRST_GRADE);
}

static enum ttt_signal cancel_later(void *checks_left)
{
    return --*(int *)checks_left < 0 ? TTT_CANCEL : TTT_GO_ON;
}

TEST(a_seed_gives_the_same_puzzle_whatever_came_before)
{
    const struct settings settings = settings_for("15 standard", SEATING_FIRST, TTT_HARD);
    struct puzzle_maker first = {.seed = 4};
    struct puzzle_maker second = first;
    make(&first, "15 standard", 3);
    const uint64_t key = match_key(&match);
    int checks_left = 40;
    choice_of(ai, match.game, TTT_EXPERT);
    assert_int_equal(puzzle_make(&second, ai, &settings, 3,
                                 (struct watcher){cancel_later, &checks_left}, &match, &puzzle),
                     TTT_CANCELLED);
    assert_true(match_key(&match) == key);
    make(&second, "15 standard", 3);
    assert_true(match_key(&match) == key);
}

TEST(a_board_without_puzzles_says_so)
{
    struct settings settings = settings_for("15 standard", SEATING_FIRST, TTT_HARD);
    struct puzzle_maker maker = {0};
    settings.board = (struct board){20, 3, 20};
    assert_int_equal(puzzle_make(&maker, ai, &settings, FIRST_GRADE, nobody, &match, &puzzle),
                     TTT_UNPROVEN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(large_games_give_the_grade_and_their_solutions_solve_them),
        cmocka_unit_test(puzzles_of_exact_and_renju_are_solved_by_their_solutions),
        cmocka_unit_test(classic_puzzles_do_not_repeat_even_when_their_grade_runs_out),
        cmocka_unit_test(once_all_are_used_they_start_again),
        cmocka_unit_test(a_seed_gives_the_same_puzzle_whatever_came_before),
        cmocka_unit_test(a_board_without_puzzles_says_so),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
