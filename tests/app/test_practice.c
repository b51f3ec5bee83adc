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
#include "state.h"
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
    assert_contains(app_advice(app).at, "Practise it");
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

static struct text advice(void)
{
    struct scene scene = {0};
    assert_true(scene_open(&scene, app, TTT_NO_BOX));
    const struct text text = scene.advice;
    scene_close(&scene);
    return text;
}

static struct progress progress(void)
{
    struct progress read;
    history_progress(app, &app_match(app)->settings, &read);
    return read;
}

TEST(the_grade_rises_to_its_ceiling_and_3x3_then_points_to_the_exam)
{
    open_app("3", SEATING_FIRST);
    stats_set_grade(&store.archive, &app_match(app)->settings, 38);
    practise();
    for (int i = 0; i < 20 && view()->tenths < 40; i++) {
        const int before = view()->tenths;
        solve();
        assert_int_equal(advice().at[0] == '\0', view()->tenths > before);
        act(DO_NEXT, 0);
    }
    solve();
    assert_int_equal(view()->tenths, 40);
    assert_contains(advice().at, "tictactoe learn exam");
    app_destroy(app);
}

TEST(a_named_theme_and_grade_get_only_their_puzzles_and_leave_the_grade_alone)
{
    open_app("3", SEATING_SECOND);
    play(app, "2 9");
    practise_with(THEME_DEFEND, 1);
    for (int i = 0; i < 3; i++) {
        assert_false(view()->is_own);
        assert_true(app->practice.puzzle.theme == THEME_DEFEND && app->practice.puzzle.grade == 1);
        if (i == 0) {
            act(DO_HINT, 0);
            fail_once();
        }
        solve();
        act(DO_NEXT, 0);
    }
    const struct progress read = progress();
    assert_int_equal(read.grade_count, 0);
    assert_int_equal(progress_tally(&read, "defend").tried, 3);
    assert_int_equal(progress_tally(&read, "defend").solved, 2);

    /* The one left unsolved is not graded either, when it comes up by itself. */
    practise();
    solve();
    assert_true(!view()->is_own && view()->tenths == 20);
    app_destroy(app);
}

TEST(an_unsolved_puzzle_outlasts_a_quit_and_a_failed_one_comes_back)
{
    open_app("3", SEATING_FIRST);
    practise();
    act(DO_NEXT, 0);
    const struct text moves = moves_of(app_shown(app));
    const struct text task = view()->task;
    app_destroy(app);

    open_app("3", SEATING_FIRST);
    practise();
    assert_string_equal(moves_of(app_shown(app)).at, moves.at);
    assert_string_equal(view()->task.at, task.at);
    act(DO_ANSWER, 0);
    assert_int_equal(view()->tenths, 15);
    assert_int_equal(progress().due, 0);
    change_database("UPDATE mistakes SET due_at = 0");
    assert_int_equal(progress().due, 1);
    practise();
    assert_contains(view()->remark.at, "missed this one");
    assert_string_equal(view()->task.at, task.at);
    solve();
    assert_int_equal(view()->tenths, 15);
    assert_contains(advice().at, "new puzzles");
    assert_int_equal(ask_database("SELECT step FROM mistakes"), 2);
    app_destroy(app);
}

TEST(the_choice_leans_to_the_themes_that_go_wrong)
{
    open_app("3", SEATING_FIRST);
    const struct settings *game = &app_match(app)->settings;
    for (int i = 0; i < 6; i++) {
        progress_note_attempt(&store.archive, game, "fork", 2, ATTEMPT_FAILED);
        progress_note_attempt(&store.archive, game, "defend", 2, ATTEMPT_CLEAN);
    }
    practise();
    assert_true(app->maker.leanings[THEME_FORK] >= 100);
    assert_int_equal(app->maker.leanings[THEME_DEFEND], 0);
    app_destroy(app);
}

TEST(a_move_that_fails_its_retry_is_due_again_and_not_learnt_at_once)
{
    open_app("3", SEATING_SECOND);
    play(app, "2 9");
    change_database("DELETE FROM mistakes");
    act(DO_REVIEW, 0);
    act(DO_RETRY, 0);
    act(DO_ANSWER, 0);
    practise();
    assert_string_equal(moves_of(app_shown(app)).at, "5");
    solve();
    assert_int_equal(ask_database("SELECT count(*) FROM mistakes WHERE step = 1"), 1);
    app_destroy(app);
}

TEST(the_move_just_blamed_comes_first_even_if_it_was_practised_before)
{
    static const char *const losses[][2] = {{"1 5 9 2 8 7 6 3", "1 5 9 2 8 7"},
                                            {"2 5 8 1 9 7 3 4", "2 5"}};
    open_app("3", SEATING_TWO_PLAYERS);
    const struct settings settings = app_match(app)->settings;
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        app_start(app, &settings);
        play(app, losses[i][0]);
        practise();
        assert_string_equal(moves_of(app_shown(app)).at, losses[i][1]);
    }
    app_destroy(app);

    for (int i = 0; i < 2; i++) {
        open_app("3", SEATING_SECOND);
        play(app, "2 9");
        assert_contains(app_advice(app).at, "Practise it");
        practise();
        assert_string_equal(moves_of(app_shown(app)).at, "5");
        solve();
        app_destroy(app);
    }
}

TEST(a_mistake_with_no_proven_task_is_set_by_estimate)
{
    open_app("15", SEATING_TWO_PLAYERS);
    play(app, "h8 h9");
    mistakes_add_one(&store.archive, app_match(app), 2, 0, FROM_OWN_GAME, (struct puzzle_kind){0},
                     time(NULL));
    practise();
    assert_contains(view()->task.at, "own game: X to move, find a better box");
    act(DO_PLAY, 0);
    assert_int_equal(view()->phase, PRACTICE_SOLVED);
    act(DO_NEXT, 0);
    assert_lacks(view()->task.at, "estimate");
    app_destroy(app);
}

static enum ttt_signal ask_for_answer(void *context)
{
    (void)context;
    app_do(app, DO_ANSWER, 0);
    return TTT_GO_ON;
}

static enum ttt_signal cancel(void *context)
{
    (void)context;
    return TTT_CANCEL;
}

TEST(a_seed_gives_the_same_puzzles_however_much_is_made_ahead)
{
    enum { NEVER, ALWAYS, AFTER_A_CANCEL, TIMINGS };
    struct text puzzles[TIMINGS] = {0};
    for (int timing = NEVER; timing < TIMINGS; timing++) {
        open_app("3", SEATING_FIRST);
        app_practise_by_seed(app);
        if (timing != NEVER) {
            app_allow_deepening(app);
        }
        app_practise(app, &app_match(app)->settings, (struct practice_wish){0});
        for (int i = 0; i < 5; i++) {
            app_work(app, (struct watcher){0});
            puzzles[timing] = text_format("%s,%s", puzzles[timing].at, moves_of(app_shown(app)).at);
            assert_int_equal(app_next_job(app), timing == NEVER ? JOB_NONE : JOB_PREPARE);
            if (timing == AFTER_A_CANCEL) {
                app_prepare(app, (struct watcher){cancel, NULL});
            } else {
                app_work(app, (struct watcher){ask_for_answer, NULL});
                assert_int_equal(app_next_job(app), JOB_NONE);
            }
            ask_for_answer(NULL);
            app_do(app, DO_NEXT, 0);
        }
        assert_string_equal(puzzles[timing].at, puzzles[NEVER].at);
        app_destroy(app);
    }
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
        in_scratch(the_grade_rises_to_its_ceiling_and_3x3_then_points_to_the_exam),
        in_scratch(a_named_theme_and_grade_get_only_their_puzzles_and_leave_the_grade_alone),
        in_scratch(an_unsolved_puzzle_outlasts_a_quit_and_a_failed_one_comes_back),
        in_scratch(the_choice_leans_to_the_themes_that_go_wrong),
        in_scratch(a_move_that_fails_its_retry_is_due_again_and_not_learnt_at_once),
        in_scratch(the_move_just_blamed_comes_first_even_if_it_was_practised_before),
        in_scratch(a_mistake_with_no_proven_task_is_set_by_estimate),
        in_scratch(a_seed_gives_the_same_puzzles_however_much_is_made_ahead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
