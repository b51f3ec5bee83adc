/* The player's record as lines of text, while its page is open. */
#ifndef RECORD_PAGE_H
#define RECORD_PAGE_H

#include "draw/layout.h"

struct record_page {
    struct record_line {
        bool is_heading;
        char text[2 * MIN_COLUMNS];
    } * lines; /* NULL while it is closed */
    int count;
    int scroll;
};

/* False if memory ran out. */
bool record_page_open(struct record_page *page, struct text *notice);
void record_page_close(struct record_page *page);

/* Where the lines go. The first of them is the one with index `first`. */
struct rect record_page_area(const struct record_page *page, struct Point2D window, int *first);

/* A step is -1 or +1. */
void record_page_scroll(struct record_page *page, struct Point2D window, int step, bool by_page);

/* The names of the columns. */
struct text record_page_header(void);

#endif
