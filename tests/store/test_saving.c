#include "files.h"
#include "playing.h"
#include "save_file.h"
#include "store.h"
#include "testing.h"
#include "whole_file.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static struct app *app;
static struct store store;
static struct text error;

static void begin_saving_to(const char *path)
{
    if (store.named_writer.due != NULL) { /* which belongs to an earlier test */
        write_drop(&store.named_writer.due);
    }
    store_close(&store, stderr);
    store = (struct store){.named.path = path};
    app = begin_with(settings_for("3", SEATING_TWO_PLAYERS, TTT_RANKED), 1, &store);
}

TEST(the_version_1_sample_opens_whole)
{
    struct match match = {0};
    assert_true(load_save(SOURCE_DIR "/tests/compat/version-1.txt", &match, &error));
    const struct settings expected = {
        TTT_STANDARD, {7, 6, 4}, TTT_EXPERT, TTT_SIDE_TWO, {SEAT_PERSON, SEAT_COMPUTER}, true};
    assert_true(settings_share_score(&match.settings, &expected));
    assert_true(match.settings.first == expected.first && match.settings.alternate);
    assert_true(match_score(&match, TTT_ONE_WINS) == 2 && match_score(&match, TTT_TWO_WINS) == 5 &&
                match_score(&match, TTT_TIE) == 1);
    assert_string_equal(moves_of(&match).at, "d3 d4 e4");
    assert_true(match_redo(&match));
    assert_string_equal(moves_of(&match).at, "d3 d4 e4 c2 e3");
    match_release(&match);
}

TEST(the_version_2_sample_opens_whole)
{
    struct match match = {0};
    assert_true(load_save(SOURCE_DIR "/tests/compat/version-2.txt", &match, &error));
    const struct settings expected = settings_for("4x3 misere", SEATING_TWO_PLAYERS, TTT_EXPERT);
    assert_true(settings_share_score(&match.settings, &expected));
    assert_true(match.settings.first == TTT_SIDE_TWO && match.settings.alternate);
    assert_int_equal(match_score(&match, TTT_TIE), 3);
    assert_string_equal(moves_of(&match).at, "a1 d3 b1");
    match_seek(&match, 5);
    assert_int_equal(ttt_game_winner(match.game), TTT_ONE_WINS);
    match_release(&match);
}

TEST(the_version_3_sample_opens_whole)
{
    struct match match = {0};
    assert_true(load_save(SOURCE_DIR "/tests/compat/version-3.txt", &match, &error));
    const struct settings expected = settings_for("15x15", SEATING_SECOND, TTT_STRONG);
    assert_true(settings_share_score(&match.settings, &expected));
    assert_int_equal(match_score(&match, TTT_TWO_WINS), 4);
    assert_true(match_redo(&match));
    assert_string_equal(moves_of(&match).at, "h8 i9 i7 g9 h9");
    match_release(&match);
}

TEST(the_ultimate_sample_opens_whole)
{
    struct match match = {0};
    assert_true(load_save(SOURCE_DIR "/tests/compat/ultimate.txt", &match, &error));
    const struct settings expected = {
        TTT_ULTIMATE, {9, 9, 3}, TTT_HARD, TTT_SIDE_ONE, {SEAT_PERSON, SEAT_COMPUTER}, false};
    assert_true(settings_share_score(&match.settings, &expected));
    assert_int_equal(match_score(&match, TTT_ONE_WINS), 3);
    assert_true(match_redo(&match));
    assert_string_equal(moves_of(&match).at, "e5 d4 b2 e4 e2 d5 b5 f6 h8 e6");
    match_release(&match);
}

TEST(every_change_is_saved_through_a_link_with_the_permissions_kept)
{
    write_file("ma partie \xC3\xA9.txt", "");
    assert_int_equal(chmod("ma partie \xC3\xA9.txt", 0640), 0);
    assert_int_equal(symlink("ma partie \xC3\xA9.txt", "link"), 0);
    begin_saving_to("link");
    play(app, "1 2");
    app_do(app, DO_UNDO, 0);
    app_save(app);
    assert_contains(read_file("ma partie \xC3\xA9.txt"), "moves: 1\nundone: 2\n");
    struct stat found;
    assert_true(stat("link", &found) == 0 && (found.st_mode & 0777) == 0640);
    assert_int_equal(count_files("."), 2);
    app_destroy(app);
}

TEST(a_load_error_names_the_file_the_line_and_the_cause)
{
    struct match match = {0};
    assert_false(load_save("absent", &match, &error));
    assert_string_equal(error.at, "absent: No such file or directory");
    assert_false(load_save(".", &match, &error));
    assert_string_equal(error.at, ".: Is a directory");
    write_file("bad", "tictactoe save 1\nboard: 3\nfirst: you\nmoves: 1 1\n");
    assert_false(load_save("bad", &match, &error));
    assert_contains(error.at, "bad, line 4: move 2");
}

TEST(a_file_may_have_64_kb_and_no_more)
{
    static char content[70000];
    static const char record[] = "tictactoe save 1\nboard: 3\nfirst: you\nmoves: 1\n";
    struct match match = {0};
    snprintf(content, sizeof content, "%65536s", record);
    write_file("game", content);
    assert_true(load_save("game", &match, &error));
    snprintf(content, sizeof content, "%65537s", record);
    write_file("game", content);
    assert_false(load_save("game", &match, &error));
    assert_contains(error.at, "64 KB");
    match_release(&match);
}

TEST(nothing_but_a_saved_game_is_overwritten)
{
    static const char *const precious[] = {
        "my thesis\n", "Dear Ann,\ntictactoe save 1\nboard: 3\nfirst: you\nmoves:\n",
        "tictactoe save 99\n"};
    for (size_t i = 0; i < COUNT_OF(precious); i++) {
        write_file("file", precious[i]);
        begin_saving_to("file");
        play(app, "1");
        assert_contains(app_notice(app), "will not overwrite file");
        assert_string_equal(read_file("file"), precious[i]);
        app_destroy(app);
    }
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_false(named_save_open(&store.named, "pipe", &error));
}

TEST(a_full_disk_gives_one_notice_and_keeps_the_earlier_save)
{
    begin_saving_to("game");
    play(app, "1");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max});
    play(app, "2");
    const struct text first = text_format("%s", app_notice(app));
    app_notify(app, "");
    play(app, "3");
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_contains(first.at, "cannot save");
    assert_string_equal(app_notice(app), "");
    assert_contains(read_file("game"), "moves: 1\n");
    assert_int_equal(count_files("."), 1);
    play(app, "4");
    assert_contains(read_file("game"), "moves: 1 2 3 4\n");
    app_destroy(app);
}

TEST(two_games_at_once_never_leave_a_broken_file)
{
    begin_saving_to("game");
    play(app, "1");
    const pid_t other = fork();
    play(app, other == 0 ? "2 3 4 5 6" : "");
    bool sound = true;
    for (int i = 0; i < 100; i++) {
        struct match found = {0};
        whole_file_sweep(".");
        sound = save_file_write("game", app_match(app), &error) &&
                load_save("game", &found, &error) && sound;
        match_release(&found);
    }
    if (other == 0) {
        _exit(!sound);
    }
    int status = -1;
    waitpid(other, &status, 0);
    assert_true(sound && status == 0);
    assert_int_equal(count_files("."), 1);
    app_destroy(app);
}

TEST(a_link_to_nothing_stays_a_link)
{
    assert_true(mkdir("folder", 0700) == 0 && symlink("game", "folder/link") == 0);
    begin_saving_to("folder/link");
    play(app, "1");
    assert_contains(read_file("folder/game"), "moves: 1\n");
    app_destroy(app);
    assert_int_equal(symlink("loop", "loop"), 0);
    assert_false(named_save_open(&store.named, "loop", &error));
}

TEST(only_what_a_killed_writer_left_is_cleared)
{
    write_file(".tictactoe-unsaved-abcdef", "tictactoe sa");
    write_file(".tictactoe-unsaved-inuse1", "");
    write_file(".tictactoe-config", "mine");
    const int writer = open(".tictactoe-unsaved-inuse1", O_WRONLY);
    assert_int_equal(flock(writer, LOCK_EX), 0);
    assert_true(named_save_open(&store.named, "game", &error));
    assert_null(read_file(".tictactoe-unsaved-abcdef"));
    assert_int_equal(count_files("."), 2);
    close(writer);
}

static const char other_game[] = "TicTacToe save 1\nboard: 3\nfirst: player 1\nmoves: 5 1 9\n";

TEST(a_game_that_is_replaced_is_kept_and_outlasts_later_ones)
{
    write_file("game", other_game);
    begin_saving_to("game");
    settle(app);
    assert_contains(read_file("game"), "moves:\n");
    assert_contains(app_notice(app), "kept as game~");
    for (int i = 0; i < 3; i++) {
        play(app, "1 4 2 5 3");
        app_do(app, DO_RESTART, 0);
    }
    assert_string_equal(read_file("game~"), other_game);
    assert_contains(read_file("game~2"), "score: 1 0 0\nmoves: 1 4 2 5 3\n");
    assert_int_equal(count_files("."), 3);
    app_destroy(app);
}

TEST(a_retry_keeps_the_whole_record_that_was_loaded)
{
    struct match loaded = {0};
    write_file("game", other_game);
    write_file("game~", "not a game");
    assert_true(load_save("game", &loaded, &error));
    begin_saving_to("game");
    app_destroy(app);
    app = app_create(1, 1, &store);
    app_adopt(app, &loaded);
    play(app, "2");
    app_do(app, DO_REVIEW, 0);
    app_do(app, DO_STEP, -3);
    app_do(app, DO_PLAY_ON, 0);
    settle(app);
    assert_string_equal(app_notice(app), "");
    play(app, "3");
    assert_contains(read_file("game"), "moves: 5 3\n");
    assert_contains(read_file("game~2"), "moves: 5 1 9 2\n");
    assert_string_equal(read_file("game~"), "not a game");
    app_destroy(app);
}

TEST(undo_in_a_game_of_our_own_needs_no_backup)
{
    begin_saving_to("game");
    play(app, "1 2");
    app_do(app, DO_UNDO, 0);
    play(app, "3");
    assert_int_equal(count_files("."), 1);
    app_destroy(app);
}

TEST(the_set_up_sample_opens_whole_and_is_written_as_it_was)
{
    static const char path[] = SOURCE_DIR "/tests/compat/version-3-setup.txt";
    struct match match = {0};
    assert_true(load_save(path, &match, &error));
    assert_int_equal(match_mark(&match, TTT_SIDE_TWO), 'O');
    assert_int_equal(ttt_game_boxes(match.game)[0].value, TTT_MARK_ONE);
    assert_true(save_file_write("copy", &match, &error));
    assert_string_equal(text_format("%s", read_file(path)).at, read_file("copy"));
    match_release(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(the_version_1_sample_opens_whole),
        in_scratch(the_version_2_sample_opens_whole),
        in_scratch(the_version_3_sample_opens_whole),
        in_scratch(the_ultimate_sample_opens_whole),
        in_scratch(every_change_is_saved_through_a_link_with_the_permissions_kept),
        in_scratch(a_load_error_names_the_file_the_line_and_the_cause),
        in_scratch(a_file_may_have_64_kb_and_no_more),
        in_scratch(nothing_but_a_saved_game_is_overwritten),
        in_scratch(a_full_disk_gives_one_notice_and_keeps_the_earlier_save),
        in_scratch(two_games_at_once_never_leave_a_broken_file),
        in_scratch(a_link_to_nothing_stays_a_link),
        in_scratch(only_what_a_killed_writer_left_is_cleared),
        in_scratch(a_game_that_is_replaced_is_kept_and_outlasts_later_ones),
        in_scratch(a_retry_keeps_the_whole_record_that_was_loaded),
        in_scratch(undo_in_a_game_of_our_own_needs_no_backup),
        in_scratch(the_set_up_sample_opens_whole_and_is_written_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
