/* Each technique that is added to plain alpha-beta is named where it is used. */
#include "alpha_beta.h"

#include "fours.h"
#include "numbers.h"
#include "turn.h"

/*
 * The techniques' settings. They trade depth against care, so only a match can judge a change. A
 * move's "lack" is how much less promise it has than the most promising one.
 */
enum {
    DEFENCE_COST = 2, /* of a move that answers a threatened fork */

    MIN_MOVES = 2, /* late-move pruning tries so many, and more for each ply of depth */
    MIN_ROOT_MOVES = 13,
    MOVES_PER_PLY = 2,
    MIN_LACK = 160, /* it also stops at such a lack, and a greater one for each ply */
    LACK_PER_PLY = 80,

    MIN_REDUCED_DEPTH = 12,
    BASE_REDUCTION = 1,
    REDUCTION = 6, /* over REDUCTION_SCALE, for each doubling of both order and depth */
    REDUCTION_SCALE = 256,
    LACK_REDUCTION = 29, /* for each REDUCED_LACK */
    REDUCED_LACK = 4 * PROMISE_SCALE,
    MAIN_LINE_RELIEF = 10,

    NEW_REDUCTION = 9,       /* of a position that has no hash move, */
    MIN_NEW_DEPTH = 3 * PLY, /* from this depth on */

    SAFE_LEAD_PER_PLY = 50 /* the margin of reverse futility pruning */
};

enum { STORED_DEPTH_UNIT = 2 }; /* so that any depth fits a byte */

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

/* The depth that a move uses up. A four only puts off the answer to a fork. */
static int cost_of(const struct shape_board *board, int box)
{
    return faces_fork(board) && force_at(board, board->mover, box) < LONE_FOUR ? DEFENCE_COST : PLY;
}

static struct turn turn_for(const struct search *search, const struct node *node)
{
    const bool is_root = search->ply == 0;
    return (struct turn){
        .moves = search->free_moves,
        .hash_move = node->best_box,
        .most_moves = (is_root ? MIN_ROOT_MOVES : MIN_MOVES) + node->depth * MOVES_PER_PLY / PLY,
        .most_lack = is_root ? WON : MIN_LACK + node->depth * LACK_PER_PLY / PLY,
    };
}

int ttt_alpha_beta_try_moves(struct search *search, struct node *node)
{
    const struct shape_board *board = &search->board;
    struct turn turn = turn_for(search, node);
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
    const bool is_dead = turn.picked == 0 && best < node->beta && !faces_fork(board);
    return is_dead ? 0 : best; /* no line can be filled any more */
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
    const bool deep_enough = note.depth * STORED_DEPTH_UNIT >= node->depth && has_null_window(node);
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
        .depth = (uint8_t)((node->depth + STORED_DEPTH_UNIT - 1) / STORED_DEPTH_UNIT),
        .bound = (uint8_t)bound,
    };
}

/* Tries a position's moves, with less depth if it is new, and stores the score. */
static int search_moves(struct search *search, struct node node)
{
    struct node reduced = node;
    if (node.best_box == TTT_NO_BOX && node.depth >= MIN_NEW_DEPTH) {
        reduced.depth -= NEW_REDUCTION; /* internal iterative reduction */
    }
    const uint64_t work_before = search->budget->work;
    const int score = ttt_alpha_beta_try_moves(search, &reduced);
    node.best_box = reduced.best_box;
    if (!budget_is_spent(search->budget)) {
        remember(search, &node, score, search->budget->work - work_before);
    }
    return score;
}

/* For a position where no move is forced. */
static int search_open_position(struct search *search, struct step *step, struct node node,
                                struct glance *glance)
{
    const bool is_leaf = node.depth <= 0;
    const bool may_prune =
        has_null_window(&node) && abs(node.beta) < NEARLY_WON && !glance->faces_fork;
    const int guess = glance->score;
    /* Reverse futility pruning: a lead that the remaining depth is unlikely to undo will stand. */
    const int safe_lead = is_leaf ? 0 : node.depth * SAFE_LEAD_PER_PLY / PLY;
    if ((is_leaf || may_prune) && guess >= node.beta + safe_lead) {
        return guess;
    }
    if (glance->fours_moves == UNSOUGHT) {
        play(search, step);
        const int moves = ttt_fours_find_win(&search->board, search->budget).moves;
        glance->fours_moves =
            (int8_t)(moves == 0 && budget_is_spent(search->budget) ? UNSOUGHT : moves);
    }
    if (glance->fours_moves > 0) {
        return WON - search->ply - glance->fours_moves;
    }
    if (is_leaf) {
        return guess;
    }
    play(search, step);
    return search_moves(search, node);
}

int ttt_alpha_beta_urgent(struct search *search, struct node node)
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
            return ttt_alpha_beta_urgent(search, node);
        }
        /* A position in the table is known to have no win by fours. */
        const bool has_fours = entry == NULL && board->now->all_forces[board->mover] >= LONE_FOUR;
        *glance = (struct glance){(uint32_t)(key >> 32),
                                  (int16_t)ttt_appraiser_score(&search->appraiser, board),
                                  has_fours ? UNSOUGHT : 0, faces_fork(board)};
    }
    return search_open_position(search, step, node, glance);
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
