/* Ultimate's tree search: its network, its proofs, and how it keeps and trims its tree. */
#include "naive.h"
#include "testing.h"
#include "ultimate/mcts.h"
#include "ultimate/network.h"
#include "ultimate/tree.h"

enum { ROOMY = 1 << 22, CRAMPED = 1 << 14 };

static struct mcts_answer think(struct mcts *mcts, const struct ultimate_board *board,
                                uint64_t work)
{
    struct budget budget = budget_make(NULL, NULL);
    budget_allow(&budget, work);
    struct mcts_answer answer;
    assert_int_equal(ttt_mcts_search(mcts, board, &budget, &answer), TTT_OK);
    assert_true((ultimate_playable_small_boards(board) >> answer.move / CELLS & 1) != 0);
    assert_true((ultimate_free_cells(board, answer.move / CELLS) >> answer.move % CELLS & 1) != 0);
    return answer;
}

static void play_at_random(struct ultimate_board *board, uint64_t *seed)
{
    uint8_t moves[MOVES];
    ultimate_play(board, moves[random_below(seed, ttt_ultimate_moves(board, moves))]);
}

/* As the fit sees the network: from the list of features, and in real numbers. */
static int score_afresh(const struct ultimate_board *board)
{
    int features[FEATURES];
    const int count = ttt_network_features(board, features);
    float total = 0;
    for (int i = 0; i < HIDDEN; i++) {
        float unit = 0;
        for (int j = 0; j < count; j++) {
            unit += (float)ttt_ultimate_network.input[features[j]][i] / HIDDEN_ONE;
        }
        unit = unit < 0 ? 0 : unit;
        unit = unit > 1 ? 1 : unit;
        total += unit * unit * (float)ttt_ultimate_network.output[network_stage(board)][i];
    }
    return network_squash((int)(total / OUTPUT_ONE * SCORE_ONE));
}

TEST(a_score_adjusted_for_a_move_is_the_score_worked_out_afresh)
{
    uint64_t seed = 1;
    for (int game = 0; game < 50; game++) {
        struct ultimate_board board = ultimate_empty_board();
        while (ultimate_result(&board) == TTT_PLAYING) {
            struct groundwork groundwork;
            ttt_network_prepare(&ttt_ultimate_network, &board, &groundwork);
            uint8_t moves[MOVES];
            const int move = moves[random_below(&seed, ttt_ultimate_moves(&board, moves))];
            ultimate_play(&board, move);
            const int score =
                ttt_network_score(&ttt_ultimate_network, &groundwork, &board, move / CELLS);
            assert_in_range(score - score_afresh(&board) + 3, 0, 6);
        }
    }
}

TEST(proofs_agree_with_minimax_under_any_cap)
{
    static const size_t caps[] = {0, CRAMPED, ROOMY};
    uint64_t seed = 2;
    int seen[TTT_TIE + 1] = {0};
    for (int i = 0; i < 60; i++) {
        struct ttt_game *game = ultimate_ending(NULL, &seed, 7);
        const struct ultimate_board board = ttt_ultimate_board_of(game);
        struct mcts mcts = {0};
        ttt_mcts_reset(&mcts, caps[i % 3]);
        const struct mcts_answer answer = think(&mcts, &board, 50000);
        const enum ttt_result truth = naive_solve(game).result;
        /* A proven tie draws the visits away from worse moves, which may then stay unproven. */
        assert_true(answer.is_proven || truth == TTT_TIE);
        if (answer.is_proven) {
            assert_int_equal(result_of(game, answer.outcome), truth);
            assert_int_equal(answer.value, answer.outcome * MCTS_SURE);
            seen[truth]++;
        }
        assert_int_equal(naive_after(game, ultimate_box_of(answer.move)).result, truth);
        ttt_mcts_reset(&mcts, 0);
        ttt_game_destroy(game);
    }
    assert_true(seen[TTT_ONE_WINS] > 5 && seen[TTT_TWO_WINS] > 5 && seen[TTT_TIE] > 5);
}

/* Checks that each family is the legal moves, and gives its parent's value. Counts the nodes. */
static uint32_t check_tree(const struct mcts *mcts, const struct mcts_node *node,
                           const struct ultimate_board *board)
{
    if (node->children == 0) {
        return 1;
    }
    uint8_t moves[MOVES];
    assert_int_equal(node->children, ttt_ultimate_moves(board, moves));
    assert_true((uint32_t)node->first + node->children <= mcts->count);
    uint32_t count = 1;
    int best = -NODE_SURE;
    for (int i = 0; i < node->children; i++) {
        const struct mcts_node *child = &mcts->nodes[node->first + i];
        assert_int_equal(child->move, moves[i]);
        struct ultimate_board after = *board;
        ultimate_play(&after, child->move);
        count += check_tree(mcts, child, &after);
        best = child->value > best ? child->value : best;
    }
    assert_int_equal(node->value, -best);
    return count;
}

TEST(a_tree_stays_whole_as_it_is_reused_and_pruned)
{
    uint64_t seed = 3;
    int overflows = 0;
    struct mcts mcts = {0};
    ttt_mcts_reset(&mcts, CRAMPED);
    for (int game = 0; game < 4; game++) {
        struct ultimate_board board = ultimate_empty_board();
        while (ultimate_result(&board) == TTT_PLAYING) {
            const struct mcts_answer answer = think(&mcts, &board, 3000);
            overflows += answer.positions > mcts.capacity;
            assert_true(mcts.count * sizeof *mcts.nodes <= CRAMPED);
            assert_int_equal(check_tree(&mcts, mcts.nodes, &board), mcts.count);
            if (random_below(&seed, 2) == 0) {
                play_at_random(&board, &seed);
            } else {
                ultimate_play(&board, answer.move);
            }
        }
    }
    assert_true(overflows > 100);
    ttt_mcts_reset(&mcts, 0);
}

TEST(what_is_known_of_the_next_position_is_kept)
{
    struct mcts mcts = {0};
    ttt_mcts_reset(&mcts, ROOMY);
    struct ultimate_board board = ultimate_empty_board();
    ultimate_play(&board, think(&mcts, &board, 50000).move);
    assert_int_equal(think(&mcts, &board, 0).positions, 0);
    assert_true(mcts.count > 1000);

    board = ultimate_empty_board();
    assert_int_equal(think(&mcts, &board, 0).positions, MOVES);
    ttt_mcts_reset(&mcts, 0);
}

TEST(the_same_calls_give_the_same_answers)
{
    struct mcts twins[2] = {0};
    ttt_mcts_reset(&twins[0], CRAMPED);
    ttt_mcts_reset(&twins[1], CRAMPED);
    struct ultimate_board board = ultimate_empty_board();
    while (ultimate_result(&board) == TTT_PLAYING) {
        const struct mcts_answer one = think(&twins[0], &board, 1000);
        const struct mcts_answer two = think(&twins[1], &board, 1000);
        assert_true(one.move == two.move && one.value == two.value);
        ultimate_play(&board, one.move);
    }
    ttt_mcts_reset(&twins[0], 0);
    ttt_mcts_reset(&twins[1], 0);
}

/* The percentage that the first side scores. */
static int match(struct mcts players[SIDES], uint64_t work, uint64_t rival_work)
{
    enum { GAMES = 20 };
    uint64_t seed = 4;
    int half_points = 0;
    for (int game = 0; game < GAMES; game++) {
        struct ultimate_board board = ultimate_empty_board();
        board.mover = (uint8_t)(game % SIDES);
        play_at_random(&board, &seed);
        play_at_random(&board, &seed);
        while (ultimate_result(&board) == TTT_PLAYING) {
            ultimate_play(
                &board,
                think(&players[board.mover], &board, board.mover == 0 ? work : rival_work).move);
        }
        half_points +=
            (ultimate_result(&board) == TTT_ONE_WINS) + (ultimate_result(&board) != TTT_TWO_WINS);
    }
    return half_points * 50 / GAMES;
}

TEST(both_the_weights_and_more_work_win_games)
{
    static const struct network blank;
    struct mcts players[SIDES] = {0};
    ttt_mcts_reset(&players[0], ROOMY);
    ttt_mcts_reset(&players[1], ROOMY);
    assert_in_range(match(players, 1500, 0), 75, 100);
    players[1].network = &blank;
    assert_in_range(match(players, 300, 1000), 85, 100);
    ttt_mcts_reset(&players[0], 0);
    ttt_mcts_reset(&players[1], 0);
}

static uint64_t opening_with(uint64_t seed)
{
    struct ttt_game *game = ultimate_after("");
    struct ttt_ai *ai = ai_seeded(seed);
    uint64_t moves = 0;
    for (int turn = 0; turn < 8; turn++) {
        uint64_t work = 5000;
        int box = TTT_NO_BOX;
        assert_int_equal(ttt_ai_choose(ai, game, TTT_EXPERT, move_after_work, &work, &box), TTT_OK);
        ttt_game_play(game, box);
        moves = moves * MOVES + (uint64_t)box;
    }
    ttt_ai_destroy(ai);
    ttt_game_destroy(game);
    return moves;
}

TEST(the_expert_varies_its_games_with_the_seed)
{
    int repeats = 0;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        assert_int_equal(opening_with(seed), opening_with(seed));
        repeats += opening_with(seed) == opening_with(seed + 1);
    }
    assert_in_range(repeats, 0, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_adjusted_for_a_move_is_the_score_worked_out_afresh),
        cmocka_unit_test(proofs_agree_with_minimax_under_any_cap),
        cmocka_unit_test(a_tree_stays_whole_as_it_is_reused_and_pruned),
        cmocka_unit_test(what_is_known_of_the_next_position_is_kept),
        cmocka_unit_test(the_same_calls_give_the_same_answers),
        cmocka_unit_test(both_the_weights_and_more_work_win_games),
        cmocka_unit_test(the_expert_varies_its_games_with_the_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
