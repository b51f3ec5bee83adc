/* Where the parts of the menu go in a window. */
#ifndef MENU_LAYOUT_H
#define MENU_LAYOUT_H

#include "layout.h"
#include "menu.h"

struct menu_layout {
    struct rect picture; /* of height 0 in a small window */
    int title_row;
    struct rect entries[MENU_ENTRIES]; /* of height 0 if not shown, or scrolled out of sight */
    bool has_more_above;
    bool has_more_below;
    int text_row;
};

struct menu_layout menu_lay_out(const struct menu *menu, struct Point2D window);

/* The entry as it is shown, such as "Level < ranked >". */
struct text menu_label(const struct menu *menu, enum menu_entry entry);

/* Selects the entry at the point. Gives 0 if there is none, -1 on a back arrow, and else +1. */
int menu_click(struct menu *menu, struct Point2D window, struct Point2D point);

#endif
