/* The tables behind Ultimate's bitboards, and the ways from a game to a board to its moves. */
#include "board.h"

/* The compiler fills the tables: each of these applies f to so many sets, from s up. */
#define FOR_4(f, s) f(s), f((s) + 1), f((s) + 2), f((s) + 3)
#define FOR_16(f, s) FOR_4(f, s), FOR_4(f, (s) + 4), FOR_4(f, (s) + 8), FOR_4(f, (s) + 12)
#define FOR_64(f, s) FOR_16(f, s), FOR_16(f, (s) + 16), FOR_16(f, (s) + 32), FOR_16(f, (s) + 48)
#define FOR_256(f, s) FOR_64(f, s), FOR_64(f, (s) + 64), FOR_64(f, (s) + 128), FOR_64(f, (s) + 192)

/* For the lines that start at the cells `first` and go on in steps: the third to any two of s. */
#define THIRDS(s, first, step)                                                                     \
    (((s) >> (step) & (s) >> 2 * (step) & (first)) |                                               \
     ((s) << (step) & (s) >> (step) & (first) << (step)) |                                         \
     ((s) << (step) & (s) << 2 * (step) & (first) << 2 * (step)))
/* Rows, columns and the two diagonals. An octal digit is a row. */
#define COMPLETING(s) (THIRDS(s, 0111, 1) | THIRDS(s, 07, 3) | THIRDS(s, 01, 4) | THIRDS(s, 04, 2))

/* s & -s is the lowest bit alone, and each mask gives one binary digit of its place. */
#define DIGIT(s, mask) (((s) & -(s) & (mask)) != 0)
#define LOWEST(s) (DIGIT(s, 0xaa) + 2 * DIGIT(s, 0xcc) + 4 * DIGIT(s, 0xf0) + 8 * DIGIT(s, 0x100))

#define ROW_SIZE(row) ((row) - (row) / 2 - (row) / 4)
#define SIZE(s) (ROW_SIZE((s) % 8) + ROW_SIZE((s) / 8 % 8) + ROW_SIZE((s) / 64))

const uint16_t ttt_ultimate_completing[] = {FOR_256(COMPLETING, 0), FOR_256(COMPLETING, 256)};
const uint8_t ttt_ultimate_lowest[] = {FOR_256(LOWEST, 0), FOR_256(LOWEST, 256)};
const uint8_t ttt_ultimate_size[] = {FOR_256(SIZE, 0), FOR_256(SIZE, 256)};

struct ultimate_board ttt_ultimate_board_of(const struct ttt_game *game)
{
    struct ultimate_board board = ultimate_empty_board();
    for (int move = 0; move < MOVES; move++) {
        const int owner = owner_of(game, ultimate_box_of(move));
        if (owner != NOBODY) {
            board.mover = (uint8_t)owner;
            ultimate_play(&board, move);
        }
    }
    const int last = ttt_game_player(game)->selectedBox;
    const int cell = last == TTT_NO_BOX ? ANY_SMALL_BOARD : ultimate_move_of(last) % CELLS;
    board.sent_to = (uint8_t)((board.closed >> cell & 1) != 0 ? ANY_SMALL_BOARD : cell);
    board.mover = (uint8_t)mover_of(game);
    return board;
}

int ttt_ultimate_moves(const struct ultimate_board *board, uint8_t moves[MOVES])
{
    int count = 0;
    for (unsigned small_boards = ultimate_playable_small_boards(board); small_boards != 0;
         small_boards &= small_boards - 1) {
        const int small_board = ttt_ultimate_lowest[small_boards];
        for (unsigned cells = ultimate_free_cells(board, small_board); cells != 0;
             cells &= cells - 1) {
            moves[count++] = (uint8_t)(small_board * CELLS + ttt_ultimate_lowest[cells]);
        }
    }
    return count;
}
