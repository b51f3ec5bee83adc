/* The rules exact and renju. Boards are drawn as rows, with a '*' where X thinks of playing. */
#include "testing.h"

#include <string.h>

enum { SIDE = 15, TOP = 3 };

static struct ttt_game *game;

/* The rows start in the fourth one, and are parted by '/'. Gives the box of the '*'. */
static int draw(enum ttt_rules rules, enum ttt_side first, const char *rows)
{
    int star = TTT_NO_BOX;
    ttt_game_destroy(game);
    assert_int_equal(ttt_game_create_with_rules(rules, SIDE, SIDE, 5, first, &game), TTT_OK);
    assert_int_equal(ttt_game_set_x_side(game, TTT_SIDE_ONE), TTT_OK);
    for (int box = TOP * SIDE; *rows != '\0'; rows++) {
        star = *rows == '*' ? box : star;
        if (*rows == 'X' || *rows == 'O') {
            assert_int_equal(ttt_game_preset(game, box, *rows == 'X' ? TTT_SIDE_ONE : TTT_SIDE_TWO),
                             TTT_OK);
        }
        box = *rows == '/' ? (box / SIDE + 1) * SIDE : box + 1;
    }
    return star;
}

static int close_game(void **state)
{
    (void)state;
    ttt_game_destroy(game);
    return 0;
}

TEST(each_foul_and_each_look_alike)
{
    static const struct {
        const char *rows;
        enum ttt_foul foul;
    } cases[] = {
        {"...XX*/.....X/.....X", TTT_DOUBLE_THREE},
        {"..X.X*//.....X/.....X", TTT_DOUBLE_THREE},
        {"..OXX*/.....X/.....X", TTT_NO_FOUL},    /* one is closed */
        {".O.XX*.O/.....X/.....X", TTT_NO_FOUL},  /* no room for a straight four */
        {"X..XX*..X/.....X/.....X", TTT_NO_FOUL}, /* it would grow into a six */
        {"XX*/..X/..X", TTT_NO_FOUL},             /* the edge closes it */
        {"..XXX*/.....X/.....X", TTT_NO_FOUL},    /* a four-three */
        {"..XXX*", TTT_NO_FOUL},                  /* a straight four is one four */
        {".OXXX*/.....X/.....X/.....X/.....O", TTT_DOUBLE_FOUR},
        {"X.X*X.X", TTT_DOUBLE_FOUR}, /* both in one line */
        {"XX.X*.XX", TTT_DOUBLE_FOUR},
        {"XXX.*.XXX", TTT_DOUBLE_FOUR},
        {"XX.XX*.X/.....X/.....X/.....X", TTT_DOUBLE_FOUR},
        {"XX.XX*O/.....X/.....X/.....X", TTT_NO_FOUL}, /* the first would make six */
        {"XXX*XX", TTT_OVERLINE},
        {"XXX*XX/...X/...X/...X/...X", TTT_NO_FOUL}, /* five overrules it */
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const int box = draw(TTT_RENJU, TTT_SIDE_ONE, cases[i].rows);
        if (ttt_game_foul(game, box, NULL) != cases[i].foul) {
            fail_msg("%s", cases[i].rows);
        }
        assert_int_equal(ttt_game_play(game, box),
                         cases[i].foul == TTT_NO_FOUL ? TTT_OK : TTT_NOT_ALLOWED);
        draw(TTT_RENJU, TTT_SIDE_TWO, cases[i].rows);
        assert_int_equal(ttt_game_check_move(game, box), TTT_OK);
        draw(TTT_EXACT, TTT_SIDE_ONE, cases[i].rows);
        assert_int_equal(ttt_game_check_move(game, box), TTT_OK);
    }
}

TEST(a_three_counts_only_if_its_straight_four_is_allowed)
{
    /* The row's gap is its one way to a straight four, and there the column would be six long. */
    const int end = draw(TTT_RENJU, TTT_SIDE_ONE, "...X/...X/...X/..X.X*/...X/...X...X/........X");
    assert_int_equal(ttt_game_foul(game, end - 2, NULL), TTT_OVERLINE);
    assert_int_equal(ttt_game_foul(game, end, NULL), TTT_NO_FOUL);

    bool marks[TTT_MAX_BOXES] = {false};
    draw(TTT_RENJU, TTT_SIDE_ONE, "///..X.X*//.......X/........X");
    assert_int_equal(ttt_game_foul(game, end, marks), TTT_DOUBLE_THREE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        assert_int_equal(marks[i], ttt_game_boxes(game)[i].value != TTT_FREE);
    }
}

TEST(a_longer_line_wins_only_for_o_in_renju)
{
    static const struct {
        const char *rows;
        enum ttt_rules rules;
        enum ttt_side side;
        enum ttt_result result;
    } cases[] = {
        {"XX*XX", TTT_EXACT, TTT_SIDE_ONE, TTT_ONE_WINS},
        {"XXX*XX", TTT_EXACT, TTT_SIDE_ONE, TTT_PLAYING},
        {"OOO*OO", TTT_EXACT, TTT_SIDE_TWO, TTT_PLAYING},
        {"OOO*OO", TTT_RENJU, TTT_SIDE_TWO, TTT_TWO_WINS},
        {"XX*XX", TTT_RENJU, TTT_SIDE_ONE, TTT_ONE_WINS},
        {"XXX*XX", TTT_STANDARD, TTT_SIDE_ONE, TTT_ONE_WINS},
        {"..............X/XX*X", TTT_EXACT, TTT_SIDE_ONE, TTT_PLAYING},
        {"..............X/XX*XX", TTT_EXACT, TTT_SIDE_ONE, TTT_ONE_WINS},
        {"XXXXXX/*/X/X/X", TTT_EXACT, TTT_SIDE_ONE, TTT_ONE_WINS},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const int box = draw(cases[i].rules, cases[i].side, cases[i].rows);
        assert_int_equal(ttt_game_would_win(game, box, cases[i].side),
                         cases[i].result != TTT_PLAYING);
        assert_int_equal(ttt_game_play(game, box), TTT_OK);
        assert_int_equal(ttt_game_winner(game), cases[i].result);
    }
}

TEST(a_box_that_x_may_not_block_still_wins_for_o)
{
    const int box = draw(TTT_RENJU, TTT_SIDE_ONE, ".O/..O/...O/....O/...XX*/.....X/.....X");
    assert_int_equal(ttt_game_check_move(game, box), TTT_NOT_ALLOWED);
    assert_contains(ttt_game_refusal(game, box), "double three is forbidden");
    assert_true(ttt_game_would_win(game, box, TTT_SIDE_TWO));
}

TEST(with_no_allowed_box_the_game_is_a_tie)
{
    static const char board[] = "XXX.XX"
                                "OOXXOO"
                                "XXOOXX"
                                "OOXXOO"
                                "XXOOXX"
                                "OOXXOO";
    for (enum ttt_side first = TTT_SIDE_ONE; first <= TTT_SIDE_TWO; first++) {
        ttt_game_destroy(game);
        ttt_game_create_with_rules(TTT_RENJU, 6, 6, 5, first, &game);
        ttt_game_set_x_side(game, TTT_SIDE_ONE);
        for (int box = 0; box < (int)strlen(board); box++) {
            if (board[box] != '.') {
                ttt_game_preset(game, box, board[box] == 'X' ? TTT_SIDE_ONE : TTT_SIDE_TWO);
            }
        }
        assert_int_equal(ttt_game_winner(game), first == TTT_SIDE_ONE ? TTT_TIE : TTT_PLAYING);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_foul_and_each_look_alike),
        cmocka_unit_test(a_three_counts_only_if_its_straight_four_is_allowed),
        cmocka_unit_test(a_longer_line_wins_only_for_o_in_renju),
        cmocka_unit_test(a_box_that_x_may_not_block_still_wins_for_o),
        cmocka_unit_test(with_no_allowed_box_the_game_is_a_tie),
    };
    return cmocka_run_group_tests(tests, NULL, close_game);
}
