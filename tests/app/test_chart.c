/* The labels and legends of outcomes, on surveys made by hand. X is to move on an empty board. */
#include "chart.h"
#include "playing.h"
#include "testing.h"

enum { BOXES = 15 * 15, COLUMNS = 80, WIDE = 7 };

static struct match match;
static struct survey survey;

static int open_match(void **state)
{
    (void)state;
    const struct settings settings = settings_for("15", SEATING_FIRST, TTT_EASY);
    match = (struct match){0};
    survey = (struct survey){0};
    return match_start(&match, &settings) != TTT_OK;
}

static int close_match(void **state)
{
    (void)state;
    match_release(&match);
    return 0;
}

static void prove(int from, int to, enum ttt_result result)
{
    for (int box = from; box < to; box++) {
        survey.at[box] = (struct ttt_verdict){.result = result, .proven = true};
    }
}

TEST(estimates_are_figures_or_ranks_and_proofs_are_words)
{
    survey.estimates[0] = 41;
    survey.estimates[1] = 58;
    prove(2, 3, TTT_TIE);
    const struct chart chart = chart_make(&match, &survey);
    assert_string_equal(chart_label(&chart, 1, 3).at, "58%");
    assert_string_equal(chart_label(&chart, 1, 2).at, "58");
    assert_string_equal(chart_label(&chart, 1, 1).at, "1");
    assert_string_equal(chart_label(&chart, 0, 1).at, "2");
    assert_string_equal(chart_label(&chart, 2, WIDE).at, "tie");
    assert_string_equal(chart_label(&chart, 3, WIDE).at, "");
    assert_int_equal(chart_emphasis(&chart, 1), EMPHASIS_BEST);
    assert_int_equal(chart_emphasis(&chart, 2), EMPHASIS_FAIR);
    assert_int_equal(chart_emphasis(&chart, 0), EMPHASIS_POOR);
    assert_string_equal(chart_legend(&chart, 1, COLUMNS).at,
                        "Estimates: 1 b1 58%, 2 a1 41%. Proven: T ties.");
    assert_string_equal(chart_legend(&chart, WIDE, COLUMNS).at,
                        "Figures: X's chances in %, estimated. Words are proven.");
}

TEST(a_lost_position_is_said_once)
{
    prove(0, BOXES, TTT_TWO_WINS);
    const struct chart chart = chart_make(&match, &survey);
    assert_string_equal(chart_label(&chart, 0, WIDE).at, "");
    assert_contains(chart_legend(&chart, WIDE, COLUMNS).at, "every box loses for X");
}

TEST(many_losses_are_one_sentence_and_the_rest_stand_out)
{
    prove(1, BOXES, TTT_TWO_WINS);
    const struct chart chart = chart_make(&match, &survey);
    assert_string_equal(chart_label(&chart, 1, WIDE).at, "");
    assert_int_equal(chart_emphasis(&chart, 1), EMPHASIS_LOST);
    assert_string_equal(chart_label(&chart, 0, WIDE).at, "?");
    assert_int_equal(chart_emphasis(&chart, 0), EMPHASIS_BEST);
    assert_string_equal(chart_legend(&chart, WIDE, COLUMNS).at,
                        "A ? may hold. All other boxes lose.");
}

TEST(the_sentence_claims_no_loss_for_a_box_that_is_unrated)
{
    prove(20, BOXES, TTT_TWO_WINS);
    const struct chart chart = chart_make(&match, &survey);
    assert_string_equal(chart_legend(&chart, WIDE, COLUMNS).at, "205 boxes lose.");
}

TEST(a_loss_is_labelled_only_beside_the_play)
{
    ttt_game_play(match.game, 0);
    prove(BOXES - 1, BOXES, TTT_ONE_WINS);
    struct chart chart = chart_make(&match, &survey);
    assert_string_equal(chart_label(&chart, BOXES - 1, 2).at, "");
    assert_int_equal(chart_best(&chart, (int[1]){0}, 1), 0);
    assert_lacks(chart_legend(&chart, 2, COLUMNS).at, "L loses");
    prove(1, 2, TTT_ONE_WINS);
    chart = chart_make(&match, &survey);
    assert_string_equal(chart_label(&chart, 1, 2).at, "L");
    assert_contains(chart_legend(&chart, 2, COLUMNS).at, "L loses");
}

TEST(the_best_boxes_are_fast_wins_and_then_good_chances)
{
    int best[4];
    survey.estimates[0] = 41;
    survey.estimates[1] = 58;
    survey.estimates[BOXES - 1] = 12;
    prove(2, 3, TTT_TIE);
    prove(3, 5, TTT_ONE_WINS);
    survey.at[3].moves_left = 6;
    survey.at[4].moves_left = 2;
    const struct chart chart = chart_make(&match, &survey);
    assert_int_equal(chart_best(&chart, best, 4), 4);
    assert_memory_equal(best, ((int[]){4, 3, 1, 2}), sizeof best);
    assert_string_equal(chart_verdict(&chart).at, "X can force a win.");
}

TEST(no_value_is_stated_while_one_box_is_unproven)
{
    prove(1, BOXES, TTT_TWO_WINS);
    struct chart chart = chart_make(&match, &survey);
    assert_string_equal(chart_verdict(&chart).at, "");
    prove(1, 2, TTT_TIE);
    chart = chart_make(&match, &survey);
    assert_string_equal(chart_verdict(&chart).at, "");
    prove(0, 2, TTT_TWO_WINS);
    chart = chart_make(&match, &survey);
    assert_string_equal(chart_verdict(&chart).at, "O can force a win.");
}

#define with_match(test) cmocka_unit_test_setup_teardown(test, open_match, close_match)

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_match(estimates_are_figures_or_ranks_and_proofs_are_words),
        with_match(the_best_boxes_are_fast_wins_and_then_good_chances),
        with_match(no_value_is_stated_while_one_box_is_unproven),
        with_match(the_sentence_claims_no_loss_for_a_box_that_is_unrated),
        with_match(a_loss_is_labelled_only_beside_the_play),
        with_match(a_lost_position_is_said_once),
        with_match(many_losses_are_one_sentence_and_the_rest_stand_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
