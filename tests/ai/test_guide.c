/* What the network adds to a proof. The wins are from the search's games against itself. */
#include "standard/prove/guide.h"
#include "standard/prove/solver.h"
#include "testing.h"

enum { SIDE = 15, TABLE_BYTES = 1 << 20 };

static const char *const long_wins[] = {
    "k10 f13 j14 f10 f11 e11 k13 c13 d12",
    "m9 n8 l10 k8 k10 m10 j8 k9 j7 l8 j10 j9 i9 h10 i10 h8",
    "g10 l8 h8 j9 j8 l7 j10 l9 l10 i9",
    "e6 f6 i5 h10 h8 g5 d10 f4 f5",
    "g5 k7 j4 i7 i5 k5 f4 h5",
    "c12 f11 h7 f10 f12 e10 g11 g9 d12",
    "c10 f7 f10 e9 h5 g7 e10 d10 f8 g8 e7 h9 i10",
    "d9 h8 h11 i9 f11 j10 k11 i10 e10 g12 g10 k10",
    "g6 h4 e8 h5 h6 i6 g4 i5 g5 g3 j6 i7 i4 h3 e5 g8 e6 h2",
    "g6 g8 i6 f7 j7 f6 h5 g4 f5 h9 i10 d5",
    "j5 h5 k6 i4 l5 i5",
    "g6 g8 i6 f7 j7 f6 h5 g4 f5 h9",
};

enum { LONG_WINS = sizeof long_wins / sizeof *long_wins };

static struct guide guide;

static int count_proofs(const char *const *games, size_t count, enum outcome outcome, uint64_t work)
{
    static struct prover prover;
    int proofs = 0;
    for (size_t i = 0; i < count; i++) {
        struct ttt_game *game = game_after(SIDE, SIDE, 5, games[i]);
        struct table table = {.max_bytes = TABLE_BYTES};
        struct budget budget = budget_make(NULL, NULL);
        struct solution solution;
        budget_allow(&budget, work);
        ttt_prover_start(&prover, game, &table, &budget);
        ttt_guide_start(&guide, game);
        prover.guide = &guide;
        if (ttt_solver_solve(&prover, &solution)) {
            assert_int_equal(solution.outcome, outcome);
            proofs++;
        }
        ttt_table_clear(&table);
        ttt_game_destroy(game);
    }
    print_message("%d of %zu are proven\n", proofs, count);
    return proofs;
}

TEST(the_network_leads_to_long_wins)
{
    assert_true(count_proofs(long_wins, LONG_WINS, WIN, 200000) >= 8);
}

TEST(a_winning_move_that_the_network_overlooks_is_tried_in_time)
{
    const char *const wins[] = {
        ("f9 f12 h13 f13 d11 e11 d10 d12 e10 c12 g12 f11 f10 g10 e12 c10 f14 g8 h12 c11 c9 g11 h10 "
         "c13 c14 h9 h14 h11 i11 j10"),
        "i14 f12 k12 i12 k11 l11 k13 k14 j12 j10",
        "m6 k9 j6 l9 k6 m8 l10 l6 k10 j10 j9 j7 i6 i8 l8 k7 i4 j5",
        ("m11 l11 n9 k9 k10 j10 m8 l8 m7 k6 l9 n7 k5 l6 j6 j7 l5 m5 j8 i12 h12 h9 i9 g10 i8 i7 h7 "
         "g6 g8 f8 f9 e10 k13 l12 l13 m10 k14 j13 i14 g11 n11 m12 j12 l14 k11 k12 h14 i13 g14 j14 "
         "e11 d10 f10 d12 f13 c11 e9 d9 d11 e12 f11 f12 g12 h11 h5 i5 e13 c12 b12 h4 e7 e5 f6 c10 "
         "c9 d8 g4"),
        "h11 e14 h15 e12 g10 d12 f9 e8 g12 e11 e10",
        ("g7 e5 h3 f4 d3 d5 e6 d7 d6 c6 c5 e4 f3 b7 a8 e8 b5 e7 f7 g5 g4 h5 f5 i2 f6 f8 e3 g3 g8 "
         "g9 h9 i10 h6 g6 h10 h8 c3 b3 f2 d4 c4 e2 i7 j7 i4 i6 j5 k8 l9 k6 j9"),
    };
    assert_true(count_proofs(wins, sizeof wins / sizeof *wins, WIN, 300000) >= 5);
}

TEST(a_loss_is_proven_about_as_soon_as_a_win)
{
    const char *const losses[] = {
        "e13 c10 f13 d9 g10 b10 f11 b11",
        "g1 h2 g4 i5 f3 h6 h5 i6 i4 g6 j6 f4 g5 g7",
        "m7 j7 m10 j10 k5 l6 l5 m6 j8 j5 k8 i8 k6 k7 k9 i7 h7 j4 i9 i4 h4 g10 m9 m11 l9",
        "g5 l7 k9 k6 j5 l6 m6 k5",
    };
    assert_true(count_proofs(losses, sizeof losses / sizeof *losses, LOSS, 250000) >= 3);
}

TEST(a_long_win_that_is_proven_soon_has_its_main_line)
{
    for (int i = 0; i < LONG_WINS; i++) {
        struct ttt_game *game = game_after(SIDE, SIDE, 5, long_wins[i]);
        const enum ttt_side side = ttt_game_player(game)->currentPlayer;
        struct ttt_ai *ai = ai_seeded(1);
        struct ttt_verdict verdict;
        struct ttt_line line;
        uint64_t work = 200000;
        if (ttt_ai_solve(ai, game, move_after_work, &work, &verdict) == TTT_OK) {
            work *= 2;
            assert_int_equal(
                ttt_ai_find_win(ai, game, side, TTT_MAX_BOXES, move_after_work, &work, &line),
                TTT_OK);
            assert_int_not_equal(line.length, 0);
        }
        ttt_ai_destroy(ai);
        ttt_game_destroy(game);
    }
}

TEST(a_win_that_needs_the_boxes_of_a_conceded_pair_is_found)
{
    const char *const wins[] = {
        "g13 f14 h14 g14 d11 h10 d15 i13 e10 f12 e13 f11 f10 g10",
        "f6 h9 d7 g10 f10 d8 e9 h11 f9",
        ("f15 g14 d11 g15 b12 e11 d10 d12 f10 e10 e9 c11 e13 d8 g12 f8 e8 f6 g9 e7 c9 f9 f7 g6 e6 "
         "g5 h4 f5 g8 d5 e5 e4 d3 f3 g2 i6 i7 d6 j6"),
        ("b3 c8 e6 d5 f5 e4 f3 f6 f4 h5 g7 d8 e8 e7 c9 i4 g5 d7 d6 g6 j3 h6 i6 g3 c7 j5 k6 k5 l5 "
         "j7 j8 l6 m7 f11 d9 h8 h7 f9 f10 h4"),
    };
    assert_true(count_proofs(wins, sizeof wins / sizeof *wins, WIN, 500000) >= 3);
}

/* Guesses for every free box of the game, which must be the position that the guide has reached. */
static int guess_all(struct guide *guesser, const struct ttt_game *game, int attacker,
                     struct branch *branches)
{
    struct budget budget = budget_make(NULL, NULL);
    struct threat_node node = {.goal.attacker = attacker, .branches = branches};
    for (int box = 0; box < SIDE * SIDE; box++) {
        branches[node.count].box = (int16_t)box;
        node.count += owner_of(game, box) == NOBODY;
    }
    ttt_guide_guess(guesser, &node, &budget);
    return node.count;
}

TEST(the_guide_drops_attacks_but_never_a_defence)
{
    struct ttt_game *game = game_after(SIDE, SIDE, 5, "h8 h9 i8 g7 j8");
    struct branch branches[MAX_BOXES];
    ttt_guide_start(&guide, game);
    assert_in_range(guess_all(&guide, game, mover_of(game), branches), 1, SIDE * SIDE / 2);
    assert_int_equal(guess_all(&guide, game, other(mover_of(game)), branches), SIDE * SIDE - 5);
    ttt_game_destroy(game);
}

TEST(a_guide_that_lags_behind_guesses_as_one_that_has_just_come)
{
    struct guide *fresh = ttt_guide_create();
    assert_non_null(fresh);
    struct ttt_game *root = game_after(SIDE, SIDE, 5, "");
    struct ttt_game *game = game_after(SIDE, SIDE, 5, "");
    uint64_t seed = 1;
    ttt_guide_start(&guide, root);
    for (int step = 0; step < 300; step++) {
        const int turns = ttt_game_player(game)->numOfTurn;
        if (turns > random_below(&seed, 8)) {
            ttt_game_undo(game);
            ttt_guide_undo(&guide);
        } else {
            const int box = random_move(game, &seed);
            ttt_game_play(game, box);
            ttt_guide_play(&guide, box);
        }
        if (random_below(&seed, 4) == 0) {
            ttt_guide_start(fresh, root);
            for (int turn = 0; turn < ttt_game_player(game)->numOfTurn; turn++) {
                ttt_guide_play(fresh, ttt_game_move_at(game, turn));
            }
            struct branch got[MAX_BOXES];
            struct branch wanted[MAX_BOXES];
            const int count = guess_all(fresh, game, 0, wanted);
            assert_int_equal(guess_all(&guide, game, 0, got), count);
            for (int i = 0; i < count; i++) {
                assert_int_equal(got[i].box, wanted[i].box);
                assert_int_equal(got[i].numbers.to_fail, wanted[i].numbers.to_fail);
            }
        }
    }
    ttt_game_destroy(game);
    ttt_game_destroy(root);
    free(fresh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_network_leads_to_long_wins),
        cmocka_unit_test(a_winning_move_that_the_network_overlooks_is_tried_in_time),
        cmocka_unit_test(a_loss_is_proven_about_as_soon_as_a_win),
        cmocka_unit_test(a_long_win_that_is_proven_soon_has_its_main_line),
        cmocka_unit_test(a_win_that_needs_the_boxes_of_a_conceded_pair_is_found),
        cmocka_unit_test(the_guide_drops_attacks_but_never_a_defence),
        cmocka_unit_test(a_guide_that_lags_behind_guesses_as_one_that_has_just_come),
    };
    ttt_shape_board_prepare(&guide.board);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
