/* Why a move is good when completing a line loses. */
#include "reasons.h"
#include "shapes.h"

/* How many moves of both sides to look ahead, unless few enough boxes are free to try them all. */
enum { FURTHEST = 5, FEW_BOXES = 9 };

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
        hint->reason = text_format("It forces %c to run out of safe boxes in the end.", rival);
    } else {
        hint->reason =
            text_format("It is safe for now, but %c can leave %c with no safe box.", rival, mover);
    }
}

/* Whether, after the box, that side can be left with no safe box within so many more moves. */
static bool runs_out(struct ttt_game *game, int box, enum ttt_side side, int plies);

/* A box of the mover's after which the other side runs out like that, or TTT_NO_BOX. */
static int squeeze(struct ttt_game *game, int plies)
{
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_check_move(game, box) == TTT_OK &&
            runs_out(game, box, ttt_game_player(game)->nextPlayer, plies)) {
            return box;
        }
    }
    return TTT_NO_BOX;
}

static bool runs_out(struct ttt_game *game, int box, enum ttt_side side, int plies)
{
    ttt_game_play(game, box);
    bool does = ttt_game_winner(game) == TTT_PLAYING;
    if (ttt_game_player(game)->currentPlayer != side) {
        does = does && plies > 0 && squeeze(game, plies - 1) != TTT_NO_BOX;
    } else {
        for (int next = 0; next < ttt_game_box_count(game) && does; next++) {
            does = ttt_game_check_move(game, next) != TTT_OK ||
                   ttt_game_would_win(game, next, side) ||
                   (plies > 0 && runs_out(game, next, side, plies - 1));
        }
    }
    ttt_game_undo(game);
    return does;
}

/* The free boxes that would complete no line for that side once the box is played. */
static struct ttt_line safe_after(struct ttt_game *game, int box, enum ttt_side side,
                                  struct ttt_line *marks)
{
    struct ttt_line safe = {0};
    ttt_game_play(game, box);
    for (int next = 0; next < ttt_game_box_count(game); next++) {
        if (ttt_game_check_move(game, next) == TTT_OK &&
            !shapes_completes(game, next, side, marks)) {
            safe.boxes[safe.length++] = next;
        }
    }
    ttt_game_undo(game);
    return safe;
}

/* The other side runs out after the better box, and not after the one played. */
static bool passes_up_squeeze(struct match *match, struct choice choice, int plies,
                              struct reason *reason)
{
    const struct Player player = *ttt_game_player(match->game);
    if (!runs_out(match->game, choice.better, player.nextPlayer, plies) ||
        runs_out(match->game, choice.played, player.nextPlayer, plies)) {
        return false;
    }
    const char rival = match_mark(match, player.nextPlayer);
    const struct text played = reason_subject(match, choice.played);
    const struct text better = reason_box(match, choice.better);
    reason->kind = REASON_PASSES_UP_PRIZE;
    if (plies == 0) {
        reason->fault = text_format("%s leaves %c a safe box.", played.at, rival);
        reason->remedy =
            text_format("After %s, every free box completes a line for %c.", better.at, rival);
    } else {
        reason->fault = text_format("%s passes up a win in %d.", played.at, plies / 2 + 1);
        reason->remedy = text_format("After %s, %c can make %c run out of safe boxes.", better.at,
                                     match_mark(match, player.currentPlayer), rival);
    }
    safe_after(match->game, choice.better, player.nextPlayer, &reason->marks);
    return true;
}

/* The mover runs out after the box played, and not after the better one. */
static bool allows_squeeze(struct match *match, struct choice choice, int plies,
                           struct reason *reason)
{
    struct ttt_game *game = match->game;
    const struct Player player = *ttt_game_player(game);
    if (!runs_out(game, choice.played, player.currentPlayer, plies) ||
        runs_out(game, choice.better, player.currentPlayer, plies)) {
        return false;
    }
    ttt_game_play(game, choice.played);
    const bool follows =
        choice.refutation != NULL && choice.refutation->length > 0 &&
        runs_out(game, choice.refutation->boxes[0], player.currentPlayer, plies - 1);
    reason->box = follows ? choice.refutation->boxes[0] : squeeze(game, plies - 1);
    ttt_game_undo(game);
    const char mover = match_mark(match, player.currentPlayer);
    const char rival = match_mark(match, player.nextPlayer);
    const struct text better = reason_box(match, choice.better);
    const struct text end = plies == 1
                                ? text_format("leave %c no safe box", mover)
                                : text_format("make %c run out of safe boxes after %d more move%s",
                                              mover, plies / 2, plies / 2 > 1 ? "s" : "");
    reason->kind = REASON_ALLOWS_PRIZE;
    reason->boxes = (struct ttt_line){1, {reason->box}};
    reason->fault =
        text_format("%s lets %c take %s and %s.", reason_subject(match, choice.played).at, rival,
                    reason_box(match, reason->box).at, end.at);
    reason->remedy = reason->box == choice.better
                         ? text_format("Taking %s first stops that.", better.at)
                         : text_format("After %s, %c cannot force that.", better.at, rival);
    safe_after(game, choice.played, player.currentPlayer, &reason->marks);
    return true;
}

/* Only where the better box is no worse by the other side's count. */
static bool tell_safe_boxes(struct match *match, struct choice choice, struct reason *reason)
{
    struct ttt_game *game = match->game;
    const struct Player player = *ttt_game_player(game);
    struct ttt_line unlit = {0};
    const int own = safe_after(game, choice.better, player.currentPlayer, &unlit).length -
                    safe_after(game, choice.played, player.currentPlayer, &unlit).length;
    const int rivals = safe_after(game, choice.played, player.nextPlayer, &unlit).length -
                       safe_after(game, choice.better, player.nextPlayer, &unlit).length;
    if (own < 0 || rivals < 0 || own + rivals == 0) {
        return false;
    }
    const enum ttt_side side = own > 0 ? player.currentPlayer : player.nextPlayer;
    const int left = safe_after(game, choice.played, side, &reason->marks).length;
    reason->kind = REASON_ROOM;
    reason->fault =
        text_format("%s leaves %c %d safe box%s.", reason_subject(match, choice.played).at,
                    match_mark(match, side), left, left == 1 ? "" : "es");
    reason->remedy = text_format("%s leaves %s%d.", reason_subject(match, choice.better).at,
                                 own > 0 ? "" : "only ", own > 0 ? left + own : left - rivals);
    return true;
}

void contrast_misere(struct match *match, struct choice choice, struct reason *reason)
{
    const enum ttt_side mover = ttt_game_player(match->game)->currentPlayer;
    if (ttt_game_would_win(match->game, choice.better, mover)) {
        return;
    }
    if (shapes_completes(match->game, choice.played, mover, &reason->marks)) {
        reason->kind = REASON_ROOM;
        reason->fault = text_format("%s completes a line, which loses.",
                                    reason_subject(match, choice.played).at);
        reason->remedy = text_format("%s completes none.", reason_subject(match, choice.better).at);
        return;
    }
    const int free = ttt_game_box_count(match->game) - match_turns(match);
    /* A count is easier to check than a long line, so it comes before those. */
    for (int plies = 0; plies <= (free <= FEW_BOXES ? free - 2 : FURTHEST); plies++) {
        if ((plies % 2 == 0 ? passes_up_squeeze : allows_squeeze)(match, choice, plies, reason) ||
            (plies == 1 && tell_safe_boxes(match, choice, reason))) {
            return;
        }
    }
}
