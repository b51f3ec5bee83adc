/* What medium, hard and strong promise, and their places on the ladder. */
#include "match.h"
#include "testing.h"

static int count_completing(const struct ttt_game *game, enum ttt_side side)
{
    int count = 0;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        count += ttt_game_would_win(game, box, side);
    }
    return count;
}

static void check_one_move(struct ttt_game *game, void *ai)
{
    const struct Player *player = ttt_game_player(game);
    const int own = count_completing(game, player->currentPlayer);
    for (enum ttt_level level = TTT_MEDIUM;
         level <= TTT_STRONG && ttt_game_winner(game) == TTT_PLAYING; level++) {
        const int box = choice_of(ai, game, level);
        const bool completes = ttt_game_would_win(game, box, player->currentPlayer);
        if (ttt_game_rules(game) == TTT_MISERE) {
            assert_int_equal(completes, own == ttt_game_box_count(game) - player->numOfTurn);
        } else if (own > 0) {
            assert_true(completes);
        } else if (count_completing(game, player->nextPlayer) > 0) {
            assert_true(ttt_game_would_win(game, box, player->nextPlayer));
        }
    }
}

TEST(they_win_and_block_but_in_misere_complete_no_line_needlessly)
{
    struct ttt_game *games[] = {classic_after("2"), misere_after(3, 3, 3, "2")};
    struct ttt_ai *ai = ai_seeded(1);
    for (size_t i = 0; i < sizeof games / sizeof games[0]; i++) {
        each_position(games[i], check_one_move, ai);
        ttt_game_destroy(games[i]);
    }
    ttt_ai_destroy(ai);
}

TEST(they_vary_by_seed_and_the_weaker_two_stay_near_the_play)
{
    struct ttt_game *game = game_after(20, 20, 5, "a1");
    for (enum ttt_level level = TTT_MEDIUM; level <= TTT_STRONG; level++) {
        bool seen[TTT_MAX_BOXES] = {false};
        int different = 0;
        for (uint64_t seed = 0; seed < 30; seed++) {
            struct ttt_ai *ai = ai_seeded(seed);
            const int box = choice_of(ai, game, level);
            assert_true(level == TTT_STRONG || (box % 20 <= 2 && box / 20 <= 2));
            different += !seen[box];
            seen[box] = true;
            ttt_ai_destroy(ai);
        }
        assert_true(different > 1);
    }
    ttt_game_destroy(game);
}

TEST(hard_always_stops_an_open_three_and_medium_mostly)
{
    struct ttt_game *game = game_after(15, 15, 5, "h8 c3 i8 d3 j8");
    struct ttt_ai *ai = ai_seeded(1);
    const int ends[] = {7 * 15 + 6, 7 * 15 + 10};
    int stops[TTT_HARD + 1] = {0};
    for (int round = 0; round < 100; round++) {
        const enum ttt_level level = round % 2 == 0 ? TTT_MEDIUM : TTT_HARD;
        const int box = choice_of(ai, game, level);
        stops[level] += box == ends[0] || box == ends[1];
    }
    assert_int_equal(stops[TTT_HARD], 50);
    assert_in_range(stops[TTT_MEDIUM], 35, 50);
    ttt_ai_destroy(ai);
    ttt_game_destroy(game);
}

struct answer {
    enum ttt_signal signal;
    int calls;
};

static enum ttt_signal give(void *context, uint64_t work)
{
    (void)work;
    struct answer *answer = context;
    answer->calls++;
    return answer->signal;
}

/* One ai gets hints, is cancelled and is hurried. Its twin is left in peace. */
static int count_cancels_in_twin_game(struct ttt_game *game, enum ttt_level level, uint64_t seed)
{
    struct ttt_ai *ai = ai_seeded(seed);
    struct ttt_ai *twin = ai_seeded(seed);
    int cancels = 0;
    while (ttt_game_winner(game) == TTT_PLAYING) {
        uint64_t work = 5000;
        struct ttt_verdict hint;
        struct answer cancel = {TTT_CANCEL, 0};
        struct answer hurry = {TTT_MOVE_NOW, 0};
        int box = TTT_NO_BOX;
        assert_int_equal(ttt_ai_judge(ai, game, move_after_work, &work, &hint), TTT_OK);
        const enum ttt_status status = ttt_ai_choose(ai, game, level, give, &cancel, &box);
        assert_int_equal(status, cancel.calls > 0 ? TTT_CANCELLED : TTT_OK);
        if (status == TTT_CANCELLED) {
            cancels++;
            assert_int_equal(ttt_ai_choose(ai, game, level, give, &hurry, &box), TTT_OK);
        }
        assert_int_equal(box, choice_of(twin, game, level));
        ttt_game_play(game, box);
    }
    ttt_ai_destroy(ai);
    ttt_ai_destroy(twin);
    ttt_game_destroy(game);
    return cancels;
}

TEST(they_hear_a_cancel_but_neither_haste_nor_earlier_hints)
{
    int standard = 0;
    int misere = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        const enum ttt_level level = (enum ttt_level)(TTT_MEDIUM + seed / 2);
        standard += count_cancels_in_twin_game(game_after(15, 15, 5, ""), level, seed);
        misere += count_cancels_in_twin_game(misere_after(4, 4, 3, ""), level, seed);
    }
    assert_true(standard > 0 && misere > 0);
}

static int score_of(enum ttt_rules rules, int side, int win_length, enum ttt_level player,
                    enum ttt_level rival, int games)
{
    return (int)score_percent(
        match_play((struct match){rules, side, side, win_length, player, rival, games, 80000}));
}

/* Fewer games than the benchmark plays, so wider margins. */
TEST(on_15x15_a_casual_player_is_a_match_for_medium_but_not_for_hard)
{
    assert_in_range(score_of(TTT_STANDARD, 15, 5, CASUAL, TTT_MEDIUM, 40), 30, 70);
    assert_in_range(score_of(TTT_STANDARD, 15, 5, CASUAL, TTT_HARD, 30), 1, 33);
    assert_in_range(score_of(TTT_STANDARD, 15, 5, TTT_HARD, TTT_MEDIUM, 30), 70, 100);
}

TEST(on_15x15_strong_beats_hard)
{
    assert_in_range(score_of(TTT_STANDARD, 15, 5, TTT_STRONG, TTT_HARD, 8), 75, 100);
    assert_in_range(score_of(TTT_STANDARD, 7, 4, TTT_STRONG, TTT_HARD, 100), 50, 100);
}

TEST(on_3x3_strong_loses_to_the_expert_but_seldom)
{
    const struct match match = {TTT_STANDARD, 3, 3, 3, TTT_STRONG, TTT_EXPERT, 200, 80000};
    assert_in_range(match_play(match).losses, 1, 10);
}

/* The expert never loses, so it scores 50% and half its share of wins. */
TEST(on_3x3_the_expert_beats_medium_often_and_hard_sometimes)
{
    assert_in_range(score_of(TTT_STANDARD, 3, 3, TTT_EXPERT, TTT_MEDIUM, 200), 65, 85);
    assert_in_range(score_of(TTT_STANDARD, 3, 3, TTT_EXPERT, TTT_HARD, 200), 53, 62);
}

TEST(in_misere_each_level_beats_the_one_below)
{
    assert_in_range(score_of(TTT_MISERE, 3, 3, TTT_MEDIUM, TTT_EASY, 200), 58, 100);
    assert_in_range(score_of(TTT_MISERE, 3, 3, TTT_HARD, TTT_MEDIUM, 200), 58, 100);
    assert_in_range(score_of(TTT_MISERE, 3, 3, TTT_STRONG, TTT_HARD, 200), 53, 100);
    assert_in_range(score_of(TTT_MISERE, 3, 3, TTT_EXPERT, TTT_STRONG, 200), 58, 100);
}

TEST(the_expert_presses_a_proven_tie_and_never_lets_it_slip)
{
    struct match match = {TTT_STANDARD, 5, 5, 4, TTT_EXPERT, TTT_MEDIUM, 100, 500000};
    const struct score expert = match_play(match);
    match.player = TTT_STRONG;
    const struct score strong = match_play(match);
    print_message("%d wins against %d\n", expert.wins, strong.wins);
    assert_int_equal(expert.losses, 0);
    assert_true(expert.wins > strong.wins);
    match = (struct match){TTT_STANDARD, 6, 6, 5, TTT_EXPERT, TTT_EXPERT, 2, 500000};
    assert_int_equal(match_play(match).ties, 2);
}

/* A network that was not fitted to short lines on large boards misleads the expert there. */
TEST(with_four_in_a_row_the_expert_wins_every_game_that_it_starts)
{
    for (int side = 8; side <= 20; side += 4) {
        const struct score score = match_play(
            (struct match){TTT_STANDARD, side, side, 4, TTT_EXPERT, TTT_HARD, 12, 20000});
        assert_int_equal(score.wins_as_starter, 6);
    }
}

TEST(with_six_in_a_row_the_expert_beats_hard)
{
    const struct match match = {TTT_STANDARD, 15, 15, 6, TTT_EXPERT, TTT_HARD, 8, 10000};
    const struct score score = match_play(match);
    assert_int_equal(score.losses, 0);
    assert_in_range(score.wins, 4, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_win_and_block_but_in_misere_complete_no_line_needlessly),
        cmocka_unit_test(they_vary_by_seed_and_the_weaker_two_stay_near_the_play),
        cmocka_unit_test(hard_always_stops_an_open_three_and_medium_mostly),
        cmocka_unit_test(they_hear_a_cancel_but_neither_haste_nor_earlier_hints),
        cmocka_unit_test(on_15x15_a_casual_player_is_a_match_for_medium_but_not_for_hard),
        cmocka_unit_test(on_15x15_strong_beats_hard),
        cmocka_unit_test(on_3x3_strong_loses_to_the_expert_but_seldom),
        cmocka_unit_test(on_3x3_the_expert_beats_medium_often_and_hard_sometimes),
        cmocka_unit_test(in_misere_each_level_beats_the_one_below),
        cmocka_unit_test(the_expert_presses_a_proven_tie_and_never_lets_it_slip),
        cmocka_unit_test(with_four_in_a_row_the_expert_wins_every_game_that_it_starts),
        cmocka_unit_test(with_six_in_a_row_the_expert_beats_hard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
