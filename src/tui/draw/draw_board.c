/* Draws the grid, the marks, the free boxes and the cursor. */
#include "canvas.h"

#include "bounds.h"
#include "notation.h"

#include <string.h>

enum { ROOMY_ROWS = 3 };

static bool is_free(const struct canvas *canvas, int box)
{
    return ttt_game_boxes(canvas->scene->board.game)[box].value == TTT_FREE;
}

/* A decided small board hides its boxes, except the last move. */
static bool is_shown(const struct canvas *canvas, int box)
{
    return !canvas->scene->boxes[box].is_covered || canvas->scene->boxes[box].is_last;
}

static bool is_lit(const struct canvas *canvas, int box)
{
    return canvas->scene->boxes[box].is_lit || canvas->scene->boxes[box].is_winning;
}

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
static void draw_coordinates(const struct canvas *canvas, int box)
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

static void draw_dot(struct rect box, enum style style, enum symbol symbol)
{
    paint_symbol(box.x + box.width / 2, box.y + (box.height - 1) / 2, style, symbol);
}

static void draw_vacancy(const struct canvas *canvas, int box)
{
    const struct board board = canvas->scene->board.settings.board;
    const struct rect rect = canvas_rect(canvas, box);
    const struct label label = coaching_label(canvas, box);
    const bool has_label =
        canvas->scene->line == NULL; /* or the moves' numbers would be lost among them */
    if (label.text.at[0] != '\0') {
        paint_label(rect, label.style, label.text.at);
        if (board_has_digits(board) && rect.height >= ROOMY_ROWS) {
            paint_label((struct rect){rect.x, rect.y - 1, rect.width, rect.height}, STYLE_FAINT,
                        notation_name(board, box).at);
        }
    } else if (canvas->scene->boxes[box].foul != TTT_NO_FOUL) {
        draw_dot(rect, STYLE_STRONG, SYMBOL_FORBIDDEN);
    } else if (has_label && board_has_digits(board)) {
        paint_label(rect, STYLE_FAINT, notation_name(board, box).at);
    } else if (has_label && canvas->scene->boxes[box].is_invited) {
        draw_dot(rect, STYLE_PLAIN, SYMBOL_PLAYABLE);
    } else if (!canvas->layout.has_grid) {
        draw_dot(rect, STYLE_FAINT, SYMBOL_VACANT);
    }
}

static char mark_in(const struct canvas *canvas, int box)
{
    return match_mark(&canvas->scene->board,
                      side_of(ttt_game_boxes(canvas->scene->board.game)[box].value));
}

/* Lit marks are inverted, or framed if they are so tall that they would cut the box apart. */
static bool frames_lit_marks(const struct canvas *canvas)
{
    return canvas->layout.box.y > 1 && canvas->layout.box.y <= ROOMY_ROWS;
}

static enum style ink_of(const struct canvas *canvas, int box)
{
    const bool inverted = is_lit(canvas, box) && !frames_lit_marks(canvas);
    return style_of_mark(mark_in(canvas, box), inverted ? STYLE_X_WINNING : STYLE_X);
}

/* With no grid, a sign beside a box stands in the gap between two boxes. */
static void draw_brackets(struct rect box, int inside, enum style style, const char *left,
                          const char *right)
{
    const int start = box.x + (box.width - inside) / 2;
    paint_text(start - 1, box.y, style, left);
    paint_text(start + inside, box.y, style, right);
}

/* A sign on one side only could belong to the neighbour, so the last mark has one on each. */
static void draw_last_move(const struct canvas *canvas, int box)
{
    const struct rect rect = canvas_rect(canvas, box);
    const char mark = mark_in(canvas, box);
    const enum style ink = ink_of(canvas, box);
    const int right = rect.x + rect.width - 1;
    const int row = rect.y + (rect.height - 1) / 2;
    if (rect.height >= ROOMY_ROWS) {
        paint_symbol(rect.x, row, ink, SYMBOL_LAST_MOVE);
        paint_symbol(right, row, ink, SYMBOL_LAST_MOVE);
    } else if (rect.height == 2) {
        paint_symbol(rect.x, row, ink, SYMBOL_OPEN_TOP);
        paint_symbol(rect.x, row + 1, ink, SYMBOL_OPEN_BOTTOM);
        paint_symbol(right, row, ink, SYMBOL_CLOSE_TOP);
        paint_symbol(right, row + 1, ink, SYMBOL_CLOSE_BOTTOM);
    } else {
        /* The underline remains when the cursor's brackets cover these. */
        paint_mark(rect, is_lit(canvas, box) ? ink : style_of_mark(mark, STYLE_X_LAST), mark);
        draw_brackets(rect, 1, ink, "(", ")");
    }
}

/* Around a large box it runs along the grid lines, where it cannot touch a mark. */
static void draw_frame(struct rect box, enum style style)
{
    const int right = box.x + box.width;
    const int bottom = box.y + box.height;
    paint_fill((struct rect){box.x, box.y - 1, box.width, 1}, style, SYMBOL_HEAVY_ACROSS);
    paint_fill((struct rect){box.x, bottom, box.width, 1}, style, SYMBOL_HEAVY_ACROSS);
    paint_fill((struct rect){box.x - 1, box.y, 1, box.height}, style, SYMBOL_HEAVY_DOWN);
    paint_fill((struct rect){right, box.y, 1, box.height}, style, SYMBOL_HEAVY_DOWN);
    paint_symbol(box.x - 1, box.y - 1, style, SYMBOL_TOP_LEFT);
    paint_symbol(right, box.y - 1, style, SYMBOL_TOP_RIGHT);
    paint_symbol(box.x - 1, bottom, style, SYMBOL_BOTTOM_LEFT);
    paint_symbol(right, bottom, style, SYMBOL_BOTTOM_RIGHT);
}

/*
 * A large box gets a rail above and one below: sides would double the bytes that a move sends. The
 * two are alike, or ncurses would take one for a row that has moved, and scroll half the board.
 */
static void draw_cursor(const struct canvas *canvas)
{
    const struct rect box = canvas_rect(canvas, canvas->framed);
    if (box.height == 1) {
        const int label_width = (int)strlen(coaching_label(canvas, canvas->framed).text.at);
        draw_brackets(box, max(label_width, 1), STYLE_STRONG, "[", "]");
        paint_strengthen(box.x + box.width / 2, box.y);
        return;
    }
    const int rows[] = {box.y - 1, box.y + box.height};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        paint_symbol(box.x - 1, rows[i], STYLE_STRONG, SYMBOL_RAIL_LEFT);
        paint_fill((struct rect){box.x, rows[i], box.width, 1}, STYLE_STRONG, SYMBOL_HEAVY_ACROSS);
        paint_symbol(box.x + box.width, rows[i], STYLE_STRONG, SYMBOL_RAIL_RIGHT);
    }
}

static void draw_box(const struct canvas *canvas, int box)
{
    const struct ttt_game *game = canvas->scene->board.game;
    const struct rect rect = canvas_rect(canvas, box);
    if (canvas->scene->boxes[box].is_covered) {
        paint_fill(rect, STYLE_PLAIN, SYMBOL_BLANK); /* a window in the large mark */
    } else if (canvas->layout.has_grid) {
        draw_grid_around(rect,
                         layout_block_inside(&canvas->layout, ttt_game_boxes(game)[box].center));
    }
    if (is_free(canvas, box)) {
        draw_vacancy(canvas, box);
    } else {
        paint_mark(rect, ink_of(canvas, box), mark_in(canvas, box));
    }
}

/* Signs and labels may lie on a neighbour's gap or on the cursor, so each layer is drawn whole. */
void draw_board(const struct canvas *canvas)
{
    const struct ttt_game *game = canvas->scene->board.game;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (is_shown(canvas, box)) {
            draw_box(canvas, box);
        }
    }
    for (int box = 0; frames_lit_marks(canvas) && box < ttt_game_box_count(game); box++) {
        if (is_lit(canvas, box) && is_shown(canvas, box)) {
            draw_frame(canvas_rect(canvas, box), ink_of(canvas, box));
        }
    }
    if (match_turns(&canvas->scene->board) > 0) {
        draw_last_move(canvas, ttt_game_player(game)->selectedBox);
    }
    if (canvas->framed != TTT_NO_BOX) {
        draw_cursor(canvas);
    }
    for (int box = 0; canvas->layout.has_coordinates && box < ttt_game_box_count(game); box++) {
        draw_coordinates(canvas, box);
    }
}
