/*
 * Plain minimax: try each move, suppose the best reply to it, and keep the move that ends best.
 * It knows the rules only through game.h, so it is the engine for any rule set that has none.
 */
#include "minimax.h"

#include "engine.h"
#include "ranked.h"

/*
 * A score is for one side. A win in n moves scores WON - n, so a faster win scores more, and a loss
 * scores the negative. A tie scores 0, and so does a game whose end is out of sight.
 */
enum { WON = TTT_MAX_BOXES + 1 };

/* For the fallible levels: enough to see every reply to every move on the largest board. */
enum { MAX_POSITIONS = 200000 };

struct minimax {
    struct ttt_game *game; /* a copy, on which moves are played and taken back */
    struct budget *budget;
    int depth;       /* how many moves of both sides it looks ahead */
    bool saw_to_end; /* of every line of play that it tried */
};

static enum ttt_result win_for(enum ttt_side side)
{
    return side == TTT_SIDE_ONE ? TTT_ONE_WINS : TTT_TWO_WINS;
}

static int work_per_position(const struct ttt_game *game)
{
    return 1 + ttt_game_box_count(game) / 16;
}

/*
 * The score for the side to move, `ply` moves into the search. What is good for one side is as bad
 * for the other, so one function serves both by changing the sign (negamax).
 *
 * Alpha-beta pruning: this side is already sure of `alpha`, and the other side can hold it to
 * `beta` by playing otherwise earlier. So once alpha reaches beta, the other moves cannot matter.
 * A result of alpha or less is thus only an upper bound, and one of beta or more a lower bound.
 */
static int minimax(struct minimax *search, int ply, int alpha, int beta)
{
    struct ttt_game *game = search->game;
    budget_spend(search->budget, work_per_position(game));

    const enum ttt_result result = ttt_game_winner(game);
    if (result == TTT_TIE) {
        return 0;
    }
    if (result != TTT_PLAYING) {
        return result == win_for(ttt_game_player(game)->currentPlayer) ? WON - ply : ply - WON;
    }
    if (ply == search->depth || budget_is_spent(search->budget)) {
        search->saw_to_end = false;
        return 0;
    }
    for (int box = 0; box < ttt_game_box_count(game) && alpha < beta; box++) {
        if (ttt_game_play(game, box) == TTT_OK) {
            const int score = -minimax(search, ply + 1, -beta, -alpha);
            ttt_game_undo(game);
            alpha = score > alpha ? score : alpha;
        }
    }
    return alpha;
}

/* Finds the best move. Among equals it goes by `ranks`, or without them by the ranked list. */
static struct ttt_verdict search_once(struct minimax *search, const int ranks[])
{
    struct ttt_game *game = search->game;
    struct ttt_verdict verdict = {TTT_TIE, false, TTT_NO_BOX, -1};
    int best = -WON;
    int best_rank = 0;
    search->saw_to_end = true;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_play(game, box) != TTT_OK) {
            continue;
        }
        const int rank = ranks != NULL ? ranks[box] : ttt_ranked_rank(game, box);
        const int to_beat = rank < best_rank ? best - 1 : best;
        const int score = -minimax(search, 1, -WON, -to_beat);
        ttt_game_undo(game);
        if (score > to_beat) {
            best = score;
            best_rank = rank;
            verdict.best_box = box;
        }
    }
    if (best != 0) {
        const struct Player *player = ttt_game_player(game);
        verdict.result = win_for(best > 0 ? player->currentPlayer : player->nextPlayer);
        verdict.moves_left = best > 0 ? WON - best : WON + best;
    }
    verdict.proven = best != 0 || search->saw_to_end;
    return verdict;
}

/* Iterative deepening: it looks one move further each time, so a stopped search has an answer. */
static enum ttt_status deepen(const struct ttt_game *game, int max_depth, struct budget *budget,
                              const int ranks[], struct ttt_verdict *verdict)
{
    struct minimax search = {.budget = budget, .depth = 1};
    if (ttt_game_copy(game, &search.game) != TTT_OK) {
        return TTT_NO_MEMORY;
    }
    *verdict = search_once(&search, ranks);
    while (!verdict->proven && search.depth < max_depth && !budget_is_spent(budget)) {
        search.depth++;
        const struct ttt_verdict deeper = search_once(&search, ranks);
        if (!budget_is_spent(budget)) {
            *verdict = deeper;
        }
    }
    ttt_game_destroy(search.game);
    return TTT_OK;
}

int ttt_minimax_choose(const struct ttt_game *game, int depth, const int ranks[],
                       struct budget *budget)
{
    struct ttt_verdict verdict;
    return deepen(game, depth, budget, ranks, &verdict) == TTT_OK ? verdict.best_box : TTT_NO_BOX;
}

/* The rest is what engine.h asks for. The levels differ in how far they look. */

static int choose(const struct ttt_game *game, int depth, struct budget *budget, uint64_t *random)
{
    int ranks[TTT_MAX_BOXES];
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        ranks[box] = random_under(random, INT16_MAX);
    }
    return ttt_minimax_choose(game, depth, ranks, budget);
}

static int choose_easy(const struct ttt_game *game, uint64_t *random)
{
    struct budget unlimited = budget_make(NULL, NULL);
    return choose(game, 1, &unlimited, random);
}

static int choose_ranked(const struct ttt_game *game)
{
    struct budget unlimited = budget_make(NULL, NULL);
    return ttt_minimax_choose(game, 2, NULL, &unlimited);
}

static int choose_fallible(const struct ttt_game *game, const struct style *style,
                           struct budget *budget, uint64_t *random)
{
    struct budget fixed = budget_fixed(budget, (uint64_t)work_per_position(game) * MAX_POSITIONS);
    return choose(game, sight_this_turn(style, random), &fixed, random);
}

static int choose_expert(void *state, const struct ttt_game *game, struct budget *budget,
                         uint64_t *random)
{
    (void)state;
    return choose(game, TTT_MAX_BOXES, budget, random);
}

static enum ttt_status judge(void *state, const struct ttt_game *game, struct budget *budget,
                             struct ttt_verdict *verdict)
{
    (void)state;
    return deepen(game, TTT_MAX_BOXES, budget, NULL, verdict);
}

static enum ttt_status solve(void *state, const struct ttt_game *game, struct budget *budget,
                             struct ttt_verdict *verdict)
{
    const enum ttt_status status = judge(state, game, budget, verdict);
    return status == TTT_OK && !verdict->proven ? TTT_UNPROVEN : status;
}

static enum ttt_status start_win(void *state, const struct ttt_game *game, enum ttt_side winner,
                                 int max_moves, struct budget *budget, struct win_steps *steps)
{
    (void)state;
    struct ttt_verdict verdict;
    if (deepen(game, max_moves, budget, NULL, &verdict) != TTT_OK) {
        return TTT_NO_MEMORY;
    }
    if (verdict.result == win_for(winner) && verdict.moves_left <= max_moves) {
        steps->at[steps->count++] =
            (struct win_step){(int16_t)verdict.best_box, (int16_t)verdict.moves_left};
    }
    return !verdict.proven && budget_is_spent(budget) ? TTT_UNPROVEN : TTT_OK;
}

/* It keeps nothing between calls. */
static void reset(void *state, size_t max_bytes)
{
    (void)state;
    (void)max_bytes;
}

const struct engine ttt_minimax_engine = {
    .reset = reset,
    .easy = choose_easy,
    .ranked = choose_ranked,
    .medium = {choose_fallible, {.sees = {[2] = 100, [4] = 40}}},
    .hard = {choose_fallible, {.sees = {[3] = 100, [4] = 85, [5] = 50}}},
    .strong = {choose_fallible, {.sees = {[4] = 100, [5] = 85}}},
    .expert = choose_expert,
    .judge = judge,
    .solve = solve,
    .start_win = start_win,
};
