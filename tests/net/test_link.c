/* The listener and the link on loopback, with the clock in the test's hands. */
#include "caller.h"
#include "link.h"
#include "playing.h"
#include "testing.h"

#include <math.h>
#include <unistd.h>

static struct listener listener;

/* Long enough for the listener to take in whatever is on its way. */
static int answer_at(double now)
{
    int guest = NO_SOCKET;
    for (int round = 0; round < 1000 && guest == NO_SOCKET; round++) {
        struct watch_list list = {.deadline = INFINITY};
        listener_watch(&listener, now, &list);
        const bool is_idle = poll(list.at, list.count, 20) == 0;
        guest = listener_answer(&listener, "code", true, now);
        if (is_idle) {
            break;
        }
    }
    return guest;
}

TEST(a_wrong_guess_is_answered_late_and_the_friend_only_queues)
{
    const int port = listener_open(&listener, false, 0);
    const int guesser = caller_connect(port);
    caller_send(guesser, "tictactoe 1 guess\n");
    assert_int_equal(answer_at(100), NO_SOCKET);
    const int friend = caller_connect(port);
    caller_send(friend, "tictactoe 1 code\r\nmove 1 5\n");
    assert_int_equal(answer_at(100.005), NO_SOCKET);
    const int admitted = answer_at(100.5);
    assert_string_equal(caller_read(admitted).at, "move 1 5\n");
    assert_int_equal(listener.count, 1);
    answer_at(101);
    assert_string_equal(caller_read(guesser).at, "refused code\n");
    listener_close(&listener);
    close(guesser);
    close(friend);
    close(admitted);
}

TEST(a_silent_caller_is_dropped_after_five_seconds)
{
    const int caller = caller_connect(listener_open(&listener, false, 0));
    answer_at(100);
    answer_at(104.9);
    assert_int_equal(listener.count, 1);
    answer_at(105);
    assert_string_equal(caller_read(caller).at, "");
    listener_close(&listener);
    close(caller);
}

TEST(a_busy_usual_port_gives_way_to_any_and_a_named_one_does_not)
{
    struct listener other;
    const int port = listener_open(&listener, false, NO_PORT);
    assert_int_equal(listener_open(&other, false, port), NO_PORT);
    const int next = listener_open(&other, false, NO_PORT);
    assert_true(next > 0 && next != port);
    listener_close(&listener);
    listener_close(&other);
}

static unsigned step_until(struct link *link, unsigned wanted)
{
    unsigned news = 0;
    for (int round = 0; round < 100 && (news & wanted) == 0; round++) {
        struct watch_list list = link_watch(link);
        poll(list.at, list.count, 100);
        news = link_step(link);
    }
    assert_true((news & wanted) != 0);
    return news;
}

TEST(only_a_long_wait_rings_the_bell_and_another_game_ends_the_link)
{
    static struct link link;
    struct app *app = app_create(1, 1, NULL);
    struct match match = {0};
    const struct settings settings = settings_default();
    struct text error;
    match_start(&match, &settings);
    app_seat_friend(app, &match);
    assert_true(link_host(&link, app, false, 0, &error));
    const int friend = caller_connect(link.invitation.port);
    caller_send(friend, text_format("tictactoe 1 %s\n", link.invitation.code).at);
    step_until(&link, NEWS_GAME);

    link.waiting_since -= 60; /* the player's own thought does not count */
    app_do(app, DO_PLAY, 0);
    link_step(&link);
    caller_send(friend, "move 2 5\n");
    assert_int_equal(step_until(&link, NEWS_MOVE), NEWS_MOVE);
    app_do(app, DO_PLAY, 1);
    link_step(&link);
    link.waiting_since -= 60;
    caller_send(friend, "move 4 3\n");
    assert_int_equal(step_until(&link, NEWS_MOVE), NEWS_MOVE | NEWS_LONG_WAIT);

    link.spoke_at -= 60;
    link_step(&link);
    app_start(app, &settings);
    link_step(&link);
    static const char *const lines[] = {
        "game standard 3x3 3 host 0 0 0\n", "move 1 1\n", "move 3 2\n", "ping\n", "bye\n", ""};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_string_equal(caller_read(friend).at, lines[i]);
    }
    close(friend);
    app_destroy(app);
}

TEST(a_move_typed_together_with_quit_still_goes_out)
{
    static struct link link;
    struct app *app = app_create(1, 1, NULL);
    struct match match = {0};
    const struct settings settings = settings_default();
    struct text error;
    match_start(&match, &settings);
    app_seat_friend(app, &match);
    assert_true(link_host(&link, app, false, 0, &error));
    const int friend = caller_connect(link.invitation.port);
    caller_send(friend, text_format("tictactoe 1 %s\n", link.invitation.code).at);
    step_until(&link, NEWS_GAME);
    caller_read(friend);
    app_do(app, DO_PLAY, 4);
    link_close(&link);
    assert_string_equal(caller_read(friend).at, "move 1 5\n");
    close(friend);
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_guess_is_answered_late_and_the_friend_only_queues),
        cmocka_unit_test(a_silent_caller_is_dropped_after_five_seconds),
        cmocka_unit_test(a_busy_usual_port_gives_way_to_any_and_a_named_one_does_not),
        cmocka_unit_test(only_a_long_wait_rings_the_bell_and_another_game_ends_the_link),
        cmocka_unit_test(a_move_typed_together_with_quit_still_goes_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
