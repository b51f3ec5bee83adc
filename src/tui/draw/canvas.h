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
void draw_small_boards(const struct canvas *canvas);
void draw_board(const struct canvas *canvas);
void draw_coaching(const struct canvas *canvas);
void draw_panel(const struct canvas *canvas);

struct label {
    struct text text;
    enum style style;
};

/* What the coach writes in a free box. The text is empty if it has nothing to say there. */
struct label coaching_label(const struct canvas *canvas, int box);

static inline struct rect canvas_rect(const struct canvas *canvas, int box)
{
    return layout_box(&canvas->layout, ttt_game_boxes(canvas->scene->board.game)[box].center);
}

/* The columns that a label may take in a box, with a gap to the next. */
static inline int canvas_label_width(const struct canvas *canvas)
{
    return canvas->layout.pitch.x - 1;
}

static inline enum style style_of_tone(enum tone tone)
{
    static const enum style styles[] = {
        [TONE_PLAIN] = STYLE_PLAIN,    [TONE_FAINT] = STYLE_FAINT, [TONE_STRONG] = STYLE_STRONG,
        [TONE_ALERT] = STYLE_SELECTED, [TONE_X] = STYLE_X,         [TONE_O] = STYLE_O};
    return styles[tone];
}

#endif
