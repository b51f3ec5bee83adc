#include "files.h"
#include "playing.h"
#include "progress.h"
#include "stats.h"
#include "testing.h"

static struct archive archive;

static struct progress progress_in(struct settings settings)
{
    struct progress progress;
    progress_read(&archive, &settings, time(NULL), &progress);
    return progress;
}

TEST(lessons_and_attempts_count_once_and_for_their_own_game)
{
    const struct settings classic = settings_default();
    progress_note_lesson(&archive, &classic, "fork");
    progress_note_lesson(&archive, &classic, "block");
    progress_note_lesson(&archive, &classic, "fork");
    for (enum attempt attempt = ATTEMPT_CLEAN; attempt <= ATTEMPT_SKIPPED; attempt++) {
        progress_note_attempt(&archive, &classic, "defend", 2, attempt);
    }
    progress_note_attempt(&archive, &classic, "fork", 2, ATTEMPT_SKIPPED);
    const struct progress progress = progress_in(classic);
    assert_int_equal(progress.lesson_count, 2);
    assert_true(progress_has_lesson(&progress, "block") && !progress_has_lesson(&progress, "exam"));
    assert_int_equal(progress.theme_count, 1);
    assert_int_equal(progress_tally(&progress, "defend").tried, 2);
    assert_int_equal(progress_tally(&progress, "defend").solved, 1);

    const struct progress other = progress_in(settings_for("15", SEATING_FIRST, TTT_EASY));
    assert_int_equal(other.lesson_count + other.theme_count, 0);
}

TEST(a_long_history_of_grades_is_thinned_and_keeps_its_ends)
{
    static const int counts[] = {1, 2, PROGRESS_POINTS, PROGRESS_POINTS + 1, 1000};
    const struct settings classic = settings_default();
    stats_set_grade(&archive, &classic, 1);
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        change_database(
            text_format("WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < %d) "
                        "REPLACE INTO grades SELECT i, 'standard 3x3 3', i, 0 FROM n",
                        counts[i])
                .at);
        const struct progress progress = progress_in(classic);
        assert_int_equal(progress.grade_count,
                         counts[i] < PROGRESS_POINTS ? counts[i] : PROGRESS_POINTS);
        assert_int_equal(progress.grades[0], 1);
        assert_int_equal(progress.grades[progress.grade_count - 1], counts[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(lessons_and_attempts_count_once_and_for_their_own_game),
        in_scratch(a_long_history_of_grades_is_thinned_and_keeps_its_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
