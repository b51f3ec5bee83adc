/* Friends who go quiet, or take their time. */
#include "friends.h"

#include <signal.h>

TEST(a_silent_link_is_noticed_and_the_friend_can_come_back)
{
    start_shell("exec '" HURRIED_GAME_PATH "' host --plain 0");
    take_invitation();
    join("--plain");
    expect("X to move");
    kill(session.pid, SIGSTOP);
    swap();
    expect("Which box?");
    write_file("skipped", "15");
    type("5\n");
    expect("Friend's turn");
    assert_lacks(console_screen(&session), "disconnected");
    write_file("skipped", "25");
    type("\n"); /* which wakes it */
    expect("disconnected: the link went silent");
    join("--plain");
    expect("O to move");
}

TEST(the_code_takes_a_silent_seat_but_not_a_live_one)
{
    host("--plain");
    join("--plain");
    expect("X to move");
    swap();
    type("5\n");
    swap();
    expect("Opponent plays 5");
    static struct console third;
    const struct text command = text_format("exec \"$GAME\" join --plain %s", invitation.at);
    console_start(&third, (struct launch){command.at, 80, 24});
    assert_true(console_wait_for(&third, "already has two players", true));
    console_stop(&third);
    kill(session.pid, SIGSTOP);
    console_start(&third, (struct launch){command.at, 80, 24});
    assert_true(console_wait_for(&third, "O to move", true));
    console_stop(&third);
}

TEST(two_people_take_back_and_resign_line_by_line)
{
    host("--quiet");
    join("--quiet");
    expect("X to move");
    swap();
    type("5\n");
    swap();
    expect("Opponent plays 5");
    type("1\nundo\n");
    swap();
    expect("asks to take back");
    type("yes\nmoves\n");
    expect("Moves: X 5.");
    swap();
    expect("The move is taken back");
    swap();
    type("resign\n");
    swap();
    expect("X resigns, so O wins: you beat your friend!");
    expect("Play again?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_friends(a_silent_link_is_noticed_and_the_friend_can_come_back),
        with_friends(the_code_takes_a_silent_seat_but_not_a_live_one),
        with_friends(two_people_take_back_and_resign_line_by_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
