/* Lines come whole and in order, however their bytes arrive. */
#include "line_reader.h"
#include "testing.h"
#include "text.h"

#include <string.h>
#include <unistd.h>

static struct line_reader reader;
static int writer;
static char line[MAX_LINE_BYTES + 1];

static void open_pipe(void)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    reader = (struct line_reader){.descriptor = ends[0]};
    writer = ends[1];
}

static void put(const char *text, int times)
{
    for (int i = 0; i < times; i++) {
        assert_int_equal(write(writer, text, strlen(text)), strlen(text));
    }
}

static void assert_next(const char *expected)
{
    assert_int_equal(line_reader_next(&reader, line), LINE_READ);
    assert_string_equal(line, expected);
}

static void assert_end(void)
{
    assert_int_equal(line_reader_next(&reader, line), LINE_END);
    assert_false(line_reader_listens(&reader));
    close(reader.descriptor);
}

TEST(half_a_line_holds_nobody_up)
{
    open_pipe();
    assert_false(line_reader_receive(&reader));
    put(" row ", 1);
    assert_true(line_reader_receive(&reader));
    assert_int_equal(line_reader_peek(&reader, 0, line), LINE_NOT_YET);
    put("\t8\r\n\nlast", 1);
    assert_int_equal(write(writer, "", 1), 1);
    close(writer);
    assert_next("row 8");
    assert_next("");
    assert_next("last?");
    assert_end();
}

TEST(a_line_can_be_taken_from_behind_others)
{
    open_pipe();
    put("5\nhelp\n9\nqu", 1);
    assert_true(line_reader_receive(&reader));
    assert_int_equal(line_reader_peek(&reader, 1, line), LINE_READ);
    assert_string_equal(line, "help");
    line_reader_drop(&reader, 1);
    assert_int_equal(line_reader_peek(&reader, 2, line), LINE_NOT_YET);
    line_reader_drop(&reader, 2);
    put("it\n", 1);
    close(writer);
    assert_next("5");
    assert_next("9");
    assert_next("quit");
    assert_end();
}

TEST(a_line_past_the_limit_costs_only_itself)
{
    static const int lengths[] = {MAX_LINE_BYTES, MAX_LINE_BYTES + 1, 2 * LINE_READER_BYTES};
    open_pipe();
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        put("x", lengths[i]);
        put("\r\nnext\n", 1);
        assert_int_equal(line_reader_next(&reader, line), i == 0 ? LINE_READ : LINE_TOO_LONG);
        assert_int_equal(strlen(line), MAX_LINE_BYTES);
        assert_next("next");
    }
    close(writer);
    assert_end();
}

TEST(lines_that_find_no_room_wait_their_turn)
{
    enum { LINES = 2000 };
    open_pipe();
    for (int i = 0; i < LINES; i++) {
        put(text_format("%d\n", i).at, 1);
    }
    close(writer);
    assert_true(line_reader_receive(&reader));
    assert_false(line_reader_listens(&reader) || line_reader_receive(&reader));
    for (int i = 0; i < LINES; i++) {
        assert_next(text_format("%d", i).at);
    }
    assert_end();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_a_line_holds_nobody_up),
        cmocka_unit_test(a_line_can_be_taken_from_behind_others),
        cmocka_unit_test(a_line_past_the_limit_costs_only_itself),
        cmocka_unit_test(lines_that_find_no_room_wait_their_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
