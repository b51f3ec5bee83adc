#include "outcome.h"

#include <stdlib.h>
#include <string.h>

#define PSQ "Piskvorky 20x15, 11:11, 0\r\n"
#define FIVE "a1 a2 b1 b2 c1 c2 d1 d2 e1"

TEST(move_lists_open)
{
    static const struct example examples[] = {
        {"1 2", "Read 3x3, 2 moves, X to move. [Xa1 Ob1]"},
        {"1 2 3\n5 4 6", "6 moves"},
        {"1. 5 1 2. 9", "[Oa1 Xb2 Xc3]"},
        {"H8,I9;g9", "15x15 standard (freestyle), 3 moves, O to move. The list gives no size"},
        {"h8i9g9", "[Xh8 Xg9 Oi9]"},
        {"1.h8 i9\r\n2.g9 1-0\r\n", "[Xh8 Xg9 Oi9]"},
        {"1) h8 2) i9 3) g9 *", "[Xh8 Xg9 Oi9]"},
        {"1. h8 1... i9", "[Xh8 Oi9]"},
        {"o1 o2 o3\no4", "[Xo1 Oo2 Xo3 Oo4]"},
        {"# Renju\n> h8", "A comment speaks of other rules"},
        {"https://example.org/#/h8i9g9", "[Xh8 Xg9 Oi9]"},
        {"example.org/#/a1b2", "Read 15x15"},
        {"[Black \"P1\"]\n[Event \"# tictactoe save\"] [Size \"19\"]\n\n1. h8 i9 2. s9", "19x19"},
        {"[White \"b\"]\n1. h8 i9 2. g9 white 3. -- g7 4. a1", "[Xa1 Og7 Xh8 Xg9 Oi9]"},
        {"[Round \"1\"]\nh8 1-0\n[Round \"2\"]\ni9", "this is the first"},
        {"1,2\n3,5", "Read 3x3, 4 moves"},
        {FIVE, "9 moves, X has won."},
    };
    check_all(examples, COUNT_OF(examples), true);
}

TEST(doubtful_move_lists_are_refused)
{
    static const struct example examples[] = {
        {"h8\nj9\np3", "line 3: move 3, 'p3', is past the last column"},
        {"h8 j9 p3", "Go letters, which skip I (letters?)"},
        {"h8 i9 p3", "is not a box; use 1 to 225 or a1 to o15 (board?)"},
        {"1 2 10", "(board?)"},
        {"h8 10", "depends on the size"},
        {"1 h8 2 i9", "boxes or move numbers"},
        {"1. h8 i9 4. g9", "move 3, '4.', is not a box"},
        {"1.5 5.1", "'1.5', is not a box"},
        {"h8 1-0\ni9", "line 2: 'i9' comes after the result"},
        {"8,9\n7,6\n10,11", "may be boxes or x,y pairs"},
        {"1,1 2,2", "x,y pairs"},
        {"1. e4 e5 2. Nf3", "move 3, 'Nf3', is not a box, so this is no move list"},
        {"{\"moves\": [\n112,\n113]}", "nor is it a save"},
        {"[Black \"a\"]\nh8 i9 g9 g7 a1 a2 -- a3", "'--', is not a box"},
        {"[FEN \"x\"]\nh8", "FEN"},
        {"[Black \"a\nh8", "line 1: the tag"},
        {"h8 h8", "the box is taken"},
        {FIVE "\ne2", "line 2: move 10, 'e2'"},
        {FIVE " e2", "move 9 made a line of five or more, so the record may be of exactly five"},
    };
    check_all(examples, COUNT_OF(examples), false);
}

TEST(diagrams_open)
{
    static const char *const same[] = {
        "xo.\n...\n..x",
        "  X O .\r\n  . . .\r\n  . . X\r\n",
        " X | O | 3\n 4 | 5 | 6\n 7 | 8 | X\n",
        " X | O |\n---+---+---\n   |   |\n---+---+---\n   |   | X\n",
        "+-+-+-+\n|x|o| |\n| | | |\n| | |x|\n+-+-+-+",
        "xo-\n---\n--x",
        "   a b c\n 1 X O .\n 2 . . .\n 3 . . X\n",
        "3 . . x 3\n2 . . . 2\n1 x o . 1\n  A B C\nO to move.",
        "x│o│·\n─┼─┼─\n·│·│·\n─┼─┼─\n·│·│x",
    };
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        assert_string_equal(outcome(same[i]).at, "Read 3x3, 3 marks, O to move. [Xa1 Ob1 Xc3]");
    }
    static const struct example examples[] = {
        {"xo.\n...\n...", "X to move. The counts are equal"},
        {"o..\n...\n...", "1 mark, X to move. [Oa1]"},
        {"xx.\n...\n...\nx to play", "X to move. [Xa1 Xb1]"},
        {"....\n....\n...x", "4x3 standard, 1 mark, O to move. [Xd3]"},
        {"xxx\noo.\n...", "X has won"},
    };
    check_all(examples, COUNT_OF(examples), true);
}

TEST(doubtful_diagrams_are_refused)
{
    static const struct example examples[] = {
        {"xx.\n...\n...", "X has 2 marks and O has 0, so the side to move is not known"},
        {"xxx\nooo\n...", "both sides have a line"},
        {"x..\n....\n...", "line 2: this row has 4 boxes, and the first has 3"},
        {"x..\n.?.\n...\n...", "line 2: '.?.' is not a row"},
        {"x..\n# . #\n...\n...", "line 2: '# . #' is not a row"},
        {"x..\n...", "at least 3 rows"},
        {"x..\n...\n...\n\nx..\n.o.\n...", "seems to be 3x6"},
        {"0 x..\n1 ...\n2 ...", "line 1: the row numbers"},
        {"1 x..\n3 ...\n2 ...", "line 2: the row numbers"},
        {"7|8|9\n4|x|6\n1|2|3", "7 stands in box 1"},
        {"a b c d\nx..\n...\n...", "4 columns have letters"},
        {"A B C D E F G H J\nx........", "Go lettering"},
        {"   a b c   d e f   g h i\n 1 X _ _ | . . . | . . .", "line 2: bars part this row"},
    };
    check_all(examples, COUNT_OF(examples), false);
}

TEST(sgf_opens)
{
    static const struct example examples[] = {
        {"(;GM[4]SZ[15];B[hh];W[ig])",
         "Read 15x15 standard (freestyle), 2 moves, X to move. [Oi7 Xh8]"},
        {"\xEF\xBB\xBF ( ;GM[1]\n;B [ab] C[\xFF \\] ;W[cc\\] \\\\];W[ba])", "[Ob1 Xa2]"},
        {"(;GM[11]SZ[7:5];W[ge])", "7x5 standard (freestyle), 1 move, X to move. [Og5]"},
        {"(;;B[aa](;W[bb](;B[cc])(;B[dd]))(;W[ee]))", "main line. [Xa1 Ob2 Xc3]"},
        {"(;;B[aa])(;;B[bb])", "this is the first. [Xa1]"},
        {"(;AB[aa:bb]AddWhite[ee]PL[B]SZ[9]GM[4];AE[ab])", "4 marks, X to move. [Xa1 Xb1 Xb2 Oe5]"},
        {"(;AB[aa][bb];W[cc]TR[aa]RE[B+R])", "2 marks, 1 move, X to move."},
        {"(;GM[1]SZ[19]RU[Freestyle];B[hh];W[resign])", "O to move. [Xh8]"},
        {"(;GM[04]PB[name[3d]]PW[[2k] b]XX[my own text];B[hh])", "[Xh8]"},
        {"(;AB[aa][bb];AW[aa]PL[B])", "[Oa1 Xb2]"},
        {"(;C[from a\ntictactoe save 3\nboard: 3];B[hh])", "[Xh8]"},
        {"(;CA[Shift_JIS];B[hh]C[\x95\\];W[aa]C[a\\];B[cc\\] b])", "[Oa1 Xh8]"},
        {"(;CA[Big5];B[hh]C[\xB3\\];W[aa])", "[Oa1 Xh8]"},
        {"(;CA[gb2312]C[\xFF];B[hh])", "[Xh8]"},
        {"(;CA[UTF-16];B[hh] )", "[Xh8]"},
        {"(;GM[4]SZ[20];B[tt])", "[Xt20]"},
        {"(;GM[1]SZ[19]KM[6.5]AB[aa:da];B[ea])", "X has won"},
    };
    check_all(examples, COUNT_OF(examples), true);
}

TEST(doubtful_sgf_is_refused)
{
    static const struct example examples[] = {
        {"(;GM[1]SZ[19];B[pd];W[dp])", "a game of Go"},
        {"(;GM[1]KM[6.5];B[dd])", "a game of Go"},
        {"(;RU[Japanese];B[pd])", "a game of Go"},
        {"(;;B[pd])", "a game of Go"},
        {"(;GM[4];B[])", "is a pass"},
        {"(;GM[2];B[aa])", "another game"},
        {"(;GM[4]\nQPR[x];B[hh])", "line 2: 'x', in the property QPR, seems to hold stones"},
        {"(;GM[4]XY[hh];B[hi])", "seems to hold stones"},
        {"(;;B[hh]\r\n;B[hi])", "line 2: move 2 is by the side"},
        {"(;;B[hh]PL[B])", "has just moved"},
        {"(;;B[hh];AW[aa])", "after the first move"},
        {"(;AB[aa]AW[aa])", "the other side"},
        {"(;SZ[5]AB[af])", "off the 5x5 board"},
        {"(;SZ[5];B[fa])", "'fa', in the property B, is off the 5x5 board"},
        {"(;SZ[15];B[hh];W[tt])", "'tt', in the property W, is a pass"},
        {"(;;B[tt])", "is a pass"},
        {"(;;B[hh]C[a[1] b;W[aa])", "out of place"},
        {"(;SZ[25])", "not a board size"},
        {"(;;B[hh];W[h", "cut short"},
        {"(;;B[hh](;W[aa])", "cut short"},
        {"(;;B[hh]);W[aa])", "out of place"},
        {"(;;B[hh](;W[aa]);B[bb])", "out of place"},
        {"(;;B[hh]C[\x95\\];W[aa])", "encoding"},
    };
    check_all(examples, COUNT_OF(examples), false);
}

TEST(psq_opens_up_to_a_forfeit)
{
    static const struct example examples[] = {
        {PSQ "20,1,0\r\n2,15,31\r\na.exe\r\n-1\r\n",
         "20x15 standard (freestyle), 2 moves, X to move. [Xt1 Ob15]"},
        {PSQ "3,4\r\n5,6", "[Xc4 Oe6]"},
        {PSQ "3,4,0\r\n5,6\r\n-1", "[Xc4 Oe6]"},
        {PSQ "3,4,0\r\n3,4,9\r\n-1", "a forfeit, so this is the game before it. [Xc4]"},
        {PSQ "3,4,0\r\n0,0,9", "a forfeit, so this is the game before it. [Xc4]"},
        {PSQ "3,4,0\r\n" PSQ "5,5,0", "this is the first. [Xc4]"},
    };
    static const struct example refused[] = {
        {PSQ "3,4,0\n3,4,0\n5,5,0", "line 3: move 2, 'c4', is not allowed"},
        {PSQ "3,16,0", "line 2: move 1, '3,16', is not a box"},
        {PSQ "3,4,0\nx\n5,5,0", "line 4: '5,5,0' may be a move"},
        {PSQ "3,4,0\n5,1", "line 3: '5,1' may be a move"},
        {"Piskvorky 30x30, 1:1, 0", "not a board size"},
    };
    check_all(examples, COUNT_OF(examples), true);
    check_all(refused, COUNT_OF(refused), false);
}

TEST(a_damaged_save_is_reported_as_one)
{
    static const struct example examples[] = {
        {"tictactoe save 1\nboard: 3\nfirst: you\nmoves: 1\n1 2 3", "line 5: move 2"},
        {"x..\n...\n...\ntictactoe save 1\nboard: 3", "'first:' line is missing"},
        {"board: 3\nfirst: you\nmoves:\n1 2", "not a saved game; one starts with"},
        {"Dear Sir", "Nor is it a move list"},
        {"", "it is empty"},
    };
    check_all(examples, COUNT_OF(examples), false);
}

TEST(hints_fill_gaps_and_never_overrule_a_record)
{
    struct import_hints hints = no_hints();
    hints.to_move = 'O';
    assert_contains(outcome_with("xo.\n...\n...", hints).at, "O to move. [Xa1 Ob1]");
    assert_contains(outcome_with("1 2", hints).at, "X to move, but O was asked for");
    hints = no_hints();
    hints.settings.board = (struct board){9, 9, 4};
    hints.names_board = hints.names_win_length = true;
    assert_contains(outcome_with("a1 a2 b1 b2 c1 c2 d1", hints).at,
                    "9x9 standard, 7 moves, X has won.");
    assert_contains(outcome_with("k11", hints).at, "is not a box");
    assert_contains(outcome_with(PSQ, hints).at, "the board is 20x15, but 9x9 was asked for");
}

TEST(utf16_is_read_and_binary_is_not)
{
    assert_contains(outcome_of_bytes("\xFF\xFEh\0008\0", 6, no_hints()).at, "[Xh8]");
    assert_contains(outcome_of_bytes("h8\0i9", 5, no_hints()).at, "it is binary");
}

TEST(the_limits_are_exact)
{
    char *record = calloc(IMPORT_MAX_BYTES + 2, 1);
    assert_non_null(record);
    memset(record, ' ', IMPORT_MAX_BYTES);
    for (size_t depth = 0; depth < IMPORT_MAX_NESTING; depth++) {
        record[2 + 2 * depth] = '(';
        record[3 + 2 * depth] = ';';
        record[IMPORT_MAX_BYTES - 1 - depth] = ')';
    }
    assert_contains(outcome(record).at, "Read 15x15");
    record[0] = '(';
    record[1] = ';';
    assert_contains(outcome(record).at, "nested over 1000 deep");
    record[IMPORT_MAX_BYTES] = ')';
    assert_contains(outcome(record).at, "over 2 MB");
    free(record);
}

TEST(every_form_of_a_random_game_gives_its_position)
{
    uint64_t seed = 19;
    for (int round = 0; round < 50; round++) {
        struct ttt_game *game = game_after(15, 15, 5, "h8");
        struct text forms[] = {
            {"1. h8"}, {"(;GM[4];B[hh]"}, {"Piskvorky 15x15, 1:1, 0\n8,8,0"}, {""}};
        for (int turn = 1; turn < 8; turn++) {
            const int box = random_move(game, &seed);
            const int x = box % 15;
            const int y = box / 15;
            assert_int_equal(ttt_game_play(game, box), TTT_OK);
            forms[0] = text_format("%s %d. %c%d", forms[0].at, turn + 1, 'a' + x, y + 1);
            forms[1] = text_format("%s;%c[%c%c]", forms[1].at, "BW"[turn % 2], 'a' + x, 'a' + y);
            forms[2] = text_format("%s\n%d,%d,0", forms[2].at, x + 1, y + 1);
        }
        forms[1] = text_format("%s)", forms[1].at);
        for (int i = 0; i < 15 * 15; i++) {
            const enum ttt_value value = ttt_game_boxes(game)[(14 - i / 15) * 15 + i % 15].value;
            const char *mark = value == TTT_MARK_ONE ? "x" : "o";
            forms[3] = text_format("%s%s%s", forms[3].at,
                                   i % 15 == 0 ? text_format("\n%d ", 15 - i / 15).at : "",
                                   value == TTT_FREE ? "." : mark);
        }
        const struct text first = outcome(forms[0].at);
        assert_contains(first.at, "8 moves");
        for (size_t i = 1; i < COUNT_OF(forms); i++) {
            assert_contains(outcome(forms[i].at).at, strchr(first.at, '['));
        }
        ttt_game_destroy(game);
    }
}

TEST(a_line_of_a_diagram_is_told_from_moves_and_commands)
{
    static const char *const drawn[] = {" x . o", "...", " 1 | 2 | 3", "---+---", "  a b c d"};
    static const char *const typed[] = {"", "1 2 3", "o8 o9 o10", "x", "undo", "5"};
    for (size_t i = 0; i < COUNT_OF(drawn); i++) {
        assert_true(import_is_diagram_line(drawn[i]));
    }
    for (size_t i = 0; i < COUNT_OF(typed); i++) {
        assert_false(import_is_diagram_line(typed[i]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(move_lists_open),
        cmocka_unit_test(doubtful_move_lists_are_refused),
        cmocka_unit_test(diagrams_open),
        cmocka_unit_test(doubtful_diagrams_are_refused),
        cmocka_unit_test(sgf_opens),
        cmocka_unit_test(doubtful_sgf_is_refused),
        cmocka_unit_test(psq_opens_up_to_a_forfeit),
        cmocka_unit_test(a_damaged_save_is_reported_as_one),
        cmocka_unit_test(hints_fill_gaps_and_never_overrule_a_record),
        cmocka_unit_test(utf16_is_read_and_binary_is_not),
        cmocka_unit_test(the_limits_are_exact),
        cmocka_unit_test(every_form_of_a_random_game_gives_its_position),
        cmocka_unit_test(a_line_of_a_diagram_is_told_from_moves_and_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
