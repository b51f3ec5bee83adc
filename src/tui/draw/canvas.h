/* A scene as it lies in a window, and the layers that draw it. */
#ifndef CANVAS_H
#define CANVAS_H

#include "paint.h"
#include "scene.h"

struct canvas {
    const struct scene *scene;
    struct layout layout;
    int framed;       /* the box with the cursor's frame, or TTT_NO_BOX */
    struct text news; /* takes the place of the coach's words, unless it is "" */
    double win_drawn; /* how far the line through the winning marks has got, from 0 to 1 */
};

/* All of it, in the area that the footer leaves. */
void draw_scene(const struct canvas *canvas, struct rect area);

/* The layers of a board, from the bottom up, and the column beside it. */
void draw_grid(const struct canvas *canvas);
void draw_small_boards(const struct canvas *canvas);
void draw_large_boxes(const struct canvas *canvas);
void draw_win_lines(const struct canvas *canvas); /* through large marks */
void draw_tiles(const struct canvas *canvas);
void draw_large_signs(const struct canvas *canvas);
void draw_coordinates(const struct canvas *canvas);
void draw_panel(const struct canvas *canvas);

/* The direction of a winning line that has reached the box; or SYMBOL_BLANK. */
enum symbol win_sign(const struct canvas *canvas, int box);

/* A text or a symbol. */
struct label {
    struct text text;
    enum symbol symbol;
    enum style style;
    bool is_coaching;
};

struct label vacancy_label(const struct canvas *canvas, int box);

/* 'X', 'O', or '\0' in a free box. */
static inline char canvas_mark(const struct canvas *canvas, int box)
{
    const struct match *match = &canvas->scene->board;
    const struct BoardBox *at = &ttt_game_boxes(match->game)[box];
    return (char)(at->value == TTT_FREE ? '\0' : match_mark(match, side_of(at->value)));
}

static inline struct rect canvas_rect(const struct canvas *canvas, int box)
{
    return layout_box(&canvas->layout, ttt_game_boxes(canvas->scene->board.game)[box].center);
}

/* The columns that a label may take in a box, with a gap to the next. */
static inline int canvas_label_width(const struct canvas *canvas)
{
    const struct layout *layout = &canvas->layout;
    return layout->has_tall_tiles ? layout->box.x /* no label is that long */ : layout->pitch.x - 1;
}

static inline enum style style_of_tone(enum tone tone)
{
    static const enum style styles[] = {
        [TONE_PLAIN] = STYLE_PLAIN,    [TONE_FAINT] = STYLE_FAINT, [TONE_STRONG] = STYLE_STRONG,
        [TONE_ALERT] = STYLE_SELECTED, [TONE_X] = STYLE_X,         [TONE_O] = STYLE_O};
    return styles[tone];
}

#endif
