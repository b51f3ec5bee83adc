/* The way through a lesson, what is kept of it, and the lesson that a loss points to. */
#include "files.h"
#include "history.h"
#include "lesson.h"
#include "playing.h"
#include "testing.h"

#include <string.h>

static struct store store;
static struct app *app;
static struct scene scene;
static struct settings classic;

static void look(void)
{
    settle(app);
    scene_close(&scene);
    assert_true(scene_open(&scene, app, TTT_NO_BOX));
}

static void act(enum app_command command, int argument)
{
    assert_int_equal(app_do(app, command, argument), APP_DONE);
    look();
}

static void assert_says(struct text text, const char *words)
{
    if (strstr(text.at, words) == NULL) {
        fail_msg("\"%s\" lacks \"%s\"", text.at, words);
    }
}

static void learn(const char *name)
{
    assert_int_equal(app_learn(app, &classic, course_find(&classic, name)), APP_DONE);
    look();
}

static void pass_demonstration(void)
{
    while (scene.controls.is_page) {
        act(DO_NEXT, 0);
    }
}

/* With the second step of help, which names the box. */
static void solve_tasks(void)
{
    while (!scene.controls.is_page) {
        if (scene.controls.turn == TURN_IS_OVER) {
            assert_says(scene.status, "Solved");
            act(DO_NEXT, 0);
        } else {
            const struct practice *practice = &app->practice;
            assert_int_equal(practice->puzzle.task == TASK_WIN, practice->script->goal == GOAL_WIN);
            act(DO_HINT, 0);
            act(DO_HINT, 0);
            act(DO_PLAY, app_take_answer(app).box);
        }
    }
}

static bool is_kept(const struct settings *settings, const char *name)
{
    struct progress progress;
    history_progress(app, settings, &progress);
    return progress_has_lesson(&progress, name);
}

static int enter(void **state)
{
    const int status = scratch_enter(state);
    store = (struct store){.keeps_recent = true};
    app = app_create(1, 0.1, &store);
    classic = settings_for("3", SEATING_FIRST, TTT_RANKED);
    return status;
}

static int leave(void **state)
{
    scene_close(&scene);
    app_destroy(app);
    return scratch_leave(state);
}

static void take_course(const struct settings *settings)
{
    assert_int_equal(app_learn(app, settings, 0), APP_DONE);
    look();
    for (int i = 0; i < course_count(settings) && !course_lesson(settings, i)->is_exam; i++) {
        const struct lesson *lesson = course_lesson(settings, i);
        assert_string_equal(scene.remark.at, lesson->text);
        pass_demonstration();
        assert_false(is_kept(settings, lesson->name));
        solve_tasks();
        assert_says(scene.status, "Lesson done");
        assert_true(is_kept(settings, lesson->name));
        if (i + 1 < course_count(settings)) {
            act(DO_NEXT, 0);
        }
    }
}

TEST(one_key_leads_through_the_classic_course_to_the_exam)
{
    take_course(&classic);
    assert_says(scene.status, "Question 1");
}

TEST(a_course_with_no_exam_ends_after_its_last_lesson)
{
    const struct settings misere = settings_for("3 misere", SEATING_FIRST, TTT_RANKED);
    take_course(&misere);
    assert_says(scene.remark, "last lesson");
    assert_int_equal(app_check(app, DO_NEXT, 0), APP_NOT_HERE);
}

TEST(a_board_with_no_course_has_no_lesson)
{
    const struct settings settings = settings_for("4", SEATING_FIRST, TTT_RANKED);
    assert_int_equal(course_count(&settings), 0);
    assert_int_equal(app_learn(app, &settings, 0), APP_NOT_HERE);
    assert_int_equal(app_learn(app, &classic, NO_LESSON), APP_NOT_HERE);
}

TEST(a_demonstration_steps_both_ways_across_a_take_back)
{
    learn("block");
    assert_int_equal(app_check(app, DO_FOLLOW, -1), APP_NOT_HERE);
    act(DO_FOLLOW, 4);
    assert_string_equal(moves_of(&scene.board).at, "1 5 2 3");
    assert_string_equal(scene.reply.at, "Back 2 moves, and O plays 3.");
    assert_int_equal(app_check(app, DO_FOLLOW, +1), APP_NOT_HERE);
    act(DO_FOLLOW, -1);
    assert_string_equal(moves_of(&scene.board).at, "1 5 2 9 3");
}

TEST(a_skipped_task_or_a_seed_leaves_the_lesson_undone)
{
    learn("line");
    pass_demonstration();
    act(DO_NEXT, 0);
    solve_tasks();
    assert_says(scene.status, "2 of 3");
    assert_false(is_kept(&classic, "line"));

    app_practise_by_seed(app);
    learn("line");
    pass_demonstration();
    solve_tasks();
    assert_says(scene.status, "Lesson done");
    assert_false(is_kept(&classic, "line"));
}

TEST(after_its_answer_a_task_is_tried_again_and_not_skipped)
{
    learn("fork");
    pass_demonstration();
    act(DO_ANSWER, 0);
    assert_null(controls_offer(&scene.controls, DO_NEXT));
    act(scene.controls.onward, 0);
    assert_says(scene.status, "Task 1 of 3");
}

TEST(a_pick_takes_each_of_its_answers_and_no_other_box)
{
    learn("ranked");
    pass_demonstration();
    act(DO_PLAY, 1);
    assert_says(scene.remark, "Wrong");
    act(DO_TRY_AGAIN, 0);
    assert_says(scene.advice, "What comes next?");
    act(DO_PLAY, 3);
    assert_says(scene.status, "Solved");
}

TEST(ranked_plays_as_its_lesson_shows_and_loses)
{
    learn("ranked");
    act(DO_FOLLOW, MAX_DEMO_STEPS);
    const struct text shown = moves_of(&scene.board);
    assert_int_equal(app_start(app, &classic), APP_DONE);
    play(app, "1 8 7 9");
    assert_string_equal(moves_of(app_match(app)).at, shown.at);
    assert_int_equal(match_result(app_match(app)), TTT_ONE_WINS);
}

/* X has the centre and has mirrored so far. Gives the number of games from here. */
static int mirror_every_move(struct ttt_game *game)
{
    int games = 0;
    for (int box = 0; box < 9; box++) {
        if (ttt_game_play(game, box) != TTT_OK) {
            continue;
        }
        if (ttt_game_winner(game) == TTT_PLAYING) {
            assert_int_equal(ttt_game_play(game, 8 - box), TTT_OK);
            assert_int_not_equal(ttt_game_winner(game), TTT_TWO_WINS);
            games += mirror_every_move(game);
            ttt_game_undo(game);
        }
        ttt_game_undo(game);
    }
    return games > 0 ? games : 1;
}

TEST(the_mirror_never_loses_at_misere)
{
    const struct settings misere = settings_for("3 misere", SEATING_FIRST, TTT_RANKED);
    struct match match = {0};
    assert_true(course_set_up(&match, &misere, &(struct lesson_position){.moves = "5"}));
    assert_true(mirror_every_move(match.game) > 100);
    match_release(&match);
}

/* The moves of both sides, with the computer as X. */
static void lose(const char *moves)
{
    struct match match = {0};
    const struct settings settings = settings_for("3", SEATING_SECOND, TTT_EXPERT);
    assert_int_equal(match_start(&match, &settings), TTT_OK);
    const struct ttt_line line = course_boxes(settings.board, moves);
    for (int i = 0; i < line.length; i++) {
        assert_int_equal(match_play(&match, line.boxes[i]), TTT_OK);
    }
    app_adopt(app, &match);
    look();
}

TEST(a_loss_names_the_lesson_that_fits_however_the_board_is_turned)
{
    static const char *const losses[][2] = {
        {"1 5 2 9 3", "\"Block\""},
        {"7 3 9 8 1 4 5", "\"Answer a corner\""},
        {"5 2 1 9 7 3 4", "\"Answer the centre\""},
        {"1 5 9 3 7 4 8", "\"The opposite-corners trap\""},
        {"2 5 4 9 1 3 7", "\"Stop a fork\""},
    };
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        store.advice.at[0] = '\0';
        lose(losses[i][0]);
        assert_says(scene.advice, losses[i][1]);
        assert_true(strlen(scene.advice.at) <= 80);
    }
}

#define with_app(test) cmocka_unit_test_setup_teardown(test, enter, leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_app(one_key_leads_through_the_classic_course_to_the_exam),
        with_app(a_course_with_no_exam_ends_after_its_last_lesson),
        with_app(a_board_with_no_course_has_no_lesson),
        with_app(a_demonstration_steps_both_ways_across_a_take_back),
        with_app(a_skipped_task_or_a_seed_leaves_the_lesson_undone),
        with_app(after_its_answer_a_task_is_tried_again_and_not_skipped),
        with_app(a_pick_takes_each_of_its_answers_and_no_other_box),
        with_app(ranked_plays_as_its_lesson_shows_and_loses),
        with_app(the_mirror_never_loses_at_misere),
        with_app(a_loss_names_the_lesson_that_fits_however_the_board_is_turned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
