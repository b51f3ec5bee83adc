/* Draws what the coach says on the board: labels, question marks and the moves of a forced win. */
#include "canvas.h"

#include <string.h>

struct label coaching_label(const struct canvas *canvas, int box)
{
    static const enum style styles[] = {[EMPHASIS_FAINT] = STYLE_FAINT,
                                        [EMPHASIS_PLAIN] = STYLE_PLAIN,
                                        [EMPHASIS_BEST] = STYLE_SELECTED};
    const int width = canvas_label_width(canvas);
    if (canvas->scene->boxes[box].is_better) {
        return (struct label){text_format(width >= (int)strlen("better") ? "better" : "!"),
                              STYLE_STRONG};
    }
    if (canvas->scene->has_chart && ttt_game_check_move(canvas->scene->board.game, box) == TTT_OK) {
        return (struct label){chart_label(&canvas->scene->chart, box, width),
                              styles[chart_emphasis(&canvas->scene->chart, box)]};
    }
    return (struct label){{""}, STYLE_PLAIN};
}

/* With no grid, the mark is highlighted too, to show whose question mark it is. */
static void draw_fault(const struct canvas *canvas, int box)
{
    const struct match *match = &canvas->scene->board;
    const struct rect rect = canvas_rect(canvas, box);
    if (rect.width > 1) {
        paint_text(rect.x + rect.width - 1, rect.y + (rect.height - 1) / 2, STYLE_SELECTED, "?");
    } else {
        const char mark = match_mark(match, side_of(ttt_game_boxes(match->game)[box].value));
        paint_text(rect.x, rect.y, STYLE_SELECTED, text_format("%c?", mark).at);
    }
}

/* As in the list of moves, if that fits. Where boxes go by digits, a bare one would name a box. */
static struct text move_label(const struct match *match, int number, char mark, int width)
{
    const struct text as_listed = text_format("%d. %c", number, mark);
    if ((int)strlen(as_listed.at) <= width) {
        return as_listed;
    }
    return board_has_digits(match->settings.board) && width > 1 ? text_format("%d.%c", number, mark)
                                                                : text_format("%d", number);
}

/* The winner's are highlighted, the others underlined. */
static void draw_step(const struct canvas *canvas, int box)
{
    const struct scene *scene = canvas->scene;
    const int step = scene->boxes[box].step;
    const char mark = scene_mark_of_step(scene, step);
    const struct rect rect = canvas_rect(canvas, box);
    paint_label(rect,
                style_of_mark(mark, mark == scene->line_winner ? STYLE_X_WINNING : STYLE_X_LAST),
                move_label(&scene->board, step, mark, rect.width).at);
}

void draw_coaching(const struct canvas *canvas)
{
    for (int box = 0; box < ttt_game_box_count(canvas->scene->board.game); box++) {
        const struct overlay *overlay = &canvas->scene->boxes[box];
        if (overlay->step > 0) {
            draw_step(canvas, box);
        } else if (overlay->is_fault && !overlay->is_covered) {
            draw_fault(canvas, box);
        }
    }
}
