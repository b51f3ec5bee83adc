/*
 * The prover's board. A line is alive for a side while the other side has no mark in it, and
 * every box keeps a tally of the live lines through it. Where a longer line wins nothing, a side
 * also kills its own line by a mark on a flank, which is the box just past either end.
 */
#ifndef TTT_TALLY_BOARD_H
#define TTT_TALLY_BOARD_H

#include "moves.h"
#include "sides.h"
#include "symmetry.h"

enum {
    MAX_LINES_THROUGH = DIRECTIONS * MAX_SIDE / 2,
    DEAD = MAX_SIDE + 1, /* the gaps of a line that is not alive */
    BLOCKED = 2 * DEAD
};

/*
 * Five counters in one word, so that a single addition updates them all. From the lowest byte up:
 * all the live lines, those with 1, 2 and 3 gaps, and in the upper half their weight.
 */
typedef uint64_t tally;

enum {
    COUNTER_BITS = 8,
    MAX_COUNTED_GAPS = 3,
    WEIGHT_SHIFT = (MAX_COUNTED_GAPS + 1) * COUNTER_BITS
};

/* The live lines through a box that have exactly 1, 2 or 3 gaps, the box included. */
static inline int tally_with_gaps(tally sum, int gaps)
{
    assert(1 <= gaps && gaps <= MAX_COUNTED_GAPS);
    return (int)(sum >> (COUNTER_BITS * gaps) & UINT8_MAX);
}

static inline int tally_lines(tally sum)
{
    return (int)(sum & UINT8_MAX);
}

/* A live line weighs 1 while empty and doubles with each mark. */
static inline int tally_weight(tally sum)
{
    return (int)(sum >> WEIGHT_SHIFT);
}

/* A side's live lines with at most two gaps, in no order. */
struct hot_lines {
    int count;
    int16_t at[MAX_LINES];
    int16_t place_of[MAX_LINES];
};

struct tally_board {
    int win_length;
    int width;
    int box_count;
    int free_count;
    int mover;
    int restricted;                       /* the side that has forbidden boxes, or NOBODY */
    bool is_exact[SIDES];                 /* a longer line wins nothing for the side */
    int weight[SIDES];                    /* of all the side's live lines */
    int lines_with_gaps[SIDES][DEAD + 1]; /* how many of its lines have so many gaps */
    tally line_tally[DEAD + 1];           /* what a line with so many gaps adds to its boxes */
    uint64_t size_key;
    struct key marks_key; /* of the marks as they stand, so a move's effect on it is easy to tell */
    struct keys key;
    int owner[MAX_BOXES];
    tally tallies[MAX_BOXES][SIDES];
    /* The win length less the side's marks, plus BLOCKED for each mark that kills the line. */
    int16_t lacks[MAX_LINES][SIDES];
    struct hot_lines hot[SIDES];
    struct lines lines;
    struct {
        int count;
        int16_t at[MAX_LINES_THROUGH];
    } through[MAX_BOXES];
    struct {
        int count;
        int16_t at[2 * DIRECTIONS];
    } flanked[MAX_BOXES];
    struct keys box_keys[MAX_BOXES];
    struct keys line_keys[MAX_LINES][SIDES];
};

/* The game must not be over. */
void ttt_tally_board_load(struct tally_board *board, const struct ttt_game *game);

/* The box must be free. Undo takes back a mark of the side that moved last. */
void ttt_tally_board_play(struct tally_board *board, int box);
void ttt_tally_board_undo(struct tally_board *board, int box);

/* Two boxes of a line, and the step of that line. */
struct pair {
    int low;
    int high;
    int step;
};

static inline bool holds_pair(struct line line, struct pair pair)
{
    return line.step == pair.step && line.first <= pair.low && pair.high <= line.last;
}

/* The first and the last free box of a line that has one. */
static inline struct pair end_gaps(const struct tally_board *board, int index)
{
    const struct line line = board->lines.at[index];
    struct pair gaps = {line.first, line.last, line.step};
    while (board->owner[gaps.low] != NOBODY) {
        gaps.low += line.step;
    }
    while (board->owner[gaps.high] != NOBODY) {
        gaps.high -= line.step;
    }
    return gaps;
}

/*
 * Gives both free boxes to the side to move, but kills its lines that hold both. The other side
 * can play the real game as if it were this one, by answering either box with the other. As it may
 * get either, the lines that die by their flanks are its own. There must be no fouls.
 */
void ttt_tally_board_concede(struct tally_board *board, struct pair pair);
void ttt_tally_board_reclaim(struct tally_board *board, struct pair pair);

/* The same for positions that differ only by a symmetry, or in boxes that no longer matter. */
struct key ttt_tally_board_key(const struct tally_board *board);

static inline struct key key_of_mark(int box, int side)
{
    return key_of_fact(~(uint64_t)(box * SIDES + side));
}

static inline bool is_alive(const struct tally_board *board, int line, int side)
{
    return board->lacks[line][side] < DEAD;
}

static inline int gaps_in(const struct tally_board *board, int line, int side)
{
    return is_alive(board, line, side) ? board->lacks[line][side] : DEAD;
}

static inline int live_marks_in(const struct tally_board *board, int line, int side)
{
    return is_alive(board, line, side) ? board->win_length - board->lacks[line][side] : 0;
}

static inline bool has_fouls(const struct tally_board *board)
{
    return board->restricted != NOBODY;
}

/* Then a pass could be the best move, so a box that is on no live line still matters. */
static inline bool marks_can_hurt(const struct tally_board *board)
{
    return board->is_exact[0] || board->is_exact[1];
}

/* Whether the side's lines weigh so little that a proof of a tie may be in reach. */
static inline bool is_tight(const struct tally_board *board, int side)
{
    return board->weight[side] < 5 << board->win_length;
}

/* Of both sides. A free box with none is as good as taken, unless marks can hurt. */
static inline int live_lines_through(const struct tally_board *board, int box)
{
    return tally_lines(board->tallies[box][0]) + tally_lines(board->tallies[box][1]);
}

#endif
