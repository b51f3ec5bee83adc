/* A run of the exam: its verdicts, what spoils it, and what is kept of it. */
#include "exam.h"
#include "files.h"
#include "history.h"
#include "naive.h"
#include "playing.h"
#include "testing.h"

static struct store store;
static struct app *app;
static struct scene scene;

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

static void sit(void)
{
    assert_int_equal(app_exam(app), APP_DONE);
    look();
}

static int enter(void **state)
{
    const int status = scratch_enter(state);
    store = (struct store){.keeps_recent = true};
    app = app_create(1, 0.1, &store);
    return status;
}

static int leave(void **state)
{
    scene_close(&scene);
    app_destroy(app);
    return scratch_leave(state);
}

/* The last such box, so that it is seldom the one that the exam would choose. */
static int box_that(bool loses)
{
    struct ttt_game *game = app_shown(app)->game;
    const enum ttt_result loss = win_for(ttt_game_player(game)->nextPlayer);
    int box = EXAM_BOXES - 1;
    while (ttt_game_check_move(game, box) != TTT_OK ||
           (naive_after(game, box).result == loss) != loses) {
        assert_true(--box >= 0);
    }
    return box;
}

static void answer_rightly(void)
{
    assert_contains(scene.status.at, "Question");
    assert_contains(scene.status.at,
                    match_turns(app_shown(app)) % 2 == 0 ? "X to move" : "O to move");
    assert_lacks(scene.remark.at, "unbeatable");
    act(DO_PLAY, box_that(false));
    assert_contains(scene.status.at, "Correct");
    act(DO_NEXT, 0);
}

static bool ends_unbeatable(void)
{
    while (app_practice(app)->phase != PRACTICE_DONE) {
        answer_rightly();
    }
    assert_int_equal(scene.controls.turn, TURN_IS_OVER);
    assert_lacks(scene.remark.at, "unbeatable");
    return count_in(scene.status.at, "unbeatable") > 0;
}

static bool is_kept(void)
{
    const struct settings classic = settings_default();
    struct progress progress;
    history_progress(app, &classic, &progress);
    return progress_has_lesson(&progress, "exam");
}

TEST(a_clean_run_is_a_proof_and_is_kept)
{
    sit();
    assert_false(is_kept());
    assert_true(ends_unbeatable());
    assert_true(is_kept());
}

TEST(a_run_by_seed_is_not_kept)
{
    app_practise_by_seed(app);
    sit();
    assert_true(ends_unbeatable());
    assert_false(is_kept());
}

TEST(the_questions_follow_the_pupils_own_opening)
{
    for (int box = 0; box < EXAM_BOXES; box++) {
        sit();
        act(DO_PLAY, box);
        act(DO_NEXT, 0);
        assert_contains(scene.status.at, "Question 2: X to move");
        assert_int_equal(match_move_at(app_shown(app), 0), box);
    }
}

TEST(a_wrong_answer_is_refuted_and_asked_again_and_spoils_only_that_run)
{
    sit();
    answer_rightly();
    const struct text question = scene.status;
    const struct text moves = moves_of(app_shown(app));
    act(DO_PLAY, box_that(true));
    assert_contains(scene.remark.at, "Wrong");
    assert_true(scene.line->length > 1);
    act(DO_TRY_AGAIN, 0);
    assert_string_equal(scene.status.at, question.at);
    assert_string_equal(moves_of(app_shown(app)).at, moves.at);
    assert_false(ends_unbeatable());
    assert_false(is_kept());
    sit();
    assert_true(ends_unbeatable());
}

TEST(each_opening_that_is_answered_wrongly_points_to_its_own_lesson)
{
    static const char *const lessons[] = {"learn corner", "learn edge", "learn centre"};
    sit();
    while (match_turns(app_shown(app)) != 1) {
        answer_rightly();
    }
    for (size_t i = 0; i < COUNT_OF(lessons); i++) {
        act(DO_PLAY, box_that(true));
        assert_contains(scene.advice.at, lessons[i]);
        act(DO_TRY_AGAIN, 0);
        answer_rightly();
    }
}

TEST(help_or_a_skip_spoils_the_run)
{
    static const enum app_command aids[] = {DO_HINT, DO_ANSWER, DO_NEXT};
    for (size_t i = 0; i < COUNT_OF(aids); i++) {
        sit();
        answer_rightly();
        act(aids[i], 0);
        if (aids[i] == DO_ANSWER) {
            act(DO_TRY_AGAIN, 0);
        }
        assert_false(ends_unbeatable());
    }
    assert_false(is_kept());
}

TEST(a_losing_move_is_not_followed_when_its_question_is_skipped)
{
    sit();
    answer_rightly();
    assert_int_equal(app_do(app, DO_PLAY, box_that(true)), APP_DONE);
    act(DO_NEXT, 0);
    assert_false(ends_unbeatable());
}

#define with_app(test) cmocka_unit_test_setup_teardown(test, enter, leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_app(a_clean_run_is_a_proof_and_is_kept),
        with_app(a_run_by_seed_is_not_kept),
        with_app(the_questions_follow_the_pupils_own_opening),
        with_app(a_wrong_answer_is_refuted_and_asked_again_and_spoils_only_that_run),
        with_app(each_opening_that_is_answered_wrongly_points_to_its_own_lesson),
        with_app(help_or_a_skip_spoils_the_run),
        with_app(a_losing_move_is_not_followed_when_its_question_is_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
