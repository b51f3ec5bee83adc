/* Looks a few moves ahead in Ultimate, by the rules alone. */
#include "prizes.h"

#include "match.h"
#include "shapes.h"
#include "small_boards.h"

enum { SIDE = 3, CELLS = SIDE * SIDE };

/* Of a 3x3 grid, in octal: a digit for each row. */
static const unsigned lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

static int box_at(int board, int cell)
{
    return (board / SIDE * SIDE + cell / SIDE) * CELLS + board % SIDE * SIDE + cell % SIDE;
}

unsigned prizes_board_of(const struct ttt_game *game, int box)
{
    return 1U << small_boards_of(game, box);
}

unsigned prizes_boards_with(const struct ttt_game *game, enum ttt_result result)
{
    unsigned boards = 0;
    for (int board = 0; board < CELLS; board++) {
        if (ttt_game_block_winner(game, box_at(board, 0)) == result) {
            boards |= 1U << board;
        }
    }
    return boards;
}

/* The fewest marks that the side needs to win that board, or more than any line of boards does. */
static int marks_needed(const struct ttt_game *game, enum ttt_side side, int board)
{
    enum { TOO_MANY = CELLS + 1 };
    const enum ttt_result result = ttt_game_block_winner(game, box_at(board, 0));
    if (result != TTT_PLAYING) {
        return result == win_for(side) ? 0 : TOO_MANY;
    }
    const struct BoardBox *boxes = ttt_game_boxes(game);
    unsigned free = 0;
    unsigned blocked = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        const enum ttt_value value = boxes[box_at(board, cell)].value;
        free |= (unsigned)(value == TTT_FREE) << cell;
        blocked |= (unsigned)(value != TTT_FREE && side_of(value) != side) << cell;
    }
    int fewest = TOO_MANY;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const int needed = __builtin_popcount(lines[i] & free);
        fewest = (lines[i] & blocked) == 0 && needed < fewest ? needed : fewest;
    }
    return fewest;
}

/* What the side could have after so many more marks, if nobody got in its way. */
static unsigned within_reach(const struct ttt_game *game, enum ttt_side side, int marks)
{
    int needed[COUNT_OF(lines)] = {0};
    unsigned prizes = 0;
    for (int board = 0; board < CELLS; board++) {
        const int here = marks_needed(game, side, board);
        prizes |= (unsigned)(here <= marks) << board;
        for (size_t i = 0; i < COUNT_OF(lines); i++) {
            needed[i] += (lines[i] >> board & 1) != 0 ? here : 0;
        }
    }
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        prizes |= needed[i] <= marks ? PRIZE_GAME : 0;
    }
    return prizes;
}

/* Gives their number. Asks the rules about one box of each small board, as the rest are alike. */
static int list_moves(const struct ttt_game *game, int moves[CELLS * CELLS])
{
    int count = 0;
    for (int board = 0; board < CELLS; board++) {
        const int first = count;
        for (int cell = 0; cell < CELLS; cell++) {
            if (ttt_game_boxes(game)[box_at(board, cell)].value == TTT_FREE) {
                moves[count++] = box_at(board, cell);
            }
        }
        if (count > first && ttt_game_check_move(game, moves[first]) != TTT_OK) {
            count = first;
        }
    }
    return count;
}

static unsigned forced(struct ttt_game *game, enum ttt_side side, int plies, unsigned wanted)
{
    const bool is_mover = ttt_game_player(game)->currentPlayer == side;
    const int marks = ttt_game_winner(game) == TTT_PLAYING ? (plies + is_mover) / 2 : 0;
    wanted &= within_reach(game, side, marks);
    if (marks == 0 || wanted == 0) {
        return wanted;
    }
    /* The side needs one move that gets a prize, and keeps it only if every reply allows it. */
    unsigned prizes = is_mover ? wanted & prizes_boards_with(game, win_for(side)) : wanted;
    int moves[CELLS * CELLS];
    const int count = list_moves(game, moves);
    for (int i = 0; i < count && wanted != 0; i++) {
        if (is_mover && marks == 1 && !ttt_game_would_win(game, moves[i], side)) {
            continue;
        }
        const unsigned got = prizes_after(game, moves[i], side, plies - 1, wanted);
        prizes = is_mover ? prizes | got : got;
        wanted = is_mover ? wanted & ~got : got;
    }
    return prizes;
}

unsigned prizes_after(struct ttt_game *game, int box, enum ttt_side side, int plies,
                      unsigned wanted)
{
    ttt_game_play(game, box);
    const unsigned prizes = forced(game, side, plies, wanted);
    ttt_game_undo(game);
    return prizes;
}

/* The open boards of the lines that the side could still win, and has so many boards in. */
static unsigned open_in_lines(const struct ttt_game *game, enum ttt_side side, int count)
{
    const unsigned won = prizes_boards_with(game, win_for(side));
    const unsigned usable = within_reach(game, side, SIDE);
    unsigned boards = 0;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        if ((lines[i] & ~usable) == 0 && __builtin_popcount(lines[i] & won) == count) {
            boards |= lines[i] & ~won;
        }
    }
    return boards;
}

unsigned prizes_third_boards(const struct ttt_game *game, enum ttt_side side)
{
    return open_in_lines(game, side, 2);
}

unsigned prizes_second_boards(const struct ttt_game *game, enum ttt_side side)
{
    return open_in_lines(game, side, 1);
}

int prizes_threat(const struct ttt_game *game, enum ttt_side side, unsigned boards,
                  struct ttt_line *marks)
{
    boards &= prizes_boards_with(game, TTT_PLAYING);
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if ((prizes_board_of(game, box) & boards) != 0 &&
            ttt_game_boxes(game)[box].value == TTT_FREE &&
            shapes_completes(game, box, side, marks)) {
            return box;
        }
    }
    return TTT_NO_BOX;
}

void prizes_light(struct ttt_game *game, int box, enum ttt_side side, unsigned prize,
                  struct ttt_line *marks)
{
    struct ttt_line found = {0};
    ttt_game_play(game, box);
    prizes_threat(game, side, prize == PRIZE_GAME ? prizes_third_boards(game, side) : prize,
                  &found);
    ttt_game_undo(game);
    for (int i = 0; i < found.length; i++) {
        if (found.boxes[i] != box) {
            marks->boxes[marks->length++] = found.boxes[i];
        }
    }
}
