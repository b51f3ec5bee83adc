/*
 * Why a move is good under the standard rules. A threat is a free box that would complete a line,
 * and a fork makes two at once.
 */
#include "reasons.h"

static int count_threats(const struct ttt_game *game, enum ttt_side side)
{
    int threats = 0;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        threats += ttt_game_would_win(game, box, side);
    }
    return threats;
}

/* A fork does not count if the other side can ignore it and win first. */
static bool is_fork(struct ttt_game *game, int box)
{
    const enum ttt_side side = ttt_game_player(game)->currentPlayer;
    if (ttt_game_play(game, box) != TTT_OK) {
        return false;
    }
    const bool forks = count_threats(game, side) >= 2 && count_threats(game, rival_of(side)) == 0;
    ttt_game_undo(game);
    return forks;
}

static bool can_fork(struct ttt_game *game)
{
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (is_fork(game, box)) {
            return true;
        }
    }
    return false;
}

/* Whether the other side could fork if it were to move. */
static enum ttt_status faces_fork(const struct match *match, bool *answer)
{
    struct settings settings = match->settings;
    settings.first = ttt_game_player(match->game)->nextPlayer;
    struct ttt_game *passed = NULL;
    const enum ttt_status status = settings_create_game(&settings, &passed);
    for (int box = 0; box < ttt_game_box_count(match->game) && status == TTT_OK; box++) {
        const enum ttt_value value = ttt_game_boxes(match->game)[box].value;
        if (value != TTT_FREE) {
            ttt_game_preset(passed, box, side_of(value));
        }
    }
    *answer = status == TTT_OK && can_fork(passed);
    ttt_game_destroy(passed);
    return status;
}

static bool leaves_no_fork(struct ttt_game *game, int box)
{
    ttt_game_play(game, box);
    const bool leaves_none = !can_fork(game);
    ttt_game_undo(game);
    return leaves_none;
}

/* Against two threats every move loses at once, but a learner should still be shown a block. */
static void block_if_all_is_lost(const struct ttt_game *game, struct ttt_verdict *verdict)
{
    const enum ttt_side rival = ttt_game_player(game)->nextPlayer;
    for (int box = 0; box < ttt_game_box_count(game) && verdict->result == win_for(rival); box++) {
        if (ttt_game_would_win(game, box, rival)) {
            verdict->best_box = box;
            return;
        }
    }
}

enum ttt_status reasons_standard(struct match *match, struct hint *hint)
{
    struct ttt_game *game = match->game;
    const struct Player player = *ttt_game_player(game);
    const char rival = match_mark(match, player.nextPlayer);
    block_if_all_is_lost(game, &hint->verdict);
    const struct ttt_verdict verdict = hint->verdict;
    const int box = verdict.best_box;
    const bool is_decided = verdict.proven && verdict.result != TTT_TIE;
    bool is_pressed = false;
    const enum ttt_status status = faces_fork(match, &is_pressed);

    if (ttt_game_would_win(game, box, player.currentPlayer)) {
        hint->reason = text_format("It wins.");
    } else if (is_fork(game, box)) {
        hint->reason = text_format("It makes two threats at once.");
    } else if (ttt_game_would_win(game, box, player.nextPlayer)) {
        hint->reason =
            is_decided && verdict.result == win_for(player.nextPlayer)
                ? text_format("It blocks a line, though %c can still force a win.", rival)
                : text_format("It blocks a line.");
    } else if (!is_decided && is_pressed && leaves_no_fork(game, box)) {
        hint->reason = text_format("It stops %c from making two threats at once%s.", rival,
                                   verdict.proven ? "" : " (an estimate)");
    }
    return status;
}
