#include "messages.h"
#include "playing.h"
#include "testing.h"

static struct app *app;

TEST(it_says_what_it_waits_for)
{
    app = begin("3", SEATING_SECOND, TTT_RANKED);
    assert_int_equal(match_waiting(app_match(app)), WAITING_FOR_COMPUTER);
    assert_contains(message_status(app_match(app)).at, "X to move");
    assert_int_equal(app_do(app, DO_PLAY, 0), APP_NOT_YOUR_TURN);
    settle(app);
    assert_int_equal(match_waiting(app_match(app)), WAITING_FOR_PERSON);
    assert_string_equal(message_reply(app_match(app)).at, "Computer plays 5.");
    assert_contains(message_status(app_match(app)).at, "O to move");
    play(app, "1 9");
    assert_int_equal(match_waiting(app_match(app)), WAITING_FOR_RESTART);
    assert_string_equal(message_status(app_match(app)).at, "X wins: the computer beat you.");
    app_destroy(app);
}

TEST(a_taken_box_costs_no_turn)
{
    app = begin("3", SEATING_FIRST, TTT_RANKED);
    play(app, "1");
    assert_contains(app_refusal(app_match(app), 4, app_do(app, DO_PLAY, 4)).at, "taken");
    assert_string_equal(moves_of(app_match(app)).at, "1 5");
    app_destroy(app);
}

TEST(undo_and_redo_step_over_the_computers_reply)
{
    app = begin("3", SEATING_FIRST, TTT_RANKED);
    play(app, "1 8");
    assert_int_equal(app_do(app, DO_UNDO, 0), APP_DONE);
    assert_string_equal(moves_of(app_match(app)).at, "1 5");
    app_do(app, DO_UNDO, 0);
    assert_int_equal(app_do(app, DO_UNDO, 0), APP_NOTHING_TO_UNDO);
    app_do(app, DO_REDO, 0);
    assert_string_equal(moves_of(app_match(app)).at, "1 5");
    play(app, "9");
    assert_int_equal(app_do(app, DO_REDO, 0), APP_NOTHING_TO_REDO);
    app_destroy(app);
}

TEST(the_computers_opening_cannot_be_undone)
{
    app = begin("3", SEATING_SECOND, TTT_RANKED);
    settle(app);
    assert_int_equal(app_do(app, DO_UNDO, 0), APP_NOTHING_TO_UNDO);
    assert_string_equal(moves_of(app_match(app)).at, "5");
    app_destroy(app);
}

TEST(two_players_undo_one_move)
{
    app = begin("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    play(app, "1 2 3");
    app_do(app, DO_UNDO, 0);
    assert_string_equal(moves_of(app_match(app)).at, "1 2");
    assert_string_equal(message_status(app_match(app)).at, "Player 1's turn: X to move.");
    app_destroy(app);
}

TEST(undoing_a_finished_game_takes_back_its_point)
{
    app = begin("3", SEATING_FIRST, TTT_RANKED);
    play(app, "1 8 7 9");
    assert_int_equal(app_do(app, DO_RESTART, 0), APP_DONE);
    play(app, "1 8 7 9");
    assert_string_equal(message_score(app_match(app)).at, "You: 2, Computer: 0, Ties: 0");
    app_do(app, DO_UNDO, 0);
    assert_string_equal(message_score(app_match(app)).at, "You: 1, Computer: 0, Ties: 0");
    app_do(app, DO_REDO, 0);
    assert_string_equal(message_score(app_match(app)).at, "You: 2, Computer: 0, Ties: 0");
    app_destroy(app);
}

TEST(the_score_goes_on_only_against_the_same_opponent)
{
    app = begin("3", SEATING_FIRST, TTT_RANKED);
    struct settings settings = app_match(app)->settings;
    play(app, "1 8 7 9");
    settings.first = TTT_SIDE_TWO;
    assert_int_equal(app_start(app, &settings), APP_DONE);
    assert_int_equal(match_score(app_match(app), TTT_ONE_WINS), 1);
    settings.level = TTT_EXPERT;
    assert_int_equal(app_start(app, &settings), APP_DONE);
    assert_int_equal(match_score(app_match(app), TTT_ONE_WINS), 0);
    app_destroy(app);
}

TEST(alternating_hands_x_to_the_other_side)
{
    struct settings settings = settings_default();
    settings.alternate = true;
    app = begin_with(settings, 1, NULL);
    play(app, "1 8 7 9");
    app_do(app, DO_RESTART, 0);
    assert_int_equal(match_mark(app_match(app), TTT_SIDE_TWO), 'X');
    assert_int_equal(match_waiting(app_match(app)), WAITING_FOR_COMPUTER);
    assert_int_equal(match_score(app_match(app), TTT_ONE_WINS), 1);
    app_destroy(app);
}

static enum ttt_signal undo_meanwhile(void *context)
{
    app_do(context, DO_UNDO, 0);
    return TTT_GO_ON;
}

TEST(an_undo_during_the_search_cancels_the_move)
{
    app = begin("15", SEATING_FIRST, TTT_EXPERT);
    app_do(app, DO_PLAY, 112);
    assert_int_equal(app_work(app, (struct watcher){undo_meanwhile, app}), APP_DONE);
    assert_int_equal(match_turns(app_match(app)), 0);
    app_do(app, DO_REDO, 0);
    settle(app);
    assert_int_equal(match_turns(app_match(app)), 2);
    app_destroy(app);
}

/* Leaves the computer to move again, but in another position. */
static enum ttt_signal change_the_move(void *context)
{
    if (ttt_game_move_at(app_match(context)->game, 0) != 0) {
        app_do(context, DO_UNDO, 0);
        app_do(context, DO_PLAY, 0);
    }
    return TTT_GO_ON;
}

TEST(a_reply_is_never_played_in_another_position)
{
    app = begin("15", SEATING_FIRST, TTT_EXPERT);
    app_do(app, DO_PLAY, 112);
    assert_int_equal(app_work(app, (struct watcher){change_the_move, app}), APP_DONE);
    assert_string_equal(moves_of(app_match(app)).at, "a1");
    app_destroy(app);
}

static enum ttt_signal pause_meanwhile(void *context)
{
    app_pause(context, true);
    return TTT_GO_ON;
}

TEST(a_job_on_3x3_can_be_called_off_too)
{
    app = begin("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    app_do(app, DO_OUTCOMES, 0);
    assert_true(app_job_is_quick(app));
    assert_int_equal(app_work(app, (struct watcher){pause_meanwhile, app}), APP_DONE);
    assert_false(app_findings(app)->has_outcomes);
    app_destroy(app);
}

TEST(misere_has_a_score_and_a_result_of_its_own)
{
    app = begin("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    play(app, "1 4 2 5 3");
    const struct settings misere = settings_for("3 misere", SEATING_TWO_PLAYERS, TTT_RANKED);
    app_start(app, &misere);
    play(app, "1 4 2 5 3");
    assert_string_equal(message_status(app_match(app)).at,
                        "X completed a line, so O wins: Player 2 beat Player 1.");
    assert_string_equal(message_score(app_match(app)).at, "Player 1: 0, Player 2: 1, Ties: 0");
    app_destroy(app);
}

TEST(playing_on_from_a_review_keeps_the_rest_for_redo)
{
    app = begin("3", SEATING_FIRST, TTT_RANKED);
    assert_int_equal(app_do(app, DO_REVIEW, 0), APP_NOTHING_TO_REVIEW);
    assert_int_equal(app_mode(app), MODE_PLAY);
    play(app, "1 8 7 9");
    assert_int_equal(app_do(app, DO_REVIEW, 0), APP_DONE);
    assert_int_equal(app_mode(app), MODE_REVIEW);
    app_do(app, DO_STEP, -5);
    assert_string_equal(moves_of(app_shown(app)).at, "1 5");
    assert_int_equal(match_turns(app_match(app)), 7);
    app_do(app, DO_PLAY_ON, 0);
    assert_int_equal(app_mode(app), MODE_PLAY);
    assert_string_equal(moves_of(app_match(app)).at, "1 5");
    app_do(app, DO_REDO, 0);
    assert_string_equal(moves_of(app_match(app)).at, "1 5 8 2");
    app_do(app, DO_REVIEW, 0);
    app_do(app, DO_STEP, -1);
    app_do(app, DO_PLAY_ON, 0);
    settle(app);
    app_do(app, DO_REDO, 0);
    assert_string_equal(moves_of(app_match(app)).at, "1 5 8 2 7 4");
    app_destroy(app);
}

TEST(a_review_ends_where_the_game_stands)
{
    app = begin("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    play(app, "1 2");
    app_do(app, DO_UNDO, 0);
    app_do(app, DO_REVIEW, 0);
    app_do(app, DO_STEP, +1);
    assert_string_equal(moves_of(app_shown(app)).at, "1");
    app_destroy(app);
}

TEST(a_hint_is_for_one_move)
{
    app = begin("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    app_do(app, DO_HINT, 0);
    app_do(app, DO_PLAY, 0);
    app_do(app, DO_REDO, 0);
    assert_int_equal(app_next_job(app), JOB_NONE);
    app_destroy(app);
}

TEST(the_score_stops_at_the_most_that_a_save_holds)
{
    struct match match = {0};
    const struct settings settings = settings_for("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    match_start(&match, &settings);
    match.earlier_games[TTT_ONE_WINS] = MAX_SCORE;
    for (int box = 0; box < 7; box++) {
        match_play(&match, box);
    }
    assert_int_equal(ttt_game_winner(match.game), TTT_ONE_WINS);
    assert_int_equal(match_score(&match, TTT_ONE_WINS), MAX_SCORE);
    match_release(&match);
}

TEST(a_command_of_another_mode_is_refused)
{
    app = begin("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    play(app, "1 2");
    assert_int_equal(app_do(app, DO_STEP, -1), APP_NOT_HERE);
    app_do(app, DO_REVIEW, 0);
    assert_int_equal(app_do(app, DO_PLAY, 4), APP_NOT_HERE);
    assert_int_equal(app_do(app, DO_UNDO, 0), APP_NOT_HERE);
    assert_int_equal(app_check(app, DO_STEP, +1), APP_NOT_HERE);
    assert_string_equal(moves_of(app_match(app)).at, "1 2");
    app_destroy(app);
}

TEST(a_question_does_not_come_back_with_its_position)
{
    app = begin("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    app_do(app, DO_HINT, 0);
    play(app, "1");
    app_do(app, DO_UNDO, 0);
    settle(app);
    assert_null(app_hint(app));
    app_destroy(app);
}

TEST(every_job_keeps_to_the_thinking_time)
{
    uint64_t seed = 5;
    app = begin_with(settings_for("20", SEATING_TWO_PLAYERS, TTT_RANKED), 0.1, NULL);
    play(app, "a20 h18 c20 i18 e20 j18 g20 k18"); /* so that X faces two threats at every move */
    while (match_turns(app_match(app)) < 140) {
        app_do(app, DO_PLAY, random_below(&seed, 300));
        if (match_waiting(app_match(app)) == WAITING_FOR_RESTART) {
            app_do(app, DO_UNDO, 0);
        }
    }
    app_do(app, DO_REVIEW, 0);
    app_do(app, DO_OUTCOMES, 0);
    while (app_next_job(app) != JOB_NONE) {
        const double start = timer_now(); /* which counts work here */
        app_work(app, (struct watcher){0});
        assert_true(timer_now() - start < 0.25);
    }
    app_destroy(app);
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
        cmocka_unit_test(a_reply_is_never_played_in_another_position),
        cmocka_unit_test(a_job_on_3x3_can_be_called_off_too),
        cmocka_unit_test(misere_has_a_score_and_a_result_of_its_own),
        cmocka_unit_test(playing_on_from_a_review_keeps_the_rest_for_redo),
        cmocka_unit_test(a_review_ends_where_the_game_stands),
        cmocka_unit_test(a_hint_is_for_one_move),
        cmocka_unit_test(the_score_stops_at_the_most_that_a_save_holds),
        cmocka_unit_test(a_command_of_another_mode_is_refused),
        cmocka_unit_test(a_question_does_not_come_back_with_its_position),
        cmocka_unit_test(every_job_keeps_to_the_thinking_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
