/* Holds each name to the board, by definitions that only try marks and count runs. */
#include "notation.h"
#include "playing.h"
#include "shapes.h"
#include "testing.h"

#include <stdlib.h>

enum { DIRECTIONS = 4, MARGIN = 1, SPAN = BOARD_MAX_SIDE + 2 * MARGIN };

static const int steps[DIRECTIONS] = {1, SPAN, SPAN + 1, SPAN - 1};

/* The side asked about is 'X'. A border of zeros ends every run. */
struct grid {
    struct board board;
    bool is_exact;
    bool has_fouls;
    char at[SPAN * SPAN];
};

struct cells {
    bool has[SPAN * SPAN];
};

static int cell_of(struct board board, int box)
{
    return (box / board.width + MARGIN) * SPAN + box % board.width + MARGIN;
}

static struct grid grid_of(const struct ttt_game *game, enum ttt_side side)
{
    struct grid grid = {.board = board_of(game)};
    grid.has_fouls = ttt_game_rules(game) == TTT_RENJU && side == ttt_game_x_side(game);
    grid.is_exact = ttt_game_rules(game) == TTT_EXACT || grid.has_fouls;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        const enum ttt_value value = ttt_game_boxes(game)[box].value;
        grid.at[cell_of(grid.board, box)] =
            ".OX"[value == TTT_FREE ? 0 : 1 + (side_of(value) == side)];
    }
    return grid;
}

/* Whether X may play the cell and go on playing, as the rules themselves find by the move. */
static bool is_allowed(const struct grid *grid, int cell)
{
    if (!grid->has_fouls) {
        return true;
    }
    const int side = grid->board.width;
    struct ttt_game *game = NULL;
    assert_int_equal(ttt_game_create_with_rules(TTT_RENJU, side, side, 5, TTT_SIDE_ONE, &game),
                     TTT_OK);
    for (int box = 0; box < side * side; box++) {
        const char mark = grid->at[cell_of(grid->board, box)];
        if (mark != '.') {
            ttt_game_preset(game, box, mark == 'X' ? TTT_SIDE_ONE : TTT_SIDE_TWO);
        }
    }
    const int box = (cell / SPAN - MARGIN) * side + cell % SPAN - MARGIN;
    const bool allowed =
        ttt_game_play(game, box) == TTT_OK && ttt_game_winner(game) != TTT_ONE_WINS;
    ttt_game_destroy(game);
    return allowed;
}

/* Whether a run that ends just before the cell could grow by it into a line. */
static bool has_room(const struct grid *grid, int cell, int step)
{
    return grid->at[cell] == '.' && !(grid->is_exact && grid->at[cell + step] == 'X');
}

static int past_run(const struct grid *grid, int cell, int step)
{
    while (grid->at[cell] == 'X') {
        cell += step;
    }
    return cell;
}

/*
 * Counts the free boxes where one more mark joins the one at `cell` in a whole line, or else in an
 * open four. Adds the marks that it joins.
 */
static int count_joins(struct grid *grid, int cell, int step, bool whole, struct cells *marks)
{
    const int tries[] = {past_run(grid, cell, -step), past_run(grid, cell, step)};
    int joins = 0;
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        if (grid->at[tries[i]] != '.') {
            continue;
        }
        grid->at[tries[i]] = 'X';
        const int before = past_run(grid, cell, -step);
        const int after = past_run(grid, cell, step);
        const int lacks = grid->board.win_length - ((after - before) / step - 1);
        const bool is_open =
            lacks == 1 && has_room(grid, before, -step) && has_room(grid, after, step);
        grid->at[tries[i]] = '.';
        const bool is_line = lacks == 0 || (lacks < 0 && !grid->is_exact);
        if (whole ? is_line : is_open && grid->board.win_length > 3 && is_allowed(grid, tries[i])) {
            joins++;
            for (int mark = before + step; mark < after; mark += step) {
                const bool shares_line = abs(mark - tries[i]) < grid->board.win_length * step &&
                                         abs(mark - cell) < grid->board.win_length * step;
                marks->has[mark] |= grid->at[mark] == 'X' && shares_line;
            }
        }
    }
    return joins;
}

static enum shape naive_made(struct grid grid, int cell, struct cells *marks)
{
    int gaps = 0;
    int threes = 0;
    bool is_open = false;
    struct cells of_threes = {0};
    if (!is_allowed(&grid, cell)) {
        return SHAPE_NONE;
    }
    grid.at[cell] = 'X';
    for (int i = 0; i < DIRECTIONS; i++) {
        const int found = count_joins(&grid, cell, steps[i], true, marks);
        const int run =
            (past_run(&grid, cell, steps[i]) - past_run(&grid, cell, -steps[i])) / steps[i] - 1;
        gaps += found;
        is_open |= found == 2 && run == grid.board.win_length - 1;
        threes += found == 0 && count_joins(&grid, cell, steps[i], false, &of_threes) > 0;
    }
    if (gaps > 1) {
        const enum shape shape = is_open ? SHAPE_OPEN_FOUR : SHAPE_DOUBLE_FOUR;
        return grid.board.win_length == 3 ? SHAPE_FORK : shape;
    }
    for (size_t i = 0; i < COUNT_OF(marks->has); i++) {
        marks->has[i] |= of_threes.has[i];
    }
    static const enum shape shapes[2][3] = {{SHAPE_NONE, SHAPE_OPEN_THREE, SHAPE_DOUBLE_THREE},
                                            {SHAPE_FOUR, SHAPE_FOUR_THREE, SHAPE_FOUR_THREE}};
    return grid.board.win_length == 3 ? SHAPE_NONE : shapes[gaps][threes > 2 ? 2 : threes];
}

/* Whether none of the marks is in an open three along that line once the other side has `cell`. */
static bool are_stopped(struct grid grid, int cell, int step, const struct cells *three)
{
    grid.at[cell] = 'O';
    for (int mark = 0; mark < SPAN * SPAN; mark++) {
        if (three->has[mark] && count_joins(&grid, mark, step, false, &(struct cells){0}) > 0) {
            return false;
        }
    }
    return true;
}

/* Whether some mark is in an open three along a line through `cell` until the other side has it. */
static bool naive_blocks(struct grid grid, int cell)
{
    for (int i = 0; i < DIRECTIONS; i++) {
        int mark = cell;
        while (grid.at[mark - steps[i]] != '\0') {
            mark -= steps[i];
        }
        for (; grid.at[mark] != '\0'; mark += steps[i]) {
            struct cells three = {0};
            if (grid.at[mark] == 'X' && count_joins(&grid, mark, steps[i], false, &three) > 0 &&
                are_stopped(grid, cell, steps[i], &three)) {
                return true;
            }
        }
    }
    return false;
}

static void check_made(const struct match *match, int box, enum ttt_side side, int seen[SHAPES])
{
    const struct grid grid = grid_of(match->game, side);
    struct cells expected = {0};
    struct ttt_line marks = {0};
    const enum shape shape = shapes_made(match->game, box, side, &marks);
    assert_int_equal(shape, naive_made(grid, cell_of(grid.board, box), &expected));
    seen[shape]++;
    if (shape != SHAPE_NONE) {
        assert_true(shapes_applies(shape, &match->settings));
        int count = 0;
        for (size_t i = 0; i < COUNT_OF(expected.has); i++) {
            count += expected.has[i];
        }
        assert_int_equal(marks.length + 1, count); /* the box itself is no mark yet */
    }
    for (int i = 0; i < marks.length; i++) {
        assert_int_not_equal(marks.boxes[i], box);
        assert_true(expected.has[cell_of(grid.board, marks.boxes[i])]);
    }
}

static void check_box(const struct match *match, int box, enum ttt_side side, int seen[SHAPES])
{
    struct ttt_line marks = {0};
    const bool completes = shapes_completes(match->game, box, side, &marks);
    assert_int_equal(completes, ttt_game_would_win(match->game, box, side));
    if (!completes) {
        check_made(match, box, side, seen);
        const struct grid grid = grid_of(match->game, side);
        const bool blocks = shapes_blocks_three(match->game, box, side, &marks);
        assert_int_equal(blocks, naive_blocks(grid, cell_of(grid.board, box)));
        seen[SHAPE_BLOCK] += blocks;
    }
}

static struct match start_with(enum ttt_rules rules, struct board board, const char *moves)
{
    struct settings settings = settings_for("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    settings.board = board;
    settings.rules = rules;
    struct match match = {0};
    assert_int_equal(match_start(&match, &settings), TTT_OK);
    for (struct text move; notation_take_move(&moves, &move);) {
        assert_int_equal(match_play(&match, notation_read(board, move.at)), TTT_OK);
    }
    return match;
}

static struct match start(struct board board, const char *moves)
{
    return start_with(TTT_STANDARD, board, moves);
}

/* Mostly one side's marks, since long shapes are rare otherwise. */
static void scatter(struct match *match, uint64_t *seed)
{
    const int percent = 15 + random_below(seed, 45);
    for (int box = 0; box < ttt_game_box_count(match->game); box++) {
        const enum ttt_side side = random_below(seed, 6) == 0 ? TTT_SIDE_TWO : TTT_SIDE_ONE;
        if (random_below(seed, 100) < percent && !ttt_game_would_win(match->game, box, side)) {
            ttt_game_preset(match->game, box, side);
        }
    }
}

static void check_scattered(struct match *match, uint64_t *seed, int seen[SHAPES])
{
    scatter(match, seed);
    for (int box = 0; box < ttt_game_box_count(match->game); box++) {
        if (ttt_game_winner(match->game) == TTT_PLAYING &&
            ttt_game_boxes(match->game)[box].value == TTT_FREE) {
            check_box(match, box, TTT_SIDE_ONE, seen);
        }
    }
    match_release(match);
}

static void check_names(enum ttt_rules rules)
{
    static const struct board boards[] = {{3, 3, 3}, {5, 4, 3}, {4, 4, 4},  {6, 6, 4}, {5, 4, 4},
                                          {9, 9, 5}, {7, 3, 5}, {20, 4, 5}, {9, 9, 6}, {10, 10, 7}};
    uint64_t seed = 1;
    int seen[SHAPES] = {0};
    for (size_t i = 0; i < 25 * COUNT_OF(boards); i++) {
        struct match match = start_with(rules, boards[i % COUNT_OF(boards)], "");
        check_scattered(&match, &seed, seen);
    }
    for (enum shape shape = SHAPE_NONE; shape <= SHAPE_DOUBLE_FOUR; shape++) {
        assert_true(seen[shape] >= 10);
    }
}

TEST(every_name_fits_its_definition)
{
    check_names(TTT_STANDARD);
    check_names(TTT_EXACT);
}

TEST(in_renju_only_o_makes_a_double_three_or_four)
{
    uint64_t seed = 1;
    for (enum ttt_side x = TTT_SIDE_ONE; x <= TTT_SIDE_TWO; x++) {
        int seen[SHAPES] = {0};
        for (int i = 0; i < 60; i++) {
            struct match match = start_with(TTT_RENJU, (struct board){10, 10, 5}, "");
            assert_int_equal(ttt_game_set_x_side(match.game, x), TTT_OK);
            check_scattered(&match, &seed, seen);
        }
        assert_true(seen[SHAPE_BLOCK] >= 10 && seen[SHAPE_FOUR_THREE] >= 10);
        assert_int_equal(seen[SHAPE_DOUBLE_THREE] > 0, x != TTT_SIDE_ONE);
        assert_int_equal(seen[SHAPE_DOUBLE_FOUR] > 0, x != TTT_SIDE_ONE);
    }
}

static void check_picture(enum shape shape, struct match *match)
{
    const struct picture picture = shapes_picture(shape, match->settings.board.win_length);
    int star = TTT_NO_BOX;
    for (int box = 0; box < picture.height * BOARD_MAX_SIDE; box++) {
        const char cell = picture.rows[box / BOARD_MAX_SIDE][box % BOARD_MAX_SIDE];
        star = cell == '*' ? box : star;
        if (cell == 'X' || cell == 'O') {
            ttt_game_preset(match->game, box, cell == 'X' ? TTT_SIDE_ONE : TTT_SIDE_TWO);
        }
    }
    struct merit merit;
    assert_int_equal(hint_merit(match, star, &merit), TTT_OK);
    const struct text name = shapes_a_name(shape, match->settings.board.win_length);
    assert_string_equal(merit.deed.at, shape == SHAPE_BLOCK ? "blocks a line"
                                                            : text_format("makes %s", name.at).at);
}

TEST(every_picture_shows_its_shape)
{
    for (int length = 3; length < BOARD_MAX_SIDE; length++) {
        for (enum shape shape = SHAPE_BLOCK; shape < SHAPES; shape++) {
            struct match match = start((struct board){BOARD_MAX_SIDE, BOARD_MAX_SIDE, length}, "");
            if (shapes_applies(shape, &match.settings)) {
                check_picture(shape, &match);
            }
            match_release(&match);
        }
    }
}

/* In the order of the boxes. */
static struct text names_of(struct board board, const struct ttt_line *marks)
{
    struct text names = {""};
    for (int box = 0; box < board.width * board.height; box++) {
        for (int i = 0; i < marks->length; i++) {
            if (marks->boxes[i] == box) {
                names = text_format("%s%s%s", names.at, names.at[0] != '\0' ? " " : "",
                                    notation_name(board, box).at);
            }
        }
    }
    return names;
}

static const struct example {
    struct board board;
    const char *moves, *box, *deed, *shape, *marks;
} examples[] = {
    {{15, 15, 5},
     "h8 a1 i8 a15 j8",
     "g8",
     "blocks X's open three",
     "an open three to block",
     "h8 i8 j8"},
    {{15, 15, 5}, "h8 a1 i8 a15 j8", "f8", "", "", ""},
    {{15, 15, 5},
     "h8 a1 i8 a15 k8",
     "j8",
     "blocks X's open three",
     "an open three to block",
     "h8 i8 k8"},
    {{15, 15, 5}, "h8 a1 i8 a15", "k8", "makes an open three", "an open three", "h8 i8"},
    {{15, 15, 5},
     "h8 g6 i8 g7 j8",
     "g8",
     "blocks X's open three and makes an open three",
     "an open three to block",
     "g6 g7 h8 i8 j8"},
    {{15, 15, 5},
     "h8 a1 i8 a15 j8 o1 l8",
     "k8",
     "blocks X's four",
     "a four to block",
     "h8 i8 j8 l8"},
    {{15, 15, 5},
     "h8 g8 i8 a1 j8 a15 k6 o1 k7 o15",
     "k8",
     "makes a four-three",
     "a four-three",
     "k6 k7 h8 i8 j8"},
    {{15, 15, 5},
     "h8 a1 i8 a15 j6 o1 j7",
     "j8",
     "takes the box where X would make a double three",
     "a double three to prevent",
     "j6 j7 h8 i8"},
    {{15, 15, 5}, "h8 a1 i8 a2 j8 a3 o15 a4", "k8", "", "", ""},
    {{15, 15, 5}, "h8 a1 i8 a2 j8 a3 k8 a4", "l8", "wins", "a line to complete", "h8 i8 j8 k8"},
    {{7, 7, 4}, "d4 a1", "e4", "makes an open two", "an open two", "d4"},
    {{3, 3, 3}, "1 2 5 9", "4", "makes a fork", "a fork", "1 5"},
    {{3, 3, 3}, "1 5 2", "3", "blocks a line", "a line to block", "1 2"},
};

TEST(a_merit_names_the_shape_and_gives_its_marks)
{
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        const struct example *example = &examples[i];
        struct match match = start(example->board, example->moves);
        struct merit merit;
        assert_int_equal(hint_merit(&match, notation_read(example->board, example->box), &merit),
                         TTT_OK);
        assert_string_equal(merit.deed.at, example->deed);
        assert_string_equal(merit.shape.at, example->shape);
        assert_string_equal(names_of(example->board, &merit.marks).at, example->marks);
        assert_int_equal(hint_merit(&match, ttt_game_move_at(match.game, 0), &merit), TTT_TAKEN);
        match_release(&match);
    }
}

static void check_hint(const char *game, const char *moves, const char *reason, const char *marks)
{
    struct app *app = begin(game, SEATING_TWO_PLAYERS, TTT_RANKED);
    play(app, moves);
    assert_int_equal(app_do(app, DO_HINT, 0), APP_DONE);
    settle(app);
    assert_contains(app_hint(app)->reason.at, reason);
    assert_string_equal(names_of(app_match(app)->settings.board, &app_hint(app)->marks).at, marks);
    app_destroy(app);
}

TEST(a_hint_lights_the_marks_that_it_speaks_of)
{
    check_hint("15", "h8 a1 i8 a15 j8", "It blocks X's open three", "h8 i8 j8");
    check_hint("15", "h8 g8 i8 a1 j8 a15 k6 o1 k7 o15", "a four and an open three",
               "k6 k7 h8 i8 j8");
    check_hint("3", "1 5 9", "X threatens to make a fork at box 3.", "1 9");
    check_hint("4x3", "a1", "a fork at b1. Every move loses", "a1");
    check_hint("3 misere", "1 3 2 4 6 5 8 9", "It holds the tie", "");
    check_hint("3 misere", "1 5 2 6 4 8 9", "It leaves X only boxes that complete a line", "1 4");
    check_hint("3 misere", "1 5 2 6 4 8 9 3", "Every free box completes a line", "1 4");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_name_fits_its_definition),
        cmocka_unit_test(in_renju_only_o_makes_a_double_three_or_four),
        cmocka_unit_test(every_picture_shows_its_shape),
        cmocka_unit_test(a_merit_names_the_shape_and_gives_its_marks),
        cmocka_unit_test(a_hint_lights_the_marks_that_it_speaks_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
