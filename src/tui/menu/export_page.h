/* A game as a move list, and the ways to take it out of the program. */
#ifndef EXPORT_PAGE_H
#define EXPORT_PAGE_H

#include "export.h"
#include "layout.h"

enum export_way { WAY_COPY, WAY_SAVE, WAY_SGF, EXPORT_WAYS };

/* All zeros is a closed one. */
struct export_page {
    struct match match;
    char *moves;
    enum export_way selected;
};

/* Takes a copy of the match, in place of any earlier one. False if memory ran out. */
bool export_page_open(struct export_page *page, const struct match *match);
void export_page_close(struct export_page *page);

const char *export_page_label(enum export_way way);

/* Where the moves go, and the rows of the ways below them. */
struct rect export_page_moves(const struct export_page *page, struct Point2D window);
struct rect export_page_ways(const struct export_page *page, struct Point2D window);

#endif
