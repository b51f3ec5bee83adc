/* Lets the engine play a few moves on from each box. */
#include "sequel.h"

#include "attack.h"
#include "coach.h"
#include "messages.h"

enum { LEAST_WORK = 4000 }; /* about a millisecond; with less, a move is as good as random */

static enum ttt_signal poll_after_least_work(void *timer, uint64_t work)
{
    const enum ttt_signal signal = timer_poll(timer, work);
    return signal == TTT_MOVE_NOW && work < LEAST_WORK ? TTT_GO_ON : signal;
}

/* A side that is lost may play anywhere, but a learner expects it to block. */
static int plain_move(const struct ttt_game *game)
{
    const struct Player *player = ttt_game_player(game);
    if (!threats_stand(ttt_game_traits(game))) {
        return TTT_NO_BOX;
    }
    const int win = attack_next_threat(game, player->currentPlayer, TTT_NO_BOX);
    return win != TTT_NO_BOX ? win : attack_next_threat(game, player->nextPlayer, TTT_NO_BOX);
}

/* `reply` is the best answer to the sequel's box, or TTT_NO_BOX. */
static enum ttt_status play_on(struct sequel *sequel, struct ttt_ai *ai, struct ttt_game *game,
                               int reply, struct timer timer)
{
    enum ttt_status status = TTT_OK;
    ttt_game_play(game, sequel->boxes[0]);
    while (status == TTT_OK && sequel->length < SEQUEL_MOVES &&
           ttt_game_winner(game) == TTT_PLAYING) {
        struct ttt_verdict verdict = {.best_box = plain_move(game)};
        if (verdict.best_box == TTT_NO_BOX && sequel->length == 1) {
            verdict.best_box = reply;
        }
        if (ttt_game_check_move(game, verdict.best_box) != TTT_OK) {
            struct timer share = timer_part(&timer, 1.0 / (SEQUEL_MOVES - sequel->length));
            status = ttt_ai_judge(ai, game, poll_after_least_work, &share, &verdict);
        }
        if (status == TTT_OK) {
            ttt_game_play(game, verdict.best_box);
            sequel->boxes[sequel->length++] = (int16_t)verdict.best_box;
        }
    }
    for (int i = 0; i < sequel->length; i++) {
        ttt_game_undo(game);
    }
    return status;
}

static bool is_known(const struct match *match, const struct survey *history, int turn)
{
    const struct sequel *better = &history->sequels[turn].better;
    return better->length > 0 && better->boxes[0] == coach_better_box(match, history, turn);
}

enum ttt_status sequel_find_all(struct survey *history, struct ttt_ai *ai, struct match *match,
                                struct timer timer)
{
    const int turns = match_turns(match);
    struct ttt_line wanted = {0};
    for (int turn = 0; turn < turns; turn++) {
        struct reason reason;
        if (history->is_marked[turn] && !is_known(match, history, turn) &&
            !coach_reason(match, history, turn, &reason)) {
            wanted.boxes[wanted.length++] = turn;
        }
    }
    enum ttt_status status = TTT_OK;
    for (int i = 0; i < wanted.length && status == TTT_OK; i++) {
        const int turn = wanted.boxes[i];
        const struct timer share = timer_part(&timer, 1.0 / (wanted.length - i));
        struct sequel played = {1, {(int16_t)match_move_at(match, turn)}};
        struct sequel better = {1, {(int16_t)coach_better_box(match, history, turn)}};
        const bool is_judged = survey_chances(history, turn + 1, TTT_SIDE_ONE) != NO_CHANCES;
        const int reply = is_judged ? history->at[turn + 1].best_box : TTT_NO_BOX;
        match_seek(match, turn);
        status = play_on(&played, ai, match->game, reply, timer_part(&share, 0.4));
        if (status == TTT_OK) {
            status = play_on(&better, ai, match->game, TTT_NO_BOX, share);
        }
        if (status == TTT_OK) {
            history->sequels[turn] = (struct sequels){played, better};
        }
        match_seek(match, turns);
    }
    return status;
}

static struct text tell(const struct match *match, const struct sequel *sequel, int turn)
{
    struct text moves = {""};
    for (int i = 1; i < sequel->length; i++) {
        moves = text_format("%s%s%s", moves.at, i > 1 ? ", " : "",
                            message_move(match, turn + i, sequel->boxes[i]).at);
    }
    return text_format("%s: %s", reason_box(match, sequel->boxes[0]).at,
                       sequel->length > 1 ? moves.at : "the game ends");
}

struct text sequel_tell(const struct match *match, const struct survey *history, int turn)
{
    const struct sequels *sequels = &history->sequels[turn];
    if (!is_known(match, history, turn)) {
        return (struct text){""};
    }
    return text_format("Likely play after %s. After %s.", tell(match, &sequels->played, turn).at,
                       tell(match, &sequels->better, turn).at);
}
