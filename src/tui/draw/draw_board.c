/* Draws the grid, the marks, what the coach says of each box, and the cursor. */
#include "views.h"

#include "notation.h"
#include "paint.h"

#include <string.h>

enum { ROOMY_ROWS = 3 };

/* What a move is worth to its player, from the worst up. */
enum grade { LOSES, UNSEEN, LOOKS_BAD, LOOKS_EVEN, TIES, LOOKS_GOOD, WINS, GRADES };

struct canvas {
    const struct controller *ui;
    const struct match *match; /* as shown */
    const struct layout *layout;
    int framed;                    /* the box with the cursor's frame, or TTT_NO_BOX */
    const struct survey *outcomes; /* NULL unless they are shown */
    const struct ttt_line *win;    /* likewise */
    enum grade best;
    enum style best_style;
    bool is_faulty[BOARD_MAX_BOXES];
};

static struct rect rect_of(const struct canvas *canvas, int box)
{
    return layout_box(canvas->layout, ttt_game_boxes(canvas->match->game)[box].center);
}

static bool is_free(const struct canvas *canvas, int box)
{
    return ttt_game_boxes(canvas->match->game)[box].value == TTT_FREE;
}

static bool is_playable(const struct canvas *canvas, int box)
{
    return ttt_game_check_move(canvas->match->game, box) == TTT_OK;
}

/* A decided block hides its boxes, except the last move and the box that would have been better. */
static bool is_shown(const struct canvas *canvas, int box)
{
    const struct ttt_game *game = canvas->match->game;
    return ttt_game_block_winner(game, box) == TTT_PLAYING ||
           box == ttt_game_player(game)->selectedBox || box == controller_better_box(canvas->ui);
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
    const struct BoardBox *boxes = ttt_game_boxes(canvas->match->game);
    const struct Point2D center = boxes[box].center;
    const struct Point2D aim =
        canvas->framed != TTT_NO_BOX ? boxes[canvas->framed].center : (struct Point2D){0};
    const struct rect rect = rect_of(canvas, box);
    const struct text name = notation_name(canvas->match->settings.board, box);
    const struct rect board = canvas->layout->board;
    if (rect.y == board.y + canvas->layout->margin.y) {
        paint_label((struct rect){rect.x, board.y - 1, rect.width, 1},
                    center.x == aim.x ? STYLE_STRONG : STYLE_FAINT,
                    text_format("%c", name.at[0]).at);
    }
    if (rect.x == board.x + canvas->layout->margin.x) {
        paint_label((struct rect){board.x - 3, rect.y, 2, rect.height},
                    center.y == aim.y ? STYLE_STRONG : STYLE_FAINT,
                    text_format("%2s", name.at + 1).at);
    }
}

static enum grade grade_of(const struct canvas *canvas, int box)
{
    static const enum grade grades[][2] = {[OUTCOME_LOSS] = {LOOKS_BAD, LOSES},
                                           [OUTCOME_TIE] = {LOOKS_EVEN, TIES},
                                           [OUTCOME_WIN] = {LOOKS_GOOD, WINS}};
    const struct ttt_verdict *after = &canvas->outcomes->at[box];
    const enum ttt_side mover = ttt_game_player(canvas->match->game)->currentPlayer;
    return after->result == TTT_PLAYING ? UNSEEN
                                        : grades[outcome_of(after->result, mover)][after->proven];
}

/* The best boxes are highlighted, unless they are most of the board and do not win. */
static void find_best_grade(struct canvas *canvas)
{
    int counts[GRADES] = {0};
    int total = 0;
    for (int box = 0; box < ttt_game_box_count(canvas->match->game); box++) {
        if (is_playable(canvas, box)) {
            const enum grade grade = grade_of(canvas, box);
            canvas->best = grade > canvas->best ? grade : canvas->best;
            counts[grade]++;
            total++;
        }
    }
    const bool stands_out = canvas->best == WINS || 2 * counts[canvas->best] <= total;
    const enum style among_many = canvas->best <= UNSEEN ? STYLE_FAINT : STYLE_PLAIN;
    canvas->best_style = stands_out ? STYLE_SELECTED : among_many;
}

static void draw_outcome(const struct canvas *canvas, int box)
{
    const struct board board = canvas->match->settings.board;
    const struct rect rect = rect_of(canvas, box);
    const bool has_brackets = box == canvas->framed && rect.height == 1 && rect.width > 1;
    const struct text label = coach_outcome(canvas->match, &canvas->outcomes->at[box],
                                            rect.width - (has_brackets ? 2 : 0));
    const enum grade grade = grade_of(canvas, box);
    if (grade == canvas->best) {
        paint_label(rect, canvas->best_style, label.at);
    } else if (grade == LOSES && rect.height == 1 && !board_is_always_solved(board) &&
               !canvas->layout->has_blocks) {
        /* Even faint, a wall of letters would hide the few boxes that are better. */
        paint_symbol(rect.x + rect.width / 2, rect.y, STYLE_FAINT, SYMBOL_VACANT);
    } else {
        paint_label(rect, STYLE_FAINT, label.at);
    }
    if (board_has_digits(board) && rect.height >= ROOMY_ROWS) {
        paint_label((struct rect){rect.x, rect.y - 1, rect.width, rect.height}, STYLE_FAINT,
                    notation_name(board, box).at);
    }
}

static void draw_dot(struct rect box, enum style style, enum symbol symbol)
{
    paint_symbol(box.x + box.width / 2, box.y + (box.height - 1) / 2, style, symbol);
}

static void draw_vacancy(const struct canvas *canvas, int box)
{
    const struct board board = canvas->match->settings.board;
    const struct rect rect = rect_of(canvas, box);
    const bool has_label = canvas->win == NULL; /* or the moves' numbers would be lost among them */
    if (has_label && box == canvas->framed && box == controller_better_box(canvas->ui)) {
        paint_label(rect, STYLE_STRONG, rect.width >= (int)strlen("better") ? "better" : "!");
    } else if (has_label && canvas->outcomes != NULL && is_playable(canvas, box)) {
        draw_outcome(canvas, box);
    } else if (has_label && board_has_digits(board)) {
        paint_label(rect, STYLE_FAINT, notation_name(board, box).at);
    } else if (has_label && canvas->layout->has_blocks && is_playable(canvas, box)) {
        draw_dot(rect, STYLE_PLAIN, SYMBOL_PLAYABLE);
    } else if (!canvas->layout->has_grid) {
        draw_dot(rect, STYLE_FAINT, SYMBOL_VACANT);
    }
}

static char mark_in(const struct canvas *canvas, int box)
{
    return match_mark(canvas->match, side_of(ttt_game_boxes(canvas->match->game)[box].value));
}

/* A line of blocks is highlighted as blocks, not box by box. */
static bool is_winner(const struct canvas *canvas, int box)
{
    return ttt_game_is_winning_box(canvas->match->game, box) && !canvas->layout->has_blocks;
}

/* Winning marks are inverted, or framed if they are so tall that they would cut the box apart. */
static bool frames_winners(const struct canvas *canvas)
{
    return canvas->layout->box.y > 1 && canvas->layout->box.y <= ROOMY_ROWS;
}

static enum style ink_of(const struct canvas *canvas, int box)
{
    const bool inverted = is_winner(canvas, box) && !frames_winners(canvas);
    return style_of_mark(mark_in(canvas, box), inverted ? STYLE_X_WINNING : STYLE_X);
}

/* With no grid, a sign beside a box stands in the gap between two boxes. */
static void draw_brackets(struct rect box, enum style style, const char *left, const char *right)
{
    const int middle = box.x + box.width / 2;
    paint_text(middle - 1, box.y, style, left);
    paint_text(middle + 1, box.y, style, right);
}

/* A sign on one side only could belong to the neighbour, so the last mark has one on each. */
static void draw_last_move(const struct canvas *canvas, int box)
{
    const struct rect rect = rect_of(canvas, box);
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
        const bool wins = is_winner(canvas, box);
        paint_mark(rect, wins ? ink : style_of_mark(mark, STYLE_X_LAST), mark);
        draw_brackets(rect, ink, "(", ")");
    }
}

/* With no grid, the mark is highlighted too, to show whose question mark it is. */
static void draw_fault(const struct canvas *canvas, int box)
{
    const struct rect rect = rect_of(canvas, box);
    if (rect.width > 1) {
        paint_text(rect.x + rect.width - 1, rect.y + (rect.height - 1) / 2, STYLE_SELECTED, "?");
    } else {
        paint_text(rect.x, rect.y, STYLE_SELECTED, text_format("%c?", mark_in(canvas, box)).at);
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
static void draw_cursor(struct rect box)
{
    if (box.height == 1) {
        draw_brackets(box, STYLE_STRONG, "[", "]");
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

/* The first side's moves are highlighted, and the replies underlined. */
static void draw_move_of_win(const struct canvas *canvas, int index)
{
    const struct match *match = canvas->match;
    const char mark = match_mark(match, match_side_on_turn(match, match_turns(match) + index));
    const enum style style = style_of_mark(mark, index % 2 == 0 ? STYLE_X_WINNING : STYLE_X_LAST);
    const struct rect rect = rect_of(canvas, canvas->win->boxes[index]);
    const int number = index + 1;
    if (rect.width > 1) {
        const struct text as_listed = text_format("%d. %c", number, mark);
        const bool fits = (int)strlen(as_listed.at) <= rect.width;
        paint_label(rect, style, fits ? as_listed.at : text_format("%d", number).at);
        return;
    }
    /* The tens go in the gap on the left, faintly, or neighbours would run into one number. */
    if (number >= 10) {
        paint_text(rect.x - 1, rect.y, STYLE_FAINT, text_format("%d", number / 10 % 10).at);
    }
    paint_text(rect.x, rect.y, style, text_format("%d", number % 10).at);
}

static void draw_box(const struct canvas *canvas, int box)
{
    const struct ttt_game *game = canvas->match->game;
    const struct rect rect = rect_of(canvas, box);
    if (ttt_game_block_winner(game, box) != TTT_PLAYING) {
        paint_fill(rect, STYLE_PLAIN, SYMBOL_BLANK); /* a window in the large mark */
    } else if (canvas->layout->has_grid) {
        draw_grid_around(rect,
                         layout_block_inside(canvas->layout, ttt_game_boxes(game)[box].center));
    }
    if (is_free(canvas, box)) {
        draw_vacancy(canvas, box);
    } else {
        paint_mark(rect, ink_of(canvas, box), mark_in(canvas, box));
    }
}

static struct canvas canvas_for(const struct controller *ui, const struct layout *layout)
{
    const struct match *match = app_shown(ui->app);
    const bool reviewing = app_mode(ui->app) == MODE_REVIEW;
    struct canvas canvas = {.ui = ui, .match = match, .layout = layout, .win = controller_win(ui)};
    canvas.framed = controller_framed_box(ui);
    for (int turn = 0; reviewing && turn < match_turns(match); turn++) {
        canvas.is_faulty[ttt_game_move_at(match->game, turn)] =
            coach_better_box(match, &app_game_findings(ui->app)->history, turn) != TTT_NO_BOX;
    }
    canvas.outcomes = app_outcomes(ui->app);
    if (canvas.outcomes != NULL) {
        find_best_grade(&canvas);
    }
    return canvas;
}

/* Signs and labels may lie on a neighbour's gap or on the cursor, so each layer is drawn whole. */
void draw_board(const struct controller *ui, const struct layout *layout)
{
    const struct canvas canvas = canvas_for(ui, layout);
    const struct ttt_game *game = canvas.match->game;
    if (layout->has_blocks) {
        draw_blocks(ui, layout);
    }
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (is_shown(&canvas, box)) {
            draw_box(&canvas, box);
        }
    }
    for (int box = 0; frames_winners(&canvas) && box < ttt_game_box_count(game); box++) {
        if (is_winner(&canvas, box)) {
            draw_frame(rect_of(&canvas, box), ink_of(&canvas, box));
        }
    }
    if (match_turns(canvas.match) > 0) {
        draw_last_move(&canvas, ttt_game_player(game)->selectedBox);
    }
    if (canvas.framed != TTT_NO_BOX) {
        draw_cursor(rect_of(&canvas, canvas.framed));
    }
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (layout->has_coordinates) {
            draw_coordinates(&canvas, box);
        }
        if (canvas.is_faulty[box] && is_shown(&canvas, box)) {
            draw_fault(&canvas, box);
        }
    }
    for (int index = 0; canvas.win != NULL && index < canvas.win->length; index++) {
        draw_move_of_win(&canvas, index);
    }
}
