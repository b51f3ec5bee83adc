/* The public face of the engines: it picks one by the rules, and keeps the promises of ai.h. */
#include "engine.h"
#include "lines.h"
#include "upright.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_MEMORY = 48 << 20, DEFAULT_WORK = 4000000, CLASSIC_BOXES = 3 * 3 };

static const struct engine *const engines[] = {
    [TTT_STANDARD] = &ttt_standard_engine, [TTT_MISERE] = &ttt_misere_engine,
    [TTT_ULTIMATE] = &ttt_ultimate_engine, [TTT_EXACT] = &ttt_standard_engine,
    [TTT_RENJU] = &ttt_standard_engine,
};

enum { ENGINES = sizeof engines / sizeof engines[0] };

static const struct engine *engine_for(size_t rules)
{
    return rules < ENGINES && engines[rules] != NULL ? engines[rules] : &ttt_minimax_engine;
}

/* One engine holds the state at a time, so the cap on memory is never shared out. */
struct ttt_ai {
    uint64_t random;
    size_t max_bytes;
    const struct engine *engine;
    max_align_t state[]; /* large enough for any engine */
};

enum ttt_status ttt_ai_create(uint64_t seed, struct ttt_ai **ai)
{
    size_t state_size = 0;
    for (size_t rules = 0; rules < ENGINES; rules++) {
        const size_t needed = engine_for(rules)->state_size;
        state_size = needed > state_size ? needed : state_size;
    }
    struct ttt_ai *made = calloc(1, sizeof *made + state_size);
    if (made == NULL) {
        return TTT_NO_MEMORY;
    }
    made->random = seed;
    made->engine = engines[TTT_STANDARD];
    ttt_ai_limit_memory(made, DEFAULT_MEMORY);
    *ai = made;
    return TTT_OK;
}

void ttt_ai_destroy(struct ttt_ai *ai)
{
    if (ai != NULL) {
        ai->engine->reset(ai->state, 0);
        free(ai);
    }
}

void ttt_ai_limit_memory(struct ttt_ai *ai, size_t bytes)
{
    ai->max_bytes = bytes;
    ai->engine->reset(ai->state, bytes);
}

/* Hands the state to the engine for the game's rules, unless it has it already. */
static void select_engine(struct ttt_ai *ai, const struct ttt_game *game)
{
    const struct engine *engine = engine_for(ttt_game_rules(game));
    if (engine != ai->engine) {
        ai->engine->reset(ai->state, 0);
        ai->engine = engine;
        memset(ai->state, 0, ai->engine->state_size);
        ai->engine->reset(ai->state, ai->max_bytes);
    }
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

/*
 * The game as the engine is to search it. Unknown rules may not be symmetric, Ultimate's network is
 * not, and on 3x3 any proof is instant.
 */
static enum ttt_status set_upright(const struct ttt_ai *ai, const struct ttt_game *game,
                                   struct upright *upright)
{
    const bool is_symmetric =
        ai->engine == &ttt_standard_engine || ai->engine == &ttt_misere_engine;
    return ttt_upright_create(game, is_symmetric && ttt_game_box_count(game) > CLASSIC_BOXES,
                              upright);
}

/* Stores the engine's verdict unless its search fails or is cancelled. */
static enum ttt_status ask(struct ttt_ai *ai, engine_question question, const struct ttt_game *game,
                           struct budget budget, struct ttt_verdict *verdict)
{
    if (ttt_game_winner(game) != TTT_PLAYING) {
        *verdict = (struct ttt_verdict){ttt_game_winner(game), true, TTT_NO_BOX, 0};
        return TTT_OK;
    }
    struct upright upright;
    if (set_upright(ai, game, &upright) != TTT_OK) {
        return TTT_NO_MEMORY;
    }
    struct ttt_verdict found;
    const enum ttt_status status = question(ai->state, upright.game, &budget, &found);
    ttt_game_destroy(upright.game);
    if (budget.signal == TTT_CANCEL) {
        return TTT_CANCELLED;
    }
    if (status == TTT_OK) {
        *verdict = found;
        verdict->best_box = ttt_upright_origin(&upright, found.best_box);
    }
    return status;
}

enum ttt_status ttt_ai_solve(struct ttt_ai *ai, const struct ttt_game *game, ttt_poll poll,
                             void *context, struct ttt_verdict *verdict)
{
    select_engine(ai, game);
    return ask(ai, ai->engine->solve, game, budget_make(poll, context), verdict);
}

enum ttt_status ttt_ai_judge(struct ttt_ai *ai, const struct ttt_game *game, ttt_poll poll,
                             void *context, struct ttt_verdict *verdict)
{
    select_engine(ai, game);
    return ask(ai, ai->engine->judge, game, limited_budget(poll, context), verdict);
}

enum ttt_status ttt_ai_rate(struct ttt_ai *ai, const struct ttt_game *game, int max_moves,
                            ttt_poll poll, void *context, struct ttt_ratings *ratings)
{
    if (max_moves < 1) {
        return TTT_BAD_ARGUMENT;
    }
    if (ttt_game_winner(game) != TTT_PLAYING) {
        return TTT_GAME_OVER;
    }
    select_engine(ai, game);
    struct upright upright;
    if (set_upright(ai, game, &upright) != TTT_OK) {
        return TTT_NO_MEMORY;
    }
    struct budget budget = limited_budget(poll, context);
    struct ratings found = {
        .engine = ai->engine, .state = ai->state, .budget = &budget, .wanted = max_moves};
    const enum ttt_status status = ttt_ratings_fill(&found, upright.game);
    ttt_game_destroy(upright.game);
    if (budget.signal == TTT_CANCEL) {
        return TTT_CANCELLED;
    }
    if (status == TTT_OK) {
        *ratings = found.known;
        ratings->position.box = ttt_upright_origin(&upright, ratings->position.box);
        for (int i = 0; i < ratings->count; i++) {
            ratings->moves[i].box = ttt_upright_origin(&upright, ratings->moves[i].box);
        }
    }
    return status;
}

struct win_search {
    const struct engine *engine;
    void *state;
    struct budget *budget;
    enum ttt_side winner;
    struct ttt_game *game; /* not over; moves are played on it and taken back */
};

/*
 * Follows an engine's proof of a win to the end of the game, by branch and bound. The length of a
 * step is only an upper bound, so the line after one reply may turn out shorter than it. Each reply
 * that might then last longer is followed too, so no defence outlasts the longest line.
 */
static enum ttt_status main_line(const struct win_search *search, int max_moves,
                                 struct ttt_line *line)
{
    struct win_steps steps = {0};
    *line = (struct ttt_line){0};
    enum ttt_status status = search->engine->start_win(search->state, search->game, search->winner,
                                                       max_moves, search->budget, &steps);
    for (int i = 0; i < steps.count && status == TTT_OK; i++) {
        const struct win_step step = steps.at[i];
        if (steps.is_whole_line) {
            line->boxes[line->length++] = step.box;
            continue;
        }
        if (step.length <= line->length) {
            continue;
        }
        struct ttt_line rest = {0};
        status = ttt_game_play(search->game, step.box);
        assert(status == TTT_OK && step.length <= max_moves);
        if (ttt_game_winner(search->game) == TTT_PLAYING) {
            status = main_line(search, step.length - 1, &rest);
            assert(status != TTT_OK || rest.length > 0);
        }
        ttt_game_undo(search->game);
        if (rest.length >= line->length) {
            line->length = rest.length + 1;
            line->boxes[0] = step.box;
            memcpy(line->boxes + 1, rest.boxes, (size_t)rest.length * sizeof rest.boxes[0]);
        }
    }
    return status;
}

enum ttt_status ttt_ai_find_win(struct ttt_ai *ai, const struct ttt_game *game, enum ttt_side side,
                                int max_moves, ttt_poll poll, void *context, struct ttt_line *line)
{
    if (!is_side(side) || max_moves < 0) {
        return TTT_BAD_ARGUMENT;
    }
    if (ttt_game_winner(game) != TTT_PLAYING) {
        return TTT_GAME_OVER;
    }
    select_engine(ai, game);
    struct upright upright;
    if (set_upright(ai, game, &upright) != TTT_OK) {
        return TTT_NO_MEMORY;
    }
    struct budget budget = budget_make(poll, context);
    const struct win_search search = {ai->engine, ai->state, &budget, side, upright.game};
    struct ttt_line found;
    const enum ttt_status status = main_line(&search, max_moves, &found);
    ttt_game_destroy(upright.game);
    if (budget.signal == TTT_CANCEL) {
        return TTT_CANCELLED;
    }
    if (status == TTT_OK) {
        *line = found;
        for (int i = 0; i < found.length; i++) {
            line->boxes[i] = ttt_upright_origin(&upright, found.boxes[i]);
        }
    }
    return status;
}

static int choose_expert(struct ttt_ai *ai, const struct ttt_game *game, struct budget *budget,
                         uint64_t *random)
{
    struct upright upright;
    if (set_upright(ai, game, &upright) != TTT_OK) {
        return TTT_NO_BOX;
    }
    const int box = ai->engine->expert(ai->state, upright.game, budget, random);
    ttt_game_destroy(upright.game);
    return box != TTT_NO_BOX ? ttt_upright_origin(&upright, box) : TTT_NO_BOX;
}

static enum ttt_status play_level(struct ttt_ai *ai, const struct ttt_game *game,
                                  enum ttt_level level, struct budget *budget, uint64_t *random,
                                  int *box)
{
    const struct engine *engine = ai->engine;
    switch (level) {
    case TTT_EASY:
        *box = engine->easy(game, random);
        break;
    case TTT_RANKED:
        *box = engine->ranked(game);
        break;
    case TTT_MEDIUM:
        *box = engine->medium.choose(game, &engine->medium.style, budget, random);
        break;
    case TTT_HARD:
        *box = engine->hard.choose(game, &engine->hard.style, budget, random);
        break;
    case TTT_STRONG:
        *box = engine->strong.choose(game, &engine->strong.style, budget, random);
        break;
    case TTT_EXPERT:
        *box = choose_expert(ai, game, budget, random);
        break;
    default:
        return TTT_BAD_ARGUMENT;
    }
    return *box != TTT_NO_BOX ? TTT_OK : TTT_NO_MEMORY;
}

enum ttt_status ttt_ai_choose(struct ttt_ai *ai, const struct ttt_game *game, enum ttt_level level,
                              ttt_poll poll, void *context, int *box)
{
    if (ttt_game_winner(game) != TTT_PLAYING) {
        return TTT_GAME_OVER;
    }
    select_engine(ai, game);
    struct budget budget = limited_budget(poll, context);
    uint64_t random = ai->random; /* a copy, so that a call that fails uses none of it */
    int choice = TTT_NO_BOX;
    const enum ttt_status status = play_level(ai, game, level, &budget, &random, &choice);
    if (budget.signal == TTT_CANCEL) {
        return TTT_CANCELLED;
    }
    if (status == TTT_OK) {
        assert(ttt_game_check_move(game, choice) == TTT_OK);
        ai->random = random;
        *box = choice;
    }
    return status;
}
