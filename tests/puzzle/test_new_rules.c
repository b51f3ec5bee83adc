/*
 * A rule set that nothing else knows by name, taken through refusals, hints, reviews and puzzles.
 * The linker's --wrap adds it to the list.
 */
#include "blame.h"
#include "coach.h"
#include "messages.h"
#include "notation.h"
#include "puzzle.h"
#include "rules.h"
#include "setup.h"
#include "shapes.h"
#include "testing.h"

#include <math.h>

enum { CENTRE = 4 };

static const struct watcher nobody = {0};
static struct ttt_ai *ai;
static struct match match;

static const char *refuse_centre(const struct ttt_game *game, int box)
{
    return box == ttt_game_box_count(game) / 2 ? "the centre is a hole" : NULL;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
const struct rules *__real_ttt_rules_find(enum ttt_rules rules);

const struct rules *__wrap_ttt_rules_find(enum ttt_rules rules)
{
    static struct rules hollow;
    const struct rules *found = __real_ttt_rules_find(rules);
    if (found != NULL || __real_ttt_rules_find(rules - 1) == NULL) {
        return found;
    }
    hollow = ttt_standard_rules;
    hollow.name = "hollow";
    hollow.traits.any_free_box = false;
    hollow.refusal = refuse_centre;
    return &hollow;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static int set_up(__attribute__((unused)) void **state)
{
    ai = ai_seeded(1);
    return 0;
}

static int tear_down(__attribute__((unused)) void **state)
{
    ttt_ai_destroy(ai);
    match_release(&match);
    return 0;
}

static void start(const char *moves)
{
    struct settings settings = settings_default();
    struct text error;
    assert_true(settings_read_rules("hollow", &settings, &error));
    assert_int_equal(match_start(&match, &settings), TTT_OK);
    for (struct text move; notation_take_move(&moves, &move);) {
        assert_int_equal(match_play(&match, notation_read(settings.board, move.at)), TTT_OK);
    }
}

TEST(it_is_named_and_gets_a_level_but_no_shapes)
{
    start("");
    assert_string_equal(message_game(&match.settings).at, "3x3 hollow");
    assert_int_equal(match.settings.level, TTT_MEDIUM);
    assert_true(setup_is_possible(&match.settings));
    assert_false(shapes_applies(SHAPE_FORK, &match.settings));
}

TEST(a_refusal_gives_the_rules_own_reason)
{
    start("1 2 9");
    struct text error;
    assert_int_equal(match_play(&match, CENTRE), TTT_NOT_ALLOWED);
    assert_int_equal(notation_read_move(match.game, "5", &error), TTT_NO_BOX);
    assert_string_equal(error.at, "move 4, '5', is not allowed: the centre is a hole");
    assert_string_equal(notation_refusal(match.game, 0).at, "the box is taken");
    assert_null(ttt_game_refusal(match.game, 2));
    assert_false(ttt_game_would_win(match.game, CENTRE, TTT_SIDE_ONE));
}

TEST(with_no_box_allowed_the_game_is_tied)
{
    start("1 2 3 4 6 7 8 9");
    assert_int_equal(ttt_game_winner(match.game), TTT_TIE);
    assert_int_equal(ttt_game_undo(match.game), TTT_OK);
    assert_int_equal(ttt_game_winner(match.game), TTT_PLAYING);
}

TEST(a_hint_gives_only_reasons_that_hold_under_any_rules)
{
    start("1 4 2");
    struct hint hint;
    assert_int_equal(hint_find(ai, &match, &(struct timer){INFINITY, nobody}, &hint), TTT_OK);
    assert_string_equal(coach_hint(&match, &hint).at,
                        "Hint: 3. It holds the tie: with best play, nobody wins.");
    struct merit merit;
    assert_int_equal(hint_merit(&match, CENTRE, &merit), TTT_NOT_ALLOWED);
    assert_int_equal(hint_merit(&match, 2, &merit), TTT_OK);
    assert_string_equal(merit.deed.at, "");
}

TEST(a_review_finds_the_mistake)
{
    static struct survey history;
    start("1 9 2 7 8 6 3");
    assert_int_equal(blame_turning_point(&history, &match, (struct timer){INFINITY, nobody}),
                     TTT_OK);
    assert_string_equal(coach_turning_point(&match, &history).at,
                        "Move 6 (box 6) lost the game; box 3 held the tie.");
    const struct timer timer = {timer_now() + 1, nobody};
    assert_int_equal(review_marks_study(&history, ai, &match, timer), TTT_OK);
    assert_true(coach_is_marked(&match, &history, 5));
    assert_contains(coach_review(&match, &history, 5).at, "turns a tie into a loss; 3 was better");
}

/* The library's solver knows nothing of puzzles, so it serves as the judge of their judge. */
static void check_verdict(const struct puzzle *puzzle, int box)
{
    struct puzzle_verdict verdict;
    const enum ttt_status status = puzzle_judge(ai, &match, puzzle, box, nobody, &verdict);
    assert_int_equal(status, ttt_game_check_move(match.game, box));
    if (status != TTT_OK) {
        return;
    }
    struct ttt_verdict before;
    struct ttt_verdict after;
    assert_int_equal(ttt_ai_solve(ai, match.game, NULL, NULL, &before), TTT_OK);
    ttt_game_play(match.game, box);
    assert_int_equal(ttt_ai_solve(ai, match.game, NULL, NULL, &after), TTT_OK);
    ttt_game_undo(match.game);
    assert_int_equal(verdict.mark == PUZZLE_WRONG, after.result != before.result);
    assert_true(box != puzzle->solution.boxes[0] || verdict.mark == PUZZLE_RIGHT);
}

TEST(puzzles_are_made_and_judged)
{
    struct puzzle_maker maker = {.seed = 1};
    int tasks[2] = {0};
    start("");
    const struct settings settings = match.settings;
    for (int made = 0; made < 12; made++) {
        struct puzzle puzzle;
        assert_int_equal(
            puzzle_make(&maker, ai, &settings, MIN_GRADE + made % 2, nobody, &match, &puzzle),
            TTT_OK);
        assert_int_equal(ttt_game_check_move(match.game, puzzle.solution.boxes[0]), TTT_OK);
        for (int box = 0; box < ttt_game_box_count(match.game); box++) {
            check_verdict(&puzzle, box);
        }
        tasks[puzzle.task]++;
    }
    assert_true(tasks[TASK_WIN] > 0 && tasks[TASK_DEFEND] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_named_and_gets_a_level_but_no_shapes),
        cmocka_unit_test(a_refusal_gives_the_rules_own_reason),
        cmocka_unit_test(with_no_box_allowed_the_game_is_tied),
        cmocka_unit_test(a_hint_gives_only_reasons_that_hold_under_any_rules),
        cmocka_unit_test(a_review_finds_the_mistake),
        cmocka_unit_test(puzzles_are_made_and_judged),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
