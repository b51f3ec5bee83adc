/* What is stored of a game with a friend: a resignation, its one state, and its memo. */
#include "files.h"
#include "playing.h"
#include "recent.h"
#include "store.h"
#include "testing.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define SECRET "Host  #7339 SeCrEt "
#define GUEST_ID (ID_OF_GUEST + 1)

static struct text notice;

struct program {
    struct store store;
    struct match match;
};

static void save(struct program *program)
{
    store_save(&program->store, &program->match, (struct change){.moves = true}, &notice);
}

/* Plays the first free boxes, or takes moves back for good. */
static void go_to(struct program *program, int turns)
{
    match_seek(&program->match, turns);
    program->match.undone_count = 0;
    for (int box = match_turns(&program->match); box < turns; box++) {
        assert_int_equal(match_play(&program->match, box), TTT_OK);
    }
    save(program);
}

static void next_game(struct program *program, uint64_t id)
{
    struct settings settings = settings_for("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    settings.seats[1] = SEAT_FRIEND;
    match_start(&program->match, &settings);
    program->match.identity.id = id;
    store_save(&program->store, &program->match, (struct change){.other_game = true}, &notice);
}

static struct program meet(uint64_t id, const char *memo)
{
    struct program program = {.store = {.keeps_recent = true, .memo = text_format("%s", memo)}};
    next_game(&program, id);
    return program;
}

static void resign(struct program *program)
{
    program->match.by_resignation = TTT_TWO_WINS;
    save(program);
}

static void quit(struct program *program)
{
    assert_true(store_close(&program->store, stderr));
    match_release(&program->match);
}

static void assert_resumes(const char *moves, const char *memo)
{
    struct match match = {0};
    struct text found = {"stale"};
    recent_find_resumable(&(struct archive){0}, &match, &found);
    assert_string_equal(match.game != NULL ? moves_of(&match).at : "nothing", moves);
    assert_string_equal(found.at, memo);
    match_release(&match);
}

static size_t count_listed(void)
{
    return recent_count(&(struct archive){0}, NULL);
}

static int count_stored(void)
{
    return ask_database("SELECT count(*) FROM games");
}

TEST(the_resigned_sample_opens_whole_and_is_written_as_it_was)
{
    static const char path[] = SOURCE_DIR "/tests/compat/version-3-resigned.txt";
    struct match match = {0};
    assert_true(load_save(path, &match, &notice));
    assert_int_equal(match_result(&match), TTT_TWO_WINS); /* player 2 started, and so is X */
    assert_true(save_file_write("copy", &match, &notice));
    assert_string_equal(text_format("%s", read_file(path)).at, read_file("copy"));
    match_release(&match);
}

TEST(an_impossible_resignation_is_refused)
{
    static const char *const cases[][2] = {{"1 4 2 5 3\nresigned: o", "line 5: the moves end"},
                                           {"1\nundone: 2\nresigned: x", "no moves to redo"},
                                           {"1\nresigned: both", "is not x or o"},
                                           {"1\nresigned x", "not a 'name: value' line"},
                                           {"1\nresigned: x\n2", "may be moves"}};
    struct match match = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file(
            "game",
            text_format("tictactoe save 3\nboard: 3\nfirst: you\nmoves: %s\n", cases[i][0]).at);
        assert_false(load_save("game", &match, &notice));
        assert_contains(notice.at, cases[i][1]);
    }
    write_file("game", "tictactoe save 1\nboard: 3\nfirst: you\nmoves: 1\nResigned here, sadly\n");
    assert_true(load_save("game", &match, &notice));
    assert_int_equal(match_result(&match), TTT_PLAYING);
    match_release(&match);
}

TEST(a_game_resigned_before_any_move_is_a_finished_one)
{
    struct program host = meet(0, "");
    host.store.named.path = "named";
    resign(&host);
    assert_contains(read_recent_game(), "moves:\nresigned: x\n");
    next_game(&host, 0);
    go_to(&host, 1);
    assert_contains(read_file("named~"), "resigned: x\n");
    assert_int_equal(count_listed(), 2);
    quit(&host);
}

TEST(a_take_back_leaves_one_game)
{
    for (size_t is_guest = 0; is_guest < 2; is_guest++) {
        struct program side = meet(is_guest ? GUEST_ID : 0, "");
        go_to(&side, 3);
        assert_int_equal(side.match.identity.id & ID_OF_FRIEND,
                         is_guest ? ID_OF_GUEST : ID_OF_HOST);
        go_to(&side, 1);
        assert_int_equal(count_listed(), 1);
        go_to(&side, 0);
        assert_int_equal(count_listed(), 0);
        quit(&side);
    }
}

TEST(the_hosts_word_replaces_even_a_guests_ending)
{
    struct program guest = meet(GUEST_ID, "guest");
    resign(&guest);
    next_game(&guest, GUEST_ID);
    go_to(&guest, 2);
    assert_int_equal(count_stored(), 1);
    quit(&guest);
}

TEST(a_game_is_the_friends_only_while_the_friend_is_seated)
{
    struct program host = meet(5, SECRET);
    go_to(&host, 1);
    assert_int_equal(host.match.identity.id, 5 | ID_OF_HOST);
    host.match.settings = settings_without_friend(host.match.settings);
    go_to(&host, 2);
    assert_int_equal(host.match.identity.id, 5);
    quit(&host);
    assert_resumes("1 2", "");
    assert_int_equal(count_stored(), 1);
}

TEST(an_empty_or_finished_game_is_resumed_until_another_is_newer)
{
    struct program host = meet(0, SECRET);
    quit(&host);
    assert_resumes("", SECRET);
    assert_false(recent_has_games(&(struct archive){0}));
    host = meet(0, "second");
    go_to(&host, 7);
    quit(&host);
    assert_resumes("1 2 3 4 5 6 7", "second");
    host = meet(0, "");
    host.match.settings = settings_without_friend(host.match.settings);
    go_to(&host, 7);
    quit(&host);
    assert_resumes("nothing", "");
}

TEST(empty_games_and_memos_are_bounded_and_push_no_game_out)
{
    struct program host = meet(0, SECRET);
    go_to(&host, 1);
    for (int i = 0; i < 20; i++) {
        next_game(&host, 0);
    }
    quit(&host);
    assert_int_equal(count_listed(), 1);
    assert_int_equal(count_stored(), 11);
    assert_int_equal(ask_database("SELECT count(*) FROM invitations"), 11);
}

TEST(a_memo_leaves_the_last_game_in_a_named_save)
{
    struct program host = meet(0, "");
    host.store.named.path = "named";
    go_to(&host, 7);
    next_game(&host, 0);
    host.store.memo = text_format(SECRET);
    save(&host);
    assert_contains(read_file("named"), "moves: 1 2 3 4 5 6 7\n");
    quit(&host);
}

TEST(programs_that_write_at_once_and_are_killed_lose_no_memo)
{
    enum { PROGRAMS = 4, GAMES = 5 };
    for (int i = 0; i < PROGRAMS; i++) {
        if (fork() == 0) {
            struct program host = meet(0, SECRET);
            for (int game = 1; game < GAMES; game++) {
                next_game(&host, 0);
            }
            go_to(&host, 1);
            raise(SIGKILL);
        }
    }
    for (int i = 0; i < PROGRAMS; i++) {
        assert_true(wait(NULL) > 0);
    }
    assert_int_equal(
        ask_database(
            "SELECT count(*) FROM games JOIN invitations USING (id) WHERE stage = 'unfinished'"),
        PROGRAMS);
    assert_resumes("1", SECRET);
}

TEST(the_memo_is_in_no_save_and_gives_way_to_the_next)
{
    struct program host = meet(0, SECRET);
    host.store.named.path = "named";
    go_to(&host, 2);
    assert_lacks(read_file("named"), "SeCrEt");
    assert_lacks(read_recent_game(), "SeCrEt");
    host.store.memo = text_format("another");
    save(&host);
    quit(&host);
    assert_int_equal(ask_database("SELECT count(*) FROM invitations"), 1);
    assert_resumes("1 2", "another");
}

TEST(a_guest_finds_its_own_game_beside_a_running_host)
{
    struct program guest = meet(GUEST_ID, "guest");
    resign(&guest);
    quit(&guest);
    const pid_t running = fork();
    assert_true(running >= 0);
    if (running == 0) {
        struct program host = meet(0, SECRET);
        go_to(&host, 7);
        next_game(&host, 0);
        go_to(&host, 1);
        raise(SIGSTOP);
        _exit(0);
    }
    waitpid(running, NULL, WUNTRACED);
    assert_resumes("", "guest");
    kill(running, SIGKILL);
    waitpid(running, NULL, 0);
    assert_resumes("1", SECRET);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(the_resigned_sample_opens_whole_and_is_written_as_it_was),
        in_scratch(an_impossible_resignation_is_refused),
        in_scratch(a_game_resigned_before_any_move_is_a_finished_one),
        in_scratch(a_take_back_leaves_one_game),
        in_scratch(the_hosts_word_replaces_even_a_guests_ending),
        in_scratch(a_game_is_the_friends_only_while_the_friend_is_seated),
        in_scratch(an_empty_or_finished_game_is_resumed_until_another_is_newer),
        in_scratch(empty_games_and_memos_are_bounded_and_push_no_game_out),
        in_scratch(a_memo_leaves_the_last_game_in_a_named_save),
        in_scratch(programs_that_write_at_once_and_are_killed_lose_no_memo),
        in_scratch(the_memo_is_in_no_save_and_gives_way_to_the_next),
        in_scratch(a_guest_finds_its_own_game_beside_a_running_host),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
