#include "session.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* Runs a shell command, in which $GAME is the program. Its output is left in "out" and "err". */
static int run(const char *command)
{
    const int status =
        system(text_format("GAME='%s'; (%s) </dev/null >out 2>err", GAME_PATH, command).at);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

/* Only a game on a terminal is kept. */
static void keep_game(const char *arguments, const char *answers)
{
    start(text_format("--quiet --two-players %s", arguments).at);
    expect("to move");
    type(answers);
    expect_exit(0);
}

TEST(with_no_games_nothing_is_printed_or_created)
{
    assert_int_equal(run("export XDG_STATE_HOME=\"$PWD/none\"; "
                         "\"$GAME\" games && \"$GAME\" export --all"),
                     0);
    assert_string_equal(read_file("out"), "");
    assert_string_equal(read_file("err"), "");
    assert_int_equal(run("XDG_STATE_HOME=\"$PWD/none\" \"$GAME\" export"), 1);
    assert_contains(read_file("err"), "no kept games");
    assert_int_equal(run("unset HOME XDG_STATE_HOME; \"$GAME\" games"), 1);
    assert_contains(read_file("err"), "cannot find the kept games");
    assert_int_not_equal(access("none", F_OK), 0);
}

TEST(kept_games_come_out_newest_first)
{
    keep_game("", "1\r4\r2\r5\r3\rquit\r");
    keep_game("--board 7x6", "d4\rquit\r");
    assert_int_equal(run("\"$GAME\" games | tr -s ' ' | cut -d ' ' -f 1,4-"), 0);
    assert_string_equal(read_file("out"), "1 7x6, 4 in a row two players 1 move O to move\n"
                                          "2 3x3 two players 5 moves Player 1 won\n");
    assert_int_equal(run("\"$GAME\" export"), 0);
    assert_contains(read_file("out"), "tictactoe save 3\nboard: 7x6\n");
    assert_int_equal(run("\"$GAME\" export 2 --format moves"), 0);
    assert_string_equal(read_file("out"), "1 4 2 5 3\n");
    assert_int_equal(run("\"$GAME\" export --all --format moves"), 0);
    assert_string_equal(read_file("out"), "7x6, 4 in a row: d4 *\n1 4 2 5 3\n");
    assert_int_equal(run("\"$GAME\" export 3"), 1);
    assert_contains(read_file("err"), "no game 3; the last that 'tictactoe games' lists is 2");
    assert_int_equal(run("\"$GAME\" export --all >&-"), 1);
    assert_contains(read_file("err"), "cannot write the output");
}

TEST(several_games_never_load_as_one)
{
    keep_game("", "1\rquit\r");
    keep_game("", "5\rquit\r");
    assert_int_equal(run("\"$GAME\" export --all --format moves | \"$GAME\" export --load -"), 1);
    assert_contains(read_file("err"), "keep one game");
    assert_int_equal(run("\"$GAME\" export --all | \"$GAME\" export --load -"), 1);
    assert_int_equal(run("\"$GAME\" export --all --format sgf | \"$GAME\" export --load -"), 0);
    assert_contains(read_file("err"), "more than one game");
}

TEST(a_file_is_converted_with_the_options_of_load)
{
    write_file("diagram", "x..\n.o.\n...\n");
    assert_int_equal(run("\"$GAME\" export --load diagram --to-move o --rules misere --format sgf "
                         "| \"$GAME\" export --load - --format moves"),
                     0);
    assert_string_equal(read_file("out"), "3x3 misere, X at 1, O at 5, O starts:\n");
    assert_int_equal(run("\"$GAME\" export --load absent"), 1);
    assert_string_equal(read_file("out"), "");
}

TEST(line_mode_steps_through_an_analysis_and_exports_where_it_stands)
{
    assert_int_equal(run("printf 'back\\nback\\nforward\\nexport\\n' | "
                         "\"$GAME\" analyse --quiet 1 5 9"),
                     0);
    assert_contains(read_file("out"), "1 5\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(with_no_games_nothing_is_printed_or_created),
        with_session(kept_games_come_out_newest_first),
        with_session(several_games_never_load_as_one),
        in_scratch(a_file_is_converted_with_the_options_of_load),
        in_scratch(line_mode_steps_through_an_analysis_and_exports_where_it_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
