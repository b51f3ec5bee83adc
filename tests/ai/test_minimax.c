/* Rule sets with no engine, which minimax.c plays. The linker's --wrap adds them to the list. */
#include "naive.h"
#include "rules.h"
#include "testing.h"

/* TWIN more than a rule set's number gives the same rules without their engine. */
enum { TWIN = 100, GRAVITY = 200 };

static const char *refuse_mid_air(const struct ttt_game *game, int box)
{
    const int below = box + ttt_game_width(game);
    const bool rests =
        below >= ttt_game_box_count(game) || ttt_game_boxes(game)[below].value != TTT_FREE;
    return rests ? NULL : "a mark must rest on something";
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
const struct rules *__real_ttt_rules_find(enum ttt_rules rules);

const struct rules *__wrap_ttt_rules_find(enum ttt_rules rules)
{
    static struct rules gravity;
    if ((int)rules != GRAVITY) {
        return __real_ttt_rules_find(rules % TWIN);
    }
    gravity = ttt_standard_rules;
    gravity.traits.any_free_box = false;
    gravity.refusal = refuse_mid_air;
    return &gravity;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static struct ttt_game *twin_of(const struct ttt_game *game)
{
    struct ttt_game *twin = NULL;
    assert_int_equal(ttt_game_create_with_rules(ttt_game_rules(game) + TWIN, ttt_game_width(game),
                                                ttt_game_height(game), ttt_game_win_length(game),
                                                TTT_SIDE_ONE, &twin),
                     TTT_OK);
    for (int turn = 0; turn < ttt_game_player(game)->numOfTurn; turn++) {
        assert_int_equal(ttt_game_play(twin, ttt_game_move_at(game, turn)), TTT_OK);
    }
    return twin;
}

static struct ttt_game *instead_of(struct ttt_game *game)
{
    struct ttt_game *twin = twin_of(game);
    ttt_game_destroy(game);
    return twin;
}

static void check_move_keeps(struct ttt_game *game, int box, struct truth truth)
{
    const struct truth after = naive_after(game, box);
    assert_int_equal(after.result, truth.result);
    assert_true(truth.result == TTT_TIE || after.moves_left == truth.moves_left - 1);
}

static void check_wins(struct ttt_ai *ai, struct ttt_game *twin, struct truth truth)
{
    struct ttt_line line;
    for (enum ttt_side side = TTT_SIDE_ONE; side <= TTT_SIDE_TWO; side++) {
        for (int limit = truth.moves_left - 1; limit <= truth.moves_left; limit++) {
            const bool wins = outcome_for(truth.result, side) > 0 && limit == truth.moves_left;
            assert_int_equal(ttt_ai_find_win(ai, twin, side, limit, NULL, NULL, &line), TTT_OK);
            assert_int_equal(line.length, wins ? limit : 0);
        }
    }
}

static void check_against_naive(struct ttt_game *game, void *ai)
{
    if (ttt_game_winner(game) != TTT_PLAYING) {
        return;
    }
    struct ttt_game *twin = twin_of(game);
    const struct truth truth = naive_solve(game);
    struct ttt_verdict verdict;
    assert_int_equal(ttt_ai_solve(ai, twin, NULL, NULL, &verdict), TTT_OK);
    assert_true(verdict.proven);
    assert_int_equal(verdict.result, truth.result);
    assert_int_equal(verdict.moves_left, truth.result == TTT_TIE ? -1 : truth.moves_left);
    check_move_keeps(game, verdict.best_box, truth);
    check_move_keeps(game, choice_of(ai, twin, TTT_EXPERT), truth);
    check_wins(ai, twin, truth);
    struct ttt_ratings ratings;
    assert_int_equal(ttt_ai_rate(ai, twin, 1, NULL, NULL, &ratings), TTT_OK);
    assert_true(ratings.position.proven);
    assert_int_equal(ratings.position.chances,
                     50 + 50 * outcome_for(truth.result, ttt_game_player(game)->currentPlayer));
    assert_int_equal(naive_after(game, ratings.position.box).result, truth.result);
    ttt_game_destroy(twin);
}

TEST(it_agrees_with_naive_minimax_on_all_of_3x3_and_on_ultimate_endings)
{
    struct ttt_ai *ai = ai_seeded(1);
    struct ttt_game *games[] = {classic_after(""), misere_after(3, 3, 3, "")};
    for (int i = 0; i < 2; i++) {
        assert_int_equal(each_position(games[i], check_against_naive, ai), 5478);
        ttt_game_destroy(games[i]);
    }
    for (uint64_t i = 0, seed = 1; i < 20; i++) {
        struct ttt_game *game = ultimate_ending(NULL, &seed, 7);
        check_against_naive(game, ai);
        ttt_game_destroy(game);
    }
    ttt_ai_destroy(ai);
}

TEST(every_level_plays_new_rules_to_the_end)
{
    struct ttt_ai *ai = ai_seeded(1);
    for (enum ttt_level level = TTT_EASY; level <= TTT_EXPERT; level++) {
        struct ttt_game *game = NULL;
        assert_int_equal(
            ttt_game_create_with_rules((enum ttt_rules)GRAVITY, 4, 3, 3, TTT_SIDE_ONE, &game),
            TTT_OK);
        while (ttt_game_winner(game) == TTT_PLAYING) {
            assert_int_equal(ttt_game_play(game, choice_of(ai, game, level)), TTT_OK);
        }
        ttt_game_destroy(game);
    }
    ttt_ai_destroy(ai);
}

/* On how many of 100 turns the level plays one of the boxes, which count from 1. */
static int times_chosen(const char *moves, enum ttt_level level, unsigned boxes)
{
    struct ttt_ai *ai = ai_seeded(1);
    struct ttt_game *game = instead_of(classic_after(moves));
    int times = 0;
    for (int i = 0; i < 100; i++) {
        times += (boxes >> (choice_of(ai, game, level) + 1) & 1) != 0;
    }
    ttt_game_destroy(game);
    ttt_ai_destroy(ai);
    return times;
}

TEST(the_levels_differ_in_how_far_they_look)
{
    for (enum ttt_level level = TTT_EASY; level <= TTT_EXPERT; level++) {
        assert_int_equal(times_chosen("1 4 2 5", level, 1U << 3), 100);
        assert_int_equal(times_chosen("1 5 2", level, 1U << 3) == 100, level != TTT_EASY);
    }
    assert_int_equal(times_chosen("", TTT_RANKED, 1U << 5), 100);
    assert_int_equal(times_chosen("5", TTT_RANKED, 1U << 2), 100);
    assert_in_range(times_chosen("", TTT_EASY, 1U << 5), 2, 25);

    const unsigned into_a_fork = 1U << 3 | 1U << 7;
    assert_in_range(times_chosen("1 5 9", TTT_MEDIUM, into_a_fork), 12, 35);
    assert_in_range(times_chosen("1 5 9", TTT_HARD, into_a_fork), 1, 11);
    assert_int_equal(times_chosen("1 5 9", TTT_STRONG, into_a_fork), 0);
    assert_int_equal(times_chosen("1 5 9", TTT_EXPERT, into_a_fork), 0);
}

TEST(medium_blocks_on_the_largest_board_however_short_of_time)
{
    struct ttt_ai *ai = ai_seeded(1);
    struct ttt_game *game = instead_of(game_after(20, 20, 3, "400 1 399"));
    int box = TTT_NO_BOX;
    assert_int_equal(ttt_ai_choose(ai, game, TTT_MEDIUM, move_after_work, &(uint64_t){0}, &box),
                     TTT_OK);
    assert_int_equal(box + 1, 398);
    ttt_game_destroy(game);
    ttt_ai_destroy(ai);
}

/* Wherever it stops after the second step, it must keep the block that this step found. */
TEST(a_stopped_search_claims_no_proof_and_keeps_what_it_had)
{
    struct ttt_ai *ai = ai_seeded(1);
    struct ttt_game *game = instead_of(game_after(5, 5, 4, "25 1 24 7 23"));
    struct ttt_verdict verdict;
    struct ttt_line line;
    for (uint64_t work = 1000; work < 30000; work += 1000) {
        assert_int_equal(ttt_ai_judge(ai, game, move_after_work, &work, &verdict), TTT_OK);
        assert_false(verdict.proven);
        assert_int_equal(verdict.best_box + 1, 22);
        assert_int_equal(ttt_ai_solve(ai, game, move_after_work, &work, &verdict), TTT_UNPROVEN);
        assert_int_equal(ttt_ai_find_win(ai, game, TTT_SIDE_ONE, 20, move_after_work, &work, &line),
                         TTT_UNPROVEN);
    }
    ttt_game_destroy(game);
    ttt_ai_destroy(ai);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_naive_minimax_on_all_of_3x3_and_on_ultimate_endings),
        cmocka_unit_test(every_level_plays_new_rules_to_the_end),
        cmocka_unit_test(the_levels_differ_in_how_far_they_look),
        cmocka_unit_test(medium_blocks_on_the_largest_board_however_short_of_time),
        cmocka_unit_test(a_stopped_search_claims_no_proof_and_keeps_what_it_had),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
