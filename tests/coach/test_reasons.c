/* A reason is a difference between two boxes, where a line wins. */
#include "naive.h"
#include "notation.h"
#include "playing.h"
#include "reason_check.h"
#include "sequel.h"
#include "testing.h"

static struct match match_after(const char *game, const char *moves)
{
    const struct settings settings = settings_for(game, SEATING_TWO_PLAYERS, TTT_RANKED);
    struct match match = {0};
    assert_int_equal(match_start(&match, &settings), TTT_OK);
    for (struct text move; notation_take_move(&moves, &move);) {
        assert_int_equal(match_play(&match, notation_read(settings.board, move.at)), TTT_OK);
    }
    return match;
}

static struct text reason_after(const char *game, const char *moves, const char *played,
                                const char *better)
{
    struct match match = match_after(game, moves);
    const struct board board = match.settings.board;
    const struct choice choice = {notation_read(board, played), notation_read(board, better), NULL};
    struct reason reason;
    reason_find(&match, choice, &reason);
    match_release(&match);
    return reason_tell(&reason);
}

static struct text hint_after(const char *game, const char *moves)
{
    struct app *app = begin_with(settings_for(game, SEATING_TWO_PLAYERS, TTT_RANKED), 0.2, NULL);
    play(app, moves);
    app_do(app, DO_HINT, 0);
    settle(app);
    const struct text hint = coach_hint(app_match(app), app_hint(app));
    app_destroy(app);
    return hint;
}

static bool has_sound_reason(struct match *match, struct choice choice)
{
    struct reason reason;
    const uint64_t key = match_key(match);
    const bool is_found = reason_find(match, choice, &reason);
    assert_true(match_key(match) == key);
    if (is_found &&
        reason_check(match->game, choice, reason.fault.at, reason.remedy.at) != REASON_HOLDS) {
        fail_msg("After %s: %s", moves_of(match).at, reason_tell(&reason).at);
    }
    for (int i = 0; i < reason.marks.length; i++) {
        const int box = reason.marks.boxes[i];
        assert_true(box == choice.played || ttt_game_boxes(match->game)[box].value != TTT_FREE);
    }
    return is_found;
}

static void check_mistakes(struct ttt_game *game, void *context)
{
    struct match match = *(const struct match *)context;
    const enum ttt_side mover = ttt_game_player(game)->currentPlayer;
    int outcomes[9];
    int best = -1;
    match.game = game;
    for (int box = 0; box < 9; box++) {
        const bool is_free = ttt_game_check_move(game, box) == TTT_OK;
        outcomes[box] = is_free ? outcome_for(naive_after(game, box).result, mover) : -2;
        best = outcomes[box] > best ? outcomes[box] : best;
    }
    for (int played = 0; played < 9; played++) {
        for (int better = 0; better < 9 && outcomes[played] >= -1; better++) {
            if (outcomes[better] == best && outcomes[played] < best &&
                !has_sound_reason(&match, (struct choice){played, better, NULL})) {
                fail_msg("After %s: %d, not %d", moves_of(&match).at, better + 1, played + 1);
            }
        }
    }
}

TEST(every_3x3_mistake_has_a_true_reason_against_every_best_box)
{
    struct match match = match_after("3", "");
    assert_int_equal(each_position(match.game, check_mistakes, &match), 5478);
    match_release(&match);
}

/* The box that the other side took next is a fair rival to the one played. */
TEST(reasons_at_five_in_a_row_are_true_of_one_box_only)
{
    int found = 0;
    for (int seed = 0; seed < 9; seed++) {
        struct match match = reason_check_game("15", seed);
        for (int turn = match_turns(&match) - 2; turn >= 0; turn--) {
            const int played = match_move_at(&match, turn);
            const int next = match_move_at(&match, turn + 1);
            match_seek(&match, turn);
            found += has_sound_reason(&match, (struct choice){played, next, NULL});
            found += has_sound_reason(&match, (struct choice){next, played, NULL});
        }
        match_release(&match);
    }
    assert_true(found >= 50);
}

TEST(a_reason_names_what_the_move_allowed)
{
    assert_string_equal(reason_after("15", "h8 h9 i7 g9 i9 g7 i8 i10", "j8", "g8").at,
                        "j8 lets O make a double three at g8. Taking g8 stops it.");
    assert_contains(hint_after("15", "h8 h9 i7 g9 i9 g7 i8 i10").at,
                    ". O threatens to make a double three at g8. ");
}

TEST(a_block_is_no_reason_if_both_boxes_block)
{
    assert_lacks(reason_after("15", "h8 h9 i7 g9 i9 g7 i8", "i10", "i6").at, "open three");
}

TEST(the_smallest_board_has_its_own_words)
{
    assert_string_equal(reason_after("3", "1 5 9", "3", "2").at,
                        "Box 3 forces X to block, and the block makes a fork at box 7. Taking edge "
                        "2 forces X to block at box 8, where it does not help X.");
    assert_contains(reason_after("3", "1", "2", "5").at, "Taking the centre stops it.");
    assert_contains(hint_after("3", "1").at, "fork");
}

TEST(renju_names_a_forbidden_block)
{
    struct match match = match_after("15 renju", "d8 g9 e8 h10 f6 a1 f7");
    struct merit merit;
    hint_merit(&match, notation_read(match.settings.board, "i11"), &merit);
    assert_string_equal(merit.deed.at, "makes an open three that X may not block at f8, which is "
                                       "forbidden (double three)");
    match_release(&match);
    assert_string_equal(
        reason_after("15 renju", "d8 g7 e8 h6 f6 i5 e9 a1 f7 a7 k3 a15", "o1", "j4").at,
        "o1 lets O make a four at j4 that X may not block at f8, which is "
        "forbidden (double three). Taking j4 stops it.");
}

TEST(a_review_with_no_reason_shows_the_play_after_each_box)
{
    static struct survey history;
    struct match match = match_after("15", "h8 h9 i7 g9 i9 g7 i8 i10");
    struct ttt_ai *ai = ai_seeded(1);
    history.is_marked[7] = true;
    history.at[7].best_box = notation_read(match.settings.board, "i6");
    assert_int_equal(sequel_find_all(&history, ai, &match, (struct timer){0}), TTT_OK);
    const struct text text = sequel_tell(&match, &history, 7);
    assert_contains(text.at, "Likely play after i10: X ");
    assert_contains(text.at, ". After i6: X ");
    assert_int_equal(count_in(text.at, ", "), 4);
    assert_int_equal(match_turns(&match), 8);
    ttt_ai_destroy(ai);
    match_release(&match);
}

static void assert_agreement(const struct app *app)
{
    const struct match *match = app_whole(app);
    const struct survey *history = &app_game_findings(app)->history;
    const struct blamed blamed = coach_blamed(match, history);
    const struct text closing = app_game_findings(app)->turning_point;
    assert_contains(closing.at, text_format("ove %d (", blamed.turn + 1).at);
    if (blamed.better != TTT_NO_BOX) {
        const struct text better = notation_name(match->settings.board, blamed.better);
        assert_contains(closing.at, text_format("; box %s ", better.at).at);
        assert_contains(coach_review(match, history, blamed.turn).at, better.at);
        assert_true(coach_is_marked(match, history, blamed.turn));
    }
}

TEST(the_closing_line_and_a_deepened_review_agree)
{
    for (int seed = 0; seed < 4; seed++) {
        struct match match = reason_check_game("15", seed);
        struct app *app = begin_with(match.settings, 0.05, NULL);
        play(app, moves_of(&match).at);
        app->deepens = true;
        app_do(app, DO_REVIEW, 0);
        settle(app);
        assert_agreement(app);
        app_destroy(app);
        match_release(&match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_3x3_mistake_has_a_true_reason_against_every_best_box),
        cmocka_unit_test(reasons_at_five_in_a_row_are_true_of_one_box_only),
        cmocka_unit_test(a_reason_names_what_the_move_allowed),
        cmocka_unit_test(a_block_is_no_reason_if_both_boxes_block),
        cmocka_unit_test(the_smallest_board_has_its_own_words),
        cmocka_unit_test(renju_names_a_forbidden_block),
        cmocka_unit_test(a_review_with_no_reason_shows_the_play_after_each_box),
        cmocka_unit_test(the_closing_line_and_a_deepened_review_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
