/* The description that both front ends get. */
#include "playing.h"
#include "testing.h"

static struct app *app;
static struct scene scene;

static void look(int aimed)
{
    scene_close(&scene);
    assert_true(scene_open(&scene, app, aimed));
}

static void act(enum app_command command, int argument)
{
    assert_int_equal(app_do(app, command, argument), APP_DONE);
    settle(app);
    look(TTT_NO_BOX);
}

static int leave(void **state)
{
    (void)state;
    scene_close(&scene);
    app_destroy(app);
    return 0;
}

TEST(a_finished_game_has_its_line_its_result_and_a_way_on)
{
    app = begin("3", SEATING_FIRST, TTT_RANKED);
    play(app, "1 2 4");
    look(TTT_NO_BOX);
    for (int box = 0; box < 9; box++) {
        assert_int_equal(scene.boxes[box].is_winning, box == 2 || box == 4 || box == 6);
        assert_int_equal(scene.boxes[box].is_last, box == 6);
    }
    assert_string_equal(scene.reply.at, "Computer plays 7.");
    assert_string_equal(scene.status.at, "O wins: the computer beat you.");
    assert_contains(scene.remark.at, "Move 5 (box 4) lost the game");
    assert_true(scene.controls.any_key_goes_onward && scene.controls.onward == DO_RESTART);
    assert_null(controls_offer(&scene.controls, DO_PLAY));
}

TEST(a_reviewed_mistake_points_at_the_better_box_and_lights_its_reason)
{
    app = begin("3", SEATING_FIRST, TTT_RANKED);
    play(app, "1 2 4");
    act(DO_REVIEW, 0);
    assert_false(scene.suggests_retry);
    act(DO_JUMP, -1);
    assert_true(scene.boxes[3].is_fault && scene.boxes[6].is_better && scene.pointer == 6);
    assert_true(scene.boxes[2].is_lit && scene.boxes[4].is_lit && !scene.boxes[0].is_lit);
    assert_string_equal(scene.remark.at,
                        "Box 4 lets O complete a line at box 7. Taking corner 7 blocks the line.");
    assert_true(scene.suggests_retry && !scene.controls.has_cursor);
    assert_true(scene.panel.move_count == 6 && scene.panel.moves_shown == 5);
}

TEST(steps_along_a_win_change_the_scene_and_not_the_game)
{
    app = begin("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    play(app, "1 2");
    act(DO_WIN, 0);
    const struct ttt_line line = *scene.line;
    assert_int_equal(app_check(app, DO_FOLLOW, -1), APP_NOT_HERE);
    act(DO_FOLLOW, +2);
    assert_true(match_turns(&scene.board) == 4 && match_turns(app_shown(app)) == 2);
    assert_true(scene.boxes[line.boxes[2]].step == 1 && scene.boxes[line.boxes[0]].step == 0);
    assert_true(scene.line_winner == 'X' && scene_mark_of_step(&scene, 2) == 'O');
    act(DO_HIDE_WIN, 0);
    assert_true(scene.line == NULL && scene.controls.has_cursor);
}

TEST(the_box_that_is_aimed_at_shows_where_it_sends_the_reply)
{
    app = begin("9 ultimate", SEATING_TWO_PLAYERS, TTT_RANKED);
    play(app, "e5");
    look(30);
    assert_string_equal(scene.preview.at, "d4 would send X to the top left board (a1 to c3).");
    for (int i = 0; i < scene.small_board_count; i++) {
        assert_int_equal(scene.small_boards[i].is_playable, i == 4);
        assert_int_equal(scene.small_boards[i].is_next, i == 0);
    }
    look(0);
    assert_string_equal(scene.preview.at, "");
}

TEST(a_failed_job_keeps_its_own_cause)
{
    app = begin("3", SEATING_SECOND, (enum ttt_level)(TTT_EXPERT + 1));
    const enum app_status status = app_work(app, (struct watcher){0});
    assert_true(app_status_is_fatal(status));
    assert_int_equal(app_failure(app, status), TTT_BAD_ARGUMENT);
}

#define with_app(test) cmocka_unit_test_teardown(test, leave)

TEST(a_forbidden_box_is_marked_and_trying_it_lights_its_lines_until_the_next_command)
{
    enum { F8 = 7 * 15 + 5 };
    app = begin("15 renju", SEATING_TWO_PLAYERS, TTT_RANKED);
    play(app, "g8 a1 h8 c1 f9 e1 f10 g1");
    assert_int_equal(app_do(app, DO_PLAY, F8), APP_BOX_REFUSED);
    assert_contains(app_refusal(app_shown(app), F8, APP_BOX_REFUSED).at,
                    "double three is forbidden");
    look(TTT_NO_BOX);
    for (int box = 0; box < 15 * 15; box++) {
        assert_int_equal(scene.boxes[box].foul, box == F8 ? TTT_DOUBLE_THREE : TTT_NO_FOUL);
        assert_int_equal(scene.boxes[box].is_lit,
                         ttt_game_boxes(scene.board.game)[box].value == TTT_MARK_ONE);
    }
    act(DO_OUTCOMES, 0);
    assert_false(scene.boxes[F8 + 1].is_lit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_app(a_finished_game_has_its_line_its_result_and_a_way_on),
        with_app(a_reviewed_mistake_points_at_the_better_box_and_lights_its_reason),
        with_app(steps_along_a_win_change_the_scene_and_not_the_game),
        with_app(the_box_that_is_aimed_at_shows_where_it_sends_the_reply),
        with_app(a_failed_job_keeps_its_own_cause),
        with_app(a_forbidden_box_is_marked_and_trying_it_lights_its_lines_until_the_next_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
