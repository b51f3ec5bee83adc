/* Chances: exact where they are proven, and consistent and sensible where they are not. */
#include "naive.h"
#include "testing.h"

enum { AMPLE_WORK = 4000000 };

/* Also checks all that ai.h promises of any answer. */
static struct ttt_ratings rated(struct ttt_ai *ai, const struct ttt_game *game, int max_moves,
                                uint64_t work)
{
    struct ttt_ratings ratings;
    bool is_listed[TTT_MAX_BOXES] = {false};
    assert_int_equal(ttt_ai_rate(ai, game, max_moves, move_after_work, &work, &ratings), TTT_OK);
    assert_in_range(ratings.count, 1, max_moves);
    assert_int_equal(ratings.position.box, ratings.moves[0].box);
    assert_int_equal(ratings.position.chances, ratings.moves[0].chances);
    assert_true(ratings.position.proven || ratings.position.chances % 100 != 0);
    for (int i = 0; i < ratings.count; i++) {
        const struct ttt_rating move = ratings.moves[i];
        assert_int_equal(ttt_game_check_move(game, move.box), TTT_OK);
        assert_false(is_listed[move.box]);
        is_listed[move.box] = true;
        assert_in_range(move.chances, 0, ratings.moves[i > 0 ? i - 1 : 0].chances);
        assert_true(move.proven ? move.chances % 50 == 0 : move.chances % 100 != 0);
    }
    return ratings;
}

static int true_chances(const struct ttt_game *game, struct truth truth)
{
    return 50 + 50 * outcome_for(truth.result, ttt_game_player(game)->currentPlayer);
}

static void check_against_naive(struct ttt_game *game, void *ai)
{
    if (ttt_game_winner(game) != TTT_PLAYING) {
        return;
    }
    const struct truth truth = naive_solve(game);
    const struct ttt_ratings all = rated(ai, game, TTT_MAX_BOXES, AMPLE_WORK);
    struct ttt_verdict verdict;
    int legal = 0;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        legal += ttt_game_check_move(game, box) == TTT_OK;
    }
    assert_int_equal(all.count, legal);
    assert_true(all.position.proven);
    assert_true(truth.result == TTT_TIE ||
                naive_after(game, all.position.box).moves_left == truth.moves_left - 1);
    assert_int_equal(ttt_ai_judge(ai, game, NULL, NULL, &verdict), TTT_OK);
    if (ttt_game_rules(game) != TTT_ULTIMATE && truth.moves_left > 1) {
        assert_int_equal(all.position.box, verdict.best_box);
    }
    for (int max_moves = 1; max_moves <= 3; max_moves += 2) {
        const struct ttt_ratings few = rated(ai, game, max_moves, AMPLE_WORK);
        assert_true(few.position.proven);
        assert_int_equal(few.count, legal < max_moves ? legal : max_moves);
        for (int i = 0; i < few.count; i++) {
            assert_int_equal(few.moves[i].chances, all.moves[i].chances);
        }
    }
    for (int i = 0; i < all.count; i++) {
        const struct ttt_rating move = all.moves[i];
        assert_true(move.proven);
        assert_int_equal(move.chances, true_chances(game, naive_after(game, move.box)));
    }
}

TEST(small_games_are_rated_exactly_with_the_fastest_win_first)
{
    struct ttt_ai *ai = ai_seeded(1);
    struct ttt_game *games[] = {classic_after("1"), misere_after(3, 3, 3, "2")};
    for (size_t i = 0; i < sizeof games / sizeof games[0]; i++) {
        assert_true(each_position(games[i], check_against_naive, ai) > 1000);
        ttt_game_destroy(games[i]);
    }
    uint64_t seed = 1;
    for (int round = 0; round < 30; round++) {
        struct ttt_game *game = ultimate_ending(NULL, &seed, 8);
        check_against_naive(game, ai);
        ttt_game_destroy(game);
    }
    ttt_ai_destroy(ai);
}

TEST(any_limit_gives_a_consistent_answer)
{
    struct ttt_game *games[] = {game_after(15, 15, 5, "h8"), game_after(6, 5, 4, ""),
                                misere_after(4, 4, 4, ""), ultimate_after("")};
    struct ttt_ai *ai = ai_seeded(1);
    uint64_t seed = 1;
    for (size_t i = 0; i < sizeof games / sizeof games[0]; i++) {
        while (ttt_game_winner(games[i]) == TTT_PLAYING) {
            const uint64_t work = (uint64_t)1 << random_below(&seed, 16);
            const int best = rated(ai, games[i], 1 + random_below(&seed, 6), work).position.box;
            const int box = random_below(&seed, 4) == 0 ? random_move(games[i], &seed) : best;
            assert_int_equal(ttt_game_play(games[i], box), TTT_OK);
        }
        struct ttt_ratings ratings;
        assert_int_equal(ttt_ai_rate(ai, games[i], 1, NULL, NULL, &ratings), TTT_GAME_OVER);
        ttt_game_destroy(games[i]);
    }
    ttt_ai_destroy(ai);
}

TEST(a_moves_figure_is_near_that_of_the_position_after_it)
{
    struct ttt_game *games[] = {game_after(15, 15, 5, "h8 i9 j8 i8"), ultimate_after("e5 d4")};
    struct ttt_ai *ai = ai_seeded(1);
    for (size_t i = 0; i < sizeof games / sizeof games[0]; i++) {
        const struct ttt_ratings ratings = rated(ai, games[i], 5, 100000);
        assert_int_equal(ratings.count, 5);
        assert_true(ratings.moves[0].chances > ratings.moves[4].chances);
        for (int j = 0; j < ratings.count; j++) {
            assert_int_equal(ttt_game_play(games[i], ratings.moves[j].box), TTT_OK);
            const int reply = rated(ai, games[i], 1, 20000).position.chances;
            assert_in_range(ratings.moves[j].chances + reply, 88, 112);
            ttt_game_undo(games[i]);
        }
        ttt_game_destroy(games[i]);
    }
    ttt_ai_destroy(ai);
}

TEST(a_lead_on_a_large_board_shows_for_both_sides)
{
    struct ttt_ai *ai = ai_seeded(1);
    struct ttt_game *ahead = game_after(15, 15, 5, "h8 a1");
    struct ttt_game *behind = game_after(15, 15, 5, "h8 a1 i9");
    assert_in_range(rated(ai, ahead, 1, 20000).position.chances, 65, 100);
    assert_in_range(rated(ai, behind, 1, 20000).position.chances, 0, 35);
    ttt_game_destroy(ahead);
    ttt_game_destroy(behind);
    ttt_ai_destroy(ai);
}

TEST(a_lead_in_ultimate_shows_for_the_side_that_is_judged_ahead)
{
    struct ttt_ai *ai = ai_seeded(1);
    uint64_t seed = 1;
    uint64_t work = 5000;
    int leads = 0;
    for (int round = 0; round < 20; round++) {
        struct ttt_game *game = ultimate_ending(NULL, &seed, 45);
        struct ttt_verdict verdict;
        const int chances = rated(ai, game, 1, work).position.chances;
        assert_int_equal(ttt_ai_judge(ai, game, move_after_work, &work, &verdict), TTT_OK);
        const int leaning = outcome_for(verdict.result, ttt_game_player(game)->currentPlayer);
        assert_true(leaning == 0 || leaning * (chances - 50) > 0);
        leads += leaning != 0 && !verdict.proven;
        ttt_game_destroy(game);
    }
    assert_true(leads >= 3);
    ttt_ai_destroy(ai);
}

TEST(a_forced_block_has_an_estimate_and_all_else_is_proven_to_lose)
{
    struct ttt_ai *ai = ai_seeded(1);
    struct ttt_game *game = game_after(15, 15, 5, "a1 h8 b1 o15 c1 a15 d1");
    const struct ttt_ratings ratings = rated(ai, game, 3, 200000);
    assert_int_equal(ratings.count, 3);
    assert_true(ttt_game_would_win(game, ratings.position.box, TTT_SIDE_ONE));
    assert_true(!ratings.position.proven && ratings.position.chances > 10);
    assert_true(ratings.moves[1].proven && ratings.moves[1].chances == 0);
    ttt_game_destroy(game);
    ttt_ai_destroy(ai);
}

TEST(a_side_that_is_all_but_lost_still_gets_a_move_in_the_fight)
{
    struct ttt_game *game = game_after(15, 15, 5, "113 114 99 127 98 97 83 128 67");
    struct ttt_ratings ratings = {0};
    for (uint64_t work = 1000; work < AMPLE_WORK && !ratings.position.proven; work += work / 2) {
        struct ttt_ai *ai = ai_seeded(1);
        ratings = rated(ai, game, 1, work);
        assert_in_range(ratings.position.box / 15, 2, 11);
        ttt_ai_destroy(ai);
    }
    assert_true(ratings.position.proven && ratings.position.chances == 0);
    ttt_game_destroy(game);
}

static enum ttt_signal note_work(void *most, uint64_t work)
{
    *(uint64_t *)most = work;
    return work < AMPLE_WORK ? TTT_GO_ON : TTT_MOVE_NOW;
}

TEST(a_proof_ends_the_search_for_one_move)
{
    struct ttt_ai *ai = ai_seeded(1);
    struct ttt_game *game = game_after(15, 15, 5, "h8 a1 i8 o1 j8 a15");
    struct ttt_ratings ratings;
    uint64_t work = 0;
    assert_int_equal(ttt_ai_rate(ai, game, 1, note_work, &work, &ratings), TTT_OK);
    assert_true(ratings.position.proven && ratings.position.chances == 100);
    assert_in_range(work, 0, 2000);
    ttt_game_destroy(game);
    ttt_ai_destroy(ai);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_games_are_rated_exactly_with_the_fastest_win_first),
        cmocka_unit_test(any_limit_gives_a_consistent_answer),
        cmocka_unit_test(a_moves_figure_is_near_that_of_the_position_after_it),
        cmocka_unit_test(a_lead_on_a_large_board_shows_for_both_sides),
        cmocka_unit_test(a_lead_in_ultimate_shows_for_the_side_that_is_judged_ahead),
        cmocka_unit_test(a_forced_block_has_an_estimate_and_all_else_is_proven_to_lose),
        cmocka_unit_test(a_side_that_is_all_but_lost_still_gets_a_move_in_the_fight),
        cmocka_unit_test(a_proof_ends_the_search_for_one_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
