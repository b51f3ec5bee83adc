/* What the shell finds on a terminal that has no alternate screen to go back from. */
#include "session.h"

/* Shows a prompt on the row where the game leaves the cursor. */
static void start_under(const char *terminal)
{
    start_shell(text_format("trap : INT; TERM=%s \"$GAME\" --two-players; printf 'prompt>'; "
                            "read -r _",
                            terminal)
                    .at);
    expect("quit");
}

static void expect_prompt_alone_on_its_row(void)
{
    expect("prompt>");
    const VTermPos prompt = console_find(&session, "prompt>");
    assert_int_equal(prompt.col, 0);
    for (int column = (int)sizeof "prompt>" - 1; column < 80; column++) {
        assert_true(console_cell(&session, column, prompt.row).chars[0] <= ' ');
    }
}

TEST(the_prompt_gets_a_clean_line)
{
    static const char *const terminals[] = {"linux", "vt100"};
    static const char *const ways_out[] = {"q", "\003"};
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        for (size_t way = 0; way < COUNT_OF(ways_out); way++) {
            start_under(terminals[i]);
            type(ways_out[way]);
            expect_prompt_alone_on_its_row();
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_session(the_prompt_gets_a_clean_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
