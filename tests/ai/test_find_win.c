/* ttt_ai_find_win, held to the naive minimax and to lost games of five in a row. */
#include "naive.h"
#include "testing.h"

#include <limits.h>

static struct ttt_line win_within(struct ttt_ai *ai, struct ttt_game *game, enum ttt_side side,
                                  int max_moves, uint64_t work)
{
    struct ttt_line line;
    assert_int_equal(ttt_ai_find_win(ai, game, side, max_moves, move_after_work, &work, &line),
                     TTT_OK);
    assert_in_range(line.length, 0, max_moves);
    for (int i = 0; i < line.length; i++) {
        assert_int_equal(ttt_game_play(game, line.boxes[i]), TTT_OK);
    }
    if (line.length > 0) {
        assert_int_equal(ttt_game_winner(game), side == TTT_SIDE_ONE ? TTT_ONE_WINS : TTT_TWO_WINS);
    }
    for (int i = 0; i < line.length; i++) {
        ttt_game_undo(game);
    }
    return line;
}

/* On boards this small the line is exact: each move brings best play one move nearer its end. */
static void check_line(struct ttt_game *game, const struct ttt_line *line, struct truth truth)
{
    assert_int_equal(line->length, truth.moves_left);
    for (int i = 0; i < line->length; i++) {
        ttt_game_play(game, line->boxes[i]);
        const struct truth now = naive_solve(game);
        assert_int_equal(now.result, truth.result);
        assert_int_equal(now.moves_left, truth.moves_left - i - 1);
    }
    for (int i = 0; i < line->length; i++) {
        ttt_game_undo(game);
    }
}

static void check_position(struct ttt_game *game, void *ai)
{
    if (ttt_game_winner(game) != TTT_PLAYING) {
        return;
    }
    const struct truth truth = naive_solve(game);
    for (enum ttt_side side = TTT_SIDE_ONE; side <= TTT_SIDE_TWO; side++) {
        const bool wins = outcome_for(truth.result, side) > 0;
        assert_int_equal(win_within(ai, game, side, truth.moves_left - 1, UINT64_MAX).length, 0);
        assert_int_equal(win_within(ai, game, side, truth.moves_left, UINT64_MAX).length,
                         wins ? truth.moves_left : 0);
        const struct ttt_line line = win_within(ai, game, side, INT_MAX, UINT64_MAX);
        check_line(game, &line, wins ? truth : (struct truth){TTT_TIE, 0});
    }
}

TEST(it_agrees_with_minimax_on_3x3_under_both_rules)
{
    struct ttt_game *games[] = {classic_after("2"), misere_after(3, 3, 3, "2")};
    struct ttt_ai *ai = ai_seeded(1);
    for (size_t i = 0; i < sizeof games / sizeof games[0]; i++) {
        assert_true(each_position(games[i], check_position, ai) > 1000);
        ttt_game_destroy(games[i]);
    }
    ttt_ai_destroy(ai);
}

TEST(it_agrees_with_minimax_on_larger_boards_even_without_tables)
{
    static const int boards[][3] = {{4, 3, 3}, {4, 4, 3}, {5, 3, 3}, {5, 4, 4}, {6, 5, 4}};
    uint64_t seed = 1;
    struct ttt_ai *ai = ai_seeded(1);
    for (int round = 0; round < 200; round++) {
        const int *size = boards[round % 5];
        const int boxes = size[0] * size[1];
        struct ttt_game *game = game_after(size[0], size[1], size[2], "");
        for (int tries = 0; tries < 1000 && boxes - ttt_game_player(game)->numOfTurn > 10;
             tries++) {
            const int box = random_below(&seed, boxes);
            if (!ttt_game_would_win(game, box, ttt_game_player(game)->currentPlayer)) {
                ttt_game_play(game, box);
            }
        }
        ttt_ai_limit_memory(ai, round % 2 == 0 ? 0 : 1 << 20);
        check_position(game, ai);
        ttt_game_destroy(game);
    }
    ttt_ai_destroy(ai);
}

TEST(an_open_three_wins_in_three_moves_and_the_loser_blocks_one_end)
{
    struct ttt_game *game = game_after(15, 15, 5, "h8 a1 i8 o1 j8 a15");
    struct ttt_ai *ai = ai_seeded(1);
    assert_int_equal(win_within(ai, game, TTT_SIDE_ONE, 2, 5000).length, 0);
    const struct ttt_line line = win_within(ai, game, TTT_SIDE_ONE, INT_MAX, 5000);
    assert_int_equal(line.length, 3);
    assert_int_equal(line.boxes[1] / 15, 7);
    ttt_ai_destroy(ai);
    ttt_game_destroy(game);
}

TEST(a_threat_is_no_win_if_the_side_to_move_has_one_too)
{
    struct ttt_game *game = game_after(15, 15, 5, "h8 a1 i8 a2 j8 a3 k8 a4");
    struct ttt_ai *ai = ai_seeded(1);
    assert_int_equal(win_within(ai, game, TTT_SIDE_TWO, INT_MAX, 5000).length, 0);
    ttt_ai_destroy(ai);
    ttt_game_destroy(game);
}

/* What a coach needs to know: the move played allows a win, and another allows none so fast. */
static void check_missed_block(const char *played, const char *blocked)
{
    enum { SMALL_WORK = 5000 };
    struct ttt_game *lost = game_after(15, 15, 5, played);
    struct ttt_game *held = game_after(15, 15, 5, blocked);
    struct ttt_ai *ai = ai_seeded(1);
    const int length = win_within(ai, lost, TTT_SIDE_TWO, 9, SMALL_WORK).length;
    assert_true(length > 0);
    assert_int_equal(win_within(ai, held, TTT_SIDE_TWO, length, SMALL_WORK).length, 0);
    ttt_ai_destroy(ai);
    ttt_game_destroy(lost);
    ttt_game_destroy(held);
}

TEST(a_missed_block_on_15x15_takes_little_work_to_prove)
{
    check_missed_block("h8 h7 g7 i7 i8 j7 h9 k7 j8", "h8 h7 g7 i7 i8 j7 h9 k7 l7");
    check_missed_block("h8 i9 i8 g8 j8 j7 k8 l8 h9 h7 h10 k7 h11 h12 j10",
                       "h8 i9 i8 g8 j8 j7 k8 l8 h9 h7 h10 k7 h11 h12 i7");
}

TEST(a_quiet_double_three_is_found_at_its_length_and_not_before)
{
    struct ttt_game *game = game_after(15, 15, 5, "f8 a1 g8 o1 h6 a15 h7 o15");
    struct ttt_ai *ai = ai_seeded(1);
    assert_int_equal(win_within(ai, game, TTT_SIDE_ONE, 4, 20000).length, 0);
    assert_int_equal(win_within(ai, game, TTT_SIDE_ONE, 5, 20000).length, 5);
    ttt_ai_destroy(ai);
    ttt_game_destroy(game);
}

/* With the work that the coach gives one question. */
static void check_long_win(const char *moves, enum ttt_side side, int at_least)
{
    uint64_t work = 60000;
    struct ttt_game *game = game_after(15, 15, 5, moves);
    struct ttt_ai *ai = ai_seeded(1);
    assert_true(win_within(ai, game, side, INT_MAX, work).length >= at_least);
    struct ttt_verdict verdict;
    ttt_ai_limit_memory(ai, 1 << 20);
    assert_int_equal(ttt_ai_solve(ai, game, move_after_work, &work, &verdict), TTT_OK);
    assert_int_equal(ttt_game_play(game, verdict.best_box), TTT_OK);
    assert_true(win_within(ai, game, side, INT_MAX, work).length > 0);
    ttt_ai_destroy(ai);
    ttt_game_destroy(game);
}

TEST(long_wins_by_fours_and_by_threes_take_little_work)
{
    check_long_win("i11 j9 j10 h8 h9 g7 k8 i7 h7 c6 f6 g6 h6 f5 j6 h5 d5 i5 g5 d4 j5 e4 h4 g4 i4",
                   TTT_SIDE_TWO, 11);
    check_long_win("h8 a1 i8 o1 h9 a15", TTT_SIDE_ONE, 7);
}

static enum ttt_signal cancel(void *context, uint64_t work)
{
    (void)context;
    (void)work;
    return TTT_CANCEL;
}

TEST(a_call_that_fails_names_the_cause_and_stores_nothing)
{
    struct ttt_game *open = game_after(15, 15, 5, "h8");
    struct ttt_game *over = classic_after("1 4 2 5 3");
    struct ttt_ai *ai = ai_seeded(1);
    struct ttt_line line = {.length = 99};
    uint64_t work = 5000;
    assert_int_equal(
        ttt_ai_find_win(ai, open, TTT_SIDE_ONE, INT_MAX, move_after_work, &work, &line),
        TTT_UNPROVEN);
    assert_int_equal(ttt_ai_find_win(ai, open, TTT_SIDE_ONE, INT_MAX, cancel, NULL, &line),
                     TTT_CANCELLED);
    assert_int_equal(ttt_ai_find_win(ai, open, TTT_SIDE_ONE, -1, NULL, NULL, &line),
                     TTT_BAD_ARGUMENT);
    assert_int_equal(ttt_ai_find_win(ai, open, (enum ttt_side)0, 1, NULL, NULL, &line),
                     TTT_BAD_ARGUMENT);
    assert_int_equal(ttt_ai_find_win(ai, over, TTT_SIDE_ONE, 1, NULL, NULL, &line), TTT_GAME_OVER);
    assert_int_equal(line.length, 99);
    ttt_ai_destroy(ai);
    ttt_game_destroy(open);
    ttt_game_destroy(over);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_minimax_on_3x3_under_both_rules),
        cmocka_unit_test(it_agrees_with_minimax_on_larger_boards_even_without_tables),
        cmocka_unit_test(a_threat_is_no_win_if_the_side_to_move_has_one_too),
        cmocka_unit_test(an_open_three_wins_in_three_moves_and_the_loser_blocks_one_end),
        cmocka_unit_test(a_missed_block_on_15x15_takes_little_work_to_prove),
        cmocka_unit_test(a_quiet_double_three_is_found_at_its_length_and_not_before),
        cmocka_unit_test(long_wins_by_fours_and_by_threes_take_little_work),
        cmocka_unit_test(a_call_that_fails_names_the_cause_and_stores_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
