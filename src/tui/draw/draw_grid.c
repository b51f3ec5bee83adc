/* Draws what lies round the boxes: the grid and the coordinates. */
#include "canvas.h"

#include "notation.h"

/* Each box draws the lines to its left and above it, unless that is the edge of its block. */
static void draw_grid_around(struct rect box, struct rect block)
{
    for (int y = box.y; y < box.y + box.height && box.x > block.x; y++) {
        paint_symbol(box.x - 1, y, STYLE_FAINT, SYMBOL_DOWN);
    }
    for (int x = box.x; x < box.x + box.width && box.y > block.y; x++) {
        paint_symbol(x, box.y - 1, STYLE_FAINT, SYMBOL_ACROSS);
    }
    if (box.x > block.x && box.y > block.y) {
        paint_symbol(box.x - 1, box.y - 1, STYLE_FAINT, SYMBOL_CROSSING);
    }
}

/* The top row and the left column carry the labels. Those in line with the cursor stand out. */
static void draw_coordinates_of(const struct canvas *canvas, int box)
{
    const struct BoardBox *boxes = ttt_game_boxes(canvas->scene->board.game);
    const struct Point2D center = boxes[box].center;
    const struct Point2D aim =
        canvas->framed != TTT_NO_BOX ? boxes[canvas->framed].center : (struct Point2D){0};
    const struct rect rect = canvas_rect(canvas, box);
    const struct text name = notation_name(canvas->scene->board.settings.board, box);
    const struct rect board = canvas->layout.board;
    if (rect.y == board.y + canvas->layout.margin.y) {
        paint_label((struct rect){rect.x, board.y - 1, rect.width, 1},
                    center.x == aim.x ? STYLE_STRONG : STYLE_FAINT,
                    text_format("%c", name.at[0]).at);
    }
    if (rect.x == board.x + canvas->layout.margin.x) {
        paint_label((struct rect){board.x - 3, rect.y, 2, rect.height},
                    center.y == aim.y ? STYLE_STRONG : STYLE_FAINT,
                    text_format("%2s", name.at + 1).at);
    }
}

void draw_grid(const struct canvas *canvas)
{
    const struct ttt_game *game = canvas->scene->board.game;
    for (int box = 0; canvas->layout.has_grid && box < ttt_game_box_count(game); box++) {
        if (!canvas->scene->boxes[box].is_covered) {
            draw_grid_around(
                canvas_rect(canvas, box),
                layout_block_inside(&canvas->layout, ttt_game_boxes(game)[box].center));
        }
    }
}

void draw_coordinates(const struct canvas *canvas)
{
    for (int box = 0; box < ttt_game_box_count(canvas->scene->board.game); box++) {
        draw_coordinates_of(canvas, box);
    }
}
