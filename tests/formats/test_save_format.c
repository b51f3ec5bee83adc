#include "playing.h"
#include "save_format.h"
#include "testing.h"

#include <string.h>

#define HEAD "tictactoe save 1\nboard: 3x3\nfirst: you\n"
#define BIG "tictactoe save 1\nboard: 15\nfirst: you\n"
#define GAME HEAD "score: 1 0 0\nmoves: 1 5\nundone: 8 2\n"

static struct text written(const struct match *match)
{
    struct text text = {""};
    FILE *out = fmemopen(text.at, sizeof text.at, "w");
    save_format_write(match, out);
    fclose(out);
    return text;
}

static struct save_fault fault; /* of the last reading */

/* The cause instead, if it does not load. */
static struct text rewritten_bytes(const char *record, size_t length)
{
    struct match match = {0};
    if (!save_format_read(record, length, &match, &fault)) {
        return fault.cause;
    }
    const struct text text = written(&match);
    match_release(&match);
    return text;
}

static struct text rewritten(const char *record)
{
    return rewritten_bytes(record, strlen(record));
}

static const char usual[] = "tictactoe save 3\nboard: 3x3\nwin: 3\nfirst: you\nlevel: ranked\n"
                            "alternate: no\nscore: 1 0 0\nmoves: 1 5\nundone: 8 2\n";

TEST(a_match_is_written_whole_and_read_back)
{
    struct app *app = begin("3", SEATING_FIRST, TTT_RANKED);
    play(app, "1 8 7 9");
    app_do(app, DO_RESTART, 0);
    play(app, "1 8");
    app_do(app, DO_UNDO, 0);
    assert_string_equal(written(app_match(app)).at, usual);
    assert_string_equal(rewritten(usual).at, usual);
    app_destroy(app);
}

TEST(every_setting_survives)
{
    static const char record[] = "tictactoe save 3\nboard: 20x7\nwin: 6\nfirst: player 2\n"
                                 "level: expert\nalternate: yes\nscore: 3 2 1\nmoves: t7 a1\n";
    assert_string_equal(rewritten(record).at, record);
    static const char misere[] = "tictactoe save 3\nboard: 4x4\nwin: 3\nrules: misere\nfirst: you\n"
                                 "level: easy\nalternate: no\nscore: 0 0 0\nmoves: d4\n";
    assert_string_equal(rewritten(misere).at, misere);
}

TEST(the_way_it_was_typed_changes_nothing)
{
    static const char *const variants[] = {
        "\xEF\xBB\xBFtictactoe save 1\r\nboard: 3x3\r\nfirst: you\r\nscore: 1 0 0\r\n"
        "moves: 1 5\r\nundone: 8 2\r\n",
        "\n  TicTacToe  SAVE\t1 \n\nUNDONE:8,2\n Moves :  A1   b2\nscore: 1, 0, 0\nFirst: "
        "YOU\nboard:3",
        "tictactoe save 1\rboard: 3x3\rfirst: you\rscore: 1 0 0\rmoves: 1 5\rundone: 8 2",
        HEAD "score: 1,0,0\nmoves:\na1\n5\nundone: 8;\n2",
        "> > tictactoe save 1\n>>\n>> board: 3\n> >first: you\n>> score: 1 0 0\n>> moves: 1\n>> 5\n"
        ">> undone: b3b1",
        "\u200Btic\u00ADtactoe save 1\u200E\nboard:\u202F3\nfirst: you\n\u200B\nscore: 1 0 0\n"
        "moves: 1\uFEFF5\u200B\nundone: 8 2"};
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        assert_string_equal(rewritten(variants[i]).at, usual);
        assert_false(fault.has_other_text);
    }
}

TEST(other_text_is_skipped_and_reported)
{
    static const char *const variants[] = {
        "Subject: game 2\n\nHi, here it is:\n" GAME,
        "# moves: 9\n" GAME,
        HEAD "score: 1 0 0 # so far\nmoves: 1 #a corner\n# then\n5\nundone: 8 2",
        GAME "Your turn!",
        GAME "\nSee you at 5\n-- \nTel: 555 1234\n555 1234\n10 High Street",
        GAME "https://example.org/1",
        "```\n" GAME "```\n"};
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        assert_string_equal(rewritten(variants[i]).at, usual);
        assert_true(fault.has_other_text && !fault.is_newer);
    }
}

TEST(a_newer_version_is_told_from_damage)
{
    assert_contains(rewritten("Hello\ntictactoe save 99\nanything").at, "newer");
    assert_true(fault.is_newer && !fault.has_other_text);
    assert_contains(rewritten(HEAD).at, "missing");
    assert_false(fault.is_newer);
}

TEST(moves_may_be_wrapped_anywhere)
{
    static const char *const games[] = {"h8i9j10k12a1", "h8 i9 j10 k10 a1"};
    static const char *const lines[] = {BIG "moves: ", BIG "moves:\nundone: "};
    for (size_t i = 0; i < COUNT_OF(games) * COUNT_OF(lines); i++) {
        const char *game = games[i / 2];
        const char *start = lines[i % 2];
        const struct text whole = rewritten(text_format("%s%s", start, game).at);
        assert_contains(whole.at, ": h8 i9 j10 k1");
        for (int cut = 0; game[cut] != '\0'; cut++) {
            const struct text wrapped = text_format("%s%.*s\r\n%s", start, cut, game, game + cut);
            assert_string_equal(rewritten(wrapped.at).at, whole.at);
        }
    }
}

TEST(utf16_is_read_in_both_byte_orders)
{
    static const uint_least16_t record[] = u"\uFEFF\u4F60\u597D \U0001F600\r\n" GAME;
    for (size_t high = 0; high < 2; high++) {
        char bytes[sizeof record];
        for (size_t i = 0; i < COUNT_OF(record); i++) {
            bytes[2 * i + high] = (char)(record[i] >> 8);
            bytes[2 * i + 1 - high] = (char)record[i];
        }
        assert_string_equal(rewritten_bytes(bytes, sizeof bytes - 2).at, usual);
        assert_contains(rewritten_bytes(bytes, sizeof bytes - 1).at, "damaged UTF-16");
    }
}

TEST(three_plain_numbers_are_a_score_however_large)
{
    static const char *const scores[] = {"1 200 300", "1,200,300", "1, 200, 300", "001 200 300"};
    for (size_t i = 0; i < COUNT_OF(scores); i++) {
        assert_contains(rewritten(text_format(HEAD "moves:\nscore: %s", scores[i]).at).at,
                        "score: 1 200 300\n");
    }
    assert_contains(rewritten(HEAD "moves:\nscore: 1000,5 0").at, "score: 1000 5 0\n");
}

TEST(a_fault_names_its_line_and_cause_and_replaces_nothing)
{
    static const struct {
        const char *record;
        int line;
        const char *cause;
    } faults[] = {
        {"", 0, "empty"},
        {"Dear diary\n", 1, "not a saved game"},
        {"\ntictactoe save 99\nanything", 2, "newer"},
        {HEAD, 0, "'moves:' line is missing"},
        {"tictactoe save 1\nfirst: you\nmoves:", 0, "'board:' line is missing"},
        {"tictactoe save 1\nboard: 3\nmoves:", 0, "'first:' line is missing"},
        {"tictactoe save 1\r\nboard: 21\r\nfirst: you\r\nmoves:", 2, "'21' is not a board size"},
        {"tictactoe save 1\nboard: 3\nfirst: me\nmoves:", 3, "'me' cannot start"},
        {HEAD "moves: 1 5 5", 4, "move 3, '5', is not allowed: the box is taken"},
        {HEAD "moves: 1 10", 4, "move 2, '10', is not a box"},
        {HEAD "moves: 1 4 2 5 3 6", 4, "the game is over"},
        {HEAD "moves: 1\nundone: 1", 5, "taken"},
        {HEAD "moves: 1\nmoves: 2", 5, "a second 'moves:'"},
        {HEAD "moves: 1\n# next\n2\n3 1", 7, "move 4, '1', is not allowed"},
        {BIG "moves: h8i\n9\nj1O", 6, "move 4, 'O', is not a box"},
        {BIG "moves: h8i9j1\n2", 4, "'j1', and '2' on the next line, may be one move or two"},
        {HEAD "moves: 1 #5", 4, "'#5', is not a box"},
        {HEAD "moves: 1\n\n2 3 and so on", 6, "may be moves"},
        {HEAD "moves: 1\nPage two\n2 3", 6, "'2 3' may be moves"},
        {HEAD "moves: 1\nwin: 3\n2 3", 6, "'2 3' may be moves"},
        {HEAD "moves: 1\n> 2", 5, "'2' is not quoted"},
        {HEAD "moves: 1\n> win: 3", 5, "'win: 3' is not quoted"},
        {HEAD "Nice one\nmoves: 1", 4, "'Nice one' is not a 'name: value' line"},
        {HEAD "moves: 1\nrules misere", 5, "not a 'name: value' line"},
        {HEAD "moves: 1\nrule = misere", 5, "not a 'name: value' line"},
        {HEAD "moves: 1\n\nrule: misere", 6, "'rule' is not a name"},
        {"rules: misere\n" GAME, 1, "'rules: misere' stands above"},
        {GAME "You wrote:\n> " HEAD, 8, "a second saved game"},
        {HEAD "score: 1,000 5\nmoves:", 4, "'1,000 5' seems to have a thousands separator"},
        {HEAD "score: 5 1,200\nmoves:", 4, "thousands"},
        {HEAD "score: 1 000 5\nmoves:", 4, "thousands"},
        {HEAD "score: 1.200 5 0\nmoves:", 4, "thousands"},
        {HEAD "colour: red", 4, "'colour' is not a name"},
        {HEAD "win: 4\nmoves:", 4, "'4' is not a win length"},
        {HEAD "level: \033[2J\nmoves:", 4, "'?[2J' is not a level"},
        {HEAD "rules: chess\nmoves:", 4, "'chess' is not a rule set; use standard"},
        {"tictactoe save 2\nboard: 5\nrules: misere\nfirst: you\nmoves:", 3, "up to 16 boxes"},
        {HEAD "alternate: maybe\nmoves:", 4, "not yes or no"},
        {HEAD "score: 1 2\nmoves:", 4, "not a score"},
        {HEAD "score: 1 2 99999999999\nmoves:", 4, "not a score"},
    };
    struct match match = {0};
    const struct settings settings = settings_default();
    match_start(&match, &settings);
    match_play(&match, 8);
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        struct text copy = text_format("%s", faults[i].record);
        struct save_fault error;
        assert_false(save_format_read(copy.at, strlen(copy.at), &match, &error));
        assert_contains(error.cause.at, faults[i].cause);
        assert_int_equal(error.line, faults[i].line);
        assert_string_equal(moves_of(&match).at, "9");
    }
    match_release(&match);
}

TEST(a_nul_does_not_hide_the_rest)
{
    char record[] = HEAD "moves: 1\0 5";
    struct match match = {0};
    struct save_fault error;
    assert_false(save_format_read(record, sizeof record - 1, &match, &error));
    assert_contains(error.cause.at, "not a saved game");
}

TEST(every_version_is_read_and_the_current_one_is_written)
{
    for (int version = 1; version <= 3; version++) {
        assert_string_equal(
            rewritten(
                text_format("tictactoe save %d\nboard: 3\nfirst: player 1\nlevel: strong\nmoves: 5",
                            version)
                    .at)
                .at,
            "tictactoe save 3\nboard: 3x3\nwin: 3\nfirst: player 1\nlevel: strong\n"
            "alternate: no\nscore: 0 0 0\nmoves: 5\n");
    }
    assert_contains(rewritten(HEAD "rules: misere\nmoves:").at, "level: medium\n");
    assert_contains(rewritten("tictactoe save 4\n").at, "reads up to version 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_is_written_whole_and_read_back),
        cmocka_unit_test(every_setting_survives),
        cmocka_unit_test(the_way_it_was_typed_changes_nothing),
        cmocka_unit_test(other_text_is_skipped_and_reported),
        cmocka_unit_test(a_newer_version_is_told_from_damage),
        cmocka_unit_test(moves_may_be_wrapped_anywhere),
        cmocka_unit_test(utf16_is_read_in_both_byte_orders),
        cmocka_unit_test(three_plain_numbers_are_a_score_however_large),
        cmocka_unit_test(a_fault_names_its_line_and_cause_and_replaces_nothing),
        cmocka_unit_test(a_nul_does_not_hide_the_rest),
        cmocka_unit_test(every_version_is_read_and_the_current_one_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
