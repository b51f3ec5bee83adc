/* The analysis board, on the full screen. */
#include "session.h"

#include <string.h>

TEST(the_menu_opens_a_board_for_both_sides_with_no_players_or_score)
{
    start("");
    click_on("More");
    expect("> Analyse");
    type("\r");
    expect("X to move. Best play ties.");
    type("52");
    expect("X to move. X can force a win.");
    expect("Best for X");
    assert_lacks(console_screen(&session), "Player");
    assert_lacks(console_screen(&session), "Ties");
    type("w");
    expect("Forced win");
    type("q,");
    expect("O to move. Best play ties.");
    type(".1");
    expect("O to move. X can force a win.");
    type("m");
    expect("back to the board");
    type("m?");
    expect("pass the move");
    type("qq");
    expect_exit(0);
}

TEST(one_key_returns_to_the_opened_game_and_another_to_its_review)
{
    start("--second");
    expect("Computer plays 5");
    type("29");
    expect("X wins");
    type("\t" LEFT LEFT LEFT LEFT "e");
    expect("Analysis");
    assert_lacks(console_screen(&session), "b back");
    type("1");
    expect("2. O 1");
    type("b");
    expect("2. O 2");
    expect("O to move");
    type("q");
    expect("Review");
}

TEST(a_position_is_set_up_and_played_on_with_o_to_start)
{
    start("analyse");
    type("x" UP "x");
    expect("X to move. X can force a win.");
    type("\033[3~");
    type("op");
    expect("O to move");
    type("c" RIGHT);
    expect("Play O against < ");
    type("\r");
    expect("Your turn: O to move");
    type("1");
    expect("2. X 3");
    type("\t");
    expect("X's chances");
    type(LEFT);
    expect("1. O plays 1");
}

TEST(the_arrows_and_the_mouse_follow_a_flipped_board)
{
    start("analyse");
    type("f" UP "\r");
    expect("1. X 8");
    expect("O to move. Best play ties.");
    const char *screen = console_screen(&session);
    assert_true(strstr(screen, " 9 ") < strstr(screen, " 6 "));
    click_on(" 9 ");
    expect("2. O 9");
}

TEST(ultimate_is_neither_flipped_nor_set_up)
{
    start("analyse --rules ultimate --think 0.05");
    type("f" UP "\r");
    expect("1. X e4");
    assert_lacks(console_screen(&session), "set up");
}

TEST(a_paste_is_opened_or_refused_with_the_board_unchanged)
{
    start("analyse --think 0.05");
    expect("Analysis");
    paste("1. h8 i9\r2. g9\r");
    expect("15x15");
    expect("3. X g9");
    paste("h8 h8");
    expect("Not opened");
    expect("3. X g9");
    type(":");
    paste("a1\n");
    type("\r");
    expect("4. O a1");
    type(":");
    paste("h8 h9");
    expect("2. O h9");
}

TEST(a_diagram_that_does_not_say_who_moves_opens_with_a_guess)
{
    start("analyse");
    expect("Analysis");
    paste("X X .\r. . .\r. . .\r");
    expect("p changes it");
    assert_lacks(console_screen(&session), "--to-move");
    type("p");
    expect("O to move");
}

TEST(a_game_says_where_to_paste_one)
{
    start("--first");
    expect("Your turn");
    type(":");
    paste("1. b2 a1 2. c3");
    expect("Paste a game on the analysis board");
}

TEST(the_board_is_saved_and_comes_back_from_the_list)
{
    start(text_format("analyse --save %s 5", scratch_path("a.txt").at).at);
    expect("1. X 5");
    type("19");
    expect("3. X 9");
    type("kx");
    expect_gone("3. X 9");
    type("u");
    expect("3. X 9");
    type("q");
    expect_exit(0);
    assert_contains(read_file("a.txt"), "moves: 5 1 9\n");
    start("");
    expect("More...");
    type("jjjjjj\rj\r");
    expect("analysis");
    type("\r");
    expect("Analysis");
    expect("3. X 9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_session(the_menu_opens_a_board_for_both_sides_with_no_players_or_score),
        with_session(one_key_returns_to_the_opened_game_and_another_to_its_review),
        with_session(a_position_is_set_up_and_played_on_with_o_to_start),
        with_session(the_arrows_and_the_mouse_follow_a_flipped_board),
        with_session(ultimate_is_neither_flipped_nor_set_up),
        with_session(a_paste_is_opened_or_refused_with_the_board_unchanged),
        with_session(a_diagram_that_does_not_say_who_moves_opens_with_a_guess),
        with_session(a_game_says_where_to_paste_one),
        with_session(the_board_is_saved_and_comes_back_from_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
