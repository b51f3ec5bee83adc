/* Says where a move in Ultimate sends the reply. */
#include "sending.h"

#include "notation.h"
#include "prizes.h"
#include "small_boards.h"

#include <string.h>

unsigned sending_boards(struct ttt_game *game, int box)
{
    ttt_game_play(game, box);
    const unsigned boards = small_boards_playable(game);
    ttt_game_undo(game);
    return boards;
}

struct text sending_name(const struct ttt_game *game, unsigned prize)
{
    if (prize == PRIZE_GAME) {
        return text_format("the game");
    }
    /* A reason names several boards, and has no room for the range of each. */
    const struct text name = notation_small_boards(game, prize);
    return text_format("%.*s", (int)strcspn(name.at, "(") - 1, name.at);
}

struct text sending_tell(struct match *match, int box)
{
    const char rival = match_mark(match, ttt_game_player(match->game)->nextPlayer);
    const unsigned boards = sending_boards(match->game, box);
    if (boards == 0) {
        return text_format("ends the game");
    }
    return sending_is_free(boards)
               ? text_format("gives %c a free move", rival)
               : text_format("sends %c to %s", rival, sending_name(match->game, boards).at);
}

struct text sending_trap(struct match *match, int box, unsigned prize)
{
    return text_format("%s, %s every box gives %c %s", sending_tell(match, box).at,
                       sending_is_free(sending_boards(match->game, box)) ? "but" : "where",
                       match_mark(match, ttt_game_player(match->game)->currentPlayer),
                       sending_name(match->game, prize).at);
}
