/* Finds the lines that ended the game, and draws them as far as the animation has come. */
#include "canvas.h"

static const struct Point2D directions[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

/* Winning boxes in a row, or in Ultimate a box of each winning small board. */
struct run {
    int first;
    int last;
    int length;
    int place; /* of the box that was asked about, from 0 */
};

static int stride_of(const struct canvas *canvas)
{
    return canvas->layout.has_small_boards ? canvas->layout.span.x : 1;
}

/* Moves `box` that way for as long as it stays on winning boxes, and counts the steps. */
static int follow(const struct canvas *canvas, int *box, struct Point2D way)
{
    const struct match *match = &canvas->scene->board;
    const struct rect all = {0, 0, match->settings.board.width, match->settings.board.height};
    for (int steps = 0;; steps++) {
        const struct Point2D next = {*box % all.width + way.x * stride_of(canvas),
                                     *box / all.width + way.y * stride_of(canvas)};
        if (!rect_holds(all, next) ||
            !ttt_game_is_winning_box(match->game, next.y * all.width + next.x)) {
            return steps;
        }
        *box = next.y * all.width + next.x;
    }
}

/* False if no winning line goes through the box that way. */
static bool find_run(const struct canvas *canvas, int box, struct Point2D way, struct run *run)
{
    const struct match *match = &canvas->scene->board;
    if (!ttt_game_is_winning_box(match->game, box)) {
        return false;
    }
    *run = (struct run){.first = box, .last = box};
    run->place = follow(canvas, &run->first, (struct Point2D){-way.x, -way.y});
    run->length = run->place + 1 + follow(canvas, &run->last, way);
    return run->length >= match->settings.board.win_length;
}

/* The index of the direction on the screen of a line that has reached the box, or -1. */
static int line_at(const struct canvas *canvas, int box)
{
    for (int i = 0; i < (int)COUNT_OF(directions); i++) {
        struct Point2D way = directions[i];
        way.y = canvas->layout.is_flipped ? -way.y : way.y;
        struct run run;
        if (find_run(canvas, box, way, &run) && run.place < canvas->win_drawn * run.length) {
            return i;
        }
    }
    return -1;
}

enum symbol win_sign(const struct canvas *canvas, int box)
{
    static const enum symbol signs[] = {SYMBOL_HEAVY_ACROSS, SYMBOL_UPRIGHT, SYMBOL_FALLING,
                                        SYMBOL_RISING};
    const int line = line_at(canvas, box);
    return line >= 0 ? signs[line] : SYMBOL_BLANK;
}

static struct rect area_of(const struct canvas *canvas, int box)
{
    const struct Point2D center = ttt_game_boxes(canvas->scene->board.game)[box].center;
    return canvas->layout.has_small_boards ? layout_block(&canvas->layout, center)
                                           : layout_box(&canvas->layout, center);
}

void draw_win_lines(const struct canvas *canvas)
{
    const int width = canvas->scene->board.settings.board.width;
    const int stride = stride_of(canvas);
    for (int box = 0; box < ttt_game_box_count(canvas->scene->board.game); box++) {
        const bool is_corner = box % width % stride == 0 && box / width % stride == 0;
        for (size_t i = 0; i < COUNT_OF(directions) && is_corner; i++) {
            struct run run;
            if (find_run(canvas, box, directions[i], &run) && run.place == 0) {
                paint_stroke(area_of(canvas, run.first), area_of(canvas, run.last),
                             canvas->win_drawn);
            }
        }
    }
}
