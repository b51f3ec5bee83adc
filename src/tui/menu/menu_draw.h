/* Draws the menu and the pages that it opens, in the area that the footer leaves. */
#ifndef MENU_DRAW_H
#define MENU_DRAW_H

#include "export_page.h"
#include "menu.h"
#include "recent_list.h"
#include "stats_page.h"

struct page_frame {
    struct Point2D window;
    struct rect area;
    const char *news; /* takes the place of the caption, unless it is "" */
};

/* A label that is not NULL takes the place of its entry's own. */
void draw_menu(const struct menu *menu, const char *const labels[MENU_ENTRIES], const char *caption,
               const struct page_frame *frame);
void draw_recent(const struct recent_list *list, const struct page_frame *frame);
void draw_record(const struct stats_page *page, const struct page_frame *frame);
void draw_export(const struct export_page *page, const struct page_frame *frame);

#endif
