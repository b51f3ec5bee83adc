#include "glyph.h"
#include "layout.h"
#include "testing.h"

#include <stdlib.h>

enum { MAX_BOX_ROWS = 40 };

static const struct board classic = {3, 3, 3};

static void check_layout(const struct ttt_game *game, struct board board, struct Point2D window)
{
    const struct layout layout = layout_make(&(struct settings){.board = board}, window);
    const struct rect area = layout.board;
    assert_true(area.x >= (layout.has_coordinates ? 3 : 0) && area.y >= layout.has_coordinates);
    const bool makes_way = layout.panel.width > 0 && !layout.has_grid;
    assert_true(abs(window.x - 2 * area.x - area.width) <= 1 || makes_way);
    assert_in_range(layout.message_row, area.y + area.height, window.y - 3);
    assert_true(layout.title_row < area.y - layout.has_coordinates || layout.title_row == NO_ROW);
    assert_in_range(layout.pitch.x, 2 * layout.pitch.y, 2 * layout.pitch.y + 1);
    assert_true(layout.box.x % 2 == 1 || window.x < 3 * board.width + 8);
    if (layout.box.y > 1) { /* the cursor's frame runs outside the box */
        assert_true(area.x >= 1 && area.x + area.width < window.x);
        assert_in_range(layout.title_row, 0, area.y - 2);
        assert_true(layout.message_row > area.y + area.height);
    }
    if (layout.panel.width > 0) {
        assert_in_range(layout.panel.x, area.x + area.width + 2, window.x - layout.panel.width);
    }
    const int last = ttt_game_box_count(game) - 1;
    const struct rect box = layout_box(&layout, ttt_game_boxes(game)[last].center);
    assert_int_equal(box.x + box.width, area.x + area.width);
    assert_int_equal(box.y + box.height + layout.margin.y, area.y + area.height);
    assert_int_equal(layout_box_at(&layout, game, (struct Point2D){box.x, box.y}), last);
    const struct Point2D corner = {area.x + area.width - 1, area.y + area.height - 1};
    assert_int_equal(layout_box_at(&layout, game, corner), last);
    assert_int_equal(layout_box_at(&layout, game, (struct Point2D){area.x, area.y}), 0);
}

TEST(any_board_is_centred_square_and_inside_any_window_that_fits)
{
    static const struct board boards[] = {{3, 3, 3},  {4, 4, 4},  {6, 6, 4},  {15, 15, 5},
                                          {20, 3, 3}, {3, 20, 3}, {20, 20, 5}};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        struct ttt_game *game = game_after(boards[i].width, boards[i].height, 3, "");
        const struct Point2D least = layout_smallest_window(&(struct settings){.board = boards[i]});
        for (int x = least.x; x < 260; x += 1 + x / 40) {
            for (int y = least.y; y < 90; y++) {
                check_layout(game, boards[i], (struct Point2D){x, y});
            }
        }
        ttt_game_destroy(game);
    }
}

/* Each box lies inside its block, and a click on either of its far corners finds it. */
static void check_blocks(const struct ttt_game *game, const struct layout *layout)
{
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        const struct Point2D center = ttt_game_boxes(game)[box].center;
        const struct rect rect = layout_box(layout, center);
        const struct Point2D corners[] = {{rect.x, rect.y},
                                          {rect.x + rect.width - 1, rect.y + rect.height - 1}};
        for (size_t i = 0; i < COUNT_OF(corners); i++) {
            assert_true(rect_holds(layout->board, corners[i]));
            assert_true(rect_holds(layout_block_inside(layout, center), corners[i]));
            assert_int_equal(layout_box_at(layout, game, corners[i]), box);
        }
    }
    const struct Point2D border = {layout->board.x + layout->block.x + layout->gutter.x / 2,
                                   layout->board.y + layout->margin.y};
    assert_int_equal(layout_box_at(layout, game, border), TTT_NO_BOX);
}

TEST(blocks_fit_and_can_be_clicked_at_every_size)
{
    const struct board board = {9, 9, 3};
    struct ttt_game *game = game_after(9, 9, 3, "");
    const struct Point2D least =
        layout_smallest_window(&(struct settings){.rules = TTT_ULTIMATE, .board = board});
    assert_true(least.x == 39 && least.y == 15);
    for (int x = least.x; x < 260; x += x / 3) {
        for (int y = least.y; y < 70; y++) {
            const struct layout layout = layout_make(
                &(struct settings){.rules = TTT_ULTIMATE, .board = board}, (struct Point2D){x, y});
            assert_in_range(layout.board.x, 2, x - layout.board.width);
            assert_in_range(layout.message_row, layout.board.y + layout.board.height, y - 3);
            check_blocks(game, &layout);
        }
    }
    const struct layout usual = layout_make(
        &(struct settings){.rules = TTT_ULTIMATE, .board = board}, (struct Point2D){80, 24});
    assert_true(usual.margin.y > 0 && usual.panel.width > 0 && usual.message_row <= 24 - 1 - 3);
    ttt_game_destroy(game);
}

TEST(the_promised_sizes_fit)
{
    const struct Point2D small = layout_smallest_window(&(struct settings){.board = classic});
    const struct Point2D large = layout_smallest_window(&(struct settings){.board = {20, 20, 5}});
    assert_true(small.x == 30 && small.y == 10);
    assert_true(large.x == 47 && large.y == 24);
}

TEST(tiles_grow_with_the_window_and_leave_room_for_the_panel_and_messages)
{
    const struct settings five = {.board = {15, 15, 5}};
    const struct layout usual = layout_make(&five, (struct Point2D){80, 24});
    const struct layout large = layout_make(&five, (struct Point2D){120, 40});
    assert_true(usual.box.x == 3 && usual.panel.width > 0);
    assert_true(large.has_tall_tiles && large.panel.width > 0);
    for (int side = 3; side < 20; side++) {
        const struct settings game = {.board = {side, side, 3}};
        const struct layout layout = layout_make(&game, (struct Point2D){80, 24});
        assert_true(layout.message_row <= 24 - 1 - 3 && layout.panel.width > 0);
    }
}

TEST(the_panel_gives_way_before_the_board)
{
    const struct layout wide =
        layout_make(&(struct settings){.board = classic}, (struct Point2D){80, 25});
    const struct layout narrow =
        layout_make(&(struct settings){.board = classic}, (struct Point2D){60, 25});
    assert_true(wide.panel.width > 0 && narrow.panel.width == 0);
    assert_int_equal(narrow.box.y, wide.box.y);
    assert_true(
        layout_make(&(struct settings){.board = classic}, (struct Point2D){80, 24}).panel.width >
        0);
    assert_true(layout_make(&(struct settings){.board = {15, 15, 5}}, (struct Point2D){80, 24})
                    .panel.width > 0);
}

TEST(a_grid_line_is_no_box)
{
    struct ttt_game *game = classic_after("");
    const struct layout layout =
        layout_make(&(struct settings){.board = classic}, (struct Point2D){80, 24});
    const struct Point2D line = {layout.board.x + layout.box.x, layout.board.y};
    assert_int_equal(layout_box_at(&layout, game, line), TTT_NO_BOX);
    ttt_game_destroy(game);
}

/* Makes the check on both marks at every size: in characters, and in quarters of them. */
static void check_every_mark(void (*check)(char mark, struct Point2D area))
{
    for (const char *mark = "XO"; *mark != '\0'; mark++) {
        for (int rows = 2; rows <= MAX_BOX_ROWS; rows++) {
            check(*mark, (struct Point2D){4 * rows + 2, 2 * rows});
            if (rows >= GLYPH_MIN_ROWS) {
                check(*mark, (struct Point2D){2 * rows + 1, rows});
            }
        }
    }
}

static bool is_inked(char mark, struct Point2D area, int x, int y)
{
    const struct Point2D pixel = {x, y};
    return rect_holds((struct rect){0, 0, area.x, area.y}, pixel) &&
           glyph_covers(mark, area, pixel);
}

static void check_symmetry_and_margin(char mark, struct Point2D area)
{
    const int character = 2 - area.x % 2; /* in pixels across */
    for (int y = 0; y < area.y; y++) {
        for (int x = 0; x < area.x; x++) {
            const bool inked = is_inked(mark, area, x, y);
            assert_true(inked == is_inked(mark, area, area.x - 1 - x, y));
            assert_true(inked == is_inked(mark, area, x, area.y - 1 - y));
            assert_true(x >= character || !inked);
        }
    }
    assert_true(is_inked(mark, area, area.x / 2, area.y / 2) == (mark == 'X'));
}

TEST(marks_are_symmetric_and_leave_a_column_for_signs)
{
    check_every_mark(check_symmetry_and_margin);
}

/* The ink in the left half of a row: from `start` up to `end`. It must be all of a piece. */
struct stroke {
    int start;
    int end;
};

static struct stroke stroke_in(char mark, struct Point2D area, int y)
{
    const int half = (area.x + 1) / 2;
    struct stroke stroke = {half, half};
    int inked = 0;
    for (int x = half - 1; x >= 0; x--) {
        if (is_inked(mark, area, x, y)) {
            stroke = (struct stroke){x, inked == 0 ? x + 1 : stroke.end};
            inked++;
        }
    }
    assert_int_equal(inked, stroke.end - stroke.start);
    return stroke;
}

/* From the top to the middle, an X's edges only move inward and an O's outward: a nub turns back.
 */
static void check_strokes(char mark, struct Point2D area)
{
    const int half = (area.x + 1) / 2;
    const int inward = mark == 'X' ? 1 : -1;
    int top = 0;
    while (top < area.y / 4 && stroke_in(mark, area, top).start == half) {
        top++;
    }
    struct stroke above = stroke_in(mark, area, top);
    assert_true(above.end - above.start >= 2 && (above.end == half) == (mark == 'O'));
    for (int y = top + 1; y < (area.y + 1) / 2; y++) {
        const struct stroke row = stroke_in(mark, area, y);
        assert_true(row.end - row.start >= (row.end == half ? 1 : 2));
        assert_true(row.start <= above.end && above.start <= row.end);
        assert_true(inward * (row.start - above.start) >= 0 && inward * (row.end - above.end) >= 0);
        above = row;
    }
}

TEST(strokes_are_connected_and_have_no_nubs)
{
    check_every_mark(check_strokes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_board_is_centred_square_and_inside_any_window_that_fits),
        cmocka_unit_test(blocks_fit_and_can_be_clicked_at_every_size),
        cmocka_unit_test(the_promised_sizes_fit),
        cmocka_unit_test(tiles_grow_with_the_window_and_leave_room_for_the_panel_and_messages),
        cmocka_unit_test(the_panel_gives_way_before_the_board),
        cmocka_unit_test(a_grid_line_is_no_box),
        cmocka_unit_test(marks_are_symmetric_and_leave_a_column_for_signs),
        cmocka_unit_test(strokes_are_connected_and_have_no_nubs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
