#include "notation.h"
#include "settings.h"
#include "testing.h"

static const struct board classic = {3, 3, 3};
static const struct board wide = {20, 12, 5};

TEST(boxes_are_numbers_on_3x3_and_coordinates_elsewhere)
{
    assert_string_equal(notation_name(classic, 4).at, "5");
    assert_string_equal(notation_name(wide, 2).at, "c1");
    assert_string_equal(notation_name(wide, 239).at, "t12");
}

TEST(either_form_is_read_on_any_board)
{
    assert_int_equal(notation_read(classic, "C1"), 2);
    for (int box = 0; box < 240; box++) {
        assert_int_equal(notation_read(wide, notation_name(wide, box).at), box);
        assert_int_equal(notation_read(wide, text_format("%d", box + 1).at), box);
    }
}

TEST(anything_else_is_no_box)
{
    static const char *const words[] = {
        "",  "0",  "10", "5x", "1 2", "\xC3\xA9", "-1",         "+1",
        "a", "a0", "a4", "d1", "1.0", "aa1",      "4294967301", "123456789012345678901234567890"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        assert_int_equal(notation_read(classic, words[i]), TTT_NO_BOX);
    }
}

TEST(a_list_splits_at_separators_and_between_coordinates)
{
    const char *list = " h8i9J10,5; 159 a1-b2 5x k11z, ";
    static const char *const moves[] = {"h8", "i9", "J10", "5", "159", "a1-b2", "5x", "k11", "z"};
    struct text move;
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        assert_true(notation_take_move(&list, &move));
        assert_string_equal(move.at, moves[i]);
    }
    assert_false(notation_take_move(&list, &move));
}

TEST(a_size_brings_its_usual_win_length)
{
    static const struct {
        const char *word;
        struct board board;
    } sizes[] = {{"3", {3, 3, 3}},
                 {"20x3", {20, 3, 3}},
                 {"4", {4, 4, 4}},
                 {"6X9", {6, 9, 4}},
                 {"7\xC3\x97"
                  "7",
                  {7, 7, 5}},
                 {"15 x 15", {15, 15, 5}}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct text error;
        struct settings settings = settings_default();
        assert_true(settings_read_size(sizes[i].word, &settings, &error));
        assert_true(board_equals(settings.board, sizes[i].board));
    }
}

TEST(tidying_drops_blanks_and_byte_order_marks)
{
    char line[] = "\xEF\xBB\xBF \t a \xC2\xA0 b\r";
    text_tidy(line);
    assert_string_equal(line, "a b");
}

TEST(tidying_leaves_what_a_reader_sees)
{
    char line[] = "\u200E j1\u200B0\u2009mi\u00ADs\u00E8re \u2060 \u2010\u3000\xE2\x80";
    text_tidy(line);
    assert_string_equal(line, "j10 mis\u00E8re \u2010 \xE2\x80");
}

TEST(a_quote_has_no_control_characters_and_is_short)
{
    assert_string_equal(text_quote("a\033[2J\a\x9b").at, "'a?[2J?"
                                                         "?'");
    assert_string_equal(text_quote(text_format("%0900d", 0).at).at,
                        text_format("'%040d...'", 0).at);
}

TEST(lines_wrap_at_spaces)
{
    const char *rest = "one two three elephantine";
    static const char *const lines[] = {"one two", "three", "elephan", "tine"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_string_equal(text_take_line(&rest, 7).at, lines[i]);
    }
    assert_string_equal(rest, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_are_numbers_on_3x3_and_coordinates_elsewhere),
        cmocka_unit_test(either_form_is_read_on_any_board),
        cmocka_unit_test(anything_else_is_no_box),
        cmocka_unit_test(a_list_splits_at_separators_and_between_coordinates),
        cmocka_unit_test(a_size_brings_its_usual_win_length),
        cmocka_unit_test(tidying_drops_blanks_and_byte_order_marks),
        cmocka_unit_test(tidying_leaves_what_a_reader_sees),
        cmocka_unit_test(a_quote_has_no_control_characters_and_is_short),
        cmocka_unit_test(lines_wrap_at_spaces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
