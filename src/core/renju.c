/* Renju: five in a row, in which X pays for the first move with forbidden moves. */
#include "fouls.h"
#include "rules.h"

enum { FIVE = 5 };

static bool fits(int width, int height, int win_length)
{
    return width == height && win_length == FIVE;
}

enum ttt_foul ttt_game_foul(const struct ttt_game *game, int box, bool marks[])
{
    if (!ttt_game_traits(game)->has_fouls || box < 0 || box >= ttt_game_box_count(game) ||
        ttt_game_boxes(game)[box].value != TTT_FREE) {
        return TTT_NO_FOUL;
    }
    struct cells cells;
    ttt_cells_fill(&cells, game);
    return ttt_foul_at(&cells, box, marks);
}

const char *ttt_foul_name(enum ttt_foul foul)
{
    static const char *const names[] = {[TTT_DOUBLE_THREE] = "double three",
                                        [TTT_DOUBLE_FOUR] = "double four",
                                        [TTT_OVERLINE] = "overline"};
    return (size_t)foul < sizeof names / sizeof names[0] ? names[foul] : NULL;
}

static const char *refusal(const struct ttt_game *game, int box)
{
    static const char *const reasons[] = {[TTT_DOUBLE_THREE] = "a double three is forbidden for X",
                                          [TTT_DOUBLE_FOUR] = "a double four is forbidden for X",
                                          [TTT_OVERLINE] =
                                              "an overline, of six or more, is forbidden for X"};
    const bool is_x = ttt_game_player(game)->currentPlayer == ttt_game_x_side(game);
    return is_x ? reasons[ttt_game_foul(game, box, NULL)] : NULL;
}

const struct rules ttt_renju_rules = {
    .name = "renju",
    .summary =
        "O wins with five or more, and X only with exactly five. Unless it makes five, X may "
        "not make a double three, a double four or an overline. With no box left to play, "
        "the game is tied.",
    .boards = "square boards, with five in a row",
    .games = {{"Renju", "Five in a row on 15x15, with forbidden moves to make it fair.", 15, 15,
               5}},
    .traits = {.line_wins = true, .can_be_set_up = true, .exact_lines = true, .has_fouls = true},
    .fits = fits,
    .refusal = refusal,
    .completes_line = ttt_line_is_completed_by,
    .judge = ttt_line_judge,
    .can_be_won = ttt_line_is_possible,
};
