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

static struct text next_like(struct puzzle_kind filter, time_t now)
{
    const struct settings settings = settings_default();
    if (!mistakes_next(&archive, &settings, filter, now, &found)) {
        return text_format("none");
    }
    const struct text moves = moves_of(&found.match);
    match_release(&found.match);
    return moves;
}

static struct text next(time_t now)
{
    return next_like((struct puzzle_kind){0}, now);
}

static void add_puzzle(const char *moves, struct puzzle_kind kind)
{
    struct match game = classic(moves);
    mistakes_add_one(&archive, &game, match_turns(&game), 8, FROM_PUZZLE, kind, START);
    match_release(&game);
}

static int count_due(time_t now)
{
    const struct settings settings = settings_default();
    return mistakes_count_due(&archive, &settings, now);
}

TEST(a_position_is_kept_once_and_the_newest_comes_before_the_longest_due)
{
    assert_false(has_seen("1 2 5 3 9"));
    assert_string_equal(next(START).at, "none");
    assert_int_equal(count_files("."), 0);
    add("1 2 5 3 9", 1, START);
    add("5 2 1 3 9", 3, START);
    add("1 4 2 5 3", 1, START);
    assert_true(has_seen("1 4 2 5 3"));
    assert_int_equal(count_due(START), 2);
    assert_string_equal(next(START).at, "1");
    mistakes_note(&archive, found.id, ATTEMPT_FAILED, START);
    assert_string_equal(next(START + DAY).at, "5 2 1");
    mistakes_note(&archive, found.id, ATTEMPT_FAILED, START + 1);
    assert_string_equal(next(START + 2 * DAY).at, "1");
    mistakes_note(&archive, found.id, ATTEMPT_UNFIT, START);
    assert_int_equal(count_due(START + 999 * DAY), 1);
}

TEST(a_mistake_solved_at_once_is_not_learnt_and_one_made_again_starts_afresh)
{
    add("1 2 5 3 9", 1, START);
    next(START);
    mistakes_note(&archive, found.id, ATTEMPT_CLEAN, START + 60);
    assert_int_equal(count_due(START + DAY), 0);
    assert_int_equal(count_due(START + 60 + DAY), 1);
    add("1 2 5 3 9", 1, START + 99);
    assert_string_equal(next(START + 99).at, "1");
}

TEST(a_puzzle_stays_only_until_it_is_attempted_unless_it_is_failed)
{
    static const enum attempt attempts[] = {ATTEMPT_CLEAN, ATTEMPT_SKIPPED, ATTEMPT_FAILED};
    for (size_t i = 0; i < COUNT_OF(attempts); i++) {
        const enum attempt attempt = attempts[i];
        add_puzzle("1 2", (struct puzzle_kind){"fork", 3});
        assert_int_equal(count_due(START), 0);
        assert_string_equal(next(START).at, "1 2");
        assert_true(found.origin == FROM_PUZZLE && found.grade == 3);
        mistakes_note(&archive, found.id, attempt, START);
        assert_string_equal(next(START).at, "none");
        assert_string_equal(next(START + DAY).at, attempt == ATTEMPT_FAILED ? "1 2" : "none");
        assert_int_equal(count_due(START + DAY), attempt == ATTEMPT_FAILED);
    }
}

TEST(a_failed_puzzle_that_is_made_again_and_solved_keeps_its_date)
{
    add_puzzle("1 2", (struct puzzle_kind){"fork", 3});
    next(START);
    mistakes_note(&archive, found.id, ATTEMPT_FAILED, START);
    add_puzzle("1 2", (struct puzzle_kind){"fork", 3});
    mistakes_note(&archive, found.id, ATTEMPT_CLEAN, START + 60);
    assert_int_equal(count_due(START + DAY), 1);
}

TEST(only_what_fits_the_filter_is_given)
{
    static const struct {
        struct puzzle_kind filter;
        const char *moves;
    } cases[] = {
        {{NULL, 0}, "1"}, {{"fork", 0}, "5 2"}, {{NULL, 3}, "1 2"}, {{"defend", 3}, "none"}};
    add_puzzle("1 2", (struct puzzle_kind){"fork", 3});
    add_puzzle("5 2", (struct puzzle_kind){"fork", 2});
    add("1 2 5 3 9", 1, START);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(next_like(cases[i].filter, START).at, cases[i].moves);
    }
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
        in_scratch(a_position_is_kept_once_and_the_newest_comes_before_the_longest_due),
        in_scratch(a_mistake_solved_at_once_is_not_learnt_and_one_made_again_starts_afresh),
        in_scratch(a_puzzle_stays_only_until_it_is_attempted_unless_it_is_failed),
        in_scratch(a_failed_puzzle_that_is_made_again_and_solved_keeps_its_date),
        in_scratch(only_what_fits_the_filter_is_given),
        in_scratch(a_failed_mistake_returns_at_longer_gaps_until_it_is_learnt),
        in_scratch(a_wrong_clock_hides_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
