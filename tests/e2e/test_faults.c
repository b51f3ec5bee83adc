#include "session.h"

#include <signal.h>
#include <sys/wait.h>

static const char *const junk[] = {"\033q",
                                   "\0335",
                                   "\033\r",
                                   "\033\033OA",
                                   "\033OP",
                                   "\033[15~",
                                   "\033[[A",
                                   "\033[I",
                                   "\033[O",
                                   "\033[1;5C",
                                   "\033[200~5q\r\033[201~",
                                   "\033[99z",
                                   "\033[?62;4c",
                                   "\033[<0;40;11m"};

static void send_junk(void)
{
    for (size_t i = 0; i < COUNT_OF(junk); i++) {
        type(junk[i]);
    }
}

static void start_game(void)
{
    start("--first");
    expect("X to move");
    type("1");
    expect("Computer plays 5");
}

static void expect_centred(const char *text, int columns, int length)
{
    expect(text);
    while (console_find(&session, text).col != (columns - length) / 2) {
        assert_true(console_read(&session, 30000));
    }
}

TEST(every_view_survives_any_size)
{
    static const char *const views[][2] = {
        {"", "X to move"}, {"?", "Rules and keys"}, {"q\t", "2. O plays 5"}, {"qm", "Resume"}};
    static const int sizes[][2] = {{1, 1}, {200, 1}, {1, 60}, {29, 24}, {80, 9}};
    start_game();
    for (size_t view = 0; view < COUNT_OF(views); view++) {
        type(views[view][0]);
        expect(views[view][1]);
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            console_resize(&session, sizes[i][0], sizes[i][1]);
            expect_gone(views[view][1]);
            console_resize(&session, 29, 11);
            expect("too small: need 30x10");
            console_resize(&session, i % 2 == 0 ? 30 : 200, i % 2 == 0 ? 10 : 60);
            expect(views[view][1]);
        }
    }
}

TEST(a_resize_centres_the_game_at_once)
{
    start_game();
    console_resize(&session, 151, 41);
    expect_centred("Tic-Tac-Toe", 151, 11);
}

TEST(a_small_window_takes_no_blind_move_but_escape_quits)
{
    start_game();
    console_resize(&session, 20, 5);
    expect("too small");
    type("9\r" ESC);
    expect_exit(0);
    assert_contains(read_recent_game(), "moves: 1 5\n");
}

TEST(the_smallest_window_plays_a_whole_game)
{
    start("--second");
    expect("O to move");
    console_resize(&session, 30, 10);
    expect("You: 0, Computer: 0, Ties: 0");
    type("2ja");
    expect("│ L2");
    const VTermPos best = console_find(&session, "L2");
    const int tint = console_cell(&session, best.col, best.row).bg.indexed.idx;
    type("l");
    while (console_cell(&session, best.col, best.row).bg.indexed.idx == tint) {
        assert_true(console_read(&session, 30000)); /* until the cursor fills the box */
    }
    expect("│ L2");
    type("a9");
    expect("X wins");
    expect("held the tie");
    expect("Any key new game   u undo");
    expect("Tab review   ? help   Esc quit");
}

TEST(unknown_sequences_do_nothing_and_none_reaches_the_shell)
{
    start_shell("\"$GAME\" --first; echo back; read -r line; echo \"shell got <$line>\"");
    expect("X to move");
    send_junk();
    type("\r");
    expect("1. X 5");
    expect("Computer plays 2. Your turn");
    type("q\033[<0;1;1m\033[O");
    expect("back");
    type("\n");
    expect("shell got <>");
}

TEST(arrows_and_the_keypad_work_in_any_encoding_and_over_a_slow_link)
{
    start("--two-players");
    expect("X to move");
    type("\033OA\033[D\033OM");
    expect("1. X 1");
    type("\033Oy");
    expect("2. O 9");
    type("\033[");
    console_read(&session, 100); /* the slow link: longer than a lone ESC waits */
    type("A\r");
    expect("3. X 6");

    start_shell("ESCDELAY=20000 exec \"$GAME\" --two-players");
    expect("X to move");
    type(ESC);
    console_read(&session, 100);
    type("OB\r");
    expect("1. X 8");
}

TEST(only_a_key_restarts)
{
    start_game();
    type("879");
    expect("X wins");
    send_junk();
    console_resize(&session, 101, 30);
    expect_centred("Tic-Tac-Toe", 101, 11);
    type("u");
    expect("Computer plays 4. Your turn");
}

static void expect_death_by(int number)
{
    assert_true(console_wait_for_end(&session));
    assert_true(WIFSIGNALED(session.status));
    assert_int_equal(WTERMSIG(session.status), number);
    assert_true(console_is_restored(&session));
}

TEST(a_signal_restores_the_terminal_and_ends_the_process)
{
    static const int numbers[] = {SIGTERM, SIGHUP, SIGQUIT};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        start_game();
        assert_false(console_is_restored(&session));
        kill(session.pid, numbers[i]);
        expect_death_by(numbers[i]);
    }
    start("--second --board 15 --level expert --think 1000");
    expect("thinking");
    type("\003");
    expect_death_by(SIGINT);
}

TEST(ctrl_z_gives_a_usable_shell_and_fg_repaints)
{
    start_shell("PS1='ready> ' ENV= exec sh -i");
    expect("ready>");
    type("\"$GAME\" --first\n");
    expect("X to move");
    type("1");
    expect("Computer plays 5");
    type("\032");
    expect_gone("Computer plays 5");
    type("echo $((6 * 7))\n");
    expect("42");
    assert_false(session.alternate_screen || session.cursor_hidden || session.mouse_on);
    console_resize(&session, 121, 35);
    type("fg\n");
    expect_centred("Tic-Tac-Toe", 121, 11);
    type(DOWN DOWN RIGHT "\r");
    expect("3. X 8");
    assert_true(session.mouse_on && session.cursor_hidden);
    type("q");
    expect_gone("3. X 8");
}

TEST(it_exits_when_the_terminal_goes_away)
{
    static const char *const commands[] = {
        "exec \"$GAME\" --first", "trap '' HUP; exec \"$GAME\" --first",
        "trap '' HUP; exec \"$GAME\" --first --plain",
        "trap '' HUP; exec \"$GAME\" --second --board 15 --level expert --think 1000"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        start_shell(commands[i]);
        expect("X to move");
        console_hang_up(&session);
        assert_true(console_wait_for_end(&session));
    }
}

TEST(a_terminal_that_cannot_draw_gets_line_mode)
{
    static const char *const commands[] = {"TERM=dumb \"$GAME\" --first",
                                           "TERM= \"$GAME\" --first",
                                           "TERM=no-such-thing \"$GAME\" --first",
                                           "unset TERM; \"$GAME\" --first",
                                           "cat | \"$GAME\" --first",
                                           "\"$GAME\" --first | cat"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        start_shell(commands[i]);
        expect("Which box?");
        type("1\n");
        expect(" X | 2 | 3");
        type("\004");
        expect_exit(0);
    }
    assert_int_equal(ask_database("SELECT count(*) FROM games"),
                     4); /* the two that had a pipe keep nothing */
}

struct look {
    bool colored;
    bool keeps_background;
};

static struct look look_at_screen(void)
{
    struct look look = {.keeps_background = true};
    for (int i = 0; i < 80 * 24; i++) {
        const VTermScreenCell cell = console_cell(&session, i % 80, i / 80);
        look.colored |= !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg);
        const bool is_dot = cell.chars[0] == L'•' || cell.chars[0] == '*'; /* on the winning line */
        look.keeps_background &= VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) || is_dot;
    }
    return look;
}

TEST(it_is_playable_on_lesser_terminals)
{
    static const struct {
        const char *command;
        bool colored;
        bool ascii;
    } cases[] = {
        {"\"$GAME\"", true, false},
        {"TERM=vt100 LC_ALL=C \"$GAME\"", false, true},
        {"TERM=linux \"$GAME\"", true, false},
        {"TERM=screen \"$GAME\"", true, false},
        {"TERM=tmux-256color \"$GAME\"", true, false},
        {"LC_ALL= LC_CTYPE= LANG=C \"$GAME\"", true, true},
        {"\"$GAME\" --ascii", true, true},
        {"NO_COLOR=1 \"$GAME\"", false, false},
        {"\"$GAME\" --no-color", false, false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start_shell(cases[i].command);
        expect("Play first");
        type("\r" UP LEFT "\r879");
        expect("X wins");
        expect("Any key");
        expect(cases[i].ascii ? "###########" : "███████████"); /* the winning line */
        const struct look look = look_at_screen();
        assert_true(look.keeps_background);
        assert_int_equal(look.colored, cases[i].colored);
        assert_int_equal(session.saw_non_ascii, !cases[i].ascii);
        type("q");
        expect_exit(0);
    }
}

static void send_random_event(uint64_t *seed)
{
    static const char *const keys[] = {
        UP,  DOWN, LEFT, RIGHT, UP,  DOWN, LEFT, RIGHT, "\r", "\r", "\r", " ",  "1", "3",
        "5", "8",  "u",  "r",   "t", "a",  "w",  ":",   "\t", "m",  "?",  "\f", "x", "\xC3\xA9"};
    const int kind = random_below(seed, 100);
    if (kind < 3) {
        console_resize(&session, 1 + random_below(seed, 160), 1 + random_below(seed, 60));
    } else if (kind < 20) {
        int rows = 0;
        int columns = 0;
        vterm_get_size(session.vterm, &rows, &columns);
        const int above_quit = random_below(seed, rows) - 1; /* which would end the run */
        type(text_format("\033[<0;%d;%dM", random_below(seed, columns), above_quit).at);
    } else {
        type(kind < 25 ? junk[random_below(seed, COUNT_OF(junk))]
                       : keys[random_below(seed, COUNT_OF(keys))]);
    }
}

TEST(ten_thousand_random_events_do_no_harm)
{
    static const char *const boards[] = {"3", "3", "4", "7x5", "20"};
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        start(
            text_format("--first --level expert --think 0.002 --seed 1 --board %s", boards[i]).at);
        expect("X to move");
        for (int event = 0; event < 2000; event++) {
            send_random_event(&seed);
            console_read(&session, 1);
        }
        console_resize(&session, 20, 5);
        expect("too small need");
        type("q");
        expect_exit(0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_session(every_view_survives_any_size),
        with_session(a_resize_centres_the_game_at_once),
        with_session(a_small_window_takes_no_blind_move_but_escape_quits),
        with_session(the_smallest_window_plays_a_whole_game),
        with_session(unknown_sequences_do_nothing_and_none_reaches_the_shell),
        with_session(arrows_and_the_keypad_work_in_any_encoding_and_over_a_slow_link),
        with_session(only_a_key_restarts),
        with_session(a_signal_restores_the_terminal_and_ends_the_process),
        with_session(ctrl_z_gives_a_usable_shell_and_fg_repaints),
        with_session(it_exits_when_the_terminal_goes_away),
        with_session(a_terminal_that_cannot_draw_gets_line_mode),
        with_session(it_is_playable_on_lesser_terminals),
        with_session(ten_thousand_random_events_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
