#include "files.h"
#include "playing.h"
#include "recent.h"
#include "rows.h"
#include "stats.h"
#include "store.h"
#include "testing.h"

#include <signal.h>
#include <sys/resource.h>

static const char WIN[] = "1 4 2 5 3";
static const char LOSS[] = "1 4 2 5 9 6";
static const char TIE[] = "1 5 9 2 8 7 3 6 4";

static struct stats stats;
static struct store store;
static struct text notice;

static struct match match_after(enum ttt_level level, const char *moves)
{
    return (struct match){.settings = settings_for("3", SEATING_FIRST, level),
                          .game = classic_after(moves)};
}

static void save(struct match *match)
{
    store.keeps_recent = true;
    store_save(&store, match, (struct change){.moves = true}, &notice);
}

static struct text add(enum ttt_level level, const char *moves, bool is_aided)
{
    struct match match = match_after(level, moves);
    match.is_aided = is_aided;
    notice = (struct text){""};
    save(&match);
    match_release(&match);
    return store.advice;
}

/* "[hard 4 5 6, 1 2 3, -2]" for each row. */
static struct text rows(void)
{
    struct text all = {""};
    stats_read(&store.archive, &stats);
    for (const struct stats_row *row = stats.rows; row < stats.rows + stats.count; row++) {
        all = text_format(
            "%s[%s %d %d %d, %d %d %d, %d]", all.at, settings_level_name(row->settings.level),
            row->unaided[TTT_ONE_WINS], row->unaided[TTT_TWO_WINS], row->unaided[TTT_TIE],
            row->aided[TTT_ONE_WINS], row->aided[TTT_TWO_WINS], row->aided[TTT_TIE], row->run);
    }
    return all;
}

static void import_totals(void)
{
    const struct settings settings = settings_for("3", SEATING_FIRST, TTT_HARD);
    struct database database = {0};
    database_begin_writing(&database);
    for (int i = 0; i < 3; i++) {
        rows_add_total(&database, &settings, (enum ttt_result)(TTT_ONE_WINS + i), false, 4 + i);
        rows_add_total(&database, &settings, (enum ttt_result)(TTT_ONE_WINS + i), true, 1 + i);
    }
    rows_set_run(&database, &settings, -2);
    assert_true(database_end(&database, &notice));
    database_close(&database);
}

static void fill_disk(bool is_full)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = is_full ? 0 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(reading_creates_nothing_and_each_game_has_one_grade)
{
    const struct settings classic = settings_for("3", SEATING_FIRST, TTT_HARD);
    const struct settings misere = settings_for("3 misere", SEATING_FIRST, TTT_HARD);
    assert_string_equal(rows().at, "");
    assert_int_equal(stats_grade(&store.archive, &classic), 0);
    assert_int_equal(count_files("."), 0);
    stats_set_grade(&store.archive, &classic, 20);
    stats_set_grade(&store.archive, &misere, 31);
    stats_set_grade(&store.archive, &classic, 17);
    assert_int_equal(stats_grade(&store.archive, &classic), 17);
    rows();
    assert_int_equal(stats.grade_count, 2);
    assert_true(stats.grades[0].tenths == 17 && stats.grades[1].tenths == 31);
}

TEST(advice_comes_once_in_a_run_and_names_the_neighbour_if_there_is_one)
{
    for (enum ttt_level level = TTT_EASY; level <= TTT_EXPERT; level++) {
        for (int step = -1; step <= 1; step += 2) {
            const int next = (int)level + step;
            for (int game = 1; game <= 6; game++) {
                const struct text expected =
                    game == 3 && next >= TTT_EASY && next <= TTT_EXPERT
                        ? text_format("Three %s in a row. Try %s next.",
                                      step > 0 ? "wins" : "losses",
                                      settings_level_name((enum ttt_level)next))
                        : (struct text){""};
                assert_string_equal(add(level, step > 0 ? WIN : LOSS, false).at, expected.at);
            }
        }
    }
}

TEST(a_tie_ends_a_run_and_an_aided_game_never_adds_to_one)
{
    import_totals();
    assert_string_equal(add(TTT_HARD, LOSS, true).at, "");
    assert_contains(add(TTT_HARD, LOSS, false).at, "Three losses");
    assert_string_equal(add(TTT_HARD, LOSS, true).at, "");
    assert_string_equal(rows().at, "[hard 4 6 6, 1 4 3, -3]");
    add(TTT_HARD, WIN, true);
    assert_string_equal(rows().at, "[hard 4 6 6, 2 4 3, 0]");
    add(TTT_HARD, WIN, false);
    add(TTT_HARD, TIE, false);
    assert_string_equal(rows().at, "[hard 5 6 7, 2 4 3, 0]");
}

TEST(the_store_counts_each_ending_once)
{
    static struct recent_game games[2];
    import_totals();
    struct match match = match_after(TTT_HARD, LOSS);
    save(&match);
    assert_contains(store.advice.at, "Three losses");
    save(&match);
    assert_string_equal(store.advice.at, "");
    match_release(&match);

    assert_int_equal(recent_page(&store.archive, NULL, 0, COUNT_OF(games), games), 1);
    match = games[0].match;
    match.is_aided = match_undo(&match);
    save(&match);
    match_redo(&match);
    save(&match);
    assert_string_equal(rows().at, "[hard 4 6 6, 1 2 3, -3]");

    match_undo(&match);
    match_play(&match, 2);
    save(&match);
    assert_string_equal(rows().at, "[hard 4 6 6, 2 2 3, 0]");
    match_release(&match);
    assert_true(store_close(&store, stderr));
}

TEST(two_players_and_a_store_that_keeps_nothing_leave_no_record)
{
    struct match match = match_after(TTT_HARD, WIN);
    store_save(&store, &match, (struct change){.moves = true}, &notice);
    settings_seat(&match.settings, SEATING_TWO_PLAYERS);
    save(&match);
    assert_string_equal(rows().at, "");
    match_release(&match);
    assert_true(store_close(&store, stderr));
}

TEST(help_is_remembered_on_resuming)
{
    struct match match = match_after(TTT_HARD, "1 4 2 5");
    for (int is_aided = 0; is_aided < 2; is_aided++) {
        match.is_aided = is_aided;
        save(&match);
        match_release(&match);
        recent_find_unfinished(&store.archive, &match);
        assert_int_equal(match.is_aided, is_aided);
    }
    match_play(&match, 2);
    save(&match);
    match_release(&match);
    assert_string_equal(rows().at, "[hard 0 0 0, 1 0 0, 0]");
    assert_true(store_close(&store, stderr));
}

TEST(what_could_not_be_written_is_counted_once_on_the_way_out)
{
    struct match won = match_after(TTT_HARD, WIN);
    struct match tied = match_after(TTT_HARD, TIE);
    import_totals();
    fill_disk(true);
    save(&won);
    save(&won);
    save(&tied);
    fill_disk(false);
    assert_contains(notice.at, "cannot save");
    assert_true(store_close(&store, stderr));
    assert_contains(rows().at, "[hard 5 5 7, 1 2 3,");
    match_release(&won);
    match_release(&tied);
}

TEST(a_deleted_game_leaves_the_record)
{
    struct recent_game newest;
    import_totals();
    add(TTT_HARD, WIN, false);
    assert_int_equal(recent_page(&store.archive, NULL, 0, 1, &newest), 1);
    recent_delete(&store.archive, &newest.match);
    match_release(&newest.match);
    assert_string_equal(rows().at, "[hard 4 5 6, 1 2 3, -2]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(reading_creates_nothing_and_each_game_has_one_grade),
        in_scratch(advice_comes_once_in_a_run_and_names_the_neighbour_if_there_is_one),
        in_scratch(a_tie_ends_a_run_and_an_aided_game_never_adds_to_one),
        in_scratch(the_store_counts_each_ending_once),
        in_scratch(two_players_and_a_store_that_keeps_nothing_leave_no_record),
        in_scratch(help_is_remembered_on_resuming),
        in_scratch(what_could_not_be_written_is_counted_once_on_the_way_out),
        in_scratch(a_deleted_game_leaves_the_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
