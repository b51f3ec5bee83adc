/* The link on loopback, with a bare socket for the friend and a resolver of the test's own. */
#include "caller.h"
#include "link.h"
#include "playing.h"
#include "testing.h"

#include <netdb.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct link end;
static struct app *app;

/* Each look-up waits here for a byte: 'y' finds loopback, and any other finds nothing. */
static int resolver[2];

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved */
int getaddrinfo(const char *name, const char *port, const struct addrinfo *wanted,
                struct addrinfo **list)
{
    static struct sockaddr_in address;
    static struct addrinfo entry;
    char answer = 0;
    (void)name;
    (void)wanted;
    if (!wait_for_input(resolver[0], 20000) || read(resolver[0], &answer, 1) != 1 ||
        answer != 'y') {
        return EAI_NONAME;
    }
    address = (struct sockaddr_in){.sin_family = AF_INET,
                                   .sin_port = htons((uint16_t)strtol(port, NULL, 10)),
                                   .sin_addr = {htonl(INADDR_LOOPBACK)}};
    entry = (struct addrinfo){.ai_addr = (struct sockaddr *)&address, .ai_addrlen = sizeof address};
    *list = &entry;
    return 0;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
void freeaddrinfo(struct addrinfo *list)
{
    (void)list;
}

static unsigned step_until(unsigned wanted)
{
    unsigned news = 0;
    for (int round = 0; round < 100 && (news & wanted) == 0; round++) {
        struct watch_list list = link_watch(&end);
        poll(list.at, list.count, 100);
        news = link_step(&end);
    }
    assert_true((news & wanted) != 0);
    return news;
}

static struct match new_match(void)
{
    struct match match = {0};
    const struct settings settings = settings_default();
    assert_int_equal(match_start(&match, &settings), TTT_OK);
    return match;
}

static void start_hosting(void)
{
    struct text error;
    const struct match match = new_match();
    app = app_create(1, 1, NULL);
    app_seat_friend(app, &match);
    assert_true(link_host(&end, app, false, 0, &error));
}

static int call_as(int version, const char *code)
{
    const int friend = caller_connect(end.invitation.port);
    caller_send(friend, text_format("tictactoe %d %s\n", version, code).at);
    return friend;
}

/* Gives the friend's socket, with the first state read. */
static int host_a_friend(void)
{
    start_hosting();
    const int friend = call_as(2, end.invitation.code);
    step_until(NEWS_GAME);
    assert_string_equal(caller_read(friend).at, "state 1 standard 3x3 3 host 0 0 0 - - - -\n");
    return friend;
}

static void finish(int socket)
{
    link_close(&end);
    close(socket);
    app_destroy(app);
}

TEST(only_a_long_wait_rings_the_bell)
{
    const int friend = host_a_friend();
    end.waiting_since -= 60; /* the player's own thought does not count */
    app_do(app, DO_PLAY, 0);
    link_step(&end);
    caller_send(friend, "move 2 5\n");
    assert_int_equal(step_until(NEWS_MOVE), NEWS_MOVE);
    app_do(app, DO_PLAY, 1);
    link_step(&end);
    end.waiting_since -= 60;
    caller_send(friend, "move 4 3\n");
    assert_int_equal(step_until(NEWS_MOVE), NEWS_MOVE | NEWS_LONG_WAIT);
    finish(friend);
}

TEST(a_quiet_host_pings_and_another_game_ends_the_link)
{
    const int friend = host_a_friend();
    const struct settings settings = settings_default();
    end.spoke_at -= 60;
    link_step(&end);
    app_start(app, &settings);
    link_step(&end);
    static const char *const lines[] = {"ping\n", "bye\n", ""};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_string_equal(caller_read(friend).at, lines[i]);
    }
    finish(friend);
}

TEST(a_move_typed_together_with_quit_still_goes_out)
{
    const int friend = host_a_friend();
    app_do(app, DO_PLAY, 4);
    link_close(&end);
    assert_contains(caller_read(friend).at, " - 5\n");
    finish(friend);
}

TEST(a_host_is_told_who_should_upgrade_but_not_by_a_stranger)
{
    start_hosting();
    const int stranger = call_as(3, "guess");
    const int older = call_as(1, end.invitation.code);
    step_until(NEWS_WISH);
    assert_contains(link_warning(&end).at, "an older version of tictactoe, and should upgrade");
    assert_string_equal(caller_read(older).at, "refused version\n");
    assert_string_equal(caller_read(stranger).at, "refused version 2\n");
    const int newer = call_as(3, end.invitation.code);
    step_until(NEWS_WISH);
    assert_contains(link_describe(&end, IN_LINES).at, "newer version of tictactoe; you should");
    const int friend = call_as(2, end.invitation.code);
    step_until(NEWS_GAME);
    assert_string_equal(link_warning(&end).at, "");
    close(stranger);
    close(older);
    close(newer);
    finish(friend);
}

static void answer_look_up(const char *answer)
{
    assert_int_equal(write(resolver[1], answer, 1), 1);
}

TEST(joining_does_not_wait_for_the_name)
{
    struct text error;
    app = app_create(1, 1, NULL);
    assert_int_equal(pipe(resolver), 0);
    assert_true(link_join(&end, app, &(struct invitation){"localhost", 1, "code"}, &error));
    assert_int_equal(link_step(&end), 0);
    assert_int_equal(end.state, LINK_JOINING);
    answer_look_up("n");
    step_until(NEWS_LINK);
    assert_contains(end.failure.at, "cannot join localhost:1: ");
    close(resolver[0]);
    finish(resolver[1]);
}

TEST(a_memo_of_release_1_2_resumes_and_outlasts_a_failed_look_up)
{
    struct text error;
    int port = 0;
    const int listener = caller_listen(&port);
    const struct match match = new_match();
    app = app_create(1, 1, NULL);
    assert_int_equal(pipe(resolver), 0);
    assert_true(link_resume(&end, app, &match,
                            text_format("guest localhost:%d/k7m2x9qd4f", port).at, &error));
    assert_int_equal(link_step(&end), 0);
    answer_look_up("n");
    answer_look_up("y");
    for (int round = 0; round < 1000 && end.socket == NO_SOCKET; round++) {
        poll(NULL, 0, 10);
        end.next_call_at = 0;
        assert_int_equal(link_step(&end), 0);
    }
    assert_int_not_equal(end.socket, NO_SOCKET);
    const int host = accept(listener, NULL, NULL);
    assert_string_equal(caller_read(host).at, "tictactoe 2 k7m2x9qd4f\n");
    close(resolver[0]);
    close(resolver[1]);
    close(listener);
    finish(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_long_wait_rings_the_bell),
        cmocka_unit_test(a_quiet_host_pings_and_another_game_ends_the_link),
        cmocka_unit_test(a_move_typed_together_with_quit_still_goes_out),
        cmocka_unit_test(a_host_is_told_who_should_upgrade_but_not_by_a_stranger),
        cmocka_unit_test(joining_does_not_wait_for_the_name),
        cmocka_unit_test(a_memo_of_release_1_2_resumes_and_outlasts_a_failed_look_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
