/* Labels the menu's entries and places them, so that a value stays put while it changes. */
#include "menu_layout.h"

#include "bounds.h"
#include "games.h"

#include <string.h>

enum {
    ENTRY_WIDTH = 29,
    LESSON_WIDTH = 44,
    LABEL_COLUMN = 2,     /* after the '>' of the selected entry */
    TIGHT_FRAME_ROWS = 4, /* the title, two rows of text and the footer */
    ROOMY_FRAME_ROWS = 6, /* the title, a row of text, the footer and three gaps */
    PICTURE_GAPS = 2,     /* above it and below */
    MIN_PICTURE_ROWS = 5,
    MAX_PICTURE_ROWS = 11
};

static struct text value_of(const struct menu *menu, enum menu_entry entry)
{
    const struct settings *settings = &menu->preferences.settings;
    switch (entry) {
    case MENU_GAME:
        return text_format("%s", menu->is_custom ? "Custom" : games_at(games_find(settings)).name);
    case MENU_LEVEL:
        return text_format("%s", settings_level_name(settings->level));
    case MENU_WIDTH:
        return text_format("%d", settings->board.width);
    case MENU_HEIGHT:
        return text_format("%d", settings->board.height);
    case MENU_WIN_LENGTH:
        return text_format("%d", settings->board.win_length);
    case MENU_RULES:
        return text_format("%s", ttt_rules_name(settings->rules));
    case MENU_THEME:
        return text_format("%s", theme_name(menu->theme));
    case MENU_GRADE:
        return menu->grade > 0 ? text_format("%d", menu->grade) : text_format("yours");
    default:
        return text_format("%s", settings->alternate ? "yes" : "no");
    }
}

/* Of the settings on that page, so that their values line up. */
static int longest_name(enum menu_page page)
{
    int longest = 0;
    for (enum menu_entry entry = 0; entry < MENU_ENTRIES; entry++) {
        if (menu_row(entry)->page == page && menu_row(entry)->kind == ROW_SETTING) {
            longest = max(longest, (int)strlen(menu_row(entry)->name));
        }
    }
    return longest;
}

struct text menu_label(const struct menu *menu, enum menu_entry entry)
{
    const struct menu_row *row = menu_row(entry);
    if (row->kind == ROW_SETTING) {
        return text_format("%-*s < %s >", longest_name(row->page), row->name,
                           value_of(menu, entry).at);
    }
    if (entry >= MENU_LESSON) {
        const int lesson = (int)entry - MENU_LESSON;
        return text_format("%4s %s",
                           menu->is_done[lesson] ? "done" : text_format("%d.", lesson + 1).at,
                           menu_lesson(menu, entry)->title);
    }
    if ((entry == MENU_LEARN || entry == MENU_PRACTICE) && menu->due > 0) {
        return text_format("%s%s  %d due", row->name, row->kind == ROW_PAGE ? "..." : "",
                           menu->due);
    }
    return text_format("%s%s", row->name, row->kind == ROW_PAGE ? "..." : "");
}

/* Three boxes side by side. */
static struct rect size_picture(struct Point2D window, int tallest)
{
    const int spare = window.y - tallest - PICTURE_GAPS;
    const int room =
        spare < MIN_PICTURE_ROWS ? 0 : clamp(spare / 2, MIN_PICTURE_ROWS, MAX_PICTURE_ROWS);
    const int rows = min(room, window.x / 6 - 2);
    const int width = 3 * (2 * rows + 3) - 1;
    return (struct rect){(window.x - width) / 2, 0, width, rows >= MIN_PICTURE_ROWS ? rows : 0};
}

static int count_shown(const struct menu *menu, enum menu_entry before)
{
    int count = 0;
    for (enum menu_entry entry = 0; entry < before; entry++) {
        count += menu_shows(menu, entry);
    }
    return count;
}

struct menu_layout menu_lay_out(const struct menu *menu, struct Point2D window)
{
    const int count = count_shown(menu, MENU_ENTRIES);
    const int tallest = max(count, MENU_MORE + 1) + ROOMY_FRAME_ROWS;
    const int width = menu_page(menu) == PAGE_COURSE ? min(LESSON_WIDTH, window.x) : ENTRY_WIDTH;
    struct menu_layout layout = {.picture = size_picture(window, tallest)};
    const int gap = window.y >= tallest;
    const int picture_rows = layout.picture.height + (layout.picture.height > 0);
    layout.picture.y = max(window.y - tallest - picture_rows + 1, 0) / 2;
    layout.title_row = layout.picture.y + picture_rows;

    /* A window without room for all shows those around the selected one. */
    const int visible = min(count, window.y - TIGHT_FRAME_ROWS);
    const int first = clamp(count_shown(menu, menu->selected) - visible + 2, 0, count - visible);
    layout.has_more_above = first > 0;
    layout.has_more_below = first + visible < count;

    int row = layout.title_row + 1 + gap;
    for (enum menu_entry entry = 0; entry < MENU_ENTRIES; entry++) {
        const int place = count_shown(menu, entry) - first;
        row += entry == MENU_RESUME && menu_page(menu) == PAGE_MAIN ? gap : 0;
        if (menu_shows(menu, entry) && place >= 0 && place < visible) {
            layout.entries[entry] = (struct rect){(window.x - width) / 2, row++, width, 1};
        }
    }
    layout.text_row = row + gap;
    return layout;
}

int menu_click(struct menu *menu, struct Point2D window, struct Point2D point)
{
    const struct menu_layout layout = menu_lay_out(menu, window);
    for (enum menu_entry entry = 0; entry < MENU_ENTRIES; entry++) {
        const struct rect rect = layout.entries[entry];
        if (rect_holds(rect, point)) {
            const int arrow = rect.x + LABEL_COLUMN + (int)strcspn(menu_label(menu, entry).at, "<");
            menu->selected = entry;
            const bool is_on_arrow = point.x >= arrow - 1 && point.x <= arrow + 1;
            return is_on_arrow && menu_row(entry)->kind == ROW_SETTING ? -1 : +1;
        }
    }
    return 0;
}
