#include "export_page.h"

#include "bounds.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDEST = 76,
    WAY_WIDTH = 26,
    TIGHT_FRAME_ROWS = EXPORT_WAYS + 4, /* with the title, two rows of text and the footer */
    GAPS = 3
};

bool export_page_open(struct export_page *page, const struct match *match)
{
    struct text error;
    export_page_close(page);
    page->moves = export_text(match, EXPORT_MOVES, &error);
    if (page->moves != NULL) {
        page->moves[strcspn(page->moves, "\n")] = '\0';
    }
    return page->moves != NULL && match_copy(match, &page->match) == TTT_OK;
}

void export_page_close(struct export_page *page)
{
    match_release(&page->match);
    free(page->moves);
    *page = (struct export_page){0};
}

const char *export_page_label(enum export_way way)
{
    static const char *const labels[] = {[WAY_COPY] = "Copy the moves",
                                         [WAY_SAVE] = "Write a saved game...",
                                         [WAY_SGF] = "Write an SGF file..."};
    return labels[way];
}

static int rows_for(const char *text, int width)
{
    int rows = 0;
    do {
        text_take_line(&text, width);
        rows++;
    } while (*text != '\0');
    return rows;
}

static int gap_in(const struct export_page *page, struct Point2D window)
{
    return rows_for(page->moves, min(window.x, WIDEST)) + TIGHT_FRAME_ROWS + GAPS <= window.y;
}

struct rect export_page_moves(const struct export_page *page, struct Point2D window)
{
    const int width = min(window.x, WIDEST);
    const int gap = gap_in(page, window);
    const int room = window.y - TIGHT_FRAME_ROWS - gap * GAPS;
    const int rows = min(rows_for(page->moves, width), room);
    return (struct rect){(window.x - width) / 2, (room - rows) / 2 + 1 + gap, width, rows};
}

struct rect export_page_ways(const struct export_page *page, struct Point2D window)
{
    const struct rect moves = export_page_moves(page, window);
    return (struct rect){(window.x - WAY_WIDTH) / 2, moves.y + moves.height + gap_in(page, window),
                         WAY_WIDTH, EXPORT_WAYS};
}
