/* The analysis board, and games that start from it. */
#include "files.h"
#include "history.h"
#include "naive.h"
#include "playing.h"
#include "setup.h"
#include "testing.h"

#include <string.h>

static struct store store;
static struct app *app;

static void act(enum app_command command, int argument)
{
    assert_int_equal(app_do(app, command, argument), APP_DONE);
    settle(app);
}

static void analyse(const char *game, const char *moves)
{
    struct app *source = begin(game, SEATING_TWO_PLAYERS, TTT_RANKED);
    play(source, moves);
    store_close(&store, stderr);
    store.keeps_recent = true;
    app = app_create(1, 0.05, &store);
    assert_int_equal(app_analyse(app, app_match(source)), APP_DONE);
    app_destroy(source);
    settle(app);
}

TEST(another_move_does_not_lose_the_opened_game)
{
    analyse("3", "5 1 9 3");
    act(DO_STEP, -3);
    act(DO_PLAY, 0);
    assert_int_equal(app_check(app, DO_RETURN, 0), APP_NOT_LEFT);
    act(DO_PLAY, 1);
    act(DO_UNDO, 0);
    act(DO_UNDO, 0);
    act(DO_PUT_O, 7);
    act(DO_RETURN, 0);
    assert_string_equal(moves_of(app_shown(app)).at, "5 1");
    act(DO_STEP, +9);
    assert_string_equal(moves_of(app_shown(app)).at, "5 1 9 3");
    app_destroy(app);
}

TEST(it_goes_back_to_the_review_where_that_stood)
{
    app = begin("3", SEATING_SECOND, TTT_RANKED);
    play(app, "2 9");
    act(DO_REVIEW, 0);
    act(DO_STEP, -3);
    act(DO_ANALYSE, 0);
    act(DO_PLAY, 0);
    act(DO_CLOSE, 0);
    assert_int_equal(app_mode(app), MODE_REVIEW);
    assert_string_equal(moves_of(app_shown(app)).at, "5 2");
    app_destroy(app);
}

TEST(outcomes_follow_every_edit)
{
    static const enum app_command edits[] = {DO_PUT_X, DO_PUT_O, DO_ERASE,
                                             DO_ERASE, DO_PASS,  DO_PLAY};
    uint64_t seed = 1;
    int compared = 0;
    analyse("3 misere", "");
    for (int step = 0; step < 300; step++) {
        app_do(app, edits[random_below(&seed, COUNT_OF(edits))], random_below(&seed, 9));
        settle(app);
        struct ttt_game *game = app_shown(app)->game;
        for (int box = 0; box < 9; box++) {
            if (ttt_game_check_move(game, box) == TTT_OK) {
                assert_true(survey_proves(app_outcomes(app), box, naive_after(game, box).result));
                compared++;
            }
        }
    }
    assert_true(compared > 300);
    app_destroy(app);
}

TEST(a_position_that_no_game_can_reach_is_refused)
{
    analyse("3", "1 4 2 5");
    act(DO_PUT_X, 2);
    assert_int_equal(app_do(app, DO_PUT_O, 5), APP_IMPOSSIBLE);
    act(DO_PUT_X, 3);
    act(DO_PUT_X, 6); /* two lines, but box 1 could have made both */
    assert_int_equal(app_do(app, DO_TAKE_ON, TTT_EASY), APP_GAME_OVER);
    struct position both = {"XXXOOO", 'X'};
    struct match match = {0};
    struct text error;
    assert_false(setup_match(&match, &app_shown(app)->settings, &both, &error));
    assert_string_equal(error.at, "both sides have a line");
    app_destroy(app);
    analyse("9 ultimate", "e5");
    assert_true(app_is_off(app, DO_PUT_X) && app_is_off(app, DO_PASS));
    app_destroy(app);
}

TEST(a_game_from_a_position_is_kept_and_reviewed_but_counts_in_no_record)
{
    static struct stats record;
    struct match kept = {0};
    analyse("3", "");
    act(DO_PUT_X, 0);
    act(DO_PUT_X, 1);
    act(DO_PUT_X, 3);
    act(DO_PASS, 0);
    act(DO_TAKE_ON, TTT_EXPERT);
    app_destroy(app);
    app = app_create(1, 1, &store);
    history_find_unfinished(app, &kept);
    app_adopt(app, &kept);
    assert_int_equal(match_mark(app_match(app), TTT_SIDE_ONE), 'O');
    play(app, "3");
    assert_string_equal(app_closing_line(app).at,
                        "In this position, X can force a win from the start.");
    act(DO_REVIEW, 0);
    assert_contains(coach_review(app_whole(app), &app_game_findings(app)->history, 0).at,
                    "1. O plays 3");
    history_stats(app, &record);
    assert_int_equal(record.count, 0);
    act(DO_CLOSE, 0);
    act(DO_RESTART, 0);
    assert_false(app_match(app)->is_set_up);
    app_destroy(app);
}

TEST(whoever_plays_on_moves_next)
{
    analyse("9 ultimate", "e5");
    act(DO_TAKE_ON, TTT_HARD);
    assert_int_equal(match_waiting(app_match(app)), WAITING_FOR_PERSON);
    assert_string_equal(moves_of(app_match(app)).at, "e5");
    assert_int_equal(match_mark(app_match(app), TTT_SIDE_ONE), 'O');
    app_destroy(app);
}

TEST(the_board_keeps_the_moves_of_a_game_but_neither_its_seats_nor_a_resignation)
{
    app = begin("3", SEATING_FIRST, TTT_RANKED);
    play(app, "1");
    struct match resigned = *app_match(app);
    resigned.by_resignation = TTT_TWO_WINS;
    assert_int_equal(app_analyse(app, &resigned), APP_DONE);
    assert_int_equal(match_result(app_shown(app)), TTT_PLAYING);
    act(DO_PLAY, 1);
    act(DO_PLAY, 2);
    assert_string_equal(moves_of(app_shown(app)).at, "1 5 2 3");
    act(DO_RETURN, 0);
    assert_int_equal(match_result(app_shown(app)), TTT_PLAYING);
    app_destroy(app);
}

TEST(return_goes_to_where_the_game_was_left_however_it_was_left)
{
    static const enum app_command ways[] = {DO_PLAY, DO_PUT_X, DO_PUT_O, DO_ERASE, DO_PASS};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        analyse("3", "5 1 9 3");
        act(DO_STEP, -2);
        act(ways[i], ways[i] == DO_ERASE ? 0 : 7);
        act(DO_PLAY, 3);
        act(DO_RETURN, 0);
        assert_string_equal(moves_of(app_shown(app)).at, "5 1");
        app_destroy(app);
    }
}

static void paste_text(const char *text)
{
    struct pasted pasted;
    assert_int_equal(app_paste(app, text, strlen(text), &pasted), APP_DONE);
    app_save(app);
}

TEST(undo_and_redo_retrace_every_move_edit_and_paste)
{
    static const enum app_command commands[] = {DO_PLAY,  DO_PLAY,  DO_PUT_X,
                                                DO_PUT_O, DO_ERASE, DO_PASS};
    for (uint64_t walk = 0; walk < 20; walk++) {
        uint64_t seed = walk;
        uint64_t trail[13];
        size_t count = 0;
        analyse("3", "5");
        trail[0] = match_key(app_shown(app));
        while (count < 12) {
            const bool pastes = random_below(&seed, 8) == 0;
            if (pastes) {
                paste_text(walk % 2 == 0 ? "h8 i9 g9" : "1 2");
            } else {
                app_do(app, commands[random_below(&seed, COUNT_OF(commands))],
                       random_below(&seed, 9));
            }
            count += pastes || match_key(app_shown(app)) != trail[count];
            trail[count] = match_key(app_shown(app));
        }
        for (size_t i = count; i > 0; i--) {
            assert_int_equal(app_do(app, DO_UNDO, 0), APP_DONE);
            assert_true(match_key(app_shown(app)) == trail[i - 1]);
        }
        for (size_t i = 1; i <= count; i++) {
            assert_int_equal(app_do(app, DO_REDO, 0), APP_DONE);
            assert_true(match_key(app_shown(app)) == trail[i]);
        }
        app_destroy(app);
    }
}

TEST(a_direction_override_in_a_paste_never_reaches_the_screen)
{
    /* NOLINTBEGIN(misc-misleading-bidirectional) */
    static const char *const texts[] = {"h8 \u202ei9", "(;GM[4]SZ[\u202e15])",
                                        "tictactoe save 3\nboard: \u202e3\n"};
    analyse("3", "");
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct pasted pasted;
        app_paste(app, texts[i], strlen(texts[i]), &pasted);
        assert_string_not_equal(pasted.text.at, "");
        assert_lacks(pasted.text.at, "\u202e");
    }
    /* NOLINTEND(misc-misleading-bidirectional) */
    app_destroy(app);
}

TEST(a_game_pasted_on_an_empty_board_is_undone_move_by_move)
{
    analyse("3", "");
    paste_text("h8 i9 g9");
    act(DO_UNDO, 0);
    assert_string_equal(moves_of(app_shown(app)).at, "h8 i9");
    paste_text("a1 b1");
    act(DO_STEP, -1);
    assert_string_equal(moves_of(app_shown(app)).at, "a1");
    app_destroy(app);
}

TEST(moves_that_an_edit_or_a_paste_replaces_stay_in_the_store)
{
    struct recent_game games[4];
    analyse("3", "");
    act(DO_PLAY, 4);
    act(DO_PLAY, 0);
    act(DO_PUT_X, 8);
    act(DO_PUT_O, 2);
    act(DO_UNDO, 0);
    paste_text("h8 i9");
    act(DO_UNDO, 0);
    act(DO_REDO, 0);
    assert_int_equal(history_page(app, NULL, 0, COUNT_OF(games), games), 3);
    assert_string_equal(moves_of(&games[0].match).at, "h8 i9");
    assert_memory_equal(setup_now(&games[1].match).marks, "O\0\0\0X\0\0\0X", 9);
    assert_string_equal(moves_of(&games[2].match).at, "5 1");
    for (size_t i = 0; i < 3; i++) {
        assert_true(games[i].match.is_analysis);
        match_release(&games[i].match);
    }
    app_destroy(app);
}

TEST(with_exact_lines_a_six_can_be_set_up_and_x_stays_x_when_o_starts)
{
    analyse("15 exact", "");
    for (int box = 0; box < 6; box++) {
        act(DO_PUT_X, box);
        assert_int_equal(ttt_game_winner(app_shown(app)->game),
                         box == 4 ? TTT_ONE_WINS : TTT_PLAYING);
    }
    struct position both = {"XXXXX\0OOOOO", 'X'};
    struct match match = {0};
    struct text error;
    assert_false(setup_match(&match, &app_shown(app)->settings, &both, &error));
    assert_string_equal(error.at, "both sides have a line");
    app_destroy(app);

    analyse("15 renju", "g8 a1 h8 c1 f9 e1 f10 g1");
    act(DO_PASS, 0);
    assert_int_equal(app_check(app, DO_PLAY, 7 * 15 + 5), APP_DONE);
    act(DO_TAKE_ON, TTT_EASY);
    assert_int_equal(ttt_game_x_side(app_match(app)->game), match_side_of(app_match(app), 'X'));
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(another_move_does_not_lose_the_opened_game),
        in_scratch(it_goes_back_to_the_review_where_that_stood),
        in_scratch(outcomes_follow_every_edit),
        in_scratch(a_position_that_no_game_can_reach_is_refused),
        in_scratch(a_game_from_a_position_is_kept_and_reviewed_but_counts_in_no_record),
        in_scratch(whoever_plays_on_moves_next),
        in_scratch(the_board_keeps_the_moves_of_a_game_but_neither_its_seats_nor_a_resignation),
        in_scratch(return_goes_to_where_the_game_was_left_however_it_was_left),
        in_scratch(undo_and_redo_retrace_every_move_edit_and_paste),
        in_scratch(a_direction_override_in_a_paste_never_reaches_the_screen),
        in_scratch(a_game_pasted_on_an_empty_board_is_undone_move_by_move),
        in_scratch(moves_that_an_edit_or_a_paste_replaces_stay_in_the_store),
        in_scratch(with_exact_lines_a_six_can_be_set_up_and_x_stays_x_when_o_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
