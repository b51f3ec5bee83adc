/* A mark reshapes only the boxes in line with it. */
#include "shape_board.h"

#include "fouls.h"
#include "numbers.h"
#include "random.h"
#include "vectors.h"

#include <stddef.h>

/* Zobrist hashing: a key is the exclusive or of a scrambled number for each of these facts. */
enum { SECOND_SIDE_MOVES = 1, FIRST_MARK_FACT = 2 }; /* then one for each box and side */

void ttt_shape_board_prepare(struct shape_board *board)
{
    board->win_length = 0; /* so that the first load fills the tables */
}

static void list_forces(uint8_t forces[CROSSES], enum line_rule rule)
{
    for (int cross = 0; cross < CROSSES; cross++) {
        int best = NO_SHAPE;
        int second = NO_SHAPE;
        int third = NO_SHAPE;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int shape = cross >> direction * SHAPE_BITS & SHAPE_MASK;
            third = max(third, min(second, shape));
            second = max(second, min(best, shape));
            best = max(best, shape);
        }
        forces[cross] = (uint8_t)(rule == EXACT_AND_FAIR ? ttt_fair_force_of(best, second, third)
                                                         : ttt_force_of(best, second));
    }
}

static unsigned work_out_shapes(const struct shape_board *board, uint64_t first, uint64_t second)
{
    const uint64_t views[SIDES] = {first, second};
    unsigned shapes = 0;
    for (int side = 0; side < SIDES; side++) {
        const uint64_t blocked = views[other(side)];
        const uint64_t own = views[side] & ~blocked;
        const enum shape shape =
            board->reach < board->win_length
                ? ttt_shape_of(own, blocked, board->win_length)
                : ttt_shape_with_flanks(own, blocked, board->win_length, board->rules[side]);
        shapes |= (unsigned)shape << side * SHAPE_BITS;
    }
    return shapes;
}

/* The shapes of both sides at a place on a track, the first side's in the low bits. */
static inline unsigned shapes_at(struct shape_board *board, const uint64_t marks[SIDES], int place,
                                 int reach)
{
    const uint64_t back = (UINT64_C(1) << reach) - 1;
    uint64_t views[SIDES];
    for (int side = 0; side < SIDES; side++) {
        views[side] = (marks[side] >> place & back) | (marks[side] >> place >> 1 & back << reach);
    }
    if (reach > REMEMBERED_REACH) {
        return work_out_shapes(board, views[0], views[1]);
    }
    uint8_t *known = &board->shapes_of_view[views[0] | views[1] << 2 * reach];
    if (*known == 0) {
        *known = (uint8_t)~work_out_shapes(board, views[0], views[1]);
    }
    return (uint8_t) ~*known;
}

static inline void set_cross(const struct shape_board *board, struct appraisal *now, int side,
                             int box, unsigned cross)
{
    static const uint64_t counter_of[FORCES] = {[SUSPECT] = 1,
                                                [LONE_FOUR] = UINT64_C(1) << FORCE_BITS,
                                                [USEFUL_FOUR] = UINT64_C(1) << 2 * FORCE_BITS,
                                                [FOUR_THREE] = UINT64_C(1) << 3 * FORCE_BITS,
                                                [FORK] = UINT64_C(1) << 4 * FORCE_BITS,
                                                [WINS] = UINT64_C(1) << 5 * FORCE_BITS};
    const uint8_t force = board->force_of_cross[side][cross];
    now->fours[side] += counter_of[force] - counter_of[now->forces[side][box]];
    now->crosses[box][side] = (uint16_t)cross;
    now->forces[side][box] = force;
}

/* Brings the free boxes among `places`, on one of the box's tracks, in line with its marks. */
static inline void reshape(struct shape_board *board, int box, int direction, uint32_t places)
{
    struct appraisal *now = board->now;
    const int reach = board->reach;
    const struct spot spot = board->spots[box][direction];
    const uint64_t marks[SIDES] = {board->marks[direction][spot.track][0],
                                   board->marks[direction][spot.track][1]};
    const int step = board->steps[direction];
    const int shift = direction * SHAPE_BITS;
    places &= (uint32_t)(~(marks[0] | marks[1]) >> reach);
    for (; places != 0; places &= places - 1) {
        const int place = lowest_bit(places);
        const int neighbour = box + (place - spot.place) * step;
        const unsigned shapes = shapes_at(board, marks, place, reach);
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
        board->marks[direction][spot.track][side] ^= UINT64_C(1) << (spot.place + board->reach);
    }
}

static void add_mark(struct shape_board *board, int box, int side)
{
    const int reach = board->reach;
    const uint64_t view = (UINT64_C(2) << 2 * reach) - 1;
    set_cross(board, board->now, 0, box, 0);
    set_cross(board, board->now, 1, box, 0);
    toggle_mark(board, box, side);
    board->free_count--;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const uint64_t places = view << board->spots[box][direction].place >> reach;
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
            board->marks[direction][track][side] ^= UINT64_C(1) << (place + board->reach);
        }
    }
    for (int box = 0; box < board->box_count; box++) {
        reshape(board, box, direction, 1U << board->spots[box][direction].place);
    }
}

static enum line_rule rule_for(const struct ttt_game *game, enum ttt_side side)
{
    if (ttt_game_traits(game)->has_fouls && side == ttt_game_x_side(game)) {
        return EXACT_AND_FAIR;
    }
    return ttt_game_overline_wins(game, side) ? ANY_LENGTH : EXACT_LENGTH;
}

/* The tables serve until the win length or the rules change. */
static void adopt_rules(struct shape_board *board, const struct ttt_game *game)
{
    const int win_length = ttt_game_win_length(game);
    const enum line_rule rules[SIDES] = {rule_for(game, TTT_SIDE_ONE),
                                         rule_for(game, TTT_SIDE_TWO)};
    if (win_length == board->win_length && memcmp(rules, board->rules, sizeof rules) == 0) {
        return;
    }
    board->win_length = win_length;
    board->reach = ttt_game_traits(game)->exact_lines ? win_length : win_length - 1;
    memcpy(board->rules, rules, sizeof rules);
    if (board->reach <= REMEMBERED_REACH) {
        memset(board->shapes_of_view, 0, (size_t)1 << 4 * board->reach);
    }
    list_forces(board->force_of_cross[0], rules[0]);
    if (rules[1] == rules[0]) {
        memcpy(board->force_of_cross[1], board->force_of_cross[0], CROSSES);
    } else {
        list_forces(board->force_of_cross[1], rules[1]);
    }
}

void ttt_shape_board_clear(struct shape_board *board, const struct ttt_game *game)
{
    adopt_rules(board, game);
    board->width = ttt_game_width(game);
    board->box_count = board->free_count = ttt_game_box_count(game);
    board->mover = 0;
    /* The rules and measures as digits of one number, so that all games can share a table. */
    const int digits[] = {(int)board->rules[0], (int)board->rules[1], board->box_count,
                          board->width, board->win_length};
    uint64_t kind = 0;
    for (size_t i = 0; i < sizeof digits / sizeof digits[0]; i++) {
        kind = kind * MAX_BOXES + (uint64_t)digits[i];
    }
    board->key = random_mix(kind);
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

bool ttt_shape_board_confirms_foul(const struct shape_board *board, int box)
{
    enum { ALONG_ROWS = 1 };
    assert(can_foul(board, board->mover) && ttt_directions[ALONG_ROWS].y == 0);
    struct cells cells = {.side = board->width};
    for (int row = 0; row < cells.side; row++) {
        for (int side = 0; side < SIDES; side++) {
            uint64_t marks = board->marks[ALONG_ROWS][row][side] >> board->reach;
            for (marks &= (UINT64_C(1) << cells.side) - 1; marks != 0; marks &= marks - 1) {
                cells.at[row * cells.side + lowest_bit(marks)] =
                    side == board->mover ? CELL_X : CELL_O;
            }
        }
    }
    return ttt_foul_at(&cells, box, NULL) != TTT_NO_FOUL;
}
