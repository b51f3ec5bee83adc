/* The engine for misere, where whoever completes a line loses: its levels and its verdicts. */
#include "engine.h"
#include "minimax.h"
#include "negamax.h"
#include "random.h"
#include "ranked.h"

#include <stdlib.h>

enum {
    FALLIBLE_WORK = 60000,
    REFINE_WORK = 100000 /* for choosing among moves that are equally good */
};

static bool is_safe(const struct ttt_game *game, int box)
{
    return ttt_game_check_move(game, box) == TTT_OK &&
           !ttt_game_would_win(game, box, ttt_game_player(game)->currentPlayer);
}

static int choose_ranked(const struct ttt_game *game)
{
    const int box = ttt_ranked_first(game, is_safe);
    return box != TTT_NO_BOX ? box : ttt_ranked_first(game, NULL);
}

static int choose_easy(const struct ttt_game *game, uint64_t *random)
{
    int choice = ttt_ranked_first(game, NULL);
    int candidates = 0;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (is_safe(game, box) && random_one_in(random, ++candidates)) {
            choice = box;
        }
    }
    return choice;
}

/*
 * Of the moves that look best to minimax, plays the most harmless. Sight counts the safe moves of
 * both sides, its own included, and it takes one more to see that none is left.
 */
static int choose_fallible(const struct ttt_game *game, const struct style *style,
                           struct budget *budget, uint64_t *random)
{
    struct budget fixed = budget_fixed(budget, FALLIBLE_WORK);
    struct negamax search;
    ttt_negamax_start(&search, game, NULL, &fixed);
    struct move moves[MISERE_MAX_BOXES];
    int ranks[MISERE_MAX_BOXES] = {0};
    const int count = ttt_negamax_list_moves(&search, moves);
    for (int i = 0; i < count; i++) {
        ranks[moves[i].box] = -moves[i].promise - random_under(random, style->blur);
    }
    return ttt_minimax_choose(game, sight_this_turn(style, random) + 1, ranks, &fixed);
}

/* Stores the verdict and gives the score. Stopped early, it estimates from the moves it got to. */
static int find_best(struct negamax *search, const struct ttt_game *game,
                     struct ttt_verdict *verdict)
{
    struct move moves[MISERE_MAX_BOXES];
    const int count = ttt_negamax_list_moves(search, moves);
    int best = -search->free_count; /* the score of completing a line; any safe move beats it */
    int best_box = ttt_ranked_first(game, NULL);
    for (int i = 0; i < count; i++) {
        const int box = move_pick(moves, count, i);
        const int score = ttt_negamax_score_move(search, box, best, BEYOND_SCORES);
        if (budget_is_spent(search->budget)) {
            /* A move of unknown worth is a better bet than one that is known to lose. */
            *verdict = (struct ttt_verdict){result_of(game, best > 0 ? WIN : TIE), false,
                                            best < 0 ? box : best_box, -1};
            return best;
        }
        if (score > best) {
            best = score;
            best_box = box;
        }
    }
    const enum outcome outcome = (enum outcome)((best > 0) - (best < 0));
    const int moves_left = outcome == TIE ? search->free_count : search->free_count - abs(best) + 1;
    *verdict = (struct ttt_verdict){result_of(game, outcome), true, best_box, moves_left};
    return best;
}

/* A null-window search, which answers yes or no for less work than the score would take. */
static bool scores_at_least(struct negamax *search, int box, int score)
{
    return ttt_negamax_score_move(search, box, score - 1, score) >= score;
}

static int count_losing_replies(struct negamax *search, int box)
{
    struct move replies[MISERE_MAX_BOXES];
    ttt_negamax_play(search, box);
    const int count = ttt_negamax_list_moves(search, replies);
    int losing = search->free_count;
    for (int i = 0; i < count; i++) {
        losing -= scores_at_least(search, replies[i].box, 0);
    }
    ttt_negamax_undo(search, box);
    return losing;
}

/*
 * Of the moves that keep the score, as `choice` does, picks one that leaves the most losing
 * replies: by chance among equals, or the most promising if `random` is NULL.
 */
static int refine(struct negamax *search, int score, int choice, uint64_t *random)
{
    struct move moves[MISERE_MAX_BOXES];
    const int count = ttt_negamax_list_moves(search, moves);
    int most = 0;
    int equals = 0;
    budget_allow(search->budget, REFINE_WORK);
    for (int i = 0; i < count; i++) {
        const int box = move_pick(moves, count, i);
        const int losing =
            scores_at_least(search, box, score) ? count_losing_replies(search, box) : -1;
        if (budget_is_spent(search->budget)) {
            break;
        }
        if (losing < most) {
            continue;
        }
        equals = losing > most ? 1 : equals + 1;
        most = losing;
        if (equals == 1 || (random != NULL && random_one_in(random, equals))) {
            choice = box;
        }
    }
    return choice;
}

static struct ttt_verdict expert_view(struct table *table, const struct ttt_game *game,
                                      struct budget *budget, uint64_t *random)
{
    struct negamax search;
    struct ttt_verdict verdict;
    ttt_negamax_start(&search, game, table, budget);
    const int score = find_best(&search, game, &verdict);
    if (verdict.proven) {
        verdict.best_box = refine(&search, score, verdict.best_box, random);
    }
    return verdict;
}

static int choose_expert(void *table, const struct ttt_game *game, struct budget *budget,
                         uint64_t *random)
{
    return expert_view(table, game, budget, random).best_box;
}

static enum ttt_status judge(void *table, const struct ttt_game *game, struct budget *budget,
                             struct ttt_verdict *verdict)
{
    *verdict = expert_view(table, game, budget, NULL);
    return TTT_OK;
}

static enum ttt_status solve(void *table, const struct ttt_game *game, struct budget *budget,
                             struct ttt_verdict *verdict)
{
    struct negamax search;
    ttt_negamax_start(&search, game, table, budget);
    find_best(&search, game, verdict);
    return verdict->proven ? TTT_OK : TTT_UNPROVEN;
}

/* The solution is exact, so its move is the fastest win or the slowest loss. */
static enum ttt_status start_win(void *table, const struct ttt_game *game, enum ttt_side winner,
                                 int max_moves, struct budget *budget, struct win_steps *steps)
{
    struct ttt_verdict verdict;
    const enum ttt_status status = solve(table, game, budget, &verdict);
    if (verdict.result == (winner == TTT_SIDE_ONE ? TTT_ONE_WINS : TTT_TWO_WINS) &&
        verdict.moves_left <= max_moves) {
        steps->at[steps->count++] =
            (struct win_step){(int16_t)verdict.best_box, (int16_t)verdict.moves_left};
    }
    return status;
}

static void reset(void *state, size_t max_bytes)
{
    struct table *table = state;
    ttt_table_clear(table);
    table->max_bytes = max_bytes;
}

const struct engine ttt_misere_engine = {
    .state_size = sizeof(struct table),
    .reset = reset,
    .easy = choose_easy,
    .ranked = choose_ranked,
    .medium = {choose_fallible, {.blur = 16, .sees = {[1] = 100, [2] = 50}}},
    .hard = {choose_fallible, {.blur = 8, .sees = {[2] = 100, [3] = 80, [5] = 50}}},
    .strong = {choose_fallible, {.blur = 4, .sees = {[4] = 100, [5] = 90}}},
    .expert = choose_expert,
    .judge = judge,
    .solve = solve,
    .start_win = start_win,
};
