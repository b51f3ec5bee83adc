/* Moving about in a review, and asking the coach from there. */
#include "messages.h"
#include "naive.h"
#include "notation.h"
#include "playing.h"
#include "testing.h"

static struct app *app;

static void review_of(const char *game, enum seating seating, const char *moves)
{
    app = begin(game, seating, TTT_RANKED);
    play(app, moves);
    assert_int_equal(app_do(app, DO_REVIEW, 0), APP_DONE);
    settle(app);
}

static void go_to(int turns)
{
    app_do(app, DO_STEP, turns - match_turns(app_shown(app)));
}

static struct text toggled_win(void)
{
    assert_int_equal(app_do(app, DO_WIN, 0), APP_DONE);
    settle(app);
    return app_win(app) != NULL ? coach_win(app_shown(app), app_win(app))
                                : app_take_answer(app).text;
}

static void restart(void)
{
    app_do(app, DO_CLOSE, 0);
    app_do(app, DO_RESTART, 0);
    assert_false(match_has_persons_move(app_match(app)));
}

TEST(a_jump_with_nowhere_to_go_stays_put)
{
    review_of("3", SEATING_TWO_PLAYERS, "5 2 1 9 7 4 3");
    assert_int_equal(app_do(app, DO_JUMP, +1), APP_NO_MARKED_MOVE);
    assert_int_equal(app_do(app, DO_JUMP, -1), APP_DONE);
    assert_int_equal(app_do(app, DO_JUMP, -1), APP_NO_MARKED_MOVE);
    assert_int_equal(app_do(app, DO_JUMP, +1), APP_NO_MARKED_MOVE);
    assert_string_equal(moves_of(app_shown(app)).at, "5 2");
    go_to(0);
    assert_int_equal(app_do(app, DO_JUMP, +1), APP_DONE);
    assert_string_equal(moves_of(app_shown(app)).at, "5 2");
    app_destroy(app);
}

TEST(hint_and_outcomes_follow_the_position_shown)
{
    review_of("3", SEATING_FIRST, "1 8 7 9");
    assert_int_equal(app_do(app, DO_HINT, 0), APP_GAME_OVER);
    go_to(5); /* the computer's turn */
    app_do(app, DO_OUTCOMES, 0);
    assert_int_equal(app_do(app, DO_HINT, 0), APP_DONE);
    settle(app);
    assert_contains(coach_hint(app_shown(app), &app_findings(app)->hint).at, "blocks a line");
    assert_string_equal(coach_outcome(app_shown(app), &app_findings(app)->outcomes.at[2], 9).at,
                        "loss in 1");
    go_to(2);
    assert_false(app_findings(app)->has_hint || app_findings(app)->has_outcomes);
    assert_true(app_game_findings(app)->has_review && app_game_findings(app)->history.at[0].proven);
    settle(app);
    assert_string_equal(coach_outcome(app_shown(app), &app_findings(app)->outcomes.at[2], 9).at,
                        "tie");
    app_do(app, DO_CLOSE, 0);
    assert_false(app_findings(app)->has_outcomes);
    app_destroy(app);
}

static enum ttt_signal step_back_once(void *context)
{
    (void)context;
    go_to(1);
    return TTT_GO_ON;
}

TEST(a_step_calls_off_the_outcomes_but_not_the_review)
{
    app = begin("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    play(app, "5 2");
    app_do(app, DO_OUTCOMES, 0);
    app_do(app, DO_REVIEW, 0);
    app_work(app, (struct watcher){step_back_once, NULL});
    assert_true(app_game_findings(app)->has_review);
    go_to(2);
    app_work(app, (struct watcher){step_back_once, NULL});
    assert_int_equal(app_next_job(app), JOB_OUTCOMES);
    app_destroy(app);
}

TEST(a_forced_win_is_shown_until_it_is_hidden_or_the_game_moves_on)
{
    app = begin("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    assert_string_equal(toggled_win().at, "The coach found no forced win here.");
    assert_null(app_win(app));
    play(app, "1 2 5 9");
    assert_false(app_knows_win(app));
    app_do(app, DO_HINT, 0);
    settle(app);
    assert_true(app_knows_win(app));
    assert_contains(toggled_win().at, "X can force a win: a fork at box 4.");
    assert_int_equal(app_win(app)->length, 3);
    app_do(app, DO_WIN, 0);
    assert_null(app_win(app));
    app_do(app, DO_WIN, 0);
    play(app, "4");
    assert_null(app_win(app));
    app_destroy(app);
}

static void check_win(struct ttt_game *game, void *context)
{
    (void)context;
    if (ttt_game_winner(game) != TTT_PLAYING) {
        return;
    }
    restart();
    for (int turn = 0; turn < ttt_game_player(game)->numOfTurn; turn++) {
        app_do(app, DO_PLAY, ttt_game_move_at(game, turn));
    }
    const struct text words = toggled_win();
    const struct truth truth = naive_solve(game);
    const struct ttt_line *win = app_win(app);
    if (truth.result == TTT_TIE) {
        assert_null(win);
        return;
    }
    assert_int_equal(words.at[0], truth.result == TTT_ONE_WINS ? 'X' : 'O');
    assert_int_equal(win->length, truth.moves_left);
    assert_int_equal(naive_after(game, win->boxes[0]).result, truth.result);
    app_do(app, DO_HINT, 0);
    settle(app);
    assert_int_equal(app_win(app)->boxes[0], app_hint(app)->verdict.best_box);
}

TEST(every_3x3_win_is_shown_at_its_true_length)
{
    static const char *const games[] = {"3", "3 misere"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct ttt_game *game = NULL;
        app = begin(games[i], SEATING_TWO_PLAYERS, TTT_RANKED);
        settings_create_game(&app_match(app)->settings, &game);
        each_position(game, check_win, NULL);
        ttt_game_destroy(game);
        app_destroy(app);
    }
}

TEST(a_passed_up_win_is_shown_from_before_the_move_and_can_be_retried)
{
    review_of("15", SEATING_TWO_PLAYERS, "h8 g8 i8 h9 j8 i9 k8 g10 a1");
    assert_true(review_marks_passed_up_win(app_match(app), &app_game_findings(app)->history, 8));
    assert_true(app_knows_win(app));
    assert_string_equal(toggled_win().at, "X can force a win: a full line at l8.");
    assert_int_equal(match_turns(app_shown(app)), 8);
    assert_int_equal(app_do(app, DO_RETRY, 0), APP_DONE);
    assert_int_equal(match_turns(app_shown(app)), 8);
    app_destroy(app);
}

TEST(plain_wins_and_blocks_are_noticed_however_short_the_time)
{
    app = begin_with(settings_for("15", SEATING_TWO_PLAYERS, TTT_RANKED), 1e-9, NULL);
    play(app, "h8 g8 i8 h9 j8 i9 k8 g10 a1 l8");
    app_do(app, DO_REVIEW, 0);
    settle(app);
    const struct survey *history = &app_game_findings(app)->history;
    assert_contains(coach_review(app_match(app), history, 7).at, "missed the block at l8");
    assert_int_equal(coach_better_box(app_match(app), history, 8), 7 * 15 + 11);
    app_destroy(app);
}

TEST(a_retry_goes_to_a_fault_of_a_person)
{
    review_of("3", SEATING_FIRST, "1 8 7 9");
    assert_int_equal(app_do(app, DO_JUMP, -1), APP_DONE);
    assert_int_equal(app_do(app, DO_RETRY, 0), APP_NOTHING_TO_RETRY);
    assert_int_equal(app_mode(app), MODE_REVIEW);
    app_destroy(app);
    review_of("3", SEATING_SECOND, "2 9");
    assert_int_equal(app_do(app, DO_RETRY, 0), APP_DONE);
    assert_int_equal(app_mode(app), MODE_PRACTICE);
    assert_string_equal(moves_of(app_shown(app)).at, "5");
    assert_int_equal(app_do(app, DO_RETRY, 0), APP_NOT_HERE);
    app_destroy(app);
}

TEST(until_a_person_moves_the_review_is_of_the_game_before)
{
    review_of("3", SEATING_SECOND, "2 9");
    for (int restarts = 0; restarts < 2; restarts++) {
        restart();
        settle(app);
        app_do(app, DO_REVIEW, 0);
        settle(app);
        assert_string_equal(moves_of(app_whole(app)).at, "5 2 4 9 6");
        assert_string_equal(moves_of(app_match(app)).at, "5");
        assert_true(review_marks_is_mistake(app_whole(app), &app_game_findings(app)->history, 1));
    }
    app_do(app, DO_PLAY_ON, 0); /* from its end, where there is nothing to play */
    assert_ptr_equal(app_whole(app), app_match(app));
    assert_string_equal(moves_of(app_match(app)).at, "5");
    assert_false(app_game_findings(app)->has_review);
    play(app, "1");
    app_do(app, DO_REVIEW, 0);
    assert_string_equal(moves_of(app_whole(app)).at, "5 1 2");
    app_destroy(app);
}

TEST(retrying_the_game_before_keeps_the_score)
{
    review_of("3", SEATING_SECOND, "2 9");
    restart();
    app_do(app, DO_REVIEW, 0);
    settle(app);
    assert_int_equal(app_do(app, DO_RETRY, 0), APP_DONE);
    settle(app);
    app_do(app, DO_ANSWER, 0);
    assert_int_equal(app_do(app, DO_PLAY_ON, 0), APP_DONE);
    assert_string_equal(message_score(app_match(app)).at, "You: 0, Computer: 1, Ties: 0");
    app_do(app, DO_REDO, 0);
    assert_string_equal(moves_of(app_match(app)).at, "5 2 4");
    app_destroy(app);
}

TEST(another_game_has_no_game_before)
{
    review_of("3", SEATING_FIRST, "1 8 7 9");
    restart();
    const struct settings larger = settings_for("4", SEATING_FIRST, TTT_RANKED);
    app_start(app, &larger);
    assert_int_equal(app_do(app, DO_REVIEW, 0), APP_NOTHING_TO_REVIEW);
    app_destroy(app);
}

TEST(a_jump_that_comes_before_the_marks_waits_for_them)
{
    app = begin("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    play(app, "5 2 1 9");
    app_do(app, DO_REVIEW, 0);
    assert_int_equal(app_do(app, DO_JUMP, -1), APP_DONE);
    settle(app);
    assert_string_equal(moves_of(app_shown(app)).at, "5 2");
    app_destroy(app);
}

TEST(a_review_deepens_for_a_while_and_leaves_the_move_shown_alone)
{
    review_of("15", SEATING_TWO_PLAYERS, "h8 g8 i7 g9 h7 f7 h6 h9");
    struct game_findings *findings = (struct game_findings *)app_game_findings(app);
    findings->history.is_marked[0] = true; /* as if the first look had been wrong */
    go_to(1);
    app_allow_deepening(app);
    assert_int_equal(app_next_job(app), JOB_DEEPEN);
    settle(app);
    assert_true(findings->history.is_marked[0]);
    go_to(2);
    assert_false(findings->history.is_marked[0]);
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_with_nowhere_to_go_stays_put),
        cmocka_unit_test(hint_and_outcomes_follow_the_position_shown),
        cmocka_unit_test(a_step_calls_off_the_outcomes_but_not_the_review),
        cmocka_unit_test(a_forced_win_is_shown_until_it_is_hidden_or_the_game_moves_on),
        cmocka_unit_test(every_3x3_win_is_shown_at_its_true_length),
        cmocka_unit_test(a_passed_up_win_is_shown_from_before_the_move_and_can_be_retried),
        cmocka_unit_test(plain_wins_and_blocks_are_noticed_however_short_the_time),
        cmocka_unit_test(a_retry_goes_to_a_fault_of_a_person),
        cmocka_unit_test(until_a_person_moves_the_review_is_of_the_game_before),
        cmocka_unit_test(retrying_the_game_before_keeps_the_score),
        cmocka_unit_test(another_game_has_no_game_before),
        cmocka_unit_test(a_jump_that_comes_before_the_marks_waits_for_them),
        cmocka_unit_test(a_review_deepens_for_a_while_and_leaves_the_move_shown_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
