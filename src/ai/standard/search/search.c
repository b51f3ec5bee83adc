/*
 * Negamax with alpha-beta pruning, as a principal variation search. Each technique that it adds is
 * named where it is used. A score is for the side to move. One of alpha or less is only an upper
 * bound, and one of beta or more only a lower bound (fail-soft).
 */
#include "search.h"

#include "fours.h"
#include "numbers.h"
#include "ranked.h"
#include "turn.h"

/* Fractional plies: depth counts in eighths of a move, so a move with few rivals can cost less. */
enum { PLY = 8, MAX_DEPTH = MAX_PLIES * PLY };

/*
 * The techniques' settings. They trade depth against care, so only a match can judge a change. A
 * move's "lack" is how much less promise it has than the most promising one.
 */
enum {                        /* TUNED */
       DEFENCE_COST = 3,      /* of a move that answers a threatened fork */
       COUNTER_FOUR_COST = 6, /* of a four that puts the answer off */
       FORK_EXTENSION = 5,    /* how far past the horizon a threatened fork is still answered */
       THREAT_COST = 7,       /* of a move against a threatened four-three */
       THREAT_EXTENSION = 0,
       THREAT_LEAD = 0,

       MIN_MOVES = 18, /* late-move pruning tries so many eighths of moves, and more for each ply */
       MIN_ROOT_MOVES = 11,
       MOVES_PER_PLY = 16,
       MIN_LACK = 156, /* it also stops at such a lack, and a greater one for each ply */
       LACK_PER_PLY = 83,

       MIN_REDUCED_DEPTH = 15,
       BASE_REDUCTION = 1,
       REDUCTION = 6,       /* over REDUCTION_SCALE, for each doubling of both order and depth */
       LACK_REDUCTION = 19, /* for each REDUCED_LACK */
       MAIN_LINE_RELIEF = 6,
       LEAD_REDUCTION = 3, /* for each REDUCED_LEAD over beta */
       NEW_REDUCTION = 6,  /* of a position that is not in the table */

       SAFE_LEAD_PER_PLY = 56, /* the margin of reverse futility pruning */
       HOPELESS_LAG = 170,     /* and that of razoring */
       HOPELESS_LAG_PER_PLY = 100,
       TABLE_TRUST = 5,  /* in eighths, of a stored score that corrects the evaluation */
       FIRST_WINDOW = 60 /* the aspiration window, to each side of the last score */
};

enum {
    REDUCTION_SCALE = 256,
    REDUCED_LACK = 4 * PROMISE_SCALE,
    REDUCED_LEAD = SCORE_SCALE / 2,
    WINDOW_GROWTH = 3
};

/* One position's search: only scores between alpha and beta matter. */
struct node {
    int depth;
    int alpha;
    int beta;
    int best_box; /* to try first, and afterwards the best found; may be TTT_NO_BOX */
};

/* A move, which is played only once the table and the glance at its position are not enough. */
struct step {
    int box;
    bool is_played;
};

/* Gives the score of the position after the move, for the side to move there. */
static int search_move(struct search *search, int box, int depth, int alpha, int beta);

/* A null window asks only whether the score reaches beta. Any other is on the main line. */
static bool has_null_window(const struct node *node)
{
    return node->beta - node->alpha == 1;
}

static void play(struct search *search, struct step *step)
{
    if (!step->is_played) {
        budget_spend(search->budget, move_work(&search->board));
        ttt_shape_board_play(&search->board, step->box);
        step->is_played = true;
    }
}

static enum pressure pressure_on(const struct shape_board *board)
{
    if (faces_fork(board)) {
        return FACES_A_FORK;
    }
    return has_force(board, other(board->mover), FOUR_THREE) ? FACES_FOUR_THREE : NO_PRESSURE;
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
    return BASE_REDUCTION + log_order * log_plies * REDUCTION / REDUCTION_SCALE +
           lack * LACK_REDUCTION / REDUCED_LACK - (has_null_window(node) ? 0 : MAIN_LINE_RELIEF);
}

/*
 * Principal variation search: for any move but the first, a null window asks whether it is better
 * at all, first at reduced depth. Only a move that is gets a full search.
 */
static int search_later_move(struct search *search, int box, int depth, int reduced_by, int alpha,
                             int beta)
{
    int score = alpha + 1;
    if (reduced_by > 0) {
        score = -search_move(search, box, depth - reduced_by, -alpha - 1, -alpha);
    }
    if (score > alpha) {
        score = -search_move(search, box, depth, -alpha - 1, -alpha);
    }
    return score > alpha && score < beta ? -search_move(search, box, depth, -beta, -alpha) : score;
}

/* The depth that a move uses up. */
static int cost_of(const struct shape_board *board, int box)
{
    if (!faces_fork(board)) {
        return pressure_on(board) == FACES_FOUR_THREE ? THREAT_COST : PLY;
    }
    return force_at(board, board->mover, box) >= LONE_FOUR ? COUNTER_FOUR_COST : DEFENCE_COST;
}

static int try_moves(struct search *search, struct node *node)
{
    const struct shape_board *board = &search->board;
    const bool is_root = search->ply == 0;
    struct turn turn = {.moves = search->free_moves,
                        .hash_move = node->best_box,
                        .most_moves = ((is_root ? MIN_ROOT_MOVES * PLY : MIN_MOVES) +
                                       node->depth * MOVES_PER_PLY / PLY) /
                                      PLY,
                        .most_lack = is_root ? WON : MIN_LACK + node->depth * LACK_PER_PLY / PLY};
    int best = -(WON - search->ply - 1 - MOVES_TO_WIN_BY_FORK); /* no loss can be sooner */
    while (best < node->beta && !budget_is_spent(search->budget)) {
        const int box = ttt_turn_pick(search, &turn, best <= -NEARLY_WON);
        if (box == TTT_NO_BOX) {
            break;
        }
        const int tried = turn.picked - 1;
        const int lack = turn.most_promise - turn.moves[tried].promise;
        const int alpha = max(best, node->alpha);
        const int depth = node->depth - cost_of(board, box);
        const int score = tried == 0
                              ? -search_move(search, box, depth, -node->beta, -alpha)
                              : search_later_move(search, box, depth, reduction(node, tried, lack),
                                                  alpha, node->beta);
        if (!budget_is_spent(search->budget)) {
            node->best_box = score > alpha ? box : node->best_box;
            best = max(best, score);
        }
    }
    search->free_moves = turn.moves;
    if (turn.picked > 0 && best >= node->beta && !faces_fork(board)) {
        ttt_turn_learn(search, &turn, node->depth / PLY + 1);
    }
    return turn.count == 0 && turn.picked == 0 && best < node->beta && !faces_fork(board) ? 0
                                                                                          : best;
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

/* The evaluation, moved toward a stored score that bounds it on the far side. */
static int corrected(int score, const struct entry *entry)
{
    if (entry == NULL || abs(entry->score.score) >= NEARLY_WON) {
        return score;
    }
    const int change = entry->score.score - score;
    return (entry->score.bound & (change > 0 ? AT_LEAST : AT_MOST)) != 0
               ? score + change * TABLE_TRUST / PLY
               : score;
}

/* Tries the moves of a position, with less depth if it is new or well ahead, and stores the score.
 */
static int search_moves(struct search *search, struct node node, int lead)
{
    struct node reduced = node;
    reduced.depth -= min(node.depth / 2, max(lead, 0) * LEAD_REDUCTION / REDUCED_LEAD);
    if (node.best_box == TTT_NO_BOX && node.depth >= 3 * PLY) {
        reduced.depth -= NEW_REDUCTION; /* internal iterative reduction */
    }
    const uint64_t work_before = search->budget->work;
    const int score = try_moves(search, &reduced);
    node.best_box = reduced.best_box;
    if (!budget_is_spent(search->budget)) {
        remember(search, &node, score, search->budget->work - work_before);
    }
    return score;
}

/* For a position where no move is forced. `entry` may be NULL. */
static int search_open_position(struct search *search, struct step *step, struct node node,
                                struct glance *glance, const struct entry *entry)
{
    const bool faces_fork = glance->pressure == FACES_A_FORK;
    const bool is_leaf = node.depth <= (faces_fork                             ? -FORK_EXTENSION
                                        : glance->pressure == FACES_FOUR_THREE ? -THREAT_EXTENSION
                                                                               : 0);
    const bool may_prune = has_null_window(&node) && abs(node.beta) < NEARLY_WON && !faces_fork;
    const int guess = corrected(glance->score, entry);
    /* Reverse futility pruning: a lead that the remaining depth is unlikely to undo will stand. */
    if (is_leaf ? guess >= node.beta
                : may_prune && guess >= node.beta + (glance->pressure ? THREAT_LEAD : 0) +
                                            node.depth * SAFE_LEAD_PER_PLY / PLY) {
        return guess;
    }
    if (glance->fours_moves == UNSOUGHT && entry == NULL) { /* none in the table has such a win */
        play(search, step);
        const int moves = ttt_fours_find_win(&search->board, search->budget);
        glance->fours_moves =
            (int8_t)(moves == 0 && budget_is_spent(search->budget) ? UNSOUGHT : moves);
    }
    if (glance->fours_moves > 0) {
        return WON - search->ply - glance->fours_moves;
    }
    /* Razoring: so will a lag, now that fours cannot make it up. */
    if (is_leaf || (may_prune &&
                    guess < node.alpha - HOPELESS_LAG - node.depth * HOPELESS_LAG_PER_PLY / PLY)) {
        return guess;
    }
    play(search, step);
    return search_moves(search, node, may_prune ? guess - node.beta : 0);
}

/* For a position where a side has a line to complete, or the mover has a fork. */
static int search_urgent_position(struct search *search, struct node node)
{
    const struct shape_board *board = &search->board;
    const int won_now = WON - search->ply;
    if (has_force(board, board->mover, WINS)) {
        return won_now - 1;
    }
    const int block = find_force(board, other(board->mover), WINS, 0);
    if (block == TTT_NO_BOX) {
        return won_now - MOVES_TO_WIN_BY_FORK;
    }
    /* The one-reply extension: a forced block costs no depth. If it is a foul, the line follows. */
    return is_foul(board, block) ? -(won_now - 2)
                                 : -search_move(search, block, node.depth, -node.beta, -node.alpha);
}

static int search_step(struct search *search, struct step *step, struct node node)
{
    struct shape_board *board = &search->board;
    const uint64_t key = key_after_move(board, step->box);
    const struct entry *entry =
        node.depth > 0 ? ttt_table_find(search->table, (struct key){.hash = key}) : NULL;
    if (entry != NULL) {
        const int score = recount_win(entry->score.score, -search->ply);
        if (settles(entry->score, score, &node)) {
            return score;
        }
        node.best_box = entry->score.box;
    }
    struct glance *glance = glance_at(search, key);
    if (glance->check != key >> 32) {
        play(search, step);
        if (is_forced(board) || has_force(board, board->mover, FORK)) {
            return search_urgent_position(search, node);
        }
        const bool has_fours = board->now->all_forces[board->mover] >= LONE_FOUR;
        *glance = (struct glance){(uint32_t)(key >> 32),
                                  (int16_t)ttt_appraiser_score(&search->appraiser, board),
                                  has_fours ? UNSOUGHT : 0, (uint8_t)pressure_on(board)};
    }
    return search_open_position(search, step, node, glance, entry);
}

static int search_move(struct search *search, int box, int depth, int alpha, int beta)
{
    assert(alpha < beta);
    struct step step = {box, false};
    search->line[SIDES + search->ply++] = box;
    const int score = search_step(search, &step, (struct node){depth, alpha, beta, TTT_NO_BOX});
    search->ply--;
    if (step.is_played) {
        ttt_shape_board_undo(&search->board, box);
    }
    return score;
}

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
    search->order = (struct order){0};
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
    const int score =
        search_urgent_position(search, (struct node){plies * PLY, -WON, WON, TTT_NO_BOX});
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
