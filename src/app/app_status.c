/* Says why a command was refused. */
#include "app_status.h"

#include "messages.h"
#include "notation.h"

static struct text refuse_box(const struct match *match, int box)
{
    const enum ttt_status status = ttt_game_check_move(match->game, box);
    if (status == TTT_TAKEN) {
        return text_format("Box %s is taken. Pick a free one.",
                           notation_name(match->settings.board, box).at);
    }
    return text_format("Not there: %s.", notation_refusal(match->game, box).at);
}

struct text app_refusal(const struct match *match, int argument, enum app_status status)
{
    static const char *const refusals[] = {
        [APP_DONE] = "",
        [APP_NO_MEMORY] = "There is not enough memory.",
        [APP_FAILED] = "",
        [APP_NOT_HERE] = "",
        [APP_BUSY] = "",
        [APP_UNREADABLE] = "",
        [APP_ALREADY_ASKED] = "",
        [APP_NOT_LEFT] = "This is the game that was opened.",
        [APP_CANNOT_SET_UP] = "Under these rules, a position can be reached only by its moves.",
        [APP_IMPOSSIBLE] = "That position is impossible: a game ends with its first line.",
        [APP_NO_LINK] = "Your friend has left. The game goes on if they come back.",
        [APP_GAME_OVER] = "The game is over, so there is no move to make or suggest.",
        [APP_NOTHING_TO_UNDO] = "Nothing to undo.",
        [APP_NOTHING_TO_REDO] = "Nothing to redo.",
        [APP_NOTHING_TO_REVIEW] = "Nothing to review yet.",
        [APP_NOTHING_TO_RETRY] = "Up to here, the coach found no bad move to retry.",
        [APP_COACH_IS_OFF] =
            "Hints, outcomes and the review are off until this game with a friend ends.",
        [APP_MOVES_ARE_FINAL] = "That is off in a game with a friend.",
    };
    if (status == APP_NOT_YOUR_TURN) {
        return text_format("Wait for %s's move.", message_other(match));
    }
    if (status == APP_NO_MARKED_MOVE) {
        return text_format("No %s move is marked.", argument < 0 ? "earlier" : "later");
    }
    return status == APP_BOX_REFUSED ? refuse_box(match, argument)
                                     : text_format("%s", refusals[status]);
}
