/* The rule sets, through the public interface. */
#include "naive.h"
#include "testing.h"

TEST(counting_up_lists_the_rules)
{
    assert_string_equal(ttt_rules_name(TTT_STANDARD), "standard");
    assert_string_equal(ttt_rules_name(TTT_MISERE), "misere");
    assert_contains(ttt_rules_summary(TTT_MISERE), "loses");
    assert_contains(ttt_rules_boards(TTT_MISERE), "16 boxes");
    enum ttt_rules rules = TTT_STANDARD;
    for (; ttt_rules_name(rules) != NULL; rules++) {
        assert_in_range(rules, 0, 100);
        assert_non_null(ttt_rules_summary(rules));
        assert_non_null(ttt_rules_boards(rules));
    }
    assert_null(ttt_rules_summary(rules));
    assert_null(ttt_rules_boards(rules));
    assert_null(ttt_rules_traits(rules));
    struct ttt_game *game = NULL;
    assert_int_equal(ttt_game_create_with_rules(rules, 3, 3, 3, TTT_SIDE_ONE, &game),
                     TTT_BAD_ARGUMENT);
    assert_null(ttt_rules_name((enum ttt_rules)(-1)));
}

TEST(misere_is_played_on_up_to_16_boxes)
{
    for (int width = 3; width <= 20; width++) {
        for (int height = 3; height <= 20; height++) {
            struct ttt_game *game = NULL;
            const bool fits = width * height <= 16;
            assert_int_equal(
                ttt_game_create_with_rules(TTT_MISERE, width, height, 3, TTT_SIDE_ONE, &game),
                fits ? TTT_OK : TTT_WRONG_BOARD);
            assert_int_equal(game != NULL, fits);
            ttt_game_destroy(game);
        }
    }
}

TEST(in_misere_whoever_completes_a_line_loses)
{
    struct ttt_game *game = misere_after(3, 3, 3, "1 4 2 5");
    assert_true(ttt_game_would_win(game, 2, TTT_SIDE_ONE));
    assert_int_equal(ttt_game_play(game, 2), TTT_OK);
    assert_int_equal(ttt_game_winner(game), TTT_TWO_WINS);
    for (int box = 0; box < 9; box++) {
        assert_int_equal(ttt_game_is_winning_box(game, box), box < 3);
    }
    assert_int_equal(ttt_game_undo(game), TTT_OK);
    assert_int_equal(ttt_game_play(game, 8), TTT_OK);
    assert_int_equal(ttt_game_play(game, 5), TTT_OK);
    assert_int_equal(ttt_game_winner(game), TTT_ONE_WINS);
    ttt_game_destroy(game);
}

TEST(a_game_and_its_copy_keep_their_rules)
{
    struct ttt_game *game = NULL;
    assert_int_equal(ttt_game_create(3, 3, 3, TTT_SIDE_ONE, &game), TTT_OK);
    assert_int_equal(ttt_game_rules(game), TTT_STANDARD);
    ttt_game_destroy(game);

    struct ttt_game *copy = NULL;
    game = misere_after(3, 3, 3, "");
    assert_int_equal(ttt_game_copy(game, &copy), TTT_OK);
    assert_int_equal(ttt_game_rules(copy), TTT_MISERE);
    ttt_game_destroy(game);
    ttt_game_destroy(copy);
}

TEST(every_rule_set_has_named_games_that_it_can_play)
{
    for (enum ttt_rules rules = 0; ttt_rules_name(rules) != NULL; rules++) {
        assert_non_null(ttt_rules_game(rules, 0));
        assert_null(ttt_rules_game(rules, -1));
        for (int i = 0; ttt_rules_game(rules, i) != NULL; i++) {
            const struct ttt_named_game *named = ttt_rules_game(rules, i);
            struct ttt_game *game = NULL;
            assert_int_equal(ttt_game_create_with_rules(rules, named->width, named->height,
                                                        named->win_length, TTT_SIDE_ONE, &game),
                             TTT_OK);
            ttt_game_destroy(game);
        }
    }
}

static void check_traits_at(struct ttt_game *game, int box)
{
    const struct ttt_traits *traits = ttt_game_traits(game);
    const enum ttt_side mover = ttt_game_player(game)->currentPlayer;
    const bool completes = ttt_game_would_win(game, box, mover);
    const bool is_refused = ttt_game_refusal(game, box) != NULL;
    const enum ttt_status status = ttt_game_play(game, box);
    assert_int_equal(is_refused, status != TTT_OK);
    if (is_refused) {
        assert_false(completes || (traits->any_free_box && status == TTT_NOT_ALLOWED));
        return;
    }
    const int outcome = outcome_for(ttt_game_winner(game), mover);
    if (traits->small_board_size > 0) {
        assert_false(traits->line_wins || traits->line_loses);
        assert_int_equal(completes, ttt_game_block_winner(game, box) ==
                                        (mover == TTT_SIDE_ONE ? TTT_ONE_WINS : TTT_TWO_WINS));
    } else if (completes) {
        assert_int_equal(outcome, traits->line_wins - traits->line_loses);
    } else {
        assert_true(ttt_game_winner(game) == TTT_PLAYING || outcome == 0);
    }
    ttt_game_undo(game);
}

TEST(every_rule_set_plays_as_its_traits_say)
{
    uint64_t seed = 1;
    for (enum ttt_rules rules = 0; ttt_rules_name(rules) != NULL; rules++) {
        const struct ttt_named_game *usual = ttt_rules_game(rules, 0);
        for (int round = 0; round < 20; round++) {
            struct ttt_game *game = NULL;
            assert_int_equal(ttt_game_create_with_rules(rules, usual->width, usual->height,
                                                        usual->win_length, TTT_SIDE_ONE, &game),
                             TTT_OK);
            while (ttt_game_winner(game) == TTT_PLAYING) {
                for (int box = 0; box < ttt_game_box_count(game); box++) {
                    check_traits_at(game, box);
                }
                ttt_game_play(game, random_move(game, &seed));
            }
            ttt_game_destroy(game);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counting_up_lists_the_rules),
        cmocka_unit_test(misere_is_played_on_up_to_16_boxes),
        cmocka_unit_test(in_misere_whoever_completes_a_line_loses),
        cmocka_unit_test(a_game_and_its_copy_keep_their_rules),
        cmocka_unit_test(every_rule_set_has_named_games_that_it_can_play),
        cmocka_unit_test(every_rule_set_plays_as_its_traits_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
