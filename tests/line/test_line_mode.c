#include "lesson.h"
#include "line_board.h"
#include "line_mode.h"
#include "playing.h"
#include "practice.h"
#include "testing.h"

#include <string.h>

static bool quiet;
static bool practises;
static const char *lesson;

/* The output for this input, which lasts until the next call. SEATINGS leaves the question open. */
static const char *converse_on(const char *size, enum seating seating, enum ttt_level level,
                               const char *input, size_t length)
{
    static char output[1 << 16];
    const struct settings settings = settings_for(size, seating, level);
    struct app *app = seating == SEATINGS ? app_create(1, 1, NULL) : begin(size, seating, level);
    if (practises) {
        app_practise(app, &settings, (struct practice_wish){0});
    }
    if (lesson != NULL) {
        app_learn(app, &settings, course_find(&settings, lesson));
    }
    FILE *in = tmpfile();
    FILE *out = fmemopen(output, sizeof output, "w");
    fwrite(input, 1, length, in);
    rewind(in);
    assert_int_equal(line_mode_run(app, &(struct link){0}, settings, quiet, in, out), APP_DONE);
    fclose(in);
    fclose(out);
    app_destroy(app);
    assert_lacks(output, "\033");
    return output;
}

static const char *converse(enum seating seating, const char *input)
{
    return converse_on("3", seating, TTT_RANKED, input, strlen(input));
}

TEST(a_whole_game_against_the_computer)
{
    const char *output = converse(SEATING_FIRST, "1\n8\n7\n9\nn\n5\n");
    assert_contains(output, " 1 | 2 | 3\n 4 | 5 | 6\n 7 | 8 | 9\n\nYour turn: X to move.");
    assert_contains(output, "Computer plays 5.\n\n X | 2 | 3\n 4 | O | 6\n");
    assert_contains(output,
                    " X | X | X\n\nX wins: you beat the computer!\nYou: 1, Computer: 0, Ties: 0\n");
    assert_int_equal(count_in(output, "Play again?"), 1);
}

TEST(two_players_win_on_the_last_box_and_play_again)
{
    const char *output = converse(
        SEATING_TWO_PLAYERS, "1\n2\n4\n3\n6\n5\n8\n9\n7\nmaybe\nYES\n1\n2\n3\n5\n4\n6\n8\n7\n9\n");
    assert_int_equal(count_in(output, "X wins: Player 1 beat Player 2."), 1);
    assert_int_equal(count_in(output, "It's a tie"), 1);
    assert_contains(output, "Expected yes, no or help, not 'maybe'.");
    assert_contains(output, "Player 1: 1, Player 2: 0, Ties: 1");
}

TEST(every_level_plays_to_the_end)
{
    static const char input[] = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";
    for (enum ttt_level level = TTT_EASY; level <= TTT_EXPERT; level++) {
        assert_contains(converse_on("3", SEATING_SECOND, level, input, strlen(input)),
                        "Play again?");
    }
}

TEST(without_a_side_it_asks_the_menus_question)
{
    const char *output = converse(SEATINGS, "4\nx\n2\n");
    assert_contains(output, "1) Play first\n2) Play second\n3) Two players\n");
    assert_int_equal(count_in(output, "Expected 1, 2 or 3"), 2);
    assert_contains(output, "Computer plays 5");
    assert_lacks(converse(SEATINGS, ""), "to move");
}

TEST(spacing_case_and_line_ends_change_nothing)
{
    static char tidy[1 << 12];
    snprintf(tidy, sizeof tidy, "%s", converse(SEATING_FIRST, "1\nundo\n1\n8\n7\n9\ny\n"));
    assert_string_equal(
        converse(SEATING_FIRST, "\xEF\xBB\xBF 1 \r\n\r\nUnDo\n\tA1\n\n8\r\n7\n9\n Y"), tidy);
}

TEST(bad_input_is_explained_and_costs_no_turn)
{
    static const char input[] =
        "0\n10\n5x\n1 2\n\xC3\xA9\nx\n123456789012345678901234567890\n\033[2J\a\n5\0x\n1\n1\n";
    const char *output = converse_on("3", SEATING_FIRST, TTT_RANKED, input, sizeof input - 1);
    assert_int_equal(count_in(output, "Expected a box (1 to 9 or a1 to c3)"), 9);
    assert_int_equal(count_in(output, "Computer plays"), 1);
    assert_int_equal(count_in(output, "taken"), 1);
    assert_lacks(output, "\a");
}

TEST(a_line_may_have_1000_bytes_and_no_more)
{
    static char input[1 << 12];
    snprintf(input, sizeof input, "%1001s\n%1000s\r\n", "9", "1");
    const char *output = converse(SEATING_FIRST, input);
    assert_int_equal(count_in(output, "too long"), 1);
    assert_contains(output, " X | 2 | 3\n 4 | O | 6\n 7 | 8 | 9\n");
}

TEST(the_words_work_at_both_prompts)
{
    const char *output =
        converse(SEATING_SECOND, "help\nredo\n2\nhint\n9\nhint\nreview\nundo\nredo\nquit\nhelp\n");
    assert_int_equal(count_in(output, "3 in a row"), 1);
    assert_contains(output, "Nothing to redo.");
    assert_contains(output, "Hint: 6. It blocks a line, though X can still force a win.");
    assert_contains(output, "Move 2 (box 2) lost the game; box 1 held the tie.");
    assert_contains(output,
                    "\n2. O plays 2: a mistake that turns a tie into a loss; 1 was better.\n");
    assert_int_equal(count_in(output, "mistake"), 1);
    assert_int_equal(count_in(output, "X wins"), 2);
}

TEST(a_large_board_shows_coordinates)
{
    const char *output = converse_on("5x4", SEATING_FIRST, TTT_RANKED, "e4\n", 3);
    assert_contains(output, "Computer plays c2.\n\n   a b c d e\n 1 . . . . .\n 2 . . O . .\n");
    assert_contains(output, " 4 . . . . X\n");
}

TEST(misere_is_explained_played_and_reviewed)
{
    static const char input[] = "help\nhint\n1\n4\n2\n5\n3\nreview\n";
    const char *output =
        converse_on("3 misere", SEATING_TWO_PLAYERS, TTT_RANKED, input, strlen(input));
    assert_contains(output, "Whoever completes a line loses");
    assert_contains(output, "Hint: 5. It holds the tie");
    assert_contains(output, "X completed a line, so O wins:");
    assert_contains(output, "1. X plays 1: a mistake that turns a tie into a loss; 5 was better.");
}

static const char *converse_quietly(const char *size, enum seating seating, const char *input)
{
    quiet = true;
    const char *output = converse_on(size, seating, TTT_RANKED, input, strlen(input));
    quiet = false;
    return output;
}

TEST(quiet_mode_prints_the_board_only_when_asked)
{
    assert_string_equal(converse_quietly("15", SEATING_FIRST, "a1\nundo\nredo\n"),
                        "Your turn: X to move. Which box?\n"
                        "Computer plays h8.\n"
                        "Your turn: X to move. Which box?\n"
                        "Took back X a1 and O h8.\n"
                        "Your turn: X to move. Which box?\n"
                        "Put back X a1 and O h8.\n"
                        "Your turn: X to move. Which box?\n");
    assert_int_equal(count_in(converse_quietly("3", SEATING_FIRST, "1\nBoard\n8\n"), " | 3\n"), 1);
}

TEST(rows_and_moves_are_read_out_in_words)
{
    const char *output = converse_quietly(
        "4x3", SEATING_TWO_PLAYERS,
        "moves\nrow 1\nc3\na3\nROW  3\nb3\nd3\nrow 3\nmoves\nrow\nrow 0\nrow 4\nrow x\nrows 1\n");
    assert_contains(output, "\nNo moves yet.\n");
    assert_contains(output, "\nRow 1 is empty.\n");
    assert_contains(output, "\nRow 3: O a3, X c3. The rest is free.\n");
    assert_contains(output, "\nRow 3: O a3, X b3, X c3, O d3.\n");
    assert_contains(output, "\nMoves: X c3, O a3, X b3, O d3.\n");
    assert_int_equal(count_in(output, "Expected row 1 to row 3, not"), 4);
    assert_int_equal(count_in(output, "Expected a box"), 1);
}

TEST(columns_and_surroundings_are_read_out_in_words)
{
    const char *output = converse_quietly(
        "15x9", SEATING_TWO_PLAYERS,
        "h8\ng8\nj8\nh6\nk8\ni9\nj6\no7\ncolumn H\ncolumn a\naround h8\naround h 7\naround a8\n"
        "column\ncolumn p\ncolumn 8\ncolumn hh\naround\naround h10\nhere\nhelp\n");
    assert_contains(output, "\nColumn h: O h6, X h8. The rest is free.\n");
    assert_contains(output, "\nColumn a is empty.\n");
    assert_contains(output, "\nAround h8, which is X. Across: O g8, X j8. Down: O h6. Falling "
                            "diagonal: O i9. Rising diagonal: X j6.\n");
    assert_contains(output,
                    "\nAround h7, which is free. Down: O h6, X h8. Rising diagonal: O g8.\n");
    assert_contains(output, "\nAround a8, which is free. No line has a mark within two boxes.\n");
    assert_int_equal(count_in(output, "Expected column a to column o, not"), 4);
    assert_int_equal(count_in(output, "Expected around and a box"), 2);
    assert_contains(output, "no small boards");
    assert_lacks(output, "  here ");
    assert_contains(output, "\nA four-three is a four and an open three at once.\n");
}

TEST(here_reads_out_the_small_board_or_lists_the_open_ones)
{
    const char *output = converse_quietly("9 ultimate", SEATING_TWO_PLAYERS,
                                          "f5\nhere\nh5\nhere\nd5\nb5\ne5\nhere\nhelp\n");
    assert_contains(output, "\nPlay is in the middle right board (g4 to i6). Marks: none. Free: "
                            "g4, h4, i4, g5, h5, i5, g6, h6, i6.\n");
    assert_contains(output, "\nPlay is in the centre board (d4 to f6). Marks: X f5. Free: d4, e4, "
                            "f4, d5, e5, d6, e6, f6.\n");
    assert_contains(output,
                    "\nPlay is in any open board: the top left board (a1 to c3), the top mi");
    assert_contains(output, "(a4 to c6), the middle right board");
    assert_contains(output, "the bottom right board (g7 to i9).\n");
    assert_contains(output, "  here ");
}

TEST(chances_can_be_asked_for_twice_and_put_the_quickest_win_first)
{
    const char *output =
        converse_quietly("3", SEATING_TWO_PLAYERS, "1\nchances\nchances\n2\n5\n3\nchances\n");
    assert_int_equal(count_in(output, "\nChances: 5 tie, 2 loss, 3 loss, 4 loss, 6 loss\n"), 2);
    assert_contains(output, "\nChances: 9 win, 4 win, ");
}

TEST(chances_give_estimates_as_the_movers_figure)
{
    struct app *app = begin("15", SEATING_TWO_PLAYERS, TTT_RANKED);
    play(app, "h8");
    static const struct survey outcomes = {
        .at = {[0] = {TTT_ONE_WINS, true, 0, -1}, [1] = {TTT_TIE, true, 0, -1}},
        .estimates = {[2] = 70, [3] = 42}};
    char line[80];
    FILE *out = fmemopen(line, sizeof line, "w");
    line_print_chances(app_match(app), &outcomes, out);
    fclose(out);
    assert_string_equal(line, "Chances: d1 58%, b1 tie, c1 30%, a1 loss\n");
    app_destroy(app);
}

TEST(hints_and_reviews_list_a_forced_win_without_the_promised_phrases)
{
    const char *output = converse_quietly("3", SEATING_TWO_PLAYERS,
                                          "1\n2\n5\n9\nhint\n6\nreview\nhelp\nundo\nredo\n");
    assert_contains(output, "a fork, and forces a win.\nX can force a win: a fork at box 4.\n  X "
                            "at box 4 makes a fork");
    assert_contains(output, "stops it.\n   Now X can force a win: a threat, then a fork");
    assert_contains(output, "makes one.\n   Before that move, X can force a win: a fork at");
    assert_int_equal(count_in(output, "mistake"), 2);
    static const char *const promised[] = {"X wins", "O wins", "missed", "taken", "It's a tie"};
    for (size_t i = 0; i < COUNT_OF(promised); i++) {
        assert_lacks(output, promised[i]);
    }
}

TEST(a_review_at_the_start_is_of_the_game_before)
{
    assert_contains(converse(SEATING_FIRST, "1\n8\n7\n9\ny\nreview\n"),
                    "7. X plays 9: completes the line.");
}

TEST(it_says_when_no_line_is_possible)
{
    const char *output = converse(SEATING_TWO_PLAYERS, "1\n2\n3\n5\n4\n6\n8\n7\n");
    assert_contains(output, "X to move. Neither side can make a line now. Which box?");
    assert_lacks(converse(SEATING_TWO_PLAYERS, "1\n2\n3\n5\n"), "Neither");
}

TEST(ultimate_says_where_to_play_and_who_has_won_a_board)
{
    static const char input[] = "b1\ne5\nd1\nc1\ng1\na1\nb2\nundo\n";
    const char *output =
        converse_on("9 ultimate", SEATING_TWO_PLAYERS, TTT_RANKED, input, strlen(input));
    assert_contains(output, "O to move in the top middle board (d1 to f3).");
    assert_contains(output, "   a b c   d e f   g h i\n 1 . X . | _ _ _ | . . .\n");
    assert_contains(output, "Not there: you must play in the top middle board (d1 to f3).");
    assert_contains(output, "X has won the top left board (a1 to c3).");
    assert_contains(output, " 3 X X X | _ _ _ | _ _ _\n  -------+-------+------\n");
    assert_contains(output, "that board is closed, and you must play in any open board.");
    assert_int_equal(count_in(output, "X to move in the top left board"), 3);
}

TEST(a_hint_changes_nothing_in_the_review)
{
    static const char input[] = "a2\nhint\nreview\n";
    const char *output = converse_on("4x3", SEATING_TWO_PLAYERS, TTT_RANKED, input, strlen(input));
    assert_contains(output, "Before that move, X can force a win");
}

TEST(a_space_may_stand_inside_a_name_or_be_left_out_after_a_word)
{
    static const char input[] = "h 9\nrow9\n";
    assert_contains(converse_on("15", SEATING_TWO_PLAYERS, TTT_RANKED, input, strlen(input)),
                    "Row 9: X h9.");
}

TEST(practice_sets_helps_judges_and_goes_on)
{
    static const char asks[] = "help\nmoves\nchances\nhint\nhint\nanswer\n";
    practises = true;
    const char *output = converse_on("15", SEATINGS, TTT_RANKED, asks, strlen(asks));
    assert_int_equal(count_in(output, "\nPuzzle: "), 1);
    assert_contains(output, "Moves: X ");
    assert_contains(output, "There is no 'chances' here");
    assert_contains(output, "  next ");
    assert_lacks(output, "  review ");
    const char *hint = strstr(output, "Hint: ") + strlen("Hint: ");
    const struct text moves = text_format("a1\n%.*s\nnext\n", (int)strcspn(hint, "."), hint);
    output = converse_on("15", SEATINGS, TTT_RANKED, moves.at, strlen(moves.at));
    practises = false;
    assert_int_equal(count_in(output, "Wrong"), 1);
    assert_int_equal(count_in(output, "Correct") + count_in(output, "Solved"), 1);
    assert_true(count_in(output, "\nPuzzle: ") >= 2);
    assert_contains(converse(SEATING_FIRST, "next\n"), "There is no 'next' here");
}

TEST(export_gives_one_line_and_costs_no_turn)
{
    assert_contains(converse(SEATING_FIRST, "1\nexport\n8\nexport\n"), "1 5 8 2\n");
    static const char input[] = "b2\nc3\nexport\n";
    assert_contains(converse_on("4", SEATING_TWO_PLAYERS, TTT_EASY, input, strlen(input)),
                    "4x4, 4 in a row: b2 c3\n");
}

TEST(renju_lists_marks_and_refuses_forbidden_boxes)
{
    static const char input[] =
        "forbidden\ng8\na1\nh8\nc1\nf9\ne1\nf10\ng1\nforbidden\nf8\nmoves\n";
    const char *output =
        converse_on("15 renju", SEATING_TWO_PLAYERS, TTT_RANKED, input, strlen(input));
    assert_contains(output, "Forbidden: none.\n");
    assert_contains(output, " 8 . . . . . # X X .");
    assert_contains(output, "Forbidden: f8 (double three).\n");
    assert_contains(output, "a double three is forbidden for X.\nPlayer 1's turn: X to move.");
    assert_contains(output, "X f10, O g1.");
}

TEST(a_lesson_is_read_out_and_its_tasks_can_be_solved_by_ear)
{
    lesson = "block";
    quiet = true;
    const char *output = converse(SEATINGS, "3\nnext\n2\n7\n8\n3\nnext\n");
    lesson = NULL;
    quiet = false;
    assert_contains(output, "X: 1, 2. O: 5.\n");
    assert_contains(output, "Back 2 moves, and O plays 3. O blocks.");
    assert_contains(output, "Expected next, quit or help, not '3'.");
    assert_contains(output, "X: 3, 5. O: 1.\nTask 1 of 3: O to move, defend.\nYou are O.");
    assert_contains(output, "Try again.\nTask 1 of 3");
    assert_int_equal(count_in(output, "Solved!"), 3);
    assert_contains(output, "Lesson done. Well played!\nNext: Make a fork.\n");
    assert_int_equal(count_in(output, "Lesson 2 of 10"), 1);
    assert_contains(output, "Lesson 3 of 10");
    assert_lacks(output, "|");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_game_against_the_computer),
        cmocka_unit_test(two_players_win_on_the_last_box_and_play_again),
        cmocka_unit_test(every_level_plays_to_the_end),
        cmocka_unit_test(without_a_side_it_asks_the_menus_question),
        cmocka_unit_test(spacing_case_and_line_ends_change_nothing),
        cmocka_unit_test(bad_input_is_explained_and_costs_no_turn),
        cmocka_unit_test(a_line_may_have_1000_bytes_and_no_more),
        cmocka_unit_test(the_words_work_at_both_prompts),
        cmocka_unit_test(a_large_board_shows_coordinates),
        cmocka_unit_test(misere_is_explained_played_and_reviewed),
        cmocka_unit_test(quiet_mode_prints_the_board_only_when_asked),
        cmocka_unit_test(rows_and_moves_are_read_out_in_words),
        cmocka_unit_test(columns_and_surroundings_are_read_out_in_words),
        cmocka_unit_test(here_reads_out_the_small_board_or_lists_the_open_ones),
        cmocka_unit_test(chances_can_be_asked_for_twice_and_put_the_quickest_win_first),
        cmocka_unit_test(chances_give_estimates_as_the_movers_figure),
        cmocka_unit_test(hints_and_reviews_list_a_forced_win_without_the_promised_phrases),
        cmocka_unit_test(a_review_at_the_start_is_of_the_game_before),
        cmocka_unit_test(it_says_when_no_line_is_possible),
        cmocka_unit_test(ultimate_says_where_to_play_and_who_has_won_a_board),
        cmocka_unit_test(a_hint_changes_nothing_in_the_review),
        cmocka_unit_test(a_space_may_stand_inside_a_name_or_be_left_out_after_a_word),
        cmocka_unit_test(practice_sets_helps_judges_and_goes_on),
        cmocka_unit_test(a_lesson_is_read_out_and_its_tasks_can_be_solved_by_ear),
        cmocka_unit_test(export_gives_one_line_and_costs_no_turn),
        cmocka_unit_test(renju_lists_marks_and_refuses_forbidden_boxes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
