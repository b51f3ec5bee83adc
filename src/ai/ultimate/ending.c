/*
 * Every answer comes from one question: can the attacker force a win within so many moves? With
 * only yes and no for scores, alpha-beta pruning means that a side stops at its first good move.
 */
#include "ending.h"

#include "distance.h"
#include "moves.h"
#include "numbers.h"

enum { NO_MOVE = -1, SHORT_WIN = 6 };

int ttt_ending_open_cells(const struct ultimate_board *board)
{
    int count = 0;
    for (unsigned small_boards = ALL_CELLS ^ board->closed; small_boards != 0;
         small_boards &= small_boards - 1) {
        count += count_bits(ultimate_free_cells(board, ttt_ultimate_lowest[small_boards]));
    }
    return count;
}

/* The moves that the side would need to win if nobody hindered it, or MOVES if it never can. */
static int moves_needed(const struct ultimate_board *board, int side)
{
    int missing[CELLS];
    for (int small_board = 0; small_board < CELLS; small_board++) {
        const int marks = ultimate_marks_missing(board, side, small_board);
        missing[small_board] = marks == OUT_OF_REACH ? MOVES : marks;
    }
    int least = MOVES;
    for (int i = 0; i < SMALL_BOARD_LINES; i++) {
        const uint8_t *line = ultimate_small_board_lines[i];
        least = min(least, missing[line[0]] + missing[line[1]] + missing[line[2]]);
    }
    return least;
}

/* Positions that differ only in a closed small board share a key: its marks no longer matter. */
static struct key key_of(const struct ultimate_board *board, int attacker)
{
    struct key key = key_of_fact((uint64_t)board->won[0] << 48 | (uint64_t)board->won[1] << 32 |
                                 (uint64_t)board->closed << 16 | (uint64_t)board->sent_to << 2 |
                                 (uint64_t)board->mover << 1 | (uint64_t)attacker);
    for (unsigned small_boards = ALL_CELLS ^ board->closed; small_boards != 0;
         small_boards &= small_boards - 1) {
        const int small_board = ttt_ultimate_lowest[small_boards];
        key = key_fold(key,
                       (uint64_t)board->marks[0][small_board] << 16 | board->marks[1][small_board]);
    }
    return key;
}

static struct ultimate_board after(struct ultimate_board board, int move)
{
    ultimate_play(&board, move);
    return board;
}

/* Best is to win a small board, and to leave the other side few replies and none that wins one. */
static int promise_of(const struct ultimate_board *board, int move)
{
    enum { GAME = 1000, SMALL_BOARD = 12, FREE_MOVE = 16, DEFENCE = 4, THREAT = 3 };
    const struct ultimate_board next = after(*board, move);
    if (ultimate_is_lost(&next) || ultimate_can_win_now(&next)) {
        return ultimate_is_lost(&next) ? GAME : -GAME;
    }
    const int small_board = move / CELLS;
    int promise =
        DEFENCE * (int)(ultimate_winning_cells(board, next.mover, small_board) >> move % CELLS & 1);
    if (next.won[board->mover] != board->won[board->mover]) {
        promise += SMALL_BOARD;
    } else if (ultimate_winning_cells(&next, board->mover, small_board) != 0) {
        promise += THREAT;
    }
    if (next.sent_to == ANY_SMALL_BOARD) {
        return promise - FREE_MOVE;
    }
    return promise - count_bits(ultimate_free_cells(&next, next.sent_to)) -
           (ultimate_winning_cells(&next, next.mover, next.sent_to) != 0 ? SMALL_BOARD : 0);
}

static bool wins_within(const struct ending *ending, const struct ultimate_board *board,
                        int attacker, int moves);

/* A move that wins in time for the attacker, or stops that for the defender; or NO_MOVE. */
static int good_move(const struct ending *ending, const struct ultimate_board *board, int attacker,
                     int moves)
{
    uint8_t legal[MOVES];
    struct move ordered[MOVES];
    const int count = ttt_ultimate_moves(board, legal);
    for (int i = 0; i < count; i++) {
        ordered[i] = (struct move){legal[i], promise_of(board, legal[i])};
    }
    budget_spend(ending->budget, 1 + count / 4);
    for (int i = 0; i < count && !budget_is_spent(ending->budget); i++) {
        const int move = move_pick(ordered, count, i);
        const struct ultimate_board next = after(*board, move);
        if (wins_within(ending, &next, attacker, moves - 1) == (board->mover == attacker)) {
            return move;
        }
    }
    return NO_MOVE;
}

static bool wins_within(const struct ending *ending, const struct ultimate_board *board,
                        int attacker, int moves)
{
    const bool attacks = board->mover == attacker;
    if (ultimate_is_lost(board)) {
        return !attacks && moves >= 0;
    }
    if (ultimate_can_win_now(board)) {
        return attacks && moves >= 1;
    }
    moves = min(moves, ttt_ending_open_cells(board));
    if (moves_needed(board, attacker) > (moves + attacks) / 2) {
        return false;
    }
    /* Here a note's lengths count the moves of both sides. */
    const struct key key = key_of(board, attacker);
    const struct entry *known = ttt_table_find(ending->table, key);
    if (known != NULL && moves <= known->proof.no_win_within) {
        return false;
    }
    if (known != NULL && known->proof.wins_within != 0 && moves >= known->proof.wins_within) {
        return true;
    }
    const uint64_t start = ending->budget->work;
    const bool wins = (good_move(ending, board, attacker, moves) != NO_MOVE) == attacks;
    if (!budget_is_spent(ending->budget)) {
        struct entry *entry = ttt_table_claim(ending->table, key, ending->budget->work - start);
        *(wins ? &entry->proof.wins_within : &entry->proof.no_win_within) = (uint8_t)moves;
    }
    return wins;
}

/* By iterative deepening. A side wins on a move of its own, so the length goes up in twos. */
struct ending_win ttt_ending_fastest_win(const struct ending *ending,
                                         const struct ultimate_board *board, int winner,
                                         int max_moves)
{
    const bool is_to_move = board->mover == winner;
    const int most = min(max_moves, ttt_ending_open_cells(board));
    for (int moves = is_to_move ? 1 : 2; moves <= most && !budget_is_spent(ending->budget);
         moves += 2) {
        if (wins_within(ending, board, winner, moves)) {
            return (struct ending_win){
                moves, good_move(ending, board, winner, is_to_move ? moves : moves - 1)};
        }
    }
    return (struct ending_win){0, NO_MOVE};
}

enum outcome ttt_ending_solve(const struct ending *ending, const struct ultimate_board *board,
                              int *move)
{
    const int mover = board->mover;
    /* Short wins come first, or a deep search might never get to them. */
    for (int side = 0; side < SIDES; side++) {
        const struct ending_win win = ttt_ending_fastest_win(ending, board, side, SHORT_WIN);
        if (win.length > 0) {
            *move = win.move;
            return side == mover ? WIN : LOSS;
        }
    }
    *move = good_move(ending, board, mover, MOVES);
    if (*move != NO_MOVE) {
        return WIN;
    }
    *move = good_move(ending, board, other(mover), MOVES);
    if (*move != NO_MOVE) {
        return TIE;
    }
    *move = good_move(ending, board, other(mover), SHORT_WIN);
    return LOSS;
}

static int count_losing_moves(const struct ending *ending, const struct ultimate_board *board)
{
    uint8_t moves[MOVES];
    const int count = ttt_ultimate_moves(board, moves);
    int losing = 0;
    for (int i = 0; i < count; i++) {
        const struct ultimate_board next = after(*board, moves[i]);
        losing += wins_within(ending, &next, next.mover, MOVES);
    }
    return losing;
}

int ttt_ending_trickiest_tie(const struct ending *ending, const struct ultimate_board *board,
                             int move)
{
    uint8_t moves[MOVES];
    const int count = ttt_ultimate_moves(board, moves);
    int most = 0;
    for (int i = 0; i < count; i++) {
        const struct ultimate_board next = after(*board, moves[i]);
        const int losing =
            wins_within(ending, &next, next.mover, MOVES) ? 0 : count_losing_moves(ending, &next);
        if (losing > most && !budget_is_spent(ending->budget)) {
            most = losing;
            move = moves[i];
        }
    }
    return move;
}
