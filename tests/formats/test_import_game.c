/* Which game a record is read as: its rules, its lettering and its win length. */
#include "export.h"
#include "notation.h"
#include "outcome.h"

#include <stdlib.h>

#define PSQ "Piskvorky 15x15, 11:11, 0\n8,8,0\n"
#define GO_FIVE "1. F8 A1 2. G8 A2 3. H8 A3 4. J8 A4 5. K8"
#define BOTH_SIDES "h8 j9 g7 k3 a1 l5 c2 m9 e12 n1"
#define SIX "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1"
#define DOUBLE_THREE "[Rule \"Renju\"]\ng8 a1 h8 c1 i9 e1 i10 g1 i8"

static struct import_hints under(const char *rules)
{
    struct import_hints hints = no_hints();
    struct text error;
    hints.names_rules = settings_read_rules(rules, &hints.settings, &error);
    return hints;
}

TEST(a_record_is_judged_by_its_own_rules)
{
    static const struct example examples[] = {
        {"(;GM[4]RU[RIF];B[hh])", "15x15 renju,"},
        {"(;SZ[19]RU[Free Renju];B[hh])", "19x19 renju,"},
        {"(;RU[4];B[hh])", "15x15 renju,"},
        {"(;RU[1];B[hh])", "15x15 exact,"},
        {"(;RU[Standard gomoku, swap2];B[hh])", "15x15 exact,"},
        {"(;RU[0]PB[Renju5];B[hh])", "(freestyle), 1 move, O to move. [Xh8]"},
        {"(;RU[Gomoku];B[hh])", "'Gomoku' leaves the rules open."},
        {PSQ "a.zip\nb.zip\n-1\n2,Standard1", "15x15 exact,"},
        {PSQ "a.zip\nb.zip\n-1\n1,Renju", "15x15 renju,"},
        {PSQ "RENJUSOLVER.zip\nb.zip\n-1\n1,Fastgame", "(freestyle), 1 move, O to move. [Xh8]"},
        {"[Rules \"exactly five\"]\n" SIX, "exact, 11 moves, O to move."},
        {DOUBLE_THREE,
         "8 moves, X to move. X lost by the next move, i8, a forbidden double three."},
        {"(;RU[Renju]AB[aa:ca][ea:fa];B[da])",
         "X lost by the next move, d1, a forbidden overline."},
    };
    static const struct example refused[] = {
        {"(;GM[4]\nRU[Caro];B[hh])", "line 2: its rules, 'Caro', are none that we play"},
        {"(;RU[9];B[hh])", "9 (caro)"},
        {"(;RU[2];B[hh])", "2 (a continuous game)"},
        {"(;RU[not renju];B[hh])", "'not renju'"},
        {PSQ "-1\n1,Caro2", "line 4: its rules, 'Caro2'"},
        {"[Rule \"Renju\"]\n[Rule \"1\"]\nh8", "exact, but renju was stated before"},
        {DOUBLE_THREE " o15", "move 9, 'i8', is not allowed"},
        {SIX " o15", "(rules?)"},
    };
    check_all(examples, COUNT_OF(examples), true);
    check_all(refused, COUNT_OF(refused), false);
}

TEST(rules_that_are_asked_for_never_silently_replace_a_records_own)
{
    assert_contains(outcome_with(SIX, under("exact")).at, "exact, 11 moves, O to move.");
    assert_contains(outcome_with(PSQ "1,Renju", under("renju")).at, "Read 15x15 renju");
    assert_contains(outcome_with(PSQ "1,Renju", under("standard")).at,
                    "renju, but standard was asked for");
    assert_contains(outcome_with(PSQ "1,Caro", under("exact")).at, "'Caro', are set aside");
}

TEST(the_lettering_is_the_only_one_that_fits)
{
    static const struct example examples[] = {
        {GO_FIVE " 1-0", "X has won. Only Go letters fit"},
        {GO_FIVE, "Xh8 Xi8 Xj8]"},
        {GO_FIVE " 0-1", "Xh8 Xj8 Xk8]"},
        {"[Result \"0-1\"]\n" GO_FIVE, "Xh8 Xj8 Xk8]"},
        {GO_FIVE " A5", "O has won"},
        {"l1 a1 m1 a2 n1 a3 o1 a4 p1", "X has won. Only Go letters fit"},
        {"15x15: " BOTH_SIDES, "Oj9"},
        {BOTH_SIDES " i1", "Oj9"},
    };
    check_all(examples, COUNT_OF(examples), true);
    assert_contains(outcome(BOTH_SIDES).at, "may be Go letters, which skip I (letters?)");
    assert_contains(outcome("k9 a1 m3 a2 k4 a3 n7 a4 l12 a5").at, "(letters?)");
    struct import_hints hints = no_hints();
    hints.letters = IMPORT_LETTERS_GO;
    assert_contains(outcome_with(BOTH_SIDES, hints).at, "Oi9");
    assert_contains(outcome_with("h8 i9", hints).at, "is in column I");
    hints.letters = IMPORT_LETTERS_ALL;
    assert_contains(outcome_with(BOTH_SIDES, hints).at, "Oj9");
    assert_contains(outcome_with(GO_FIVE, hints).at, "O to move");
}

TEST(numbers_in_twos_may_be_pairs)
{
    static const char *const pairs[] = {"8,9\n7,6\n10,11", "8 9\n7 6", "8,9 7,6", "8, 9\n0, 6"};
    static const char *const boxes[] = {"8,9", "8,9,7,6", "8 9 7 6", "8,9\n7,16"};
    struct import_hints hints = under("exact");
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_contains(outcome_with(pairs[i], hints).at, "x,y pairs");
        assert_contains(outcome_with(boxes[i], hints).at, "Read 15x15");
    }
}

TEST(ten_moves_by_its_rule_make_a_list_ultimate)
{
    const struct import_hints ultimate = under("ultimate");
    uint64_t seed = 26;
    for (int round = 0; round < 20; round++) {
        struct ttt_game *game = NULL;
        assert_int_equal(settings_create_game(&ultimate.settings, &game), TTT_OK);
        struct text list = {""};
        for (int turn = 1; ttt_game_winner(game) == TTT_PLAYING; turn++) {
            const int box = random_move(game, &seed);
            assert_int_equal(ttt_game_play(game, box), TTT_OK);
            list = text_format("%s %s", list.at, notation_name(ultimate.settings.board, box).at);
            assert_int_equal(strstr(outcome(list.at).at, "Read 9x9 ultimate") != NULL, turn >= 10);
        }
        assert_string_equal(outcome(list.at).at, outcome_with(list.at, ultimate).at);
        assert_null(strstr(outcome_with(list.at, under("standard")).at, "ultimate"));
        ttt_game_destroy(game);
    }
}

static struct text exported(const char *record, enum export_format format)
{
    const struct import_hints hints = no_hints();
    struct opened opened;
    struct import_error error;
    assert_true(import_bytes(record, strlen(record), &hints, &opened, &error));
    char *text = export_text(&opened.match, format, &error.text);
    const struct text copy = text_format("%s", text);
    free(text);
    match_release(&opened.match);
    return copy;
}

TEST(every_form_keeps_the_rules_and_the_letters)
{
    static const struct example games[] = {
        {"15x15 exact: " SIX, "RU[Standard]"},
        {"6x6 exact, 3 in a row: a1", "RU[exact, 3 in a row]"},
        {"15x15 renju, X at g8 h8 i9 i10, O starts: i8 a1", "RU[Renju]"},
        {"15x15: " GO_FIVE, "RU[Freestyle]"},
        {"15x15: " BOTH_SIDES, "RU[Freestyle]"},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        assert_contains(exported(games[i].record, EXPORT_SGF).at, games[i].expected);
        for (enum export_format format = 0; format < EXPORT_FORMATS; format++) {
            assert_string_equal(outcome(exported(games[i].record, format).at).at,
                                outcome(games[i].record).at);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_is_judged_by_its_own_rules),
        cmocka_unit_test(rules_that_are_asked_for_never_silently_replace_a_records_own),
        cmocka_unit_test(the_lettering_is_the_only_one_that_fits),
        cmocka_unit_test(numbers_in_twos_may_be_pairs),
        cmocka_unit_test(ten_moves_by_its_rule_make_a_list_ultimate),
        cmocka_unit_test(every_form_keeps_the_rules_and_the_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
