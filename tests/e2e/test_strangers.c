/* What else can reach the port, and what else can answer there. All on loopback. */
#include "caller.h"
#include "friends.h"

#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* A bare socket that has joined. */
static int join_bare(void)
{
    const int friend = caller_connect(invited_port());
    const char *code = strchr(invitation.at, '/') + 1;
    caller_send(friend, text_format("tictactoe 2 %.5s%s\n", code, code + 6).at);
    assert_contains(caller_read(friend).at, "state 1 standard 3x3 3");
    return friend;
}

static void expect_hang_up(int socket)
{
    assert_string_equal(caller_read(socket).at, "");
    close(socket);
}

TEST(strangers_are_dropped_and_the_friend_still_joins)
{
    host("");
    const int port = invited_port();
    static char noise[5000];
    static char endless[5000];
    uint64_t seed = 1;
    for (size_t i = 0; i + 1 < sizeof noise; i++) {
        noise[i] = (char)(1 + random_below(&seed, 255));
        endless[i] = 'x';
    }
    const char *const calls[] = {"GET / HTTP/1.1\r\nHost: here\r\n\r\n", noise, endless};
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        const int stranger = caller_connect(port);
        caller_send(stranger, calls[i]);
        expect_hang_up(stranger);
    }
    close(caller_connect(port)); /* a port scan */
    int crowd[100];
    for (size_t i = 0; i < COUNT_OF(crowd); i++) {
        crowd[i] = caller_connect(port);
        caller_send(crowd[i], i % 10 == 9 ? "tictactoe 2 guess\n" : "");
    }
    join("--plain");
    expect("X to move");
    expect_hang_up(crowd[0]);
    for (size_t i = 1; i < COUNT_OF(crowd); i++) {
        close(crowd[i]);
    }
}

static void expect_refusal(const char *where, const char *cause, int status)
{
    start_shell(text_format("\"$GAME\" join %s 2>err", where).at);
    expect_exit(status);
    assert_contains(read_file("err"), cause);
    assert_int_equal(count_in(read_file("err"), "\n"), 1);
}

TEST(a_wrong_code_or_a_third_person_is_refused_and_the_game_goes_on)
{
    host("");
    const int newer = caller_connect(invited_port());
    caller_send(newer, "tictactoe 3 anything\n");
    assert_string_equal(caller_read(newer).at, "refused version 2\n");
    expect_hang_up(newer);
    const int friend = join_bare();
    swap();
    expect_refusal(text_format("localhost:%d/wrong", invited_port()).at, "wrong code", 1);
    start(text_format("join --plain %s", invitation.at).at);
    assert_string_equal(caller_read(friend).at, "there\n");
    caller_send(friend, "ping\n");
    expect("already has two players");
    expect_exit(1);
    expect_refusal("localhost/code", "not an invitation", 2);
    swap();
    expect("Your turn");
    type("5");
    assert_contains(caller_read(friend).at, " - 5\n");
    close(friend);
}

TEST(a_guest_says_what_is_wrong_with_the_host)
{
    static const char *const answers[][2] = {
        {"refused version\n", "older version"},
        {"state 1 go\033[2J 9x9 5 host 0 0 0 - - - -\n", "?[2J'; you should upgrade"},
        {"", "nobody seems to be hosting"}};
    int port = 0;
    const int listener = caller_listen(&port);
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        start(text_format("join 127.0.0.1:%d/code", port).at);
        expect("Connecting to");
        const int guest = accept(listener, NULL, NULL);
        assert_string_equal(caller_read(guest).at, "tictactoe 2 code\n");
        caller_send(guest, answers[i][0]);
        close(guest);
        expect(answers[i][1]);
        expect_exit(1);
    }
    start(text_format("join 127.0.0.1:%d/code", port).at);
    expect("Connecting to");
    type(ESC);
    expect_exit(0);
    close(listener);
}

TEST(a_bad_move_is_never_played_or_printed_and_costs_only_the_link)
{
    static const char *const moves[] = {"move 1 5\n", "move 2 1\n", "move 1 \033[31mred\n"};
    host("--plain");
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        const int friend = join_bare();
        if (i == 1) {
            type("1\n");
            assert_contains(caller_read(friend).at, " - 1\n");
        }
        caller_send(friend, moves[i]);
        expect_hang_up(friend);
    }
    const int friend = join_bare();
    for (const char *byte = "ping\nmove 1 9\n"; *byte != '\0'; byte++) {
        caller_send(friend, text_format("%c", *byte).at);
        console_read(&session, 1);
    }
    expect("Opponent plays 9");
    assert_lacks(console_screen(&session), "red");
    type("moves\n");
    expect("Moves: X 1, O 9.");
    close(friend);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_friends(strangers_are_dropped_and_the_friend_still_joins),
        with_friends(a_wrong_code_or_a_third_person_is_refused_and_the_game_goes_on),
        with_friends(a_guest_says_what_is_wrong_with_the_host),
        with_friends(a_bad_move_is_never_played_or_printed_and_costs_only_the_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
