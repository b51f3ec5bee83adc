/* The listener on loopback, with the clock in the test's hands. */
#include "caller.h"
#include "listener.h"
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
    caller_send(guesser, "tictactoe 2 guess\n");
    assert_int_equal(answer_at(100), NO_SOCKET);
    const int friend = caller_connect(port);
    caller_send(friend, "tictactoe 2 code\r\nmove 1 5\n");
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_guess_is_answered_late_and_the_friend_only_queues),
        cmocka_unit_test(a_silent_caller_is_dropped_after_five_seconds),
        cmocka_unit_test(a_busy_usual_port_gives_way_to_any_and_a_named_one_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
