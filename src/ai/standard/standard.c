/* The engine for the standard rules, whose expert has the prover and the search take turns. */
#include "engine.h"
#include "levels.h"
#include "press.h"
#include "prove/guide.h"
#include "prove/refine.h"
#include "prove/win_steps.h"
#include "ranked.h"
#include "search/ranking.h"

#include <stdlib.h>

enum {
    PROVABLE_FREE_BOXES = 64, /* with more, a proof is unlikely unless it is a forcing line */
    LONG_SHOT_DIVISOR = 8,    /* the one less likely to decide gets this much less work */
    EVEN_GAME_DIVISOR = 32,   /* and the prover this much, while the search sees no clear lead */
    CLEAR_LEAD = 2 * SCORE_SCALE,
    FIRST_TURN_WORK = 8192,    /* each later turn gets this and all the work so far again */
    REFINE_WORK = 400000,      /* for choosing among moves that keep a proven outcome */
    FORCED_REFINE_WORK = 8192, /* the same, if the winner needs only one more move */
    COUNTED_FREE_BOXES = 9,    /* with no more, a tie is pressed by trying every move and reply */
    MAX_SCORE_BYTES = 16 << 20 /* the search's table gets a third of the memory, up to this */
};

/* All zeros is a valid start. The prover and the search are allocated when first needed. */
struct expert {
    struct table proofs;
    struct table scores;
    struct prover *prover;
    struct guide *guide;
    struct search *search;
    struct ranking ranking;
};

static void reset(void *state, size_t max_bytes)
{
    struct expert *expert = state;
    ttt_table_clear(&expert->scores);
    ttt_table_clear(&expert->proofs);
    free(expert->prover);
    free(expert->guide);
    free(expert->search);
    const size_t for_scores = max_bytes / 3 < MAX_SCORE_BYTES ? max_bytes / 3 : MAX_SCORE_BYTES;
    *expert =
        (struct expert){.scores.max_bytes = for_scores, .proofs.max_bytes = max_bytes - for_scores};
}

static bool start_prover(struct expert *expert, const struct ttt_game *game, struct budget *budget)
{
    expert->prover = expert->prover != NULL ? expert->prover : malloc(sizeof *expert->prover);
    expert->guide = expert->guide != NULL ? expert->guide : ttt_guide_create();
    if (expert->prover == NULL || expert->guide == NULL) {
        return false;
    }
    ttt_prover_start(expert->prover, game, &expert->proofs, budget);
    ttt_guide_start(expert->guide, game);
    expert->prover->guide = expert->guide;
    return true;
}

static bool start_search(struct expert *expert, const struct ttt_game *game, struct budget *budget)
{
    if (expert->search == NULL) {
        expert->search = ttt_search_create();
        if (expert->search == NULL) {
            return false;
        }
    }
    ttt_search_start(expert->search, game, &expert->scores, budget);
    return true;
}

static struct ttt_verdict proven(const struct ttt_game *game, const struct solution *solution)
{
    return (struct ttt_verdict){result_of(game, solution->outcome), true, solution->box, -1};
}

/* A side seems ahead if its odds of winning are better than e to 1. */
static struct ttt_verdict estimated(const struct ttt_game *game, const struct search *search)
{
    const enum outcome leaning = search->score > 0 ? WIN : LOSS;
    const enum outcome outcome = abs(search->score) > SCORE_SCALE ? leaning : TIE;
    return (struct ttt_verdict){result_of(game, outcome), false, search->best_box, -1};
}

static enum ttt_status solve(void *state, const struct ttt_game *game, struct budget *budget,
                             struct ttt_verdict *verdict)
{
    struct expert *expert = state;
    struct solution solution;
    if (!start_prover(expert, game, budget)) {
        return TTT_NO_MEMORY;
    }
    if (!ttt_solver_solve(expert->prover, &solution)) {
        return TTT_UNPROVEN;
    }
    *verdict = proven(game, &solution);
    return TTT_OK;
}

static enum ttt_status start_win(void *state, const struct ttt_game *game, enum ttt_side winner,
                                 int max_moves, struct budget *budget, struct win_steps *steps)
{
    struct expert *expert = state;
    if (!start_prover(expert, game, budget)) {
        return TTT_NO_MEMORY;
    }
    budget_spend(budget, ttt_game_box_count(game)); /* for setting up the board */
    const bool winner_moves = winner == ttt_game_player(game)->currentPlayer;
    return ttt_win_steps_find(expert->prover, winner_moves, max_moves, steps) ? TTT_OK
                                                                              : TTT_UNPROVEN;
}

/* Spends a little more on a proven position: the length of the game, then the best of equals. */
static struct ttt_verdict refined(struct expert *expert, const struct ttt_game *game,
                                  struct solution solution, uint64_t *random)
{
    struct prover *prover = expert->prover;
    budget_allow(prover->budget, solution.winner_moves == 1 ? FORCED_REFINE_WORK : REFINE_WORK);
    const bool exact = ttt_solver_find_length(prover, &solution);
    struct ttt_verdict verdict = proven(game, &solution);
    if (!exact) {
        return verdict;
    }
    const int free_count = prover->board.free_count;
    const bool presses = solution.outcome == TIE && free_count > COUNTED_FREE_BOXES &&
                         start_search(expert, game, prover->budget);
    const int box = presses ? ttt_press_tie(prover, expert->search, random) : TTT_NO_BOX;
    verdict.best_box = box != TTT_NO_BOX ? box : ttt_refine_choice(prover, &solution, random);
    /* A tie fills the board, unless it may end with only forbidden boxes left. */
    const int tie_length = has_fouls(&prover->board) ? -1 : free_count;
    verdict.moves_left = solution.outcome == TIE
                             ? tie_length
                             : 2 * solution.winner_moves - (solution.outcome == WIN);
    return verdict;
}

/* With `random`, it varies its choice among equally good moves. */
static enum ttt_status take_turns(struct expert *expert, const struct ttt_game *game,
                                  struct budget *budget, uint64_t *random,
                                  struct ttt_verdict *verdict)
{
    if (!start_prover(expert, game, budget)) {
        return TTT_NO_MEMORY;
    }
    const bool provable = expert->prover->board.free_count <= PROVABLE_FREE_BOXES;
    bool search_started = false;
    bool search_goes_on = true;
    uint64_t share = FIRST_TURN_WORK;
    do {
        /* Each turn starts from the root again, but the table holds what earlier ones proved. */
        struct solution solution;
        const bool is_even =
            search_started && search_goes_on && abs(expert->search->score) < CLEAR_LEAD;
        budget_allow(budget,
                     provable ? share : share / (is_even ? EVEN_GAME_DIVISOR : LONG_SHOT_DIVISOR));
        if (ttt_solver_solve(expert->prover, &solution)) {
            *verdict = refined(expert, game, solution, random);
            return TTT_OK;
        }
        if (!search_started && !start_search(expert, game, budget)) {
            return TTT_NO_MEMORY;
        }
        search_started = true;

        const uint64_t search_until = budget->work + (provable ? share / LONG_SHOT_DIVISOR : share);
        budget_allow(budget, UINT64_MAX);
        while (search_goes_on && budget->work < search_until && !budget_is_spent(budget)) {
            search_goes_on = ttt_search_deepen(expert->search);
        }
        share = budget->work + FIRST_TURN_WORK;
    } while (budget->signal == TTT_GO_ON);
    *verdict = estimated(game, expert->search);
    return TTT_OK;
}

static enum ttt_status judge(void *state, const struct ttt_game *game, struct budget *budget,
                             struct ttt_verdict *verdict)
{
    return take_turns(state, game, budget, NULL, verdict);
}

/* The turns are as in take_turns, but a search that sees the end makes a proof likely too. */
static enum ttt_status rate(void *state, struct ratings *ratings, uint64_t work)
{
    struct expert *expert = state;
    struct budget *budget = ratings->budget;
    const bool provable = ratings->known.count <= PROVABLE_FREE_BOXES ||
                          (ratings->turns > 0 && expert->ranking.sees_end);
    const enum ttt_status status =
        ttt_ratings_prove(ratings, provable ? work : work / LONG_SHOT_DIVISOR);
    if (status != TTT_OK || ttt_ratings_is_complete(ratings)) {
        return status;
    }
    if (ratings->turns == 0) {
        if (!start_search(expert, ratings->game, budget)) {
            return TTT_NO_MEMORY;
        }
        ttt_ranking_start(&expert->ranking, expert->search);
    }
    expert->search->budget = budget; /* judge may have lent it another since the last turn */
    const uint64_t search_until = budget->work + (provable ? work / LONG_SHOT_DIVISOR : work);
    budget_allow(budget, UINT64_MAX);
    bool goes_on = true;
    while (goes_on && budget->work < search_until) {
        goes_on = ttt_ranking_deepen(&expert->ranking, expert->search, ratings);
    }
    return TTT_OK;
}

/* The block, if the other side threatens just one box, which the mover may take and cannot beat. */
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
    return threats == 1 && ttt_game_check_move(game, block) == TTT_OK ? block : TTT_NO_BOX;
}

static bool is_empty(const struct ttt_game *game)
{
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_check_move(game, box) == TTT_TAKEN) {
            return false;
        }
    }
    return true;
}

static int choose_expert(void *state, const struct ttt_game *game, struct budget *budget,
                         uint64_t *random)
{
    const int block = forced_block(game);
    if (block != TTT_NO_BOX) {
        return block;
    }
    struct ttt_verdict verdict;
    if (take_turns(state, game, budget, random, &verdict) != TTT_OK) {
        return TTT_NO_BOX;
    }
    /* The search cannot tell the boxes in the middle apart, and a player expects the centre. */
    return !verdict.proven && is_empty(game) ? ttt_ranked_choose(game) : verdict.best_box;
}

const struct engine ttt_standard_engine = {
    .state_size = sizeof(struct expert),
    .reset = reset,
    .easy = ttt_easy_choose,
    .ranked = ttt_ranked_choose,
    .medium = {ttt_fallible_choose, {.blur = 90, .sees = {[2] = 75}}},
    .hard = {ttt_fallible_choose, {.blur = 35, .sees = {[2] = 100, [3] = 65, [4] = 45}}},
    .strong = {ttt_strong_choose, {.blur = 150, .sees = {[3] = 92, [5] = 40}}},
    .expert = choose_expert,
    .judge = judge,
    .solve = solve,
    .start_win = start_win,
    .rate = rate,
};
