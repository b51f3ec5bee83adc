#include "files.h"
#include "friend.h"
#include "playing.h"
#include "recent.h"
#include "store.h"
#include "testing.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static struct store store = {.keeps_recent = true};

static struct app *begin_kept(enum seating seating)
{
    return begin_with(settings_for("3", seating, TTT_RANKED), 1, &store);
}

static struct app *resume(void)
{
    struct app *app = app_create(1, 1, &store);
    struct match match = {0};
    recent_find_unfinished(&store.archive, &match);
    assert_non_null(match.game);
    app_adopt(app, &match);
    return app;
}

/* The moves of each game, newest first: "[1 5][2]". */
static struct text listed(void)
{
    static struct recent_game games[20];
    struct text all = {""};
    const size_t count = recent_page(&store.archive, NULL, 0, COUNT_OF(games), games);
    for (size_t i = 0; i < count; i++) {
        all = text_format("%s[%s]", all.at, moves_of(&games[i].match).at);
        match_release(&games[i].match);
    }
    return all;
}

static int count_rows(void)
{
    return ask_database("SELECT count(*) FROM games");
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
    assert_int_equal(count_rows(), 3);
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
    assert_int_equal(count_rows(), 2);
    app_destroy(one);
    app_destroy(other);
}

TEST(a_finished_game_outlasts_a_retry_and_an_undo)
{
    struct app *app = begin_kept(SEATING_TWO_PLAYERS);
    play(app, "1 4 2 5 3");
    app_do(app, DO_REVIEW, 0);
    app_do(app, DO_STEP, -2);
    app_do(app, DO_PLAY_ON, 0);
    assert_int_equal(match_score(app_match(app), TTT_ONE_WINS), 1);
    play(app, "9 3");
    assert_int_equal(match_score(app_match(app), TTT_ONE_WINS), 2);
    app_do(app, DO_UNDO, 0);
    play(app, "7");
    assert_string_equal(listed().at, "[1 4 2 9 7][1 4 2 9 3][1 4 2 5 3]");
    app_destroy(app);
}

TEST(the_games_default_to_the_home_folder)
{
    setenv("XDG_STATE_HOME", "relative", 1);
    setenv("HOME", scratch_path("home").at, 1);
    assert_string_equal(listed().at, "");
    assert_int_equal(count_files("."), 0);
    play_a_game(SEATING_FIRST, "7");
    assert_non_null(read_file("home/.local/state/tictactoe/tictactoe.db"));
}

TEST(commands_leave_saving_for_later_but_no_game_is_left_unsaved)
{
    struct app *app = begin_kept(SEATING_TWO_PLAYERS);
    app_do(app, DO_PLAY, 0);
    assert_string_equal(listed().at, "");
    app_save(app);
    app_do(app, DO_PLAY, 1);
    app_do(app, DO_RESTART, 0);
    assert_string_equal(listed().at, "[1 2]");
    app_destroy(app);
}

TEST(each_ending_of_a_game_is_kept_once)
{
    struct app *app = begin_kept(SEATING_TWO_PLAYERS);
    play(app, "1 4 2 5 9 8 3");
    for (int i = 0; i < 31; i++) {
        app_do(app, DO_UNDO, 0);
        settle(app);
        app_destroy(app);
        app = resume();
        app_do(app, DO_REDO, 0);
        settle(app);
    }
    assert_string_equal(listed().at, "[1 4 2 5 9 8 3]");
    for (int i = 0; i < 4; i++) {
        app_do(app, DO_UNDO, 0);
        play(app, i % 2 == 0 ? "7 6" : "3");
        app_do(app, i % 2 == 0 ? DO_UNDO : DO_NOTHING, 0);
    }
    assert_int_equal(count_rows(), 2);
    app_destroy(app);
}

static void play_with_friend(uint64_t id, int moves)
{
    struct app *app = app_create(1, 1, &store);
    struct match match = {0};
    const struct settings settings = settings_for("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    match_start(&match, &settings);
    match.identity.id = id;
    for (int box = 0; box < moves; box++) {
        match_play(&match, box);
    }
    app_seat_friend(app, &match);
    app_save(app);
    app_destroy(app);
}

TEST(games_that_look_alike_are_not_the_same)
{
    struct app *app = begin_kept(SEATING_TWO_PLAYERS);
    play(app, "5");
    app_do(app, DO_UNDO, 0);
    settle(app);
    app_destroy(app);
    play_with_friend(0, 1);
    play_with_friend(ID_OF_GUEST, 2);
    play_with_friend(ID_OF_GUEST, 3); /* the same one, after a rejoin */
    assert_int_equal(count_rows(), 3);
    assert_lacks(listed().at, "[1 2]");
}

TEST(a_guests_game_that_goes_on_here_is_no_longer_the_hosts)
{
    play_with_friend(ID_OF_GUEST + 1, 2);
    struct app *app = resume();
    play(app, "9");
    app_destroy(app);
    play_with_friend(ID_OF_GUEST + 1, 2);
    assert_contains(listed().at, "[1 2 9]");
}

TEST(two_programs_that_move_at_the_same_moment_keep_two)
{
    enum { RACES = 20 };
    for (int race = 1; race <= RACES; race++) {
        play_a_game(SEATING_TWO_PLAYERS, "5");
        struct app *app = resume();
        const pid_t other = fork();
        app_do(app, DO_PLAY, other == 0);
        app_save(app);
        if (other == 0) {
            _exit(0);
        }
        waitpid(other, NULL, 0);
        app_destroy(app);
        assert_int_equal(count_rows(), 2 * race);
    }
}

static void fill_disk(bool is_full)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = is_full ? 0 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(what_a_full_disk_refused_is_saved_or_printed_on_the_way_out)
{
    for (int stays_full = 0; stays_full < 2; stays_full++) {
        struct text errors = {""};
        struct app *app = begin_kept(SEATING_TWO_PLAYERS);
        store.named.path = "named";
        play(app, "1");
        fill_disk(true);
        const struct text before = listed();
        play(app, "2 3");
        app_do(app, DO_RESTART, 0);
        play(app, "9");
        fill_disk(stays_full);
        FILE *out = fmemopen(errors.at, sizeof errors.at, "w");
        const bool saved = store_close(&store, out);
        fclose(out);
        fill_disk(false);
        assert_contains(before.at, "[1]");
        assert_int_equal(count_in(listed().at, "[1]"), stays_full);
        assert_int_equal(saved, !stays_full);
        assert_contains(stays_full ? errors.at : listed().at,
                        stays_full ? "moves: 1 2 3\n" : "[9][1 2 3]");
        assert_contains(stays_full ? errors.at : read_file("named"), "moves: 9\n");
        store.keeps_recent = true;
        app_destroy(app);
    }
}

TEST(playing_on_from_a_review_leaves_an_unfinished_game_too)
{
    struct app *app = begin_kept(SEATING_TWO_PLAYERS);
    play(app, "1 2 3");
    app_do(app, DO_REVIEW, 0);
    app_do(app, DO_STEP, -1);
    app_do(app, DO_PLAY_ON, 0);
    play(app, "9");
    assert_string_equal(listed().at, "[1 2 9][1 2 3]");
    app_destroy(app);
}

TEST(nothing_is_dropped_but_what_is_deleted)
{
    struct recent_game oldest;
    const struct settings large = settings_for("15", SEATING_TWO_PLAYERS, TTT_RANKED);
    struct app *app = begin_with(large, 1, &store);
    play(app, "h8");
    app_destroy(app);
    for (int i = 0; i < 140; i++) {
        play_a_game(SEATING_TWO_PLAYERS, "5");
    }
    assert_int_equal(recent_count(&store.archive, NULL), 141);
    assert_int_equal(recent_count(&store.archive, &large), 1);
    assert_int_equal(recent_page(&store.archive, NULL, 140, 1, &oldest), 1);
    assert_string_equal(moves_of(&oldest.match).at, "h8");
    recent_delete(&store.archive, &oldest.match);
    match_release(&oldest.match);
    assert_int_equal(recent_count(&store.archive, NULL), 140);
    assert_int_equal(recent_count(&store.archive, &large), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(each_game_is_kept_once_and_resume_finds_the_newest_unfinished),
        in_scratch(two_programs_that_resume_one_game_keep_two),
        in_scratch(a_finished_game_outlasts_a_retry_and_an_undo),
        in_scratch(the_games_default_to_the_home_folder),
        in_scratch(commands_leave_saving_for_later_but_no_game_is_left_unsaved),
        in_scratch(each_ending_of_a_game_is_kept_once),
        in_scratch(games_that_look_alike_are_not_the_same),
        in_scratch(a_guests_game_that_goes_on_here_is_no_longer_the_hosts),
        in_scratch(two_programs_that_move_at_the_same_moment_keep_two),
        in_scratch(what_a_full_disk_refused_is_saved_or_printed_on_the_way_out),
        in_scratch(playing_on_from_a_review_leaves_an_unfinished_game_too),
        in_scratch(nothing_is_dropped_but_what_is_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
