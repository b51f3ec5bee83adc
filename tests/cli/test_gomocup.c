#include "gomocup.h"
#include "testing.h"

#include <math.h>
#include <unistd.h>

/* The replies, which last until the next call. */
static const char *referee(const char *commands)
{
    static char output[1 << 12];
    FILE *in = tmpfile();
    FILE *out = fmemopen(output, sizeof output, "w");
    output[0] = '\0';
    dprintf(fileno(in), "INFO timeout_turn 0\n%s", commands);
    lseek(fileno(in), 0, SEEK_SET);
    assert_int_equal(gomocup_run(fileno(in), out, 1, INFINITY), TTT_OK);
    fclose(in);
    fclose(out);
    return output;
}

TEST(it_introduces_itself_and_stops_at_end)
{
    const char *replies = referee("about\r\nEND\r\nABOUT\r\n");
    assert_int_equal(count_in(replies, "name=\"tictactoe\""), 1);
}

TEST(a_board_may_list_any_stones_in_any_order)
{
    assert_string_equal(referee("RECTSTART 20,9\r\nBOARD\r\n19,3,1\r\n0,0,2\r\n19,0,1\r\n\r\n"
                                "19,2,1\r\n19,1,1\r\nDONE\r\n"),
                        "OK\n19,4\n");
}

TEST(turn_and_takeback_keep_the_position)
{
    assert_string_equal(referee("START 15\nBOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\nDONE\n"
                                "TAKEBACK 4,0\nTAKEBACK 1,0\nTURN 1,0\n"),
                        "OK\n4,0\nOK\nOK\n4,0\n");
}

TEST(restart_empties_the_board)
{
    const char *replies = referee("START 5\nTURN 0,0\nRESTART\nTURN 0,0\nRESTART\nBEGIN\n");
    assert_lacks(replies, "ERROR");
    assert_int_equal(count_in(replies, ","), 3);
}

static const char *under_rule(int rule, bool starts_first, const char *rest)
{
    static char commands[1 << 10];
    snprintf(commands, sizeof commands, "%sINFO rule %d\n%s%s", starts_first ? "START 15\n" : "",
             rule, starts_first ? "" : "START 15\n", rest);
    return commands;
}

static void assert_moves_elsewhere(const char *replies)
{
    assert_lacks(replies, "ERROR");
    assert_lacks(replies, "\n4,0\n");
    assert_contains(replies, ",");
}

/* Four in the top row and one more after a gap, at 4,0, which would make six. */
#define SIX_BUT_ONE(side) "0,0," side "\n1,0," side "\n2,0," side "\n3,0," side "\n5,0," side "\n"
#define FIVE_APART(side) "0,9," side "\n2,9," side "\n9,9," side "\n11,9," side "\n9,14," side "\n"

TEST(a_six_wins_under_rule_0_and_for_white_under_rule_4)
{
    const char *const as_black = "BOARD\n" SIX_BUT_ONE("1") FIVE_APART("2") "DONE\n";
    const char *const as_white = "BOARD\n14,14,2\n" SIX_BUT_ONE("1") FIVE_APART("2") "DONE\n";
    for (size_t i = 0; i < 2; i++) {
        assert_string_equal(referee(under_rule(0, i == 0, as_black)), "OK\n4,0\n");
        assert_string_equal(referee(under_rule(4, i == 0, as_white)), "OK\n4,0\n");
        assert_moves_elsewhere(referee(under_rule(4, i == 0, as_black)));
        assert_moves_elsewhere(referee(under_rule(1, i == 0, as_white)));
    }
}

TEST(a_forbidden_move_is_refused_by_name_and_not_kept)
{
    /* Black's four forces the block at 4,0. */
    const char *const game = "BOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n6,7,2\n8,7,2\n7,6,2\n7,8,2\n"
                             "0,14,1\n2,14,1\n4,14,1\n9,14,1\n11,14,1\n14,14,1\n14,12,1\nDONE\n"
                             "TURN 7,7\nTAKEBACK 7,7\n";
    assert_contains(
        referee(under_rule(4, true, game)),
        "OK\n4,0\nERROR '7,7' is forbidden for black: double three\nERROR '7,7' is not a stone");
    assert_lacks(referee(under_rule(1, true, game)), "ERROR");
}

TEST(renju_needs_a_square_board)
{
    assert_string_equal(referee("INFO rule 4\nRECTSTART 15,9\nBEGIN\nINFO rule 1\nBEGIN\n"),
                        "OK\nERROR renju is played on square boards, and not on 15x9\n7,4\n");
}

TEST(info_never_gets_a_reply)
{
    assert_string_equal(referee("INFO rule 0\nINFO max_memory 1\nINFO time_left -5\n"
                                "INFO folder /a b\nINFO\nINFO rule 1\nINFO rule x\n"),
                        "");
}

TEST(a_line_that_is_too_long_gets_one_reply_unless_it_is_info)
{
    static char commands[1 << 15];
    snprintf(commands, sizeof commands,
             "INFO folder /%05000d\nSTART 9%5000s\nSTART 9\nBOARD\n1,1,1%5000s\nDONE\n", 0, "x",
             "x");
    const char *replies = referee(commands);
    assert_contains(replies, "UNKNOWN command of over 1000 bytes\nOK\nERROR");
    assert_int_equal(count_in(replies, "\n"), 3);
}

TEST(no_move_is_played_under_an_unsupported_rule)
{
    const char *replies =
        referee("INFO rule 9\nSTART 15\nBEGIN\nTURN 1,1\nRESTART\nBOARD\n1,1,1\nDONE\n");
    assert_memory_equal(replies, "OK\n", 3);
    assert_int_equal(count_in(replies, "ERROR rule '9' (caro)"), 3);
    assert_int_equal(count_in(replies, "\n"), 5);
}

TEST(a_refused_turn_can_be_sent_again_once_the_setting_is_changed)
{
    assert_string_equal(referee("START 15\nBOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\nDONE\n"
                                "TAKEBACK 4,0\nTAKEBACK 1,0\nINFO rule 2\nTURN 1,0\nINFO rule 0\n"
                                "INFO max_memory 1000\nTURN 1,0\nINFO max_memory 0\nTURN 1,0\n"),
                        "OK\n4,0\nOK\nOK\n"
                        "ERROR rule '2' (continuous game) is not supported; only 0 (freestyle), 1 "
                        "(exactly five) and 4 (renju) are\n"
                        "ERROR max_memory 1000 is too small; the least is 4194304\n4,0\n");
}

TEST(a_swap2_opening_gets_one_reply)
{
    assert_string_equal(referee("START 15\nSWAP2BOARD\n7,7\n8,7\n9,9\nDONE\nRESTART"),
                        "OK\nUNKNOWN command 'SWAP2BOARD'\nOK\n");
}

TEST(faults_are_answered_and_do_not_end_it)
{
    const char *replies =
        referee("BEGIN\nTURN 1,1\nBOARD\n1,1,1\nDONE\nSTART 4\nSTART 21\nRECTSTART 9\nHELLO\n"
                "START 15\nTURN 15,0\nTURN -1,0\nTURN 1\nTURN 1,1,1\nTAKEBACK 3,3\n"
                "BOARD\n1,1,1\n1,1,2\n2,2,3\nDONE\nTURN 1,1\nTURN 1,1\n");
    assert_int_equal(count_in(replies, "ERROR"), 13);
    assert_int_equal(count_in(replies, "UNKNOWN"), 1);
    assert_int_equal(count_in(replies, "\n"), 16);
}

TEST(a_finished_game_gets_no_move)
{
    assert_string_equal(referee("START 9\nBOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n4,0,2\nDONE\n"),
                        "OK\nERROR the game is over\n");
}

TEST(input_may_end_inside_a_board)
{
    assert_string_equal(referee("START 9\nBOARD\n0,0,2"), "OK\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_introduces_itself_and_stops_at_end),
        cmocka_unit_test(a_board_may_list_any_stones_in_any_order),
        cmocka_unit_test(turn_and_takeback_keep_the_position),
        cmocka_unit_test(restart_empties_the_board),
        cmocka_unit_test(a_six_wins_under_rule_0_and_for_white_under_rule_4),
        cmocka_unit_test(a_forbidden_move_is_refused_by_name_and_not_kept),
        cmocka_unit_test(renju_needs_a_square_board),
        cmocka_unit_test(info_never_gets_a_reply),
        cmocka_unit_test(a_line_that_is_too_long_gets_one_reply_unless_it_is_info),
        cmocka_unit_test(no_move_is_played_under_an_unsupported_rule),
        cmocka_unit_test(a_refused_turn_can_be_sent_again_once_the_setting_is_changed),
        cmocka_unit_test(a_swap2_opening_gets_one_reply),
        cmocka_unit_test(faults_are_answered_and_do_not_end_it),
        cmocka_unit_test(a_finished_game_gets_no_move),
        cmocka_unit_test(input_may_end_inside_a_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
