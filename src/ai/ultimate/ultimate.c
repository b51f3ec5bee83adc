/* The engine for Ultimate: its levels, and how the exact search and the tree search take turns. */
#include "distance.h"
#include "ending.h"
#include "engine.h"
#include "mcts.h"
#include "numbers.h"
#include "random.h"
#include "ranked.h"

enum {
    FIRST_SHARE = 4096,
    TREE_SHARES = 3,      /* for each one that the exact search gets */
    REFINE_WORK = 100000, /* for choosing among moves that keep a proven outcome */
    OPENING_MOVES = 12,
    OPENING_LUCK = MCTS_SURE / 16,
    CLEAR_LEAD = MCTS_SURE / 4 /* a smaller one is called even */
};

/* For medium and hard. */
enum {
    FALLIBLE_WORK = 100000,
    DECIDED = 100000, /* more than any prospects and chance together */
    BEYOND_SCORES = DECIDED * (MAX_SIGHT + 3)
};

/* For strong. */
enum { GLANCE_WORK = 200, GLANCE_BYTES = 256 << 10 };

struct memory {
    struct table table;
    struct mcts tree;
};

static bool wins_small_board(const struct ttt_game *game, int box)
{
    return ttt_game_would_win(game, box, ttt_game_player(game)->currentPlayer);
}

static bool saves_small_board(const struct ttt_game *game, int box)
{
    return ttt_game_would_win(game, box, ttt_game_player(game)->nextPlayer);
}

static int choose_ranked(const struct ttt_game *game)
{
    int box = ttt_ranked_first(game, wins_small_board);
    box = box != TTT_NO_BOX ? box : ttt_ranked_first(game, saves_small_board);
    return box != TTT_NO_BOX ? box : ttt_ranked_first(game, NULL);
}

static int choose_easy(const struct ttt_game *game, uint64_t *random)
{
    const struct ultimate_board board = ttt_ultimate_board_of(game);
    uint8_t moves[MOVES];
    const int count = ttt_ultimate_moves(&board, moves);
    for (int i = 0; i < count; i++) {
        struct ultimate_board next = board;
        ultimate_play(&next, moves[i]);
        if (ultimate_is_lost(&next)) {
            return ultimate_box_of(moves[i]);
        }
    }
    return ultimate_box_of(moves[random_under(random, count)]);
}

/* A line of small boards is worth the product of the side's holds on the three. */
static int prospects(const struct ultimate_board *board, int side)
{
    static const int hold_by_marks_missing[OUT_OF_REACH + 1] = {12, 5, 3, 2, 0};
    int hold[CELLS];
    for (int small_board = 0; small_board < CELLS; small_board++) {
        hold[small_board] = hold_by_marks_missing[ultimate_marks_missing(board, side, small_board)];
    }
    int sum = 0;
    for (int i = 0; i < SMALL_BOARD_LINES; i++) {
        const uint8_t *line = ultimate_small_board_lines[i];
        sum += hold[line[0]] * hold[line[1]] * hold[line[2]];
    }
    return sum;
}

/* Negamax with alpha-beta pruning, for the side that makes the move. A sooner win scores more. */
static int score_in_sight(struct ultimate_board board, int move, int sight, int alpha, int beta,
                          struct budget *budget)
{
    ultimate_play(&board, move);
    budget_spend(budget, 1);
    if (ultimate_result(&board) != TTT_PLAYING) {
        return ultimate_is_lost(&board) ? DECIDED * (sight + 1) : 0;
    }
    if (ultimate_can_win_now(&board)) {
        return -DECIDED * sight;
    }
    if (sight <= 1 || budget_is_spent(budget)) {
        return prospects(&board, other(board.mover)) - prospects(&board, board.mover);
    }
    uint8_t replies[MOVES];
    const int count = ttt_ultimate_moves(&board, replies);
    int worst = BEYOND_SCORES;
    for (int i = 0; i < count && worst > alpha; i++) {
        worst = min(worst, -score_in_sight(board, replies[i], sight - 1, -min(beta, worst), -alpha,
                                           budget));
    }
    return worst;
}

/*
 * Plays the move that scores best in a depth-limited search, with some chance added. The search
 * shares nothing with the expert's, so the levels stay as they are when that one improves. It is
 * a hundred times as fast as minimax.c here, which the maker of puzzles needs. Sight counts the
 * moves of both sides, its own included.
 */
static int choose_fallible(const struct ttt_game *game, const struct style *style,
                           struct budget *budget, uint64_t *random)
{
    const struct ultimate_board board = ttt_ultimate_board_of(game);
    struct budget fixed = budget_fixed(budget, FALLIBLE_WORK);
    const int sight = sight_this_turn(style, random);
    uint8_t moves[MOVES];
    const int count = ttt_ultimate_moves(&board, moves);
    int choice = moves[0];
    int best = -BEYOND_SCORES;
    for (int i = 0; i < count; i++) {
        const int luck = random_under(random, style->blur);
        const int score =
            luck + score_in_sight(board, moves[i], sight, best - luck, BEYOND_SCORES, &fixed);
        if (score > best) {
            best = score;
            choice = moves[i];
        }
    }
    return ultimate_box_of(choice);
}

/*
 * Glances at the position with a small tree of its own, and cannot tell good moves from slightly
 * better ones. Each step of sight doubles the work.
 */
static int choose_strong(const struct ttt_game *game, const struct style *style,
                         struct budget *budget, uint64_t *random)
{
    const struct ultimate_board board = ttt_ultimate_board_of(game);
    struct budget fixed =
        budget_fixed(budget, (uint64_t)GLANCE_WORK << sight_this_turn(style, random));
    struct mcts tree = {.max_bytes = GLANCE_BYTES};
    struct mcts_answer answer;
    const enum ttt_status status = ttt_mcts_search(&tree, &board, &fixed, &answer);
    ttt_mcts_reset(&tree, 0);
    if (status != TTT_OK) {
        return TTT_NO_BOX;
    }
    int choice = answer.move;
    int best = -MCTS_SURE;
    for (int i = 0; i < answer.count && !answer.is_proven; i++) {
        const struct mcts_move move = answer.moves[i];
        const int score = move.value + (move.is_proven ? 0 : random_under(random, style->blur));
        if (score > best) {
            best = score;
            choice = move.move;
        }
    }
    return ultimate_box_of(choice);
}

/* The share that gives a proof a fair chance grows eightfold with every five open cells. */
static bool is_worth_trying(const struct ultimate_board *board, uint64_t share)
{
    return share >> (3 * ttt_ending_open_cells(board) / 5) > 0;
}

/* The shares double, since nobody knows how long the caller will wait. */
static enum ttt_status take_turns(struct memory *memory, const struct ultimate_board *board,
                                  struct budget *budget, struct mcts_answer *answer)
{
    const struct ending ending = {&memory->table, budget};
    for (uint64_t share = FIRST_SHARE;; share *= 2) {
        if (is_worth_trying(board, share)) {
            budget_allow(budget, share);
            answer->outcome = ttt_ending_solve(&ending, board, &answer->move);
            answer->is_proven = !budget_is_spent(budget);
            if (answer->is_proven) {
                return TTT_OK;
            }
        }
        budget_allow(budget, TREE_SHARES * share);
        const enum ttt_status status = ttt_mcts_search(&memory->tree, board, budget, answer);
        if (status != TTT_OK || answer->is_proven || budget->signal != TTT_GO_ON) {
            return status;
        }
    }
}

/* Improves on a move that keeps the outcome. Gives the length of the game, or -1 if unknown. */
static int refine(const struct ending *ending, const struct ultimate_board *board,
                  enum outcome outcome, int *move)
{
    budget_allow(ending->budget, REFINE_WORK);
    if (outcome == TIE) {
        *move = ttt_ending_trickiest_tie(ending, board, *move);
        return -1;
    }
    const int winner = outcome == WIN ? board->mover : other(board->mover);
    const struct ending_win win = ttt_ending_fastest_win(ending, board, winner, MOVES);
    if (budget_is_spent(ending->budget)) {
        return -1;
    }
    *move = win.move;
    return win.length;
}

/* A little luck picks among moves that are about as good, so that games differ. */
static int vary(const struct mcts_answer *answer, uint64_t *random)
{
    int choice = answer->move;
    int best = -MCTS_SURE;
    for (int i = 0; i < answer->count; i++) {
        const int merit = answer->moves[i].merit + random_under(random, OPENING_LUCK);
        choice = merit > best ? answer->moves[i].move : choice;
        best = max(best, merit);
    }
    return choice;
}

/* With `random`, it varies the opening. */
static enum ttt_status think(struct memory *memory, const struct ttt_game *game,
                             struct budget *budget, uint64_t *random, struct ttt_verdict *verdict)
{
    const struct ultimate_board board = ttt_ultimate_board_of(game);
    struct mcts_answer answer = {0};
    const enum ttt_status status = take_turns(memory, &board, budget, &answer);
    if (status != TTT_OK) {
        return status;
    }
    int moves_left = -1;
    if (answer.is_proven) {
        moves_left =
            refine(&(struct ending){&memory->table, budget}, &board, answer.outcome, &answer.move);
    } else {
        answer.outcome = (enum outcome)((answer.value > CLEAR_LEAD) - (answer.value < -CLEAR_LEAD));
        if (random != NULL && ttt_game_player(game)->numOfTurn < OPENING_MOVES) {
            answer.move = vary(&answer, random);
        }
    }
    *verdict = (struct ttt_verdict){result_of(game, answer.outcome), answer.is_proven,
                                    ultimate_box_of(answer.move), moves_left};
    return TTT_OK;
}

static enum ttt_status judge(void *state, const struct ttt_game *game, struct budget *budget,
                             struct ttt_verdict *verdict)
{
    return think(state, game, budget, NULL, verdict);
}

/* In expert games a lead is safer than its value says, so a cubic steepens the middle. */
static int expected_score(int value)
{
    const int steepening = 30; /* percent */
    const int bulge = value - value * value / MCTS_SURE * value / MCTS_SURE;
    return (MCTS_SURE + value + bulge * steepening / PERCENT) * SURE_SCORE / (2 * MCTS_SURE);
}

static struct ttt_rating rating_of(int move, int value, bool is_proven)
{
    const int box = ultimate_box_of(move);
    return is_proven ? proven_rating(box, (enum outcome)(value / MCTS_SURE))
                     : ttt_estimated_rating(box, expected_score(value));
}

/* The move that the expert would play goes first, and no estimate is put above its own. */
static void note_moves(struct ratings *ratings, const struct mcts_answer *answer)
{
    ttt_ratings_forget_estimates(ratings);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < answer->count; i++) {
            const struct mcts_move move = answer->moves[i];
            const int value = move.is_proven ? move.value : min(move.value, answer->value);
            if ((move.move == answer->move) == (pass == 0)) {
                ttt_ratings_note(ratings, rating_of(move.move, value, move.is_proven));
            }
        }
    }
}

static enum ttt_status rate(void *state, struct ratings *ratings, uint64_t work)
{
    struct memory *memory = state;
    const struct ultimate_board board = ttt_ultimate_board_of(ratings->game);
    const uint64_t share = work / (TREE_SHARES + 1);
    struct mcts_answer answer;
    budget_allow(ratings->budget, TREE_SHARES * share);
    const enum ttt_status status = ttt_mcts_search(&memory->tree, &board, ratings->budget, &answer);
    if (status != TTT_OK) {
        return status;
    }
    note_moves(ratings, &answer);
    return answer.is_proven || is_worth_trying(&board, share) ? ttt_ratings_prove(ratings, share)
                                                              : TTT_OK;
}

static int choose_expert(void *state, const struct ttt_game *game, struct budget *budget,
                         uint64_t *random)
{
    struct ttt_verdict verdict;
    return think(state, game, budget, random, &verdict) == TTT_OK ? verdict.best_box : TTT_NO_BOX;
}

static enum ttt_status solve(void *state, const struct ttt_game *game, struct budget *budget,
                             struct ttt_verdict *verdict)
{
    struct memory *memory = state;
    const struct ultimate_board board = ttt_ultimate_board_of(game);
    int move = 0;
    const enum outcome outcome =
        ttt_ending_solve(&(struct ending){&memory->table, budget}, &board, &move);
    if (budget_is_spent(budget)) {
        return TTT_UNPROVEN;
    }
    *verdict = (struct ttt_verdict){result_of(game, outcome), true, ultimate_box_of(move), -1};
    return TTT_OK;
}

static enum ttt_status start_win(void *state, const struct ttt_game *game, enum ttt_side winner,
                                 int max_moves, struct budget *budget, struct win_steps *steps)
{
    struct memory *memory = state;
    const struct ultimate_board board = ttt_ultimate_board_of(game);
    const struct ending_win win =
        ttt_ending_fastest_win(&(struct ending){&memory->table, budget}, &board,
                               winner == TTT_SIDE_ONE ? 0 : 1, max_moves);
    if (budget_is_spent(budget)) {
        return TTT_UNPROVEN;
    }
    if (win.length > 0) {
        steps->at[steps->count++] =
            (struct win_step){(int16_t)ultimate_box_of(win.move), (int16_t)win.length};
    }
    return TTT_OK;
}

/* The table gets a quarter of the memory, and the tree the rest. */
static void reset(void *state, size_t max_bytes)
{
    struct memory *memory = state;
    ttt_table_clear(&memory->table);
    memory->table.max_bytes = max_bytes / 4;
    ttt_mcts_reset(&memory->tree, max_bytes - memory->table.max_bytes);
}

const struct engine ttt_ultimate_engine = {
    .state_size = sizeof(struct memory),
    .reset = reset,
    .easy = choose_easy,
    .ranked = choose_ranked,
    .medium = {choose_fallible, {.blur = 1200, .sees = {[1] = 100, [2] = 30}}},
    .hard = {choose_fallible, {.blur = 300, .sees = {[2] = 100, [3] = 80, [4] = 50}}},
    .strong = {choose_strong, {.blur = 300, .sees = {[4] = 100, [5] = 80}}},
    .expert = choose_expert,
    .judge = judge,
    .solve = solve,
    .start_win = start_win,
    .rate = rate,
};
