/* Draws a page of the recent games, with a line on the selected one. */
#include "draw_recent.h"

#include "draw_menu.h"
#include "paint.h"
#include "wording.h"

void draw_recent(const struct controller *ui, struct rect area)
{
    const struct recent_list *list = &ui->recent;
    const time_t now = time(NULL);
    int first = 0;
    const struct rect rows = recent_list_area(list, ui->window, &first);
    const bool has_pages = rows.height < list->count;
    paint_centered(rows.y - 2, STYLE_STRONG,
                   has_pages ? text_format("Recent games, %d-%d of %d", first + 1,
                                           first + rows.height, list->count)
                                   .at
                             : "Recent games");
    for (int row = 0; row < rows.height; row++) {
        draw_choice((struct rect){rows.x, rows.y + row, rows.width, 1},
                    first + row == list->selected,
                    recent_list_row(&list->games[first + row], rows.width, now).at);
    }
    const int top = rows.y + rows.height + (area.height - rows.y - rows.height > 2);
    const struct rect below = {0, top, area.width, area.height - top};
    if (paint_paragraph(below, STYLE_STRONG, wording_notice(app_notice(ui->app)).at) == 0) {
        paint_paragraph(below, STYLE_FAINT,
                        list->count > 0 ? recent_list_details(&list->games[list->selected], now).at
                                        : "There are none yet.");
    }
}
