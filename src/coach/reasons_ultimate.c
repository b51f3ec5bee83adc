/* Why a move is good in Ultimate: what it does in its small board, or where it sends the reply. */
#include "prizes.h"
#include "reasons.h"
#include "sending.h"
#include "shapes.h"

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

static bool hands_over_game(struct ttt_game *game, int box, struct ttt_line *marks)
{
    const enum ttt_side rival = ttt_game_player(game)->nextPlayer;
    if (prizes_after(game, box, rival, 1, PRIZE_GAME) == 0) {
        return false;
    }
    prizes_threat(game, rival, prizes_third_boards(game, rival), marks);
    return true;
}

/* With one board left open, a free move is no gift. */
static bool gives_free_move(struct ttt_game *game, int box, struct ttt_line *marks)
{
    (void)marks;
    return sending_is_free(sending_boards(game, box));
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
    return prizes_after(game, box, ttt_game_player(game)->currentPlayer, 0, PRIZE_GAME) != 0;
}

void merit_ultimate(struct match *match, int box, struct merit *merit)
{
    struct ttt_game *game = match->game;
    const struct Player player = *ttt_game_player(game);
    const char rival = match_mark(match, player.nextPlayer);
    if (!wins_game(game, box) &&
        prizes_after(game, box, player.currentPlayer, 2, PRIZE_GAME) != 0) {
        merit->deed = sending_trap(match, box, PRIZE_GAME);
        merit->shape = text_format("a way to leave %c no safe reply", rival);
        prizes_light(game, box, player.currentPlayer, PRIZE_GAME, &merit->marks);
    } else if (shapes_completes(game, box, player.currentPlayer, &merit->marks)) {
        merit->deed = wins_game(game, box)
                          ? text_format("wins a third board in a line, and the game")
                          : text_format("wins a board");
        merit->shape = text_format("a board to win");
    } else if (shapes_completes(game, box, player.nextPlayer, &merit->marks)) {
        merit->deed = text_format("blocks a line in this board");
        merit->shape = text_format("a line to block");
    } else if (avoids(game, box, hands_over_game, &merit->marks)) {
        merit->deed = text_format("avoids handing %c the game", rival);
        merit->shape = text_format("a board to keep %c out of", rival);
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

/* Speaks of a box with which the other side would win the game, if there is one. */
static bool tell_threat(struct match *match, struct hint *hint)
{
    struct ttt_game *game = match->game;
    const struct Player player = *ttt_game_player(game);
    const char rival = match_mark(match, player.nextPlayer);
    const int box = hint->verdict.best_box;
    const int threat = prizes_threat(game, player.nextPlayer,
                                     prizes_third_boards(game, player.nextPlayer), &hint->marks);
    if (threat == TTT_NO_BOX) {
        return false;
    }
    const struct text warning =
        text_format("%c threatens to win the game at %s.", rival, reason_box(match, threat).at);
    if (prizes_after(game, box, player.nextPlayer, 1, PRIZE_GAME) != 0) {
        hint->reason = text_format("%s This box cannot save the game.", warning.at);
        return true;
    }
    struct text deed = sending_tell(match, box);
    if (box == threat) {
        deed = text_format("blocks that line");
    } else if (prizes_after(game, box, player.currentPlayer, 0, prizes_board_of(game, threat)) !=
               0) {
        deed = text_format("wins that board first");
    }
    hint->reason = text_format("%s This box %s, %s.", warning.at, deed.at,
                               prospect(&hint->verdict, player.currentPlayer, rival).at);
    return true;
}

void reasons_ultimate(struct match *match, struct hint *hint)
{
    const struct Player player = *ttt_game_player(match->game);
    const char rival = match_mark(match, player.nextPlayer);
    struct merit merit = {0};
    merit_ultimate(match, hint->verdict.best_box, &merit);
    if (prizes_after(match->game, hint->verdict.best_box, player.currentPlayer, 2, PRIZE_GAME) !=
        0) {
        hint->reason = text_format("It %s.", merit.deed.at);
        hint->marks = merit.marks;
    } else if (!tell_threat(match, hint) && merit.deed.at[0] != '\0') {
        hint->reason = text_format("It %s, %s.", merit.deed.at,
                                   prospect(&hint->verdict, player.currentPlayer, rival).at);
        hint->marks = merit.marks;
    }
}
