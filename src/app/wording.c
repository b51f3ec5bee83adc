#include "wording.h"

#include "notation.h"

const char *wording_player(const struct match *match, enum ttt_side side)
{
    if (match->settings.two_players) {
        return side == TTT_SIDE_ONE ? "Player 1" : "Player 2";
    }
    return side == TTT_SIDE_ONE ? "You" : "Computer";
}

static struct text announce_winner(const struct match *match, enum ttt_side side)
{
    const char mark = match_mark(match, side);
    if (match->settings.two_players) {
        return text_format("%c wins. That's %s!", mark, wording_player(match, side));
    }
    return text_format("%c wins. That's %s", mark, side == TTT_SIDE_ONE ? "you!" : "the computer.");
}

struct text wording_status(const struct match *match)
{
    const enum ttt_result result = ttt_game_winner(match->game);
    if (result != TTT_PLAYING) {
        return result == TTT_TIE ? text_format("It's a tie.")
                                 : announce_winner(match, winner_in(result));
    }
    const enum ttt_side side = ttt_game_player(match->game)->currentPlayer;
    const char mark = match_mark(match, side);
    if (match->settings.two_players) {
        return text_format("%s's turn: %c to move.", wording_player(match, side), mark);
    }
    return text_format("%s: %c to move.", side == TTT_SIDE_ONE ? "Your turn" : "Computer thinking",
                       mark);
}

struct text wording_computer_move(const struct match *match)
{
    const struct Player *player = ttt_game_player(match->game);
    if (player->selectedBox == TTT_NO_BOX || !match_is_computer(match, player->nextPlayer)) {
        return (struct text){""};
    }
    return text_format("Computer plays %s.",
                       notation_name(match->settings.board, player->selectedBox).at);
}

struct text wording_refusal(const struct match *match, int box, enum ttt_status status)
{
    if (status == TTT_TAKEN) {
        return text_format("Box %s is taken. Pick a free one.",
                           notation_name(match->settings.board, box).at);
    }
    return text_format("No move: %s.", ttt_status_text(status));
}

struct text wording_score(const struct match *match)
{
    return text_format("%s: %d, %s: %d, Ties: %d", wording_player(match, TTT_SIDE_ONE),
                       match_score(match, TTT_ONE_WINS), wording_player(match, TTT_SIDE_TWO),
                       match_score(match, TTT_TWO_WINS), match_score(match, TTT_TIE));
}

struct text wording_board(struct board board)
{
    return board_is_classic(board)
               ? text_format("3x3")
               : text_format("%dx%d, %d in a row", board.width, board.height, board.win_length);
}

struct text wording_rules(struct board board)
{
    return text_format("X starts, and the sides take turns to mark a free box. The first with %d "
                       "in a row, across, down or diagonally, is the winner. If the board fills "
                       "up first, the game is tied.",
                       board.win_length);
}
