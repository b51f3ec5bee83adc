/* Exact: only a line of exactly the win length wins. A longer one is legal, and wins nothing. */
#include "rules.h"

const struct rules ttt_exact_rules = {
    .name = "exact",
    .summary = "The first to complete a line of exactly that length wins; a longer line wins "
               "nothing. If the board fills up first, the game is tied.",
    .boards = "boards with sides from 3 to 20",
    .games = {{"Exactly five", "Five in a row on 15x15, where six or more do not count.", 15, 15,
               5}},
    .traits = {.line_wins = true, .any_free_box = true, .can_be_set_up = true, .exact_lines = true},
    .completes_line = ttt_line_is_completed_by,
    .judge = ttt_line_judge,
    .can_be_won = ttt_line_is_possible,
};
