/* Picks the largest board that fits the window, and scales box centres to it. */
#include "layout.h"

#include "bounds.h"

enum {
    WIDE_COLUMNS = 80,    /* narrower than this, a message or the footer may need a second row */
    MIN_MESSAGE_ROWS = 3, /* these count the footer */
    MESSAGE_ROWS = 4,
    NARROW_MESSAGE_ROWS = 5,
    AIRY_ROWS = 3, /* the title, and gaps in which the cursor's frame goes round large boxes */
    FRAME_COLUMNS = 1,
    LABEL_COLUMNS = 4,
    DIGIT_COLUMNS = 2, /* enough for the labels beside blocks, which have margins */
    TILE_COLUMNS = 3,  /* a mark, and a sign on each side */
    NARROW_TILE_COLUMNS = 2,
    TALL_TILE_COLUMNS = 5,
    MIN_PANEL_ROWS = 6,
    MIN_PANEL_GAP = 2,
    MAX_PANEL_GAP = 8,
    MAX_PANEL_WIDTH = 27
};

/* A size is the number of rows in a box, or one of these, which have one row and no gaps. */
enum { TILES = 0, SMALLEST = -1 };

static void size_boxes(struct layout *layout, int size)
{
    layout->has_tall_tiles = size == 1 && layout->has_coordinates;
    layout->has_grid = size > TILES && !layout->has_tall_tiles;
    if (layout->has_grid) {
        /* A character is about twice as tall as wide, and an odd width has a middle for a label. */
        layout->box = (struct Point2D){2 * size + 1, size};
        layout->pitch = (struct Point2D){layout->box.x + 1, size + 1};
    } else if (layout->has_tall_tiles) {
        layout->box = (struct Point2D){TALL_TILE_COLUMNS, 1};
        layout->pitch = (struct Point2D){TALL_TILE_COLUMNS, 2};
        layout->margin.y = 1;
    } else {
        const bool is_narrow = size == SMALLEST && !layout->has_small_boards;
        layout->box = (struct Point2D){is_narrow ? NARROW_TILE_COLUMNS : TILE_COLUMNS, 1};
        layout->pitch = layout->box;
    }
}

static struct layout sized(const struct settings *game, int size)
{
    const struct board board = game->board;
    const int block_size = settings_traits(game)->small_board_size;
    struct layout layout = {.has_small_boards = block_size > 0,
                            .has_coordinates = !board_has_digits(board),
                            .span = {board.width, board.height}};
    /* So many marks of two rows would be a thicket. */
    size_boxes(&layout, layout.has_small_boards && size == 2 ? 1 : size);
    if (layout.has_small_boards) {
        layout.span = (struct Point2D){block_size, block_size};
        layout.margin.x = size > TILES ? 2 : 1;
        layout.margin.y += size > SMALLEST;
        layout.gutter = (struct Point2D){size > SMALLEST ? 3 : 1, 1};
    }
    layout.block.x = (layout.span.x - 1) * layout.pitch.x + layout.box.x + 2 * layout.margin.x;
    layout.block.y = (layout.span.y - 1) * layout.pitch.y + layout.box.y + 2 * layout.margin.y;
    const struct Point2D blocks = {board.width / layout.span.x, board.height / layout.span.y};
    layout.board.width = blocks.x * layout.block.x + (blocks.x - 1) * layout.gutter.x;
    layout.board.height = blocks.y * layout.block.y + (blocks.y - 1) * layout.gutter.y;
    return layout;
}

static struct Point2D room_for(const struct layout *layout, int message_rows)
{
    const int label_columns = layout->has_small_boards ? DIGIT_COLUMNS : LABEL_COLUMNS;
    const int side = layout->has_coordinates ? label_columns : FRAME_COLUMNS;
    const bool ends_in_gap = layout->box.x == NARROW_TILE_COLUMNS; /* the mark is on the left */
    return (struct Point2D){layout->board.width + 2 * side - ends_in_gap,
                            layout->board.height + layout->has_coordinates + message_rows};
}

struct Point2D layout_smallest_window(const struct settings *game)
{
    const struct layout layout = sized(game, SMALLEST);
    const struct Point2D room = room_for(&layout, MIN_MESSAGE_ROWS);
    return (struct Point2D){max(room.x, MIN_COLUMNS), max(room.y, MIN_ROWS)};
}

const char *layout_guide(const struct settings *game)
{
    if (settings_traits(game)->has_fouls) {
        return "A # marks a box that is forbidden for X. Try it to see why.";
    }
    return sized(game, TILES).has_small_boards
               ? "Play in a solid frame. A dashed one shows where your box sends the reply."
               : "Two dots mark the last move. The coach lights the marks that it speaks of.";
}

static struct layout largest_that_fits(const struct settings *game, struct Point2D window,
                                       int message_rows)
{
    for (int size = window.y / game->board.height; size >= TILES; size--) {
        const struct layout layout = sized(game, size);
        /* A row of messages is not worth the loss of a column from every tile. */
        const int rows = size == TILES && !layout.has_small_boards
                             ? MIN_MESSAGE_ROWS
                             : message_rows + (layout.box.y > 1 ? AIRY_ROWS : 0);
        const struct Point2D room = room_for(&layout, rows);
        if (room.x <= window.x && room.y <= window.y) {
            return layout;
        }
    }
    return sized(game, SMALLEST);
}

/* A board of tiles moves left of the middle, if that makes room for the panel. */
static int board_column(const struct layout *layout, int columns)
{
    const int centred = (columns - layout->board.width) / 2;
    const int spare = columns - 1 - MIN_PANEL_GAP - layout->board.width;
    const int leftmost = LABEL_COLUMNS - 1;
    const bool may_move = !layout->has_grid && !layout->has_small_boards &&
                          columns >= WIDE_COLUMNS && layout->board.height >= MIN_PANEL_ROWS &&
                          spare - PANEL_WIDTH >= leftmost;
    return may_move ? clamp(spare - MAX_PANEL_WIDTH, leftmost, centred) : centred;
}

/* It takes only what the board leaves. */
static struct rect place_panel(const struct layout *layout, struct Point2D window)
{
    const int board_end = layout->board.x + layout->board.width;
    const int gap = min(window.x - board_end - PANEL_WIDTH - 1, MAX_PANEL_GAP);
    const int rows = layout->board.height;
    if (gap < MIN_PANEL_GAP || rows < MIN_PANEL_ROWS) {
        return (struct rect){0};
    }
    return (struct rect){board_end + gap, layout->board.y, PANEL_WIDTH, rows};
}

static struct rect widen_panel(const struct layout *layout, struct Point2D window)
{
    const struct rect panel = layout->panel;
    const int end = min(panel.x + MAX_PANEL_WIDTH, window.x - 1);
    const int x = max(end - MAX_PANEL_WIDTH, layout->board.x + layout->board.width + MIN_PANEL_GAP);
    return panel.width > 0 ? (struct rect){x, panel.y, end - x, panel.height} : panel;
}

struct layout layout_make(const struct settings *game, struct Point2D window)
{
    const int message_rows = window.x < WIDE_COLUMNS ? NARROW_MESSAGE_ROWS : MESSAGE_ROWS;
    struct layout layout = largest_that_fits(game, window, message_rows);

    /* Spare rows go to the title, a gap under the board, one under the title, and then margins. */
    const int spare = max(window.y - room_for(&layout, message_rows).y, 0);
    const int title_rows = (spare >= 1) + (spare >= 3);
    const int gap = spare >= 2;
    const int margin = (spare - title_rows - gap) / 2;
    layout.title_row = title_rows > 0 ? margin : NO_ROW;
    layout.board.x = board_column(&layout, window.x);
    layout.board.y = margin + title_rows + layout.has_coordinates;

    layout.message_row = layout.board.y + layout.board.height + gap;
    layout.panel = place_panel(&layout, window);
    layout.wide_panel = widen_panel(&layout, window);
    return layout;
}

/* The column and row, from 0. A box is two board units wide, so its centre is at an odd one. */
static struct Point2D place_of(struct Point2D center)
{
    return (struct Point2D){center.x / 2, center.y / 2};
}

struct rect layout_block(const struct layout *layout, struct Point2D center)
{
    const struct Point2D place = place_of(center);
    const struct Point2D size = layout->block;
    return (struct rect){layout->board.x + place.x / layout->span.x * (size.x + layout->gutter.x),
                         layout->board.y + place.y / layout->span.y * (size.y + layout->gutter.y),
                         size.x, size.y};
}

struct rect layout_block_inside(const struct layout *layout, struct Point2D center)
{
    const struct rect block = layout_block(layout, center);
    const struct Point2D margin = layout->margin;
    return (struct rect){block.x + margin.x, block.y + margin.y, block.width - 2 * margin.x,
                         block.height - 2 * margin.y};
}

struct rect layout_box(const struct layout *layout, struct Point2D center)
{
    const struct Point2D place = place_of(center);
    const struct rect inside = layout_block_inside(layout, center);
    const int row = place.y % layout->span.y;
    const int rows_above = layout->is_flipped ? layout->span.y - 1 - row : row;
    return (struct rect){inside.x + place.x % layout->span.x * layout->pitch.x,
                         inside.y + rows_above * layout->pitch.y, layout->box.x, layout->box.y};
}

/* A row that two tall tiles share goes to the lower one. */
static struct rect target_of(const struct layout *layout, struct Point2D center)
{
    struct rect target = layout_box(layout, center);
    if (layout->has_tall_tiles) {
        const struct rect inside = layout_block_inside(layout, center);
        const bool is_lowest = target.y == inside.y + inside.height - 1;
        target.y--;
        target.height += is_lowest ? 2 : 1;
    }
    return target;
}

int layout_box_at(const struct layout *layout, const struct ttt_game *game, struct Point2D point)
{
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (rect_holds(target_of(layout, ttt_game_boxes(game)[box].center), point)) {
            return box;
        }
    }
    return TTT_NO_BOX;
}
