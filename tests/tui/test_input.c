#include "input.h"
#include "testing.h"
#include "text.h"

#include <string.h>

static struct paste paste;

/*
 * The keys in the bytes, with a time-out at the end. Arrows are ^v><, other keys are '*', and a
 * paste is in braces.
 */
static struct text decode_with(struct decoder decoder, const char *bytes)
{
    decoder.paste = &paste;
    struct text keys = {""};
    for (bool ended = false; !ended; bytes++) {
        ended = *bytes == '\0';
        const struct input input =
            ended ? decoder_time_out(&decoder) : decoder_feed(&decoder, (unsigned char)*bytes);
        if (input.key == INPUT_CLICK) {
            keys = text_format("%s(%d,%d)", keys.at, input.at.x, input.at.y);
        } else if (input.key == INPUT_PASTE) {
            keys = text_format("%s{%s}", keys.at, input.paste->bytes);
        } else if (input.key != INPUT_NONE) {
            const int key = (int)input.key;
            keys =
                text_format("%s%c", keys.at, key < INPUT_UP ? key : "^v><PpWw?~?*"[key - INPUT_UP]);
        }
    }
    return keys;
}

static struct text decode(const char *bytes)
{
    return decode_with((struct decoder){0}, bytes);
}

TEST(arrows_come_in_either_encoding)
{
    assert_string_equal(decode("\033[A\033[B\033[C\033[D\033OA\033OB\033OC\033OD").at, "^v><^v><");
}

TEST(enter_comes_in_four_forms)
{
    assert_string_equal(decode("\n1\r2\033OM3\r\n4").at, "\r1\r2\r3\r4");
}

TEST(the_keypad_gives_digits)
{
    assert_string_equal(decode("\033Oq\033Ou\033Oy").at, "159");
}

TEST(only_a_lone_escape_is_escape)
{
    assert_string_equal(decode("\033").at, "\033");
    assert_string_equal(decode("\033[1\033").at, "\033");
    assert_string_equal(decode("\033[").at, "");
}

TEST(unknown_sequences_are_swallowed_whole)
{
    static const char *const sequences[] = {
        "\033q",           "\0335",
        "\033\r",          "\033\033OA",
        "\033\033[A",      "\033[1;3A",
        "\033OP",          "\033[15~",
        "\033[24;2~",      "\033[[A",
        "\033[I",          "\033[O",
        "\033[201~",       "\033[?64;1;9c",
        "\033[?1;2$y",     "\033[11$",
        "\033\xC3\xA9",    "\033]11;5\a",
        "\033P1$r5\033\\", "\033O2P",
        "\033[<0;5;5m",    "\033[<2;5;5M",
        "\033[<66;5;5M",   "\033[M#55",
        "\033[<0;5M",      "\033[11111111111111111111111111111111111111111111111111111111111~"};
    for (size_t i = 0; i < COUNT_OF(sequences); i++) {
        assert_string_equal(decode(text_format("%sx", sequences[i]).at).at, "x");
    }
}

TEST(clicks_come_in_either_encoding)
{
    assert_string_equal(decode("\033[<0;300;12M\033[M !\xA0").at, "(299,11)(0,127)");
}

TEST(motion_is_no_click_and_does_not_swallow_an_escape)
{
    assert_string_equal(decode("\033[<35;5;5M\033[MC!!\033[<32;5;5M").at, "~~");
    assert_string_equal(decode("\033\033[<35;5;5M").at, "\033");
}

TEST(an_accented_letter_or_an_editing_key_is_one_key)
{
    assert_string_equal(decode("\xC3\xA9\xE2\x82\xAC\033[3~\033[H").at, "**\177*");
    assert_string_equal(decode("\033[P\033OP").at, "\177"); /* st's Delete, and F1 */
}

TEST(the_wheel_and_the_page_keys_are_keys_of_their_own)
{
    assert_string_equal(decode("\033[5~\033[6~\033[<64;1;1M\033[Ma!!").at, "PpWw");
}

TEST(shift_with_an_arrow_is_that_arrow)
{
    assert_string_equal(decode("\033[1;2A\033[1;2D\033[b\033[c\033O2A").at, "^<v>^");
}

TEST(a_paste_gives_its_text_and_nothing_else)
{
    assert_string_equal(decode("1\033[200~a\r\nb\tc\r\rd\n\033[201~2").at, "1{a\nb\tc\n\nd\n}2");
    static const char *const hidden[] = {"\033",    "\033[A",   "\033Oq",       "\033OM",
                                         "\033[M",  "\033]0;x", "\033[<0;1;1M", "\033[200~",
                                         "\033[20", "\033[[",   "\f\b\177\003", "\xC3\xA9"};
    for (size_t i = 0; i < COUNT_OF(hidden); i++) {
        assert_string_equal(decode(text_format("\033[200~%s\033[201~x", hidden[i]).at).at,
                            text_format("{%s}x", hidden[i]).at);
        assert_string_equal(decode(text_format("\033[200~%s", hidden[i]).at).at, "");
    }
}

TEST(a_paste_is_whole_up_to_the_limit_and_known_to_be_longer_after_it)
{
    for (size_t length = MAX_PASTE - 1; length <= MAX_PASTE + 1; length++) {
        paste_begin(&paste);
        for (size_t i = 0; i < length; i++) {
            paste_add(&paste, '5');
        }
        for (const char *byte = PASTE_CLOSING; *byte != '\0'; byte++) {
            paste_add(&paste, *byte);
        }
        paste_end(&paste);
        assert_int_equal(paste.length, length);
        assert_int_equal(strlen(paste.bytes), length > MAX_PASTE ? MAX_PASTE : length);
    }
}

TEST(an_alt_key_that_looks_like_a_reply_leaves_the_next_key_alone)
{
    assert_string_equal(decode("\033]5").at, "5");
    assert_string_equal(decode("\033Pq").at, "q");
    assert_string_equal(decode("\033_\033[A").at, "^");
    assert_string_equal(decode("\033]11;rgb:1").at, "");
}

TEST(the_terminals_own_keys_come_first)
{
    struct decoder decoder = {0};
    key_strings_add(&decoder.own_keys, "\n", INPUT_DOWN);
    key_strings_add(&decoder.own_keys, "\033A", INPUT_UP);
    key_strings_add(&decoder.own_keys, "\001@\r", INPUT_NONE);
    key_strings_add(&decoder.own_keys, "\001", INPUT_LEFT); /* would hide the one before */
    key_strings_add(&decoder.own_keys, "5", INPUT_LEFT);
    assert_string_equal(decode_with(decoder, "\r\n\033A\001@\r\033[C5\001q\033").at, "\rv^>5q\033");
    assert_string_equal(decode_with(decoder, "\033[200~\n\033A\033[201~").at, "{\n\033A}");
}

TEST(controls_of_8_bits_count_only_where_the_terminal_sends_them)
{
    const struct decoder decoder = {.has_8_bit_controls = true};
    assert_string_equal(decode_with(decoder, "\233A\217B\23315~\233200~5\233201~").at, "^v{5}");
    assert_string_equal(decode("\xC4\233A").at, "*A");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrows_come_in_either_encoding),
        cmocka_unit_test(enter_comes_in_four_forms),
        cmocka_unit_test(the_keypad_gives_digits),
        cmocka_unit_test(only_a_lone_escape_is_escape),
        cmocka_unit_test(unknown_sequences_are_swallowed_whole),
        cmocka_unit_test(motion_is_no_click_and_does_not_swallow_an_escape),
        cmocka_unit_test(clicks_come_in_either_encoding),
        cmocka_unit_test(an_accented_letter_or_an_editing_key_is_one_key),
        cmocka_unit_test(the_wheel_and_the_page_keys_are_keys_of_their_own),
        cmocka_unit_test(shift_with_an_arrow_is_that_arrow),
        cmocka_unit_test(a_paste_gives_its_text_and_nothing_else),
        cmocka_unit_test(a_paste_is_whole_up_to_the_limit_and_known_to_be_longer_after_it),
        cmocka_unit_test(an_alt_key_that_looks_like_a_reply_leaves_the_next_key_alone),
        cmocka_unit_test(the_terminals_own_keys_come_first),
        cmocka_unit_test(controls_of_8_bits_count_only_where_the_terminal_sends_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
