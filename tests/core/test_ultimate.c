/* The rules of Ultimate, through the public interface. */
#include "testing.h"

#include <stdlib.h>

static int box_named(const char *name)
{
    return (name[1] - '1') * 9 + name[0] - 'a';
}

static int count_playable(const struct ttt_game *game)
{
    int count = 0;
    for (int box = 0; box < 81; box++) {
        count += ttt_game_check_move(game, box) == TTT_OK;
    }
    return count;
}

static long count_sequences(struct ttt_game *game, int depth)
{
    if (depth == 1) {
        return count_playable(game);
    }
    long count = 0;
    for (int box = 0; box < 81; box++) {
        if (ttt_game_play(game, box) == TTT_OK) {
            count += count_sequences(game, depth - 1);
            ttt_game_undo(game);
        }
    }
    return count;
}

/* TICTACTOE_DEEP_POSITIONS adds the last two depths, which take half a minute. */
TEST(the_move_tree_has_the_known_size)
{
    static const long counts[] = {81, 720, 6336, 55080, 473256, 4020960, 33782544};
    struct ttt_game *game = ultimate_after("");
    for (int depth = 1; depth <= (getenv("TICTACTOE_DEEP_POSITIONS") != NULL ? 7 : 5); depth++) {
        assert_int_equal(count_sequences(game, depth), counts[depth - 1]);
    }
    ttt_game_destroy(game);
}

static void play_at_random(struct ttt_game *game, uint64_t *seed)
{
    while (ttt_game_play(game, random_below(seed, 81)) != TTT_OK) {
    }
}

/* The bounds are three standard errors of 4,000 games. */
TEST(random_games_end_as_they_are_known_to)
{
    enum { GAMES = 4000 };
    int results[TTT_TIE + 1] = {0};
    int moves = 0;
    int ties_with_free_boxes = 0;
    int foreseen_ties = 0;
    uint64_t seed = 1;
    for (int i = 0; i < GAMES; i++) {
        struct ttt_game *game = ultimate_after("");
        bool seemed_dead = false;
        while (ttt_game_winner(game) == TTT_PLAYING) {
            seemed_dead |= i < 200 && !ttt_game_can_be_won(game);
            play_at_random(game, &seed);
        }
        const bool is_tie = ttt_game_winner(game) == TTT_TIE;
        assert_true(is_tie || !seemed_dead);
        foreseen_ties += seemed_dead;
        results[ttt_game_winner(game)]++;
        moves += ttt_game_player(game)->numOfTurn;
        ties_with_free_boxes += is_tie && ttt_game_player(game)->numOfTurn < 81;
        ttt_game_destroy(game);
    }
    assert_in_range(1000 * results[TTT_ONE_WINS] / GAMES, 411 - 23, 411 + 23);
    assert_in_range(1000 * results[TTT_TWO_WINS] / GAMES, 367 - 23, 367 + 23);
    assert_in_range(1000 * results[TTT_TIE] / GAMES, 222 - 20, 222 + 20);
    assert_in_range(10 * moves / GAMES, 589 - 4, 589 + 3);
    assert_true(ties_with_free_boxes > 0 && foreseen_ties > 0);
}

TEST(a_refused_box_costs_no_turn)
{
    struct ttt_game *game = ultimate_after("d4");
    assert_int_equal(ttt_game_play(game, box_named("e5")), TTT_NOT_ALLOWED);
    assert_int_equal(ttt_game_play(game, box_named("d4")), TTT_TAKEN);
    assert_int_equal(ttt_game_player(game)->numOfTurn, 1);
    assert_int_equal(ttt_game_play(game, box_named("c3")), TTT_OK);
    ttt_game_destroy(game);
}

TEST(winning_a_board_and_pointing_back_at_it_frees_the_reply_until_undo)
{
    struct ttt_game *game = ultimate_after("b1 d1 c1 g1");
    const int corner = box_named("a1");
    assert_true(ttt_game_would_win(game, corner, TTT_SIDE_ONE));
    ttt_game_play(game, corner);
    assert_int_equal(ttt_game_block_winner(game, box_named("c3")), TTT_ONE_WINS);
    assert_int_equal(ttt_game_winner(game), TTT_PLAYING);
    assert_int_equal(ttt_game_check_move(game, box_named("c3")), TTT_NOT_ALLOWED);
    assert_int_equal(count_playable(game), 81 - 9 - 2);
    ttt_game_undo(game);
    assert_int_equal(ttt_game_block_winner(game, corner), TTT_PLAYING);
    assert_int_equal(count_playable(game), 7);
    ttt_game_destroy(game);
}

/* Gives each small board, in reading order, to X or O by its top row, or leaves it (.). */
static struct ttt_game *with_boards(const char *owners)
{
    struct ttt_game *game = ultimate_after("");
    for (int i = 0; i < 27; i++) {
        const int small_board = i / 3;
        if (owners[small_board] != '.') {
            assert_int_equal(
                ttt_game_preset(game, small_board / 3 * 27 + small_board % 3 * 3 + i % 3,
                                owners[small_board] == 'X' ? TTT_SIDE_ONE : TTT_SIDE_TWO),
                TTT_OK);
        }
    }
    return game;
}

TEST(closed_boards_with_no_line_are_a_tie_whoever_has_more)
{
    struct ttt_game *game = with_boards("XOXXOOOXX");
    assert_int_equal(ttt_game_winner(game), TTT_TIE);
    ttt_game_destroy(game);
}

TEST(the_free_boxes_of_a_won_board_give_the_other_side_no_hope)
{
    struct ttt_game *dead = with_boards("XOXXOOOX.");
    struct ttt_game *alive = with_boards("XOXXOO.XO");
    assert_int_equal(ttt_game_winner(dead), TTT_PLAYING);
    assert_false(ttt_game_can_be_won(dead));
    assert_true(ttt_game_can_be_won(alive));
    ttt_game_destroy(dead);
    ttt_game_destroy(alive);
}

TEST(three_boards_in_a_line_win)
{
    struct ttt_game *game = with_boards("OX..OX..O");
    assert_int_equal(ttt_game_winner(game), TTT_TWO_WINS);
    assert_true(ttt_game_is_winning_box(game, box_named("f6")));
    assert_false(ttt_game_is_winning_box(game, box_named("d1")));
    ttt_game_destroy(game);
}

TEST(a_line_does_not_cross_a_border)
{
    struct ttt_game *game = ultimate_after("");
    ttt_game_preset(game, box_named("b1"), TTT_SIDE_ONE);
    ttt_game_preset(game, box_named("c1"), TTT_SIDE_ONE);
    assert_false(ttt_game_would_win(game, box_named("d1"), TTT_SIDE_ONE));
    assert_int_equal(ttt_game_block_size(game), 3);
    assert_int_equal(ttt_game_block_winner(game, 81), TTT_PLAYING);
    ttt_game_destroy(game);
    assert_int_equal(ttt_game_create_with_rules(TTT_ULTIMATE, 9, 9, 5, TTT_SIDE_ONE, &game),
                     TTT_WRONG_BOARD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_move_tree_has_the_known_size),
        cmocka_unit_test(random_games_end_as_they_are_known_to),
        cmocka_unit_test(a_refused_box_costs_no_turn),
        cmocka_unit_test(winning_a_board_and_pointing_back_at_it_frees_the_reply_until_undo),
        cmocka_unit_test(closed_boards_with_no_line_are_a_tie_whoever_has_more),
        cmocka_unit_test(the_free_boxes_of_a_won_board_give_the_other_side_no_hope),
        cmocka_unit_test(three_boards_in_a_line_win),
        cmocka_unit_test(a_line_does_not_cross_a_border),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
