/* What stops a bounded proof: its work, the inquiry's limit, the timer and the watcher. */
#include "inquiry.h"
#include "testing.h"

#include <math.h>

enum { WORK = 40000, ONE_POLL = WORK / 10 };

static enum ttt_signal say(void *signal)
{
    return *(const enum ttt_signal *)signal;
}

/* Asks for the result of the empty 15x15 board, which is far out of reach. */
static struct inquiry after_asking(struct inquiry inquiry)
{
    struct ttt_verdict verdict = {.best_box = 99};
    inquiry.ai = ai_seeded(1);
    inquiry.game = game_after(15, 15, 5, "");
    assert_false(inquiry_prove(&inquiry, ttt_ai_solve, WORK, &verdict));
    assert_int_equal(verdict.best_box, 99);
    ttt_game_destroy(inquiry.game);
    ttt_ai_destroy(inquiry.ai);
    return inquiry;
}

TEST(running_out_of_work_is_no_failure)
{
    struct inquiry inquiry = after_asking((struct inquiry){.limit = UINT64_MAX});
    assert_in_range(inquiry.spent, WORK, WORK + ONE_POLL);
    assert_true(inquiry_goes_on(&inquiry));

    inquiry = after_asking((struct inquiry){.limit = WORK / 2});
    assert_in_range(inquiry.spent, WORK / 2, WORK / 2 + ONE_POLL);
    assert_int_equal(inquiry.status, TTT_OK);
}

TEST(the_timer_cuts_short_only_an_inquiry_that_may_hurry)
{
    enum ttt_signal signal = TTT_MOVE_NOW;
    const struct timer timers[] = {{.deadline = 0}, {INFINITY, {say, &signal}}};
    for (size_t i = 0; i < COUNT_OF(timers); i++) {
        struct inquiry inquiry = {.timer = timers[i], .limit = UINT64_MAX};
        assert_true(after_asking(inquiry).spent >= WORK);
        inquiry.may_hurry = true;
        assert_true(after_asking(inquiry).spent <= ONE_POLL);
    }
}

TEST(a_cancelled_inquiry_stays_cancelled)
{
    enum ttt_signal signal = TTT_CANCEL;
    const struct inquiry first =
        after_asking((struct inquiry){.timer.watcher = {say, &signal}, .limit = UINT64_MAX});
    signal = TTT_GO_ON;
    const struct inquiry second = after_asking(first);
    assert_int_equal(second.status, TTT_CANCELLED);
    assert_int_equal(second.spent, first.spent);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_out_of_work_is_no_failure),
        cmocka_unit_test(the_timer_cuts_short_only_an_inquiry_that_may_hurry),
        cmocka_unit_test(a_cancelled_inquiry_stays_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
