#include "files.h"
#include "options.h"
#include "testing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static struct options options;

/* The error for a command line, or "" if there is none. */
static struct text error_for(const char *line)
{
    static struct text words;
    static char *argv[16];
    words = text_format("tictactoe %s", line);
    int argc = 0;
    for (char *word = strtok(words.at, " "); word != NULL; word = strtok(NULL, " ")) {
        argv[argc++] = word;
    }
    argv[argc] = NULL;
    struct text error = {""};
    const bool valid = options_read(argc, argv, &options, &error);
    assert_int_equal(valid, error.at[0] == '\0');
    return error;
}

TEST(the_defaults)
{
    assert_string_equal(error_for("").at, "");
    assert_int_equal(options.command, COMMAND_PLAY);
    assert_int_equal(options.settings.level, TTT_RANKED);
    assert_true(board_equals(options.settings.board, (struct board){3, 3, 3}) && !options.seated);
}

TEST(new_rules_come_with_medium)
{
    assert_string_equal(error_for("--rules misere").at, "");
    assert_int_equal(options.settings.level, TTT_MEDIUM);
    assert_string_equal(error_for("--board 15 --first --plain").at, "");
    assert_true(options.settings.level == TTT_RANKED && options.seated && options.plain);
    assert_string_equal(error_for("--board 9 --rules Ultimate").at, "");
    assert_true(board_equals(options.settings.board, (struct board){9, 9, 3}));
    assert_string_equal(error_for("-h").at, "");
    assert_int_equal(options.command, COMMAND_HELP);
}

TEST(values_come_either_way_in_any_case_and_order)
{
    assert_string_equal(error_for("--win 6 --level=EASY --board 9X7 --second --think=.25").at, "");
    assert_true(board_equals(options.settings.board, (struct board){9, 7, 6}));
    assert_int_equal(options.settings.level, TTT_EASY);
    assert_int_equal(options.settings.first, TTT_SIDE_TWO);
    assert_true(options.think_seconds == 0.25);

    assert_string_equal(error_for("solve 1 --all b2").at, "");
    assert_true(options.command == COMMAND_SOLVE && options.all && isinf(options.think_seconds));
    assert_int_equal(options.move_count, 2);
    assert_string_equal(options.moves[1], "b2");
}

TEST(options_and_words_mix_whatever_the_environment_says)
{
    static const char *const lines[] = {"solve --all 1 2",         "--all solve 1 2",
                                        "solve 1 2 --ascii --all", "solve 1 --board 3 --all -- 2",
                                        "--all -- solve 1 2",      "solve --all 1 2 --"};
    for (int strict = 0; strict < 2; strict++) {
        assert_int_equal(strict ? setenv("POSIXLY_CORRECT", "1", 1) : 0, 0);
        for (size_t i = 0; i < COUNT_OF(lines); i++) {
            assert_string_equal(error_for(lines[i]).at, "");
            assert_true(options.command == COMMAND_SOLVE && options.all);
            assert_int_equal(options.move_count, 2);
            assert_string_equal(text_format("%s %s", options.moves[0], options.moves[1]).at, "1 2");
        }
        assert_string_equal(error_for("solve -- 1 --all").at, "");
        assert_true(!options.all && options.move_count == 2);
        assert_contains(error_for("solve 1 --nonsense").at, "'--nonsense'");
    }
    unsetenv("POSIXLY_CORRECT");
}

TEST(an_error_names_the_bad_value_and_what_is_allowed)
{
    static const char *const cases[][3] = {
        {"--level harder", "'harder'", "easy, ranked, medium, hard, strong or expert"},
        {"--level", "--level", "easy"},
        {"--board 2", "'2'", "3 to 20"},
        {"--board 5x21", "'5x21'", "3 to 20"},
        {"--board 5x", "'5x'", "WxH"},
        {"--board 4x6 --win 7", "'7'", "3 to 6"},
        {"--rules chess", "'chess'", "misere"},
        {"solve --rules MISÈRE --board 6x3", "6x3", "up to 16 boxes"},
        {"--rules ultimate --board 3", "3x3", "9x9"},
        {"--rules ultimate --win 4", "4 in a row", "3 in a row"},
        {"--think 0", "'0'", "above 0"},
        {"--think nan", "'nan'", "seconds"},
        {"--think 1e999", "'1e999'", "seconds"},
        {"--think 1s", "'1s'", "seconds"},
        {"--seed -1", "'-1'", "whole number"},
        {"--seed 18446744073709551616", "'18446744073709551616'", "18446744073709551615"},
        {"--nonsense", "'--nonsense'", "--help"},
        {"-xy", "'-x'", "--help"},
        {"--plain=yes", "'--plain=yes'", "no value"},
        {"--first --second", "--second", "one of"},
        {"--save=", "--save", "file"},
        {"--all", "--all", "solve"},
        {"solve --first", "--first", "a game"},
        {"--lan", "--lan", "for host"},
        {"host --level easy", "--level", "for a game"},
        {"host 65536", "'65536'", "65535"},
        {"join", "invitation", "HOST:PORT/CODE"},
        {"join a:1/b --board 5", "--board", "a game, solve, host"},
        {"engine now", "'now'", "only options"},
        {"games 1", "'1'", "only options"},
        {"export 0", "'0'", "tictactoe games"},
        {"export game.txt", "'game.txt'", "--load"},
        {"export 99999999999", "'99999999999'", "number"},
        {"export 1 2", "'2'", "one word"},
        {"export 1 --all", "'1'", "--all"},
        {"export --all --load a", "--all", "--load"},
        {"export --board 15", "--board", "--load"},
        {"export --format pgn", "'pgn'", "save, sgf or moves"},
        {"--format sgf", "--format", "for export"},
        {"slove", "'slove'", "solve, engine"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct text error = error_for(cases[i][0]);
        assert_contains(error.at, cases[i][1]);
        assert_contains(error.at, cases[i][2]);
        assert_lacks(error.at, "\n");
    }
}

/* Every option that `from` names must be in `in`. Gives how many times one was named. */
static int check_options_named(const char *from, const char *in)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz-";
    int named = 0;
    for (const char *next = strstr(from, "--"); next != NULL; next = strstr(next + 2, "--")) {
        const int length = (int)strspn(next, letters);
        if (length > 2) {
            assert_contains(in, text_format("%.*s", length, next).at);
            named++;
        }
    }
    return named;
}

static const char *help(void)
{
    static char text[4096];
    FILE *out = fmemopen(text, sizeof text, "w");
    options_print_help(out);
    fclose(out);
    return text;
}

TEST(help_and_the_man_page_name_the_same_options)
{
    static char unescaped[1 << 15];
    size_t length = 0;
    const char *text = read_file(SOURCE_DIR "/docs/tictactoe.6");
    assert_non_null(text);
    for (; text != NULL && *text != '\0'; text++) {
        unescaped[length] = *text;
        length += *text != '\\';
    }
    unescaped[length] = '\0';
    assert_int_equal(check_options_named(help(), unescaped), count_in(help(), "\n  --"));
    assert_true(check_options_named(unescaped, help()) >= count_in(help(), "\n  --"));
}

/* What Tab offers after these words, each between spaces. */
static struct text completions(const char *words, const char *start)
{
    write_file("help", help());
    const struct text command = text_format(
        "bash -c '. \"$0\"; tictactoe() { cat help; }; COMP_WORDS=(tictactoe %s \"%s\"); "
        "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _tictactoe; printf \" %%s \" \"${COMPREPLY[*]}\"' "
        "'%s/scripts/completion.bash' >offered",
        words, start, SOURCE_DIR);
    assert_int_equal(system(command.at), 0);
    return text_format("%s", read_file("offered"));
}

TEST(completion_offers_what_each_command_takes)
{
    static const char *const commands[] = {"",
                                           "practice",
                                           "practise",
                                           "learn",
                                           "analyse",
                                           "analyze",
                                           "host",
                                           "join 127.0.0.1:1/abcd-efgh",
                                           "solve",
                                           "engine",
                                           "games",
                                           "export",
                                           "--save solve",
                                           "--think 1 solve"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const struct text offered = completions(commands[i], "--");
        int taken = 0;
        for (const char *row = strstr(help(), "\n  --"); row != NULL;
             row = strstr(row + 1, "\n  --")) {
            const struct text option = text_format("%.*s", (int)strcspn(row + 3, " "), row + 3);
            const bool has_value = row[3 + strlen(option.at) + 1] != ' ';
            const struct text line =
                text_format("%s %s%s", commands[i], option.at, has_value ? " 3" : "");
            if (strstr(error_for(line.at).at, "does not go with") == NULL) {
                assert_contains(offered.at, text_format(" %s ", option.at).at);
                taken++;
            }
        }
        assert_int_equal(count_in(offered.at, " --"), taken);
    }
}

TEST(completion_offers_every_level_and_rule_set)
{
    assert_string_equal(completions("--level", "").at, " easy ranked medium hard strong expert ");
    assert_string_equal(completions("export --format", "").at, " save sgf moves ");
    struct text names = {" "};
    for (enum ttt_rules rules = 0; ttt_rules_name(rules) != NULL; rules++) {
        names = text_format("%s%s ", names.at, ttt_rules_name(rules));
    }
    assert_string_equal(completions("solve --rules =", "").at, names.at);
}

TEST(a_lesson_a_theme_or_a_grade_that_the_game_lacks_is_refused_with_the_choices)
{
    assert_contains(error_for("learn forks").at,
                    "'forks' is not a lesson of this game; use line, ");
    assert_contains(error_for("learn exam --board 15").at, "is not a lesson");
    assert_contains(error_for("learn --board 7x3").at, "no course for 7x3");
    assert_contains(error_for("practice --theme four-three").at, "fork");
    assert_contains(error_for("practice --grade 10").at, "use 1 to 9");
    assert_contains(error_for("learn --theme fork").at, "it is for practice");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(the_defaults),
        in_scratch(new_rules_come_with_medium),
        in_scratch(values_come_either_way_in_any_case_and_order),
        in_scratch(options_and_words_mix_whatever_the_environment_says),
        in_scratch(an_error_names_the_bad_value_and_what_is_allowed),
        in_scratch(help_and_the_man_page_name_the_same_options),
        in_scratch(completion_offers_what_each_command_takes),
        in_scratch(completion_offers_every_level_and_rule_set),
        cmocka_unit_test(
            a_lesson_a_theme_or_a_grade_that_the_game_lacks_is_refused_with_the_choices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
