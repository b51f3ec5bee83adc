#include "session.h"
#include "timer.h"

#include <stdio.h>

TEST(a_newcomer_wins_with_the_arrow_keys_and_plays_again)
{
    start("");
    expect("> Play first");
    type("\r");
    expect("X to move");
    type(UP LEFT "\r");
    expect("Computer plays 5");
    type(DOWN RIGHT "\r");
    expect("Box 5 is taken");
    type(DOWN "\r" LEFT "\r" RIGHT RIGHT "\r");
    expect("X wins: you beat the computer!");
    expect("Any key new game   u undo   Tab review   m menu   ? help   Esc quit");
    type("5");
    expect_gone("1. X");
    expect("You (X)         1");
    type(ESC);
    expect_exit(0);
}

TEST(the_mouse_works_the_menu_and_places_marks)
{
    start("");
    expect("Esc quit");
    click_on("ranked");
    click_on("< medium");
    expect("ranked");
    click_on("Two players");
    expect("Player 1's turn");
    click_on("7");
    expect("1. X 7");
    click_on("9");
    expect("2. O 9");
    expect("Player 1's turn");
}

TEST(beyond_3x3_the_reply_comes_a_beat_after_the_mark)
{
    start("--first --board 15 --level easy");
    expect("X to move");
    const double pressed_at = timer_now();
    type("\r");
    expect("Computer plays");
    assert_true(timer_now() - pressed_at >= 0.25); /* a slow machine only adds to it */
}

TEST(no_mouse_leaves_it_to_the_terminal)
{
    start("--no-mouse");
    expect("Esc quit");
    assert_false(session.mouse_on);
}

TEST(escape_closes_help_and_then_quits)
{
    start("--first");
    expect("X to move");
    type("?");
    expect("3 in a row");
    expect("redraw the screen");
    type(ESC);
    expect_gone("Rules and keys");
    expect("X to move");
    type("q");
    expect_exit(0);
}

TEST(the_coach_hints_shows_outcomes_and_reviews)
{
    start("--second");
    expect("O to move");
    type("a");
    expect("loss in 3");
    type("a2t");
    expect("Hint: 6. It blocks a line");
    type("9");
    expect("Move 2 (box 2) lost the game; box 1 held the tie.");
    type("\t" UP);
    expect("2. O plays 2: a mistake");
    expect("2. O 2 ?");
    assert_int_equal(count_in(console_screen(&session), "?"), 3); /* list, board and help */
    type(LEFT "\r1");
    expect("2. O 1");
}

TEST(the_keys_answer_while_the_computer_thinks)
{
    start("--first --board 20 --level expert --think 1000");
    expect("a  b  c  d  e  f  g  h  i  j  k  l  m  n  o  p  q  r  s  t");
    type("\r");
    expect("Computer thinking: O to move");
    expect("10  ·  ·  ·  ·  ·  ·  ·  ·  · •X•");
    type(RIGHT RIGHT "\r");
    expect("Wait for the computer");
    console_resize(&session, 50, 12);
    expect("too small: need 47x24");
    console_resize(&session, 80, 24);
    expect("Computer thinking");
    type("u");
    expect("Your turn");
    type("\r");
    expect("10  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  · •X•");
    type(ESC);
    expect_exit(0);
}

TEST(the_keys_answer_while_the_coach_thinks)
{
    start("--two-players --board 15 --think 1000");
    expect("X to move");
    type("t");
    expect("The coach is thinking");
    type("\ra");
    expect("O to move");
    type("j\rkl\rj\rkl\rj\rkl\rj\rkl\r");
    expect("X wins");
    type("\t");
    expect("9. X plays l8");
    type("qx");
    expect("X to move");
}

TEST(a_game_is_resumed_however_the_program_ended)
{
    start("--first --alternate --level ranked");
    expect("X to move");
    type("1879x18");
    expect("4. O 8");
    type("u");
    expect_gone("4. O 8");
    type(ESC);
    expect_exit(0);

    start("--level easy");
    expect("> Resume");
    type("\r");
    expect("You (O)         1");
    expect("ranked");
    type("r");
    expect("4. O 8");
    await_stored(".", "moves: 5 1 2 8 4\n");
    console_stop(&session); /* kill -9 */

    start("");
    expect("Move 6 on 3x3");
    type("\ruu");
    expect("1. X 5");
    expect_gone("2. O 1");
}

TEST(a_finished_game_is_not_offered)
{
    start("--first");
    expect("X to move");
    type("1879q");
    expect_exit(0);
    assert_contains(read_recent_game(), "moves: 1 5 8 2 7 4 9\n");
    start("");
    expect("> Play first");
    assert_lacks(console_screen(&session), "Resume");
}

TEST(a_damaged_automatic_save_gives_a_notice_and_the_game_starts)
{
    start_shell("mkdir tictactoe; echo rubbish > tictactoe/autosave.txt; exec \"$GAME\"");
    expect("autosave.txt is left alone");
    type("\r5");
    expect("Computer plays 2");
    assert_string_equal(read_file("tictactoe/autosave.txt"), "rubbish\n");
}

TEST(a_folder_that_cannot_be_written_gives_one_notice)
{
    write_file("tictactoe", "in the way");
    start("--first");
    expect("X to move");
    type("1" RIGHT);
    expect("cannot save");
    type("8");
    expect("Computer plays 2");
    expect_gone("cannot save");
}

TEST(a_game_saved_in_a_pipe_is_reviewed_on_the_full_screen)
{
    start_shell("printf '2\\n9\\n' | \"$GAME\" --second --save g >/dev/null; ls >left; exec "
                "\"$GAME\" --load g");
    expect("X wins");
    assert_string_equal(read_file("left"), "g\nleft\n");
    type("\t");
    expect("5. X plays 6");
}

TEST(misere_is_in_the_menu_and_speaks_of_its_rules)
{
    start("");
    expect("> Play first");
    type(UP UP RIGHT);
    expect("three in a row loses");
    expect("< medium >");
    type("\r" DOWN DOWN "\r?");
    expect("completes a line loses");
    type("q14253");
    expect("X completed a line, so O wins");
    expect("Well played, Player 2!");
}

TEST(keys_typed_ahead_wait_for_a_quick_search)
{
    start("--first --level hard --board 15 --seed 1");
    expect("X to move");
    type(":a1\r:o1\r:a15\r");
    expect("5. X a15");
}

TEST(a_move_is_on_disk_during_a_long_search)
{
    start("--first --board 20 --level expert --think 1000");
    expect("X to move");
    type("\r");
    expect("10  ·  ·  ·  ·  ·  ·  ·  ·  · •X•");
    await_stored(".", "moves: j10\n");
}

TEST(a_move_typed_together_with_quit_is_saved)
{
    start("--two-players");
    expect("X to move");
    type("7q");
    expect_exit(0);
    assert_contains(read_recent_game(), "moves: 7\n");
}

TEST(the_menu_remembers_but_flags_that_skip_it_do_not)
{
    start("");
    click_on("< ranked");
    click_on("Classic");
    click_on("More...");
    click_on("Take turns starting");
    expect("< yes >");
    type("qq");
    expect_exit(0);

    start("");
    expect("< Misere >");
    expect("< easy >");
    click_on("More...");
    expect("< yes >");
    start("--board 15 --level hard");
    expect("< Five in a row >");
    expect("< hard >");
    start("--first");
    expect("Level");
    expect("ranked");
    assert_lacks(console_screen(&session), "misere");

    change_database("UPDATE menu SET game = 'misere 9x9 3', level = 'easy'");
    start("");
    expect("< Classic >");
    expect("< ranked >");
}

TEST(the_menu_says_that_resume_keeps_its_level)
{
    start("--first");
    expect("X to move");
    type("1m");
    click_on("< ranked");
    expect("Resume will stay at ranked");
    click_on("back to the game");
    expect("Computer plays 5");
}

TEST(a_new_or_a_loaded_game_leaves_the_long_one_in_the_list)
{
    start("--two-players --board 15");
    expect("X to move");
    type("\rl\rq");
    expect_exit(0);
    write_file("game", "tictactoe save 1\nboard: 3\nfirst: you\nmoves: 1 5 9 2 3\n");
    start("--load game");
    expect("O wins");
    type("m");
    expect("Move 3 on 15x15");
    click_on("More...");
    click_on("Recent games");
    expect("Classic         ranked        Computer won");
    expect("Five in a row   two players   2 moves");
    type("\r");
    expect("6. O plays 8");
    type("qm");
    click_on("More...");
    click_on("Recent games");
    click_on("2 moves");
    expect("2. O i8");
    expect("X to move");
}

TEST(a_last_save_that_failed_gives_status_1)
{
    start_shell("mkdir folder; exec \"$GAME\" --first --plain --save folder/game");
    expect("Which box?");
    for (int tries = 0; tries < 2000 && read_file("folder/game") == NULL; tries++) {
        console_read(&session, 10);
    }
    assert_true(remove("folder/game") == 0 && remove("folder") == 0);
    type("1\n");
    expect("cannot save");
    type("quit\n");
    expect_exit(1);
}

TEST(a_named_save_is_checked_and_written_at_the_start)
{
    start("--save nowhere/game");
    expect("cannot save (No such file or directory): nowhere/game");
    expect_exit(1);
    start("--load " SOURCE_DIR "/tests/compat/version-2.txt --save copy");
    expect("to move");
    type("q");
    expect_exit(0);
    assert_contains(read_file("copy"), "moves: a1 d3 b1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_session(a_newcomer_wins_with_the_arrow_keys_and_plays_again),
        with_session(the_mouse_works_the_menu_and_places_marks),
        with_session(beyond_3x3_the_reply_comes_a_beat_after_the_mark),
        with_session(no_mouse_leaves_it_to_the_terminal),
        with_session(escape_closes_help_and_then_quits),
        with_session(the_coach_hints_shows_outcomes_and_reviews),
        with_session(the_keys_answer_while_the_computer_thinks),
        with_session(the_keys_answer_while_the_coach_thinks),
        with_session(a_game_is_resumed_however_the_program_ended),
        with_session(a_finished_game_is_not_offered),
        with_session(a_damaged_automatic_save_gives_a_notice_and_the_game_starts),
        with_session(a_folder_that_cannot_be_written_gives_one_notice),
        with_session(a_game_saved_in_a_pipe_is_reviewed_on_the_full_screen),
        with_session(misere_is_in_the_menu_and_speaks_of_its_rules),
        with_session(keys_typed_ahead_wait_for_a_quick_search),
        with_session(a_move_is_on_disk_during_a_long_search),
        with_session(a_move_typed_together_with_quit_is_saved),
        with_session(the_menu_remembers_but_flags_that_skip_it_do_not),
        with_session(the_menu_says_that_resume_keeps_its_level),
        with_session(a_new_or_a_loaded_game_leaves_the_long_one_in_the_list),
        with_session(a_last_save_that_failed_gives_status_1),
        with_session(a_named_save_is_checked_and_written_at_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
