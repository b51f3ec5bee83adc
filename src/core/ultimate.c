/* Ultimate: nine small boards make a large one, and each move picks the board for the reply. */
#include "rules.h"

enum { SIDE = 3, CELLS = SIDE * SIDE, WIDTH = SIDE * SIDE };

/* The cells of a small board, and the small boards themselves, count from 0 in reading order. */
static const int lines_of_three[][SIDE] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                           {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
enum { LINES = sizeof lines_of_three / sizeof lines_of_three[0] };

/* Sets of cells have a bit for each. */
enum { ALL_CELLS = (1 << CELLS) - 1 };

static int small_board_of(int box)
{
    return box / WIDTH / SIDE * SIDE + box % WIDTH / SIDE;
}

static int cell_of(int box)
{
    return box / WIDTH % SIDE * SIDE + box % SIDE;
}

static int box_at(int board, int cell)
{
    return (board / SIDE * SIDE + cell / SIDE) * WIDTH + board % SIDE * SIDE + cell % SIDE;
}

/* Those of the cells that are in a complete line. */
static unsigned in_lines(unsigned cells)
{
    unsigned found = 0;
    for (int i = 0; i < LINES; i++) {
        const int *at = lines_of_three[i];
        const unsigned line = 1U << at[0] | 1U << at[1] | 1U << at[2];
        found |= (cells & line) == line ? line : 0;
    }
    return found;
}

static unsigned cells_with(const struct ttt_game *game, int board, enum ttt_value value)
{
    const struct BoardBox *boxes = ttt_game_boxes(game);
    unsigned cells = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        cells |= (unsigned)(boxes[box_at(board, cell)].value == value) << cell;
    }
    return cells;
}

/* The same rule decides a small board and the large one. */
static enum ttt_result decide(unsigned of_one, unsigned of_two, unsigned closed)
{
    if (in_lines(of_one) != 0) {
        return TTT_ONE_WINS;
    }
    if (in_lines(of_two) != 0) {
        return TTT_TWO_WINS;
    }
    return closed == ALL_CELLS ? TTT_TIE : TTT_PLAYING;
}

static enum ttt_result result_in(const struct ttt_game *game, int board)
{
    const unsigned of_one = cells_with(game, board, TTT_MARK_ONE);
    const unsigned of_two = cells_with(game, board, TTT_MARK_TWO);
    return decide(of_one, of_two, of_one | of_two);
}

static enum ttt_result judge_small_board(const struct ttt_game *game, int box)
{
    return result_in(game, small_board_of(box));
}

static bool fits(int width, int height, int win_length)
{
    return width == WIDTH && height == WIDTH && win_length == SIDE;
}

static const char *refusal(const struct ttt_game *game, int box)
{
    const int last = ttt_game_player(game)->selectedBox;
    const bool is_sent = last != TTT_NO_BOX && result_in(game, cell_of(last)) == TTT_PLAYING;
    if (is_sent && small_board_of(box) == cell_of(last)) {
        return NULL;
    }
    if (judge_small_board(game, box) != TTT_PLAYING) {
        return "that board is closed";
    }
    return is_sent ? "the last move sends you to another board" : NULL;
}

static bool completes_line(const struct ttt_game *game, int box, enum ttt_side side)
{
    return in_lines(cells_with(game, small_board_of(box), mark_of(side)) | 1U << cell_of(box)) != 0;
}

static enum ttt_result check_winner(const struct ttt_game *game, bool winning[])
{
    unsigned boards[TTT_TIE + 1] = {0}; /* by result */
    for (int board = 0; board < CELLS; board++) {
        boards[result_in(game, board)] |= 1U << board;
    }
    const unsigned line = in_lines(boards[TTT_ONE_WINS]) | in_lines(boards[TTT_TWO_WINS]);
    for (int box = 0; box < WIDTH * WIDTH && line != 0; box++) {
        winning[box] = (line >> small_board_of(box) & 1) != 0;
    }
    return decide(boards[TTT_ONE_WINS], boards[TTT_TWO_WINS], ALL_CELLS & ~boards[TTT_PLAYING]);
}

/* Whether the small boards that the side has won, or still has a line in, make a line. */
static bool can_win(const struct ttt_game *game, enum ttt_side side)
{
    unsigned boards = 0;
    for (int board = 0; board < CELLS; board++) {
        const unsigned usable =
            result_in(game, board) == TTT_PLAYING ? cells_with(game, board, TTT_FREE) : 0;
        boards |= (unsigned)(in_lines(usable | cells_with(game, board, mark_of(side))) != 0)
                  << board;
    }
    return in_lines(boards) != 0;
}

static bool can_be_won(const struct ttt_game *game)
{
    return can_win(game, TTT_SIDE_ONE) || can_win(game, TTT_SIDE_TWO);
}

const struct rules ttt_ultimate_rules = {
    .name = "ultimate",
    .summary = "Three in a row wins a small board, and three boards in a row win the game. "
               "The box that you take sends the other side to the matching small board: a top "
               "left box to the top left board, and so on. If that board is won or full, any "
               "open board will do. A tied board counts for nobody.",
    .boards = "a 9x9 board with 3 in a row",
    .games = {{"Ultimate", "Nine boards in one. Your move picks the board for the reply.", WIDTH,
               WIDTH, SIDE}},
    .traits = {.small_board_size = SIDE},
    .fits = fits,
    .judge_small_board = judge_small_board,
    .refusal = refusal,
    .completes_line = completes_line,
    .judge = check_winner,
    .can_be_won = can_be_won,
};
