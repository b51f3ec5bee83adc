/* The table of named games. A test holds each claim about best play to the solver. */
#include "games.h"

const struct named_game games[] = {
    {"Classic", TTT_STANDARD, {3, 3, 3}, "Three in a row on 3x3.", TTT_TIE},
    {"Misere", TTT_MISERE, {3, 3, 3}, "On 3x3, whoever gets three in a row loses.", TTT_TIE},
    {"Ultimate",
     TTT_ULTIMATE,
     {9, 9, 3},
     "Nine boards in one. Your move picks the board for the reply.",
     TTT_PLAYING},
    {"Four in a row", TTT_STANDARD, {5, 5, 4}, "A short game of traps on 5x5.", TTT_TIE},
    {"Quick five",
     TTT_STANDARD,
     {10, 10, 5},
     "Five in a row on 10x10: a shorter game that either side may take.",
     TTT_PLAYING},
    {"Five in a row",
     TTT_STANDARD,
     {15, 15, 5},
     "The long game on 15x15, also called gomoku.",
     TTT_PLAYING},
};

const size_t game_count = COUNT_OF(games);

size_t games_find(const struct settings *settings)
{
    size_t index = 0;
    while (index < game_count && !(games[index].rules == settings->rules &&
                                   board_equals(games[index].board, settings->board))) {
        index++;
    }
    return index;
}

struct text games_describe(const struct named_game *game)
{
    static const char *const claims[] = {[TTT_PLAYING] = "",
                                         [TTT_ONE_WINS] = " X can force a win.",
                                         [TTT_TWO_WINS] = " O can force a win.",
                                         [TTT_TIE] = " Best play ties."};
    return text_format("%s%s", game->summary, claims[game->best_play]);
}
