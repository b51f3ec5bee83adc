/* Finds shapes by sliding a window along each line through a box, and puts them into words. */
#include "shapes.h"

#include "forbidden.h"
#include "small_boards.h"

#include <string.h>

static const struct Point2D directions[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

/* A line of boxes from edge to edge, as one side sees it. Bit i of a set stands for boxes[i]. */
struct lane {
    const struct ttt_game *game;
    enum ttt_side side;
    int win_length;
    int length;
    int boxes[BOARD_MAX_SIDE];
    unsigned own;
    unsigned free;
    unsigned here; /* the box that is asked about; it may be supposed taken, by either side */
};

static bool has_fouls(const struct ttt_game *game, enum ttt_side side)
{
    return ttt_game_traits(game)->has_fouls && side == ttt_game_x_side(game);
}

static struct lane lane_through(const struct ttt_game *game, int box, enum ttt_side side,
                                struct Point2D step)
{
    const struct board board = board_of(game);
    const struct BoardBox *boxes = ttt_game_boxes(game);
    const int small_board = small_boards_of(game, box);
    struct lane lane = {.game = game, .side = side, .win_length = board.win_length};
    for (int i = 1 - BOARD_MAX_SIDE; i < BOARD_MAX_SIDE; i++) {
        const int x = box % board.width + i * step.x;
        const int y = box / board.width + i * step.y;
        const int other = y * board.width + x;
        if (x < 0 || x >= board.width || y < 0 || y >= board.height ||
            small_boards_of(game, other) != small_board) {
            continue;
        }
        const unsigned bit = 1U << lane.length;
        lane.boxes[lane.length++] = other;
        lane.here |= other == box ? bit : 0;
        if (boxes[other].value == TTT_FREE) {
            lane.free |= bit;
        } else if (side_of(boxes[other].value) == side) {
            lane.own |= bit;
        }
    }
    return lane;
}

static void add_marks(struct ttt_line *marks, const struct lane *lane, unsigned set)
{
    for (int i = 0; i < lane->length; i++) {
        bool is_new = ((set & ~lane->here) >> i & 1) != 0;
        for (int known = 0; known < marks->length && is_new; known++) {
            is_new = marks->boxes[known] != lane->boxes[i];
        }
        if (is_new) {
            marks->boxes[marks->length++] = lane->boxes[i];
        }
    }
}

static unsigned window_at(int start, int length)
{
    return ((1U << length) - 1) << start;
}

static bool is_several(unsigned set)
{
    return (set & (set - 1)) != 0;
}

/* The one box of the window that is not the side's own, if there is only one and it is free. */
static unsigned gap_in(const struct lane *lane, unsigned window)
{
    const unsigned missing = window & ~lane->own;
    return is_several(missing) ? 0 : missing & lane->free;
}

/* Whether a mark just beyond the window spoils a line that reaches that end. */
static bool is_spoilt(const struct lane *lane, unsigned window)
{
    const unsigned flanks = (window << 1 | window >> 1) & ~window;
    return (flanks & lane->own) != 0 && !ttt_game_overline_wins(lane->game, lane->side);
}

/* The set must hold one box. */
static int box_in(const struct lane *lane, unsigned set)
{
    int i = 0;
    while (set >> i != 1) {
        i++;
    }
    return lane->boxes[i];
}

/* Whether the rules let the side make a four at the gap. */
static bool may_fill(const struct lane *lane, unsigned gap)
{
    if (!has_fouls(lane->game, lane->side)) {
        return true;
    }
    const int taken = (lane->here & lane->free) != 0 ? TTT_NO_BOX : box_in(lane, lane->here);
    const enum ttt_side taker = (lane->here & lane->own) != 0 ? lane->side : rival_of(lane->side);
    return forbidden_allow_four(lane->game, taken, taker, box_in(lane, gap));
}

/* The boxes, gaps included, of each line through `here` that lacks one mark. */
static unsigned fours_in(const struct lane *lane)
{
    unsigned fours = 0;
    for (int start = 0; start + lane->win_length <= lane->length; start++) {
        const unsigned window = window_at(start, lane->win_length);
        if ((window & lane->here) != 0 && gap_in(lane, window) != 0 && !is_spoilt(lane, window)) {
            fours |= window;
        }
    }
    return fours;
}

/* The marks of each open three that has all of the marks `with` and none of `without`. */
static unsigned open_threes_in(const struct lane *lane, unsigned with, unsigned without)
{
    unsigned threes = 0;
    for (int start = 0; start + lane->win_length < lane->length && lane->win_length > 3; start++) {
        const unsigned inside = window_at(start + 1, lane->win_length - 1);
        const unsigned ends = window_at(start, lane->win_length + 1) & ~inside;
        const unsigned marks = inside & lane->own;
        const unsigned gap = gap_in(lane, inside);
        if ((ends & lane->free) == ends && gap != 0 && (marks & with) == with &&
            (marks & without) == 0 && !is_spoilt(lane, inside | ends) && may_fill(lane, gap)) {
            threes |= marks;
        }
    }
    return threes;
}

bool shapes_completes(const struct ttt_game *game, int box, enum ttt_side side,
                      struct ttt_line *marks)
{
    bool completes = false;
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        const struct lane lane = lane_through(game, box, side, directions[i]);
        const unsigned fours = fours_in(&lane);
        add_marks(marks, &lane, fours);
        completes |= fours != 0;
    }
    return completes;
}

static enum shape shape_of(int fours, bool is_open, int threes, int win_length)
{
    if (win_length == 3) {
        return fours > 1 ? SHAPE_FORK : SHAPE_NONE;
    }
    if (fours > 1) {
        return is_open ? SHAPE_OPEN_FOUR : SHAPE_DOUBLE_FOUR;
    }
    if (fours == 1) {
        return threes > 0 ? SHAPE_FOUR_THREE : SHAPE_FOUR;
    }
    if (threes > 1) {
        return SHAPE_DOUBLE_THREE;
    }
    return threes == 1 ? SHAPE_OPEN_THREE : SHAPE_NONE;
}

enum shape shapes_made(const struct ttt_game *game, int box, enum ttt_side side,
                       struct ttt_line *marks)
{
    if (has_fouls(game, side) && ttt_game_foul(game, box, NULL) != TTT_NO_FOUL) {
        return SHAPE_NONE;
    }
    struct lane lanes[COUNT_OF(directions)];
    int fours = 0; /* counted by their gaps, so an open four is two */
    int threes = 0;
    bool is_open = false;
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        struct lane *lane = &lanes[i];
        *lane = lane_through(game, box, side, directions[i]);
        lane->own |= lane->here;
        lane->free &= ~lane->here;
        const unsigned gaps = fours_in(lane) & lane->free;
        fours += (gaps != 0) + is_several(gaps);
        threes += gaps == 0 && open_threes_in(lane, lane->here, 0) != 0;
        is_open |= (gaps & gaps >> lane->win_length) != 0;
    }
    const enum shape shape = shape_of(fours, is_open, threes, ttt_game_win_length(game));
    for (size_t i = 0; i < COUNT_OF(directions) && shape != SHAPE_NONE; i++) {
        const struct lane *lane = &lanes[i];
        const unsigned four = fours_in(lane) & lane->own;
        add_marks(marks, lane, four != 0 || fours > 1 ? four : open_threes_in(lane, lane->here, 0));
    }
    return shape;
}

bool shapes_blocks_three(const struct ttt_game *game, int box, enum ttt_side side,
                         struct ttt_line *marks)
{
    bool blocks = false;
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        const struct lane before = lane_through(game, box, side, directions[i]);
        struct lane after = before;
        after.free &= ~after.here;
        /* Three marks of a four are not called a three as well. */
        const unsigned stopped =
            open_threes_in(&before, 0, open_threes_in(&after, 0, 0) | fours_in(&before));
        add_marks(marks, &before, stopped);
        blocks |= stopped != 0;
    }
    return blocks;
}

bool shapes_applies(enum shape shape, const struct settings *settings)
{
    const struct board board = settings->board;
    const int longer = board.width > board.height ? board.width : board.height;
    const int shorter = board.width + board.height - longer;
    const int length = board.win_length;
    const struct ttt_traits *traits = settings_traits(settings);
    const bool fits[SHAPES] = {
        [SHAPE_BLOCK] = true,
        [SHAPE_FORK] = true,
        [SHAPE_FOUR] = true,
        [SHAPE_OPEN_FOUR] = longer > length,
        [SHAPE_OPEN_THREE] = longer > length,
        [SHAPE_DOUBLE_THREE] = shorter > length,
        [SHAPE_FOUR_THREE] = longer > length && shorter >= length,
        [SHAPE_DOUBLE_FOUR] = shorter >= length || longer > length + 1, /* as in X.XXX.X */
        [SHAPE_OVERLINE] = traits->exact_lines && !traits->has_fouls && longer > length,
        [SHAPE_FORBIDDEN] = traits->has_fouls,
    };
    const bool fits_length = shape >= SHAPE_OVERLINE || (length == 3) == (shape <= SHAPE_FORK);
    return threats_stand(traits) && fits_length && fits[shape];
}

static const char *const numbers[BOARD_MAX_SIDE] = {
    "",         "one",     "two",     "three",     "four",     "five",    "six",
    "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",  "thirteen",
    "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};

struct text shapes_name(enum shape shape, int win_length)
{
    const char *four = numbers[win_length - 1];
    const char *three = numbers[win_length - 2];
    switch (shape) {
    case SHAPE_BLOCK:
        return text_format("block");
    case SHAPE_FORK:
        return text_format("fork");
    case SHAPE_FOUR:
        return text_format("%s", four);
    case SHAPE_OPEN_FOUR:
        return text_format("open %s", four);
    case SHAPE_OPEN_THREE:
        return text_format("open %s", three);
    case SHAPE_DOUBLE_THREE:
        return text_format("double %s", three);
    case SHAPE_FOUR_THREE:
        return text_format("%s-%s", four, three);
    case SHAPE_DOUBLE_FOUR:
        return text_format("double %s", four);
    case SHAPE_OVERLINE:
        return text_format("overline");
    case SHAPE_FORBIDDEN:
        return text_format("forbidden move");
    default:
        return (struct text){""};
    }
}

struct text shapes_a_name(enum shape shape, int win_length)
{
    const struct text name = shapes_name(shape, win_length);
    return text_format("%s %s", name.at[0] == 'o' || name.at[0] == 'e' ? "an" : "a", name.at);
}

struct text shapes_meaning(enum shape shape, int win_length)
{
    const struct text four = shapes_a_name(SHAPE_FOUR, win_length);
    const struct text three = shapes_a_name(SHAPE_OPEN_THREE, win_length);
    switch (shape) {
    case SHAPE_BLOCK:
        return text_format("a mark where the other side would complete a line");
    case SHAPE_FORK:
        return text_format("two threats at once, and only one can be blocked");
    case SHAPE_FOUR:
        return text_format("a line that lacks one mark, and must be blocked at once");
    case SHAPE_OPEN_FOUR:
        return text_format("%s with both ends free, too late to block", four.at);
    case SHAPE_OPEN_THREE:
        return text_format("%s marks, split or not, that one more would make %s",
                           numbers[win_length - 2], shapes_a_name(SHAPE_OPEN_FOUR, win_length).at);
    case SHAPE_DOUBLE_THREE:
        return text_format("%s in two directions", three.at);
    case SHAPE_FOUR_THREE:
        return text_format("%s and %s at once", four.at, three.at);
    case SHAPE_DOUBLE_FOUR:
        return text_format("%s and another at once", four.at);
    case SHAPE_OVERLINE:
        return text_format("more than %s in a row. It wins nothing, so marks that could only "
                           "become one are no threat",
                           numbers[win_length]);
    case SHAPE_FORBIDDEN:
        return text_format("X's double three, double four or overline (six or more in a row), "
                           "unless it also makes five. O may make them all, and wins with a four "
                           "that X may not block");
    default:
        return (struct text){""};
    }
}

struct text shapes_definition(enum shape shape, int win_length)
{
    const struct text name = shapes_a_name(shape, win_length);
    return text_format("A%s is %s.", name.at + strlen("a"), shapes_meaning(shape, win_length).at);
}

static struct text arm(const char *start, int marks, const char *end)
{
    static const char crosses[BOARD_MAX_SIDE] = "XXXXXXXXXXXXXXXXXXX";
    return text_format("%s%.*s*%s", start, marks, crosses, end);
}

/* One arm goes across and one down, and they meet at the star. */
static struct picture cross(const char *across, const char *down)
{
    struct picture picture = {.height = (int)strlen(down)};
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; across[x] != '\0'; x++) {
            const char *cell = across[x] == '*' ? &down[y] : ".";
            picture.rows[y][x] = *(down[y] == '*' ? &across[x] : cell);
        }
    }
    return picture;
}

struct picture shapes_picture(enum shape shape, int win_length)
{
    const struct text four = arm("O", win_length - 2, ".");
    const struct text three = arm(".", win_length - 3, "..");
    switch (shape) {
    case SHAPE_BLOCK:
        return cross("OO*", "*");
    case SHAPE_FORK:
        return cross("*X.", "*X.");
    case SHAPE_FOUR:
        return cross(four.at, "*");
    case SHAPE_OPEN_FOUR:
        return cross(arm(".", win_length - 2, ".").at, "*");
    case SHAPE_OPEN_THREE:
        return cross(three.at, "*");
    case SHAPE_DOUBLE_THREE:
        return cross(three.at, three.at);
    case SHAPE_FOUR_THREE:
        return cross(four.at, three.at);
    case SHAPE_DOUBLE_FOUR:
        return cross(four.at, four.at);
    case SHAPE_OVERLINE:
    case SHAPE_FORBIDDEN:
        return cross(arm("", win_length - 2, "XX").at, "*");
    default:
        return (struct picture){0};
    }
}
