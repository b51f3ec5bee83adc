#include "naive.h"

#include <stdlib.h>

enum { WIN_NOW = 50, MEMO_OFFSET = 100 };

struct board {
    int width;
    int height;
    int win_length;
    int line_score;           /* for the side that completes one */
    bool overline_wins[3];    /* by mark */
    struct ttt_game *referee; /* follows the moves if some may be forbidden, or else NULL */
    int marks[400];           /* 1 for the side to move at the root, 2 for the other */
    int free_count;
    int free[NAIVE_MAX_FREE];
    unsigned char *memo;
};

static int run(const struct board *board, int box, int dx, int dy)
{
    const int x = box % board->width + dx;
    const int y = box / board->width + dy;
    const int next = y * board->width + x;
    const bool goes_on = x >= 0 && x < board->width && y >= 0 && y < board->height &&
                         board->marks[next] == board->marks[box];
    return goes_on ? 1 + run(board, next, dx, dy) : 0;
}

static bool is_in_line(const struct board *board, int box)
{
    static const int ways[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (int i = 0; i < 4; i++) {
        const int length =
            1 + run(board, box, ways[i][0], ways[i][1]) + run(board, box, -ways[i][0], -ways[i][1]);
        if (length == board->win_length ||
            (length > board->win_length && board->overline_wins[board->marks[box]])) {
            return true;
        }
    }
    return false;
}

static int minimax(struct board *board, int mark, size_t code);

/* For the side that moves next. The referee follows only into new positions, since it is slow. */
static int score_after(struct board *board, int box, size_t code)
{
    if (board->memo[code] == 0) {
        const bool follows = board->referee != NULL && ttt_game_play(board->referee, box) == TTT_OK;
        const int score = minimax(board, 3 - board->marks[box], code);
        board->memo[code] = (unsigned char)(score + MEMO_OFFSET);
        if (follows) {
            ttt_game_undo(board->referee);
        }
    }
    return board->memo[code] - MEMO_OFFSET;
}

/* WIN_NOW less the moves that a win takes, the negative of that for a loss, and 0 for a tie. */
static int minimax(struct board *board, int mark, size_t code)
{
    int best = -WIN_NOW;
    size_t digit = 1;
    for (int i = 0; i < board->free_count; i++, digit *= 3) {
        const int box = board->free[i];
        if (board->marks[box] == 0 &&
            (board->referee == NULL || ttt_game_check_move(board->referee, box) == TTT_OK)) {
            board->marks[box] = mark;
            int score = is_in_line(board, box) ? board->line_score
                                               : -score_after(board, box, code + digit * mark);
            board->marks[box] = 0;
            score += (score < 0) - (score > 0);
            best = score > best ? score : best;
        }
    }
    return best == -WIN_NOW ? 0 : best;
}

/* Higher is better for the side. */
static int merit(struct truth truth, enum ttt_side side)
{
    return outcome_for(truth.result, side) * (TTT_MAX_BOXES - truth.moves_left);
}

/* Minimax on the game itself, with no memo. */
static struct truth play_every_line(const struct ttt_game *game)
{
    const enum ttt_side side = ttt_game_player(game)->currentPlayer;
    struct truth best = {TTT_PLAYING, 0};
    struct ttt_game *copy = NULL;
    if (ttt_game_copy(game, &copy) != TTT_OK) {
        abort();
    }
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_check_move(game, box) == TTT_OK) {
            const struct truth after = naive_after(copy, box);
            if (best.result == TTT_PLAYING || merit(after, side) > merit(best, side)) {
                best = after;
            }
        }
    }
    ttt_game_destroy(copy);
    return (struct truth){best.result, best.moves_left + 1};
}

struct truth naive_solve(const struct ttt_game *game)
{
    if (ttt_game_winner(game) != TTT_PLAYING) {
        return (struct truth){ttt_game_winner(game), 0};
    }
    if (ttt_game_rules(game) == TTT_ULTIMATE) {
        return play_every_line(game);
    }
    const bool one_moves = ttt_game_player(game)->currentPlayer == TTT_SIDE_ONE;
    struct board board = {.width = ttt_game_width(game),
                          .height = ttt_game_height(game),
                          .win_length = ttt_game_win_length(game),
                          .line_score = ttt_game_rules(game) == TTT_MISERE ? -WIN_NOW : WIN_NOW};
    board.overline_wins[1] = ttt_game_overline_wins(game, ttt_game_player(game)->currentPlayer);
    board.overline_wins[2] = ttt_game_overline_wins(game, ttt_game_player(game)->nextPlayer);
    if (ttt_game_traits(game)->has_fouls && ttt_game_copy(game, &board.referee) != TTT_OK) {
        abort();
    }
    size_t codes = 1;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        const enum ttt_value value = ttt_game_boxes(game)[box].value;
        if (value != TTT_FREE) {
            board.marks[box] = (value == TTT_MARK_ONE) == one_moves ? 1 : 2;
        } else if (board.free_count < NAIVE_MAX_FREE) {
            board.free[board.free_count++] = box;
            codes *= 3;
        } else {
            abort();
        }
    }
    board.memo = calloc(codes, 1);
    const int score = minimax(&board, 1, 0);
    free(board.memo);
    ttt_game_destroy(board.referee);
    if (score == 0) {
        return (struct truth){TTT_TIE, board.free_count};
    }
    return (struct truth){(score > 0) == one_moves ? TTT_ONE_WINS : TTT_TWO_WINS,
                          WIN_NOW - abs(score)};
}

struct truth naive_after(struct ttt_game *game, int box)
{
    if (ttt_game_play(game, box) != TTT_OK) {
        abort();
    }
    const struct truth truth = naive_solve(game);
    ttt_game_undo(game);
    return truth;
}

int outcome_for(enum ttt_result result, enum ttt_side side)
{
    if (result == TTT_TIE) {
        return 0;
    }
    return (result == TTT_ONE_WINS) == (side == TTT_SIDE_ONE) ? 1 : -1;
}
