/* Puzzles: their tasks and verdicts against the naive minimax, and what is promised of a run of
 * them. */
#include "naive.h"
#include "notation.h"
#include "playing.h"
#include "puzzle.h"
#include "review_marks.h"
#include "testing.h"

#include <string.h>

static const struct watcher nobody = {0};
static struct ttt_ai *ai;
static struct match match;
static struct puzzle puzzle;

static int set_up(__attribute__((unused)) void **state)
{
    ai = ai_seeded(1);
    return 0;
}

static int tear_down(__attribute__((unused)) void **state)
{
    ttt_ai_destroy(ai);
    match_release(&match);
    return 0;
}

static void make(struct puzzle_maker *maker, const char *game, int grade)
{
    const struct settings settings = settings_for(game, SEATING_FIRST, TTT_HARD);
    assert_int_equal(puzzle_make(maker, ai, &settings, grade, nobody, &match, &puzzle), TTT_OK);
    assert_int_equal(match.undone_count, 0);
}

static enum ttt_status find_after(const char *game, const char *moves)
{
    const struct settings settings = settings_for(game, SEATING_TWO_PLAYERS, TTT_HARD);
    assert_int_equal(match_start(&match, &settings), TTT_OK);
    for (struct text move; notation_take_move(&moves, &move);) {
        assert_int_equal(match_play(&match, notation_read(settings.board, move.at)), TTT_OK);
    }
    return puzzle_find(ai, &match, TTT_NO_BOX, nobody, &puzzle);
}

static struct puzzle_verdict judge(int box)
{
    struct puzzle_verdict verdict;
    const uint64_t key = match_key(&match);
    assert_int_equal(puzzle_judge(ai, &match, &puzzle, box, nobody, &verdict), TTT_OK);
    assert_true(match_key(&match) == key);
    return verdict;
}

static void expect(const char *move, enum puzzle_mark mark, const char *why)
{
    const struct puzzle_verdict verdict = judge(notation_read(match.settings.board, move));
    assert_int_equal(verdict.mark, mark);
    assert_contains(verdict.why.at, why);
}

/* Judges every move, and gives the number that are right. */
static int check_against_minimax(void)
{
    struct ttt_game *game = match.game;
    const enum ttt_side solver = ttt_game_player(game)->currentPlayer;
    const struct truth whole = naive_solve(game);
    assert_int_equal(outcome_for(whole.result, solver), puzzle.task == TASK_WIN);
    assert_true(puzzle.task == TASK_DEFEND || puzzle.moves == (whole.moves_left + 1) / 2);
    int right = 0;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_check_move(game, box) != TTT_OK) {
            continue;
        }
        const struct truth truth = naive_after(game, box);
        const struct puzzle_verdict verdict = judge(box);
        const bool is_slow = puzzle.task == TASK_WIN && truth.moves_left >= whole.moves_left;
        assert_int_equal(verdict.mark, truth.result != whole.result ? PUZZLE_WRONG
                                       : is_slow                    ? PUZZLE_SLOWER
                                                                    : PUZZLE_RIGHT);
        if (verdict.mark == PUZZLE_WRONG) {
            assert_int_equal(strstr(verdict.why.at, "ties") != NULL, truth.result == TTT_TIE);
        }
        if (verdict.mark == PUZZLE_RIGHT && verdict.line.length > 0) {
            assert_int_equal(verdict.line.length, truth.moves_left);
            ttt_game_play(game, box);
            assert_int_equal(naive_after(game, verdict.line.boxes[0]).moves_left,
                             truth.moves_left - 1);
            ttt_game_undo(game);
        }
        right += verdict.mark == PUZZLE_RIGHT;
    }
    return right;
}

TEST(tasks_and_verdicts_agree_with_minimax)
{
    static const char *const games[] = {"3 standard", "3 misere"};
    enum { PUZZLES = 40 };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct puzzle_maker maker = {.seed = i};
        int defences = 0;
        int with_one_solution = 0;
        for (int made = 0; made < PUZZLES; made++) {
            make(&maker, games[i], MIN_GRADE + made % 3);
            const int right = check_against_minimax();
            assert_in_range(right, 1,
                            match_turns(&match) <= 3 ? 4 : 3); /* four if they are alike */
            with_one_solution += right == 1;
            defences += puzzle.task == TASK_DEFEND;
        }
        assert_in_range(defences, PUZZLES / 8, PUZZLES * 3 / 4);
        assert_true(with_one_solution > PUZZLES / 2);
    }
}

TEST(puzzles_agree_with_minimax_where_a_longer_line_wins_nothing)
{
    struct settings settings = settings_for("4x3 exact", SEATING_FIRST, TTT_HARD);
    struct puzzle_maker maker = {.seed = 1};
    settings.board.win_length = 3;
    for (int made = 0; made < 30; made++) {
        assert_int_equal(
            puzzle_make(&maker, ai, &settings, MIN_GRADE + made % 3, nobody, &match, &puzzle),
            TTT_OK);
        assert_in_range(check_against_minimax(), 1, 3);
    }
}

static void check_position(struct ttt_game *game, void *found)
{
    match = (struct match){settings_for("3 standard", SEATING_TWO_PLAYERS, TTT_HARD), .game = game};
    if (puzzle_find(ai, &match, TTT_NO_BOX, nobody, &puzzle) == TTT_OK) {
        *(int *)found += check_against_minimax() > 0;
    }
    match.game = NULL;
}

TEST(what_is_found_in_a_players_game_agrees_with_minimax)
{
    struct ttt_game *game = classic_after("1 2");
    int found = 0;
    match_release(&match);
    const int positions = each_position(game, check_position, &found);
    assert_true(found > positions / 3);
    ttt_game_destroy(game);
}

TEST(a_verdict_says_what_is_proven)
{
    assert_int_equal(find_after("3 standard", "1 2 5 3"), TTT_OK);
    expect("9", PUZZLE_RIGHT, "");
    expect("4", PUZZLE_SLOWER, "faster");
    assert_int_equal(find_after("3 standard", "1 5 9"), TTT_OK);
    expect("3", PUZZLE_WRONG, "X wins in 2");
    assert_int_equal(find_after("3 standard", ""), TTT_UNPROVEN);

    assert_int_equal(find_after("15 standard", "h8 a1 i8 o1 j8"), TTT_UNPROVEN); /* it is lost */
    assert_int_equal(find_after("15 standard", "h8 h9 i8 i9 a1 i10 j8"), TTT_OK);
    assert_int_equal(puzzle.task, TASK_DEFEND);
    expect("g8", PUZZLE_RIGHT, "");
    expect("k8", PUZZLE_RIGHT, "");
    expect("f8", PUZZLE_WRONG, "X wins in 2");
    assert_int_equal(find_after("15 standard", "h8 a1 i8 o1 j8 a15"), TTT_OK);
    assert_int_equal(puzzle.moves, 2);
    expect("o15", PUZZLE_WRONG, "there is no win in 1 more");
}

static void follow_solution(void)
{
    struct puzzle_verdict verdict = judge(puzzle.solution.boxes[0]);
    for (; verdict.line.length > 1; verdict = judge(puzzle.solution.boxes[0])) {
        assert_int_equal(verdict.mark, PUZZLE_RIGHT);
        match_play(&match, puzzle.solution.boxes[0]);
        match_play(&match, verdict.line.boxes[0]);
        puzzle.moves--;
        puzzle.solution = (struct ttt_line){1, {verdict.line.boxes[1]}};
    }
    assert_int_equal(verdict.mark, PUZZLE_RIGHT);
    assert_int_equal(puzzle.moves, 1);
}

TEST(a_block_in_a_lost_game_is_refuted_to_the_end)
{
    find_after("15 standard", "h8 g7 i9 j7 j10 i8 j11 h9 l12 k11");
    puzzle = (struct puzzle){.task = TASK_DEFEND, .moves = 1, .threat = 2};
    const int box = notation_read(match.settings.board, "k6");
    const struct puzzle_verdict verdict = judge(box);
    assert_int_equal(verdict.mark, PUZZLE_WRONG);
    assert_true(verdict.line.length > 5);
    match_play(&match, box);
    const enum ttt_side rival = ttt_game_player(match.game)->currentPlayer;
    for (int i = 0; i < verdict.line.length; i++) {
        assert_int_equal(match_play(&match, verdict.line.boxes[i]), TTT_OK);
    }
    assert_int_equal(match_result(&match), win_for(rival));
}

static enum ttt_signal think_a_while(__attribute__((unused)) void *context, uint64_t work)
{
    return work < 200000 ? TTT_GO_ON : TTT_MOVE_NOW;
}

TEST(the_answer_to_a_defence_leaves_a_game_that_the_coach_does_not_call_lost)
{
    static const char *const games[] = {"15 standard", "15 exact", "15 renju", "9 ultimate"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct puzzle_maker maker = {.seed = 35, .theme = THEME_DEFEND};
        int defences = 0;
        for (int made = 0; made < 4; made++) {
            make(&maker, games[i], FIRST_GRADE);
            if (puzzle.task == TASK_DEFEND) {
                struct ttt_ratings view;
                defences++;
                follow_solution();
                match_play(&match, puzzle.solution.boxes[0]);
                if (ttt_ai_rate(ai, match.game, 1, think_a_while, NULL, &view) != TTT_GAME_OVER) {
                    assert_true(100 - view.position.chances >= LOST_CHANCES);
                }
            }
        }
        assert_true(defences > 0);
    }
}

TEST(the_solution_starts_with_the_coachs_box_only_if_that_solves_it)
{
    static const struct {
        const char *game, *moves, *better;
        bool solves;
    } cases[] = {
        {"15 standard", "h8 a1 i8 o1 j8 a15", "g8", true},
        {"15 standard", "h8 a1 i8 o1 j8 a15", "k8", true},
        {"15 standard", "h8 a1 i8 o1 j8 a15", "f8", false},
        {"3 standard", "1 5 9", "2", true},
        {"3 standard", "1 5 9", "8", true},
        {"3 standard", "1 5 9", "3", false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        find_after(cases[i].game, cases[i].moves);
        const int better = notation_read(match.settings.board, cases[i].better);
        assert_int_equal(puzzle_find(ai, &match, better, nobody, &puzzle), TTT_OK);
        assert_int_equal(puzzle.solution.boxes[0] == better, cases[i].solves);
        follow_solution();
    }
}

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
        cmocka_unit_test(tasks_and_verdicts_agree_with_minimax),
        cmocka_unit_test(puzzles_agree_with_minimax_where_a_longer_line_wins_nothing),
        cmocka_unit_test(what_is_found_in_a_players_game_agrees_with_minimax),
        cmocka_unit_test(a_verdict_says_what_is_proven),
        cmocka_unit_test(a_block_in_a_lost_game_is_refuted_to_the_end),
        cmocka_unit_test(the_answer_to_a_defence_leaves_a_game_that_the_coach_does_not_call_lost),
        cmocka_unit_test(the_solution_starts_with_the_coachs_box_only_if_that_solves_it),
        cmocka_unit_test(large_games_give_the_grade_and_their_solutions_solve_them),
        cmocka_unit_test(puzzles_of_exact_and_renju_are_solved_by_their_solutions),
        cmocka_unit_test(classic_puzzles_do_not_repeat_even_when_their_grade_runs_out),
        cmocka_unit_test(once_all_are_used_they_start_again),
        cmocka_unit_test(a_seed_gives_the_same_puzzle_whatever_came_before),
        cmocka_unit_test(a_board_without_puzzles_says_so),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
