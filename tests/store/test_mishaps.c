/* What the database promises under kills, full disks, locks, damage and programs at once. */
#include "files.h"
#include "playing.h"
#include "recent.h"
#include "stats.h"
#include "store.h"
#include "testing.h"
#include "trials.h"

#include <sys/stat.h>
#include <unistd.h>

#define PATH "tictactoe/tictactoe.db"

static struct store store;
static struct text notice;

static void open_store(void)
{
    notice = (struct text){""};
    store_open(&store, &notice);
}

static void save_game(const char *moves)
{
    struct match match = {.settings = settings_default(), .game = classic_after(moves)};
    store_save(&store, &match, (struct change){.other_game = true, .moves = true}, &notice);
    match_release(&match);
}

/* Sleeps as the main loop does. */
static void await_notice(void)
{
    struct watch_list list = {.deadline = timer_now() + 20};
    store_watch(&store, &list);
    while (notice.at[0] == '\0' && timer_now() < list.deadline) {
        watch_wait(&list);
        store_take_notice(&store, &notice);
    }
}

/* Gives what it printed. */
static struct text close_store(bool saves_all)
{
    struct text errors = {""};
    FILE *out = fmemopen(errors.at, sizeof errors.at, "w");
    assert_int_equal(store_close(&store, out), saves_all);
    fclose(out);
    return errors;
}

static size_t games_in_file(void)
{
    return recent_count(&(struct archive){0}, NULL);
}

TEST(kills_lose_double_and_miscount_nothing)
{
    assert_int_equal(trial_kills(20), 0);
}

TEST(full_disks_lose_double_and_miscount_nothing)
{
    assert_int_equal(trial_full_disks(10), 0);
}

TEST(programs_at_once_lose_double_and_miscount_nothing)
{
    assert_int_equal(trial_programs(3, 10), 0);
}

TEST(reading_creates_nothing_and_only_the_owner_can_read_what_is_written)
{
    static const char *const files[] = {PATH, PATH "-wal", PATH "-shm"};
    open_store();
    assert_int_equal(recent_count(&store.archive, NULL), 0);
    assert_string_equal(close_store(true).at, "");
    assert_int_equal(count_files("."), 0);
    const mode_t mask = umask(0);
    open_store();
    save_game("5");
    close_store(true);
    umask(mask);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct stat found;
        assert_int_equal(stat(files[i], &found), 0);
        assert_int_equal(found.st_mode & 0777, 0600);
        assert_true(i != 1 || found.st_size == 0); /* so a copy of the one file holds all */
    }
}

TEST(a_held_lock_stops_no_reading_and_what_waited_is_written_after_it)
{
    struct database other = {0};
    open_store();
    save_game("1");
    close_store(true);
    database_begin_writing(&other);
    open_store();
    save_game("2");
    assert_int_equal(recent_count(&store.archive, NULL), 2);
    assert_int_equal(games_in_file(), 1);
    await_notice();
    assert_contains(notice.at, "locked");
    assert_true(database_end(&other, &notice));
    database_close(&other);
    for (int tries = 0; tries < 2000 && games_in_file() < 2; tries++) {
        wait_for_input(-1, 10);
    }
    assert_int_equal(games_in_file(), 2);
    close_store(true);
}

static void move_and_save(struct match *match, int box)
{
    assert_int_equal(match_play(match, box), TTT_OK);
    store_save(&store, match, (struct change){.moves = true}, &notice);
}

TEST(behind_a_lock_the_list_and_resume_show_the_last_move_and_no_deleted_game)
{
    struct database other = {0};
    struct recent_game listed[3];
    struct match match = {0};
    struct text memo;
    open_store();
    save_game("1");
    save_game("5 2");
    close_store(true);
    database_begin_writing(&other);
    open_store();
    assert_int_equal(recent_page(&store.archive, NULL, 0, COUNT_OF(listed), listed), 2);
    recent_delete(&store.archive, &listed[0].match);
    move_and_save(&listed[1].match, 1);
    move_and_save(&listed[1].match, 2);
    assert_int_equal(recent_count(&store.archive, NULL), 1);
    recent_find_resumable(&store.archive, &match, &memo);
    assert_string_equal(moves_of(&match).at, "1 2 3");
    move_and_save(&match, 3);
    assert_true(database_end(&other, &notice));
    database_close(&other);
    close_store(true);
    assert_int_equal(games_in_file(), 1);
    assert_contains(read_recent_game(), "moves: 1 2 3 4\n");
    match_release(&match);
    match_release(&listed[0].match);
    match_release(&listed[1].match);
}

static bool count_and_add_one(void *count, const struct recent_game *game)
{
    struct archive other = {0};
    struct match match = {.settings = game->match.settings, .game = game->match.game};
    recent_write(&other, &match, "");
    return ++*(int *)count < 10;
}

TEST(a_visit_sees_each_game_once_while_another_program_stores_more)
{
    int count = 0;
    open_store();
    save_game("1");
    save_game("2");
    close_store(true);
    open_store();
    recent_visit(&store.archive, count_and_add_one, &count);
    close_store(true);
    assert_int_equal(count, 2);
    assert_int_equal(games_in_file(), 4);
}

TEST(each_damaged_file_is_set_aside_and_play_is_kept_in_a_new_one)
{
    assert_int_equal(mkdir("tictactoe", 0700), 0);
    for (int i = 1; i <= 2; i++) {
        write_file(PATH, text_format("rubbish %d", i).at);
        open_store();
        if (i == 1) {
            assert_false(recent_has_games(&store.archive));
        }
        save_game("5");
        await_notice();
        assert_contains(notice.at, text_format("tictactoe.db.damaged-%d", i).at);
        assert_string_equal(close_store(true).at, "");
        assert_contains(read_recent_game(), "moves: 5\n");
    }
    assert_string_equal(read_file(PATH ".damaged-1"), "rubbish 1");
    assert_string_equal(read_file(PATH ".damaged-2"), "rubbish 2");
}

TEST(a_newer_database_is_left_alone_with_one_notice)
{
    change_database("PRAGMA user_version = 99");
    open_store();
    assert_false(recent_has_games(&store.archive));
    store_take_notice(&store, &notice);
    assert_contains(notice.at, "newer");
    notice = (struct text){""};
    save_game("5");
    save_game("1 2");
    const struct text errors = close_store(false);
    assert_string_equal(notice.at, "");
    assert_contains(errors.at, "moves: 5\n");
    assert_contains(errors.at, "moves: 1 2\n");
    assert_non_null(read_file(PATH));
    assert_null(read_file(PATH ".damaged-1"));
}

TEST(a_pipe_in_its_place_blocks_nothing)
{
    assert_true(mkdir("tictactoe", 0700) == 0 && mkfifo(PATH, 0600) == 0);
    open_store();
    save_game("5");
    await_notice();
    assert_contains(notice.at, "not a regular file");
    assert_int_equal(unlink(PATH), 0);
    close_store(true);
    assert_contains(read_recent_game(), "moves: 5\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(kills_lose_double_and_miscount_nothing),
        in_scratch(full_disks_lose_double_and_miscount_nothing),
        in_scratch(programs_at_once_lose_double_and_miscount_nothing),
        in_scratch(reading_creates_nothing_and_only_the_owner_can_read_what_is_written),
        in_scratch(a_held_lock_stops_no_reading_and_what_waited_is_written_after_it),
        in_scratch(behind_a_lock_the_list_and_resume_show_the_last_move_and_no_deleted_game),
        in_scratch(a_visit_sees_each_game_once_while_another_program_stores_more),
        in_scratch(each_damaged_file_is_set_aside_and_play_is_kept_in_a_new_one),
        in_scratch(a_newer_database_is_left_alone_with_one_notice),
        in_scratch(a_pipe_in_its_place_blocks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
