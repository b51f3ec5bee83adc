/* The search's board. It keeps every free box's aspects and force up to date. */
#ifndef TTT_SHAPE_BOARD_H
#define TTT_SHAPE_BOARD_H

#include "aspect.h"
#include "key.h"
#include "lines.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    REMEMBERED_MOVE_WORK = 2,
    MAX_TRACKS = 2 * MAX_SIDE - 1,
    ASPECT_BITS = 16,
    BOXES_PER_SCAN =
        32, /* forces are scanned in whole vectors, so there are a few idle ones more */
    SCANNED_BOXES = (MAX_BOXES + BOXES_PER_SCAN - 1) / BOXES_PER_SCAN * BOXES_PER_SCAN,
    /* A box has a first and a last, and one for each earlier mark in line with it. */
    MAX_OUTLOOKS = 1 + MAX_BOXES * (2 + DIRECTIONS * (MAX_SIDE - 1) / 2),
    MOVES_TO_WIN_BY_FORK = 3 /* the fork, one block and the line */
};

/* Zobrist hashing: a key is the exclusive or of a scrambled number for each of these facts. */
enum { SECOND_SIDE_MOVES = 1, FIRST_MARK_FACT = 2 }; /* then one for each box and side */

/* What a box sees, until a move changes it. Outlooks are only ever added, so an undo is quick. */
struct outlook {
    uint64_t aspects; /* ASPECT_BITS for each direction; 0 for a taken box */
    uint32_t crosses; /* CROSS_BITS for each side */
    uint16_t before;  /* the outlook that this one replaces; the very first is blank */
};

/* What is quicker to copy for each move than to work out again on undo. */
struct stage {
    uint8_t all_forces[SIDES]; /* the set of those that the side has in some box */
    bool is_appraised;         /* the network has followed the board this far */
    int outlook_count;
    _Alignas(BOXES_PER_SCAN) uint8_t forces[SIDES][SCANNED_BOXES];
    uint16_t outlook_of[MAX_BOXES];
};

struct spot {
    uint8_t track;
    uint8_t place;
};

struct shape_board {
    int width;
    int box_count;
    int free_count;
    int mover;
    uint64_t key;
    int steps[DIRECTIONS];
    struct spot spots[MAX_BOXES][DIRECTIONS];
    track tracks[DIRECTIONS][MAX_TRACKS];
    uint64_t mark_keys[MAX_BOXES][SIDES];
    struct stage *now;
    struct stage stages[MAX_BOXES + 1]; /* one for each move since loading */
    struct outlook outlooks[MAX_OUTLOOKS];
    uint8_t force_of_cross[SIDES][CROSSES];
    struct aspects aspects;
};

/* Once, before the first load. */
void ttt_shape_board_prepare(struct shape_board *board);

/* The outlooks up to box_count are those of the empty board. */
void ttt_shape_board_load(struct shape_board *board, const struct ttt_game *game);

/* The box must be free. Undo takes back the last move that was played. */
void ttt_shape_board_play(struct shape_board *board, int box);
void ttt_shape_board_undo(struct shape_board *board, int box);

/* An estimate can afford a short one. */
static inline struct key table_key(const struct shape_board *board)
{
    return (struct key){.hash = board->key};
}

static inline uint64_t key_after_move(const struct shape_board *board, int box)
{
    return board->key ^ board->mark_keys[box][board->mover] ^ random_mix(SECOND_SIDE_MOVES);
}

static inline enum force force_at(const struct shape_board *board, int side, int box)
{
    return (enum force)board->now->forces[side][box];
}

static inline enum force force_in(const struct shape_board *board, int side, uint32_t crosses)
{
    return (enum force)board->force_of_cross[side][(uint16_t)(crosses >> side * CROSS_BITS)];
}

/* Puts a mark on the tracks alone, or takes it off again. Nothing else follows them. */
static inline void toggle_tracks(struct shape_board *board, int box, int side)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct spot spot = board->spots[box][direction];
        board->tracks[direction][spot.track] ^= (track)1 << bit_of(spot.place, side);
    }
}

/* From the tracks, whatever the box's outlook says. */
static inline int aspect_along(struct shape_board *board, int box, int direction)
{
    const struct spot spot = board->spots[box][direction];
    return aspect_at(&board->aspects, board->tracks[direction][spot.track], bit_of(spot.place, 0),
                     board->aspects.reach);
}

static inline int aspect_in(const struct outlook *outlook, int direction)
{
    return (uint16_t)(outlook->aspects >> direction * ASPECT_BITS);
}

static inline const struct outlook *outlook_at(const struct shape_board *board, int box)
{
    return &board->outlooks[board->now->outlook_of[box]];
}

static inline bool has_force(const struct shape_board *board, int side, enum force force)
{
    return (board->now->all_forces[side] & force) != 0;
}

/* The first box from `first` on where the side has exactly that force, or TTT_NO_BOX. */
static inline int find_force(const struct shape_board *board, int side, enum force force, int first)
{
    const uint8_t *forces = board->now->forces[side];
    const uint8_t *found =
        has_force(board, side, force)
            ? memchr(forces + first, (int)force, (size_t)(board->box_count - first))
            : NULL;
    return found != NULL ? (int)(found - forces) : TTT_NO_BOX;
}

static inline bool can_foul(const struct shape_board *board, int side)
{
    return board->aspects.rules[side] == EXACT_AND_FAIR;
}

/* The rules' own verdict on a suspect box, from the tracks. */
bool ttt_shape_board_confirms_foul(const struct shape_board *board, int box);

/* Whether the side to move may not mark this free box. */
static inline bool is_foul(const struct shape_board *board, int box)
{
    return force_at(board, board->mover, box) == SUSPECT &&
           ttt_shape_board_confirms_foul(board, box);
}

/* Whether the side to move has a line to complete, or one to block. */
static inline bool is_forced(const struct shape_board *board)
{
    return has_force(board, 0, WINS) || has_force(board, 1, WINS);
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
        found |= a.track == b.track && abs(a.place - b.place) < board->aspects.win_length;
    }
    return found;
}

/* The work of playing and undoing one move. Long lines have too many views to remember. */
static inline int move_work(const struct shape_board *board)
{
    const int length = board->aspects.win_length;
    return board->aspects.reach <= REMEMBERED_REACH ? REMEMBERED_MOVE_WORK : length * length / 2;
}

#endif
