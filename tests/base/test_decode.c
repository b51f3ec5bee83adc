/* Bytes give the same text under each byte-order mark, or a cause. */
#include "decode.h"
#include "testing.h"

#include <stdlib.h>

/* Both are literals, which may hold NULs. */
#define assert_decodes(bytes, text) check(bytes, sizeof(bytes) - 1, text, sizeof(text) - 1)

static void check(const char *bytes, size_t length, const char *expected, size_t expected_length)
{
    struct text cause;
    char *text = decode_text(bytes, &length, &cause);
    assert_non_null(text);
    assert_int_equal(length, expected_length);
    assert_memory_equal(text, expected, length + 1);
    free(text);
}

TEST(each_mark_gives_the_same_text)
{
    assert_decodes("x\u20AC", "x\u20AC");
    assert_decodes("\xEF\xBB\xBFx\u20AC", "x\u20AC");
    assert_decodes("\xFF\xFEx\0\xAC\x20", "x\u20AC");
    assert_decodes("\xFE\xFF\0x\x20\xAC", "x\u20AC");
    assert_decodes("\xFE\xFF\x20\xAC\x20\xAC\x20\xAC\x20\xAC", "\u20AC\u20AC\u20AC\u20AC");
    assert_decodes("\xFF\xFE", "");
    assert_decodes("", "");
}

TEST(unmarked_bytes_are_left_as_they_are)
{
    assert_decodes("caf\xE9\0x", "caf\xE9\0x");
    assert_decodes("\xFF", "\xFF");
}

TEST(damaged_utf16_is_refused)
{
    struct text cause;
    assert_null(decode_text("\xFF\xFEx\0y", &(size_t){5}, &cause));
    assert_contains(cause.at, "damaged UTF-16");
    assert_null(decode_text("\xFF\xFE\0\xD8x\0", &(size_t){6}, &cause));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mark_gives_the_same_text),
        cmocka_unit_test(unmarked_bytes_are_left_as_they_are),
        cmocka_unit_test(damaged_utf16_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
