#include "session.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

/* Runs it to the end with no terminal, and leaves its output in the files "out" and "err". */
static int run(const char *arguments)
{
    const int status =
        system(text_format("'%s' </dev/null >out 2>err %s", GAME_PATH, arguments).at);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

TEST(help_and_version_go_to_standard_output)
{
    assert_int_equal(run("--help"), 0);
    assert_contains(read_file("out"), "--two-players");
    assert_int_equal(run("-h"), 0);
    assert_contains(read_file("out"), "--two-players");
    assert_int_equal(run("--version"), 0);
    assert_string_equal(read_file("out"), text_format("tictactoe %s\n", ttt_version()).at);
}

TEST(a_wrong_call_is_one_line_and_status_2)
{
    static const char *const calls[] = {
        "--level harder",           "--nonsense",    "solve 5 5",        "solve z9",
        "--rules misere --board 5", "--rules chess", "solve 1 4 2 5 3 6"};
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        assert_int_equal(run(calls[i]), 2);
        assert_string_equal(read_file("out"), "");
        assert_int_equal(count_in(read_file("err"), "\n"), 1);
    }
}

TEST(a_bad_file_is_one_line_and_status_1)
{
    write_file("notes", "mine\n");
    for (int i = 0; i < 2; i++) {
        assert_int_equal(run(i == 0 ? "--load notes" : "--second --save notes"), 1);
        assert_contains(read_file("err"), "notes, line 1: not a saved game");
        assert_int_equal(count_in(read_file("err"), "\n"), 1);
        assert_string_equal(read_file("notes"), "mine\n");
    }
}

TEST(output_that_cannot_be_written_is_a_failure)
{
    assert_int_equal(run("--first >&-"), 1);
    assert_contains(read_file("err"), "cannot write");
}

TEST(a_loaded_game_keeps_its_own_settings)
{
    write_file("game", "tictactoe save 1\nboard: 3\nfirst: you\nmoves: 1\n");
    assert_int_equal(run("--load game --save game --two-players --board 9"), 0);
    assert_contains(read_file("out"), "Computer plays 5");
    assert_contains(read_file("game"), "moves: 1 5\n");
}

TEST(the_same_seed_gives_the_same_game)
{
    write_file("in", "1\n2\n3\n4\n5\n6\n7\n8\n9\n");
    assert_int_equal(run("--second --level easy --seed 7 <in >first"), 0);
    assert_int_equal(run("--second --level easy --seed 7 <in >again"), 0);
    assert_int_equal(run("--second --level easy --seed 8 <in"), 0);
    assert_int_equal(system("cmp -s first again && ! cmp -s first out"), 0);
}

TEST(solve_prints_the_value_and_a_best_move)
{
    assert_int_equal(run("solve --all 1 b1"), 0);
    assert_string_equal(read_file("out"), "value: X wins\nbest: 5\n3: tie\n4: X wins\n5: X wins\n"
                                          "6: tie\n7: X wins\n8: tie\n9: tie\n");
    assert_int_equal(run("solve --rules misere"), 0);
    assert_string_equal(read_file("out"), "value: tie\nbest: 5\n");
    assert_int_equal(run("solve 1 4 2 5 9 6"), 0);
    assert_string_equal(read_file("out"), "value: O wins\n");
    assert_int_equal(run("solve --board 4 --win 3 a1 d4 a2 d3"), 0);
    assert_string_equal(read_file("out"), "value: X wins\nbest: a3\nline: a3\n");
    assert_int_equal(run("solve 1 2"), 0);
    const struct text line =
        text_format("%.*s", 20, strstr(read_file("out"), "line: 5") + strlen("line:"));
    assert_int_equal(run(text_format("solve 1 2 %s", line.at).at), 0);
    assert_string_equal(read_file("out"), "value: X wins\n");
}

TEST(solve_reads_moves_as_sites_share_them)
{
    static const char *const games[] = {"h8a1i8a3j8a5k8a7l8", "'h8 a1\ti8\na3' J8A5 k8,a7, l8",
                                        "h8a1i8a3\u200Bj8a5k8a7l8"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        assert_int_equal(run(text_format("solve --board 15 --think 1 %s", games[i]).at), 0);
        assert_string_equal(read_file("out"), "value: X wins\n");
    }
    assert_int_equal(run("solve --board 15 h8i9j16"), 2);
    assert_contains(read_file("err"), "move 3, 'j16', is not a box");
}

TEST(an_unfinished_proof_is_unknown)
{
    assert_int_equal(run("solve --board 15 --think 0.01"), 1);
    assert_contains(read_file("out"), "value: unknown\nestimate: ");
    assert_contains(read_file("out"), "\nguess: ");
    assert_lacks(read_file("out"), "wins");

    start("solve --board 15");
    expect("solving");
    type("\003");
    expect("value: unknown");
    expect_exit(1);
}

TEST(the_engine_answers_each_line_as_it_comes)
{
    start_shell("\"$GAME\" engine --think 0.01 | cat");
    type("START 15\n");
    expect("OK");
    type("BEGIN\n");
    expect(",");
    type("END\n");
    expect_exit(0);
}

TEST(quiet_prints_no_board_even_on_a_terminal)
{
    start("--second --quiet");
    expect("Which box?");
    assert_lacks(console_screen(&session), "|");
    type("board\n");
    expect("4 | X | 6");
}

TEST(line_mode_keeps_its_games_on_a_terminal_and_not_in_a_pipe)
{
    start_shell("printf '1\\n8\\n7\\n9\\n' | \"$GAME\" --first >/dev/null");
    expect_exit(0);
    assert_int_equal(count_files("."), 0);
    start("--plain --first");
    type("1\nquit\n");
    expect_exit(0);
    start("--quiet");
    expect("4) Resume at move 3");
    type("4\n8\n7\n9\nrecord\n");
    expect("Classic against ranked: won 1, lost 0");
}

TEST(a_board_with_no_puzzles_says_so)
{
    start("practise --plain --board 20x3 --win 20");
    expect("Found no puzzles on 20x3");
    expect_exit(1);
}

TEST(the_analysis_board_works_line_by_line)
{
    write_file("in", "undo\nreturn\n9\nreturn\nput o 3\npass\nx x .\no o .\n. . .\nchances\n1. h8 "
                     "i9 2. g9\nmoves\nplay hard\na1\n");
    start_shell("\"$GAME\" analyze --quiet --think 0.05 5 2 <in >out");
    expect_exit(0);
    const char *out = read_file("out");
    assert_contains(out, "Chances: 1 win");
    assert_contains(out, "This is the game that was opened.");
    assert_int_equal(count_in(out, "Chances: 3 win, 6 tie"), 2);
    assert_contains(out, "Moves: X h8, O i9, X g9.");
    assert_contains(out, "Your turn: O to move");
    assert_contains(out, "Computer plays");
}

TEST(a_diagram_is_played_on_but_not_hosted_or_overwritten)
{
    write_file("d", "x x .\n. . .\n. . x\n");
    start("--load d --to-move o --plain --save game");
    expect("Your turn: O to move");
    type("3\n");
    expect("X wins");
    type("n\n");
    expect_exit(0);
    assert_contains(read_file("game"), "setup-x: 1 2 9\n");
    start("--load d --to-move o --save d");
    expect("will not overwrite");
    expect_exit(1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_session(help_and_version_go_to_standard_output),
        with_session(a_wrong_call_is_one_line_and_status_2),
        with_session(a_bad_file_is_one_line_and_status_1),
        with_session(output_that_cannot_be_written_is_a_failure),
        with_session(a_loaded_game_keeps_its_own_settings),
        with_session(the_same_seed_gives_the_same_game),
        with_session(solve_prints_the_value_and_a_best_move),
        with_session(solve_reads_moves_as_sites_share_them),
        with_session(an_unfinished_proof_is_unknown),
        with_session(the_engine_answers_each_line_as_it_comes),
        with_session(quiet_prints_no_board_even_on_a_terminal),
        with_session(line_mode_keeps_its_games_on_a_terminal_and_not_in_a_pipe),
        with_session(a_board_with_no_puzzles_says_so),
        with_session(the_analysis_board_works_line_by_line),
        with_session(a_diagram_is_played_on_but_not_hosted_or_overwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
