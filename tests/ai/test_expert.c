#include "naive.h"
#include "testing.h"

static int count_losing_replies(struct ttt_game *game, int box)
{
    const enum ttt_side mover = ttt_game_player(game)->currentPlayer;
    int losing = 0;
    ttt_game_play(game, box);
    for (int reply = 0; reply < 9; reply++) {
        if (ttt_game_check_move(game, reply) == TTT_OK) {
            losing += outcome_for(naive_after(game, reply).result, mover) > 0;
        }
    }
    ttt_game_undo(game);
    return losing;
}

static bool is_perfect(struct ttt_game *game, struct truth truth, int box)
{
    const struct truth after = naive_after(game, box);
    return after.result == truth.result && after.moves_left == truth.moves_left - 1;
}

static void check_position(struct ttt_game *game, void *ai)
{
    const struct truth truth = naive_solve(game);
    struct ttt_verdict verdict;
    assert_int_equal(ttt_ai_judge(ai, game, NULL, NULL, &verdict), TTT_OK);
    assert_true(verdict.proven);
    assert_int_equal(verdict.result, truth.result);
    assert_int_equal(verdict.moves_left, truth.moves_left);
    if (ttt_game_winner(game) != TTT_PLAYING) {
        assert_int_equal(verdict.best_box, TTT_NO_BOX);
        return;
    }
    const int choice = choice_of(ai, game, TTT_EXPERT);
    assert_true(is_perfect(game, truth, verdict.best_box));
    assert_true(is_perfect(game, truth, choice));
    const int losing_replies = count_losing_replies(game, choice);
    for (int box = 0; box < 9; box++) {
        if (ttt_game_check_move(game, box) == TTT_OK && is_perfect(game, truth, box)) {
            assert_true(count_losing_replies(game, box) <= losing_replies);
        }
    }
}

TEST(every_3x3_move_is_best_and_fastest_and_leaves_most_losing_replies)
{
    struct ttt_ai *ai = ai_seeded(1);
    for (enum ttt_side first = TTT_SIDE_ONE; first <= TTT_SIDE_TWO; first++) {
        struct ttt_game *game = NULL;
        assert_int_equal(ttt_game_create(3, 3, 3, first, &game), TTT_OK);
        assert_int_equal(each_position(game, check_position, ai), 5478);
        ttt_game_destroy(game);
    }
    ttt_ai_destroy(ai);
}

/* The expert is side two, and side one plays every move with the same chance. */
static double chance_of_winning(struct ttt_ai *ai, struct ttt_game *game)
{
    if (ttt_game_winner(game) != TTT_PLAYING) {
        assert_int_not_equal(ttt_game_winner(game), TTT_ONE_WINS);
        return ttt_game_winner(game) == TTT_TWO_WINS;
    }
    const bool expert = ttt_game_player(game)->currentPlayer == TTT_SIDE_TWO;
    const int choice = expert ? choice_of(ai, game, TTT_EXPERT) : TTT_NO_BOX;
    double sum = 0;
    int moves = 0;
    for (int box = 0; box < 9; box++) {
        if ((!expert || box == choice) && ttt_game_play(game, box) == TTT_OK) {
            sum += chance_of_winning(ai, game);
            moves++;
            ttt_game_undo(game);
        }
    }
    return sum / moves;
}

static int wins_per_thousand(enum ttt_side first)
{
    struct ttt_ai *ai = ai_seeded(1);
    struct ttt_game *game = NULL;
    assert_int_equal(ttt_game_create(3, 3, 3, first, &game), TTT_OK);
    double sum = 0;
    for (int round = 0; round < 50; round++) {
        sum += chance_of_winning(ai, game);
    }
    ttt_ai_destroy(ai);
    ttt_game_destroy(game);
    print_message("beats random play in %.1f%% of games\n", sum * 2);
    return (int)(sum * 20);
}

TEST(it_beats_random_play_more_often_than_plain_minimax)
{
    assert_in_range(wins_per_thousand(TTT_SIDE_TWO), 985, 1000);
    assert_in_range(wins_per_thousand(TTT_SIDE_ONE), 875, 1000);
}

TEST(the_seed_varies_the_choice_among_equals)
{
    struct ttt_game *game = classic_after("");
    int openings = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct ttt_ai *ai = ai_seeded(seed);
        struct ttt_ai *twin = ai_seeded(seed);
        const int box = choice_of(ai, game, TTT_EXPERT);
        assert_int_equal(choice_of(twin, game, TTT_EXPERT), box);
        openings |= 1 << box;
        ttt_ai_destroy(ai);
        ttt_ai_destroy(twin);
    }
    assert_int_equal(openings, 1 << 0 | 1 << 2 | 1 << 6 | 1 << 8);
    ttt_game_destroy(game);
}

TEST(on_a_large_board_it_opens_in_the_centre)
{
    for (int side = 13; side <= 20; side++) {
        struct ttt_game *game = NULL;
        struct ttt_ai *ai = ai_seeded((uint64_t)side);
        uint64_t work = 20000;
        int box = TTT_NO_BOX;
        assert_int_equal(ttt_game_create(side, side, 5, TTT_SIDE_ONE, &game), TTT_OK);
        assert_int_equal(ttt_ai_choose(ai, game, TTT_EXPERT, move_after_work, &work, &box), TTT_OK);
        assert_in_range(box % side, (side - 1) / 2, side / 2);
        assert_in_range(box / side, (side - 1) / 2, side / 2);
        ttt_ai_destroy(ai);
        ttt_game_destroy(game);
    }
}

static enum ttt_result solved(struct ttt_ai *ai, const struct ttt_game *game)
{
    struct ttt_verdict verdict;
    assert_int_equal(ttt_ai_solve(ai, game, NULL, NULL, &verdict), TTT_OK);
    return verdict.result;
}

/* After random moves, the most tempting one often loses. */
TEST(pressing_a_tie_never_gives_it_away)
{
    struct ttt_ai *ai = ai_seeded(1);
    uint64_t seed = 1;
    int ties = 0;
    for (int round = 0; round < 300; round++) {
        struct ttt_game *game = game_after(5, 5, 4, "");
        for (int left = 1 + round % 6; left > 0; left--) {
            ttt_game_play(game, random_move(game, &seed));
        }
        if (solved(ai, game) == TTT_TIE) {
            ties++;
            ttt_game_play(game, choice_of(ai, game, TTT_EXPERT));
            assert_int_equal(solved(ai, game), TTT_TIE);
        }
        ttt_game_destroy(game);
    }
    assert_in_range(ties, 50, 300);
    ttt_ai_destroy(ai);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_3x3_move_is_best_and_fastest_and_leaves_most_losing_replies),
        cmocka_unit_test(it_beats_random_play_more_often_than_plain_minimax),
        cmocka_unit_test(the_seed_varies_the_choice_among_equals),
        cmocka_unit_test(on_a_large_board_it_opens_in_the_centre),
        cmocka_unit_test(pressing_a_tie_never_gives_it_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
