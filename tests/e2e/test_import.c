#include "session.h"

#include <stdlib.h>
#include <sys/wait.h>

/* Runs a shell command, in which $GAME is the program. Its output is left in "out" and "err". */
static int run(const char *command)
{
    const int status =
        system(text_format("GAME='%s'; (%s) </dev/null >out 2>err", GAME_PATH, command).at);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

TEST(move_numbers_need_their_full_stops)
{
    assert_int_equal(run("\"$GAME\" solve '1. a1 b1' 2. b2 1-0"), 0);
    assert_contains(read_file("out"), "value: X wins\n");
    assert_string_equal(read_file("err"), "");
    assert_int_equal(run("\"$GAME\" solve 1 a2 2 b2 3"), 0);
    assert_string_equal(read_file("out"), "value: X wins\n");
    assert_string_equal(read_file("err"), "");
    assert_int_equal(run("\"$GAME\" solve 1 a2 2 b2"), 0);
    assert_contains(read_file("out"), "value: X wins\nbest: 3\n");
    assert_contains(read_file("err"), "look like move numbers");
}

TEST(standard_input_is_read_only_when_asked)
{
    write_file("in", "1 2\n");
    assert_int_equal(run("(\"$GAME\" solve; cat) <in"), 0);
    assert_contains(read_file("out"), "value: tie\n");
    assert_contains(read_file("out"), "1 2\n");
    assert_contains(read_file("err"), "--load -");
    assert_int_equal(run("cat in | \"$GAME\" solve --load -"), 0);
    assert_contains(read_file("out"), "value: X wins\n");
    assert_string_equal(read_file("err"), "tictactoe: Read 3x3, 2 moves, X to move.\n");
    assert_int_equal(run("mkfifo idle && \"$GAME\" solve <>idle"), 0);
    assert_string_equal(read_file("err"), "");
}

TEST(the_winner_is_named_by_its_mark)
{
    write_file("diagram", "xx.\noo.\n...\n");
    assert_int_equal(run("\"$GAME\" solve --load diagram"), 0);
    assert_contains(read_file("out"), "value: X wins\n");
    assert_int_equal(run("\"$GAME\" solve --load diagram --to-move o"), 0);
    assert_contains(read_file("out"), "value: O wins\n");
    write_file("save", "tictactoe save 1\nboard: 3\nfirst: computer\nmoves: 1\n");
    assert_int_equal(run("\"$GAME\" solve --load save 2"), 0);
    assert_contains(read_file("out"), "value: X wins\n");
}

TEST(a_bad_file_and_a_bad_move_differ_in_status)
{
    write_file("list", "1\n1\n");
    assert_int_equal(run("\"$GAME\" solve --load list"), 1);
    assert_contains(read_file("err"), "list, line 2: move 2");
    write_file("list", "1\n");
    assert_int_equal(run("\"$GAME\" solve --load list 1"), 2);
    assert_string_equal(read_file("out"), "");
}

TEST(a_doubt_names_the_flag_that_settles_it)
{
    static const char *const cases[][2] = {
        {"1 2 10", "; give the size with --board\n"},
        {"xx.\n...\n...\n", "; give --to-move x or --to-move o\n"},
        {"xx.\noo.\n...\n", "X is taken to move. --to-move o says otherwise.\n"},
        {"h8 j9 p3", "; give --letters go or --letters all\n"},
        {"a1 h8 a2 j9 a3 g1 a4 g2 a5", " If its letters skip I, give --letters go.\n"},
        {"a1 h8 a2 i9 a3 g1 a4 g2 a5 g3", "; if so, give --rules exact\n"},
        {"h8 a1 h9 a2 h10 a3 h11 a4 h12", "15x15 is taken. --board gives another.\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("game", cases[i][0]);
        run("\"$GAME\" solve --load game");
        assert_contains(read_file("err"), cases[i][1]);
    }
}

TEST(the_letters_can_be_given)
{
    write_file("list", "h8 j9 p3");
    assert_int_equal(run("\"$GAME\" export --format moves --load list --letters go"), 0);
    assert_string_equal(read_file("out"), "h8 i9 o3\n");
    assert_int_equal(run("\"$GAME\" export --load list --letters some"), 2);
    assert_int_equal(run("\"$GAME\" solve --letters go"), 2);
}

TEST(a_second_paste_gives_the_other_letters)
{
    write_file("in", "h8 j9 g7 k3 a1 l5 c2 m9 e12 n1\nexport\n");
    assert_int_equal(run("cat in in | \"$GAME\" analyse --quiet --think 0.01"), 0);
    assert_contains(read_file("out"), "If its letters skip I, as in Go, paste it again.");
    assert_contains(read_file("out"), "h8 j9 g7 k3 a1 l5 c2 m9 e12 n1\n");
    assert_contains(read_file("out"), "h8 i9 g7 j3 a1 k5 c2 l9 e12 m1\n");
}

TEST(the_win_length_need_fit_only_the_board_of_the_record)
{
    write_file("diagram", "xxxx..\nooo...\n......\n......\n......\n......\n");
    assert_int_equal(run("\"$GAME\" export --load diagram --win 5"), 0);
    assert_contains(read_file("out"), "board: 6x6\nwin: 5\n");
    assert_int_equal(run("\"$GAME\" export --load diagram --win 7"), 1);
    assert_contains(read_file("err"), "not a win length for a 6x6 board");
    assert_int_equal(run("echo 1 2 | \"$GAME\" export --load - --win 4"), 1);
    assert_contains(read_file("err"), "not a win length for a 3x3 board");
}

TEST(the_samples_of_exact_and_renju_open_whole)
{
    static const char *const samples[] = {"exact", "renju"};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        const struct text path =
            text_format("%s/tests/compat/version-3-%s.txt", SOURCE_DIR, samples[i]);
        assert_int_equal(
            run(text_format("\"$GAME\" export --load '%s' | cmp - '%s'", path.at, path.at).at), 0);
    }
}

TEST(a_direction_override_in_a_file_or_its_name_is_not_printed)
{
    static const char override[] = {'\xE2', '\x80', '\xAE', 0};
    write_file(text_format("a%sb", override).at, text_format("(;GM[4]SZ[1%s5])", override).at);
    assert_int_equal(run("LC_ALL=C.UTF-8 \"$GAME\" solve --load a*b"), 1);
    assert_contains(read_file("err"), "tictactoe: a?");
    assert_lacks(read_file("err"), override);
}

TEST(our_printed_board_opens)
{
    write_file("list", "b2 d1 a3");
    assert_int_equal(run("\"$GAME\" --two-players --board 4x3 --load list | grep '^ ' >board; "
                         "\"$GAME\" solve --load board d1"),
                     2);
    assert_contains(read_file("err"), "Read 4x3 standard, 3 marks, O to move.");
    assert_contains(read_file("err"), "the box is taken");
    assert_int_equal(run("\"$GAME\" --two-players --rules ultimate | grep '^ ' | "
                         "\"$GAME\" solve --load -"),
                     1);
    assert_contains(read_file("err"), "an Ultimate position");
}

TEST(a_record_is_never_saved_over)
{
    write_file("game.sgf", "(;GM[4];B[hh])");
    assert_int_equal(run("\"$GAME\" --two-players --load game.sgf --save game.sgf"), 1);
    assert_contains(read_file("err"), "will not overwrite");
    assert_string_equal(read_file("game.sgf"), "(;GM[4];B[hh])");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(move_numbers_need_their_full_stops),
        in_scratch(standard_input_is_read_only_when_asked),
        in_scratch(the_winner_is_named_by_its_mark),
        in_scratch(a_bad_file_and_a_bad_move_differ_in_status),
        in_scratch(a_doubt_names_the_flag_that_settles_it),
        in_scratch(the_letters_can_be_given),
        in_scratch(a_second_paste_gives_the_other_letters),
        in_scratch(the_win_length_need_fit_only_the_board_of_the_record),
        in_scratch(the_samples_of_exact_and_renju_open_whole),
        in_scratch(a_direction_override_in_a_file_or_its_name_is_not_printed),
        in_scratch(our_printed_board_opens),
        in_scratch(a_record_is_never_saved_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
