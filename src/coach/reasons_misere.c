/* Why a move is good when completing a line loses. */
#include "reasons.h"
#include "shapes.h"

/* Whether the game goes on, and each free box completes a line of the mover's. Adds their marks. */
static bool is_cornered(const struct ttt_game *game, struct ttt_line *marks)
{
    const enum ttt_side mover = ttt_game_player(game)->currentPlayer;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_check_move(game, box) == TTT_OK &&
            !shapes_completes(game, box, mover, marks)) {
            return false;
        }
    }
    return ttt_game_winner(game) == TTT_PLAYING;
}

void merit_misere(struct match *match, int box, struct merit *merit)
{
    const char rival = match_mark(match, ttt_game_player(match->game)->nextPlayer);
    struct ttt_line marks = {0};
    ttt_game_play(match->game, box);
    if (is_cornered(match->game, &marks)) {
        merit->deed = text_format("leaves %c only boxes that complete a line", rival);
        merit->shape = text_format("a way to leave no safe box");
        merit->marks = marks;
    }
    ttt_game_undo(match->game);
}

void reasons_misere(struct match *match, struct hint *hint)
{
    const struct Player *player = ttt_game_player(match->game);
    const char mover = match_mark(match, player->currentPlayer);
    const char rival = match_mark(match, player->nextPlayer);
    struct ttt_line own_lines = {0};
    struct merit merit = {0};
    merit_misere(match, hint->verdict.best_box, &merit);
    if (is_cornered(match->game, &own_lines)) {
        hint->reason = text_format("Every free box completes a line, so the game is lost.");
        hint->marks = own_lines;
    } else if (merit.deed.at[0] != '\0') {
        hint->reason = text_format("It %s.", merit.deed.at);
        hint->marks = merit.marks;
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
}

void contrast_misere(struct match *match, struct choice choice, struct reason *reason)
{
    (void)match;
    (void)choice;
    (void)reason;
}
