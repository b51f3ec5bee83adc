/* What the search adds to the expert's play and estimates, at five in a row. */
#include "standard/search/fours.h"
#include "standard/search/search.h"
#include "testing.h"

enum { SIDE = 15, TABLE_BYTES = 1 << 20 };

static struct search search;

/* Random moves in a square in the middle of the board. */
static struct ttt_game *random_opening(uint64_t *seed, int square, int moves)
{
    struct ttt_game *game = game_after(SIDE, SIDE, 5, "");
    const int margin = (SIDE - square) / 2;
    while (ttt_game_player(game)->numOfTurn < moves && ttt_game_winner(game) == TTT_PLAYING) {
        const int x = margin + random_below(seed, square);
        ttt_game_play(game, (margin + random_below(seed, square)) * SIDE + x);
    }
    return game;
}

/* The search alone, without the prover. With no steps it goes by the order of moves. */
static int search_for(const struct ttt_game *game, int steps)
{
    struct table table = {.max_bytes = TABLE_BYTES};
    struct budget budget = budget_make(NULL, NULL);
    ttt_search_start(&search, game, &table, &budget);
    for (int step = 0; step < steps && ttt_search_deepen(&search);) {
        step++;
    }
    ttt_table_clear(&table);
    return search.best_box;
}

static struct ttt_verdict verdict_within(const struct ttt_game *game, uint64_t work)
{
    struct ttt_ai *ai = ai_seeded(0);
    struct ttt_verdict verdict;
    assert_int_equal(ttt_ai_judge(ai, game, move_after_work, &work, &verdict), TTT_OK);
    ttt_ai_destroy(ai);
    return verdict;
}

/* The length of the mover's win by fours, or 0 if there is none or a line is one short. */
static int win_by_fours(const struct ttt_game *game)
{
    struct budget budget = budget_make(NULL, NULL);
    ttt_appraiser_load(&search.appraiser, &search.board, game);
    const bool is_open = ttt_game_winner(game) == TTT_PLAYING &&
                         !has_force(&search.board, 0, WINS) && !has_force(&search.board, 1, WINS);
    return is_open ? ttt_fours_find_win(&search.board, &budget).moves : 0;
}

TEST(a_long_win_by_fours_is_real_and_the_first_step_sees_it)
{
    uint64_t seed = 1;
    int found = 0;
    for (int round = 0; round < 1500; round++) {
        struct ttt_game *game = random_opening(&seed, 9, 30);
        const int moves = win_by_fours(game);
        if (moves >= 7) {
            found++;
            assert_int_equal(moves % 2, 1);
            const struct ttt_verdict verdict = verdict_within(game, 100000);
            assert_true(verdict.proven);
            assert_int_equal(verdict.result, TTT_ONE_WINS);
            assert_true(verdict.moves_left <= moves);
            search_for(game, 1);
            assert_in_range(search.score, NEARLY_WON + 1, WON);
        }
        ttt_game_destroy(game);
    }
    print_message("%d long wins\n", found);
    assert_in_range(found, 10, 1500);
}

TEST(a_four_three_wins_unless_its_block_makes_a_four)
{
    struct ttt_game *game = game_after(SIDE, SIDE, 5, "e8 d8 f8 a1 g8 o1 h9 a15 h10 o15");
    assert_int_equal(win_by_fours(game), 5);
    ttt_game_destroy(game);
    game = game_after(SIDE, SIDE, 5, "e8 d8 f8 i5 g8 i6 h9 i7 h10 o15 i4 a1");
    assert_int_equal(win_by_fours(game), 0);
    ttt_game_destroy(game);
}

/* Whether the side that waits still has a fork, and is free to play it, after this move. */
static bool loses_to_fork(struct shape_board *board, int box)
{
    ttt_shape_board_play(board, box);
    const bool loses =
        has_force(board, board->mover, FORK) && !has_force(board, other(board->mover), WINS);
    ttt_shape_board_undo(board, box);
    return loses;
}

TEST(against_a_fork_every_move_that_is_not_listed_loses)
{
    struct shape_board *board = &search.board;
    uint64_t seed = 1;
    int pressed = 0;
    for (int round = 0; round < 300; round++) {
        struct ttt_game *game = random_opening(&seed, 8, 20);
        ttt_appraiser_load(&search.appraiser, board, game);
        if (ttt_game_winner(game) == TTT_PLAYING && faces_fork(board) &&
            !has_force(board, 0, WINS) && !has_force(board, 1, WINS)) {
            pressed++;
            int listed[MAX_BOXES] = {0};
            for (int i = ttt_candidates_list(board, search.stack); i-- > 0;) {
                assert_int_equal(ttt_game_check_move(game, search.stack[i].box), TTT_OK);
                assert_int_equal(listed[search.stack[i].box]++, 0);
            }
            for (int box = 0; box < SIDE * SIDE; box++) {
                assert_true(listed[box] > 0 || ttt_game_check_move(game, box) != TTT_OK ||
                            loses_to_fork(board, box));
            }
        }
        ttt_game_destroy(game);
    }
    assert_in_range(pressed, 20, 300);
}

/* Each opening is played twice, so that the deeper search has each side once. */
static int lead_in_match(int deep_steps, int shallow_steps, int openings)
{
    int lead = 0;
    for (int round = 0; round < 2 * openings; round++) {
        uint64_t seed = (uint64_t)(round / 2);
        struct ttt_game *game = random_opening(&seed, 7, 4);
        const int deep_side = round % 2;
        while (ttt_game_winner(game) == TTT_PLAYING) {
            const int steps = mover_of(game) == deep_side ? deep_steps : shallow_steps;
            assert_int_equal(ttt_game_play(game, search_for(game, steps)), TTT_OK);
        }
        if (ttt_game_winner(game) != TTT_TIE) {
            lead += mover_of(game) == deep_side ? -1 : 1;
        }
        ttt_game_destroy(game);
    }
    print_message("%d steps against %d lead by %d in %d games\n", deep_steps, shallow_steps, lead,
                  2 * openings);
    return lead;
}

TEST(a_deeper_search_wins_a_match)
{
    assert_true(lead_in_match(5, 0, 10) >= 10);
    assert_true(lead_in_match(6, 1, 20) >= 8);
}

TEST(without_a_proof_the_expert_plays_what_the_search_finds)
{
    uint64_t seed = 1;
    int second_thoughts = 0;
    for (int round = 0; round < 10; round++) {
        struct ttt_game *game = random_opening(&seed, 7, 4);
        const struct ttt_verdict verdict = verdict_within(game, 30000);
        second_thoughts += !verdict.proven && verdict.best_box != search_for(game, 0);
        ttt_game_destroy(game);
    }
    print_message("%d second thoughts\n", second_thoughts);
    assert_in_range(second_thoughts, 3, 10);
}

static enum ttt_result estimate_of(const char *moves)
{
    struct ttt_game *game = game_after(SIDE, SIDE, 5, moves);
    const struct ttt_verdict verdict = verdict_within(game, 5000);
    ttt_game_destroy(game);
    assert_false(verdict.proven);
    return verdict.result;
}

TEST(an_estimate_favours_marks_in_the_middle_over_marks_in_the_corners)
{
    assert_int_equal(estimate_of("h8 a1 i9 o1"), TTT_ONE_WINS);
    assert_int_equal(estimate_of("h8 a1 i9 o1 j8"), TTT_ONE_WINS);
    assert_int_equal(estimate_of("a1 h8 o1 i9 a15"), TTT_TWO_WINS);
    assert_int_equal(estimate_of("a1 h8 o1 i9 a15 j8"), TTT_TWO_WINS);
    assert_int_equal(estimate_of("a1 o15"), TTT_ONE_WINS); /* the first real move counts */
    assert_int_equal(estimate_of("c3"), TTT_TIE);
}

TEST(the_key_tells_who_is_to_move)
{
    struct ttt_game *played = game_after(SIDE, SIDE, 5, "1");
    struct ttt_game *preset = game_after(SIDE, SIDE, 5, "");
    assert_int_equal(ttt_game_preset(preset, 0, TTT_SIDE_ONE), TTT_OK);
    ttt_appraiser_load(&search.appraiser, &search.board, played);
    const uint64_t key = search.board.key;
    ttt_appraiser_load(&search.appraiser, &search.board, preset);
    assert_int_not_equal(search.board.key, key);
    ttt_game_destroy(played);
    ttt_game_destroy(preset);
}

TEST(a_reply_that_refutes_a_move_is_stored_as_a_lower_bound)
{
    struct ttt_game *game = game_after(SIDE, SIDE, 5, "h8 i9 g9");
    struct table table = {.max_bytes = TABLE_BYTES};
    struct budget budget = budget_make(NULL, NULL);
    ttt_search_start(&search, game, &table, &budget);
    for (int step = 0; step < 5; step++) {
        assert_true(ttt_search_deepen(&search));
    }
    int refuted = 0;
    for (int box = 0; box < SIDE * SIDE; box++) {
        if (ttt_game_check_move(game, box) == TTT_OK) {
            ttt_shape_board_play(&search.board, box);
            const struct entry *entry = ttt_table_find(&table, table_key(&search.board));
            ttt_shape_board_undo(&search.board, box);
            if (entry != NULL && -entry->score.score < search.score) {
                refuted++;
                assert_true((entry->score.bound & AT_LEAST) != 0);
            }
        }
    }
    assert_int_not_equal(refuted, 0);
    ttt_table_clear(&table);
    ttt_game_destroy(game);
}

/* In a real game the glances are left from earlier searches. They must only save work. */
TEST(a_search_finds_the_same_with_the_glances_of_an_earlier_one)
{
    uint64_t seed = 4;
    for (int round = 0; round < 20; round++) {
        struct ttt_game *game = random_opening(&seed, 8, 12);
        memset(search.glances, 0, sizeof search.glances);
        const int box = search_for(game, 6);
        const int score = search.score;
        search_for(game, 8);
        assert_int_equal(search_for(game, 6), box);
        assert_int_equal(search.score, score);
        ttt_game_destroy(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_win_by_fours_is_real_and_the_first_step_sees_it),
        cmocka_unit_test(a_four_three_wins_unless_its_block_makes_a_four),
        cmocka_unit_test(against_a_fork_every_move_that_is_not_listed_loses),
        cmocka_unit_test(a_deeper_search_wins_a_match),
        cmocka_unit_test(without_a_proof_the_expert_plays_what_the_search_finds),
        cmocka_unit_test(an_estimate_favours_marks_in_the_middle_over_marks_in_the_corners),
        cmocka_unit_test(the_key_tells_who_is_to_move),
        cmocka_unit_test(a_reply_that_refutes_a_move_is_stored_as_a_lower_bound),
        cmocka_unit_test(a_search_finds_the_same_with_the_glances_of_an_earlier_one),
    };
    ttt_shape_board_prepare(&search.board);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
