#include "field.h"

#include "random.h"

#include <stddef.h>
#include <string.h>

static const int direction_digit[DIRECTIONS] = {1, SHAPES, (SHAPES * SHAPES),
                                                (SHAPES * SHAPES * SHAPES)};

void ttt_field_weigh(struct field *field, const struct weights weights[USES])
{
    for (int index = 0; index < PROFILES; index++) {
        field->profiles[index] = ttt_profile_make(index, weights);
    }
}

static inline int shape_of(struct field *field, uint64_t view)
{
    if (view >= REMEMBERED_VIEWS) {
        return (int)ttt_shape_of(view, field->win_length);
    }
    if (field->shape_of_view[view] == 0) {
        field->shape_of_view[view] = (uint8_t)(ttt_shape_of(view, field->win_length) + 1);
    }
    return field->shape_of_view[view] - 1;
}

static inline void set_profile(struct field *field, int side, int box, int index)
{
    const struct profile *old = field_profile(field, side, box);
    const struct profile *new = &field->profiles[index];
    field->score[side][MOVER_SCORE] += new->worth[MOVER_SCORE] - old->worth[MOVER_SCORE];
    field->score[side][WAITER_SCORE] += new->worth[WAITER_SCORE] - old->worth[WAITER_SCORE];
    if (old->force != new->force) {
        field->boxes_with[side][old->force]--;
        field->boxes_with[side][new->force]++;
    }
    field->profile_of[side][box] = (uint16_t)index;
}

static inline void change_view(struct field *field, int side, int box, int direction,
                               uint64_t change)
{
    struct prospect *prospect = &field->prospects[box];
    const int shape = shape_of(field, prospect->views[side][direction] += change);
    const int growth = shape - prospect->shapes[side][direction];
    if (growth != 0) {
        prospect->shapes[side][direction] = (uint8_t)shape;
        set_profile(field, side, box,
                    field->profile_of[side][box] + growth * direction_digit[direction]);
    }
}

static void set_taken(struct field *field, int box, bool taken)
{
    field->taken[box] = taken;
    field->free_count += taken ? -1 : 1;
    for (int side = 0; side < SIDES; side++) {
        int index = 0;
        for (int direction = 0; direction < DIRECTIONS && !taken; direction++) {
            index += field->prospects[box].shapes[side][direction] * direction_digit[direction];
        }
        set_profile(field, side, box, index);
    }
}

/* Taken neighbours are skipped: marks leave in the reverse order, which makes them right again. */
static inline void change_mark(struct field *field, int box, int side, bool add)
{
    set_taken(field, box, add);
    field->key ^= random_mix((uint64_t)(box * SIDES + side) + 2);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int ahead = (int)field->reach[box][direction].ahead;
        for (int distance = -field->reach[box][direction].back; distance <= ahead; distance++) {
            const int neighbour = box + distance * field->steps[direction];
            if (!field->taken[neighbour] && distance != 0) {
                const uint64_t digit = field->digit[field->win_length - 1 - distance];
                const uint64_t change = add ? digit : -digit;
                change_view(field, side, neighbour, direction, change * VIEW_OWN);
                change_view(field, other(side), neighbour, direction, change * VIEW_BLOCKED);
            }
        }
    }
}

/* Finds how far the box sees along a direction, and blocks the rest of its view. */
static void look_around(struct field *field, int box, int direction, int height)
{
    const struct Point2D way = ttt_directions[direction];
    const int range = field->win_length - 1;
    uint64_t view = 0;
    for (int distance = -range; distance <= range; distance++) {
        if (!on_board(box % field->width + distance * way.x, box / field->width + distance * way.y,
                      field->width, height)) {
            view += field->digit[range + distance] * VIEW_BLOCKED;
        } else if (distance < 0) {
            field->reach[box][direction].back++;
        } else if (distance > 0) {
            field->reach[box][direction].ahead++;
        }
    }
    change_view(field, 0, box, direction, view);
    change_view(field, 1, box, direction, view);
}

static void pass_turn(struct field *field)
{
    field->mover = other(field->mover);
    field->key ^= random_mix(1);
}

void ttt_field_load(struct field *field, const struct ttt_game *game)
{
    memset(field, 0, offsetof(struct field, profiles));
    field->width = ttt_game_width(game);
    field->win_length = ttt_game_win_length(game);
    field->box_count = field->free_count = ttt_game_box_count(game);
    const int board = (field->box_count * MAX_BOXES + field->width) * MAX_BOXES + field->win_length;
    field->key = random_mix((uint64_t)board);

    uint64_t digit = 1;
    for (int place = 0; place < 2 * field->win_length - 1; place++) {
        field->digit[place] = digit;
        digit *= place == field->win_length - 1 ? 1 : VIEW_BASE;
    }
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct Point2D way = ttt_directions[direction];
        field->steps[direction] = way.y * field->width + way.x;
        for (int box = 0; box < field->box_count; box++) {
            look_around(field, box, direction, ttt_game_height(game));
        }
    }
    for (int box = 0; box < field->box_count; box++) {
        if (owner_of(game, box) != NOBODY) {
            change_mark(field, box, owner_of(game, box), true);
        }
    }
    if (mover_of(game) != field->mover) {
        pass_turn(field);
    }
}

void ttt_field_play(struct field *field, int box)
{
    change_mark(field, box, field->mover, true);
    pass_turn(field);
}

void ttt_field_undo(struct field *field, int box)
{
    pass_turn(field);
    change_mark(field, box, field->mover, false);
}

int ttt_field_find(const struct field *field, int side, enum force force)
{
    int box = 0;
    while (field_profile(field, side, box)->force != force) {
        box++;
    }
    return box;
}
