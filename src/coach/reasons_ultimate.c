/* Why a move is good in Ultimate: what it does in its small board, or where it sends the reply. */
#include "blocks.h"
#include "reasons.h"

typedef bool (*move_test)(struct ttt_game *game, int box);

static bool hands_over_board(struct ttt_game *game, int box)
{
    const enum ttt_side rival = ttt_game_player(game)->nextPlayer;
    bool hands_over = false;
    ttt_game_play(game, box);
    for (int reply = 0; reply < ttt_game_box_count(game); reply++) {
        hands_over |= ttt_game_would_win(game, reply, rival);
    }
    ttt_game_undo(game);
    return hands_over;
}

/* With one board left open, a free move is no gift. */
static bool gives_free_move(struct ttt_game *game, int box)
{
    ttt_game_play(game, box);
    const unsigned boards = blocks_playable(game);
    ttt_game_undo(game);
    return (boards & (boards - 1)) != 0;
}

/* To be free of a fault is a reason only if another move has it. */
static bool avoids(struct ttt_game *game, int box, move_test has_fault)
{
    bool is_possible = false;
    for (int other = 0; other < ttt_game_box_count(game) && !is_possible; other++) {
        is_possible = ttt_game_check_move(game, other) == TTT_OK && has_fault(game, other);
    }
    return is_possible && !has_fault(game, box);
}

/* What anyone can check on the board. Empty if there is nothing to point at. */
static struct text merit(struct ttt_game *game, int box, char rival)
{
    const struct Player player = *ttt_game_player(game);
    if (ttt_game_would_win(game, box, player.currentPlayer)) {
        return text_format("wins a board");
    }
    if (ttt_game_would_win(game, box, player.nextPlayer)) {
        return text_format("blocks a line in this board");
    }
    if (avoids(game, box, hands_over_board)) {
        return text_format("avoids handing %c a board", rival);
    }
    return avoids(game, box, gives_free_move) ? text_format("avoids giving %c a free move", rival)
                                              : (struct text){""};
}

static struct text prospect(const struct ttt_verdict *verdict, enum ttt_side mover, char rival)
{
    if (!verdict->proven) {
        return text_format("and looks best (an estimate)");
    }
    if (verdict->result == TTT_TIE) {
        return text_format("and holds the tie");
    }
    return verdict->result == win_for(mover) ? text_format("and forces a win")
                                             : text_format("though %c can force a win", rival);
}

enum ttt_status reasons_ultimate(struct match *match, struct hint *hint)
{
    struct ttt_game *game = match->game;
    const struct Player player = *ttt_game_player(game);
    const char rival = match_mark(match, player.nextPlayer);
    const struct text seen = merit(game, hint->verdict.best_box, rival);
    ttt_game_play(game, hint->verdict.best_box);
    const bool wins = ttt_game_winner(game) == win_for(player.currentPlayer);
    ttt_game_undo(game);
    if (wins) {
        hint->reason = text_format("It wins a third board in a line, and the game.");
    } else if (seen.at[0] != '\0') {
        hint->reason = text_format("It %s, %s.", seen.at,
                                   prospect(&hint->verdict, player.currentPlayer, rival).at);
    }
    return TTT_OK;
}
