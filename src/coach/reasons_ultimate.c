/* Why a move is good in Ultimate: what it does in its small board, or where it sends the reply. */
#include "reasons.h"
#include "shapes.h"
#include "small_boards.h"

/* Adds the marks that the fault is about, if there are any. */
typedef bool (*fault_test)(struct ttt_game *game, int box, struct ttt_line *marks);

static bool hands_over_board(struct ttt_game *game, int box, struct ttt_line *marks)
{
    const enum ttt_side rival = ttt_game_player(game)->nextPlayer;
    bool hands_over = false;
    ttt_game_play(game, box);
    for (int reply = 0; reply < ttt_game_box_count(game); reply++) {
        hands_over |=
            ttt_game_would_win(game, reply, rival) && shapes_completes(game, reply, rival, marks);
    }
    ttt_game_undo(game);
    return hands_over;
}

/* With one board left open, a free move is no gift. */
static bool gives_free_move(struct ttt_game *game, int box, struct ttt_line *marks)
{
    (void)marks;
    ttt_game_play(game, box);
    const unsigned boards = small_boards_playable(game);
    ttt_game_undo(game);
    return (boards & (boards - 1)) != 0;
}

/* To be free of a fault is a reason only if another move has it. */
static bool avoids(struct ttt_game *game, int box, fault_test has_fault, struct ttt_line *marks)
{
    if (has_fault(game, box, &(struct ttt_line){0})) {
        return false;
    }
    bool is_possible = false;
    for (int other = 0; other < ttt_game_box_count(game); other++) {
        is_possible |= ttt_game_check_move(game, other) == TTT_OK && has_fault(game, other, marks);
    }
    return is_possible;
}

static bool wins_game(struct ttt_game *game, int box)
{
    const enum ttt_side mover = ttt_game_player(game)->currentPlayer;
    ttt_game_play(game, box);
    const bool wins = ttt_game_winner(game) == win_for(mover);
    ttt_game_undo(game);
    return wins;
}

void merit_ultimate(struct match *match, int box, struct merit *merit)
{
    struct ttt_game *game = match->game;
    const struct Player player = *ttt_game_player(game);
    const char rival = match_mark(match, player.nextPlayer);
    if (shapes_completes(game, box, player.currentPlayer, &merit->marks)) {
        merit->deed = wins_game(game, box)
                          ? text_format("wins a third board in a line, and the game")
                          : text_format("wins a board");
        merit->shape = text_format("a board to win");
    } else if (shapes_completes(game, box, player.nextPlayer, &merit->marks)) {
        merit->deed = text_format("blocks a line in this board");
        merit->shape = text_format("a line to block");
    } else if (avoids(game, box, hands_over_board, &merit->marks)) {
        merit->deed = text_format("avoids handing %c a board", rival);
        merit->shape = text_format("a board to keep %c out of", rival);
    } else if (avoids(game, box, gives_free_move, &merit->marks)) {
        merit->deed = text_format("avoids giving %c a free move", rival);
        merit->shape = text_format("a free move to deny %c", rival);
    }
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

void reasons_ultimate(struct match *match, struct hint *hint)
{
    const struct Player player = *ttt_game_player(match->game);
    const char rival = match_mark(match, player.nextPlayer);
    struct merit merit = {0};
    merit_ultimate(match, hint->verdict.best_box, &merit);
    hint->marks = merit.marks;
    if (wins_game(match->game, hint->verdict.best_box)) {
        hint->reason = text_format("It %s.", merit.deed.at);
    } else if (merit.deed.at[0] != '\0') {
        hint->reason = text_format("It %s, %s.", merit.deed.at,
                                   prospect(&hint->verdict, player.currentPlayer, rival).at);
    }
}

void contrast_ultimate(struct match *match, struct choice choice, struct reason *reason)
{
    (void)match;
    (void)choice;
    (void)reason;
}
