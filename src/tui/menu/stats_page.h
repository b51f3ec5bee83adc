/* The player's record, or the progress in one game, as lines of text while its page is open. */
#ifndef STATS_PAGE_H
#define STATS_PAGE_H

#include "layout.h"
#include "standing.h"

struct stats_page {
    const char *title;
    struct text header; /* stays above the lines */
    struct text caption;
    struct record_line {
        bool is_heading;
        char text[2 * MIN_COLUMNS];
    } * lines; /* NULL while it is closed */
    int count;
    int scroll;
};

/* The progress in that game, or with NULL the record of all. False if memory ran out. */
bool stats_page_open(struct stats_page *page, struct app *app, const struct settings *only);
void stats_page_close(struct stats_page *page);

/* Where the lines go. The first of them is the one with index `first`. */
struct rect stats_page_area(const struct stats_page *page, struct Point2D window, int *first);

/* A step is -1 or +1. */
void stats_page_scroll(struct stats_page *page, struct Point2D window, int step, bool by_page);

#endif
