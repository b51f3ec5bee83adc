/* Where everything goes in a window of a given size. Arithmetic only: there is no curses here. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "settings.h"

enum { MIN_COLUMNS = 30, MIN_ROWS = 10, PANEL_WIDTH = 17, NO_ROW = -1 };

struct rect {
    int x;
    int y;
    int width;
    int height;
};

struct layout {
    struct rect board;     /* the boxes and the lines between them */
    struct Point2D pitch;  /* from one box to the next */
    struct Point2D box;    /* the inside of one */
    bool has_small_boards; /* if not, the whole board is laid out as one block */
    struct Point2D span;   /* the boxes across and down a block */
    struct Point2D block;  /* its size, with the margins */
    struct Point2D margin; /* round its boxes, for a frame */
    struct Point2D gutter; /* between two blocks, with the border in its middle */
    bool is_flipped;       /* row 1 is at the bottom of its block */
    bool has_grid;
    bool has_tall_tiles;    /* a box of one row, with half a row above it and below */
    bool has_coordinates;   /* in the row above the board and the columns left of it */
    int title_row;          /* or NO_ROW */
    struct rect panel;      /* of width 0 if there is no room */
    struct rect wide_panel; /* the same with the room around it, for a graph */
    int message_row;        /* messages run from here down to the footer */
};

struct Point2D layout_smallest_window(const struct settings *game);

/* A sentence on how to read the board. */
const char *layout_guide(const struct settings *game);

/* The window must be at least that large. */
struct layout layout_make(const struct settings *game, struct Point2D window);

/* The inside of the box with this centre. */
struct rect layout_box(const struct layout *layout, struct Point2D center);

/* The block that holds that box, with its margins and without. */
struct rect layout_block(const struct layout *layout, struct Point2D center);
struct rect layout_block_inside(const struct layout *layout, struct Point2D center);

/* The box at a point of the screen, or TTT_NO_BOX. */
int layout_box_at(const struct layout *layout, const struct ttt_game *game, struct Point2D point);

static inline bool rect_holds(struct rect rect, struct Point2D point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

#endif
