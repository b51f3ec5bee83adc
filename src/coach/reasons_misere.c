/* Why a move is good when completing a line loses. */
#include "reasons.h"

enum ttt_status reasons_misere(struct match *match, struct hint *hint)
{
    const struct Player *player = ttt_game_player(match->game);
    const char mover = match_mark(match, player->currentPlayer);
    const char rival = match_mark(match, player->nextPlayer);
    int safe_boxes = 0;
    for (int box = 0; box < ttt_game_box_count(match->game); box++) {
        safe_boxes += ttt_game_check_move(match->game, box) == TTT_OK &&
                      !ttt_game_would_win(match->game, box, player->currentPlayer);
    }
    if (safe_boxes == 0) {
        hint->reason = text_format("Every free box completes a line, so the game is lost.");
    } else if (!hint->verdict.proven) {
        hint->reason = text_format("It completes no line, and looks best (an estimate).");
    } else if (hint->verdict.result == TTT_TIE) {
        hint->reason = text_format("It holds the tie: %c need never complete a line.", mover);
    } else if (hint->verdict.result == win_for(player->currentPlayer)) {
        hint->reason = text_format("It forces %c to complete a line in the end.", rival);
    } else {
        hint->reason = text_format("It is safe for now, but %c can force %c to complete a line.",
                                   rival, mover);
    }
    return TTT_OK;
}
