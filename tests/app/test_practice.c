/* The life of a puzzle, the grade, a retry, and the player's own mistakes. */
#include "blame.h"
#include "coach.h"
#include "files.h"
#include "history.h"
#include "messages.h"
#include "mistakes.h"
#include "naive.h"
#include "playing.h"
#include "practice.h"
#include "stats.h"
#include "testing.h"

#include <math.h>
#include <string.h>

static struct store store;
static struct app *app;

static const struct practice_view *view(void)
{
    return app_practice(app);
}

static void act(enum app_command command, int argument)
{
    assert_int_equal(app_do(app, command, argument), APP_DONE);
    settle(app);
}

static void open_app(const char *game, enum seating seating)
{
    store = (struct store){.keeps_recent = true};
    app = begin_with(settings_for(game, seating, TTT_RANKED), 0.1, &store);
}

static void practise_with(enum theme theme, int grade)
{
    const struct practice_wish wish = {theme, grade};
    assert_int_equal(app_practise(app, &app_match(app)->settings, wish), APP_DONE);
    settle(app);
}

static void practise(void)
{
    practise_with(THEME_ANY, 0);
}

/* By the naive minimax: a box that keeps the best outcome at its best length, or one that does not.
 */
static int box_that(bool is_right)
{
    struct ttt_game *game = app_shown(app)->game;
    const struct truth best = naive_solve(game);
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_check_move(game, box) == TTT_OK) {
            const struct truth after = naive_after(game, box);
            const bool is_fast = best.result == TTT_TIE || after.moves_left == best.moves_left - 1;
            if (is_right ? after.result == best.result && is_fast : after.result != best.result) {
                return box;
            }
        }
    }
    return TTT_NO_BOX;
}

static void solve(void)
{
    while (view()->phase == PRACTICE_SOLVING) {
        act(DO_PLAY, box_that(true));
        assert_contains(view()->remark.at,
                        view()->phase == PRACTICE_SOLVED ? "The idea" : "Correct");
    }
    assert_contains(view()->task.at, "Solved");
}

static void fail_once(void)
{
    while (box_that(false) == TTT_NO_BOX) {
        act(DO_NEXT, 0);
    }
    const struct text before = moves_of(app_shown(app));
    act(DO_PLAY, box_that(false));
    assert_contains(view()->remark.at, "Wrong");
    assert_int_equal(app_check(app, DO_PLAY, 0), APP_NOT_HERE);
    act(DO_TRY_AGAIN, 0);
    assert_string_equal(moves_of(app_shown(app)).at, before.at);
}

TEST(the_grade_rises_and_falls_and_is_kept)
{
    static const char *const games[] = {"3", "3 misere"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        open_app(games[i], SEATING_FIRST);
        practise();
        assert_int_equal(view()->tenths, 20);
        solve();
        act(DO_NEXT, 0);
        act(DO_NEXT, 0);
        assert_int_equal(view()->tenths, 23);
        fail_once();
        fail_once();
        solve();
        assert_int_equal(view()->tenths, 18);
        assert_int_equal(view()->solved, 2);
        act(DO_CLOSE, 0);
        assert_string_equal(message_score(app_match(app)).at, "You: 0, Computer: 0, Ties: 0");
        practise();
        assert_int_equal(view()->tenths, 18);
        app_destroy(app);
    }
    assert_int_equal(ask_database("SELECT count(*) FROM mistakes WHERE step = 1"), 2);
}

TEST(help_comes_by_steps)
{
    open_app("15", SEATING_FIRST);
    practise();
    assert_true(view()->line.length == 0);
    assert_int_equal(app_check(app, DO_OUTCOMES, 0), APP_NOT_HERE);
    act(DO_HINT, 0);
    assert_contains(view()->remark.at, "Look for");
    assert_true(app_take_answer(app).box == TTT_NO_BOX && view()->tenths == 20);
    act(DO_HINT, 0);
    const int box = app_take_answer(app).box;
    act(DO_HINT, 0);
    assert_true(view()->phase == PRACTICE_SHOWN && view()->line.boxes[0] == box);
    act(DO_TRY_AGAIN, 0);
    act(DO_PLAY, box);
    assert_lacks(view()->remark.at, "Wrong");
    assert_int_equal(view()->tenths, 15);
    app_destroy(app);
}

TEST(with_a_seed_no_progress_is_read_or_written)
{
    open_app("3", SEATING_SECOND);
    play(app, "2 9");
    stats_set_grade(&store.archive, &app_match(app)->settings, 35);
    app_practise_by_seed(app);
    practise();
    assert_true(view()->tenths == 20 && !view()->is_own);
    solve();
    assert_int_equal(stats_grade(&store.archive, &app_match(app)->settings), 35);
    app_destroy(app);
}

TEST(a_mistake_comes_first_and_after_a_failure_is_due_next_day)
{
    open_app("3", SEATING_SECOND);
    play(app, "2 9");
    assert_contains(app_advice(app).at, "practice");
    practise();
    assert_string_equal(view()->task.at, "Puzzle from your own game: O to move, defend.");
    assert_string_equal(moves_of(app_shown(app)).at, "5");
    fail_once();
    solve();
    assert_int_equal(view()->tenths, 20);
    act(DO_NEXT, 0);
    assert_false(view()->is_own);
    const struct settings *game = &app_match(app)->settings;
    assert_int_equal(history_due(app, game), 0);
    assert_int_equal(mistakes_count_due(&store.archive, game, time(NULL) + (time_t)25 * 3600), 1);
    app_destroy(app);
}

TEST(a_mistake_comes_back_on_a_turned_board)
{
    open_app("3", SEATING_SECOND);
    play(app, "1 9");
    practise();
    assert_true(view()->is_own);
    const struct text first = moves_of(app_shown(app));
    fail_once();
    solve();
    app_destroy(app);

    change_database("UPDATE mistakes SET due_at = 0");
    open_app("3", SEATING_SECOND);
    practise();
    assert_true(view()->is_own);
    assert_string_not_equal(moves_of(app_shown(app)).at, first.at);
    app_destroy(app);
}

TEST(every_turn_of_the_board_is_another_view_of_the_same_game)
{
    static const char *const games[] = {"9 ultimate", "7x4"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct text seen = {""};
        for (int way = 0; way < (i == 0 ? 8 : 4); way++) {
            struct match match = {0};
            const struct settings settings = settings_for(games[i], SEATING_TWO_PLAYERS, TTT_EASY);
            uint64_t seed = 3;
            match_start(&match, &settings);
            while (match_waiting(&match) != WAITING_FOR_RESTART) {
                match_play(&match, random_move(match.game, &seed));
            }
            const enum ttt_result result = ttt_game_winner(match.game);
            match_turn_board(&match, way);
            assert_true(ttt_game_winner(match.game) == result && match.undone_count == 0);
            assert_lacks(seen.at, text_format("[%.12s]", moves_of(&match).at).at);
            seen = text_format("%s[%.12s]", seen.at, moves_of(&match).at);
            match_release(&match);
        }
    }
}

TEST(a_game_that_was_left_at_once_is_searched_when_practice_opens)
{
    open_app("3", SEATING_SECOND);
    play(app, "2");
    app_do(app, DO_PLAY, 8);
    app_work(app, (struct watcher){0});
    act(DO_RESTART, 0);
    practise();
    assert_true(view()->is_own);
    app_destroy(app);
}

TEST(a_retry_hides_the_answer_and_returns_to_its_review_or_plays_on)
{
    open_app("3", SEATING_SECOND);
    play(app, "2 9");
    act(DO_REVIEW, 0);
    act(DO_RETRY, 0);
    assert_true(view()->is_retry && view()->line.length == 0);
    assert_int_equal(app_check(app, DO_PLAY_ON, 0), APP_NOT_HERE);
    fail_once();
    act(DO_CLOSE, 0);
    assert_int_equal(app_mode(app), MODE_REVIEW);
    assert_string_equal(moves_of(app_shown(app)).at, "5 2");
    act(DO_RETRY, 0);
    act(DO_PLAY, 8);
    act(DO_PLAY_ON, 0);
    assert_string_equal(moves_of(app_match(app)).at, "5 9 2");
    assert_string_equal(message_score(app_match(app)).at, "You: 0, Computer: 1, Ties: 0");
    assert_true(app_match(app)->is_aided);
    app_destroy(app);
}

TEST(the_puzzle_from_a_game_has_the_move_and_the_box_of_its_closing_line)
{
    static const char *const games[][2] = {{"3", "1 5 9 2 8 7 6 3"},
                                           {"3", "2 5 8 1 9 7 3 4"},
                                           {"15", "h8 h9 i8 i9 g7 j9 a1 k9 a2 l9"}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        open_app(games[i][0], SEATING_TWO_PLAYERS);
        play(app, games[i][1]);
        struct survey history;
        struct match game = {0};
        match_copy(app_match(app), &game);
        blame_turning_point(&history, &game, (struct timer){.deadline = INFINITY});
        const struct blamed blamed = coach_blamed(&game, &history);
        match_release(&game);
        practise();
        assert_true(view()->is_own);
        assert_int_equal(match_turns(app_shown(app)), blamed.turn);
        act(DO_ANSWER, 0);
        assert_int_equal(view()->line.boxes[0], blamed.better);
        app_destroy(app);
    }
}

TEST(a_slip_is_retried_by_estimate)
{
    open_app("15", SEATING_TWO_PLAYERS);
    play(app, "h8 h9 a1 i9");
    act(DO_REVIEW, 0);
    const int better = coach_better_box(app_whole(app), &app_game_findings(app)->history, 2);
    act(DO_STEP, -1);
    act(DO_RETRY, 0);
    assert_contains(view()->task.at, "by estimate");
    act(DO_PLAY, 1);
    assert_contains(view()->remark.at, "Wrong, not b1: by estimate");
    act(DO_TRY_AGAIN, 0);
    act(DO_PLAY, better);
    assert_string_equal(view()->task.at, "Solved, by estimate.");
    app_destroy(app);
}

TEST(any_help_makes_a_game_count_apart)
{
    static const enum app_command helps[] = {DO_NOTHING,  DO_UNDO, DO_HINT,
                                             DO_OUTCOMES, DO_WIN,  DO_REVIEW};
    for (size_t i = 0; i < COUNT_OF(helps); i++) {
        open_app("3", SEATING_FIRST);
        play(app, "1");
        app_do(app, helps[i], 0);
        assert_int_equal(app_match(app)->is_aided, helps[i] != DO_NOTHING);
        app_destroy(app);
    }
}

/* No puzzle on 3x3 is above grade 3. */
TEST(the_grade_stays_between_its_floor_and_what_the_puzzles_can_show)
{
    open_app("3", SEATING_FIRST);
    practise();
    for (int i = 0; i < 20; i++) {
        solve();
        assert_in_range(view()->tenths, 20, 40);
        act(DO_NEXT, 0);
    }
    assert_true(view()->tenths > 30);
    for (int i = 0; i < 10; i++) {
        act(DO_ANSWER, 0);
        act(DO_NEXT, 0);
    }
    assert_int_equal(view()->tenths, 10);
    app_destroy(app);
}

TEST(help_starts_again_with_each_move_and_each_puzzle)
{
    int later_moves = 0;
    open_app("3", SEATING_FIRST);
    practise();
    for (int i = 0; i < 12; i++) {
        for (int move = 0; view()->phase == PRACTICE_SOLVING; move++) {
            act(DO_HINT, 0);
            assert_true(view()->phase == PRACTICE_SOLVING &&
                        app_take_answer(app).box == TTT_NO_BOX);
            act(DO_PLAY, box_that(true));
            later_moves += move > 0;
        }
        assert_int_equal(view()->tenths, 20);
        act(DO_NEXT, 0);
    }
    assert_true(later_moves > 0);
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(the_grade_rises_and_falls_and_is_kept),
        in_scratch(help_comes_by_steps),
        in_scratch(with_a_seed_no_progress_is_read_or_written),
        in_scratch(a_mistake_comes_first_and_after_a_failure_is_due_next_day),
        in_scratch(a_mistake_comes_back_on_a_turned_board),
        in_scratch(every_turn_of_the_board_is_another_view_of_the_same_game),
        in_scratch(a_game_that_was_left_at_once_is_searched_when_practice_opens),
        in_scratch(a_retry_hides_the_answer_and_returns_to_its_review_or_plays_on),
        in_scratch(the_puzzle_from_a_game_has_the_move_and_the_box_of_its_closing_line),
        in_scratch(a_slip_is_retried_by_estimate),
        in_scratch(any_help_makes_a_game_count_apart),
        in_scratch(the_grade_stays_between_its_floor_and_what_the_puzzles_can_show),
        in_scratch(help_starts_again_with_each_move_and_each_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
