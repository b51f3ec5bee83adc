/* The import, on state folders that releases 1.0, 1.1 and 1.2 wrote. */
#include "files.h"
#include "old_files.h"
#include "testing.h"

#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { START = 1700000000, FILES_OF_1_2 = 17 };

static const char RECORD[] =
    "SELECT game, level, result, is_aided, sum(count) FROM totals WHERE count > 0 "
    "GROUP BY 1, 2, 3, 4";
static const char ONE_LOSS[] = "games standard 3x3 3 ranked unaided 0 1 0 aided 0 0 0 run -1\n";
static const char TWO_LOSSES[] = "games standard 3x3 3 ranked unaided 0 2 0 aided 0 0 0 run -2\n";

static struct text path_of(const char *name)
{
    return text_format("tictactoe/%s", name);
}

static void put(const char *name, const char *content, time_t written_at)
{
    const struct timespec times[] = {{written_at, 0}, {written_at, 0}};
    mkdir("tictactoe", 0700);
    write_file(path_of(name).at, content);
    assert_int_equal(utimensat(AT_FDCWD, path_of(name).at, times, 0), 0);
}

static void put_game(const char *name, const char *moves)
{
    put(name, text_format("tictactoe save 1\nboard: 3\nfirst: player 1\nmoves: %s\n", moves).at,
        START);
}

/* Git keeps no times, so each file is made a minute older than the one before it by name. */
static void put_folder(const char *release)
{
    glob_t found;
    assert_int_equal(
        glob(text_format(SOURCE_DIR "/tests/compat/state-%s/*", release).at, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        put(strrchr(found.gl_pathv[i], '/') + 1, read_file(found.gl_pathv[i]),
            START - 60 * (time_t)i);
    }
    globfree(&found);
}

/* Gives the notice. */
static struct text import(void)
{
    struct database database = {0};
    struct text notice = {""};
    old_files_import(&database, &notice);
    database_close(&database);
    return notice;
}

/* A line for each row. It lasts until the next call. */
static const char *ask(const char *sql)
{
    static char answer[1 << 14];
    struct database database = {0};
    struct text notice;
    size_t length = 0;
    answer[0] = '\0';
    database_begin_writing(&database);
    sqlite3_stmt *query = database_query(&database, sql, NULL);
    while (database_next(&database, query)) {
        const int last = sqlite3_column_count(query) - 1;
        for (int i = 0; i <= last; i++) {
            length += (size_t)snprintf(answer + length, sizeof answer - length, "%s%c",
                                       database_text(query, i), i < last ? '|' : '\n');
            assert_true(length < sizeof answer);
        }
    }
    assert_true(database_end(&database, &notice));
    database_close(&database);
    return answer;
}

static const char *moves_kept(void)
{
    return ask("SELECT rtrim(substr(save, instr(save, 'moves: ') + 7), char(10)) FROM games "
               "ORDER BY 1");
}

static void check_all_of_1_2(void)
{
    assert_string_equal(ask("SELECT played_at - 1700000000, printf('%x', id), game, stage, result, "
                            "is_aided, is_counted FROM games ORDER BY number DESC"),
                        "-60|6b33cdb7008de3dd|standard 3x3 3|finished|1|0|0\n"
                        "-120|6b33cdb801694de3|ultimate 9x9 3|unfinished|0|0|0\n"
                        "-180|6b33cdb83176afdf|standard 15x15 5|unfinished|0|1|0\n"
                        "-240|6b33cdb92aefce85|standard 3x3 3|unfinished|0|0|0\n"
                        "-300|6b33cdba1d272e37|misere 3x3 3|finished|2|0|0\n"
                        "-360|6b33cdbc01c81b19|standard 3x3 3|unfinished|0|1|0\n"
                        "-420|6b33cdbd02848e44|standard 4x4 4|unfinished|0|1|0\n"
                        "-480|6b33cdc43b2d23f5|standard 4x4 4|unfinished|0|0|0\n"
                        "-540|6b33cdc54704f6a8|standard 3x3 3|finished|2|0|0\n"
                        "-600|6b33cdd630f51302|standard 3x3 3|finished|2|0|0\n"
                        "-660|6b33cdd72386edbf|standard 3x3 3|finished|2|0|0\n"
                        "-720|6b33cdd72386edbf|standard 3x3 3|finished|2|1|0\n"
                        "-780|ad89c10b99ca1dc8|standard 3x3 3|finished|1|0|0\n");
    assert_string_equal(ask(RECORD), "misere 3x3 3|easy|2|0|1\n"
                                     "standard 3x3 3|ranked|2|0|2\n"
                                     "standard 3x3 3|ranked|2|1|1\n");
    assert_string_equal(ask("SELECT game, level, run FROM runs ORDER BY 1"),
                        "misere 3x3 3|easy|-1\nstandard 3x3 3|ranked|-2\n");
    assert_string_equal(ask("SELECT game, tenths FROM grades"),
                        "standard 3x3 3|18\nstandard 4x4 4|15\n");
    assert_string_equal(ask("SELECT game, step, showings, due_at FROM mistakes ORDER BY due_at"),
                        "misere 3x3 3|0|0|1798557114\nstandard 3x3 3|0|0|1798557127\n"
                        "standard 3x3 3|0|0|1798557143\nmisere 3x3 3|1|1|1798643544\n");
    assert_string_equal(ask("SELECT memo FROM games JOIN invitations USING (id) ORDER BY 1"),
                        "guest 127.0.0.1:47312/e3ene2pkzc\nhost 127.0.0.1:47312/e3ene2pkzc\n");
    assert_string_equal(ask("SELECT game, level, alternate FROM menu"), "misere 3x3 3||0\n");
    assert_int_equal(count_files("tictactoe/old"), FILES_OF_1_2);
    assert_int_equal(access("tictactoe/record.txt", F_OK), -1);
}

/* Below its first line, each game is stored as the text that is now in old/. */
static void check_saves(const char *pattern, int count)
{
    glob_t found;
    assert_int_equal(glob(path_of(pattern).at, 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, count);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        assert_contains(ask("SELECT save FROM games"), strchr(read_file(found.gl_pathv[i]), '\n'));
    }
    globfree(&found);
}

TEST(without_old_files_nothing_is_made)
{
    assert_string_equal(import().at, "");
    put("notes.txt", "mine", START);
    assert_string_equal(import().at, "");
    assert_int_equal(count_files("tictactoe"), 1);
}

TEST(release_1_0_comes_in)
{
    put_folder("1.0");
    assert_string_equal(import().at, "");
    assert_string_equal(ask("SELECT played_at, game, stage, id != 0 FROM games"),
                        "1700000000|standard 4x4 3|unfinished|1\n");
    check_saves("old/autosave.txt", 1);
}

TEST(release_1_1_comes_in_and_is_not_counted)
{
    put_folder("1.1");
    assert_string_equal(import().at, "");
    assert_string_equal(ask("SELECT count(*), sum(is_counted), sum(is_aided) FROM games"),
                        "5|0|0\n");
    assert_string_equal(ask(RECORD), "");
    assert_string_equal(ask("SELECT game, level FROM menu"), "standard 3x3 3|easy\n");
    check_saves("old/game-*", 5);
}

TEST(release_1_2_comes_in_once)
{
    put_folder("1.2");
    assert_string_equal(import().at, "");
    check_all_of_1_2();
    check_saves("old/game-*", 13);
    assert_string_equal(ask("SELECT count(*), sum(key IN searched) FROM games "
                            "WHERE stage = 'finished'"),
                        "7|7\n");
    assert_string_equal(import().at, "");
    check_all_of_1_2();
}

TEST(invitations_stay_private)
{
    struct stat found;
    put_folder("1.2");
    import();
    assert_true(stat("tictactoe/old", &found) == 0 && (found.st_mode & 077) == 0);
    assert_true(stat("tictactoe/tictactoe.db", &found) == 0 && (found.st_mode & 077) == 0);
    put("friends.txt", "12 host secret\n", START);
    assert_string_equal(import().at,
                        "friends.txt is left alone in the state folder (a line is not understood)");
}

static void die_at_change(void *left, int kind, const char *schema, const char *table,
                          sqlite3_int64 row)
{
    (void)kind, (void)schema, (void)table, (void)row;
    if (--*(int *)left == 0) {
        raise(SIGKILL);
    }
}

static int die_after_commit(void *unused, sqlite3 *handle, const char *schema, int pages)
{
    (void)unused, (void)handle, (void)schema, (void)pages;
    return raise(SIGKILL);
}

/* After so many changed rows, or if there are fewer, between the commit and the first move. */
static void kill_import(int changes)
{
    const pid_t child = fork();
    if (child == 0) {
        struct database database = {0};
        struct text notice;
        database_begin_writing(&database);
        database_end(&database, &notice);
        sqlite3_update_hook(database.handle, die_at_change, &changes);
        sqlite3_wal_hook(database.handle, die_after_commit, NULL);
        old_files_import(&database, &notice);
        _exit(0);
    }
    int status = 0;
    assert_true(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
}

TEST(kills_neither_lose_nor_double)
{
    put_folder("1.2");
    for (int changes = 1; changes < 60; changes += 7) {
        kill_import(changes);
        assert_string_equal(ask("SELECT 1 FROM games UNION SELECT 1 FROM totals"), "");
        assert_int_equal(count_files("tictactoe/old"), 0);
    }
    kill_import(1000);
    assert_string_equal(ask("SELECT count(*) FROM games"), "13\n");

    /* As if the next one had been killed while it moved the files. */
    assert_int_equal(mkdir("tictactoe/old", 0700), 0);
    assert_int_equal(rename("tictactoe/menu.txt", "tictactoe/old/menu.txt"), 0);
    assert_string_equal(import().at, "");
    check_all_of_1_2();
}

TEST(programs_that_start_at_once_import_once)
{
    enum { PROGRAMS = 4 };
    put_folder("1.2");
    for (int i = 0; i < PROGRAMS; i++) {
        if (fork() == 0) {
            import();
            _exit(0);
        }
    }
    for (int i = 0; i < PROGRAMS; i++) {
        int status = -1;
        assert_true(wait(&status) > 0 && status == 0);
    }
    check_all_of_1_2();
}

TEST(a_fresh_record_adds_up_and_overwrites_nothing)
{
    put("record.txt", ONE_LOSS, START);
    import();
    put("record.txt", ONE_LOSS, START + 1);
    import();
    put("record.txt", TWO_LOSSES, START + 2);
    import();
    assert_string_equal(ask(RECORD), "standard 3x3 3|ranked|2|0|4\n");
    assert_string_equal(read_file("tictactoe/old/record.txt"), ONE_LOSS);
    assert_string_equal(read_file("tictactoe/old/record.txt.2"), ONE_LOSS);
    assert_string_equal(read_file("tictactoe/old/record.txt.3"), TWO_LOSSES);

    assert_int_equal(unlink("tictactoe/old/record.txt.3"), 0);
    put("record.txt", ONE_LOSS, START + 3);
    import();
    assert_string_equal(ask(RECORD), "standard 3x3 3|ranked|2|0|5\n");
}

TEST(a_record_that_never_moved_is_not_counted_twice)
{
    put("record.txt", TWO_LOSSES, START);
    import();
    put("record.txt", ONE_LOSS, START + 1);
    kill_import(1000);
    put("record.txt", TWO_LOSSES, START + 2);
    import();
    assert_string_equal(ask(RECORD), "standard 3x3 3|ranked|2|0|4\n");
}

TEST(a_folder_that_is_copied_back_is_not_counted_twice)
{
    for (int copy = 0; copy < 2; copy++) {
        put("record.txt", copy == 0 ? ONE_LOSS : TWO_LOSSES, START - 10 + copy);
        put_game("game-1-a-over.txt", "2 4 1 5 3");
        import();
    }
    assert_string_equal(ask(RECORD), "standard 3x3 3|ranked|2|0|2\n");
    assert_string_equal(moves_kept(), "2 4 1 5 3\n");
}

TEST(files_that_cannot_move_come_in_once)
{
    put_folder("1.2");
    put("old", "in the way", START);
    assert_contains(import().at, "cannot move to old/");
    assert_string_equal(import().at, "");
    assert_int_equal(unlink("tictactoe/old"), 0);
    assert_string_equal(import().at, "");
    check_all_of_1_2();
}

TEST(nothing_moves_unless_it_is_stored)
{
    put_folder("1.2");
    assert_int_equal(mkdir("tictactoe/tictactoe.db", 0700), 0);
    assert_contains(import().at, "cannot save");
    assert_int_equal(count_files("tictactoe"), FILES_OF_1_2 + 1);
}

TEST(a_later_state_replaces_only_what_it_continues)
{
    put_game("game-1-a.txt", "1");
    put_game("game-1-b.txt", "1 2");
    put_game("game-2-a.txt", "5");
    put_game("game-3-a.txt", "9");
    put_game("game-40000004-a.txt", "7 8");
    put_game("game-5-a-over.txt", "2 4 1 5 3");
    import();
    assert_string_equal(moves_kept(), "1\n1 2\n2 4 1 5 3\n5\n7 8\n9\n");

    ask("UPDATE games SET version = 2 WHERE id = 2"); /* as when it is played here */
    put_game("game-1-c.txt", "1 3");
    put_game("game-2-b.txt", "5 6");
    put_game("game-3-b.txt", "9 8");
    put_game("game-40000004-b.txt", "7");
    put_game("game-5-hb-over.txt", "2 4 1 5 3");
    import();
    assert_string_equal(moves_kept(), "1 2\n1 3\n2 4 1 5 3\n5\n5 6\n7\n9 8\n");
}

TEST(a_deleted_game_does_not_come_back_with_a_copy_of_its_file)
{
    put_game("game-1-a.txt", "1");
    import();
    ask("DELETE FROM games");
    put("game-1-a.txt", read_file("tictactoe/old/game-1-a.txt"), START + 1);
    import();
    assert_string_equal(moves_kept(), "");
}

TEST(a_bad_file_stays_and_is_named_once)
{
    static const struct {
        const char *name, *content, *cause;
    } files[] = {
        {"game-1-a.txt", "tictactoe save 1\nboard: 3\nfirst: you\nmoves: 5 5\n", "taken"},
        {"game-2-a.txt", "tictactoe save 99\n", "newer"},
        {"autosave.txt", "", "autosave.txt"},
        {"record.txt", "grade standard 3 3 5 tenths\ntictactoe record 2\n", "newer"},
        {"mistakes.txt", "\033[2J", "not understood"},
        {"menu.txt", "rules: chess", "not understood"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        put(files[i].name, files[i].content, START);
        put_game(text_format("game-%zu-b.txt", i + 10).at, "5");
        const struct text notice = import();
        assert_contains(notice.at, files[i].name);
        assert_contains(notice.at, files[i].cause);
        assert_null(strchr(notice.at, '\033'));
        assert_string_equal(import().at, "");
        assert_string_equal(read_file(path_of(files[i].name).at), files[i].content);
    }
    assert_string_equal(ask("SELECT count(*), (SELECT count(*) FROM grades) FROM games"), "6|0\n");

    put_game("game-1-a.txt", "5 1");
    assert_string_equal(import().at, "");
    assert_contains(moves_kept(), "5 1\n");
}

TEST(what_cannot_be_read_neither_blocks_nor_takes_the_lock_again)
{
    put_game("game-1-a.txt", "5");
    assert_int_equal(mkfifo("tictactoe/record.txt", 0600), 0);
    assert_int_equal(symlink("menu.txt", "tictactoe/menu.txt"), 0);
    assert_contains(import().at, "2 old files");
    assert_string_equal(moves_kept(), "5\n");

    struct database other = {0};
    struct text notice;
    database_begin_writing(&other);
    assert_string_equal(import().at, "");
    assert_true(database_end(&other, &notice));
    database_close(&other);
}

TEST(edited_and_joined_files_read_as_they_did)
{
    put("record.txt",
        "\xEF\xBB\xBFtictactoe record 1\r\n# mine\r\n\r\n"
        "  GAMES  Standard 3x3 3 Easy\tunaided 1 2 3 aided 4 5 6 run 1 \r\n"
        "grade standard 3x3 3 30 tenths\rgrade standard 3x3 3 4\n"
        "\xEF\xBB\xBFtictactoe record 1\n"
        "games standard 3x3 3 easy unaided 10 0 0 aided 0 0 0 run 7\n"
        "grade standard 3x3 3 25 tenths",
        START);
    assert_string_equal(import().at, "record.txt has moved to old/, but a line is not understood: "
                                     "'grade standard 3x3 3 4'");
    assert_string_equal(ask("SELECT sum(count) FROM totals GROUP BY is_aided, result"),
                        "11\n2\n3\n4\n5\n6\n");
    assert_string_equal(ask("SELECT run FROM runs"), "7\n");
    assert_string_equal(ask("SELECT tenths FROM grades ORDER BY number"), "30\n25\n");
}

TEST(the_more_practised_schedule_of_a_mistake_holds)
{
    put("mistakes.txt", read_file(SOURCE_DIR "/tests/compat/mistakes-1.txt"), START);
    import();
    put("mistakes.txt",
        "mistake standard 3x3 3 first 2 moves 1 5 9 step 0 shown 0 due 5\r\n"
        "MISTAKE ultimate 9x9 3 first 1 moves E5 D4 step 2 shown 2 due 6\r\n",
        START + 1);
    assert_string_equal(import().at, "");
    assert_string_equal(ask("SELECT game, step, showings, due_at FROM mistakes ORDER BY game"),
                        "standard 15x15 5|0|0|1700000000\nstandard 3x3 3|2|3|1800000000\n"
                        "ultimate 9x9 3|2|2|6\n");
    assert_contains(ask("SELECT save FROM mistakes WHERE showings = 3"), "first: player 2\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(without_old_files_nothing_is_made),
        in_scratch(release_1_0_comes_in),
        in_scratch(release_1_1_comes_in_and_is_not_counted),
        in_scratch(release_1_2_comes_in_once),
        in_scratch(invitations_stay_private),
        in_scratch(kills_neither_lose_nor_double),
        in_scratch(programs_that_start_at_once_import_once),
        in_scratch(a_fresh_record_adds_up_and_overwrites_nothing),
        in_scratch(a_record_that_never_moved_is_not_counted_twice),
        in_scratch(a_folder_that_is_copied_back_is_not_counted_twice),
        in_scratch(files_that_cannot_move_come_in_once),
        in_scratch(nothing_moves_unless_it_is_stored),
        in_scratch(a_later_state_replaces_only_what_it_continues),
        in_scratch(a_deleted_game_does_not_come_back_with_a_copy_of_its_file),
        in_scratch(a_bad_file_stays_and_is_named_once),
        in_scratch(what_cannot_be_read_neither_blocks_nor_takes_the_lock_again),
        in_scratch(edited_and_joined_files_read_as_they_did),
        in_scratch(the_more_practised_schedule_of_a_mistake_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
