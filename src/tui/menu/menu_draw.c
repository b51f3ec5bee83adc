#include "menu_draw.h"

#include "bounds.h"
#include "games.h"
#include "menu_layout.h"
#include "paint.h"

static void draw_picture(struct rect picture)
{
    const int pitch = (picture.width + 1) / 3;
    for (int i = 0; i < 3 && picture.height > 0; i++) {
        const char mark = "XOX"[i];
        const struct rect box = {picture.x + i * pitch, picture.y, pitch - 1, picture.height};
        paint_mark(box, style_of_mark(mark, STYLE_X), mark);
        for (int y = 0; y < picture.height && i > 0; y++) {
            paint_symbol(box.x - 1, box.y + y, STYLE_FAINT, SYMBOL_DOWN);
        }
    }
}

static void draw_choice(struct rect row, bool is_selected, const char *label)
{
    const struct text line = text_format("%c %-*s", is_selected ? '>' : ' ', row.width - 2, label);
    paint_text(row.x, row.y, is_selected ? STYLE_SELECTED : STYLE_PLAIN, line.at);
}

static void draw_entries(const struct menu *menu, const char *const labels[MENU_ENTRIES],
                         const struct menu_layout *layout)
{
    struct rect first = {0};
    struct rect last = {0};
    for (enum menu_entry entry = 0; entry < MENU_ENTRIES; entry++) {
        const struct rect rect = layout->entries[entry];
        if (rect.height > 0) {
            draw_choice(rect, entry == menu->selected,
                        labels[entry] != NULL ? labels[entry] : menu_label(menu, entry).at);
            first = first.height > 0 ? first : rect;
            last = rect;
        }
    }
    paint_text(first.x, first.y, STYLE_FAINT, layout->has_more_above ? "^" : "");
    paint_text(last.x, last.y, STYLE_FAINT, layout->has_more_below ? "v" : "");
}

/* News takes the place of the usual words. */
static void draw_caption(const struct page_frame *frame, int top, const char *text)
{
    const struct rect below = {0, top, frame->area.width, frame->area.height - top};
    if (paint_paragraph(below, STYLE_STRONG, frame->news) == 0) {
        paint_paragraph(below, STYLE_FAINT, text);
    }
}

void draw_menu(const struct menu *menu, const char *const labels[MENU_ENTRIES], const char *caption,
               const struct page_frame *frame)
{
    const struct menu_layout layout = menu_lay_out(menu, frame->window);
    draw_picture(layout.picture);
    paint_centered(layout.title_row, STYLE_STRONG,
                   menu_page(menu) == PAGE_MAIN ? "Tic-Tac-Toe"
                                                : menu_row(menu_parent(menu))->name);
    draw_entries(menu, labels, &layout);
    draw_caption(frame, layout.text_row, caption);
}

/* With a gap, if that leaves two rows. */
static int row_below(struct rect rows, struct rect area)
{
    return rows.y + rows.height + (area.height - rows.y - rows.height > 2);
}

void draw_recent(const struct recent_list *list, const struct page_frame *frame)
{
    const time_t now = time(NULL);
    int first = 0;
    const struct rect rows = recent_list_area(list, frame->window, &first);
    const struct text name =
        list->is_narrowed ? games_name(&list->only) : (struct text){"Recent games"};
    paint_centered(rows.y - 2, STYLE_STRONG,
                   rows.height < list->count ? text_format("%s, %d-%d of %d", name.at, first + 1,
                                                           first + rows.height, list->count)
                                                   .at
                                             : name.at);
    for (int row = 0; row < rows.height && recent_list_game(list, first + row) != NULL; row++) {
        draw_choice((struct rect){rows.x, rows.y + row, rows.width, 1},
                    first + row == list->selected,
                    recent_list_row(recent_list_game(list, first + row), rows.width, now).at);
    }
    const struct recent_game *selected = recent_list_game(list, list->selected);
    draw_caption(frame, row_below(rows, frame->area),
                 selected != NULL ? recent_list_details(selected, now).at : "There are none yet.");
}

void draw_record(const struct stats_page *page, const struct page_frame *frame)
{
    int first = 0;
    const struct rect rows = stats_page_area(page, frame->window, &first);
    paint_centered(max(rows.y - 3, 0), STYLE_STRONG, page->title);
    paint_text(rows.x, rows.y - 1, STYLE_FAINT, page->header.at);
    for (int row = 0; row < rows.height; row++) {
        const struct record_line *line = &page->lines[first + row];
        paint_text(rows.x, rows.y + row, line->is_heading ? STYLE_STRONG : STYLE_PLAIN, line->text);
    }
    draw_caption(frame, row_below(rows, frame->area),
                 first + rows.height < page->count ? "more below" : page->caption.at);
}

/* A list that is cut short must not look whole, or it would be selected as such. */
void draw_export(const struct export_page *page, const struct page_frame *frame)
{
    const struct rect moves = export_page_moves(page, frame->window);
    const struct rect ways = export_page_ways(page, frame->window);
    const char *rest = page->moves;
    paint_centered(moves.y - 1 - (ways.y - moves.y - moves.height), STYLE_STRONG,
                   "Share this game");
    for (int row = 0; row < moves.height; row++) {
        const struct text line = text_take_line(&rest, moves.width);
        const bool is_cut = row + 1 == moves.height && *rest != '\0';
        paint_centered(moves.y + row, is_cut ? STYLE_FAINT : STYLE_PLAIN,
                       is_cut ? "and more than fit here" : line.at);
    }
    for (enum export_way way = 0; way < EXPORT_WAYS; way++) {
        draw_choice((struct rect){ways.x, ways.y + (int)way, ways.width, 1}, way == page->selected,
                    export_page_label(way));
    }
    draw_caption(frame, row_below(ways, frame->area),
                 "Each opens again with --load, or pasted on the analysis board.");
}
