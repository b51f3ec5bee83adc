#include "files.h"
#include "mistakes.h"
#include "playing.h"
#include "testing.h"

enum { DAY = 24 * 60 * 60, START = 1800000000 };

static struct archive archive;
static struct mistake found; /* without its game */

static struct match classic(const char *moves)
{
    return (struct match){.settings = settings_default(), .game = classic_after(moves)};
}

static void add(const char *moves, int turn, time_t now)
{
    struct match game = classic(moves);
    mistakes_add(&archive, &game, &(struct ttt_line){3, {turn, turn, 99}}, &(struct ttt_line){0},
                 now);
    match_release(&game);
}

static bool has_seen(const char *moves)
{
    struct match game = classic(moves);
    const bool seen = mistakes_has_seen(&archive, &game);
    match_release(&game);
    return seen;
}

static struct text next_in(struct settings settings, time_t now)
{
    if (!mistakes_next(&archive, &settings, now, &found)) {
        return text_format("none");
    }
    const struct text moves = moves_of(&found.match);
    match_release(&found.match);
    return moves;
}

static struct text next(time_t now)
{
    return next_in(settings_default(), now);
}

TEST(a_position_is_kept_once_and_the_longest_due_comes_first)
{
    assert_false(has_seen("1 2 5 3 9"));
    assert_string_equal(next(START).at, "none");
    assert_int_equal(count_files("."), 0);
    add("1 2 5 3 9", 1, START + 1);
    add("1 4 2 5 3", 1, START);
    add("5 2 1 3 9", 3, START);
    assert_true(has_seen("1 4 2 5 3"));
    assert_int_equal(ask_database("SELECT count(*) FROM mistakes"), 2);
    assert_string_equal(next(START + 1).at, "5 2 1");
    mistakes_note(&archive, found.id, ATTEMPT_CLEAN, START);
    assert_string_equal(next(START + 1).at, "1");
    mistakes_note(&archive, found.id, ATTEMPT_UNFIT, START);
    assert_string_equal(next(START + 999 * DAY).at, "none");
}

TEST(a_failed_mistake_returns_at_longer_gaps_until_it_is_learnt)
{
    const struct {
        enum attempt attempt;
        time_t days;
    } story[] = {{ATTEMPT_FAILED, 1}, {ATTEMPT_CLEAN, 3},   {ATTEMPT_FAILED, 1}, {ATTEMPT_CLEAN, 3},
                 {ATTEMPT_CLEAN, 7},  {ATTEMPT_SKIPPED, 1}, {ATTEMPT_CLEAN, 21}};
    time_t now = START;
    add("1 2 5 3 9", 1, now);
    next(now);
    for (size_t i = 0; i < COUNT_OF(story); i++) {
        mistakes_note(&archive, found.id, story[i].attempt, now);
        now += story[i].days * DAY;
        assert_string_equal(next(now - 1).at, "none");
        assert_string_equal(next(now).at, "1");
        assert_int_equal(found.showings, i + 1);
    }
    mistakes_note(&archive, found.id, ATTEMPT_CLEAN, now);
    assert_int_equal(ask_database("SELECT count(*) FROM mistakes"), 0);
}

TEST(a_wrong_clock_hides_nothing)
{
    add("1 2 5 3 9", 1, START + 365 * DAY);
    assert_string_equal(next(START).at, "1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(a_position_is_kept_once_and_the_longest_due_comes_first),
        in_scratch(a_failed_mistake_returns_at_longer_gaps_until_it_is_learnt),
        in_scratch(a_wrong_clock_hides_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
