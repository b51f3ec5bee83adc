/* The search's board. It keeps every free box's shapes and force up to date. */
#ifndef TTT_SHAPE_BOARD_H
#define TTT_SHAPE_BOARD_H

#include "key.h"
#include "lines.h"
#include "shape.h"
#include "sides.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    REMEMBERED_REACH = 5,
    REMEMBERED_VIEWS = 1 << 4 * REMEMBERED_REACH, /* two bits for each neighbour */
    REMEMBERED_MOVE_WORK = 2,
    MAX_TRACKS = 2 * MAX_SIDE - 1,
    SHAPE_BITS = 4,
    SHAPE_MASK = (1 << SHAPE_BITS) - 1,
    CROSSES =
        SHAPES << (DIRECTIONS - 1) * SHAPE_BITS, /* a cross packs a shape for each direction */
    FORCE_BITS = 10,
    MOVES_TO_WIN_BY_FORK = 3 /* the fork, one block and the line */
};

_Static_assert(MAX_BOXES < 1 << FORCE_BITS, "a force's counter must hold every box");

/* What is quicker to copy for each move than to work out again on undo. */
struct appraisal {
    uint64_t fours[SIDES]; /* FORCE_BITS for each force from SUSPECT up, which count its boxes */
    uint8_t forces[SIDES][MAX_BOXES];
    uint16_t crosses[MAX_BOXES][SIDES]; /* 0 for a taken box */
};

/* A track is a whole row, column or diagonal. */
struct spot {
    uint8_t track;
    uint8_t place;
};

struct shape_board {
    int width;
    int win_length;
    int reach; /* of a view, each way: win_length if flanks matter, and otherwise one less */
    enum line_rule rules[SIDES];
    int box_count;
    int free_count;
    int mover;
    uint64_t key;
    int steps[DIRECTIONS];
    struct spot spots[MAX_BOXES][DIRECTIONS];
    /* Bitboards: a mark is bit `place + reach`. Off the board, both sides have one. */
    uint64_t marks[DIRECTIONS][MAX_TRACKS][SIDES];
    int16_t origins[DIRECTIONS][MAX_TRACKS]; /* the box that place 0 would be */
    uint64_t touched[DIRECTIONS]; /* the tracks whose marks changed since the network looked */
    struct appraisal *now;
    struct appraisal appraisals[MAX_BOXES + 1]; /* one for each move since loading */
    uint8_t force_of_cross[SIDES][CROSSES];
    uint8_t shapes_of_view[REMEMBERED_VIEWS]; /* inverted, so that 0 means not yet needed */
};

/* Once, before the first load. */
void ttt_shape_board_prepare(struct shape_board *board);

/* A load has two steps: the game's empty board, and then its marks. */
void ttt_shape_board_clear(struct shape_board *board, const struct ttt_game *game);
void ttt_shape_board_fill(struct shape_board *board, const struct ttt_game *game);

/* The box must be free. Undo takes back the last move that was played. */
void ttt_shape_board_play(struct shape_board *board, int box);
void ttt_shape_board_undo(struct shape_board *board, int box);

/* An estimate can afford a short one. */
static inline struct key table_key(const struct shape_board *board)
{
    return (struct key){.hash = board->key};
}

static inline enum force force_at(const struct shape_board *board, int side, int box)
{
    return (enum force)board->now->forces[side][box];
}

static inline int shape_at(const struct shape_board *board, int side, int box, int direction)
{
    return board->now->crosses[box][side] >> direction * SHAPE_BITS & SHAPE_MASK;
}

static inline int count_force(const struct shape_board *board, int side, enum force force)
{
    assert(force >= SUSPECT);
    const uint64_t fours = board->now->fours[side];
    return (int)(fours >> FORCE_BITS * (force - SUSPECT) & ((1U << FORCE_BITS) - 1));
}

static inline bool has_force(const struct shape_board *board, int side, enum force force)
{
    return count_force(board, side, force) > 0;
}

/* The first box from `first` on where the side has exactly that force. There must be one. */
static inline int find_force(const struct shape_board *board, int side, enum force force, int first)
{
    const uint8_t *forces = board->now->forces[side];
    const uint8_t *found = memchr(forces + first, (int)force, (size_t)(board->box_count - first));
    assert(found != NULL);
    return (int)(found - forces);
}

static inline bool can_foul(const struct shape_board *board, int side)
{
    return board->rules[side] == EXACT_AND_FAIR;
}

/* The rules' own verdict on a suspect box. */
bool ttt_shape_board_confirms_foul(const struct shape_board *board, int box);

/* Whether the side to move may not mark this free box. */
static inline bool is_foul(const struct shape_board *board, int box)
{
    return force_at(board, board->mover, box) == SUSPECT &&
           ttt_shape_board_confirms_foul(board, box);
}

/* Whether the side to move would lose to a fork if it passed. */
static inline bool faces_fork(const struct shape_board *board)
{
    return has_force(board, other(board->mover), FORK);
}

/* Whether one line could hold both boxes. */
static inline bool in_line(const struct shape_board *board, int box, int other_box)
{
    bool found = false;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct spot a = board->spots[box][direction];
        const struct spot b = board->spots[other_box][direction];
        found |= a.track == b.track && abs(a.place - b.place) < board->win_length;
    }
    return found;
}

/* The work of playing and undoing one move. Long lines have too many views to remember. */
static inline int move_work(const struct shape_board *board)
{
    return board->reach <= REMEMBERED_REACH ? REMEMBERED_MOVE_WORK
                                            : board->win_length * board->win_length / 2;
}

#endif
