/* The reasons of Ultimate and misere, held against a naive reading of their words. */
#include "contrasts.h"
#include "testing.h"

static struct contrasts check(const char *game, int games)
{
    const struct contrasts tally = contrasts_count(game, games, false);
    assert_int_equal(tally.untrue, 0);
    assert_in_range(tally.longest, 1, LONGEST_REASON);
    assert_true(tally.mistakes >= 10);
    return tally;
}

TEST(a_reason_in_ultimate_is_a_true_difference_and_mostly_names_a_threat)
{
    const struct contrasts tally = check("9 ultimate", 15);
    assert_true(3 * tally.threats >= 2 * tally.mistakes);
}

TEST(a_reason_in_misere_is_a_true_difference)
{
    const struct contrasts small = check("3 misere", 100);
    const struct contrasts large = check("4 misere", 15);
    assert_true(2 * small.explained >= small.mistakes);
    assert_true(2 * large.explained >= large.mistakes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reason_in_ultimate_is_a_true_difference_and_mostly_names_a_threat),
        cmocka_unit_test(a_reason_in_misere_is_a_true_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
