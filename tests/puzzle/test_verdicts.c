/* The tasks of puzzles and the verdicts on their moves, against the naive minimax if it reaches. */
#include "naive.h"
#include "notation.h"
#include "playing.h"
#include "puzzling.h"
#include "review_marks.h"
#include "testing.h"

#include <string.h>

static enum ttt_status find_after(const char *game, const char *moves)
{
    const struct settings settings = settings_for(game, SEATING_TWO_PLAYERS, TTT_HARD);
    assert_int_equal(match_start(&match, &settings), TTT_OK);
    for (struct text move; notation_take_move(&moves, &move);) {
        assert_int_equal(match_play(&match, notation_read(settings.board, move.at)), TTT_OK);
    }
    return puzzle_find(ai, &match, TTT_NO_BOX, nobody, &puzzle);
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
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
