/* A mark reshapes only the boxes in line with it. */
#include "shape_board.h"

#include "fouls.h"
#include "numbers.h"
#include "random.h"
#include "vectors.h"

#include <stddef.h>

void ttt_shape_board_prepare(struct shape_board *board)
{
    for (int box = 0; box < MAX_BOXES; box++) {
        for (int side = 0; side < SIDES; side++) {
            board->mark_keys[box][side] =
                random_mix(FIRST_MARK_FACT + (uint64_t)(box * SIDES + side));
        }
    }
    board->aspects.win_length = 0; /* so that the first load fills the tables */
}

/* Gives the box this outlook, as number `index`. */
static inline void renew(struct shape_board *board, struct stage *now, int index, int box,
                         struct outlook outlook)
{
    outlook.before = now->outlook_of[box];
    now->outlook_of[box] = (uint16_t)index;
    for (int side = 0; side < SIDES; side++) {
        now->forces[side][box] = (uint8_t)force_in(board, side, outlook.crosses);
    }
    board->outlooks[index] = outlook;
}

static inline struct outlook with_aspect(const struct shape_board *board, struct outlook outlook,
                                         int direction, int aspect)
{
    const int last = aspect_in(&outlook, direction);
    outlook.crosses += board->aspects.crosses[aspect] - board->aspects.crosses[last];
    outlook.aspects ^= (uint64_t)(aspect ^ last) << direction * ASPECT_BITS;
    return outlook;
}

static inline void gather_forces(struct stage *now, int box_count)
{
    uint8_t found[SIDES][BOXES_PER_SCAN] = {0};
    for (int first = 0; first < box_count; first += BOXES_PER_SCAN) {
        for (int i = 0; i < BOXES_PER_SCAN; i++) {
            found[0][i] |= now->forces[0][first + i];
            found[1][i] |= now->forces[1][first + i];
        }
    }
    for (int side = 0; side < SIDES; side++) {
        uint8_t all = 0;
        for (int i = 0; i < BOXES_PER_SCAN; i++) {
            all |= found[side][i];
        }
        now->all_forces[side] = all;
    }
}

static void toggle_mark(struct shape_board *board, int box, int side)
{
    board->key ^= board->mark_keys[box][side];
    toggle_tracks(board, box, side);
}

static inline void add_mark(struct shape_board *board, int box, int side, int reach)
{
    struct stage *now = board->now;
    int count = now->outlook_count;
    renew(board, now, count++, box, (struct outlook){0});
    toggle_mark(board, box, side);
    board->free_count--;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct spot spot = board->spots[box][direction];
        const track marks = board->tracks[direction][spot.track];
        const int step = board->steps[direction];
        const int origin = box - (MARGIN + spot.place) * step;
        for (track places = places_in_view(marks, bit_of(spot.place, 0), reach); places != 0;
             places &= places - 1) {
            const int bit = lowest_bit(places);
            const int neighbour = origin + (int)((unsigned)bit / SIDES) * step;
            renew(board, now, count++, neighbour,
                  with_aspect(board, board->outlooks[now->outlook_of[neighbour]], direction,
                              aspect_at(&board->aspects, marks, bit, reach)));
        }
    }
    now->outlook_count = count;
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
    memset(board->tracks[direction], UINT8_MAX, sizeof board->tracks[direction]);
    for (int box = 0; box < board->box_count; box++) {
        const int x = box % board->width;
        const int y = box / board->width;
        const int number = way.y == 0 ? y : x - way.x * y + (way.x > 0 ? MAX_SIDE - 1 : 0);
        const int place = way.y == 0 ? x : y;
        board->spots[box][direction] = (struct spot){(uint8_t)number, (uint8_t)place};
        for (int side = 0; side < SIDES; side++) {
            board->tracks[direction][number] ^= (track)1 << bit_of(place, side);
        }
    }
}

static void look_at_empty_board(struct shape_board *board)
{
    board->outlooks[0] = (struct outlook){0};
    for (int box = 0; box < board->box_count; box++) {
        struct outlook outlook = {0};
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            outlook = with_aspect(board, outlook, direction, aspect_along(board, box, direction));
        }
        renew(board, board->now, 1 + box, box, outlook);
    }
    board->now->outlook_count = 1 + board->box_count;
}

/* The tables serve until the win length or the rules change. */
static void adopt_rules(struct shape_board *board, const struct ttt_game *game)
{
    if (!ttt_aspects_adopt(&board->aspects, game)) {
        return;
    }
    for (int side = 0; side < SIDES; side++) {
        ttt_list_forces(board->force_of_cross[side], board->aspects.rules[side]);
    }
}

static void clear(struct shape_board *board, const struct ttt_game *game)
{
    adopt_rules(board, game);
    board->width = ttt_game_width(game);
    board->box_count = board->free_count = ttt_game_box_count(game);
    board->mover = 0;
    /* The rules and measures as digits of one number, so that all games can share a table. */
    const int digits[] = {(int)board->aspects.rules[0], (int)board->aspects.rules[1],
                          board->box_count, board->width, board->aspects.win_length};
    uint64_t kind = 0;
    for (size_t i = 0; i < sizeof digits / sizeof digits[0]; i++) {
        kind = kind * MAX_BOXES + (uint64_t)digits[i];
    }
    board->key = random_mix(kind);
    board->now = memset(board->stages, 0, sizeof *board->now);

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        lay_tracks(board, direction);
    }
    look_at_empty_board(board);
}

void ttt_shape_board_load(struct shape_board *board, const struct ttt_game *game)
{
    clear(board, game);
    for (int box = 0; box < board->box_count; box++) {
        if (owner_of(game, box) != NOBODY) {
            add_mark(board, box, owner_of(game, box), board->aspects.reach);
        }
    }
    gather_forces(board->now, board->box_count);
    if (mover_of(game) != board->mover) {
        switch_mover(board);
    }
}

VECTORISED void ttt_shape_board_play(struct shape_board *board, int box)
{
    assert(0 <= box && box < board->box_count && board->free_count > 0);
    const struct stage *before = board->now;
    struct stage *now = ++board->now;
    /* Without the boxes that a smaller board does not have. */
    memcpy(now, before,
           offsetof(struct stage, outlook_of) +
               (size_t)board->box_count * sizeof now->outlook_of[0]);
    now->is_appraised = false;
    if (board->aspects.reach == HAND) { /* so that five in a row is compiled with constants */
        add_mark(board, box, board->mover, HAND);
    } else {
        add_mark(board, box, board->mover, board->aspects.reach);
    }
    gather_forces(now, board->box_count);
    switch_mover(board);
}

void ttt_shape_board_undo(struct shape_board *board, int box)
{
    assert(board->now > board->stages);
    switch_mover(board);
    toggle_mark(board, box, board->mover);
    board->free_count++;
    board->now--;
}

bool ttt_shape_board_confirms_foul(const struct shape_board *board, int box)
{
    enum { ALONG_ROWS = 1 };
    assert(ttt_directions[ALONG_ROWS].y == 0);
    struct cells cells = {.side = board->width};
    for (int row = 0; row < cells.side; row++) {
        const track places = ((track)1 << SIDES * cells.side) - 1;
        track marks = board->tracks[ALONG_ROWS][row] >> bit_of(0, 0) & places;
        for (; marks != 0; marks &= marks - 1) {
            const int bit = lowest_bit(marks);
            cells.at[row * cells.side + bit / SIDES] =
                can_foul(board, bit % SIDES) ? CELL_X : CELL_O;
        }
    }
    return ttt_foul_at(&cells, box, NULL) != TTT_NO_FOUL;
}
