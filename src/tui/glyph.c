#include "glyph.h"

#include <stdlib.h>

/* x and y count half pixels from the middle of the box, so `size` pixels reach to +-size. */
static bool covers(char mark, int size, int x, int y)
{
    if (abs(x) > size || abs(y) > size) {
        return false;
    }
    const int stroke = size < 8 ? 1 : (size + 4) / 6;
    if (mark == 'X') {
        const int half_width = size < 8 ? 0 : (stroke * 7 + 1) / 10;
        return abs(abs(x) - abs(y)) <= 2 * half_width &&
               abs(x) + abs(y) <= 2 * size - (half_width > 1 ? 2 * half_width : 0);
    }
    const int hole = size - 2 * stroke;
    return x * x + y * y <= size * size && x * x + y * y > hole * hole + hole;
}

enum halves glyph_cell(char mark, struct Point2D box, struct Point2D cell)
{
    const int margin = (box.y + 3) / 7;
    const int size = 2 * (box.y - margin);
    const int x = 2 * cell.x + 1 - box.x;
    const int y = 4 * cell.y + 1 - 2 * box.y;
    return (covers(mark, size, x, y) ? UPPER_HALF : NO_HALF) |
           (covers(mark, size, x, y + 2) ? LOWER_HALF : NO_HALF);
}
