/* Chances, slips, and which moves a review marks. */
#include "casual.h"
#include "notation.h"
#include "playing.h"
#include "testing.h"

#include <string.h>

static struct app *app;

static const struct survey *history(void)
{
    return &app_game_findings(app)->history;
}

static void review_of(const char *game, double think_seconds, const char *moves)
{
    app = begin_with(settings_for(game, SEATING_TWO_PLAYERS, TTT_RANKED), think_seconds, NULL);
    play(app, moves);
    app_do(app, DO_REVIEW, 0);
    settle(app);
}

static struct text line_of(int move)
{
    return coach_review(app_whole(app), history(), move - 1);
}

TEST(the_move_that_lost_is_marked_and_not_one_after_it)
{
    review_of("15", 1, "h8 g8 i7 g9 h7 f7 h6 h9 g6 i10 f9 j11");
    assert_true(history()->is_marked[6]);
    assert_false(history()->is_marked[8] || history()->is_marked[10]);
    assert_true(strstr(line_of(9).at, "missed") == NULL || strstr(line_of(9).at, "lost") != NULL);
    assert_int_equal(app_do(app, DO_JUMP, -1), APP_DONE);
    assert_int_equal(match_turns(app_shown(app)), 7);
    app_destroy(app);
}

TEST(nothing_is_marked_in_an_ultimate_game_that_is_decided)
{
    review_of("9 ultimate", 1,
              "i1 h2 e5 f4 g1 a2 a6 a7 a1 b2 d5 c5 i5 i6 i7 h1 f3 g7 c2 h6 d7 b1 e3 d8 b4 d3 c8 g6 "
              "b9 f8 f5 h3 e8 b3 f9 i9 g9 b7 d2 a5 a4 h8");
    int marks_of_x = 0;
    for (int turn = 0; turn <= 32; turn += 2) {
        marks_of_x += history()->is_marked[turn];
    }
    assert_true(marks_of_x > 0);
    assert_false(history()->is_marked[33] || history()->is_marked[34]);
    assert_lacks(line_of(34).at, "missed");
    app_destroy(app);
}

TEST(an_estimate_is_never_a_mistake_and_looks_unlike_a_proof)
{
    app = begin("15", SEATING_SECOND, TTT_RANKED); /* X is side two */
    play(app, "a1");
    const struct match *match = app_match(app);
    struct survey *made = &(struct survey){0};
    survey_note(made, 1, (struct ttt_rating){113, 60, false}, TTT_SIDE_ONE);
    survey_note(made, 2, (struct ttt_rating){1, 80, false}, TTT_SIDE_TWO);
    assert_string_equal(coach_review(match, made, 1).at,
                        "2. O plays a1: X's chances are about 80% (an estimate).");
    made->is_marked[1] = true;
    assert_string_equal(
        coach_review(match, made, 1).at,
        "2. O plays a1: a slip, taking X's chances from about 40% to 80%; i8 looks better.");
    survey_note(made, 1, (struct ttt_rating){113, 100, true}, TTT_SIDE_ONE);
    assert_string_equal(coach_review(match, made, 1).at,
                        "2. O plays a1: missed a proven win at i8.");
    made->is_marked[1] = false;
    survey_note(made, 2, (struct ttt_rating){1, 5, false}, TTT_SIDE_TWO);
    assert_contains(coach_review(match, made, 1).at, "seems to keep the win (an estimate)");
    survey_note(made, 1, (struct ttt_rating){3, 10, false}, TTT_SIDE_ONE);
    assert_int_equal(survey_chances(made, 1, TTT_SIDE_TWO), 0);
    app_destroy(app);
}

static int check_marks(void)
{
    const struct match *match = app_whole(app);
    int marks[2] = {0};
    int slips = 0;
    for (int turn = 0; turn < match_turns(match); turn++) {
        const bool is_slip = strstr(line_of(turn + 1).at, "slip") != NULL;
        assert_true(history()->is_marked[turn] || !is_slip);
        if (history()->is_marked[turn]) {
            const int better = coach_better_box(match, history(), turn);
            assert_true(better != TTT_NO_BOX && better != match_move_at(match, turn));
            assert_true(survey_chances(history(), turn, match_side_on_turn(match, turn)) >= 15 ||
                        (turn == coach_blamed(match, history()).turn && !is_slip));
            assert_true(!is_slip || review_marks_cost(match, history(), turn) >= 8);
            marks[turn % 2]++;
            slips += is_slip;
        }
    }
    assert_true(marks[0] <= 4 && marks[1] <= 4);
    return slips;
}

TEST(of_six_missed_wins_each_only_four_are_marked)
{
    review_of("15", 0.2, "a1 a15 b1 b15 c1 c15 d1 d15 a5 a9 d5 d9 g5 g9 j5 j9 m5 m9 o3 o11 e1");
    int marks[2] = {0};
    for (int turn = 0; turn < match_turns(app_whole(app)); turn++) {
        marks[turn % 2] += history()->is_marked[turn];
    }
    assert_true(marks[0] == 4 && marks[1] == 4);
    app_destroy(app);
}

TEST(a_side_gets_a_few_marks_and_only_while_it_has_chances)
{
    static const char *const games[] = {"15", "9 ultimate"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        int slips = 0;
        for (uint64_t number = 1; number <= 3; number++) {
            uint64_t seed = number;
            app = begin_with(settings_for(games[i], SEATING_TWO_PLAYERS, TTT_RANKED), 0.2, NULL);
            while (match_waiting(app_match(app)) == WAITING_FOR_PERSON &&
                   match_turns(app_match(app)) < 50) {
                app_do(app, DO_PLAY, casual_choice(app_match(app)->game, &seed));
            }
            app_do(app, DO_REVIEW, 0);
            settle(app);
            slips += check_marks();
            app_destroy(app);
        }
        assert_true(slips > 0);
    }
}

static int count_outcomes(const char *game, const char *moves, int least, int most)
{
    app = begin_with(settings_for(game, SEATING_TWO_PLAYERS, TTT_RANKED), 0.2, NULL);
    play(app, moves);
    app_do(app, DO_OUTCOMES, 0);
    settle(app);
    int count = 0;
    for (int box = 0; box < BOARD_MAX_BOXES; box++) {
        const int chances = survey_chances(app_outcomes(app), box,
                                           ttt_game_player(app_match(app)->game)->currentPlayer);
        count += chances >= least && chances <= most;
    }
    app_destroy(app);
    return count;
}

TEST(outcomes_rate_the_best_boxes_and_prove_what_they_can)
{
    assert_int_equal(count_outcomes("15", "h8 i9", 1, 99), 5);
    assert_int_equal(count_outcomes("9 ultimate", "d4", 1, 99), 9);
    assert_int_equal(count_outcomes("15", "h8 a1 i8 a15 j8 o1 k8", 0, 0), 225 - 7);
    assert_int_equal(count_outcomes("6x4", "", 50, 50) + count_outcomes("6x4", "", 0, 0), 24);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_move_that_lost_is_marked_and_not_one_after_it),
        cmocka_unit_test(nothing_is_marked_in_an_ultimate_game_that_is_decided),
        cmocka_unit_test(an_estimate_is_never_a_mistake_and_looks_unlike_a_proof),
        cmocka_unit_test(of_six_missed_wins_each_only_four_are_marked),
        cmocka_unit_test(a_side_gets_a_few_marks_and_only_while_it_has_chances),
        cmocka_unit_test(outcomes_rate_the_best_boxes_and_prove_what_they_can),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
