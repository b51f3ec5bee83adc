#include "files.h"
#include "playing.h"
#include "recent.h"
#include "stats.h"
#include "store.h"
#include "testing.h"

#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define HEADER "tictactoe record 1\n"
#define ROW "games standard 3x3 3 hard unaided 4 5 6 aided 1 2 3 run -2"

static const char PATH[] = "tictactoe/record.txt";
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

static struct text add(enum ttt_level level, const char *moves, bool is_aided)
{
    struct match match = match_after(level, moves);
    match.is_aided = is_aided;
    notice = (struct text){""};
    const struct text advice = stats_add(&match, &notice);
    match_release(&match);
    return advice;
}

/* "[hard 4 5 6, 1 2 3, -2]" for each row. */
static struct text rows(void)
{
    struct text all = {""};
    stats_read(&stats, &notice);
    for (const struct stats_row *row = stats.rows; row < stats.rows + stats.count; row++) {
        all = text_format(
            "%s[%s %d %d %d, %d %d %d, %d]", all.at, settings_level_name(row->settings.level),
            row->unaided[TTT_ONE_WINS], row->unaided[TTT_TWO_WINS], row->unaided[TTT_TIE],
            row->aided[TTT_ONE_WINS], row->aided[TTT_TWO_WINS], row->aided[TTT_TIE], row->run);
    }
    return all;
}

static void put(const char *content)
{
    mkdir("tictactoe", 0700);
    write_file(PATH, content);
    notice = (struct text){""};
}

static void save(struct match *match)
{
    store.keeps_recent = true;
    store_save(&store, match, (struct change){.moves = true}, &notice);
}

static void fill_disk(bool is_full)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = is_full ? 0 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(the_sample_of_version_1_opens_whole)
{
    put(read_file(SOURCE_DIR "/tests/compat/record-1.txt"));
    assert_string_equal(rows().at,
                        "[easy 5 0 0, 0 0 0, 5][hard 12 7 1, 3 2 0, 2][medium 0 4 1, 2 0 0, -2]");
    assert_int_equal(stats.rows[1].settings.board.win_length, 5);
    assert_int_equal(stats.rows[2].settings.rules, TTT_ULTIMATE);
    assert_int_equal(stats.grade_count, 2);
    assert_int_equal(stats.grades[0].tenths, 34);
    assert_int_equal(stats_grade(&stats.grades[1].settings), 20);
    assert_string_equal(notice.at, "");
}

TEST(reading_creates_nothing_and_each_game_has_one_grade)
{
    const struct settings classic = settings_for("3", SEATING_FIRST, TTT_HARD);
    const struct settings misere = settings_for("3 misere", SEATING_FIRST, TTT_HARD);
    assert_string_equal(rows().at, "");
    assert_int_equal(stats_grade(&classic), 0);
    assert_int_equal(count_files("."), 0);
    stats_set_grade(&classic, 20, &notice);
    stats_set_grade(&misere, 31, &notice);
    stats_set_grade(&classic, 17, &notice);
    assert_string_equal(read_file(PATH),
                        HEADER "grade misere 3x3 3 31 tenths\ngrade standard 3x3 3 17 tenths\n");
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
    put(HEADER ROW "\n");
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

TEST(an_editor_changes_nothing_and_repeated_lines_add_up)
{
    put("\xEF\xBB\xBFTicTacToe  record 1 \r\n\r\n# mine\r\n  Games\tstandard 3x3  3 HARD unaided 4 "
        "5 6 aided 1 2 3 run 1 \r\n" ROW);
    assert_string_equal(rows().at, "[hard 8 10 12, 2 4 6, -2]");
    assert_string_equal(notice.at, "");
    add(TTT_HARD, LOSS, false);
    assert_string_equal(read_file(PATH), HEADER "# mine\ngames standard 3x3 3 hard unaided 8 11 12 "
                                                "aided 2 4 6 run -3\n");
}

TEST(sound_lines_of_a_damaged_file_count_and_the_rest_is_kept)
{
    put("tict\033[2J\n" ROW "\ngames Chess 8x8\ngames standard 3x3 3 hard unaided 1");
    add(TTT_HARD, WIN, false);
    assert_string_equal(notice.at, "");
    assert_string_equal(rows().at, "[hard 5 5 6, 1 2 3, 1]");
    assert_contains(notice.at, "not understood");
    assert_lacks(notice.at, "\033");
    assert_contains(read_file(PATH),
                    "tict\033[2J\ngames Chess 8x8\ngames standard 3x3 3 hard unaided 1\n");
}

TEST(a_file_that_an_editor_saved_as_utf16_keeps_its_counts)
{
    put("\xFE\xFF");
    FILE *file = fopen(PATH, "ab");
    assert_non_null(file);
    for (const char *next = HEADER ROW "\r\n"; *next != '\0'; next++) {
        fprintf(file, "%c%c", 0, *next);
    }
    fclose(file);
    add(TTT_HARD, WIN, false);
    assert_string_equal(notice.at, "");
    assert_string_equal(rows().at, "[hard 5 5 6, 1 2 3, 1]");
}

TEST(a_newer_version_and_a_fifo_are_left_alone)
{
    const char newer[] = "\xEF\xBB\xBFtictactoe record 2\r\n" ROW "\r\n";
    put(newer);
    add(TTT_HARD, WIN, false);
    assert_contains(notice.at, "newer");
    assert_string_equal(rows().at, "");
    assert_string_equal(read_file(PATH), newer);
    unlink(PATH);
    assert_int_equal(mkfifo(PATH, 0600), 0);
    add(TTT_HARD, WIN, false);
    assert_contains(notice.at, "not a regular file");
    assert_string_equal(rows().at, "");
}

TEST(programs_at_once_lose_no_game)
{
    for (int program = 0; program < 3; program++) {
        if (fork() == 0) {
            for (int game = 0; game < 5; game++) {
                add(TTT_HARD, WIN, false);
            }
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
    assert_string_equal(rows().at, "[hard 15 0 0, 0 0 0, 15]");
}

TEST(a_lock_that_is_never_let_go_stops_nothing)
{
    put("");
    const int held = open("tictactoe/.record.lock", O_RDWR | O_CREAT, 0600);
    assert_int_equal(flock(held, LOCK_EX), 0);
    add(TTT_HARD, WIN, false);
    close(held);
    assert_string_equal(rows().at, "[hard 1 0 0, 0 0 0, 1]");
}

TEST(the_store_counts_each_ending_once)
{
    static struct recent_game games[MAX_RECENT_GAMES];
    put(HEADER ROW "\n");
    struct match match = match_after(TTT_HARD, LOSS);
    save(&match);
    assert_contains(store.advice.at, "Three losses");
    save(&match);
    assert_string_equal(store.advice.at, "");
    match_release(&match);

    glob_t found; /* a comment makes it a file that is never replaced */
    assert_int_equal(glob("tictactoe/game-*", 0, NULL, &found), 0);
    write_file(found.gl_pathv[0], text_format("%s# ouch\n", read_recent_game()).at);
    globfree(&found);
    assert_int_equal(recent_list(games, &notice), 1);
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
    assert_int_equal(count_files("tictactoe"), 1);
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
        recent_find_unfinished(&match, &notice);
        assert_int_equal(match.is_aided, is_aided);
    }
    match_play(&match, 2);
    save(&match);
    match_release(&match);
    assert_true(recent_has_games()); /* so the longest name is whole */
    assert_string_equal(rows().at, "[hard 0 0 0, 1 0 0, 0]");
    assert_true(store_close(&store, stderr));
}

TEST(what_could_not_be_written_is_counted_once_on_the_way_out)
{
    struct match won = match_after(TTT_HARD, WIN);
    struct match tied = match_after(TTT_HARD, TIE);
    put("tictactoe record 2\n");
    save(&tied);
    assert_contains(notice.at, "newer");
    put(HEADER ROW "\n");
    fill_disk(true);
    save(&won);
    save(&won);
    add(TTT_HARD, WIN, false);
    fill_disk(false);
    assert_contains(notice.at, "cannot save");
    assert_string_equal(read_file(PATH), HEADER ROW "\n");
    assert_true(store_close(&store, stderr));
    assert_contains(rows().at, "[hard 5 5 7, 1 2 3,");
    match_release(&won);
    match_release(&tied);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(the_sample_of_version_1_opens_whole),
        in_scratch(reading_creates_nothing_and_each_game_has_one_grade),
        in_scratch(advice_comes_once_in_a_run_and_names_the_neighbour_if_there_is_one),
        in_scratch(a_tie_ends_a_run_and_an_aided_game_never_adds_to_one),
        in_scratch(an_editor_changes_nothing_and_repeated_lines_add_up),
        in_scratch(sound_lines_of_a_damaged_file_count_and_the_rest_is_kept),
        in_scratch(a_file_that_an_editor_saved_as_utf16_keeps_its_counts),
        in_scratch(a_newer_version_and_a_fifo_are_left_alone),
        in_scratch(programs_at_once_lose_no_game),
        in_scratch(a_lock_that_is_never_let_go_stops_nothing),
        in_scratch(the_store_counts_each_ending_once),
        in_scratch(two_players_and_a_store_that_keeps_nothing_leave_no_record),
        in_scratch(help_is_remembered_on_resuming),
        in_scratch(what_could_not_be_written_is_counted_once_on_the_way_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
