#include "files.h"
#include "playing.h"
#include "recent.h"
#include "saver.h"
#include "testing.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <utime.h>

static struct saver saver = {.keeps_recent = true};
static struct text notice;

static struct app *begin_kept(enum seating seating)
{
    return begin_with(settings_for("3", seating, TTT_RANKED), 1,
                      (struct save_hook){saver_save, &saver});
}

static struct app *resume(void)
{
    struct app *app = app_create(1, 1, (struct save_hook){saver_save, &saver});
    struct match match = {0};
    recent_shelf.find_unfinished(&match, &notice);
    assert_non_null(match.game);
    app_adopt(app, &match);
    return app;
}

/* The moves of each game, newest first: "[1 5][2]". */
static struct text listed(void)
{
    static struct shelved_game games[SHELF_MAX_GAMES];
    struct text all = {""};
    const size_t count = recent_shelf.list(games, &notice);
    for (size_t i = 0; i < count; i++) {
        all = text_format("%s[%s]", all.at, moves_of(&games[i].match).at);
        match_release(&games[i].match);
    }
    return all;
}

static void play_a_game(enum seating seating, const char *moves)
{
    struct app *app = begin_kept(seating);
    play(app, moves);
    app_destroy(app);
}

TEST(each_game_is_kept_once_and_resume_finds_the_newest_unfinished)
{
    play_a_game(SEATING_FIRST, "9");
    play_a_game(SEATING_FIRST, "7");
    play_a_game(SEATING_SECOND, "");
    play_a_game(SEATING_FIRST, "1 8 7 9");
    assert_string_equal(listed().at, "[1 5 8 2 7 4 9][7 5][9 5]");
    struct app *app = resume();
    play(app, "3");
    assert_contains(listed().at, "[7 5 3 2]");
    assert_int_equal(count_files("tictactoe"), 3);
    app_destroy(app);
}

TEST(two_programs_that_resume_one_game_keep_two)
{
    play_a_game(SEATING_TWO_PLAYERS, "5");
    struct app *one = resume();
    struct app *other = resume();
    play(one, "1");
    play(other, "2 3");
    play(one, "9");
    assert_contains(listed().at, "[5 1 9]");
    assert_contains(listed().at, "[5 2 3]");
    assert_int_equal(count_files("tictactoe"), 2);
    app_destroy(one);
    app_destroy(other);
}

TEST(a_finished_game_outlasts_a_retry_and_an_undo)
{
    struct app *app = begin_kept(SEATING_TWO_PLAYERS);
    play(app, "1 4 2 5 3");
    app_review(app);
    app_review_step(app, -2);
    app_play_on(app);
    assert_int_equal(match_score(app_match(app), TTT_ONE_WINS), 1);
    play(app, "9 3");
    assert_int_equal(match_score(app_match(app), TTT_ONE_WINS), 2);
    app_undo(app);
    play(app, "7");
    assert_string_equal(listed().at, "[1 4 2 9 7][1 4 2 9 3][1 4 2 5 3]");
    app_destroy(app);
}

TEST(an_unfinished_game_is_the_last_to_be_dropped)
{
    play_a_game(SEATING_TWO_PLAYERS, "9");
    write_file("tictactoe/game-0-over.txt", "tictactoe save 3\n");
    utime("tictactoe/game-0-over.txt", &(struct utimbuf){1, 1});
    for (int i = 0; i < 35; i++) {
        play_a_game(SEATING_TWO_PLAYERS, "1 4 2 5 3");
    }
    assert_int_equal(count_in(listed().at, "[1 4 2 5 3]"), 30);
    assert_contains(listed().at, "[9]");
    for (int i = 0; i < SHELF_MAX_GAMES; i++) {
        play_a_game(SEATING_TWO_PLAYERS, "5");
    }
    assert_int_equal(count_files("tictactoe"), SHELF_MAX_GAMES + 1);
    assert_non_null(read_file("tictactoe/game-0-over.txt"));
}

TEST(the_first_releases_automatic_save_is_a_recent_game)
{
    assert_int_equal(mkdir("tictactoe", 0700), 0);
    write_file("tictactoe/autosave.txt",
               text_format("%s", read_file(SOURCE_DIR "/tests/compat/version-1.txt")).at);
    play_a_game(SEATING_FIRST, "1 8 7 9");
    struct app *app = resume();
    assert_int_equal(match_score(app_match(app), TTT_TWO_WINS), 5);
    assert_int_equal(app_redo(app), APP_DONE);
    app_save(app);
    assert_contains(listed().at, "[d3 d4 e4 c2 e3]");
    assert_int_equal(count_files("tictactoe"), 2);
    app_destroy(app);
}

TEST(each_damaged_game_is_set_aside)
{
    assert_int_equal(mkdir("tictactoe", 0700), 0);
    for (int i = 1; i <= 2; i++) {
        write_file("tictactoe/autosave.txt", text_format("rubbish %d", i).at);
        assert_string_equal(listed().at, "");
        assert_contains(notice.at, text_format("set aside as autosave.txt.damaged-%d", i).at);
    }
    assert_string_equal(read_file("tictactoe/autosave.txt.damaged-1"), "rubbish 1");
    assert_string_equal(read_file("tictactoe/autosave.txt.damaged-2"), "rubbish 2");
}

TEST(a_newer_save_or_a_pipe_is_left_alone_and_skipped)
{
    play_a_game(SEATING_FIRST, "1");
    write_file("tictactoe/autosave.txt", "tictactoe save 3\n");
    assert_string_equal(listed().at, "[1 5]");
    assert_contains(notice.at, "newer");
    assert_true(remove("tictactoe/autosave.txt") == 0 &&
                mkfifo("tictactoe/autosave.txt", 0600) == 0);
    assert_string_equal(listed().at, "[1 5]");
    assert_contains(notice.at, "not a regular file");
    assert_int_equal(remove("tictactoe/autosave.txt"), 0);
}

TEST(the_games_default_to_the_home_folder)
{
    setenv("XDG_STATE_HOME", "relative", 1);
    setenv("HOME", scratch_path("home").at, 1);
    assert_true(recent_open(&notice));
    assert_int_equal(count_files("."), 0);
    play_a_game(SEATING_FIRST, "7");
    assert_int_equal(count_files("home/.local/state/tictactoe"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(each_game_is_kept_once_and_resume_finds_the_newest_unfinished),
        in_scratch(two_programs_that_resume_one_game_keep_two),
        in_scratch(a_finished_game_outlasts_a_retry_and_an_undo),
        in_scratch(an_unfinished_game_is_the_last_to_be_dropped),
        in_scratch(the_first_releases_automatic_save_is_a_recent_game),
        in_scratch(each_damaged_game_is_set_aside),
        in_scratch(a_newer_save_or_a_pipe_is_left_alone_and_skipped),
        in_scratch(the_games_default_to_the_home_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
