/* Picks the entries that fit, and centres them. */
#include "footer.h"

#include <string.h>

enum { GAP = 3, TIGHT_GAP = 2 };

static struct footer entries_for(enum view view, enum importance least)
{
    struct footer footer = {0};
    for (size_t i = 0; i < binding_count; i++) {
        const struct binding *binding = &bindings[i];
        if ((binding->views & view) != 0 && binding->importance >= least) {
            const int width = (int)(strlen(binding->short_keys) + 1 + strlen(binding->short_text));
            footer.entries[footer.count++] = (struct footer_entry){binding, {0, 0, width, 1}};
        }
    }
    return footer;
}

static int row_width(const struct footer *footer, size_t from, size_t to, int gap)
{
    int width = -gap;
    for (size_t i = from; i < to; i++) {
        width += footer->entries[i].rect.width + gap;
    }
    return width;
}

static void add_row(struct footer *footer, size_t from, size_t to, int columns, int y)
{
    const int gap = row_width(footer, from, to, GAP) <= columns ? GAP : TIGHT_GAP;
    int x = (columns - row_width(footer, from, to, gap)) / 2;
    for (size_t i = from; i < to; i++) {
        struct rect *rect = &footer->entries[i].rect;
        rect->x = x;
        rect->y = y;
        x += rect->width + gap;
    }
    footer->rows++;
}

/* Drops entries to fit one row, and takes a second only for essential ones. */
struct footer footer_make(enum view view, struct Point2D window)
{
    struct footer footer = {0};
    for (enum importance least = IF_THERE_IS_ROOM; least <= ESSENTIAL; least++) {
        footer = entries_for(view, least);
        if (row_width(&footer, 0, footer.count, TIGHT_GAP) <= window.x) {
            add_row(&footer, 0, footer.count, window.x, window.y - 1);
            return footer;
        }
    }
    add_row(&footer, 0, footer.count / 2, window.x, window.y - 2);
    add_row(&footer, footer.count / 2, footer.count, window.x, window.y - 1);
    return footer;
}

/* An entry such as "Left/Right step" is two buttons, and "Arrows move" is none. */
static enum key key_in_entry(const struct binding *binding, int column)
{
    const char *slash = strchr(binding->short_keys, '/');
    if (slash != NULL) {
        return (enum key)binding->characters[column > slash - binding->short_keys];
    }
    return binding->action == ACTION_MOVE ? INPUT_NONE : (enum key)binding->characters[0];
}

enum key footer_key_at(enum view view, struct Point2D window, struct Point2D point)
{
    const struct footer footer = footer_make(view, window);
    for (size_t i = 0; i < footer.count; i++) {
        const struct footer_entry *entry = &footer.entries[i];
        if (rect_holds(entry->rect, point)) {
            return key_in_entry(entry->binding, point.x - entry->rect.x);
        }
    }
    return point.y >= window.y - footer.rows ? INPUT_NONE : INPUT_CLICK;
}
