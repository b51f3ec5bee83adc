/* The engine for Ultimate: its endings against a naive minimax, and what its levels promise. */
#include "match.h"
#include "naive.h"
#include "testing.h"

enum { BOXES = 81, NAIVE_BOXES = 8 };

static enum ttt_side mover(const struct ttt_game *game)
{
    return ttt_game_player(game)->currentPlayer;
}

static void check_forced_win(struct ttt_ai *ai, struct ttt_game *game, struct truth truth,
                             enum ttt_side side)
{
    struct ttt_line line;
    const bool wins = outcome_for(truth.result, side) > 0;
    const int too_few = wins ? truth.moves_left - 1 : BOXES;
    assert_int_equal(ttt_ai_find_win(ai, game, side, too_few, NULL, NULL, &line), TTT_OK);
    assert_int_equal(line.length, 0);
    if (wins) {
        assert_int_equal(ttt_ai_find_win(ai, game, side, too_few + 1, NULL, NULL, &line), TTT_OK);
        assert_int_equal(line.length, truth.moves_left);
        for (int i = 0; i < line.length; i++) {
            assert_int_equal(ttt_game_play(game, line.boxes[i]), TTT_OK);
        }
        assert_int_equal(ttt_game_winner(game), truth.result);
        for (int i = 0; i < line.length; i++) {
            ttt_game_undo(game);
        }
    }
}

static void check_ending(struct ttt_ai *ai, struct ttt_game *game, struct truth truth)
{
    struct ttt_verdict verdict;
    assert_int_equal(ttt_ai_solve(ai, game, NULL, NULL, &verdict), TTT_OK);
    assert_true(verdict.proven && verdict.result == truth.result);
    assert_int_equal(naive_after(game, verdict.best_box).result, truth.result);
    assert_int_equal(ttt_ai_judge(ai, game, NULL, NULL, &verdict), TTT_OK);
    assert_true(verdict.proven && verdict.result == truth.result);
    const struct truth after = naive_after(game, choice_of(ai, game, TTT_EXPERT));
    assert_int_equal(after.result, truth.result);
    if (truth.result != TTT_TIE) {
        assert_int_equal(verdict.moves_left, truth.moves_left);
        assert_int_equal(after.moves_left, truth.moves_left - 1);
    }
    check_forced_win(ai, game, truth, TTT_SIDE_ONE);
    check_forced_win(ai, game, truth, TTT_SIDE_TWO);
}

TEST(endings_agree_with_minimax_with_or_without_a_table)
{
    struct ttt_ai *ais[] = {ai_seeded(1), ai_seeded(2)};
    ttt_ai_limit_memory(ais[1], 0);
    uint64_t seed = 1;
    int seen[TTT_TIE + 1] = {0};
    for (int i = 0; i < 60; i++) {
        struct ttt_game *game = ultimate_ending(NULL, &seed, NAIVE_BOXES - i % 3);
        const struct truth truth = naive_solve(game);
        check_ending(ais[i % 2], game, truth);
        seen[truth.result]++;
        ttt_game_destroy(game);
    }
    assert_true(seen[TTT_ONE_WINS] > 5 && seen[TTT_TWO_WINS] > 5 && seen[TTT_TIE] > 5);
    ttt_ai_destroy(ais[0]);
    ttt_ai_destroy(ais[1]);
}

TEST(a_proof_that_was_stopped_leaves_nothing_false_behind)
{
    uint64_t seed = 2;
    int stops = 0;
    for (int i = 0; i < 20; i++) {
        struct ttt_game *game = ultimate_ending(NULL, &seed, 20);
        struct ttt_ai *patient = ai_seeded(1);
        struct ttt_ai *hurried = ai_seeded(1);
        struct ttt_verdict whole;
        struct ttt_verdict pieced;
        assert_int_equal(ttt_ai_judge(patient, game, NULL, NULL, &whole), TTT_OK);
        for (uint64_t work = 0;
             ttt_ai_solve(hurried, game, move_after_work, &work, &pieced) == TTT_UNPROVEN;
             work += 100) {
            stops++;
        }
        assert_true(whole.proven && pieced.result == whole.result);
        ttt_ai_destroy(patient);
        ttt_ai_destroy(hurried);
        ttt_game_destroy(game);
    }
    assert_true(stops > 0);
}

TEST(an_opening_gets_an_estimate_and_short_wins_are_ruled_out_at_once)
{
    struct ttt_game *game = ultimate_after("e5 d4");
    struct ttt_ai *ai = ai_seeded(1);
    struct ttt_verdict verdict;
    struct ttt_line line;
    uint64_t work = 5000;
    assert_int_equal(ttt_ai_solve(ai, game, move_after_work, &work, &verdict), TTT_UNPROVEN);
    assert_int_equal(ttt_ai_judge(ai, game, move_after_work, &work, &verdict), TTT_OK);
    assert_true(!verdict.proven && ttt_game_check_move(game, verdict.best_box) == TTT_OK);
    assert_int_equal(ttt_ai_find_win(ai, game, TTT_SIDE_ONE, 9, move_after_work, &work, &line),
                     TTT_OK);
    assert_int_equal(line.length, 0);
    ttt_ai_destroy(ai);
    ttt_game_destroy(game);
}

TEST(ranked_wins_a_board_or_blocks_one_or_follows_its_list)
{
    static const struct {
        const char *moves;
        int box;
    } cases[] = {
        {"", 40},
        {"e5", 31},
        {"d4 b2 e4 e2", 32},             /* f4 wins */
        {"b2 d4 a2 b4 e2 d6 b8", 39},    /* d5 wins for O */
        {"b2 d4 a2 b4 e2 d6 a8 b5", 39}, /* and X blocks it */
    };
    struct ttt_ai *ai = ai_seeded(1);
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        struct ttt_game *game = ultimate_after(cases[i].moves);
        assert_int_equal(choice_of(ai, game, TTT_RANKED), cases[i].box);
        ttt_game_destroy(game);
    }
    ttt_ai_destroy(ai);
}

/* 1 if the move wins, -1 if a reply does, and otherwise 0. */
static int outcome_at_once(struct ttt_game *game, int box)
{
    const enum ttt_side side = mover(game);
    assert_int_equal(ttt_game_play(game, box), TTT_OK);
    int outcome = ttt_game_winner(game) != TTT_PLAYING && ttt_game_winner(game) != TTT_TIE;
    for (int reply = 0; reply < BOXES && outcome == 0; reply++) {
        if (ttt_game_would_win(game, reply, mover(game))) {
            ttt_game_play(game, reply);
            outcome =
                ttt_game_winner(game) == TTT_PLAYING ? 0 : outcome_for(ttt_game_winner(game), side);
            ttt_game_undo(game);
        }
    }
    ttt_game_undo(game);
    return outcome;
}

TEST(medium_hard_and_strong_take_a_win_in_one_and_avoid_a_loss_in_one)
{
    struct ttt_ai *ai = ai_seeded(1);
    uint64_t seed = 3;
    int choices_that_matter = 0;
    for (int i = 0; i < 100; i++) {
        struct ttt_game *game = ultimate_ending(NULL, &seed, 12 + i % 16);
        int best = -1;
        int worst = 1;
        for (int box = 0; box < BOXES; box++) {
            if (ttt_game_check_move(game, box) == TTT_OK) {
                const int outcome = outcome_at_once(game, box);
                best = outcome > best ? outcome : best;
                worst = outcome < worst ? outcome : worst;
            }
        }
        choices_that_matter += best > worst;
        assert_int_equal(outcome_at_once(game, choice_of(ai, game, TTT_MEDIUM)), best);
        assert_int_equal(outcome_at_once(game, choice_of(ai, game, TTT_HARD)), best);
        assert_int_equal(outcome_at_once(game, choice_of(ai, game, TTT_STRONG)), best);
        ttt_game_destroy(game);
    }
    assert_true(choices_that_matter > 20);
    ttt_ai_destroy(ai);
}

TEST(medium_hard_and_strong_depend_on_the_seed_and_not_on_hints_or_haste)
{
    struct ttt_game *game = ultimate_after("e5 d4");
    for (enum ttt_level level = TTT_MEDIUM; level <= TTT_STRONG; level++) {
        int first = TTT_NO_BOX;
        bool varies = false;
        for (uint64_t seed = 0; seed < 12; seed++) {
            struct ttt_ai *fresh = ai_seeded(seed);
            struct ttt_ai *used = ai_seeded(seed);
            struct ttt_verdict hint;
            uint64_t work = 0;
            int box = TTT_NO_BOX;
            assert_int_equal(ttt_ai_judge(used, game, move_after_work, &work, &hint), TTT_OK);
            assert_int_equal(ttt_ai_choose(used, game, level, move_after_work, &work, &box),
                             TTT_OK);
            assert_int_equal(choice_of(fresh, game, level), box);
            first = seed == 0 ? box : first;
            varies |= box != first;
            ttt_ai_destroy(fresh);
            ttt_ai_destroy(used);
        }
        assert_true(varies);
    }
    ttt_game_destroy(game);
}

TEST(each_level_beats_the_one_below)
{
    static const enum ttt_level ladder[] = {TTT_EASY, TTT_MEDIUM, TTT_HARD, TTT_STRONG, TTT_EXPERT};
    for (size_t i = 1; i < sizeof ladder / sizeof ladder[0]; i++) {
        const struct match match = {TTT_ULTIMATE, 9, 9, 3, ladder[i], ladder[i - 1], 10, 10000};
        assert_true(score_percent(match_play(match)) >= 60);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endings_agree_with_minimax_with_or_without_a_table),
        cmocka_unit_test(a_proof_that_was_stopped_leaves_nothing_false_behind),
        cmocka_unit_test(an_opening_gets_an_estimate_and_short_wins_are_ruled_out_at_once),
        cmocka_unit_test(ranked_wins_a_board_or_blocks_one_or_follows_its_list),
        cmocka_unit_test(medium_hard_and_strong_take_a_win_in_one_and_avoid_a_loss_in_one),
        cmocka_unit_test(medium_hard_and_strong_depend_on_the_seed_and_not_on_hints_or_haste),
        cmocka_unit_test(each_level_beats_the_one_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
