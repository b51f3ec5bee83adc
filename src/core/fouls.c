#include "fouls.h"

#include <stddef.h>

enum { FIVE = 5, REACH = FIVE - 1 };

/* The boxes in one direction through a box, which has offset 0. */
struct lane {
    struct cells *cells;
    struct Point2D origin;
    struct Point2D way;
};

/* From one offset to another. */
struct span {
    int first;
    int last;
};

void ttt_cells_fill(struct cells *cells, const struct ttt_game *game)
{
    const struct BoardBox *boxes = ttt_game_boxes(game);
    const enum ttt_value x = mark_of(ttt_game_x_side(game));
    cells->side = ttt_game_width(game);
    for (int box = 0, count = ttt_game_box_count(game); box < count; box++) {
        const enum cell mark = boxes[box].value == x ? CELL_X : CELL_O;
        cells->at[box] = (uint8_t)(boxes[box].value == TTT_FREE ? CELL_FREE : mark);
    }
}

static int box_at(struct lane lane, int offset)
{
    const int x = lane.origin.x + offset * lane.way.x;
    const int y = lane.origin.y + offset * lane.way.y;
    const int side = lane.cells->side;
    return on_board(x, y, side, side) ? y * side + x : TTT_NO_BOX;
}

static bool holds(struct lane lane, int offset, enum cell cell)
{
    const int box = box_at(lane, offset);
    return box != TTT_NO_BOX && lane.cells->at[box] == cell;
}

/* The unbroken run of X through the origin, if X also had the box at `extra`. */
static struct span run_with(struct lane lane, int extra)
{
    struct span run = {0, 0};
    while (run.first - 1 == extra || holds(lane, run.first - 1, CELL_X)) {
        run.first--;
    }
    while (run.last + 1 == extra || holds(lane, run.last + 1, CELL_X)) {
        run.last++;
    }
    return run;
}

static int length_of(struct span run)
{
    return run.last - run.first + 1;
}

static void flag(struct lane lane, struct span span, bool marks[])
{
    for (int offset = span.first; marks != NULL && offset <= span.last; offset++) {
        marks[box_at(lane, offset)] |= offset != 0 && holds(lane, offset, CELL_X);
    }
}

/* A four is a move from exactly five. Two may lie in one line, but a straight four is one. */
static int count_fours(struct lane lane, bool marks[])
{
    const struct span run = run_with(lane, 0);
    const int gaps[] = {run.first - 1, run.last + 1};
    int count = 0;
    for (size_t i = 0; i < 2; i++) {
        if (holds(lane, gaps[i], CELL_FREE) && length_of(run_with(lane, gaps[i])) == FIVE) {
            flag(lane, run_with(lane, gaps[i]), marks);
            count++;
        }
    }
    return count == 2 && length_of(run) == REACH ? 1 : count;
}

/* Whether X at that offset would make four in a row with room for exactly five at both ends. */
static bool makes_straight_four(struct lane lane, int gap)
{
    const struct span run = run_with(lane, gap);
    return holds(lane, gap, CELL_FREE) && length_of(run) == REACH &&
           holds(lane, run.first - 1, CELL_FREE) && !holds(lane, run.first - 2, CELL_X) &&
           holds(lane, run.last + 1, CELL_FREE) && !holds(lane, run.last + 2, CELL_X);
}

static struct lane lane_of(struct cells *cells, int box, int direction)
{
    return (struct lane){cells, {box % cells->side, box / cells->side}, ttt_directions[direction]};
}

static bool makes_five(struct cells *cells, int box)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (length_of(run_with(lane_of(cells, box, direction), 0)) == FIVE) {
            return true;
        }
    }
    return false;
}

/*
 * A three is a move from a straight four. With `is_strict`, that move must be allowed and make no
 * five, which is where the rule is recursive.
 */
static bool is_three(struct lane lane, bool is_strict, bool marks[])
{
    const struct span run = run_with(lane, 0);
    const int gaps[] = {run.first - 1, run.last + 1};
    for (size_t i = 0; i < 2; i++) {
        const int box = box_at(lane, gaps[i]);
        if (makes_straight_four(lane, gaps[i]) &&
            (!is_strict ||
             (!makes_five(lane.cells, box) && ttt_foul_at(lane.cells, box, NULL) == TTT_NO_FOUL))) {
            flag(lane, run_with(lane, gaps[i]), marks);
            return true;
        }
    }
    return false;
}

/* How many of the shape that the foul is named after lie through the box, which X has. */
static int count_shapes(struct cells *cells, int box, enum ttt_foul foul, bool is_strict,
                        bool marks[])
{
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct lane lane = lane_of(cells, box, direction);
        if (foul == TTT_DOUBLE_THREE) {
            count += is_three(lane, is_strict, marks);
        } else if (foul == TTT_DOUBLE_FOUR) {
            count += count_fours(lane, marks);
        } else if (length_of(run_with(lane, 0)) > FIVE) {
            flag(lane, run_with(lane, 0), marks);
            count++;
        }
    }
    return count;
}

static enum ttt_foul foul_of(struct cells *cells, int box)
{
    if (makes_five(cells, box)) {
        return TTT_NO_FOUL;
    }
    if (count_shapes(cells, box, TTT_OVERLINE, true, NULL) > 0) {
        return TTT_OVERLINE;
    }
    if (count_shapes(cells, box, TTT_DOUBLE_FOUR, true, NULL) > 1) {
        return TTT_DOUBLE_FOUR;
    }
    /* The quick count spares nearly every box the recursion. */
    const bool has_two = count_shapes(cells, box, TTT_DOUBLE_THREE, false, NULL) > 1 &&
                         count_shapes(cells, box, TTT_DOUBLE_THREE, true, NULL) > 1;
    return has_two ? TTT_DOUBLE_THREE : TTT_NO_FOUL;
}

/* Every foul needs four marks of X nearby, in line with the box. */
static bool has_company(struct cells *cells, int box)
{
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct lane lane = lane_of(cells, box, direction);
        for (int offset = -REACH; offset <= REACH; offset++) {
            count += holds(lane, offset, CELL_X);
        }
    }
    return count >= REACH;
}

enum ttt_foul ttt_foul_at(struct cells *cells, int box, bool marks[])
{
    if (!has_company(cells, box)) {
        return TTT_NO_FOUL;
    }
    cells->at[box] = CELL_X;
    const enum ttt_foul foul = foul_of(cells, box);
    if (foul != TTT_NO_FOUL && marks != NULL) {
        count_shapes(cells, box, foul, true, marks);
    }
    cells->at[box] = CELL_FREE;
    return foul;
}
