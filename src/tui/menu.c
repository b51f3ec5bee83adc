#include "menu.h"

#include "bounds.h"

enum {
    ENTRY_WIDTH = 21,
    TIGHT_ROWS = MENU_ENTRIES + 4, /* with the title, two rows of text and the footer */
    AIRY_ROWS = TIGHT_ROWS + 3,
    MIN_PICTURE_ROWS = 5,
    MAX_PICTURE_ROWS = 11
};

static const struct board presets[] = {{3, 3, 3}, {4, 4, 4}, {6, 6, 4}, {15, 15, 5}};

void menu_open(struct menu *menu, bool can_resume)
{
    menu->first = menu->selected = can_resume ? MENU_RESUME : MENU_FIRST;
}

/* The index of the preset, or the one after the last if the board is none of them. */
static int preset_of(struct board board)
{
    size_t index = 0;
    while (index < COUNT_OF(presets) && !board_equals(presets[index], board)) {
        index++;
    }
    return (int)index;
}

static struct board next_board(const struct menu *menu, int step)
{
    const int own = COUNT_OF(presets);
    const int count = own + (preset_of(menu->own_board) == own);
    const int next = (preset_of(menu->settings.board) + count + step) % count;
    return next == own ? menu->own_board : presets[next];
}

void menu_move(struct menu *menu, struct Point2D direction)
{
    const int target = (int)menu->selected + direction.y;
    if (target >= (int)menu->first && target < MENU_ENTRIES) {
        menu->selected = (enum menu_entry)target;
    }
    if (menu->selected == MENU_LEVEL) {
        const int levels = TTT_EXPERT;
        const int next = ((int)menu->settings.level - TTT_EASY + levels + direction.x) % levels;
        menu->settings.level = (enum ttt_level)(TTT_EASY + next);
    } else if (menu->selected == MENU_BOARD) {
        menu->settings.board = next_board(menu, direction.x);
    }
}

/* Three boxes side by side. */
static struct rect size_picture(struct Point2D window)
{
    const int room = min((window.y - AIRY_ROWS) / 2, window.x / 6 - 2);
    const int rows = min(room, MAX_PICTURE_ROWS);
    const int width = 3 * (2 * rows + 3) - 1;
    return (struct rect){(window.x - width) / 2, 0, width, rows >= MIN_PICTURE_ROWS ? rows : 0};
}

struct menu_layout menu_lay_out(const struct menu *menu, struct Point2D window)
{
    struct menu_layout layout = {.picture = size_picture(window)};
    const int gap = window.y >= AIRY_ROWS;
    const int picture_rows = layout.picture.height + (layout.picture.height > 0);
    layout.picture.y = (window.y - (gap > 0 ? AIRY_ROWS : TIGHT_ROWS) - picture_rows) / 2;
    layout.title_row = layout.picture.y + picture_rows;
    int row = layout.title_row + 1 + gap;
    for (enum menu_entry entry = menu->first; entry < MENU_ENTRIES; entry++) {
        row += entry == MENU_LEVEL ? gap : 0;
        layout.entries[entry] = (struct rect){(window.x - ENTRY_WIDTH) / 2, row++, ENTRY_WIDTH, 1};
    }
    layout.text_row = row + gap;
    return layout;
}

int menu_click(struct menu *menu, struct Point2D window, struct Point2D point)
{
    const struct menu_layout layout = menu_lay_out(menu, window);
    for (enum menu_entry entry = menu->first; entry < MENU_ENTRIES; entry++) {
        const struct rect rect = layout.entries[entry];
        if (rect_holds(rect, point)) {
            menu->selected = entry;
            return point.x == rect.x + MENU_ARROW_COLUMN ? -1 : +1;
        }
    }
    return 0;
}
