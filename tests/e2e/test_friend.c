#include "friends.h"

TEST(two_full_screens_play_review_and_have_a_rematch)
{
    start("");
    click_on("A friend elsewhere");
    click_on("Host here");
    take_invitation();
    assert_false(session.mouse_on);
    join("");
    expect("Friend's turn: X to move");
    type("5");
    expect("Wait for your friend's move");
    swap();
    take_turns("14");
    assert_true(session.mouse_on);
    assert_lacks(console_screen(&session), "t hint");
    assert_lacks(console_screen(&session), "a outcomes");
    type("t");
    expect("are off until");
    type("?");
    expect("move the cursor");
    assert_lacks(console_screen(&session), "hint");
    type("q");
    take_turns("253");
    expect("X wins: your friend beat you.");
    type("\t" UP);
    expect("a mistake");
    type("qx");
    expect("Waiting for your friend to ask");
    swap();
    expect("Your friend asks for a rematch");
    type("x");
    expect("Friend's turn: X to move");
    expect("You (O)         1");
    swap();
    take_turns("9");
    type("m");
    click_on("More...");
    click_on("Recent games");
    expect("You won");
}

TEST(two_scripts_with_every_answer_typed_ahead_play_two_games)
{
    write_file("hosts", "1\n2\n3\ny\n4\n5\nreview\nn\n");
    write_file("guests", "4\nhelp\n5\ny\n7\n8\n9\nn\n");
    start_shell(
        "\"$GAME\" host 0 <hosts >host.out & "
        "for i in $(seq 600); do grep -q 'tictactoe join' host.out && break; sleep 0.05; done; "
        "\"$GAME\" join \"$(sed -n '2s/tictactoe join //p' host.out | tr a-z A-Z)\" "
        "<guests >guest.out && wait $!");
    expect_exit(0);
    assert_contains(read_file("host.out"), "You: 1, Friend: 1, Ties: 0");
    assert_contains(read_file("host.out"), "5. X plays 9");
    assert_contains(read_file("guest.out"), "Opponent plays 3");
    assert_lacks(read_file("guest.out"), "suggest a box");
    assert_contains(read_file("guest.out"), "You: 1, Friend: 1, Ties: 0");
}

TEST(the_guest_gets_the_rules_and_may_start)
{
    host("--rules ultimate --second");
    join("--plain");
    expect("X to move in any open board");
    type("d4\ne5\n");
    swap();
    expect("Friend plays d4");
    type("\r");
    swap();
    expect("5 . . . | _ X _");
    type("moves\n");
    expect("O b2, X e5.");
}

TEST(a_set_up_position_is_hosted_played_and_kept)
{
    write_file("diagram", "X X .\nO . .\n. . .\nO to move\n");
    host("--load diagram --second");
    join("--save game");
    take_turns("53");
    expect("X wins: your friend beat you");
    type("q");
    expect_exit(0);
    start("analyse --plain --load game");
    expect("X wins");
}

TEST(a_guest_who_quits_or_is_killed_comes_back_to_the_same_game)
{
    host("");
    join("");
    swap();
    take_turns("14253");
    type("x");
    swap();
    type("x");
    swap();
    take_turns("97");
    for (int way = 0; way < 2; way++) {
        if (way == 0) {
            type("q");
            expect_exit(0);
        }
        console_stop(&session); /* kill -9 */
        swap();
        expect("disconnected");
        expect(invitation.at);
        join("");
        expect("Your turn: X to move");
        expect("2. O 7");
        expect("Friend (O)      1");
        swap();
        expect_gone("disconnected");
        swap();
    }
    take_turns("1");
    type("m");
    expect("Back to the game with your friend");
    click_on("More...");
    click_on("Recent games");
    expect("3 moves");
    assert_lacks(console_screen(&session), "2 moves");
}

TEST(a_guest_is_told_when_the_host_quits_and_keeps_the_game)
{
    start_shell("XDG_STATE_HOME=$PWD/hosts exec \"$GAME\" host --plain 0");
    take_invitation();
    join("");
    expect("X to move");
    swap();
    expect("Which box?");
    type("5\n");
    expect("Friend's turn");
    swap();
    expect("Friend plays 5");
    swap();
    type("quit\n");
    expect_exit(0);
    swap();
    expect("You are disconnected: the host left");
    type("q");
    expect_exit(0);
    assert_contains(read_recent_game(), "first: player 2\n");
    assert_contains(read_recent_game(), "moves: 5\n");
}

TEST(a_guest_whose_host_is_killed_ends_with_status_1)
{
    host("");
    join("--plain --save game");
    swap();
    take_turns("5");
    swap();
    console_stop(&session);
    swap();
    expect("disconnected");
    expect_exit(1);
    assert_contains(read_file("game"), "moves: 5\n");
}

TEST(waiting_answers_keys_and_the_port_is_free_again_at_once)
{
    host("--seed 1");
    const struct text first = invitation;
    const int port = invited_port();
    join("--plain");
    expect("X to move");
    swap();
    type("q");
    expect_exit(0);
    for (int i = 0; i < 2; i++) {
        start(text_format("host --seed 1 %d", port).at);
        take_invitation();
        assert_string_not_equal(invitation.at, first.at);
        type("?");
        expect("Rules and keys");
        type("q");
        console_resize(&session, 30, 10);
        expect(invitation.at);
        type(ESC);
        expect_exit(0);
    }
}

TEST(the_menu_stops_the_waiting)
{
    host("");
    type("m");
    expect("Hosts it again, with the same invitation");
    join("--plain");
    expect("nobody is listening");
    expect_exit(1);
}

TEST(resume_returns_to_the_friend_and_not_to_an_older_game)
{
    start("--first --board 5");
    expect("X to move");
    type("\rq");
    expect_exit(0);
    host("");
    join("--plain");
    swap();
    expect("Your turn");
    type("m\r");
    take_turns("5");
}

TEST(a_hosted_game_can_go_on_at_one_keyboard)
{
    write_file("game", "tictactoe save 1\nboard: 3\nfirst: player 1\nmoves: 1 2\n");
    host("--load game --save game");
    type("m");
    expect("see Recent games");
    click_on("More...");
    expect("Your record");
    click_on("Recent games");
    expect("Enter plays on at this keyboard");
    type("\r\r");
    expect("Player 2's turn");
    type("q");
    expect_exit(0);
    assert_contains(read_file("game"), "moves: 1 2 5\n");
    assert_null(read_file("game~"));
}

TEST(words_typed_out_of_turn_act_at_once)
{
    host("--quiet");
    join("--quiet");
    swap();
    expect("Which box?");
    type("5\n");
    swap();
    expect("Opponent plays 5");
    type("1\nyes\n9\nmoves\n");
    expect("Box 9 waits for your turn");
    expect("Moves: X 5, O 1.");
    type("resign\n");
    expect("O resigns, so X wins");
}

TEST(a_guest_gets_help_and_allows_a_take_back_behind_a_box_that_waits)
{
    host("--quiet");
    join("--quiet");
    swap();
    expect("Which box?");
    type("5\n");
    swap();
    expect("Opponent plays 5");
    type("1\n9\nhelp\n");
    expect("leave the game");
    swap();
    expect("Opponent plays 1");
    type("undo\n");
    swap();
    expect("Type yes to allow it");
    type("yes\n");
    expect("The move is taken back");
    swap();
    expect("The move is taken back");
    type("3\n");
    swap();
    expect("Opponent plays 3");
    type("moves\n");
    expect("Moves: X 3.");
}

/* Leaves the host on its list of games, which lacks the guest's last move. */
static void move_behind_the_list(void)
{
    host("");
    swap();
    start_shell(
        text_format("XDG_STATE_HOME=$PWD/guests exec \"$GAME\" join --quiet %s", invitation.at).at);
    swap();
    take_turns("5");
    swap();
    type("m");
    click_on("More...");
    click_on("Recent games");
    expect("1 move");
    swap();
    type("1\nundo\n");
    expect("Asked your friend");
    swap();
    expect("take back");
}

TEST(a_game_is_deleted_though_the_friend_has_moved_since_it_was_listed)
{
    move_behind_the_list();
    type("dy");
    swap();
    expect("disconnected");
    swap();
    type("qqq");
    expect_exit(0);
    start("export");
    expect("no kept games");
}

TEST(a_game_opens_with_the_move_that_the_friend_made_since_it_was_listed)
{
    move_behind_the_list();
    type("\r");
    expect("1. X 5");
    expect("O 1");
}

TEST(a_script_that_resigns_keeps_its_order)
{
    write_file("guests", "1\n2\nresign\nmoves\n");
    host("--quiet");
    swap();
    start(text_format("join --quiet %s <guests", invitation.at).at);
    swap();
    expect("Which box?");
    type("5\n9\n3\n");
    expect("O resigns, so X wins");
    swap();
    expect("Moves: X 5, O 1, X 9, O 2, X 3.");
}

TEST(quit_works_behind_an_answer_that_waits_for_its_turn)
{
    host("--plain --second");
    type("5\n6\n Quit\n");
    expect_exit(0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_friends(two_full_screens_play_review_and_have_a_rematch),
        with_friends(two_scripts_with_every_answer_typed_ahead_play_two_games),
        with_friends(the_guest_gets_the_rules_and_may_start),
        with_friends(a_set_up_position_is_hosted_played_and_kept),
        with_friends(a_guest_who_quits_or_is_killed_comes_back_to_the_same_game),
        with_friends(a_guest_is_told_when_the_host_quits_and_keeps_the_game),
        with_friends(a_guest_whose_host_is_killed_ends_with_status_1),
        with_friends(waiting_answers_keys_and_the_port_is_free_again_at_once),
        with_friends(the_menu_stops_the_waiting),
        with_friends(resume_returns_to_the_friend_and_not_to_an_older_game),
        with_friends(a_hosted_game_can_go_on_at_one_keyboard),
        with_friends(words_typed_out_of_turn_act_at_once),
        with_friends(a_guest_gets_help_and_allows_a_take_back_behind_a_box_that_waits),
        with_friends(a_game_is_deleted_though_the_friend_has_moved_since_it_was_listed),
        with_friends(a_game_opens_with_the_move_that_the_friend_made_since_it_was_listed),
        with_friends(a_script_that_resigns_keeps_its_order),
        with_friends(quit_works_behind_an_answer_that_waits_for_its_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
