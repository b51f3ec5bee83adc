/*
 * Negamax with alpha-beta pruning, as a principal variation search. Each technique that it adds is
 * named where it is used. A score is for the side to move. One of alpha or less is only an upper
 * bound, and one of beta or more only a lower bound (fail-soft).
 */
#include "search.h"

#include "fours.h"
#include "numbers.h"
#include "ranked.h"

/* Fractional plies: depth counts in eighths of a move, so a move with few rivals can cost less. */
enum { PLY = 8, MAX_DEPTH = MAX_PLIES * PLY };

/*
 * The techniques' settings. They trade depth against care, so only a match can judge a change. A
 * move's "lack" is how much less promise it has than the most promising one.
 */
enum {
    DEFENCE_COST = 2,      /* of a move that answers a threatened fork */
    COUNTER_FOUR_COST = 4, /* of a four that puts the answer off */
    FORK_EXTENSION = PLY,  /* how far past the horizon a threatened fork is still answered */

    MIN_MOVES = 2, /* late-move pruning tries so many, and more for each ply of depth */
    MIN_ROOT_MOVES = 10,
    MOVES_PER_PLY = 2,
    MIN_LACK = 150, /* it also stops at such a lack, and a greater one for each ply */
    LACK_PER_PLY = 85,

    MIN_REDUCED_DEPTH = 2 * PLY,
    REDUCTION = 12, /* over REDUCTION_SCALE: 0.38 ply for each doubling of both order and depth */
    REDUCTION_SCALE = 256,
    LACK_REDUCTION = 7, /* for each PROMISE_SCALE of lack */
    MAIN_LINE_RELIEF = 5,

    SAFE_LEAD_PER_PLY = 60, /* the margin of reverse futility pruning */
    FIRST_WINDOW = 60,      /* the aspiration window, to each side of the last score */
    WINDOW_GROWTH = 3
};

enum { BOXES_PER_WORK = 128 }; /* that are listed in one unit of work */

/* One position's search: only scores between alpha and beta matter. */
struct node {
    int depth;
    int alpha;
    int beta;
    int best_box; /* to try first, and afterwards the best found; may be TTT_NO_BOX */
};

static int search_node(struct search *search, int depth, int alpha, int beta);

/* A null window asks only whether the score reaches beta. Any other is on the main line. */
static bool has_null_window(const struct node *node)
{
    return node->beta - node->alpha == 1;
}

static void play(struct search *search, int box)
{
    budget_spend(search->budget, move_work(&search->board));
    ttt_shape_board_play(&search->board, box);
    search->line[SIDES + search->ply++] = box;
}

static void undo(struct search *search, int box)
{
    search->ply--;
    ttt_shape_board_undo(&search->board, box);
}

static int log_in_eighths(int number)
{
    return rough_log(number) / (LOG_ONE / 8);
}

/* Late-move reduction: a move gets less depth for coming late, and for its lack. */
static int reduction(const struct node *node, int tried, int lack)
{
    if (node->depth < MIN_REDUCED_DEPTH) {
        return 0;
    }
    const int log_order = log_in_eighths(tried + 1);
    const int log_plies = log_in_eighths(node->depth) - log_in_eighths(PLY);
    return log_order * log_plies * REDUCTION / REDUCTION_SCALE +
           lack * LACK_REDUCTION / PROMISE_SCALE - (has_null_window(node) ? 0 : MAIN_LINE_RELIEF);
}

/*
 * Principal variation search: for any move but the first, a null window asks whether it is better
 * at all, first at reduced depth. Only a move that is gets a full search.
 */
static int search_later_move(struct search *search, int depth, int reduced_by, int alpha, int beta)
{
    int score = alpha + 1;
    if (reduced_by > 0) {
        score = -search_node(search, depth - reduced_by, -alpha - 1, -alpha);
    }
    if (score > alpha) {
        score = -search_node(search, depth, -alpha - 1, -alpha);
    }
    return score > alpha && score < beta ? -search_node(search, depth, -beta, -alpha) : score;
}

/* The depth that a move uses up. */
static int cost_of(const struct shape_board *board, int box)
{
    if (!faces_fork(board)) {
        return PLY;
    }
    return force_at(board, board->mover, box) >= LONE_FOUR ? COUNTER_FOUR_COST : DEFENCE_COST;
}

static int list_moves(struct search *search, struct move *moves)
{
    budget_spend(search->budget, 1 + search->board.box_count / BOXES_PER_WORK);
    const int *last = &search->line[search->ply];
    const int count = ttt_order_list(&search->board, moves);
    ttt_appraiser_weigh(&search->appraiser, &search->board, last, moves, count);
    ttt_order_adjust(&search->order, search->board.mover, moves, count);
    if (search->ply > 0) {
        return count;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (!search->is_left_out[moves[i].box]) {
            moves[kept++] = moves[i];
        }
    }
    return kept;
}

/* The moves of one position, which are listed only if its hash move does not settle it. */
struct turn {
    struct move *moves; /* those tried come first */
    int tried;
    int count;   /* 0 until they are listed */
    int hopeful; /* so many at the front are promising enough for this depth */
    int most_promise;
};

/* Late-move pruning leaves out those that lack too much, so they need no sorting. */
static void list_turn(struct search *search, const struct node *node, struct turn *turn)
{
    struct move *moves = turn->moves;
    const int hash_move = turn->tried > 0 ? moves[0].box : TTT_NO_BOX;
    const int count = list_moves(search, moves + turn->tried) + turn->tried;
    int most = -WON;
    for (int i = turn->tried; i < count; i++) {
        most = max(most, moves[i].promise);
    }
    const int least = search->ply == 0 ? -WON : most - MIN_LACK - node->depth * LACK_PER_PLY / PLY;
    turn->hopeful = turn->tried;
    for (int i = turn->tried; i < count; i++) {
        if (moves[i].promise >= least && moves[i].box != hash_move) {
            const struct move move = moves[i];
            moves[i] = moves[turn->hopeful];
            moves[turn->hopeful++] = move;
        }
    }
    turn->most_promise = most;
    turn->count = count;
    search->free_moves = moves + count;
}

/* Puts the next move in its place. False if none is left that is worth a try. */
static bool pick_move(struct search *search, const struct node *node, struct turn *turn, int best)
{
    if (turn->tried == 0 && node->best_box != TTT_NO_BOX) {
        *search->free_moves++ = (struct move){node->best_box, 0};
        return true;
    }
    if (turn->count == 0) {
        list_turn(search, node, turn);
    }
    const int fewest = search->ply == 0 ? MIN_ROOT_MOVES : MIN_MOVES;
    if (best > -NEARLY_WON && (turn->tried >= turn->hopeful ||
                               turn->tried >= fewest + node->depth * MOVES_PER_PLY / PLY)) {
        return false; /* but never while every move so far loses */
    }
    const int end = turn->tried < turn->hopeful ? turn->hopeful : turn->count;
    if (turn->tried >= end) {
        return false;
    }
    move_pick(turn->moves, end, turn->tried);
    return true;
}

static int try_moves(struct search *search, struct node *node)
{
    const struct shape_board *board = &search->board;
    struct turn turn = {.moves = search->free_moves};
    const int lost = -(WON - search->ply - 1 - MOVES_TO_WIN_BY_FORK); /* none can be sooner */
    int best = lost;
    for (; best < node->beta && !budget_is_spent(search->budget) &&
           pick_move(search, node, &turn, best);
         turn.tried++) {
        const int box = turn.moves[turn.tried].box;
        if (turn.tried > 0 && box == turn.moves[0].box) {
            continue;
        }
        const int lack = turn.most_promise - turn.moves[turn.tried].promise;
        const int alpha = max(best, node->alpha);
        const int depth = node->depth - cost_of(board, box);
        play(search, box);
        const int score = turn.tried == 0
                              ? -search_node(search, depth, -node->beta, -alpha)
                              : search_later_move(search, depth, reduction(node, turn.tried, lack),
                                                  alpha, node->beta);
        undo(search, box);
        if (!budget_is_spent(search->budget)) {
            node->best_box = score > alpha ? box : node->best_box;
            best = max(best, score);
        }
    }
    search->free_moves = turn.moves;
    if (turn.tried > 0 && best >= node->beta && !faces_fork(board)) {
        ttt_order_learn(&search->order, board->mover, turn.moves, turn.tried,
                        node->depth / PLY + 1);
    }
    return turn.tried > 0 || faces_fork(board) ? best : 0;
}

/* A win counts its moves from the root in the search, but from its own position in the table. */
static int recount_win(int score, int moves)
{
    if (abs(score) < NEARLY_WON) {
        return score;
    }
    return score > 0 ? score + moves : score - moves;
}

/* A transposition table cutoff: whether the stored score makes a search needless. */
static bool settles(struct score_note note, int score, const struct node *node)
{
    const bool deep_enough = note.depth >= node->depth && has_null_window(node);
    if (score >= node->beta && (note.bound & AT_LEAST) != 0) {
        return deep_enough || score > NEARLY_WON;
    }
    return score <= node->alpha && (note.bound & AT_MOST) != 0 &&
           (deep_enough || score < -NEARLY_WON);
}

static void remember(struct search *search, const struct node *node, int score, uint64_t work)
{
    const int bound = (score > node->alpha ? AT_LEAST : 0) | (score < node->beta ? AT_MOST : 0);
    ttt_table_claim(search->table, table_key(&search->board), work)->score = (struct score_note){
        .score = (int16_t)recount_win(score, search->ply),
        .box = (int16_t)node->best_box,
        .depth = (uint8_t)max(node->depth, 0),
        .bound = (uint8_t)bound,
    };
}

/* The evaluation. If that is not enough, it looks for a win by fours alone. */
static int guess_score(struct search *search, int enough)
{
    const int score = ttt_appraiser_score(&search->appraiser, &search->board);
    const int moves = score < enough ? ttt_fours_find_win(&search->board, search->budget) : 0;
    return moves > 0 ? WON - search->ply - moves : score;
}

/* Reverse futility pruning: a lead that the remaining depth is unlikely to undo will stand. */
static int safe_lead(const struct shape_board *board, const struct node *node)
{
    const bool may_prune =
        has_null_window(node) && abs(node->beta) < NEARLY_WON && !faces_fork(board);
    return may_prune ? node->beta + node->depth * SAFE_LEAD_PER_PLY / PLY : NEARLY_WON;
}

/* For a position where no move is forced, and depth is left. */
static int search_open_position(struct search *search, struct node node)
{
    const struct entry *entry = ttt_table_find(search->table, table_key(&search->board));
    if (entry != NULL) {
        const int score = recount_win(entry->score.score, -search->ply);
        if (settles(entry->score, score, &node)) {
            return score;
        }
        node.best_box = entry->score.box;
    }
    /* A position in the table is known to have no win by fours. */
    const int enough = safe_lead(&search->board, &node);
    const int guess = guess_score(search, entry == NULL ? enough : -WON);
    if (guess >= enough) {
        return guess;
    }
    const uint64_t work_before = search->budget->work;
    const int score = try_moves(search, &node);
    if (!budget_is_spent(search->budget)) {
        remember(search, &node, score, search->budget->work - work_before);
    }
    return score;
}

static int search_node(struct search *search, int depth, int alpha, int beta)
{
    assert(alpha < beta);
    const struct shape_board *board = &search->board;
    const int rival = other(board->mover);
    const int won_now = WON - search->ply;
    if (has_force(board, board->mover, WINS)) {
        return won_now - 1;
    }
    if (has_force(board, rival, WINS)) {
        /* The one-reply extension: a forced block costs no depth. */
        const int block = find_force(board, rival, WINS, 0);
        if (is_foul(board, block)) {
            return -(won_now - 2); /* any other move, and then the line */
        }
        play(search, block);
        const int score = -search_node(search, depth, -beta, -alpha);
        undo(search, block);
        return score;
    }
    if (has_force(board, board->mover, FORK)) {
        return won_now - MOVES_TO_WIN_BY_FORK;
    }
    if (depth <= (faces_fork(board) ? -FORK_EXTENSION : 0)) {
        return guess_score(search, beta);
    }
    return search_open_position(search, (struct node){depth, alpha, beta, TTT_NO_BOX});
}

struct search *ttt_search_create(void)
{
    struct search *search = aligned_alloc(_Alignof(struct search), sizeof *search);
    if (search != NULL) {
        ttt_shape_board_prepare(&search->board);
    }
    return search;
}

void ttt_search_start(struct search *search, const struct ttt_game *game, struct table *table,
                      struct budget *budget)
{
    assert(ttt_game_winner(game) == TTT_PLAYING);
    const struct shape_board *board = &search->board;
    ttt_appraiser_load(&search->appraiser, &search->board, game);
    search->order = (struct order){0};
    search->budget = budget;
    search->table = table;
    search->free_moves = search->stack;
    search->depth = search->ply = 0;
    search->line[MOVER] = search->line[WAITER] = TTT_NO_BOX;
    memset(search->is_left_out, 0, sizeof search->is_left_out);
    search->score = ttt_appraiser_score(&search->appraiser, &search->board);

    /* Until there has been time to search. Ranked wins, blocks, or else takes the centre. */
    const int count = list_moves(search, search->stack);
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
        const int score = try_moves(search, &root);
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
    const int score = search_node(search, plies * PLY, -WON, WON);
    return (struct scored_move){box, budget_is_spent(search->budget) ? guess : score};
}

struct scored_move ttt_search_best_left(struct search *search, int plies, struct scored_move guess)
{
    if (is_forced(&search->board)) {
        return score_forced_move(search, plies, guess.score);
    }
    const int count = list_moves(search, search->stack);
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
