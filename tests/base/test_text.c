/* Outside text is safe to show, and numbers are read strictly. */
#include "testing.h"
#include "text.h"

#include <locale.h>

/* From U+0800 on it takes three bytes, and below that two. */
static struct text between_letters(unsigned code)
{
    const unsigned last = 0x80 | (code & 0x3F);
    return code < 0x800
               ? text_format("a%c%cb", 0xC0 | code >> 6, last)
               : text_format("a%c%c%cb", 0xE0 | code >> 12, 0x80 | (code >> 6 & 0x3F), last);
}

TEST(nothing_that_steers_the_terminal_is_shown)
{
    static const unsigned codes[] = {0x009B, 0x061C, 0x200E, 0x200F, 0x2028, 0x2029, 0x202A, 0x202B,
                                     0x202C, 0x202D, 0x202E, 0x2066, 0x2067, 0x2068, 0x2069};
    if (setlocale(LC_CTYPE, "C.UTF-8") == NULL) {
        assert_non_null(setlocale(LC_CTYPE, "en_US.UTF-8"));
    }
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        assert_string_equal(text_printable(between_letters(codes[i]).at).at, "a?b");
        assert_string_equal(text_quote(between_letters(codes[i]).at).at, "'a?b'");
    }
    assert_string_equal(text_printable("\033[2J\xFF").at, "?[2J?");
    static const char harmless[] = "\u00E9 \u05D0 \u061B \u2010 \u2027 \u2030 \u4E94";
    assert_string_equal(text_printable(harmless).at, harmless);
}

TEST(tidying_drops_direction_marks)
{
    static const unsigned codes[] = {0x061C, 0x200E, 0x200F, 0x202A, 0x202E, 0x2066, 0x2069};
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        struct text text = between_letters(codes[i]);
        text_tidy(text.at);
        assert_string_equal(text.at, "ab");
    }
}

TEST(a_number_is_only_digits_within_its_bounds)
{
    static const char *const refused[] = {
        "", "+7", "-0", " 7", "7 ", "0x7", "1", "21", "18446744073709551623"};
    int number = 0;
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(text_to_int(refused[i], 2, 20, &number));
    }
    assert_true(text_to_int("020", 2, 20, &number) && number == 20);

    uint64_t large = 0;
    const char *cursor = "18446744073709551616";
    assert_false(text_scan_number(&cursor, UINT64_MAX, &large));
    cursor = "18446744073709551615x";
    assert_true(text_scan_number(&cursor, UINT64_MAX, &large) && large == UINT64_MAX);
    assert_string_equal(cursor, "x");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_steers_the_terminal_is_shown),
        cmocka_unit_test(tidying_drops_direction_marks),
        cmocka_unit_test(a_number_is_only_digits_within_its_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
