/* What the coach and practice say of overlines, and of a four that X may not block. */
#include "forbidden.h"
#include "notation.h"
#include "playing.h"
#include "puzzle_messages.h"
#include "shapes.h"
#include "testing.h"

#include <string.h>

/* f8 would be X's double three, and O's e9 makes a four with its gap there. */
#define BEFORE_TRAP "f6 g7 f7 h6 j4 i5 d8 a15 e8"
#define TRAPPED BEFORE_TRAP " e9"
#define NO_BLOCK "X may not block at f8, which is forbidden (double three)"

static struct match match;
static struct ttt_ai *ai;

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

static int box_named(const char *name)
{
    return notation_read(match.settings.board, name);
}

static void start(const char *game, enum seating seating, const char *moves)
{
    const struct settings settings = settings_for(game, seating, TTT_RANKED);
    assert_int_equal(match_start(&match, &settings), TTT_OK);
    for (struct text move; notation_take_move(&moves, &move);) {
        assert_int_equal(match_play(&match, box_named(move.at)), TTT_OK);
    }
}

static struct text deed(const char *game, const char *moves, const char *box)
{
    struct merit merit;
    start(game, SEATING_TWO_PLAYERS, moves);
    assert_int_equal(hint_merit(&match, box_named(box), &merit), TTT_OK);
    return merit.deed;
}

static struct hint hint_now(void)
{
    struct hint hint;
    struct timer timer = {.deadline = timer_now() + 0.1};
    assert_int_equal(hint_find(ai, &match, &timer, &hint), TTT_OK);
    assert_int_equal(ttt_game_check_move(match.game, hint.verdict.best_box), TTT_OK);
    return hint;
}

TEST(what_could_only_be_a_six_is_a_four_for_o_in_renju_alone)
{
    static const char of_x[] = "c8 a1 e8 a3 f8 a5 g8 i8";
    static const char of_o[] = "i8 c8 a1 e8 a3 f8 a5 g8 o15";
    assert_string_equal(deed("15", of_x, "h8").at, "makes a four");
    assert_string_equal(deed("15 exact", of_x, "h8").at, "");
    assert_string_equal(deed("15 renju", of_x, "h8").at, "");
    assert_string_equal(deed("15 exact", of_o, "h8").at, "");
    assert_string_equal(deed("15 renju", of_o, "h8").at, "makes a four");
}

TEST(a_box_that_x_may_not_take_needs_no_guard)
{
    static const char moves[] = "h8 a1 i8 a15 j6 o1 j7";
    assert_contains(deed("15 exact", moves, "j8").at, "X would make a double three");
    assert_string_equal(deed("15 renju", moves, "j8").at, "");
}

TEST(a_hint_names_the_forbidden_block_to_both_sides)
{
    for (enum seating seating = SEATING_FIRST; seating <= SEATING_SECOND; seating++) {
        start("15 renju", seating, BEFORE_TRAP);
        assert_contains(hint_now().reason.at, "It makes a four that " NO_BLOCK);
        start("15 renju", seating, TRAPPED);
        const struct hint hint = hint_now();
        assert_string_equal(hint.reason.at, "Every move loses: " NO_BLOCK ".");
        assert_int_equal(hint.marks.length, 8);
    }
    assert_string_equal(deed("15 exact", BEFORE_TRAP, "e9").at, "makes a four");
    assert_string_equal(deed("15 renju", BEFORE_TRAP " o1", "e9").at,
                        "takes the box where O would make a four that " NO_BLOCK);
}

TEST(a_hint_tells_of_a_forbidden_block_that_is_some_moves_away)
{
    start("11 renju", SEATING_TWO_PLAYERS, "g7 g6 e6 f7 e8 f8 f5 d7 e5 e7 d6 f6 g9 g5 h4 c9 d8");
    assert_contains(hint_now().reason.at, "O's win can end in a four that X may not block at c7");
}

TEST(it_is_no_trap_if_x_can_win_first_or_o_has_two_ways)
{
    start("15 renju", SEATING_TWO_PLAYERS, BEFORE_TRAP " o1 a1 o3 a2 o5 a3 o7 a4 e9");
    assert_int_equal(forbidden_trap_at(match.game, match_turns(&match)).foul, TTT_NO_FOUL);
    start("15 renju", SEATING_TWO_PLAYERS, "f6 g7 f7 h6 a1 i5 d8 a15 e8 j4");
    assert_int_equal(forbidden_trap_at(match.game, match_turns(&match)).foul, TTT_NO_FOUL);
    assert_int_equal(hint_now().verdict.best_box, box_named("k3"));
}

/* Whether X, to move, loses at once whatever it plays, to one box that it is refused. */
static bool is_trapped(struct ttt_game *game)
{
    int winning = TTT_NO_BOX;
    int count = 0;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        count += ttt_game_would_win(game, box, TTT_SIDE_TWO);
        winning = ttt_game_would_win(game, box, TTT_SIDE_TWO) ? box : winning;
    }
    bool loses = count == 1;
    for (int box = 0; box < ttt_game_box_count(game) && loses; box++) {
        if (ttt_game_play(game, box) == TTT_OK) {
            loses = ttt_game_would_win(game, winning, TTT_SIDE_TWO);
            ttt_game_undo(game);
        }
    }
    return loses;
}

TEST(a_move_is_said_to_force_a_forbidden_box_just_when_it_does)
{
    uint64_t seed = 1;
    int traps = 0;
    for (int round = 0; round < 300; round++) {
        start("8 renju", SEATING_TWO_PLAYERS, "");
        while (ttt_game_winner(match.game) == TTT_PLAYING) {
            const int box = random_below(&seed, ttt_game_box_count(match.game));
            const enum ttt_side mover = ttt_game_player(match.game)->currentPlayer;
            if (ttt_game_check_move(match.game, box) != TTT_OK) {
                continue;
            }
            const struct trap trap = forbidden_trap_by(match.game, box, mover);
            match_play(&match, box);
            const bool is_trap = mover == TTT_SIDE_TWO && is_trapped(match.game);
            assert_int_equal(trap.foul != TTT_NO_FOUL, is_trap);
            assert_int_equal(forbidden_trap_at(match.game, match_turns(&match)).foul, trap.foul);
            traps += is_trap;
        }
    }
    assert_true(traps >= 5);
}

TEST(the_closing_line_and_the_review_tell_of_it_and_ask_for_no_block)
{
    start("15 renju", SEATING_FIRST, TRAPPED " a1 f8");
    struct app *app = app_create(1, 0.1, NULL);
    app_adopt(app, &match);
    match = (struct match){0};
    settle(app);
    assert_contains(app_closing_line(app).at, "At the end " NO_BLOCK ".");
    assert_int_equal(app_do(app, DO_REVIEW, 0), APP_DONE);
    settle(app);
    const struct survey *history = &app_game_findings(app)->history;
    assert_contains(coach_review(app_whole(app), history, 9).at, NO_BLOCK);
    assert_string_equal(coach_review(app_whole(app), history, 10).at,
                        "11. X plays a1: the game was already lost. " NO_BLOCK ".");
    assert_false(coach_is_marked(app_whole(app), history, 10));
    assert_null(strstr(coach_review(app_whole(app), history, 8).at, "forbidden"));
    app_destroy(app);
}

TEST(a_shown_win_and_a_puzzle_tell_of_it)
{
    struct puzzle puzzle;
    start("15 renju", SEATING_TWO_PLAYERS, BEFORE_TRAP);
    assert_int_equal(puzzle_find(ai, &match, TTT_NO_BOX, (struct watcher){0}, &puzzle), TTT_OK);
    assert_int_equal(puzzle.moves, 2);
    assert_contains(coach_win(&match, &puzzle.solution).at, "a four at e9 that " NO_BLOCK);
    const int first_turn = match_turns(&match);
    match_play(&match, puzzle.solution.boxes[0]);
    match_play(&match, puzzle.solution.boxes[1]);
    assert_contains(puzzle_message_reply(&match, &puzzle).at, NO_BLOCK);
    match_play(&match, puzzle.solution.boxes[2]);
    assert_string_equal(puzzle_message_idea(&match, TASK_WIN, first_turn).words.at,
                        "The idea: a four at e9 that " NO_BLOCK ".");
}

TEST(the_help_explains_only_the_rules_in_play)
{
    static const char *const games[] = {"15", "15 exact", "15 renju", "3 exact"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const struct settings settings = settings_for(games[i], SEATING_FIRST, TTT_RANKED);
        assert_int_equal(shapes_applies(SHAPE_OVERLINE, &settings), i == 1);
        assert_int_equal(shapes_applies(SHAPE_FORBIDDEN, &settings), i == 2);
    }
}

TEST(a_reply_that_cannot_block_stays_beside_the_play)
{
    struct puzzle puzzle;
    struct puzzle_verdict verdict;
    start("15 renju", SEATING_TWO_PLAYERS, BEFORE_TRAP);
    const struct board board = match.settings.board;
    puzzle_find(ai, &match, TTT_NO_BOX, (struct watcher){0}, &puzzle);
    assert_int_equal(puzzle_judge(ai, &match, &puzzle, notation_read(board, "e9"),
                                  (struct watcher){0}, &verdict),
                     TTT_OK);
    assert_int_equal(verdict.line.boxes[0], notation_read(board, "g8"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_could_only_be_a_six_is_a_four_for_o_in_renju_alone),
        cmocka_unit_test(a_box_that_x_may_not_take_needs_no_guard),
        cmocka_unit_test(a_hint_names_the_forbidden_block_to_both_sides),
        cmocka_unit_test(a_hint_tells_of_a_forbidden_block_that_is_some_moves_away),
        cmocka_unit_test(it_is_no_trap_if_x_can_win_first_or_o_has_two_ways),
        cmocka_unit_test(a_move_is_said_to_force_a_forbidden_box_just_when_it_does),
        cmocka_unit_test(the_closing_line_and_the_review_tell_of_it_and_ask_for_no_block),
        cmocka_unit_test(a_shown_win_and_a_puzzle_tell_of_it),
        cmocka_unit_test(the_help_explains_only_the_rules_in_play),
        cmocka_unit_test(a_reply_that_cannot_block_stays_beside_the_play),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
