/* Draws the boxes that have room for a large mark, and the signs on such marks. */
#include "canvas.h"

#include "bounds.h"
#include "glyph.h"
#include "notation.h"

enum { TINT_ROWS = 3 /* more would outshine the marks */ };

static enum style tile_style(const struct canvas *canvas, int box)
{
    return style_of_mark(canvas_mark(canvas, box),
                         canvas->scene->boxes[box].is_lit ? STYLE_X_LIT : STYLE_X_TILE);
}

/* A number would hide most of a mark that is two rows tall, so there it gets a tile instead. */
static bool is_numbered_tile(const struct canvas *canvas, int box)
{
    return canvas->scene->boxes[box].number > 0 && canvas->layout.box.y < GLYPH_MIN_ROWS;
}

static enum style mark_style(const struct canvas *canvas, int box)
{
    return canvas->scene->boxes[box].is_lit || is_numbered_tile(canvas, box)
               ? tile_style(canvas, box)
               : style_of_mark(canvas_mark(canvas, box), STYLE_X);
}

static void draw_mark(const struct canvas *canvas, int box)
{
    if (is_numbered_tile(canvas, box)) {
        paint_fill(canvas_rect(canvas, box), mark_style(canvas, box), SYMBOL_BLANK);
    } else {
        paint_mark(canvas_rect(canvas, box), mark_style(canvas, box), canvas_mark(canvas, box));
    }
}

/* A dot on each side. If the move decided a small board, they go beside that board's mark. */
static void draw_last_move(const struct canvas *canvas, int box)
{
    const struct Point2D center = ttt_game_boxes(canvas->scene->board.game)[box].center;
    const bool is_covered = canvas->scene->boxes[box].is_covered;
    const struct rect area =
        is_covered ? layout_block(&canvas->layout, center) : layout_box(&canvas->layout, center);
    const int row = area.y + (area.height - 1) / 2;
    enum style style =
        is_covered ? style_of_mark(canvas_mark(canvas, box), STYLE_X) : mark_style(canvas, box);
    if (win_sign(canvas, box) == SYMBOL_HEAVY_ACROSS && area.height % 2 == 1) {
        style = STYLE_WIN_TILE; /* they lie on the line */
    }
    paint_symbol(area.x, row, style, SYMBOL_LAST_MOVE);
    paint_symbol(area.x + area.width - 1, row, style, SYMBOL_LAST_MOVE);
}

static void draw_vacancy(const struct canvas *canvas, int box)
{
    const struct board board = canvas->scene->board.settings.board;
    const struct rect rect = canvas_rect(canvas, box);
    const struct label label = vacancy_label(canvas, box);
    const struct text name = notation_name(board, box);
    const int rows = min(rect.height, TINT_ROWS);
    const struct rect tint = {rect.x, rect.y + (rect.height - rows) / 2, rect.width, rows};
    if (palette_is_filled(label.style)) {
        paint_fill(tint, label.style, SYMBOL_BLANK);
    }
    paint_label(rect, label.style, label.text.at);
    if (label.symbol != SYMBOL_BLANK) {
        paint_symbol(rect.x + rect.width / 2, rect.y + (rect.height - 1) / 2, label.style,
                     label.symbol);
    } else if (canvas->scene->boxes[box].foul != TTT_NO_FOUL) {
        paint_symbol(rect.x, rect.y + rect.height - 1, label.style, SYMBOL_FORBIDDEN);
    }
    if (label.is_coaching && board_has_digits(board) && rect.height >= GLYPH_MIN_ROWS) {
        const int above = rect.y + (rect.height - 1) / 2 - 1;
        paint_label((struct rect){rect.x, above, rect.width, 1},
                    palette_is_filled(label.style) ? label.style : STYLE_FAINT, name.at);
    }
}

/* It runs along the grid lines, where it cannot touch a mark. */
static void draw_cursor(struct rect box)
{
    const int right = box.x + box.width;
    const int bottom = box.y + box.height;
    paint_fill((struct rect){box.x, box.y - 1, box.width, 1}, STYLE_STRONG, SYMBOL_HEAVY_ACROSS);
    paint_fill((struct rect){box.x, bottom, box.width, 1}, STYLE_STRONG, SYMBOL_HEAVY_ACROSS);
    paint_fill((struct rect){box.x - 1, box.y, 1, box.height}, STYLE_STRONG, SYMBOL_HEAVY_DOWN);
    paint_fill((struct rect){right, box.y, 1, box.height}, STYLE_STRONG, SYMBOL_HEAVY_DOWN);
    paint_symbol(box.x - 1, box.y - 1, STYLE_STRONG, SYMBOL_TOP_LEFT);
    paint_symbol(right, box.y - 1, STYLE_STRONG, SYMBOL_TOP_RIGHT);
    paint_symbol(box.x - 1, bottom, STYLE_STRONG, SYMBOL_BOTTOM_LEFT);
    paint_symbol(right, bottom, STYLE_STRONG, SYMBOL_BOTTOM_RIGHT);
}

void draw_large_boxes(const struct canvas *canvas)
{
    for (int box = 0; box < ttt_game_box_count(canvas->scene->board.game); box++) {
        if (canvas->scene->boxes[box].is_covered) {
            continue;
        }
        if (canvas_mark(canvas, box) == '\0') {
            draw_vacancy(canvas, box);
        } else {
            draw_mark(canvas, box);
        }
    }
}

void draw_large_signs(const struct canvas *canvas)
{
    const bool has_large_boxes = canvas->layout.box.y > 1;
    for (int box = 0; box < ttt_game_box_count(canvas->scene->board.game); box++) {
        const struct overlay *overlay = &canvas->scene->boxes[box];
        const struct rect rect = canvas_rect(canvas, box);
        const bool is_large = has_large_boxes && !overlay->is_covered;
        if (is_large && overlay->number > 0) {
            paint_label(rect, tile_style(canvas, box), text_format(" %d ", overlay->number).at);
        }
        if (overlay->is_last && (is_large || overlay->is_covered)) {
            draw_last_move(canvas, box);
        }
        if (is_large && overlay->is_fault) {
            paint_symbol(rect.x + rect.width - 1, rect.y, STYLE_SELECTED, SYMBOL_FAULT);
        }
    }
    if (has_large_boxes && canvas->framed != TTT_NO_BOX) {
        draw_cursor(canvas_rect(canvas, canvas->framed));
    }
}
