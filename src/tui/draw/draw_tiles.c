/*
 * Draws the boxes that are one row tall, as solid tiles. A tile has a ground, a text, a sign on
 * each side and an underline. Each thing to be shown takes one of those, so that they can share it.
 */
#include "canvas.h"

enum { SIGNED_WIDTH = 3 /* a mark, and a sign on each side */ };

static struct text number_in(int number, int width)
{
    return width >= SIGNED_WIDTH ? text_format("%d", number) : text_format("%d", number % 100);
}

static struct tile marked_tile(const struct canvas *canvas, int box)
{
    const struct overlay *overlay = &canvas->scene->boxes[box];
    const char mark = canvas_mark(canvas, box);
    struct tile tile = {.style = style_of_mark(mark, overlay->is_lit ? STYLE_X_LIT : STYLE_X_TILE),
                        .text = overlay->number > 0
                                    ? number_in(overlay->number, canvas->layout.box.x)
                                    : text_format("%c", mark),
                        .is_underlined = overlay->is_lit};
    if (overlay->is_winning && win_sign(canvas, box) != SYMBOL_BLANK) {
        tile.left = tile.right = win_sign(canvas, box);
        tile.style = STYLE_WIN_TILE;
    }
    if (overlay->is_last) {
        tile.left = tile.right = SYMBOL_LAST_MOVE;
    }
    if (overlay->is_fault) {
        tile.right = SYMBOL_FAULT;
    }
    return tile;
}

static struct tile free_tile(const struct canvas *canvas, int box)
{
    const struct label label = vacancy_label(canvas, box);
    struct tile tile = {.style = label.style, .text = label.text, .symbol = label.symbol};
    if (canvas->scene->boxes[box].foul != TTT_NO_FOUL && label.symbol != SYMBOL_FORBIDDEN) {
        tile.left = SYMBOL_FORBIDDEN;
    }
    return tile;
}

/* With few colours, the cursor is told from other filled boxes by its brackets. */
static void add_cursor(struct tile *tile, char mark)
{
    tile->style = mark == '\0' ? STYLE_CURSOR : style_of_mark(mark, STYLE_X_CURSOR);
    if (!palette_has_many_colors() && tile->left == SYMBOL_BLANK && tile->right == SYMBOL_BLANK) {
        tile->left = SYMBOL_OPEN;
        tile->right = SYMBOL_CLOSE;
    }
}

static struct tile tile_of(const struct canvas *canvas, int box)
{
    const char mark = canvas_mark(canvas, box);
    struct tile tile = mark == '\0' ? free_tile(canvas, box) : marked_tile(canvas, box);
    if (box == canvas->framed) {
        add_cursor(&tile, mark);
    }
    return tile;
}

/* A tall tile reaches half way into the rows above and below, which it shares with neighbours. */
static void draw_halves(const struct canvas *canvas, int box, enum style style)
{
    const struct layout *layout = &canvas->layout;
    const int width = canvas->scene->board.settings.board.width;
    const struct Point2D center = ttt_game_boxes(canvas->scene->board.game)[box].center;
    const struct rect rect = layout_box(layout, center);
    const struct rect inside = layout_block_inside(layout, center);
    const int above = layout->is_flipped ? box + width : box - width;
    const bool has_above = rect.y > inside.y && !canvas->scene->boxes[above].is_covered;
    paint_halves((struct rect){rect.x, rect.y - 1, rect.width, 1},
                 has_above ? tile_of(canvas, above).style : STYLE_PLAIN, style);
    if (rect.y == inside.y + inside.height - 1 || canvas->scene->boxes[box].is_covered) {
        paint_halves((struct rect){rect.x, rect.y + 1, rect.width, 1}, style, STYLE_PLAIN);
    }
}

void draw_tiles(const struct canvas *canvas)
{
    for (int box = 0; box < ttt_game_box_count(canvas->scene->board.game); box++) {
        if (!canvas->scene->boxes[box].is_covered || box == canvas->framed) {
            const struct tile tile = tile_of(canvas, box);
            paint_tile(canvas_rect(canvas, box), &tile);
            if (canvas->layout.has_tall_tiles) {
                draw_halves(canvas, box, tile.style);
            }
        }
    }
}
