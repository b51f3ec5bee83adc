/* The root of the search: iterative deepening, for the best move or the best of those left. */
#include "search.h"

#include "alpha_beta.h"
#include "numbers.h"
#include "ranked.h"
#include "turn.h"

enum {
    FIRST_WINDOW = 40, /* the aspiration window, to each side of the last score */
    WINDOW_GROWTH = 3
};

struct search *ttt_search_create(void)
{
    struct search *search = aligned_alloc(_Alignof(struct search), sizeof *search);
    if (search != NULL) {
        ttt_shape_board_prepare(&search->board);
        memset(search->glances, 0, sizeof search->glances);
    }
    return search;
}

void ttt_search_start(struct search *search, const struct ttt_game *game, struct table *table,
                      struct budget *budget)
{
    assert(ttt_game_winner(game) == TTT_PLAYING);
    const struct shape_board *board = &search->board;
    ttt_appraiser_load(&search->appraiser, &search->board, game);
    memset(search->history, 0, sizeof search->history);
    search->budget = budget;
    search->table = table;
    search->free_moves = search->stack;
    search->depth = search->ply = 0;
    search->line[MOVER] = search->line[WAITER] = TTT_NO_BOX;
    memset(search->is_left_out, 0, sizeof search->is_left_out);
    search->score = ttt_appraiser_score(&search->appraiser, &search->board);

    /* Until there has been time to search. Ranked wins, blocks, or else takes the centre. */
    const int count = ttt_turn_list(search, search->stack);
    const bool is_plain = count == 0 || board->free_count == board->box_count || is_forced(board);
    search->best_box = is_plain ? ttt_ranked_choose(game) : move_pick(search->stack, count, 0);
}

bool ttt_search_deepen(struct search *search)
{
    if (is_forced(&search->board)) {
        return false;
    }
    assert(search->ply == 0);
    search->depth += PLY;
    /* An aspiration window expects about the last score, and widens until the new one is inside. */
    for (int window = FIRST_WINDOW;; window *= WINDOW_GROWTH) {
        struct node root = {search->depth, clamp(search->score - window, WON),
                            clamp(search->score + window, WON), search->best_box};
        const int score = ttt_alpha_beta_try_moves(search, &root);
        /* If every move loses, the one that looked best before gives the most chances. */
        search->best_box = score > -NEARLY_WON ? root.best_box : search->best_box;
        if (budget_is_spent(search->budget)) {
            return true;
        }
        search->score = score;
        if (score > root.alpha && score < root.beta) {
            return search->depth < MAX_DEPTH && abs(score) < NEARLY_WON;
        }
    }
}

/* A win or a block is the only move worth a try. If the block is a foul, any other will do. */
static struct scored_move score_forced_move(struct search *search, int plies, int guess)
{
    const struct shape_board *board = &search->board;
    const int side = has_force(board, board->mover, WINS) ? board->mover : other(board->mover);
    const int urgent = find_force(board, side, WINS, 0);
    const int box = is_foul(board, urgent) ? search->best_box : urgent;
    if (search->is_left_out[box]) {
        return (struct scored_move){TTT_NO_BOX, guess};
    }
    const int score =
        ttt_alpha_beta_urgent(search, (struct node){plies * PLY, -WON, WON, TTT_NO_BOX});
    return (struct scored_move){box, budget_is_spent(search->budget) ? guess : score};
}

struct scored_move ttt_search_best_left(struct search *search, int plies, struct scored_move guess)
{
    if (is_forced(&search->board)) {
        return score_forced_move(search, plies, guess.score);
    }
    const int count = ttt_turn_list(search, search->stack);
    if (count == 0) {
        return (struct scored_move){TTT_NO_BOX, guess.score};
    }
    const bool can_guess = guess.box != TTT_NO_BOX && !search->is_left_out[guess.box];
    search->best_box = can_guess ? guess.box : move_pick(search->stack, count, 0);
    search->score = guess.score;
    search->depth = (plies - 1) * PLY;
    ttt_search_deepen(search);
    return (struct scored_move){search->best_box,
                                budget_is_spent(search->budget) ? guess.score : search->score};
}

struct scored_move ttt_search_take_best(struct search *search, int plies)
{
    struct scored_move move = {TTT_NO_BOX, search->score};
    for (int depth = 1; depth <= plies; depth++) {
        move = ttt_search_best_left(search, depth, move);
    }
    if (move.box != TTT_NO_BOX) {
        search->is_left_out[move.box] = true;
    }
    return move;
}
