/* The promises of ai.h that hold under all rules. */
#include "testing.h"

enum { RULE_SETS = 3 };

/* One that takes more than a moment to prove. */
static struct ttt_game *open_game(enum ttt_rules rules)
{
    if (rules == TTT_ULTIMATE) {
        return ultimate_after("");
    }
    return rules == TTT_MISERE ? misere_after(4, 4, 4, "") : game_after(7, 7, 5, "");
}

static enum ttt_signal cancel(void *context, uint64_t work)
{
    (void)context;
    (void)work;
    return TTT_CANCEL;
}

TEST(a_call_that_fails_stores_nothing_and_uses_no_randomness)
{
    for (enum ttt_rules rules = TTT_STANDARD; (int)rules < RULE_SETS; rules++) {
        struct ttt_game *game = open_game(rules);
        struct ttt_ai *ai = ai_seeded(1);
        struct ttt_ai *twin = ai_seeded(1);
        struct ttt_verdict verdict = {.best_box = 99};
        int *box = &verdict.best_box;
        assert_int_equal(ttt_ai_choose(ai, game, (enum ttt_level)0, NULL, NULL, box),
                         TTT_BAD_ARGUMENT);
        assert_int_equal(ttt_ai_choose(ai, game, TTT_EXPERT, cancel, NULL, box), TTT_CANCELLED);
        assert_int_equal(ttt_ai_judge(ai, game, cancel, NULL, &verdict), TTT_CANCELLED);
        assert_int_equal(ttt_ai_solve(ai, game, cancel, NULL, &verdict), TTT_CANCELLED);
        assert_int_equal(*box, 99);
        struct ttt_ratings ratings = {.count = 99};
        assert_int_equal(ttt_ai_rate(ai, game, 5, cancel, NULL, &ratings), TTT_CANCELLED);
        assert_int_equal(ttt_ai_rate(ai, game, 0, NULL, NULL, &ratings), TTT_BAD_ARGUMENT);
        assert_int_equal(ratings.count, 99);
        for (int round = 0; round < 5; round++) {
            assert_int_equal(choice_of(ai, game, TTT_EASY), choice_of(twin, game, TTT_EASY));
        }
        ttt_ai_destroy(ai);
        ttt_ai_destroy(twin);
        ttt_game_destroy(game);
    }
}

TEST(without_a_callback_the_expert_stops_by_itself)
{
    struct ttt_game *game = game_after(15, 15, 5, "h8");
    struct ttt_ai *ai = ai_seeded(1);
    struct ttt_verdict verdict;
    assert_int_equal(ttt_ai_judge(ai, game, NULL, NULL, &verdict), TTT_OK);
    assert_int_equal(ttt_game_check_move(game, verdict.best_box), TTT_OK);
    ttt_ai_destroy(ai);
    ttt_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_call_that_fails_stores_nothing_and_uses_no_randomness),
        cmocka_unit_test(without_a_callback_the_expert_stops_by_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
