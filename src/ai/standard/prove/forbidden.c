/* Rules out a foul by the gaps where it can, and leaves the rest to the rules' own test. */
#include "forbidden.h"

#include "fouls.h"

#include <stddef.h>

enum {
    FOUL_MARKS = 4, /* the fewest marks of X's that a foul needs in line with its box, */
    FOUL_REACH = 4, /* within so many steps */
    SPARE_BOXES = 3
};

/* What a mark of X's in a box would be part of. */
struct shapes {
    int fours;  /* counting a straight four twice */
    int threes; /* counting the false ones too */
};

/* An open three lies in two lines or more, and never in the direction of a four. */
static struct shapes shapes_at(const struct tally_board *board, int box)
{
    struct shapes shapes = {0};
    const int16_t *at = board->through[box].at;
    for (int i = 0; i < board->through[box].count;) {
        const int step = board->lines.at[at[i]].step;
        int fours = 0;
        int threes = 0;
        for (; i < board->through[box].count && board->lines.at[at[i]].step == step; i++) {
            fours += gaps_in(board, at[i], board->restricted) == 2;
            threes += gaps_in(board, at[i], board->restricted) == 3;
        }
        shapes.fours += fours;
        shapes.threes += fours == 0 && threes > 1;
    }
    return shapes;
}

static bool may_be_foul(const struct tally_board *board, int box)
{
    int short_lines = 0;
    for (int i = 0; i < board->through[box].count; i++) {
        const int lack = board->lacks[board->through[box].at[i]][board->restricted];
        /* An overline holds a line that is full, but was killed by one flank or both. */
        if (lack == BLOCKED + 1 || lack == 2 * BLOCKED + 1) {
            return true;
        }
        short_lines += (lack <= 2) + (lack <= 3);
    }
    if (short_lines < 4) { /* two fours count twice each, and two threes lie in four lines */
        return false;
    }
    const struct shapes shapes = shapes_at(board, box);
    return shapes.fours > 1 || shapes.threes > 1;
}

static enum cell cell_of(const struct tally_board *board, int owner)
{
    const enum cell mark = owner == board->restricted ? CELL_X : CELL_O;
    return owner == NOBODY ? CELL_FREE : mark;
}

bool ttt_forbidden_after(const struct tally_board *board, int target, int extra, int side)
{
    assert(has_fouls(board) && board->owner[target] == NOBODY && target != extra);
    const bool adds_x = extra != TTT_NO_BOX && side == board->restricted;
    if (!adds_x && !may_be_foul(board, target)) {
        return false;
    }
    struct cells cells = {.side = board->width};
    for (int i = 0; i < board->box_count; i++) {
        cells.at[i] = (uint8_t)cell_of(board, i == extra ? side : board->owner[i]);
    }
    return ttt_foul_at(&cells, target, NULL) != TTT_NO_FOUL;
}

bool ttt_forbidden_is_close(const struct tally_board *board, int box)
{
    return shapes_at(board, box).threes > 1;
}

/* A foul needs two lines through its box that hold no O, unless it adds to a set-up overline. */
bool ttt_forbidden_may_hinder(const struct tally_board *board)
{
    const int o = other(board->restricted);
    for (int box = 0; box < board->box_count; box++) {
        if (board->owner[box] != NOBODY || board->tallies[box][o] == 0) {
            continue;
        }
        int lines = 0;
        for (int i = 0; i < board->through[box].count; i++) {
            lines += board->lacks[board->through[box].at[i]][o] % BLOCKED == board->win_length;
        }
        if (lines > 1 || may_be_foul(board, box)) {
            return true;
        }
    }
    return false;
}

int ttt_forbidden_find_allowed(const struct tally_board *board)
{
    for (int box = 0; box < board->box_count; box++) {
        if (board->owner[box] == NOBODY && !is_forbidden(board, box, board->restricted)) {
            return box;
        }
    }
    return TTT_NO_BOX;
}

static int marks_near(const struct tally_board *board, int box)
{
    const int side = board->width;
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        for (int steps = -FOUL_REACH; steps <= FOUL_REACH; steps++) {
            const int x = box % side + steps * ttt_directions[direction].x;
            const int y = box / side + steps * ttt_directions[direction].y;
            count += on_board(x, y, side, side) && board->owner[y * side + x] == board->restricted;
        }
    }
    return count;
}

/* The two moves leave one of three boxes, and X's can add only one mark near it. */
bool ttt_forbidden_leaves_room(const struct tally_board *board)
{
    int spare = 0;
    for (int box = 0; box < board->box_count && spare < SPARE_BOXES; box++) {
        spare += board->owner[box] == NOBODY && marks_near(board, box) + 1 < FOUL_MARKS;
    }
    return spare == SPARE_BOXES;
}
