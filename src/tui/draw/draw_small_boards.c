/* Draws the borders between small boards, the decided ones, and frames for where play goes on. */
#include "canvas.h"

static void draw_borders(const struct layout *layout)
{
    const struct rect board = layout->board;
    const struct Point2D step = {layout->block.x + layout->gutter.x,
                                 layout->block.y + layout->gutter.y};
    const struct Point2D first = {board.x + layout->block.x + layout->gutter.x / 2,
                                  board.y + layout->block.y};
    for (int y = first.y; y < board.y + board.height; y += step.y) {
        paint_fill((struct rect){board.x, y, board.width, 1}, STYLE_FAINT, SYMBOL_HEAVY_ACROSS);
    }
    for (int x = first.x; x < board.x + board.width; x += step.x) {
        paint_fill((struct rect){x, board.y, 1, board.height}, STYLE_FAINT, SYMBOL_HEAVY_DOWN);
        for (int y = first.y; y < board.y + board.height; y += step.y) {
            paint_symbol(x, y, STYLE_FAINT, SYMBOL_HEAVY_CROSSING);
        }
    }
}

static void draw_result(const struct canvas *canvas, const struct small_board *small)
{
    const struct match *match = &canvas->scene->board;
    const struct layout *layout = &canvas->layout;
    const struct Point2D center = ttt_game_boxes(match->game)[small->corner].center;
    const enum ttt_result result = small->result;
    if (result == TTT_TIE) {
        const struct rect inside = layout_block_inside(layout, center);
        paint_fill(inside, STYLE_FAINT, SYMBOL_SHADE);
        paint_label(inside, STYLE_FAINT, " tie ");
    } else if (result != TTT_PLAYING) {
        const char mark = match_mark(match, winner_in(result));
        paint_mark(layout_block(layout, center), style_of_mark(mark, STYLE_X), mark);
    }
}

static struct rect edge_of(struct rect block, bool is_bottom)
{
    return (struct rect){block.x, is_bottom ? block.y + block.height - 1 : block.y, block.width, 1};
}

static void draw_sides(struct rect block, enum style ink, enum symbol symbol)
{
    paint_fill((struct rect){block.x, block.y, 1, block.height}, ink, symbol);
    paint_fill((struct rect){block.x + block.width - 1, block.y, 1, block.height}, ink, symbol);
}

static void draw_corners(struct rect block, enum style ink, bool is_bottom)
{
    const int y = edge_of(block, is_bottom).y;
    paint_symbol(block.x, y, ink, is_bottom ? SYMBOL_ROUND_BOTTOM_LEFT : SYMBOL_ROUND_TOP_LEFT);
    paint_symbol(block.x + block.width - 1, y, ink,
                 is_bottom ? SYMBOL_ROUND_BOTTOM_RIGHT : SYMBOL_ROUND_TOP_RIGHT);
}

/* With no rows to spare, a frame is only its sides. */
static void draw_solid_frame(const struct layout *layout, struct rect block, enum style ink)
{
    draw_sides(block, ink, SYMBOL_DOWN);
    if (layout->margin.y > 0) {
        paint_fill(edge_of(block, false), ink, SYMBOL_ACROSS);
        paint_fill(edge_of(block, true), ink, SYMBOL_ACROSS);
        draw_corners(block, ink, false);
        draw_corners(block, ink, true);
    }
}

static void draw_dashed_edge(struct rect block, enum style ink, bool is_bottom)
{
    const struct rect edge = edge_of(block, is_bottom);
    for (int x = 0; x < edge.width; x++) {
        paint_text(edge.x + x, edge.y, ink, x % 2 == 1 ? "-" : " ");
    }
    draw_corners(block, ink, is_bottom);
}

/*
 * It moves with the cursor, so it has no sides and plain dashes, which send far fewer bytes. On a
 * solid frame, or as one of many, it is halved to one edge.
 */
static void draw_dashed_frame(const struct layout *layout, struct rect block, enum style ink,
                              bool is_halved)
{
    if (layout->margin.y > 0) {
        draw_dashed_edge(block, ink, true);
        if (!is_halved) {
            draw_dashed_edge(block, ink, false);
        }
    } else if (is_halved) {
        paint_fill((struct rect){block.x + block.width - 1, block.y, 1, block.height}, ink,
                   SYMBOL_DASHED_DOWN);
    } else {
        draw_sides(block, ink, SYMBOL_DASHED_DOWN);
    }
}

/* Round a large box the cursor runs along the block's edge, and a caption moves out of its way. */
static void draw_caption(const struct canvas *canvas, struct rect block, char mark,
                         const char *word, bool is_below)
{
    if (canvas->framed != TTT_NO_BOX && canvas->layout.box.y > 1) {
        const struct rect box = canvas_rect(canvas, canvas->framed);
        const struct Point2D on_frame = {box.x, is_below ? box.y + box.height : box.y - 1};
        is_below = is_below != rect_holds(edge_of(block, is_below), on_frame);
    }
    if (canvas->layout.margin.y > 0) {
        paint_label(edge_of(block, is_below), style_of_mark(mark, STYLE_X),
                    text_format(" %s ", word).at);
    }
}

void draw_small_boards(const struct canvas *canvas)
{
    const struct scene *scene = canvas->scene;
    const struct layout *layout = &canvas->layout;
    const struct ttt_game *game = scene->board.game;
    const char mover = match_mark(&scene->board, ttt_game_player(game)->currentPlayer);
    const char other = match_mark(&scene->board, ttt_game_player(game)->nextPlayer);
    int playable = 0;
    int next = 0;
    for (int i = 0; i < scene->small_board_count; i++) {
        playable += scene->small_boards[i].is_playable;
        next += scene->small_boards[i].is_next;
    }
    draw_borders(layout);
    for (int i = 0; i < scene->small_board_count; i++) {
        const struct small_board *small = &scene->small_boards[i];
        const struct rect rect = layout_block(layout, ttt_game_boxes(game)[small->corner].center);
        if (small->is_opened) {
            draw_caption(canvas, rect, other, small->result == TTT_TIE ? "tied" : "won", true);
        } else {
            draw_result(canvas, small);
        }
        if (small->is_playable) {
            draw_solid_frame(layout, rect, style_of_mark(mover, STYLE_X));
        }
        if (small->is_next) {
            draw_dashed_frame(layout, rect, style_of_mark(other, STYLE_X),
                              small->is_playable || (next > 1 && layout->margin.y > 0));
        }
        if (small->is_playable && playable == 1) {
            draw_caption(canvas, rect, mover, "to play", false);
        }
        if (small->is_next && next == 1) {
            draw_caption(canvas, rect, other, "reply", true);
        }
    }
}
