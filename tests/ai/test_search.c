#include "engine.h"
#include "standard/prove/tally_board.h"
#include "table.h"
#include "testing.h"

#include <stdlib.h>

static struct key proof_key(int width, int height, const char *moves)
{
    static struct tally_board board;
    struct ttt_game *game = game_after(width, height, 3, moves);
    ttt_tally_board_load(&board, game);
    ttt_game_destroy(game);
    return ttt_tally_board_key(&board);
}

TEST(mirrored_and_turned_positions_share_a_key)
{
    const struct key key = proof_key(4, 4, "a1 b1");
    assert_true(key_equals(proof_key(4, 4, "d1 c1"), key));
    assert_true(key_equals(proof_key(4, 4, "a4 b4"), key));
    assert_true(key_equals(proof_key(4, 4, "d4 d3"), key));
    assert_int_not_equal(proof_key(4, 4, "b1 a1").hash, key.hash);
    assert_int_not_equal(proof_key(4, 4, "b1 a1").check, key.check);
    assert_false(key_equals(proof_key(5, 4, "a1 a2"), proof_key(5, 4, "a1 b1")));
}

static int expert_within(struct ttt_ai *ai, const struct ttt_game *game, uint64_t work)
{
    int box = TTT_NO_BOX;
    assert_int_equal(ttt_ai_choose(ai, game, TTT_EXPERT, move_after_work, &work, &box), TTT_OK);
    assert_int_equal(ttt_game_check_move(game, box), TTT_OK);
    return box;
}

static enum ttt_signal fail_if_asked(void *context, uint64_t work)
{
    (void)context;
    assert_in_range(work, 0, 20000);
    return TTT_GO_ON;
}

TEST(a_forced_move_takes_next_to_no_work)
{
    static const char *const forced[] = {"a1 h8 b1 h10 c1 h12 d1", "a1 h8 b1 h10 c1 h12 d1 a2"};
    struct ttt_ai *ai = ai_seeded(0);
    for (size_t i = 0; i < 2; i++) {
        struct ttt_game *game = game_after(15, 15, 5, forced[i]);
        int box = TTT_NO_BOX;
        assert_int_equal(ttt_ai_choose(ai, game, TTT_EXPERT, fail_if_asked, NULL, &box), TTT_OK);
        assert_int_equal(box, 4);
        ttt_game_destroy(game);
    }
    ttt_ai_destroy(ai);
}

TEST(it_closes_an_open_three_however_little_time_it_has)
{
    struct ttt_game *game = game_after(15, 15, 5, "g8 g9 h8 c3 i8");
    for (uint64_t work = 0; work < 100000; work = 4 * work + 500) {
        struct ttt_ai *ai = ai_seeded(0);
        const int box = expert_within(ai, game, work);
        assert_true(box == 7 * 15 + 5 || box == 7 * 15 + 9);
        ttt_ai_destroy(ai);
    }
    ttt_game_destroy(game);
}

TEST(an_open_position_gets_an_estimate_and_not_a_proof)
{
    struct ttt_game *game = game_after(15, 15, 5, "");
    struct ttt_ai *ai = ai_seeded(0);
    uint64_t work = 50000;
    struct ttt_verdict verdict;
    assert_int_equal(ttt_ai_judge(ai, game, move_after_work, &work, &verdict), TTT_OK);
    assert_false(verdict.proven);
    assert_int_equal(verdict.moves_left, -1);
    assert_true(abs(verdict.best_box % 15 - 7) <= 2 && abs(verdict.best_box / 15 - 7) <= 2);
    ttt_ai_destroy(ai);
    ttt_game_destroy(game);
}

/* The expert plays second against a simpler level. */
static enum ttt_result play_out(int width, int height, int win_length, enum ttt_level level,
                                uint64_t work)
{
    struct ttt_game *game = game_after(width, height, win_length, "");
    struct ttt_ai *ai = ai_seeded((uint64_t)width);
    while (ttt_game_winner(game) == TTT_PLAYING) {
        const bool expert = ttt_game_player(game)->currentPlayer == TTT_SIDE_TWO;
        ttt_game_play(game, expert ? expert_within(ai, game, work) : choice_of(ai, game, level));
    }
    const enum ttt_result result = ttt_game_winner(game);
    ttt_ai_destroy(ai);
    ttt_game_destroy(game);
    return result;
}

TEST(it_beats_the_simpler_levels_on_large_boards)
{
    assert_int_equal(play_out(15, 15, 5, TTT_RANKED, 20000), TTT_TWO_WINS);
    assert_int_equal(play_out(20, 20, 5, TTT_EASY, 20000), TTT_TWO_WINS);
    assert_int_equal(play_out(19, 12, 6, TTT_RANKED, 20000), TTT_TWO_WINS);
    assert_int_equal(play_out(16, 16, 8, TTT_EASY, 20000), TTT_TWO_WINS);
}

/* From five in a row up, where going first is no quick win. */
TEST(with_no_time_it_does_not_lose_to_ranked_on_any_board)
{
    uint64_t seed = 5;
    for (int round = 0; round < 12; round++) {
        const int width = 5 + random_below(&seed, 10);
        const int win_length = 5 + random_below(&seed, width - 4);
        assert_int_not_equal(play_out(width, 3 + random_below(&seed, 8), win_length, TTT_RANKED, 0),
                             TTT_ONE_WINS);
    }
}

TEST(it_stops_soon_after_it_is_told_to)
{
    static const int win_lengths[] = {4, 5, 6, 9, 20};
    const struct engine *engine = &ttt_standard_engine;
    void *memory = calloc(1, engine->state_size);
    engine->reset(memory, 1 << 22);
    for (size_t i = 0; i < sizeof win_lengths / sizeof win_lengths[0]; i++) {
        struct ttt_game *game = game_after(20, 20, win_lengths[i], "j10 h8 k14");
        for (uint64_t limit = 1000; limit < 300000; limit *= 3) {
            struct budget budget = budget_make(move_after_work, &limit);
            struct ttt_verdict verdict;
            assert_int_equal(engine->judge(memory, game, &budget, &verdict), TTT_OK);
            assert_in_range(budget.work, 0, limit + 4 * (uint64_t)POLL_INTERVAL);
        }
        ttt_game_destroy(game);
    }
    engine->reset(memory, 0);
    free(memory);
}

TEST(the_table_tells_apart_keys_that_differ_only_in_their_check)
{
    struct table table = {.max_bytes = 1 << 22};
    ttt_table_claim(&table, (struct key){1, 2}, LASTING_WORK)->proof.wins_within = 3;
    for (uint64_t i = 0; i < 5000; i++) { /* so that it grows */
        ttt_table_claim(&table, key_of_fact(i), 1);
    }
    assert_null(ttt_table_find(&table, (struct key){1, 3}));
    assert_int_equal(ttt_table_claim(&table, (struct key){1, 3}, 1)->proof.wins_within, 0);
    assert_int_equal(ttt_table_find(&table, (struct key){1, 2})->proof.wins_within, 3);
    ttt_table_clear(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mirrored_and_turned_positions_share_a_key),
        cmocka_unit_test(a_forced_move_takes_next_to_no_work),
        cmocka_unit_test(it_closes_an_open_three_however_little_time_it_has),
        cmocka_unit_test(an_open_position_gets_an_estimate_and_not_a_proof),
        cmocka_unit_test(it_beats_the_simpler_levels_on_large_boards),
        cmocka_unit_test(with_no_time_it_does_not_lose_to_ranked_on_any_board),
        cmocka_unit_test(it_stops_soon_after_it_is_told_to),
        cmocka_unit_test(the_table_tells_apart_keys_that_differ_only_in_their_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
