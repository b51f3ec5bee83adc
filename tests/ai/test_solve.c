#include "naive.h"
#include "testing.h"

#include <stdlib.h>

static const int shapes[][3] = {{3, 3, 3}, {4, 3, 3}, {3, 5, 3}, {4, 4, 3}, {4, 4, 4}, {5, 4, 4},
                                {3, 7, 4}, {5, 5, 4}, {4, 6, 4}, {6, 5, 4}, {6, 6, 4}, {5, 5, 5},
                                {6, 6, 5}, {9, 3, 5}, {7, 7, 5}, {8, 7, 6}, {9, 9, 5}};
enum { SHAPES = sizeof shapes / sizeof shapes[0] };

static bool anyone_can_win(const struct ttt_game *game)
{
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_would_win(game, box, TTT_SIDE_ONE) ||
            ttt_game_would_win(game, box, TTT_SIDE_TWO)) {
            return true;
        }
    }
    return false;
}

/* Mostly avoids threats, since a position with one is too easy. NULL if the game ended. */
static struct ttt_game *random_position(uint64_t *seed, int free_boxes)
{
    const int *shape = shapes[random_below(seed, SHAPES)];
    struct ttt_game *game = NULL;
    const enum ttt_side first = random_below(seed, 2) == 0 ? TTT_SIDE_ONE : TTT_SIDE_TWO;
    assert_int_equal(ttt_game_create(shape[0], shape[1], shape[2], first, &game), TTT_OK);
    const int boxes = ttt_game_box_count(game);
    while (ttt_game_player(game)->numOfTurn < boxes - free_boxes) {
        if (ttt_game_play(game, random_below(seed, boxes)) != TTT_OK) {
            continue;
        }
        if (ttt_game_winner(game) != TTT_PLAYING) {
            ttt_game_destroy(game);
            return NULL;
        }
        if (anyone_can_win(game) && random_below(seed, 30) != 0) {
            ttt_game_undo(game);
        }
    }
    return game;
}

static void check_against_naive(struct ttt_ai *ai, struct ttt_game *game, int by_result[4])
{
    const struct truth truth = naive_solve(game);
    struct ttt_verdict solved;
    assert_int_equal(ttt_ai_solve(ai, game, NULL, NULL, &solved), TTT_OK);
    assert_true(solved.proven);
    assert_int_equal(solved.result, truth.result);
    assert_int_equal(naive_after(game, solved.best_box).result, truth.result);

    struct ttt_verdict judged;
    assert_int_equal(ttt_ai_judge(ai, game, NULL, NULL, &judged), TTT_OK);
    const struct truth after = naive_after(game, judged.best_box);
    assert_int_equal(after.result, truth.result);
    if (judged.moves_left >= 0) {
        assert_int_equal(judged.moves_left, truth.moves_left);
        assert_int_equal(after.moves_left, truth.moves_left - 1);
    }
    by_result[truth.result]++;
}

/* One ai serves them all, so what it remembers of one board must not mislead it on another. */
static void check_random_positions(int count, int most_free, size_t memory)
{
    uint64_t seed = (uint64_t)count;
    struct ttt_ai *ai = ai_seeded(0);
    ttt_ai_limit_memory(ai, memory);
    int by_result[4] = {0};
    for (int checked = 0; checked < count;) {
        struct ttt_game *game = random_position(&seed, most_free - random_below(&seed, 5));
        if (game != NULL) {
            check_against_naive(ai, game, by_result);
            ttt_game_destroy(game);
            checked++;
        }
    }
    for (enum ttt_result result = TTT_ONE_WINS; result <= TTT_TIE; result++) {
        assert_true(by_result[result] > count / 20);
    }
    ttt_ai_destroy(ai);
}

TEST(values_and_best_moves_match_naive_minimax)
{
    check_random_positions(3000, 9, 1 << 20);
    check_random_positions(150, 12, 1 << 20);
    /* For a long run after a change to the prover. */
    const char *more = getenv("TICTACTOE_DEEP_POSITIONS");
    if (more != NULL) {
        check_random_positions((int)strtol(more, NULL, 10), NAIVE_MAX_FREE, 1 << 24);
    }
}

TEST(a_table_of_one_bucket_is_slower_but_right)
{
    check_random_positions(300, 10, 0);
}

/* Destroys the game. */
static void assert_value(struct ttt_game *game, size_t memory, enum ttt_result result)
{
    struct ttt_ai *ai = ai_seeded(0);
    ttt_ai_limit_memory(ai, memory);
    struct ttt_verdict verdict;
    for (int turn = 0; turn < 3; turn++) {
        assert_int_equal(ttt_ai_solve(ai, game, NULL, NULL, &verdict), TTT_OK);
        assert_int_equal(verdict.result, result);
        assert_int_equal(ttt_game_play(game, verdict.best_box), TTT_OK);
    }
    ttt_ai_destroy(ai);
    ttt_game_destroy(game);
}

TEST(the_published_values)
{
    static const int boards[][4] = {
        {3, 3, 3, TTT_TIE},      {4, 4, 3, TTT_ONE_WINS}, {4, 4, 4, TTT_TIE},
        {5, 4, 4, TTT_TIE},      {6, 4, 4, TTT_TIE},      {5, 5, 4, TTT_TIE},
        {6, 5, 4, TTT_ONE_WINS}, {6, 6, 4, TTT_ONE_WINS}, {6, 6, 5, TTT_TIE},
        {7, 4, 4, TTT_TIE},      {7, 7, 5, TTT_TIE}};
    for (size_t i = 0; i < sizeof boards / sizeof boards[0]; i++) {
        const int *board = boards[i];
        assert_value(game_after(board[0], board[1], board[2], ""), 1 << 24, board[3]);
    }
    assert_value(game_after(5, 5, 4, ""), 4096, TTT_TIE);
}

TEST(the_largest_boards_are_solved_where_that_is_easy)
{
    assert_value(game_after(20, 20, 3, ""), 1 << 24, TTT_ONE_WINS);
    assert_value(game_after(9, 9, 6, ""), 1 << 24, TTT_TIE);
    assert_value(game_after(11, 11, 7, ""), 1 << 24, TTT_TIE);
    assert_value(game_after(20, 20, 20, ""), 1 << 24, TTT_TIE);
    assert_value(game_after(15, 15, 5, "h8 a1 i8 o1 h9 a15"), 1 << 24, TTT_ONE_WINS);
}

TEST(a_bad_first_move_loses_a_board_that_is_won)
{
    assert_value(game_after(6, 6, 4, "a1"), 1 << 24, TTT_TWO_WINS);
}

static enum ttt_signal cancel_after_work(void *limit, uint64_t work)
{
    return move_after_work(limit, work) == TTT_GO_ON ? TTT_GO_ON : TTT_CANCEL;
}

TEST(stopping_at_any_point_leaves_the_ai_right)
{
    struct ttt_game *game = game_after(7, 4, 4, "");
    for (uint64_t step = 100; step < 5000; step += 1111) {
        struct ttt_ai *ai = ai_seeded(0);
        struct ttt_verdict verdict = {.best_box = 99};
        uint64_t limit = step;
        assert_int_equal(ttt_ai_solve(ai, game, move_after_work, &limit, &verdict), TTT_UNPROVEN);
        assert_int_equal(ttt_ai_judge(ai, game, cancel_after_work, &limit, &verdict),
                         TTT_CANCELLED);
        assert_int_equal(verdict.best_box, 99);
        while (ttt_ai_solve(ai, game, cancel_after_work, &limit, &verdict) == TTT_CANCELLED) {
            limit += step;
        }
        assert_int_equal(verdict.result, TTT_TIE);
        ttt_ai_destroy(ai);
    }
    ttt_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_and_best_moves_match_naive_minimax),
        cmocka_unit_test(a_table_of_one_bucket_is_slower_but_right),
        cmocka_unit_test(the_published_values),
        cmocka_unit_test(the_largest_boards_are_solved_where_that_is_easy),
        cmocka_unit_test(a_bad_first_move_loses_a_board_that_is_won),
        cmocka_unit_test(stopping_at_any_point_leaves_the_ai_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
