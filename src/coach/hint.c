/* Finds a hint, with what can be said for it under any rules, and the moves of a win. */
#include "forbidden.h"
#include "inquiry.h"
#include "reasons.h"

#include <string.h>

enum { TRAP_WORK = 60000 }; /* for finding again a win that has just been proven */

enum ttt_status hint_merit(struct match *match, int box, struct merit *merit)
{
    *merit = (struct merit){0};
    const enum ttt_status status = ttt_game_check_move(match->game, box);
    const struct reasons *reasons = reasons_for(ttt_game_traits(match->game));
    if (status == TTT_OK && reasons != NULL) {
        reasons->merit(match, box, merit);
    }
    return status;
}

static struct text plain_reason(const struct match *match, const struct ttt_verdict *verdict)
{
    const struct Player *player = ttt_game_player(match->game);
    if (!verdict->proven) {
        return text_format("It looks best (an estimate).");
    }
    if (verdict->result == TTT_TIE) {
        return text_format("It holds the tie: with best play, nobody wins.");
    }
    if (verdict->result == win_for(player->currentPlayer)) {
        return text_format("It forces a win, whatever %c does.",
                           match_mark(match, player->nextPlayer));
    }
    return text_format("Every move loses to best play%s.",
                       verdict->moves_left >= 0 ? ", and this one holds out longest" : "");
}

/* Where O's win is to end on a forbidden box some moves from now, the hint says so. */
static enum ttt_status tell_later_trap(struct ttt_ai *ai, struct match *match, struct timer timer,
                                       struct hint *hint)
{
    struct ttt_game *game = match->game;
    const struct ttt_verdict *verdict = &hint->verdict;
    const enum ttt_side o = rival_of(ttt_game_x_side(game));
    if (!ttt_game_traits(game)->has_fouls || !verdict->proven || verdict->result != win_for(o)) {
        return TTT_OK;
    }
    struct inquiry inquiry = {ai, game, timer, .limit = UINT64_MAX};
    const int plies = verdict->moves_left > 0 ? verdict->moves_left - 1 : ttt_game_box_count(game);
    struct ttt_line win;
    ttt_game_play(game, verdict->best_box);
    if (inquiry_wins_within(&inquiry, o, plies, TRAP_WORK, &win) == ANSWER_YES && win.length > 2) {
        const struct text ending = forbidden_tell(
            " O's win can end in a four that ", forbidden_trap_in(game, &win), board_of(game), ".");
        hint->reason = text_format("%s%s", hint->reason.at, ending.at);
    }
    ttt_game_undo(game);
    return inquiry.status;
}

enum ttt_status hint_find(struct ttt_ai *ai, struct match *match, struct timer *timer,
                          struct hint *hint)
{
    const enum ttt_status status = ttt_ai_judge(ai, match->game, timer_poll, timer, &hint->verdict);
    if (status != TTT_OK) {
        return status;
    }
    hint->reason = plain_reason(match, &hint->verdict);
    hint->marks.length = 0;
    const struct reasons *reasons = reasons_for(ttt_game_traits(match->game));
    if (reasons != NULL) {
        reasons->explain(match, hint);
    }
    return tell_later_trap(ai, match, *timer, hint);
}

enum ttt_status hint_find_win(struct ttt_ai *ai, struct ttt_game *game, struct ttt_verdict known,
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
