#include "expert.h"
#include "simple.h"

#include <stdlib.h>

enum { DEFAULT_MEMORY = 48 << 20, DEFAULT_WORK = 4000000 };

struct ttt_ai {
    uint64_t random;
    struct expert expert;
};

enum ttt_status ttt_ai_create(uint64_t seed, struct ttt_ai **ai)
{
    struct ttt_ai *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return TTT_NO_MEMORY;
    }
    made->random = seed;
    ttt_ai_limit_memory(made, DEFAULT_MEMORY);
    *ai = made;
    return TTT_OK;
}

void ttt_ai_destroy(struct ttt_ai *ai)
{
    if (ai != NULL) {
        ttt_expert_release(&ai->expert);
        free(ai);
    }
}

void ttt_ai_limit_memory(struct ttt_ai *ai, size_t bytes)
{
    ttt_expert_limit_memory(&ai->expert, bytes);
}

static enum ttt_signal stop_after_default_work(void *context, uint64_t work)
{
    (void)context;
    return work < DEFAULT_WORK ? TTT_GO_ON : TTT_MOVE_NOW;
}

static struct budget limited_budget(ttt_poll poll, void *context)
{
    return budget_make(poll != NULL ? poll : stop_after_default_work, context);
}

static struct ttt_verdict final_verdict(const struct ttt_game *game)
{
    return (struct ttt_verdict){ttt_game_winner(game), true, TTT_NO_BOX, 0};
}

/* Hands over a verdict unless the search that gave it failed or was cancelled. */
static enum ttt_status deliver(enum ttt_status status, const struct budget *budget,
                               const struct ttt_verdict *found, struct ttt_verdict *verdict)
{
    if (budget->signal == TTT_CANCEL) {
        return TTT_CANCELLED;
    }
    if (status == TTT_OK) {
        *verdict = *found;
    }
    return status;
}

enum ttt_status ttt_ai_solve(struct ttt_ai *ai, const struct ttt_game *game, ttt_poll poll,
                             void *context, struct ttt_verdict *verdict)
{
    struct budget budget = budget_make(poll, context);
    struct ttt_verdict found = final_verdict(game);
    const enum ttt_status status =
        found.result == TTT_PLAYING ? ttt_expert_solve(&ai->expert, game, &budget, &found) : TTT_OK;
    return deliver(status, &budget, &found, verdict);
}

static enum ttt_status judge(struct ttt_ai *ai, const struct ttt_game *game, struct budget budget,
                             uint64_t *random, struct ttt_verdict *verdict)
{
    struct ttt_verdict found = final_verdict(game);
    const enum ttt_status status =
        found.result == TTT_PLAYING ? ttt_expert_judge(&ai->expert, game, &budget, random, &found)
                                    : TTT_OK;
    return deliver(status, &budget, &found, verdict);
}

enum ttt_status ttt_ai_judge(struct ttt_ai *ai, const struct ttt_game *game, ttt_poll poll,
                             void *context, struct ttt_verdict *verdict)
{
    return judge(ai, game, limited_budget(poll, context), NULL, verdict);
}

/* The block, if the other side threatens exactly one box and the mover cannot win first. */
static int forced_block(const struct ttt_game *game)
{
    const struct Player *player = ttt_game_player(game);
    int block = TTT_NO_BOX;
    int threats = 0;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_would_win(game, box, player->currentPlayer)) {
            return TTT_NO_BOX;
        }
        if (ttt_game_would_win(game, box, player->nextPlayer)) {
            block = box;
            threats++;
        }
    }
    return threats == 1 ? block : TTT_NO_BOX;
}

static enum ttt_status choose_as_expert(struct ttt_ai *ai, const struct ttt_game *game,
                                        struct budget budget, int *box)
{
    struct ttt_verdict verdict = {.best_box = forced_block(game)};
    uint64_t random = ai->random;
    const enum ttt_status status =
        verdict.best_box == TTT_NO_BOX ? judge(ai, game, budget, &random, &verdict) : TTT_OK;
    if (status == TTT_OK) {
        ai->random = random;
        *box = verdict.best_box;
    }
    return status;
}

enum ttt_status ttt_ai_choose(struct ttt_ai *ai, const struct ttt_game *game, enum ttt_level level,
                              ttt_poll poll, void *context, int *box)
{
    if (ttt_game_winner(game) != TTT_PLAYING) {
        return TTT_GAME_OVER;
    }
    switch (level) {
    case TTT_EASY:
        *box = ttt_easy_choose(game, &ai->random);
        return TTT_OK;
    case TTT_RANKED:
        *box = ttt_ranked_choose(game);
        return TTT_OK;
    case TTT_EXPERT:
        return choose_as_expert(ai, game, limited_budget(poll, context), box);
    }
    return TTT_BAD_ARGUMENT;
}
