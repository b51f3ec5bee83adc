/* Pastes, job control and unusual terminals, against the real program. */
#include "session.h"
#include "tui.h"

#include <fcntl.h>
#include <limits.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wchar.h>

#define PASTE_START "\033[200~"
#define PASTE_END "\033[201~"

static void start_with_one_move(const char *command)
{
    start_shell(command);
    expect("X to move");
    type("1");
    expect("1. X 1");
}

static void start_game(void)
{
    start_with_one_move("exec \"$GAME\" --two-players");
}

static void pass_time(int tenths)
{
    for (int i = 0; i < tenths; i++) {
        console_read(&session, 100);
    }
}

static const char *megabyte_of_fives(void)
{
    static char text[1 << 20];
    return memset(text, '5', sizeof text - 1);
}

TEST(a_paste_never_acts_as_keys)
{
    start_game();
    paste("call 555 1234\nundo, quit" UP "\r" ESC);
    paste(megabyte_of_fives());
    type("9:");
    expect("2. O 9");
    paste("c1\n");
    type("\r");
    expect("3. X 3");
    type("q");
    expect_exit(0);
}

TEST(typing_outlasts_a_paste_whose_end_is_lost)
{
    start_game();
    type(PASTE_START "5");
    for (int i = 0; i < 300 && console_find(&session, "2. O").row < 0; i++) {
        type("9");
        pass_time(1);
    }
    assert_contains(console_screen(&session), "2. O 9");
}

TEST(a_paste_that_is_still_arriving_does_not_reach_the_shell)
{
    static const char *const ways_out[] = {"q" PASTE_START "a", PASTE_START "a\003"};
    for (size_t i = 0; i < COUNT_OF(ways_out); i++) {
        start_with_one_move("trap : INT; \"$GAME\" --two-players; echo back; read -r line;"
                            "echo \"shell got <$line>\"");
        type(ways_out[i]);
        console_read(&session, 50);
        console_read(&session, 50);
        type("rest\n" PASTE_END);
        expect("back");
        type("\n");
        expect("shell got <>");
    }
}

TEST(the_key_after_an_alt_key_works)
{
    start_game();
    type("\033]2");
    expect("2. O 2");
    type("\033P");
    pass_time(2);
    type("3\033]11;rgb:5555/5555/5555\033\\4");
    expect("4. O 4");
    expect("3. X 3");
}

static void expect_end_by_sigterm(void)
{
    kill(session.pid, SIGTERM);
    assert_true(console_wait_for_end(&session));
    assert_true(WIFSIGNALED(session.status) && WTERMSIG(session.status) == SIGTERM);
    assert_true(console_is_restored(&session));
}

TEST(sigterm_ends_it_after_ctrl_s)
{
    start_game();
    type("\0232");
    pass_time(3);
    expect_end_by_sigterm();
    assert_contains(read_recent_game(), "moves: 1");
}

TEST(sigterm_ends_it_when_nobody_reads_the_terminal)
{
    static char filler[1 << 10];
    start_game();
    const int output = open(ptsname(session.master), O_WRONLY | O_NOCTTY | O_NONBLOCK);
    for (int i = 0; i < 300; i++) {
        usleep(write(output, filler, sizeof filler) > 0 ? 0 : 1000);
    }
    close(output);
    type("\f");
    kill(session.pid, SIGTERM);
    for (int i = 0; i < 3000 && waitpid(session.pid, &session.status, WNOHANG) == 0; i++) {
        usleep(10000);
    }
    assert_true(WIFSIGNALED(session.status));
    session.pid = 0;
}

static void start_in_a_shell(const char *line)
{
    start_shell("PS1='ready> ' ENV= exec sh -i");
    expect("ready>");
    type(line);
}

static void kill_the_job(void)
{
    pass_time(5);
    type("kill %1; wait %1; echo \"status $?\"\n");
    expect("status 143");
    assert_false(session.alternate_screen || console_brackets_pastes(&session));
}

TEST(sigterm_ends_it_in_the_background)
{
    start_in_a_shell("\"$GAME\" --two-players &\n");
    kill_the_job();

    start_in_a_shell("\"$GAME\" --two-players\n");
    expect("X to move");
    type("7");
    expect("1. X 7");
    type("\032");
    expect_gone("1. X 7");
    type("bg\n");
    kill_the_job();
    assert_contains(read_recent_game(), "moves: 7\n");
}

TEST(a_job_takes_the_terminal_only_in_the_foreground)
{
    start_in_a_shell("\"$GAME\" --two-players &\n");
    for (int round = 0; round < 2; round++) {
        pass_time(3);
        type(text_format("echo $((%d + 40))\n", round).at);
        expect(round == 0 ? "40\n" : "41\n");
        assert_false(session.alternate_screen || console_brackets_pastes(&session));
        type("fg\n");
        expect("X to move");
        assert_true(console_brackets_pastes(&session));
        type("\032");
        expect_gone("X to move");
    }
    type("fg\n");
    expect("X to move");
    type("q");
    expect_gone("X to move");
}

TEST(an_unknown_xterm_gets_the_full_screen)
{
    start_with_one_move("TERM=xterm-not-yet-made exec \"$GAME\" --two-players");
    assert_true(session.alternate_screen && session.mouse_on);
}

TEST(one_line_says_why_a_terminal_gets_line_mode)
{
    static const char *const cases[][2] = {
        {"TERM=nothing \"$GAME\" --first", "no usable entry for TERM 'nothing'"},
        {"TERM=dumb \"$GAME\" --first", "cannot address the cursor"},
        {"TERM= \"$GAME\" --first", "TERM is not set"},
        {"TERM=dumb \"$GAME\" --first --plain", NULL},
        {"cat | TERM=dumb \"$GAME\" --first", NULL}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start_shell(text_format("%s 2>errors", cases[i][0]).at);
        expect("Which box?");
        const char *errors = read_file("errors");
        if (cases[i][1] == NULL) {
            assert_string_equal(errors, "");
        } else {
            assert_contains(errors, cases[i][1]);
            assert_string_equal(strchr(errors, '\n'), "\n");
        }
    }
}

/* It draws as a VT100 does, so that the screen can be read back. */
TEST(the_keys_in_terminfo_come_first)
{
    write_file("odd.ti", "odd|a terminal with odd keys,\n"
                         "\tkcuu1=^Z, kcud1=^J, kcub1=^H, kcuf1=\\EC, kf1=^A@\\r, use=vt100,\n");
    start_with_one_move("tic -o . odd.ti && TERMINFO=$PWD TERM=odd exec \"$GAME\" --two-players");
    type("\n\001@\r\n\r");
    expect("2. O 7");
    type("\033C\033C\032\b\r");
    expect("3. X 5");
}

/* Stands in for libc's, as in an East Asian locale, when this program plays as its own child. */
int wcwidth(wchar_t character) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
    return character == L'█' ? 2 : 1;
}

TEST(a_wide_drawing_character_makes_all_of_them_plain)
{
    start_with_one_move("exec \"$SELF\" play");
    assert_false(session.saw_non_ascii);
}

static enum app_status play(void)
{
    setlocale(LC_CTYPE, "");
    struct app *app = app_create(1, 1, NULL);
    const struct settings settings = settings_default();
    app_start(app, &settings);
    return tui_run(
        app, &(struct tui_options){.preferences.settings = settings, .link = &(struct link){0}});
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        return play() != APP_DONE;
    }
    char self[PATH_MAX];
    if (realpath(argv[0], self) == NULL || setenv("SELF", self, 1) != 0) {
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        with_session(a_paste_never_acts_as_keys),
        with_session(typing_outlasts_a_paste_whose_end_is_lost),
        with_session(a_paste_that_is_still_arriving_does_not_reach_the_shell),
        with_session(the_key_after_an_alt_key_works),
        with_session(sigterm_ends_it_after_ctrl_s),
        with_session(sigterm_ends_it_when_nobody_reads_the_terminal),
        with_session(sigterm_ends_it_in_the_background),
        with_session(a_job_takes_the_terminal_only_in_the_foreground),
        with_session(an_unknown_xterm_gets_the_full_screen),
        with_session(one_line_says_why_a_terminal_gets_line_mode),
        with_session(the_keys_in_terminfo_come_first),
        with_session(a_wide_drawing_character_makes_all_of_them_plain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
