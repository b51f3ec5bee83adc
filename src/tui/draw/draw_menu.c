/* Draws the menu and the pages that it opens, each with a line on what is selected. */
#include "views.h"

#include "bounds.h"
#include "games.h"
#include "menu/menu_friend.h"
#include "menu/menu_layout.h"
#include "messages.h"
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

static struct text describe_resume(const struct controller *ui, const char *remark)
{
    const struct match *match = controller_resumable(ui);
    const struct text stage = match_result(match) == TTT_PLAYING
                                  ? text_format("Move %d", match_turns(match) + 1)
                                  : text_format("Between games");
    const bool has_memo = match == &ui->shelved && ui->memo.at[0] != '\0';
    const bool can_play_here = has_memo && match_is_resumable(match);
    return text_format("%s on %s; %s.%s%s%s", stage.at, message_game(&match->settings).at,
                       message_opponent(match), has_memo ? " " : remark,
                       has_memo ? link_describe_memo(ui->memo.at).at : "",
                       can_play_here ? " To play on at one keyboard, see Recent games." : "");
}

/* What an entry does while a friend is there. */
static const char *describe_with_friend(const struct controller *ui)
{
    if (menu_friend_changes_game(ui, ui->menu.selected)) {
        return "Changes the game. The invitation and the score stay.";
    }
    if (ui->menu.selected != MENU_RESUME) {
        return "Opening another game ends the one with your friend.";
    }
    if (menu_friend_shows_other_game(ui) && ui->link->is_host && !app_is_off(ui->app, DO_UNDO)) {
        return "Back to the game with your friend. You can change it once it is over.";
    }
    return "Back to the game with your friend.";
}

/* Whether the level shown is not that of the game to resume. */
static bool resume_keeps_its_level(const struct controller *ui)
{
    const struct settings *resumed = &controller_resumable(ui)->settings;
    return ui->menu.can_resume && opponent_in(resumed) == SEAT_COMPUTER &&
           resumed->level != ui->menu.preferences.settings.level;
}

static struct text describe_level(const struct controller *ui)
{
    static const char *const levels[] = {
        [TTT_EASY] = "Plays almost at random.",
        [TTT_MEDIUM] = "Sees one move ahead, like a casual player.",
        [TTT_HARD] = "Sets and spots traps, but misses deep ones.",
        [TTT_STRONG] = "Sees deeper traps than hard, but can be beaten.",
        [TTT_EXPERT] = "Thinks hard. On 3x3 it never loses.",
        [TTT_RANKED] = "The classic opponent: fixed habits to outwit.",
    };
    const char *line = levels[ui->menu.preferences.settings.level];
    return resume_keeps_its_level(ui)
               ? text_format("%s Resume will stay at %s.", line,
                             settings_level_name(controller_resumable(ui)->settings.level))
               : text_format("%s", line);
}

static struct text describe_selection(const struct controller *ui)
{
    const struct menu *menu = &ui->menu;
    const struct settings *settings = &menu->preferences.settings;
    const struct menu_row *row = &menu_rows[menu->selected];
    if (link_has_friend(ui->link) && row->kind == ROW_ACTION && menu->selected != MENU_RECORD) {
        return text_format("%s", describe_with_friend(ui));
    }
    if (row->summary != NULL) {
        return text_format("%s", row->summary);
    }
    switch (menu->selected) {
    case MENU_RESUME:
        return describe_resume(ui, resume_keeps_its_level(ui) ? " It keeps that level." : "");
    case MENU_CUSTOM:
        return text_format("Now %s.", message_game(settings).at);
    case MENU_LEVEL:
        return describe_level(ui);
    case MENU_GAME:
        return menu->is_custom
                   ? text_format("%s. Change it in the next row.", message_game(settings).at)
                   : text_format("%s", games_at(games_find(settings)).summary);
    case MENU_ALTERNATE:
        return text_format(settings->alternate ? "The other side starts each new game."
                                               : "The same side starts every game.");
    default:
        return text_format("These rules take %s.", ttt_rules_boards(settings->rules));
    }
}

static void draw_choice(struct rect row, bool is_selected, const char *label)
{
    const struct text line = text_format("%c %-*s", is_selected ? '>' : ' ', row.width - 2, label);
    paint_text(row.x, row.y, is_selected ? STYLE_SELECTED : STYLE_PLAIN, line.at);
}

static void draw_entries(const struct controller *ui, const struct menu_layout *layout)
{
    const struct menu *menu = &ui->menu;
    struct rect first = {0};
    struct rect last = {0};
    for (enum menu_entry entry = 0; entry < MENU_ENTRIES; entry++) {
        const struct rect rect = layout->entries[entry];
        if (rect.height > 0) {
            draw_choice(rect, entry == menu->selected,
                        menu_friend_changes_game(ui, entry) ? "Play it with your friend"
                                                            : menu_label(menu, entry).at);
            first = first.height > 0 ? first : rect;
            last = rect;
        }
    }
    paint_text(first.x, first.y, STYLE_FAINT, layout->has_more_above ? "^" : "");
    paint_text(last.x, last.y, STYLE_FAINT, layout->has_more_below ? "v" : "");
}

/* A notice takes the place of the usual words. */
static void draw_caption(const struct controller *ui, struct rect area, int top, const char *text)
{
    const struct rect below = {0, top, area.width, area.height - top};
    if (paint_paragraph(below, STYLE_STRONG, message_notice(app_notice(ui->app)).at) == 0) {
        paint_paragraph(below, STYLE_FAINT, text);
    }
}

void draw_menu(const struct controller *ui, struct rect area)
{
    const struct menu_layout layout = menu_lay_out(&ui->menu, ui->window);
    draw_picture(layout.picture);
    paint_centered(layout.title_row, STYLE_STRONG,
                   menu_page(&ui->menu) == PAGE_MAIN ? "Tic-Tac-Toe"
                                                     : menu_rows[menu_parent(&ui->menu)].name);
    draw_entries(ui, &layout);
    draw_caption(ui, area, layout.text_row, describe_selection(ui).at);
}

/* With a gap, if that leaves two rows. */
static int row_below(struct rect rows, struct rect area)
{
    return rows.y + rows.height + (area.height - rows.y - rows.height > 2);
}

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
    draw_caption(ui, area, row_below(rows, area),
                 list->count > 0 ? recent_list_details(&list->games[list->selected], now).at
                                 : "There are none yet.");
}

void draw_record(const struct controller *ui, struct rect area)
{
    const struct stats_page *page = &ui->record;
    int first = 0;
    const struct rect rows = stats_page_area(page, ui->window, &first);
    paint_centered(max(rows.y - 3, 0), STYLE_STRONG, "Your record");
    paint_text(rows.x, rows.y - 1, STYLE_FAINT, page->count > 0 ? stats_page_header().at : "");
    for (int row = 0; row < rows.height; row++) {
        const struct record_line *line = &page->lines[first + row];
        paint_text(rows.x, rows.y + row, line->is_heading ? STYLE_STRONG : STYLE_PLAIN, line->text);
    }
    const char *caption = first + rows.height < page->count
                              ? "more below"
                              : "Aided games had an undo or the coach's help.";
    draw_caption(ui, area, row_below(rows, area),
                 page->count > 0 ? caption
                                 : "Finish a game against the computer, or solve a puzzle.");
}
