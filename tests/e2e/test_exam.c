/* The exam, on the full screen and in a pipe. */
#include "session.h"

#include <string.h>

/* A safe answer to each question, for a pupil who opens in the centre. */
static const char answers[] = "541511224555537";

TEST(a_clean_run_on_the_full_screen_ends_with_the_proof)
{
    start("learn exam");
    for (size_t i = 0; i < strlen(answers); i++) {
        expect(text_format("Question %zu: %c to move", i + 1, i < 3 ? 'X' : 'O').at);
        assert_lacks(console_screen(&session), "unbeatable");
        type(text_format("%c", answers[i]).at);
        expect("Correct");
        type("\r");
    }
    expect("unbeatable");
    expect("as X or as O.");
    type(ESC);
    expect_exit(0);
}

TEST(a_wrong_answer_is_refuted_on_the_board_and_points_to_its_lesson)
{
    start("learn exam");
    type("5\r4\r1\r");
    expect("Question 4: O to move");
    type("2");
    expect("Wrong");
    expect("1. X");
    expect("See the lesson");
    expect("corner");
    type("\r");
    expect("Question 4: O to move");
}

/* The output, after these lines and then the safe answers from the nth on. */
static const char *run_in_pipe(const char *first_lines, size_t nth)
{
    struct text lines = text_format("%s", first_lines);
    for (size_t i = nth; i < strlen(answers); i++) {
        lines = text_format("%s%c\n", lines.at, answers[i]);
    }
    write_file("in", text_format("%shelp\n", lines.at).at);
    start_shell("\"$GAME\" learn exam <in >out");
    expect_exit(0);
    const char *out = read_file("out");
    assert_lacks(out, "leave the game"); /* it had ended before the help was asked for */
    return out;
}

TEST(in_a_pipe_a_clean_run_ends_with_the_proof)
{
    const char *out = run_in_pipe("5\nmoves\n", 1);
    assert_contains(out, "Moves: X 5, O 1, X 2, O 8.");
    assert_int_equal(count_in(out, "\nQuestion"), strlen(answers));
    assert_int_equal(count_in(out, "Correct"), strlen(answers));
    assert_int_equal(count_in(out, "unbeatable"), 1);
    assert_contains(out, "as X or as O.");
}

TEST(in_a_pipe_a_question_comes_again_after_a_wrong_answer)
{
    const char *out = run_in_pipe("5\n4\n1\n2\n", 3);
    assert_int_equal(count_in(out, "Wrong"), 1);
    assert_int_equal(count_in(out, "\nQuestion 4: O to move"), 2);
    assert_contains(out, "See the lesson");
    assert_contains(out, "14 of 15");
    assert_lacks(out, "unbeatable");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_session(a_clean_run_on_the_full_screen_ends_with_the_proof),
        with_session(a_wrong_answer_is_refuted_on_the_board_and_points_to_its_lesson),
        with_session(in_a_pipe_a_clean_run_ends_with_the_proof),
        with_session(in_a_pipe_a_question_comes_again_after_a_wrong_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
