#include "hint.h"

#include "match.h"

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

/* Makes the same position with the other side to move. */
static enum ttt_status pass_turn(const struct ttt_game *game, struct ttt_game **passed)
{
    const enum ttt_status status =
        ttt_game_create(ttt_game_width(game), ttt_game_height(game), ttt_game_win_length(game),
                        ttt_game_player(game)->nextPlayer, passed);
    for (int box = 0; box < ttt_game_box_count(game) && status == TTT_OK; box++) {
        const enum ttt_value value = ttt_game_boxes(game)[box].value;
        if (value != TTT_FREE) {
            ttt_game_preset(*passed, box, side_of(value));
        }
    }
    return status;
}

static enum reason find_reason(struct ttt_game *game, int box, bool faces_fork)
{
    if (ttt_game_would_win(game, box, ttt_game_player(game)->currentPlayer)) {
        return REASON_WINS;
    }
    if (is_fork(game, box)) {
        return REASON_FORKS;
    }
    if (ttt_game_would_win(game, box, ttt_game_player(game)->nextPlayer)) {
        return REASON_BLOCKS;
    }
    if (!faces_fork) {
        return REASON_NONE;
    }
    ttt_game_play(game, box);
    const bool stopped = !can_fork(game);
    ttt_game_undo(game);
    return stopped ? REASON_STOPS_FORK : REASON_NONE;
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

enum ttt_status hint_find(struct ttt_ai *ai, struct ttt_game *game, struct timer *timer,
                          struct hint *hint)
{
    struct ttt_game *passed = NULL;
    enum ttt_status status = pass_turn(game, &passed);
    if (status != TTT_OK) {
        return status;
    }
    const bool faces_fork = can_fork(passed);
    ttt_game_destroy(passed);

    status = ttt_ai_judge(ai, game, timer_poll, timer, &hint->verdict);
    if (status == TTT_OK) {
        block_if_all_is_lost(game, &hint->verdict);
        hint->reason = find_reason(game, hint->verdict.best_box, faces_fork);
    }
    return status;
}
