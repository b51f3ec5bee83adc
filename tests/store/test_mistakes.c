#include "files.h"
#include "mistakes.h"
#include "playing.h"
#include "recent.h"
#include "testing.h"

#include <sys/stat.h>

enum { DAY = 24 * 60 * 60, START = 1800000000 };

static const char PATH[] = "tictactoe/mistakes.txt";

static struct text notice;
static struct mistake found; /* without its game */

static struct match classic(const char *moves)
{
    return (struct match){.settings = settings_default(), .game = classic_after(moves)};
}

static void add(const char *moves, int turn, time_t now)
{
    struct match game = classic(moves);
    mistakes_add(&game, (int[]){turn, turn, -1, 99}, 4, now, &notice);
    match_release(&game);
}

static bool has_seen(const char *moves)
{
    struct match game = classic(moves);
    const bool seen = mistakes_has_seen(&game);
    match_release(&game);
    return seen;
}

static struct text next_in(struct settings settings, time_t now)
{
    if (!mistakes_next(&settings, now, &found, &notice)) {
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

static void put(const char *content)
{
    mkdir("tictactoe", 0700);
    write_file(PATH, content);
    notice = (struct text){""};
}

TEST(the_sample_of_version_1_opens_whole)
{
    struct settings ultimate = settings_default();
    assert_true(settings_read_rules("ultimate", &ultimate, &notice));
    put(read_file(SOURCE_DIR "/tests/compat/mistakes-1.txt"));
    assert_string_equal(next(START - 1).at, "none");
    assert_string_equal(next(START).at, "1 5 9");
    assert_int_equal(found.showings, 3);
    assert_int_equal(found.match.settings.first, TTT_SIDE_TWO);
    assert_int_equal(opponent_in(&found.match.settings), SEAT_PERSON);
    assert_int_equal(count_in(next_in(settings_for("15", SEATING_FIRST, TTT_HARD), START).at, " "),
                     4);
    assert_int_equal(count_in(next_in(ultimate, START).at, " "), 1);
    assert_true(has_seen("1 4 2 5 3"));
    assert_string_equal(notice.at, "");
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
    assert_int_equal(count_in(read_file(PATH), "mistake "), 2);
    assert_string_equal(next(START + 1).at, "5 2 1");
    mistakes_note(found.id, ATTEMPT_CLEAN, START, &notice);
    assert_string_equal(next(START + 1).at, "1");
    mistakes_note(found.id, ATTEMPT_UNFIT, START, &notice);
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
        mistakes_note(found.id, story[i].attempt, now, &notice);
        now += story[i].days * DAY;
        assert_string_equal(next(now - 1).at, "none");
        assert_string_equal(next(now).at, "1");
        assert_int_equal(found.showings, i + 1);
    }
    mistakes_note(found.id, ATTEMPT_CLEAN, now, &notice);
    assert_lacks(read_file(PATH), "mistake ");
}

TEST(a_wrong_clock_hides_nothing)
{
    add("1 2 5 3 9", 1, START + 365 * DAY);
    assert_string_equal(next(START).at, "1");
}

TEST(the_oldest_mistake_and_the_oldest_game_make_room)
{
    put("");
    FILE *file = fopen(PATH, "w");
    assert_non_null(file);
    for (int i = 0; i < MAX_MISTAKES; i++) {
        fprintf(file, "mistake standard 15x15 5 first 1 moves %d step 0 shown 0 due 0\n", i + 1);
    }
    for (int i = 0; i < MAX_SEEN_GAMES; i++) {
        fprintf(file, "seen %016d\n", i);
    }
    fclose(file);
    add("1 2 5 3 9", 1, START);
    assert_string_equal(next(START).at, "1");
    assert_string_equal(next_in(settings_for("15", SEATING_FIRST, TTT_HARD), START).at, "b1");
    assert_int_equal(count_in(read_file(PATH), "seen "), MAX_SEEN_GAMES);
    assert_lacks(read_file(PATH), "seen 0000000000000000");
    assert_true((int)MAX_SEEN_GAMES > (int)MAX_RECENT_GAMES);
}

TEST(a_line_that_is_cut_short_illegal_or_over_is_kept_but_never_set)
{
    const char damaged[] = "mistake standard 3x3 3 first 1 moves 1 5\n"
                           "mistake standard 3x3 3 first 1 moves 1 1 step 0 shown 0 due 0\n"
                           "mistake standard 3x3 3 first 1 moves 1 4 2 5 3 step 0 shown 0 due 0\n"
                           "mistake standard 3x3 3 first 1 moves 2 step 5 shown 0 due 0\n";
    put(damaged);
    add("1 2 5 3 9", 1, START);
    assert_string_equal(next(START).at, "1");
    assert_contains(notice.at, "not understood");
    assert_contains(read_file(PATH), damaged);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(the_sample_of_version_1_opens_whole),
        in_scratch(a_position_is_kept_once_and_the_longest_due_comes_first),
        in_scratch(a_failed_mistake_returns_at_longer_gaps_until_it_is_learnt),
        in_scratch(a_wrong_clock_hides_nothing),
        in_scratch(the_oldest_mistake_and_the_oldest_game_make_room),
        in_scratch(a_line_that_is_cut_short_illegal_or_over_is_kept_but_never_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
