#include "playing.h"
#include "testing.h"
#include "wording.h"

static struct app app;

TEST(it_says_what_it_waits_for)
{
    begin(&app, "3", SEAT_SECOND, TTT_RANKED);
    assert_int_equal(match_waiting(&app.match), WAITING_FOR_COMPUTER);
    assert_contains(wording_status(&app.match).at, "X to move");
    assert_contains(app_play(&app, 0).at, "Wait");
    settle(&app);
    assert_int_equal(match_waiting(&app.match), WAITING_FOR_PERSON);
    assert_string_equal(wording_computer_move(&app.match).at, "Computer plays 5.");
    assert_contains(wording_status(&app.match).at, "O to move");
    play(&app, "1 9");
    assert_int_equal(match_waiting(&app.match), WAITING_FOR_RESTART);
    assert_string_equal(wording_status(&app.match).at, "X wins. That's the computer.");
    app_close(&app);
}

TEST(a_taken_box_costs_no_turn)
{
    begin(&app, "3", SEAT_FIRST, TTT_RANKED);
    play(&app, "1");
    assert_contains(app_play(&app, 4).at, "taken");
    assert_string_equal(moves_of(&app.match).at, "1 5");
    app_close(&app);
}

TEST(undo_and_redo_step_over_the_computers_reply)
{
    begin(&app, "3", SEAT_FIRST, TTT_RANKED);
    play(&app, "1 8");
    assert_string_equal(app_undo(&app).at, "");
    assert_string_equal(moves_of(&app.match).at, "1 5");
    app_undo(&app);
    assert_string_equal(app_undo(&app).at, "Nothing to undo.");
    app_redo(&app);
    assert_string_equal(moves_of(&app.match).at, "1 5");
    play(&app, "9");
    assert_string_equal(app_redo(&app).at, "Nothing to redo.");
    app_close(&app);
}

TEST(the_computers_opening_cannot_be_undone)
{
    begin(&app, "3", SEAT_SECOND, TTT_RANKED);
    settle(&app);
    assert_string_equal(app_undo(&app).at, "Nothing to undo.");
    assert_string_equal(moves_of(&app.match).at, "5");
    app_close(&app);
}

TEST(two_players_undo_one_move)
{
    begin(&app, "3", SEAT_TWO_PLAYERS, TTT_RANKED);
    play(&app, "1 2 3");
    app_undo(&app);
    assert_string_equal(moves_of(&app.match).at, "1 2");
    assert_string_equal(wording_status(&app.match).at, "Player 1's turn: X to move.");
    app_close(&app);
}

TEST(undoing_a_finished_game_takes_back_its_point)
{
    begin(&app, "3", SEAT_FIRST, TTT_RANKED);
    play(&app, "1 8 7 9");
    assert_int_equal(app_restart(&app), TTT_OK);
    play(&app, "1 8 7 9");
    assert_string_equal(wording_score(&app.match).at, "You: 2, Computer: 0, Ties: 0");
    app_undo(&app);
    assert_string_equal(wording_score(&app.match).at, "You: 1, Computer: 0, Ties: 0");
    app_redo(&app);
    assert_string_equal(wording_score(&app.match).at, "You: 2, Computer: 0, Ties: 0");
    app_close(&app);
}

TEST(the_score_goes_on_only_against_the_same_opponent)
{
    begin(&app, "3", SEAT_FIRST, TTT_RANKED);
    struct settings settings = app.match.settings;
    play(&app, "1 8 7 9");
    settings.first = TTT_SIDE_TWO;
    assert_int_equal(app_start(&app, &settings), TTT_OK);
    assert_int_equal(match_score(&app.match, TTT_ONE_WINS), 1);
    settings.level = TTT_EXPERT;
    assert_int_equal(app_start(&app, &settings), TTT_OK);
    assert_int_equal(match_score(&app.match, TTT_ONE_WINS), 0);
    app_close(&app);
}

TEST(alternating_hands_x_to_the_other_side)
{
    begin(&app, "3", SEAT_FIRST, TTT_RANKED);
    app.match.settings.alternate = true;
    play(&app, "1 8 7 9");
    app_restart(&app);
    assert_int_equal(match_mark(&app.match, TTT_SIDE_TWO), 'X');
    assert_int_equal(match_waiting(&app.match), WAITING_FOR_COMPUTER);
    assert_int_equal(match_score(&app.match, TTT_ONE_WINS), 1);
    app_close(&app);
}

static enum ttt_signal undo_meanwhile(void *context)
{
    app_undo(context);
    return TTT_GO_ON;
}

TEST(an_undo_during_the_search_cancels_the_move)
{
    begin(&app, "15", SEAT_FIRST, TTT_EXPERT);
    app_play(&app, 112);
    assert_int_equal(app_work(&app, (struct watcher){undo_meanwhile, &app}), TTT_OK);
    assert_int_equal(match_turns(&app.match), 0);
    app_redo(&app);
    settle(&app);
    assert_int_equal(match_turns(&app.match), 2);
    app_close(&app);
}

TEST(playing_on_from_a_review_keeps_the_rest_for_redo)
{
    begin(&app, "3", SEAT_FIRST, TTT_RANKED);
    assert_string_equal(app_review(&app).at, "Nothing to review yet.");
    assert_false(app.reviewing);
    play(&app, "1 8 7 9");
    assert_string_equal(app_review(&app).at, "");
    assert_true(app.reviewing);
    app_play_on_from(&app, 2);
    assert_false(app.reviewing);
    assert_string_equal(moves_of(&app.match).at, "1 5");
    app_redo(&app);
    assert_string_equal(moves_of(&app.match).at, "1 5 8 2");
    app_play_on_from(&app, 3);
    settle(&app);
    app_redo(&app);
    assert_string_equal(moves_of(&app.match).at, "1 5 8 2 7 4");
    app_close(&app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_says_what_it_waits_for),
        cmocka_unit_test(a_taken_box_costs_no_turn),
        cmocka_unit_test(undo_and_redo_step_over_the_computers_reply),
        cmocka_unit_test(the_computers_opening_cannot_be_undone),
        cmocka_unit_test(two_players_undo_one_move),
        cmocka_unit_test(undoing_a_finished_game_takes_back_its_point),
        cmocka_unit_test(the_score_goes_on_only_against_the_same_opponent),
        cmocka_unit_test(alternating_hands_x_to_the_other_side),
        cmocka_unit_test(an_undo_during_the_search_cancels_the_move),
        cmocka_unit_test(playing_on_from_a_review_keeps_the_rest_for_redo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
