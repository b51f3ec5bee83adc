/* Learns who wins, plays the best box, and asks the library for the rest of the line. */
#include "forced_win.h"

#include <string.h>

enum ttt_status forced_win_find(struct ttt_ai *ai, struct ttt_game *game, struct ttt_verdict known,
                                struct timer *timer, struct ttt_line *win)
{
    win->length = 0;
    enum ttt_status status =
        known.proven ? TTT_OK : ttt_ai_judge(ai, game, timer_poll, timer, &known);
    if (status != TTT_OK || !verdict_is_win(&known)) {
        return status;
    }
    struct ttt_line rest = {0};
    ttt_game_play(game, known.best_box);
    if (ttt_game_winner(game) == TTT_PLAYING) {
        const int moves = known.moves_left > 0 ? known.moves_left - 1 : ttt_game_box_count(game);
        status =
            ttt_ai_find_win(ai, game, winner_in(known.result), moves, timer_poll, timer, &rest);
    }
    ttt_game_undo(game);
    if (status == TTT_OK) {
        win->length = 1 + rest.length;
        win->boxes[0] = known.best_box;
        memcpy(&win->boxes[1], rest.boxes, (size_t)rest.length * sizeof rest.boxes[0]);
    }
    return status == TTT_UNPROVEN ? TTT_OK : status;
}
