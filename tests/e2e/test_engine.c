/* pbrain-tictactoe on a pair of pipes, as a referee or a script runs it. */
#include "testing.h"
#include "text.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_MILLISECONDS = 20000 };

static struct {
    pid_t pid; /* 0 once it has ended */
    int commands;
    int replies;
    long peak_kilobytes;
} engine;

static void start_engine(const char *arguments)
{
    const int folder_length = (int)(strlen(GAME_PATH) - strlen("tictactoe"));
    const struct text command =
        text_format("exec '%.*spbrain-tictactoe' %s", folder_length, GAME_PATH, arguments);
    int in[2];
    int out[2];
    assert_int_equal(pipe(in), 0);
    assert_int_equal(pipe(out), 0);
    engine.pid = fork();
    assert_true(engine.pid >= 0);
    if (engine.pid == 0) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        close(in[1]);
        execl("/bin/sh", "sh", "-c", command.at, (char *)NULL);
        _exit(127);
    }
    close(in[0]);
    close(out[1]);
    engine.commands = in[1];
    engine.replies = out[0];
}

static int stop_engine(__attribute__((unused)) void **state)
{
    if (engine.pid > 0) {
        kill(engine.pid, SIGKILL);
        waitpid(engine.pid, NULL, 0);
    }
    return 0;
}

#define with_engine(test) cmocka_unit_test_teardown(test, stop_engine)

static void tell(const char *commands)
{
    assert_int_equal(write(engine.commands, commands, strlen(commands)), strlen(commands));
}

static bool speaks_within(int milliseconds)
{
    return poll(&(struct pollfd){.fd = engine.replies, .events = POLLIN}, 1, milliseconds) == 1;
}

/* Empty if the engine has ended. */
static struct text hear(void)
{
    struct text heard = {""};
    assert_true(speaks_within(PATIENCE_MILLISECONDS));
    assert_true(read(engine.replies, heard.at, sizeof heard.at - 1) >= 0);
    return heard;
}

/* All that it still says. Its input stays open, as the protocol asks. */
static struct text hear_to_the_end(void)
{
    struct text all = {""};
    for (struct text more = hear(); more.at[0] != '\0'; more = hear()) {
        all = text_format("%s%s", all.at, more.at);
    }
    int status = -1;
    struct rusage usage;
    wait4(engine.pid, &status, 0, &usage);
    engine.pid = 0;
    engine.peak_kilobytes = usage.ru_maxrss;
    close(engine.commands);
    close(engine.replies);
    assert_int_equal(status, 0);
    return all;
}

static void start_thinking(const char *milliseconds, const char *request)
{
    start_engine("");
    tell(text_format("INFO timeout_turn %s\r\nSTART 15\r\n", milliseconds).at);
    assert_string_equal(hear().at, "OK\n");
    tell(request);
    assert_false(speaks_within(400));
}

TEST(it_takes_options_under_its_engine_name)
{
    const char *const calls[] = {"--think 0.01", "engine --think 0.01"};
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        start_engine(calls[i]);
        tell("INFO timeout_turn 600000\nSTART 15\nTURN 7,7\nEND\n");
        assert_int_equal(count_in(hear_to_the_end().at, ","), 1);
    }
}

TEST(end_calls_off_a_move_in_silence)
{
    start_thinking("600000", "TURN 7,7\r\n");
    tell("END\r\n");
    assert_string_equal(hear_to_the_end().at, "");
}

TEST(end_is_heard_behind_other_lines_and_in_pieces)
{
    start_thinking("600000", "BOARD\r\n7,7,2\r\nDONE\r\n");
    tell("INFO time_left 5000\r\nABOUT\r\nen");
    assert_false(speaks_within(20));
    tell("d\r\n");
    assert_string_equal(hear_to_the_end().at, "");
}

TEST(half_a_line_does_not_hold_up_a_move)
{
    start_thinking("1000", "TURN 7,7\r\nABO");
    assert_contains(hear().at, ",");
    tell("UT\r\nEND\r\n");
    assert_contains(hear_to_the_end().at, "name=");
}

TEST(a_script_that_sends_end_with_its_commands_gets_every_move)
{
    start_thinking("1000", "TURN 7,7\n");
    tell("INFO timeout_turn 100\nTURN 0,0\n");
    for (int i = 0; i < 1000; i++) {
        tell("INFO game_type 1\n"); /* more than the engine reads ahead */
    }
    tell("TURN 14,14\nEND\n");
    assert_int_equal(count_in(hear_to_the_end().at, ","), 3);
}

static long peak_kilobytes_after(int milliseconds)
{
    start_engine("");
    tell(text_format("INFO max_memory 5000000\nINFO timeout_turn %d\nSTART 20\nTURN 9,9\nEND\n",
                     milliseconds)
             .at);
    assert_int_equal(count_in(hear_to_the_end().at, ","), 1);
#ifdef __APPLE__
    return engine.peak_kilobytes / 1024; /* it counts bytes */
#else
    return engine.peak_kilobytes;
#endif
}

/* The growth and not the total, most of which may be a sanitizer's. */
TEST(a_long_search_stays_within_a_small_max_memory)
{
    const long idle = peak_kilobytes_after(0);
    assert_in_range(peak_kilobytes_after(1500), 1, idle + 1500);
}

TEST(with_only_a_clock_it_thinks_past_a_second_unless_that_clock_is_endless)
{
    start_engine("");
    tell("INFO time_left 2147483647\nSTART 15\nTURN 7,7\n");
    assert_string_equal(hear().at, "OK\n");
    assert_contains(hear().at, ",");
    tell("RESTART\nINFO time_left 600000\nTURN 7,7\n");
    assert_string_equal(hear().at, "OK\n");
    assert_false(speaks_within(1300));
    tell("END\n");
    assert_string_equal(hear_to_the_end().at, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_engine(it_takes_options_under_its_engine_name),
        with_engine(end_calls_off_a_move_in_silence),
        with_engine(end_is_heard_behind_other_lines_and_in_pieces),
        with_engine(half_a_line_does_not_hold_up_a_move),
        with_engine(a_script_that_sends_end_with_its_commands_gets_every_move),
        with_engine(a_long_search_stays_within_a_small_max_memory),
        with_engine(with_only_a_clock_it_thinks_past_a_second_unless_that_clock_is_endless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
