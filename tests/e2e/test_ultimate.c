/* What the full screen shows of Ultimate. There is no colour here, so none of it rests on colour.
 */
#include "session.h"

/* One game. Its turns are named for the position after them. */
static const char moves[] =
    "a1 a2 b6 f7 h1 f2 g5 c4 h2 f4 h3 d8 b5 e6 e8 f6 h9 e9 e7 d2 a4 b3 f8 i4 g7 c3 i8 h6 d7 c2 "
    "g4 b1 e1 e3 d9 c8 g6 b7 d1 a3 a8 a5 c5 i7 b9 f9 g9 b8 d4 c6 g8";
enum {
    SENT_LEFT = 1,
    BOARD_JUST_WON = 11,
    FREE_MOVE = 43,
    ONE_TIED = 47,
    WIN_IN_FOUR = 48,
    WIN_IN_ONE = 50,
    OVER = 51
};

static void start_after(int turns, const char *options)
{
    write_file("moves", moves);
    start_shell(
        text_format("rm -f g; tr ' ' '\\n' <moves | head -n %d | \"$GAME\" --two-players "
                    "--rules ultimate --save g >/dev/null; exec \"$GAME\" --no-color %s --load g",
                    turns, options)
            .at);
    expect("quit");
}

static int on_screen(const char *text)
{
    return (int)count_in(console_screen(&session), text);
}

/* The middle of a box at 80x24. A small board and its border take 14 columns and 6 rows. */
static VTermScreenCell box_named(const char *name)
{
    const VTermPos letters = console_find(&session, "a  b  c");
    const int column = name[0] - 'a';
    const int row = name[1] - '1';
    return console_cell(&session, letters.col + column / 3 * 14 + column % 3 * 3,
                        letters.row + 2 + row / 3 * 6 + row % 3);
}

TEST(the_required_board_is_framed_and_only_its_boxes_have_dots)
{
    start_after(SENT_LEFT, "");
    expect("╭ to play ╮ ┃");
    expect("│•X• •  • │ ┃");
    expect("━╋━");
    assert_int_equal(on_screen("•"), 8 + 2);
}

TEST(a_dashed_frame_follows_the_cursor)
{
    start_after(SENT_LEFT, "");
    expect("b2 would send X to the centre board");
    expect("┃ ╰- reply -╯ ┃");
    type(DOWN RIGHT);
    expect("c3 would send X to the bottom right board");
    expect("┃             ┃ ╭- - - - -╮");
    assert_int_equal(on_screen(" reply "), 1);
    type(RIGHT);
    expect_gone(" reply ");
}

TEST(the_dashed_frame_follows_the_mouse_only_during_the_game)
{
    start_after(SENT_LEFT, "");
    const VTermPos cursor = console_find(&session, "[");
    point_at((VTermPos){cursor.row + 1, cursor.col + 4});
    expect("c3 would send X to the bottom right board");
    type(UP);
    expect("b1 would send X");
    type("?");
    expect("Rules and keys");
    assert_true(session.mouse_on && !session.reports_motion);
    type("?");
    expect("b1 would send X");
    assert_true(session.reports_motion);
    type("q");
    expect_exit(0);
}

TEST(a_free_move_frames_every_open_board_and_is_shown_before_it_is_handed_over)
{
    start_after(FREE_MOVE, "");
    assert_int_equal(on_screen("╭─────────╮"), 6);
    type(UP LEFT);
    expect("d4 would send X to any open board");
    assert_int_equal(on_screen("╰- - - - -╯"), 6);
}

TEST(a_won_board_is_one_large_mark_that_still_shows_the_last_move)
{
    start_after(BOARD_JUST_WON, "--ascii");
    expect("XX   XX");
    expect("*   XXX   *");
    assert_int_equal(box_named("h3").chars[0], ' '); /* between the legs of the X */
    assert_false(session.saw_non_ascii);
}

TEST(a_tied_board_is_shaded)
{
    start_after(ONE_TIED, "");
    expect("░░ tie ░░");
}

TEST(a_line_goes_through_the_winning_boards)
{
    start_after(OVER, "");
    const VTermPos top = console_find(&session, "g  h  i");
    for (int row = 1; row <= 17; row++) {
        assert_int_equal(console_cell(&session, top.col + 3, top.row + row).chars[0], L'█');
    }
    assert_int_not_equal(box_named("b2").chars[0], L'█');
}

TEST(a_click_plays_the_box_under_it)
{
    start_after(WIN_IN_ONE, "--ascii");
    click_on("_ [_] X");
    expect("X wins");
}

TEST(outcomes_are_only_on_playable_boxes)
{
    start_after(WIN_IN_ONE, "--ascii");
    type("a");
    expect("| W [W] X |");
    assert_int_equal(box_named("e5").chars[0], '.');
    assert_int_equal(box_named("f1").chars[0], '.');
}

TEST(a_forced_win_is_numbered_across_the_boards)
{
    start_after(WIN_IN_FOUR, "");
    type("tw");
    expect("0 of 7");
    assert_lacks(console_screen(&session), "X g8");
    type(RIGHT RIGHT);
    expect("2 of 7");
    expect("sends X to");
    assert_true(box_named("g8").chars[0] == '5' && box_named("g8").attrs.reverse);
    assert_int_equal(on_screen(" • ") + on_screen(" reply "), 0);
}

TEST(a_review_shows_a_better_box_but_marks_no_move_of_a_lost_game)
{
    start_after(OVER, "");
    type("\t" LEFT);
    expect("│[!] •  X");
    expect("X •O•");
}

TEST(the_smallest_window_keeps_both_markings)
{
    start_after(SENT_LEFT, "");
    console_resize(&session, 39, 15);
    expect("│ • [•] • │┃");
    expect("┃┆ ·  ·  · ┆┃");
}

TEST(help_has_the_rules_the_frames_and_every_key)
{
    start_after(SENT_LEFT, "");
    type("?");
    expect("A dashed one");
    const int first = console_find(&session, "wins a small board").row;
    assert_int_equal(console_find(&session, "A dashed one").row, first + 4);
}

TEST(the_better_box_shows_in_a_board_that_the_move_decided)
{
    write_file(
        "game",
        "tictactoe save 2\nrules: ultimate\nboard: 9\nfirst: player 1\nmoves: "
        "f3 h7 e2 e4 d2 b6 e9 d9 a8 b4 f2 g4 a3 b9 e8 d4 c3 i8 h5 d6 a7 c1 g1 a1 b1 d8 c5 h4 i4 h2 "
        "f5 g5 a6 c7 i3 h8 e6 f9 i7 g2 c4 i1 h3 f7 h1 f6 i9 g7 b2 e5 h9 e7 i2 h6 f8 i6 g8 b5\n");
    start("--load game --think 0.2");
    type("\t");
    expect("c6 was better");
    assert_int_equal(box_named("c6").chars[0], '!');
    assert_int_equal(on_screen(" won "), 1);
    expect("•O?");
    assert_true(box_named("a6").chars[0] == 'X' && box_named("c4").chars[0] == 'X');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_session(the_required_board_is_framed_and_only_its_boxes_have_dots),
        with_session(a_dashed_frame_follows_the_cursor),
        with_session(the_dashed_frame_follows_the_mouse_only_during_the_game),
        with_session(a_free_move_frames_every_open_board_and_is_shown_before_it_is_handed_over),
        with_session(a_won_board_is_one_large_mark_that_still_shows_the_last_move),
        with_session(a_tied_board_is_shaded),
        with_session(a_line_goes_through_the_winning_boards),
        with_session(a_click_plays_the_box_under_it),
        with_session(outcomes_are_only_on_playable_boxes),
        with_session(a_forced_win_is_numbered_across_the_boards),
        with_session(a_review_shows_a_better_box_but_marks_no_move_of_a_lost_game),
        with_session(the_smallest_window_keeps_both_markings),
        with_session(help_has_the_rules_the_frames_and_every_key),
        with_session(the_better_box_shows_in_a_board_that_the_move_decided),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
