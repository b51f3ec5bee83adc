/* The roles of the moves of a win, and its idea. */
#include "notation.h"
#include "playing.h"
#include "story.h"
#include "story_check.h"
#include "testing.h"

static struct ttt_line line_of(const struct match *match, const char *moves)
{
    struct ttt_line line = {0};
    for (struct text move; notation_take_move(&moves, &move);) {
        line.boxes[line.length++] = notation_read(match->settings.board, move.at);
    }
    return line;
}

static struct match match_after(const char *game, const char *moves)
{
    const struct settings settings = settings_for(game, SEATING_TWO_PLAYERS, TTT_MEDIUM);
    struct match match = {0};
    assert_int_equal(match_start(&match, &settings), TTT_OK);
    const struct ttt_line line = line_of(&match, moves);
    for (int i = 0; i < line.length; i++) {
        match_play(&match, line.boxes[i]);
    }
    return match;
}

TEST(a_win_on_3x3_is_a_threat_and_then_a_fork)
{
    static const char *const sentences[] = {
        "X at box 5 makes a threat, so O must block at box 9.",
        "O at box 9 is forced, to block X's line.",
        "X at box 7 makes a fork, and O cannot block both box 3 and box 4.",
        "O at box 3 blocks one threat, but X can still complete a line at box 4.",
        "X at box 4 completes the line."};
    struct match match = match_after("3", "1 2");
    const struct ttt_line win = line_of(&match, "5 9 7 3 4");
    for (int i = 0; i < win.length; i++) {
        assert_string_equal(story_sentence(&match, &win, i).words.at, sentences[i]);
    }
    assert_int_equal(story_sentence(&match, &win, 2).marks.length, 2);
    assert_string_equal(story_idea(&match, &win).words.at, "a threat, then a fork at box 7");
    assert_int_equal(match_turns(&match), 2);
    match_release(&match);
}

TEST(the_idea_is_the_double_threat_and_not_the_open_four_that_follows)
{
    struct match match = match_after("15", "f8 a1 g8 o1 h6 a15 h7 o15 b3 a3 c3 o13 d3 m1");
    const struct ttt_line win = line_of(&match, "e3 f3 h8 i8 h9 h10 h5");
    const struct story_idea idea = story_idea(&match, &win);
    assert_string_equal(idea.words.at, "a four, then a double three at h8");
    assert_int_equal(idea.shape, SHAPE_DOUBLE_THREE);
    assert_int_equal(idea.fours, 1);
    match_release(&match);
}

TEST(a_block_is_not_called_forced_if_the_mover_could_win_instead)
{
    struct match match = match_after("3", "1 4 2 5 9");
    assert_int_equal(story_step(&match, 2, TTT_SIDE_ONE, TTT_NO_BOX).role, ROLE_BLOCK);
    match_release(&match);
}

TEST(nearly_every_move_of_a_win_has_a_role_and_all_are_true)
{
    static const struct {
        const char *name;
        int games;
    } games[] = {{"3", 32}, {"3 misere", 16}, {"15", 4}, {"15 renju", 3}, {"9 ultimate", 3}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const struct story_tally tally = story_check(games[i].name, games[i].games, NULL);
        assert_true(tally.wins > 0);
        assert_int_equal(tally.false_claims, 0);
        assert_true(tally.with_role * 100 >= tally.moves * 95);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_on_3x3_is_a_threat_and_then_a_fork),
        cmocka_unit_test(the_idea_is_the_double_threat_and_not_the_open_four_that_follows),
        cmocka_unit_test(a_block_is_not_called_forced_if_the_mover_could_win_instead),
        cmocka_unit_test(nearly_every_move_of_a_win_has_a_role_and_all_are_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
