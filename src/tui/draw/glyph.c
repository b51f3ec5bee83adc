/* Computes an X and an O at any size, from the equations of a cross and a ring. */
#include "glyph.h"

#include "bounds.h"

#include <math.h>
#include <stdlib.h>

/* In fewer rows, diagonals at 45 degrees fall apart, so a mark is narrow like a bold letter. */
enum { MIN_SQUARE_ROWS = 8, NARROW_STROKE = 2 };

/* In pixels. */
struct shape {
    bool is_square;
    struct Point2D size;
    struct Point2D stroke; /* across an upright part of the ring, and across a level part */
};

static struct shape shape_in(struct Point2D area)
{
    if (area.y < MIN_SQUARE_ROWS) {
        const int width = 2 * ((area.y - 1) / 2 + NARROW_STROKE) - area.x % 2;
        return (struct shape){false, {width, area.y}, {NARROW_STROKE, 1}};
    }
    const int margin = (area.y + 4) / 10;
    const int rows = area.y - 2 * margin;
    const int stroke = max((rows + 2) / 3, 3); /* a sixth of the width */
    return (struct shape){true, {2 * rows + 2 - area.x % 2, rows}, {stroke, stroke / 2}};
}

/* Here and below, `at` counts half pixels from the middle, so `size` pixels reach to +-size. */
static bool is_in_cross(struct shape shape, struct Point2D at)
{
    if (!shape.is_square) {
        const int beyond_diagonal = at.x / 2 - at.y / 2;
        const bool thickens_waist = at.y / 2 == 0 && 2 * at.x >= shape.size.x; /* into an H */
        return beyond_diagonal >= 0 && beyond_diagonal < shape.stroke.x && !thickens_waist;
    }
    /* A row cuts a slanted stroke at the square root of 2 times its thickness. */
    const int reach = shape.stroke.x * 7 / 5;
    return at.x < shape.size.x && at.y < shape.size.y && abs(at.x - 2 * at.y) <= reach;
}

/* An exact ellipse would end in a nub at each side, so the outline is a little fuller. */
static bool is_in_ellipse(struct Point2D size, struct Point2D at)
{
    const double x = (double)at.x / size.x;
    const double y = (double)at.y / size.y;
    return at.x < size.x && at.y < size.y && x * x + y * y <= 1 + 0.5 / size.y;
}

static bool is_in_ring(struct shape shape, struct Point2D at)
{
    const struct Point2D hole = {shape.size.x - 2 * shape.stroke.x,
                                 shape.size.y - 2 * shape.stroke.y};
    return is_in_ellipse(shape.size, at) && !is_in_ellipse(hole, at);
}

bool glyph_covers(char mark, struct Point2D area, struct Point2D pixel)
{
    const struct Point2D at = {abs(2 * pixel.x + 1 - area.x), abs(2 * pixel.y + 1 - area.y)};
    return mark == 'X' ? is_in_cross(shape_in(area), at) : is_in_ring(shape_in(area), at);
}

/* Lengths are in pixel widths. The line runs on past both middles, nearly to the boxes' edges. */
bool glyph_stroke_covers(const struct glyph_stroke *stroke, struct Point2D pixel)
{
    const double half_width = 1.2;
    const double dx = stroke->to.x - stroke->from.x;
    const double dy = 2.0 * (stroke->to.y - stroke->from.y);
    const double x = pixel.x + 0.5 - stroke->from.x;
    const double y = 2 * (pixel.y + 0.5 - stroke->from.y);
    const double length = hypot(dx, dy);
    const double overhang = stroke->mark_rows * length / fmax(fabs(dx), fabs(dy));
    const double along = (x * dx + y * dy) / length + overhang;
    return fabs(x * dy - y * dx) / length <= half_width && along >= 0 &&
           along < stroke->part * (length + 2 * overhang);
}
