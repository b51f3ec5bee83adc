/* Puts a frame together: the footer, and the view above it. */
#include "draw.h"

#include "bounds.h"
#include "footer.h"
#include "help.h"
#include "paint.h"
#include "views.h"

#include <string.h>

/* Gives the rows used. */
static int draw_footer(const struct controller *ui)
{
    const struct footer footer = footer_make(ui);
    for (size_t i = 0; i < footer.count; i++) {
        const struct binding *binding = footer.entries[i].binding;
        const struct rect rect = footer.entries[i].rect;
        if (rect.height == 0) {
            continue;
        }
        paint_text(rect.x, rect.y, STYLE_PLAIN, binding->short_keys);
        paint_text(rect.x + (int)strlen(binding->short_keys) + 1, rect.y, STYLE_FAINT,
                   binding->short_text);
    }
    return footer.rows;
}

static void draw_help(const struct controller *ui)
{
    struct help help;
    help_compose(&help, ui);
    const struct rect area = help.area;
    const int hidden = help.count - area.height;
    const int scroll = min(ui->help_scroll, hidden);
    paint_centered(area.y - 2, STYLE_STRONG, "Rules and keys");
    for (int row = 0; row < area.height; row++) {
        const struct help_line *line = &help.lines[scroll + row];
        if (line->keys != NULL) {
            paint_text(help.keys_x, area.y + row, STYLE_X, line->keys);
        }
        paint_text(line->keys != NULL ? help.keys_x + HELP_KEYS_WIDTH : area.x, area.y + row,
                   STYLE_PLAIN, line->text);
    }
    if (scroll < hidden) {
        paint_centered(area.y + area.height, STYLE_FAINT, "more below");
    }
}

static void draw_too_small(const struct controller *ui)
{
    const struct Point2D window = ui->window;
    const struct Point2D needed = controller_smallest_window(ui);
    const struct text roomy = text_format("Window too small: need %dx%d", needed.x, needed.y);
    const struct text tight = text_format("too small need %dx%d", needed.x, needed.y);
    const bool has_room = (int)strlen(roomy.at) <= window.x;
    const int top = window.y > 3 ? (window.y - 2) / 2 : 0;
    paint_paragraph((struct rect){0, top, window.x, window.y - top}, STYLE_STRONG,
                    has_room ? roomy.at : tight.at);
}

static void draw_view(const struct controller *ui)
{
    const enum view view = controller_view(ui);
    const int footer_rows = draw_footer(ui);
    const struct rect area = {0, 0, ui->window.x, ui->window.y - footer_rows};
    if (view == VIEW_HELP) {
        draw_help(ui);
    } else if (view == VIEW_WAITING) {
        draw_waiting(ui, area);
    } else if (view == VIEW_JOIN) {
        draw_join(ui, area);
    } else if (view == VIEW_RECENT) {
        draw_recent(ui, area);
    } else if (view == VIEW_RECORD) {
        draw_record(ui, area);
    } else if (ui->screen != SCREEN_BOARD) {
        draw_menu(ui, area);
    } else {
        draw_game(ui, area);
    }
    draw_request(ui);
}

void draw_screen(const struct controller *ui)
{
    paint_begin();
    if (controller_fits(ui)) {
        draw_view(ui);
    } else {
        draw_too_small(ui);
    }
    paint_end();
}
