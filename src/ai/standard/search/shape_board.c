/* A mark reshapes only the boxes in line with it. */
#include "shape_board.h"

#include "numbers.h"
#include "random.h"
#include "vectors.h"

#include <stddef.h>

/* Zobrist hashing: a key is the exclusive or of a scrambled number for each of these facts. */
enum { SECOND_SIDE_MOVES = 1, FIRST_MARK_FACT = 2 }; /* then one for each box and side */

void ttt_shape_board_prepare(struct shape_board *board)
{
    for (int cross = 0; cross < CROSSES; cross++) {
        int best = NO_SHAPE;
        int second = NO_SHAPE;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int shape = cross >> direction * SHAPE_BITS & SHAPE_MASK;
            second = max(second, min(best, shape));
            best = max(best, shape);
        }
        board->force_of_cross[cross] = (uint8_t)ttt_force_of(best, second);
    }
    board->win_length = 0; /* so that the first load forgets the shapes */
}

static unsigned work_out_shapes(uint64_t first, uint64_t second, int win_length)
{
    return ttt_shape_of(first & ~second, second, win_length) |
           ttt_shape_of(second & ~first, first, win_length) << SHAPE_BITS;
}

/* The shapes of both sides at a place on a track, the first side's in the low bits. */
static inline unsigned shapes_at(struct shape_board *board, const uint64_t marks[SIDES], int place,
                                 int win_length)
{
    const int range = win_length - 1;
    const uint64_t back = (UINT64_C(1) << range) - 1;
    uint64_t views[SIDES];
    for (int side = 0; side < SIDES; side++) {
        views[side] = (marks[side] >> place & back) | (marks[side] >> place >> 1 & back << range);
    }
    if (win_length > REMEMBERED_WIN_LENGTH) {
        return work_out_shapes(views[0], views[1], win_length);
    }
    uint8_t *known = &board->shapes_of_view[views[0] | views[1] << 2 * range];
    if (*known == 0) {
        *known = (uint8_t)~work_out_shapes(views[0], views[1], win_length);
    }
    return (uint8_t) ~*known;
}

static inline void set_cross(const struct shape_board *board, struct appraisal *now, int side,
                             int box, unsigned cross)
{
    static const uint64_t counter_of[FORCES] = {[LONE_FOUR] = 1,
                                                [USEFUL_FOUR] = UINT64_C(1) << FORCE_BITS,
                                                [FOUR_THREE] = UINT64_C(1) << 2 * FORCE_BITS,
                                                [FORK] = UINT64_C(1) << 3 * FORCE_BITS,
                                                [WINS] = UINT64_C(1) << 4 * FORCE_BITS};
    const uint8_t force = board->force_of_cross[cross];
    now->fours[side] += counter_of[force] - counter_of[now->forces[side][box]];
    now->crosses[box][side] = (uint16_t)cross;
    now->forces[side][box] = force;
}

/* Brings the free boxes among `places`, on one of the box's tracks, in line with its marks. */
static inline void reshape(struct shape_board *board, int box, int direction, uint32_t places)
{
    struct appraisal *now = board->now;
    const int win_length = board->win_length;
    const struct spot spot = board->spots[box][direction];
    const uint64_t marks[SIDES] = {board->marks[direction][spot.track][0],
                                   board->marks[direction][spot.track][1]};
    const int step = board->steps[direction];
    const int shift = direction * SHAPE_BITS;
    places &= (uint32_t)(~(marks[0] | marks[1]) >> (win_length - 1));
    for (; places != 0; places &= places - 1) {
        const int place = lowest_bit(places);
        const int neighbour = box + (place - spot.place) * step;
        const unsigned shapes = shapes_at(board, marks, place, win_length);
        for (int side = 0; side < SIDES; side++) {
            const unsigned kept = now->crosses[neighbour][side] & ~((unsigned)SHAPE_MASK << shift);
            const unsigned shape = shapes >> side * SHAPE_BITS & SHAPE_MASK;
            set_cross(board, now, side, neighbour, kept | shape << shift);
        }
    }
}

static void toggle_mark(struct shape_board *board, int box, int side)
{
    board->key ^= random_mix(FIRST_MARK_FACT + (uint64_t)(box * SIDES + side));
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct spot spot = board->spots[box][direction];
        board->touched[direction] |= UINT64_C(1) << spot.track;
        board->marks[direction][spot.track][side] ^= UINT64_C(1)
                                                     << (spot.place + board->win_length - 1);
    }
}

static void add_mark(struct shape_board *board, int box, int side)
{
    const int range = board->win_length - 1;
    const uint64_t reach = (UINT64_C(2) << 2 * range) - 1;
    set_cross(board, board->now, 0, box, 0);
    set_cross(board, board->now, 1, box, 0);
    toggle_mark(board, box, side);
    board->free_count--;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const uint64_t places = reach << board->spots[box][direction].place >> range;
        reshape(board, box, direction, (uint32_t)places);
    }
}

static void switch_mover(struct shape_board *board)
{
    board->mover = other(board->mover);
    board->key ^= random_mix(SECOND_SIDE_MOVES);
}

/* Lays out the tracks of an empty board. */
static void lay_tracks(struct shape_board *board, int direction)
{
    const struct Point2D way = ttt_directions[direction];
    board->steps[direction] = way.y * board->width + way.x;
    board->touched[direction] = 0;
    memset(board->marks[direction], UINT8_MAX, sizeof board->marks[direction]);
    for (int box = 0; box < board->box_count; box++) {
        const int x = box % board->width;
        const int y = box / board->width;
        const int track = way.y == 0 ? y : x - way.x * y + (way.x > 0 ? MAX_SIDE - 1 : 0);
        const int place = way.y == 0 ? x : y;
        board->spots[box][direction] = (struct spot){(uint8_t)track, (uint8_t)place};
        board->touched[direction] |= UINT64_C(1) << track;
        board->origins[direction][track] = (int16_t)(box - place * board->steps[direction]);
        for (int side = 0; side < SIDES; side++) {
            board->marks[direction][track][side] ^= UINT64_C(1) << (place + board->win_length - 1);
        }
    }
    for (int box = 0; box < board->box_count; box++) {
        reshape(board, box, direction, 1U << board->spots[box][direction].place);
    }
}

void ttt_shape_board_clear(struct shape_board *board, const struct ttt_game *game)
{
    const int win_length = ttt_game_win_length(game);
    if (win_length != board->win_length && win_length <= REMEMBERED_WIN_LENGTH) {
        memset(board->shapes_of_view, 0, (size_t)1 << 4 * (win_length - 1));
    }
    board->width = ttt_game_width(game);
    board->win_length = win_length;
    board->box_count = board->free_count = ttt_game_box_count(game);
    board->mover = 0;
    /* The three measures as digits of one number, so that boards can share a table. */
    const int size = (board->box_count * MAX_BOXES + board->width) * MAX_BOXES + win_length;
    board->key = random_mix((uint64_t)size);
    board->now = memset(board->appraisals, 0, sizeof *board->now);

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        lay_tracks(board, direction);
    }
}

void ttt_shape_board_fill(struct shape_board *board, const struct ttt_game *game)
{
    for (int box = 0; box < board->box_count; box++) {
        if (owner_of(game, box) != NOBODY) {
            add_mark(board, box, owner_of(game, box));
        }
    }
    if (mover_of(game) != board->mover) {
        switch_mover(board);
    }
}

VECTORISED void ttt_shape_board_play(struct shape_board *board, int box)
{
    assert(0 <= box && box < board->box_count && board->free_count > 0);
    const struct appraisal *before = board->now++;
    /* Without the boxes that a smaller board does not have. */
    memcpy(board->now, before,
           offsetof(struct appraisal, crosses) +
               (size_t)board->box_count * sizeof before->crosses[0]);
    add_mark(board, box, board->mover);
    switch_mover(board);
}

void ttt_shape_board_undo(struct shape_board *board, int box)
{
    assert(board->now > board->appraisals);
    switch_mover(board);
    toggle_mark(board, box, board->mover);
    board->free_count++;
    board->now--;
}
