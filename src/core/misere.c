/* Misere: whoever completes a line loses. */
#include "rules.h"

static bool fits(int width, int height, int win_length)
{
    (void)win_length;
    return width * height <= MISERE_MAX_BOXES;
}

static enum ttt_result check_winner(const struct ttt_game *game, bool winning[])
{
    const enum ttt_result usual = ttt_line_judge(game, winning);
    if (usual == TTT_ONE_WINS) {
        return TTT_TWO_WINS;
    }
    return usual == TTT_TWO_WINS ? TTT_ONE_WINS : usual;
}

const struct rules ttt_misere_rules = {
    .name = "misere",
    .summary = "Whoever completes a line loses, so make the other side do it. If the board fills "
               "up first, the game is tied.",
    .boards = "boards of up to 16 boxes, such as 3x3, 5x3 and 4x4",
    .games = {{"Misere", "On 3x3, whoever gets three in a row loses. Best play ties.", 3, 3, 3}},
    .traits = {.line_loses = true, .any_free_box = true, .can_be_set_up = true},
    .fits = fits,
    .completes_line = ttt_line_is_completed_by,
    .judge = check_winner,
    .can_be_won = ttt_line_is_possible,
};
