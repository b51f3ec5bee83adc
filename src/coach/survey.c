/* Shares out a time limit among the positions of a survey. */
#include "survey.h"

struct task {
    struct survey *survey;
    struct ttt_ai *ai;
    struct ttt_game *game;
    struct timer timer;
    double seconds_each;
    int unproven;
};

/*
 * The first look at a position leaves at least an estimate; later looks go only for the proof.
 * TTT_UNPROVEN means that the time for the whole survey is up.
 */
static enum ttt_status look_at(struct task *task, int index)
{
    struct ttt_verdict *verdict = &task->survey->at[index];
    if (verdict->proven) {
        return TTT_OK;
    }
    const enum ttt_signal signal = timer_poll(&task->timer, 0);
    if (signal != TTT_GO_ON) {
        return signal == TTT_CANCEL ? TTT_CANCELLED : TTT_UNPROVEN;
    }
    struct timer share = task->timer;
    const double share_ends = timer_now() + task->seconds_each;
    share.deadline = share_ends < share.deadline ? share_ends : share.deadline;
    const enum ttt_status status =
        verdict->result == TTT_PLAYING
            ? ttt_ai_judge(task->ai, task->game, timer_poll, &share, verdict)
            : ttt_ai_solve(task->ai, task->game, timer_poll, &share, verdict);
    task->unproven += !verdict->proven;
    return status == TTT_UNPROVEN ? TTT_OK : status;
}

static enum ttt_status look_at_moves(struct task *task)
{
    enum ttt_status status = TTT_OK;
    for (int box = 0; box < ttt_game_box_count(task->game) && status == TTT_OK; box++) {
        if (ttt_game_play(task->game, box) == TTT_OK) {
            status = look_at(task, box);
            ttt_game_undo(task->game);
        }
    }
    return status;
}

/* Backwards, because late positions are the easiest and their proofs help with earlier ones. */
static enum ttt_status look_at_history(struct task *task)
{
    const struct Player *player = ttt_game_player(task->game);
    int moves[BOARD_MAX_BOXES];
    int undone = 0;
    enum ttt_status status = look_at(task, player->numOfTurn);
    while (status == TTT_OK && player->numOfTurn > 0) {
        moves[undone++] = player->selectedBox;
        ttt_game_undo(task->game);
        status = look_at(task, player->numOfTurn);
    }
    while (undone > 0) {
        ttt_game_play(task->game, moves[--undone]);
    }
    return status;
}

/* Goes round with ever larger shares of the time, so that no hard position starves the rest. */
static enum ttt_status run(struct task task, int positions,
                           enum ttt_status (*look_at_all)(struct task *))
{
    enum ttt_status status = TTT_OK;
    task.seconds_each = (task.timer.deadline - timer_now()) / (4 * positions);
    task.unproven = positions;
    while (status == TTT_OK && task.unproven > 0) {
        task.unproven = 0;
        status = look_at_all(&task);
        task.seconds_each *= 2;
    }
    return status == TTT_UNPROVEN ? TTT_OK : status;
}

enum ttt_status survey_moves(struct survey *survey, struct ttt_ai *ai, struct ttt_game *game,
                             const struct timer *timer)
{
    const struct task task = {.survey = survey, .ai = ai, .game = game, .timer = *timer};
    return run(task, ttt_game_box_count(game), look_at_moves);
}

enum ttt_status survey_history(struct survey *survey, struct ttt_ai *ai, struct ttt_game *game,
                               const struct timer *timer)
{
    const struct task task = {.survey = survey, .ai = ai, .game = game, .timer = *timer};
    return run(task, ttt_game_player(game)->numOfTurn + 1, look_at_history);
}
