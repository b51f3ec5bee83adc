#include "export.h"
#include "files.h"
#include "import.h"
#include "testing.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>

static struct import_hints no_hints(void)
{
    return (struct import_hints){.settings = settings_default()};
}

static struct match opened_from(const char *record, struct import_hints hints)
{
    struct opened opened = {0};
    struct import_error error;
    if (!import_bytes(record, strlen(record), &hints, &opened, &error)) {
        fail_msg("%s: %s", record, error.text.at);
    }
    return opened.match;
}

static struct text converted(const char *record, enum export_format format)
{
    struct match match = opened_from(record, no_hints());
    struct text error;
    char *text = export_text(&match, format, &error);
    const struct text kept = text_format("%s", text);
    free(text);
    match_release(&match);
    return kept;
}

static struct text refusal_of(const char *record, struct import_hints hints)
{
    struct opened opened = {0};
    struct import_error error;
    assert_false(import_bytes(record, strlen(record), &hints, &opened, &error));
    return error.text;
}

static struct settings random_settings(enum ttt_rules rules, uint64_t *seed)
{
    struct settings settings = settings_default();
    struct text error;
    assert_true(settings_read_rules(ttt_rules_name(rules), &settings, &error));
    settings_seat(&settings, (enum seating)random_below(seed, SEATINGS));
    struct settings other = settings;
    const int sides = random_below(seed, 2) == 0 ? 3 : BOARD_MAX_SIDE - 2;
    other.board.width = 3 + random_below(seed, sides);
    other.board.height = 3 + random_below(seed, sides);
    if (random_below(seed, 4) == 0) {
        other.board.width = other.board.height = 15;
    }
    other.board.win_length = 3 + random_below(seed, other.board.width - 2);
    return random_below(seed, 4) > 0 && settings_check(&other, &error) ? other : settings;
}

static struct match random_match(enum ttt_rules rules, uint64_t *seed)
{
    const struct settings settings = random_settings(rules, seed);
    const int boxes = settings.board.width * settings.board.height;
    struct position start = {.mover = "XO"[random_below(seed, 2)]};
    for (int marks = random_below(seed, 1 + random_below(seed, boxes)); marks > 0; marks--) {
        start.marks[random_below(seed, boxes)] = "XO"[random_below(seed, 2)];
    }
    struct match match = {0};
    struct text error;
    if (random_below(seed, 2) == 0 || !setup_match(&match, &settings, &start, &error)) {
        assert_int_equal(match_start(&match, &settings), TTT_OK);
    }
    int moves = random_below(seed, random_below(seed, 2) == 0 ? 4 : 2 * boxes);
    for (; moves > 0 && match_result(&match) == TTT_PLAYING; moves--) {
        assert_int_equal(match_play(&match, random_move(match.game, seed)), TTT_OK);
    }
    match_seek(&match,
               match_turns(&match) - (random_below(seed, 4) == 0 && match_turns(&match) > 0));
    return match;
}

static void check_same_game(const struct match *a, const struct match *b)
{
    assert_true(settings_are_same_game(&a->settings, &b->settings));
    const struct position positions[] = {setup_start(a), setup_start(b), setup_now(a),
                                         setup_now(b)};
    assert_memory_equal(&positions[0], &positions[1], sizeof positions[0]);
    assert_memory_equal(&positions[2], &positions[3], sizeof positions[0]);
    assert_int_equal(match_turns(a), match_turns(b));
    for (int turn = 0; turn < match_turns(a); turn++) {
        assert_int_equal(match_move_at(a, turn), match_move_at(b, turn));
    }
}

TEST(every_game_loads_back_from_every_form)
{
    uint64_t seed = 1;
    for (enum ttt_rules rules = 0; ttt_rules_name(rules) != NULL; rules++) {
        for (int round = 0; round < 400; round++) {
            struct match match = random_match(rules, &seed);
            for (enum export_format format = 0; format < EXPORT_FORMATS; format++) {
                struct text error;
                char *text = export_text(&match, format, &error);
                struct match back = opened_from(text, no_hints());
                check_same_game(&match, &back);
                assert_true(format != EXPORT_MOVES || count_in(text, "\n") == 1);
                match_release(&back);
                free(text);
            }
            match_release(&match);
        }
    }
}

TEST(a_list_has_a_heading_only_where_it_needs_one)
{
    static const char *const cases[][2] = {
        {"3x3: a1 b2", "1 5\n"},
        {"15x15: h8 i9", "h8 i9\n"},
        {"15x15: a1 b2", "15x15, 5 in a row: a1 b2\n"},
        {"15x15, 6 in a row: h8", "15x15, 6 in a row: h8\n"},
        {"3x3:", "3x3:\n"},
        {"3x3 misere: 5", "3x3 misere: 5\n"},
        {"9x9 ultimate: e5", "9x9 ultimate: e5\n"},
        {"xx.\n.o.\n...", "3x3, X at 1 2, O at 5, O starts:\n"},
        {"> 4X4 Misère, 3 in\r\n> a row, o AT b1, # mine\r\n> x starts:\r\n> 1. a1 c3 *",
         "4x4 misere, 3 in a row, O at b1, X starts: a1 c3\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(converted(cases[i][0], EXPORT_MOVES).at, cases[i][1]);
    }
}

TEST(a_faulty_heading_is_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        {"15x15 h8 i9", "'h8' is out of place"},
        {"15x15", "something is missing"},
        {"21x21: a1", "3 to 20"},
        {"3x3 chess: 1", "not a rule set"},
        {"15x15 misere: a1", "is played on"},
        {"4x4, 5 in a row: a1", "not a win length"},
        {"3x3, X at 1: 2", "something is missing"},
        {"3x3, X at 1, O at 1, X starts:", "'1' is not a free box"},
        {"3x3, X at d4, O starts:", "'d4' is not a free box"},
        {"9x9 ultimate, X at a1, O starts:", "only by their moves"},
        {"3x3: h8", "not a box"},
        {"4x4: a1\n4x4: b1", "'4x4:', is not a box"},
        {"(;GM[4]SZ[3]RU[chess, 3 in a row])", "not a rule set"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(refusal_of(cases[i][0], no_hints()).at, cases[i][1]);
    }
}

TEST(a_stated_game_replaces_the_one_in_use_but_not_one_that_was_asked_for)
{
    static const char *const records[] = {"4x4, 3 in a row: a1",
                                          "(;SZ[4]RU[freestyle, 3 in a row];B[aa])"};
    for (size_t i = 0; i < COUNT_OF(records); i++) {
        struct import_hints hints = no_hints();
        hints.settings.rules = TTT_MISERE;
        hints.settings.board = (struct board){4, 4, 4};
        struct match match = opened_from(records[i], hints);
        assert_true(match.settings.rules == TTT_STANDARD && match.settings.board.win_length == 3);
        match_release(&match);
        hints.names_win_length = true;
        assert_contains(refusal_of(records[i], hints).at, "3 in a row wins, but 4 was asked for");
        hints.names_rules = true;
        assert_contains(refusal_of(records[i], hints).at, "standard, but misere was asked for");
    }
}

TEST(sgf_gives_the_size_the_set_up_and_the_result)
{
    const struct text sgf = converted("4x3, X at a1, O at b1 b2, O starts: b3", EXPORT_SGF);
    assert_contains(sgf.at, "(;FF[4]GM[4]CA[UTF-8]AP[tictactoe:");
    assert_contains(sgf.at, "]SZ[4:3]\nRU[freestyle, 3 in a row]");
    assert_contains(sgf.at, "RE[W+]\nAB[aa]AW[ba][bb]PL[W]\n;W[bc])\n");
    assert_contains(converted("1 2 3 5 4 6 8 7 9", EXPORT_SGF).at, "RE[0]");
    assert_contains(converted("3x3 misere: 1 4 2 5 3", EXPORT_SGF).at, "RE[W+]");
    assert_contains(converted("h8", EXPORT_SGF).at, "SZ[15]");
    assert_lacks(converted("h8", EXPORT_SGF).at, "RE[");
    static const char resigned[] =
        "tictactoe save 3\nboard: 3\nfirst: computer\nmoves: 1\nresigned: o\n";
    assert_contains(converted(resigned, EXPORT_SGF).at, "PB[Computer]PW[You]RE[B+R]");
}

TEST(a_file_is_replaced_only_when_that_is_asked_for)
{
    struct match match = opened_from("1 5", no_hints());
    struct text error;
    assert_int_equal(export_file(&match, EXPORT_MOVES, "new", false, &error), EXPORT_WRITTEN);
    assert_string_equal(read_file("new"), "1 5\n");
    write_file("old", "mine");
    assert_int_equal(export_file(&match, EXPORT_MOVES, "old", false, &error), EXPORT_EXISTS);
    assert_string_equal(read_file("old"), "mine");
    assert_int_equal(export_file(&match, EXPORT_MOVES, "old", true, &error), EXPORT_WRITTEN);
    assert_string_equal(read_file("old"), "1 5\n");
    assert_int_equal(export_file(&match, EXPORT_SGF, "no/such", false, &error), EXPORT_FAILED);
    assert_contains(error.at, "no/such: No such file");
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_int_equal(export_file(&match, EXPORT_SGF, "pipe", true, &error), EXPORT_FAILED);
    assert_int_equal(export_file(&match, EXPORT_SGF, ".", false, &error), EXPORT_FAILED);
    assert_contains(error.at, "a folder");
    match_release(&match);
}

TEST(a_full_disk_leaves_the_folder_as_it_was)
{
    struct match match = opened_from("1 5", no_hints());
    struct text error;
    write_file("old", "mine");
    const int files = count_files(".");
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, before.rlim_max});
    const enum export_result created = export_file(&match, EXPORT_SAVE, "new", false, &error);
    const enum export_result replaced = export_file(&match, EXPORT_SAVE, "old", true, &error);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_true(created == EXPORT_FAILED && replaced == EXPORT_FAILED);
    assert_int_equal(count_files("."), files);
    assert_string_equal(read_file("old"), "mine");
    match_release(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_loads_back_from_every_form),
        cmocka_unit_test(a_list_has_a_heading_only_where_it_needs_one),
        cmocka_unit_test(a_faulty_heading_is_refused_with_the_cause),
        cmocka_unit_test(a_stated_game_replaces_the_one_in_use_but_not_one_that_was_asked_for),
        cmocka_unit_test(sgf_gives_the_size_the_set_up_and_the_result),
        in_scratch(a_file_is_replaced_only_when_that_is_asked_for),
        in_scratch(a_full_disk_leaves_the_folder_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
