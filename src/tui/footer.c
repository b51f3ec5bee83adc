/* Picks the entries that fit, and centres them. On the board they never move during a game. */
#include "footer.h"

#include "exporting.h"
#include "help.h"

#include <string.h>

enum { GAP = 3, TIGHT_GAP = 2 };

/* A pair of arrows works if either does, and Enter does even while the cursor is on a mark. */
static enum app_status check(const struct controller *ui, const struct binding *binding)
{
    if (binding->command == DO_WIN && !app_controls(ui->app).has_win) {
        return APP_NOT_HERE;
    }
    if (binding->action == ACTION_SET_UP) {
        return app_is_off(ui->app, binding->command) ? APP_NOT_HERE : APP_DONE;
    }
    if (binding->command != DO_NOTHING) {
        const enum app_status status = app_check(ui->app, binding->command, -1);
        return status == APP_DONE || status == APP_BOX_REFUSED
                   ? APP_DONE
                   : app_check(ui->app, binding->command, +1);
    }
    const bool moves = binding->action == ACTION_MOVE;
    bool works = true;
    if (binding->action == ACTION_EXPORT) {
        works = exporting_subject(ui) != NULL;
    } else if (controller_view(ui) == VIEW_RECENT && binding->action != ACTION_CLOSE &&
               binding->action != ACTION_NARROW) {
        works = ui->recent.count > (moves ? 1 : 0);
    } else if (controller_view(ui) == VIEW_RECORD && moves) {
        int first = 0;
        works = ui->record.count > stats_page_area(&ui->record, ui->window, &first).height;
    } else if (binding->action == ACTION_TURN_PAGE) {
        works = ui->help_shows_shapes || help_has_shapes(ui);
    } else if (controller_view(ui) == VIEW_HELP && moves) {
        struct help help;
        help_compose(&help, ui);
        works = help.count > help.area.height;
    }
    return works ? APP_DONE : APP_NOT_HERE;
}

static int width_of(const struct binding *binding)
{
    return (int)(strlen(binding->short_keys) + 1 + strlen(binding->label));
}

/* On the board, a key that will work again keeps its place, or the rest would jump each move. */
static struct footer all_entries(const struct controller *ui)
{
    struct footer footer = {0};
    const struct keyboard keyboard = controller_keyboard(ui);
    const struct bindings bindings = bindings_list(&keyboard);
    for (const struct binding *binding = bindings.at; binding < bindings.at + bindings.count;
         binding++) {
        if (binding->importance == UNLISTED) {
            continue;
        }
        const bool works = check(ui, binding) == APP_DONE;
        const bool may_work =
            binding->command != DO_NOTHING && !app_is_off(ui->app, binding->command);
        if (works || may_work) {
            footer.entries[footer.count++] =
                (struct footer_entry){*binding, {0, 0, width_of(binding), works}};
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

/* Of several that matter as little, the first. */
static size_t least_important(const struct footer *footer)
{
    size_t least = 0;
    for (size_t i = 1; i < footer->count; i++) {
        if (footer->entries[i].binding.importance < footer->entries[least].binding.importance) {
            least = i;
        }
    }
    return least;
}

/* Until there is a move to undo, the places that are kept can tell a newcomer of the arrows. */
static void lend_margin(struct footer *footer, struct footer_entry arrows)
{
    size_t first = 0;
    while (first < footer->count && footer->entries[first].rect.height == 0) {
        first++;
    }
    const struct footer_entry *next = &footer->entries[first];
    if (first > 0 && first < footer->count && next->binding.command == DO_PLAY &&
        next->rect.x >= arrows.rect.width + TIGHT_GAP) {
        arrows.rect.x = next->rect.x - TIGHT_GAP - arrows.rect.width;
        arrows.rect.y = next->rect.y;
        footer->entries[0] = arrows;
    }
}

/* Drops entries to fit one row, and takes a second only for essential ones. */
struct footer footer_make(const struct controller *ui)
{
    const struct Point2D window = ui->window;
    struct footer footer = all_entries(ui);
    struct footer_entry arrows = {0};
    while (row_width(&footer, 0, footer.count, TIGHT_GAP) > window.x) {
        struct footer_entry *least = &footer.entries[least_important(&footer)];
        if (least->binding.importance == ESSENTIAL) {
            add_row(&footer, 0, footer.count / 2, window.x, window.y - 2);
            add_row(&footer, footer.count / 2, footer.count, window.x, window.y - 1);
            return footer;
        }
        arrows = least->binding.action == ACTION_MOVE ? *least : arrows;
        footer.count--;
        memmove(least, least + 1, (size_t)(footer.entries + footer.count - least) * sizeof *least);
    }
    add_row(&footer, 0, footer.count, window.x, window.y - 1);
    if (arrows.rect.height > 0) {
        lend_margin(&footer, arrows);
    }
    return footer;
}

/* An entry such as "Left/Right step" is two buttons, and "Arrows move" is none. */
static enum key key_in_entry(const struct binding *binding, int column)
{
    const char *slash = strchr(binding->short_keys, '/');
    if (slash != NULL && slash != binding->short_keys) {
        return (enum key)binding->characters[column > slash - binding->short_keys];
    }
    return binding->action == ACTION_MOVE ? INPUT_NONE : (enum key)binding->characters[0];
}

enum key footer_key_at(const struct controller *ui, struct Point2D point)
{
    const struct footer footer = footer_make(ui);
    for (size_t i = 0; i < footer.count; i++) {
        const struct footer_entry *entry = &footer.entries[i];
        if (rect_holds(entry->rect, point)) {
            return key_in_entry(&entry->binding, point.x - entry->rect.x);
        }
    }
    return point.y >= ui->window.y - footer.rows ? INPUT_NONE : INPUT_CLICK;
}
