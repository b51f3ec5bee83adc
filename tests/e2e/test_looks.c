/* How the board looks, read back from the characters and colours that the real program sends. */
#include "session.h"

#include <math.h>

enum { COLUMNS = 80, ROWS = 24, MAX_CURSOR_BYTES = 1000 };

#define ONE_BLOCK_LEFT "h8 h7 g7 i7 i8 j7 h9 k7"

/* Two players' game after those moves. The prefix goes before the command that shows it. */
static void start_after(const char *prefix, const char *options, const char *moves)
{
    write_file("moves", moves);
    start_shell(text_format("rm -f g; tr ' ' '\\n' <moves | \"$GAME\" --two-players %s --save g "
                            ">/dev/null; %s exec \"$GAME\" --load g",
                            options, prefix)
                    .at);
    expect("quit");
}

static VTermScreenCell cell_at(VTermPos place, int right, int down)
{
    return console_cell(&session, place.col + right, place.row + down);
}

/* A box of a board with no grid, by its name. */
static VTermScreenCell gridless_box(char column, int row)
{
    return cell_at(console_find(&session, "a  b  c  d"), 3 * (column - 'a'), row);
}

/* WCAG's relative luminance of an sRGB colour. */
static double luminance_of(VTermColor color)
{
    const double channels[] = {color.rgb.red, color.rgb.green, color.rgb.blue};
    const double weights[] = {0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        const double part = channels[i] / 255;
        sum += weights[i] * (part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4));
    }
    return sum;
}

/* libvterm has a palette of its own, so this is xterm's: a cube of 6x6x6 colours, then greys. */
static VTermColor in_xterm(VTermColor color)
{
    static const uint8_t levels[] = {0, 95, 135, 175, 215, 255};
    assert_true(VTERM_COLOR_IS_INDEXED(&color) && color.indexed.idx >= 16);
    const int index = color.indexed.idx - 16;
    if (index < 216) {
        vterm_color_rgb(&color, levels[index / 36], levels[index / 6 % 6], levels[index % 6]);
    } else {
        const uint8_t grey = (uint8_t)(8 + 10 * (index - 216));
        vterm_color_rgb(&color, grey, grey, grey);
    }
    return color;
}

static void check_contrast(void)
{
    int colored = 0;
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const VTermScreenCell cell = console_cell(&session, i % COLUMNS, i / COLUMNS);
        if (!VTERM_COLOR_IS_DEFAULT_BG(&cell.bg)) {
            const double ink = luminance_of(in_xterm(cell.fg)) + 0.05;
            const double ground = luminance_of(in_xterm(cell.bg)) + 0.05;
            assert_true(fmax(ink / ground, ground / ink) >= 4.5);
        } else if (!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) && cell.chars[0] < L'▀') {
            const double luminance = luminance_of(in_xterm(cell.fg));
            assert_true(1.05 / (luminance + 0.05) >= 4.5);
            assert_true((luminance + 0.05) / 0.05 >= 4.5);
            colored++;
        }
    }
    const VTermScreenCell corner = console_cell(&session, 0, 0);
    assert_true(colored > 0 && VTERM_COLOR_IS_DEFAULT_BG(&corner.bg));
}

TEST(all_text_has_a_contrast_of_4_5_on_white_and_on_black)
{
    start("");
    expect("quit");
    check_contrast();
    start_after("", "--board 15", ONE_BLOCK_LEFT);
    check_contrast();
    type("t");
    expect("Hint:");
    check_contrast();
    start_after("", "--board 15 --think 0.2", "h8 g7 i8 g8 i7");
    type("a");
    expect("estimated");
    check_contrast();
    start_after("", "", "1 4 2 5 3");
    check_contrast();
}

/* Red-green blindness, the common kind, leaves the axis from blue to yellow. */
TEST(the_marks_differ_in_blue)
{
    start_after("", "--board 15", "a1 b1");
    const VTermColor x = in_xterm(gridless_box('a', 1).bg);
    const VTermColor o = in_xterm(gridless_box('b', 1).bg);
    assert_true(x.rgb.blue - o.rgb.blue >= 128);
}

TEST(eight_colours_give_blue_and_magenta_tiles)
{
    start_after("TERM=xterm", "--board 15", "a1 b1");
    assert_int_equal(gridless_box('a', 1).bg.indexed.idx, 4);
    assert_int_equal(gridless_box('b', 1).bg.indexed.idx, 5);
}

static int ground_at(VTermPos place, int right, int down)
{
    const VTermScreenCell cell = cell_at(place, right, down);
    return VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) ? -1 : cell.bg.indexed.idx;
}

TEST(tiles_are_solid_and_the_cursor_fills_only_its_own)
{
    start_after("", "--board 15", "g8 i8 h8");
    expect(" X •X• O ");
    const VTermPos row = console_find(&session, " X •X• O ");
    for (int x = 0; x < 9; x++) {
        assert_int_not_equal(ground_at(row, x, 0), -1);
        assert_int_equal(ground_at(row, x, 0), ground_at(row, x - x % 3, 0));
        assert_int_equal(ground_at(row, x, 1), -1);
    }
    const int cursor = ground_at(row, 3, 0);
    assert_true(cursor != ground_at(row, 0, 0) && cursor != ground_at(row, 6, 0));
    type(DOWN "\r");
    expect("4. O h9");
    assert_int_equal(ground_at(row, 3, 1), cursor);
    assert_int_equal(ground_at(row, 3, 0), ground_at(row, 0, 0));
}

TEST(a_large_window_has_tall_tiles_that_join)
{
    start_after("", "--board 15", "a1 o1 a2 o15");
    console_resize(&session, 120, 40);
    expect("a    b    c");
    expect("quit");
    const VTermPos top = console_find(&session, "  X  ");
    for (int x = 0; x < 5; x++) {
        assert_int_not_equal(ground_at(top, x, 0), -1);
        assert_int_equal(ground_at(top, x, 1), ground_at(top, x, 0));
        assert_true(cell_at(top, x, -1).chars[0] == L'▀' && cell_at(top, x, -1).attrs.reverse);
        assert_true(cell_at(top, x, 3).chars[0] == L'▀' && !cell_at(top, x, 3).attrs.reverse);
    }
}

TEST(the_last_mark_has_a_dot_on_each_side_in_every_layout)
{
    start_after("NO_COLOR=1", "--board 15", "a1 c1 b1");
    expect(" X •X• O ");
    start_after("NO_COLOR=1", "--board 8", "a1 c1 b1");
    expect("  X   •X•   O  ");
    start_after("NO_COLOR=1", "--board 5", "a1 c1 b1");
    expect(" ▀▄▀ │•▀▄▀•│");
    start_after("NO_COLOR=1 LC_ALL=C", "", "1 3 2");
    expect("    XXX    |*   XXX   *|  OO   OO");
}

TEST(every_kind_of_linux_console_gets_the_plain_font)
{
    static const char *const names[] = {"linux", "linux-16color", "screen.linux"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        write_file("t.ti", text_format("%s|a console,\n\tuse=vt100,\n", names[i]).at);
        start_after(text_format("tic -o . t.ti; TERMINFO=$PWD TERM=%s", names[i]).at, "", "1 3");
        expect("    XXX    │");
    }
}

/* The text is as wide as its box, and on that one of the box's rows. */
static void expect_cursor_round(const char *text, int row, int rows)
{
    expect(text);
    const VTermPos place = console_find(&session, text);
    assert_int_equal(cell_at(place, -1, -1 - row).chars[0], L'┏');
    assert_int_equal(cell_at(place, -1, rows - row).chars[0], L'┗');
    assert_int_equal(cell_at(place, -1, 0).chars[0], L'┃');
}

TEST(the_cursor_goes_round_a_mark_and_covers_none_of_it)
{
    start_after("", "--board 5", "c3 a1");
    expect_cursor_round(" ▀▄▀ ", 0, 2);
    expect_cursor_round(" ▄▀▄ ", 1, 2);
    assert_int_equal(count_in(console_screen(&session), "┏━━━━━┓"), 1);
}

/* The reply to a key is one write, so it has all come once the terminal is quiet. */
static size_t bytes_for(const char *key)
{
    while (console_read(&session, 0)) {
    }
    const size_t before = session.bytes_read;
    type(key);
    assert_true(console_read(&session, 30000));
    while (console_read(&session, 2)) {
    }
    return session.bytes_read - before;
}

static void check_move_and_return(const char *there, const char *back)
{
    assert_in_range(bytes_for(there), 1, MAX_CURSOR_BYTES);
    assert_in_range(bytes_for(back), 1, MAX_CURSOR_BYTES);
}

/* Each way between the boxes at the top left, where marks, labels and the edge come together. */
static void check_cursor_moves(const char *prefix, int side)
{
    const int reach = side < 5 ? side : 5;
    start_after(prefix, text_format("--board %d", side).at, "a1 b2");
    for (int i = 0; i < (side - 1) / 2; i++) {
        bytes_for(UP);
        bytes_for(LEFT);
    }
    for (int row = 0; row < reach; row++) {
        const char *onwards = row % 2 == 0 ? RIGHT : LEFT;
        for (int step = 0; step < reach; step++) {
            if (row + 1 < reach) {
                check_move_and_return(DOWN, UP);
            }
            if (step + 1 < reach) {
                check_move_and_return(onwards, row % 2 == 0 ? LEFT : RIGHT);
                bytes_for(onwards);
            }
        }
        if (row + 1 < reach) {
            bytes_for(DOWN);
        }
    }
}

TEST(a_cursor_move_sends_at_most_1000_bytes)
{
    static const int sides[] = {3, 5, 10, 15};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        check_cursor_moves("", sides[i]);
    }
    check_cursor_moves("NO_COLOR=1", 3);
    check_cursor_moves("LC_ALL=C", 3);

    start_after("", "", "1 2");
    console_resize(&session, 120, 40);
    expect("┏━━━━━━━━━━━━━━━━━━━");
    expect("quit");
    check_move_and_return(UP, DOWN);
    check_move_and_return(LEFT, RIGHT);

    start_after("", "--rules ultimate", "e5 d5 b5 e4 e2");
    check_move_and_return(LEFT, RIGHT); /* between taken boxes, which have no dashed frame */
}

TEST(a_move_of_the_dashed_frame_sends_at_most_1000_bytes)
{
    static const char *const round_the_board[] = {UP, LEFT, DOWN, DOWN, RIGHT, RIGHT, UP, UP};
    start_after("", "--rules ultimate", "e5 d5");
    for (size_t i = 0; i < COUNT_OF(round_the_board); i++) {
        assert_in_range(bytes_for(round_the_board[i]), 1, MAX_CURSOR_BYTES);
    }

    /* The top right board is won, so c1 gives a free move, and eight boards get a frame at once. */
    start_after("", "--rules ultimate", "a1 a2 b6 f7 h1 f2 g5 c4 h2 f4 h3 d7");
    bytes_for(UP);
    check_move_and_return(RIGHT, LEFT);
    console_resize(&session, 120, 40);
    expect("a    b    c");
    expect("quit");
    check_move_and_return(RIGHT, LEFT);
    type(RIGHT);
    expect("any open board");
}

TEST(a_forbidden_box_keeps_its_sign_under_the_cursor)
{
    start_after("NO_COLOR=1", "--board 15 --rules renju", "h8 a1 i8 a3 j9 a5 j10 a7");
    expect(" X  # ");
    type(RIGHT RIGHT);
    expect(" X [#]");
    assert_true(gridless_box('j', 8).attrs.reverse && !gridless_box('i', 8).attrs.reverse);
}

TEST(the_marks_that_a_hint_speaks_of_are_lit_without_colour)
{
    start_after("NO_COLOR=1", "--board 15", "h8 a1 i8 a15 j8");
    type("t");
    expect("Hint:");
    for (int box = 0; box < 15 * 15; box++) {
        const char column = (char)('a' + box % 15);
        const int row = 1 + box / 15;
        assert_int_equal(gridless_box(column, row).attrs.underline,
                         row == 8 && column >= 'h' && column <= 'j');
    }
}

TEST(a_review_says_what_the_better_box_does_and_lights_its_marks)
{
    start_after("NO_COLOR=1", "--board 15", "h8 g8 i8 a15 j8 a1 k8 c1 l8");
    type("\t" LEFT);
    expect("l8 blocks X's four.");
    assert_true(gridless_box('i', 8).attrs.reverse && !gridless_box('g', 8).attrs.reverse);
    expect("X's chances");
    expect("█win");
}

TEST(a_line_goes_through_winning_tiles_in_every_direction)
{
    static const char *const cases[][2] = {{"a1 o1 c1 o3 d1 o5 e1 o7 b1", "━X━•X•━X━━X━━X━"},
                                           {"a1 o1 a2 o3 a3 o5 a4 o7 a5", "┃X┃"},
                                           {"a1 o1 b2 o3 c3 o5 d4 o7 e5", "╲X╲"},
                                           {"e1 o1 d2 o3 c3 o5 b4 o7 a5", "╱X╱"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start_after("NO_COLOR=1", "--board 15", cases[i][0]);
        expect(cases[i][1]);
        assert_int_equal(count_in(console_screen(&session), cases[i][1]), i == 0 ? 1 : 4);
    }
}

TEST(a_line_goes_through_large_marks_and_keeps_the_last_move)
{
    start_after("NO_COLOR=1", "", "1 4 3 5");
    type("2");
    expect("▐███████████•█████████•███████████▌");
    start_after("LC_ALL=C", "", "1 4 3 5 2");
    expect("############*#########*############");
}

TEST(numbers_go_on_tiles_and_on_large_marks)
{
    start_after("NO_COLOR=1", "--board 15", "a1 a2 b1 b2 c1 c2 d1 d2 e1");
    type("\t#");
    expect(" 2  4  6  8");
    start_after("NO_COLOR=1 LC_ALL=C", "", "1 4 3 5 2");
    type("\t#");
    expect("#### 1 #####*### 5 ###*##### 3 ####");
}

TEST(a_column_has_one_letter_over_its_middle)
{
    start_after("", "--board 4", "b2");
    const VTermPos letter = console_find(&session, "a       b       c       d");
    assert_int_equal(cell_at(letter, 20, 1).chars[0], L'│');
    assert_int_equal(cell_at(letter, 4, 1).chars[0], L'│');
    assert_lacks(console_screen(&session), "d4");
}

TEST(the_one_box_that_does_not_lose_stands_out)
{
    const char *const prefixes[] = {"", "NO_COLOR=1"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        start_after(prefixes[i], "--board 15", ONE_BLOCK_LEFT);
        type("a");
        expect("All other boxes lose.");
        for (int box = 0; box < 15 * 15; box++) {
            const VTermScreenCell cell = gridless_box((char)('a' + box % 15), 1 + box / 15);
            const bool is_mark = cell.chars[0] == 'X' || cell.chars[0] == 'O';
            const bool holds = box == 6 * 15 + ('l' - 'a');
            const bool is_filled = cell.attrs.reverse || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg);
            assert_true(is_mark || (is_filled == holds && (cell.chars[0] == L'·') != holds));
        }
    }
}

TEST(a_review_shows_outcomes_and_a_hint_for_the_position_shown)
{
    start_after("", "", "1 4 2 5 3");
    type("\t" LEFT "a");
    expect("win in 1");
    type("t");
    expect("┏━━━━━━━━━━━┓");
    expect_cursor_round(" win in 1  ", 2, 5);
}

TEST(a_forced_win_is_numbered_and_its_sides_differ_without_colour)
{
    start_after("NO_COLOR=1", "--board 15", "f8 a1 g8 c1 h8 e1 e5 i8 e6 g1 e7 e4");
    type("tw");
    expect("Next: 1. X e8");
    const VTermScreenCell first = gridless_box('e', 8);
    assert_true(first.chars[0] == '1' && first.attrs.reverse);
    const VTermScreenCell left = gridless_box('d', 8);
    const VTermScreenCell below = gridless_box('e', 9);
    const VTermScreenCell reply = left.chars[0] == '2' ? left : below;
    assert_true(reply.chars[0] == '2' && reply.attrs.underline && !reply.attrs.reverse);

    start_after("", "", "1 2");
    type("tw");
    expect("│   5. X");
    type(RIGHT RIGHT RIGHT RIGHT RIGHT);
    expect("completes the line.");
    expect_gone("1. X    ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_session(all_text_has_a_contrast_of_4_5_on_white_and_on_black),
        with_session(the_marks_differ_in_blue),
        with_session(eight_colours_give_blue_and_magenta_tiles),
        with_session(tiles_are_solid_and_the_cursor_fills_only_its_own),
        with_session(a_large_window_has_tall_tiles_that_join),
        with_session(every_kind_of_linux_console_gets_the_plain_font),
        with_session(the_last_mark_has_a_dot_on_each_side_in_every_layout),
        with_session(the_cursor_goes_round_a_mark_and_covers_none_of_it),
        with_session(a_cursor_move_sends_at_most_1000_bytes),
        with_session(a_move_of_the_dashed_frame_sends_at_most_1000_bytes),
        with_session(a_forbidden_box_keeps_its_sign_under_the_cursor),
        with_session(the_marks_that_a_hint_speaks_of_are_lit_without_colour),
        with_session(a_review_says_what_the_better_box_does_and_lights_its_marks),
        with_session(a_line_goes_through_winning_tiles_in_every_direction),
        with_session(a_line_goes_through_large_marks_and_keeps_the_last_move),
        with_session(numbers_go_on_tiles_and_on_large_marks),
        with_session(a_column_has_one_letter_over_its_middle),
        with_session(the_one_box_that_does_not_lose_stands_out),
        with_session(a_review_shows_outcomes_and_a_hint_for_the_position_shown),
        with_session(a_forced_win_is_numbered_and_its_sides_differ_without_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
