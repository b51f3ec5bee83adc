#include "friends.h"

#include <netinet/in.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static void start_as(const char *player, const char *arguments)
{
    start_shell(text_format("XDG_STATE_HOME=$PWD/%s exec \"$GAME\" %s", player, arguments).at);
}

/* Each has a state folder of their own. Ends in the host's session. */
static void meet(void)
{
    start_as("host", "host 0");
    take_invitation();
    swap();
    start_as("guest", text_format("join %s", invitation.at).at);
    expect("Friend's turn");
    swap();
}

static bool is_lit(const char *text)
{
    expect(text);
    const VTermPos place = console_find(&session, text);
    return console_cell(&session, place.col, place.row).attrs.reverse != 0U;
}

TEST(a_killed_host_resumes_and_the_guest_comes_back_with_no_key)
{
    meet();
    take_turns("14259");
    swap();
    expect("5. X 9");
    await_stored("host", "moves: 1 4 2 5 9\n");
    console_stop(&session);
    swap();
    expect("Trying again");
    type("6");
    expect("Your friend has left");
    assert_lacks(console_screen(&session), "O wins");
    assert_lacks(console_screen(&session), "Enter place");
    swap();
    start_as("host", "");
    expect("Hosts it again, with the same invitation");
    type("\r");
    swap();
    take_turns("6");
    expect("O wins: your friend beat you");
}

TEST(a_winning_move_that_the_host_never_heard_wins_after_the_reunion)
{
    meet();
    take_turns("14259");
    swap();
    expect("5. X 9");
    await_stored("host", "moves: 1 4 2 5 9\n");
    kill(session.pid, SIGSTOP);
    swap();
    type("6");
    expect("Waiting for the host to confirm your move");
    swap();
    console_stop(&session);
    swap();
    expect("Trying again");
    assert_lacks(console_screen(&session), "O wins");
    swap();
    start_as("host", "");
    expect("Hosts it again");
    type("\r");
    expect("O wins: your friend beat you");
    swap();
    expect("O wins: you beat your friend");
}

TEST(both_quit_and_both_resume_with_the_guest_first)
{
    meet();
    take_turns("51");
    for (int i = 0; i < 2; i++) {
        type(ESC);
        expect_exit(0);
        swap();
    }
    start_as("guest", "");
    expect("Joins your friend again");
    type("\r");
    expect("The game is paused");
    swap();
    start_as("host", "");
    expect("Move 3 on 3x3; friend");
    type("\r");
    take_turns("9");
    expect("2. O 1");
}

TEST(a_taken_port_gives_a_new_invitation)
{
    start_as("host", "host 0");
    take_invitation();
    const int port = invited_port();
    type(ESC);
    expect_exit(0);
    const int squatter = socket(AF_INET, SOCK_STREAM, 0);
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)port),
                                        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    assert_int_equal(bind(squatter, (const struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(squatter, 1), 0);
    start_as("host", "");
    expect("> Resume");
    type("\r");
    expect("this invitation is new");
    take_invitation();
    assert_int_not_equal(invited_port(), port);
    close(squatter);
}

TEST(a_take_back_is_refused_and_then_allowed)
{
    meet();
    assert_true(is_lit("Your turn") && is_lit("You (X)"));
    take_turns("5");
    for (const char *answer = "ny"; *answer != '\0'; answer++) {
        swap();
        expect_gone("Waiting for your friend to allow");
        assert_false(is_lit("Friend's turn"));
        type("u");
        expect("Waiting for your friend to allow");
        swap();
        expect("take back");
        expect("y allow");
        type(text_format("%c", *answer).at);
        expect_gone("y allow");
    }
    expect_gone("1. X 5");
    swap();
    take_turns("1");
}

TEST(resigning_asks_first_and_is_kept_as_a_loss)
{
    meet();
    take_turns("51");
    type("gn");
    take_turns("9");
    type("g");
    expect("Resign this game?");
    type("y");
    expect("O resigns, so X wins");
    expect("Friend (X)      1");
    type("m");
    click_on("More...");
    click_on("Recent games");
    expect("Friend won");
    swap();
    expect("O resigns, so X wins: you beat your friend");
}

TEST(a_retry_leaves_the_game_alone_and_a_rematch_shows_in_it)
{
    meet();
    take_turns("14253");
    type("\t" UP);
    expect("a mistake");
    type("i");
    expect("Retry");
    swap();
    type("x");
    swap();
    expect("Friend wants a rematch");
    type("qq");
    expect("X wins: your friend beat you");
    type("x");
    expect("Your turn");
}

TEST(the_host_changes_the_game_between_games)
{
    meet();
    take_turns("14253");
    swap();
    type("m");
    click_on("Classic");
    expect("> Game");
    type("\r");
    expect("> Play it with your friend");
    type("\r");
    expect("You (O)         1");
    swap();
    expect("Your turn");
    expect("misere");
}

TEST(the_menu_joins_by_typing_or_pasting_and_explains_a_failure)
{
    host("");
    swap();
    start_as("guest", "");
    click_on("A friend elsewhere");
    click_on("Join");
    expect("Paste or type your");
    type("hello\r");
    expect("is not an invitation");
    paste(text_format("127.0.0.1:%d/wrong", invited_port()).at);
    type("\r");
    expect("code");
    expect("cannot join");
    paste(text_format("  tictactoe join %s\n", invitation.at).at);
    type("\r");
    expect("Friend's turn");
    type("q");
    expect_exit(0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_friends(a_killed_host_resumes_and_the_guest_comes_back_with_no_key),
        with_friends(a_winning_move_that_the_host_never_heard_wins_after_the_reunion),
        with_friends(both_quit_and_both_resume_with_the_guest_first),
        with_friends(a_taken_port_gives_a_new_invitation),
        with_friends(a_take_back_is_refused_and_then_allowed),
        with_friends(resigning_asks_first_and_is_kept_as_a_loss),
        with_friends(a_retry_leaves_the_game_alone_and_a_rematch_shows_in_it),
        with_friends(the_host_changes_the_game_between_games),
        with_friends(the_menu_joins_by_typing_or_pasting_and_explains_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
