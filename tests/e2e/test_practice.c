/* Practice, a retry and the record, on the full screen. */
#include "session.h"

/* O answers the centre at a side, loses, and tries that move again. */
static void start_retry(void)
{
    start("--second");
    expect("Computer plays 5");
    type("29");
    expect("X wins");
    type("\t" UP UP UP "i");
    expect("Retry");
    expect("O to move");
}

TEST(the_menu_opens_practice_and_m_comes_back_to_the_puzzle)
{
    start("");
    click_on("Learn");
    expect("Theme");
    type("j\r");
    expect("Practice, grade 2.0");
    expect("Puzzle");
    assert_lacks(console_screen(&session), "Ties");
    type("m");
    click_on("back to the puzzle");
    expect("Puzzle");
    type("?");
    expect("view the answer");
    assert_lacks(console_screen(&session), "redo");
    type("qq");
    expect_exit(0);
}

TEST(the_command_needs_no_game_and_an_answer_is_numbered_on_the_board)
{
    start("practice --seed 1");
    expect("Puzzle");
    assert_lacks(console_screen(&session), "1. ");
    type("v");
    expect("1. ");
    type("\r");
    expect("t hint");
    type("m");
    expect("> Play first");
    type("\r");
    expect("Your turn");
}

TEST(a_wrong_move_is_refuted_step_by_step_and_any_other_key_takes_it_back)
{
    start_retry();
    type("4");
    expect("Wrong");
    expect("Any key try again");
    expect("Left/Right step");
    type("l");
    expect("makes a threat, so O must block");
    expect("The refutation. Moves shown: 1 of");
    type("ll");
    expect("makes a fork");
    type("\r");
    expect("t hint");
    click_on("7");
    expect("Solved");
    type("\r");
    expect("2. O 7");
}

TEST(a_puzzle_and_its_keys_fit_the_smallest_window)
{
    start("practice --seed 1");
    expect("Puzzle");
    console_resize(&session, 30, 10);
    expect_gone("Arrows");
    expect("Practice, grade");
    expect("to move");
    expect("t hint");
}

TEST(the_record_counts_a_game_that_was_played)
{
    start("--first");
    expect("X to move");
    type("1879m");
    click_on("More...");
    click_on("Your record");
    expect("ranked         1     0     0");
    type("q");
    expect("> Your record");
}

TEST(a_lesson_that_is_done_is_ticked_and_learn_opens_the_next)
{
    start("learn");
    expect("Lesson 1 of");
    type("ll");
    for (int task = 0; task < 3; task++) {
        type("\r");
        expect(text_format("Task %d of 3", task + 1).at);
        type(text_format("%c", "947"[task]).at);
        expect("Solved");
    }
    type("\r");
    type(ESC);
    expect_exit(0);
    start("learn");
    expect("Lesson 2 of");
    type("m");
    click_on("Learn");
    expect("Course");
    type("\r");
    expect("done Three in a row");
    expect(">   2. Block");
    type("q");
    expect("Your progress");
    type("jjjj\r");
    expect("Lessons done: 1 of 10");
    expect("Next: \"Block\"");
}

TEST(after_a_loss_the_menu_shows_the_game_that_the_advice_is_about)
{
    start("--first");
    expect("X to move");
    type("1mkkkl");
    expect("< Misere >");
    type("m24");
    expect("under Learn");
    type("m");
    expect("< Classic >");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_session(the_menu_opens_practice_and_m_comes_back_to_the_puzzle),
        with_session(the_command_needs_no_game_and_an_answer_is_numbered_on_the_board),
        with_session(a_wrong_move_is_refuted_step_by_step_and_any_other_key_takes_it_back),
        with_session(a_puzzle_and_its_keys_fit_the_smallest_window),
        with_session(the_record_counts_a_game_that_was_played),
        with_session(a_lesson_that_is_done_is_ticked_and_learn_opens_the_next),
        with_session(after_a_loss_the_menu_shows_the_game_that_the_advice_is_about),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
