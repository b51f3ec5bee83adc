/* Draws the menu and the pages that it opens, each with a line on what is selected. */
#include "views.h"

#include "games.h"
#include "menu/menu_layout.h"
#include "paint.h"
#include "wording.h"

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

static struct text describe_game(const struct match *match)
{
    const struct settings *settings = &match->settings;
    return text_format("Move %d on %s; %s.", match_turns(match) + 1, wording_game(settings).at,
                       wording_opponent(settings));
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
    static const char *const seatings[SEATINGS] = {
        "You are X and start.", "The computer is X and starts.", "Take turns at this keyboard."};
    const struct menu *menu = &ui->menu;
    const struct settings *settings = &menu->preferences.settings;
    if (link_has_friend(ui->link) && menu->selected < MENU_LEVEL) {
        return text_format(menu->selected == MENU_RESUME
                               ? "Back to the game with your friend."
                               : "Opening another game ends the one with your friend.");
    }
    switch (menu->selected) {
    case MENU_RESUME:
        return text_format("%s%s", describe_game(controller_resumable(ui)).at,
                           resume_keeps_its_level(ui) ? " It keeps that level." : "");
    case MENU_FIRST:
    case MENU_SECOND:
    case MENU_TWO_PLAYERS:
        return text_format("%s", seatings[menu->selected - MENU_FIRST]);
    case MENU_HOST:
        return text_format("A friend joins from %s.",
                           menu->hosts_on_network
                               ? "any machine on your network; not encrypted"
                               : "another terminal on this machine, or over ssh");
    case MENU_RECENT:
        return text_format("Continue or review an earlier game.");
    case MENU_LEVEL:
        return describe_level(ui);
    case MENU_GAME:
        return menu->is_custom ? text_format("Set the board and the rules yourself.")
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

static void draw_entries(const struct menu *menu, const struct menu_layout *layout)
{
    struct rect first = {0};
    struct rect last = {0};
    for (enum menu_entry entry = 0; entry < MENU_ENTRIES; entry++) {
        const struct rect rect = layout->entries[entry];
        if (rect.height > 0) {
            draw_choice(rect, entry == menu->selected, menu_label(menu, entry).at);
            first = first.height > 0 ? first : rect;
            last = rect;
        }
    }
    paint_text(first.x, first.y, STYLE_FAINT, layout->has_more_above ? "^" : "");
    paint_text(last.x, last.y, STYLE_FAINT, layout->has_more_below ? "v" : "");
}

void draw_waiting(const struct controller *ui, struct rect area)
{
    const struct link *link = ui->link;
    const bool invites = link->state == LINK_INVITING;
    const struct text paragraphs[] = {
        invites ? text_format("Waiting for a friend. Send them this line:")
                : link_describe(link, IN_ONE_ROW),
        invites ? invitation_command(&link->invitation) : (struct text){""},
        invites ? text_format("The game is %s.", wording_game(&app_match(ui->app)->settings).at)
                : (struct text){""}};
    static const enum style styles[] = {STYLE_PLAIN, STYLE_STRONG, STYLE_FAINT};
    int row = area.height > MIN_ROWS ? area.height / 2 - 3 : 0;
    for (size_t i = 0; i < COUNT_OF(paragraphs); i++) {
        row += 1 + paint_paragraph((struct rect){0, row, area.width, area.height - row}, styles[i],
                                   paragraphs[i].at);
    }
}

void draw_menu(const struct controller *ui, struct rect area)
{
    const struct menu_layout layout = menu_lay_out(&ui->menu, ui->window);
    draw_picture(layout.picture);
    paint_centered(layout.title_row, STYLE_STRONG, "Tic-Tac-Toe");
    draw_entries(&ui->menu, &layout);
    const struct rect below = {0, layout.text_row, area.width, area.height - layout.text_row};
    if (paint_paragraph(below, STYLE_STRONG, wording_notice(app_notice(ui->app)).at) == 0) {
        paint_paragraph(below, STYLE_FAINT, describe_selection(ui).at);
    }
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
    const int top = rows.y + rows.height + (area.height - rows.y - rows.height > 2);
    const struct rect below = {0, top, area.width, area.height - top};
    if (paint_paragraph(below, STYLE_STRONG, wording_notice(app_notice(ui->app)).at) == 0) {
        paint_paragraph(below, STYLE_FAINT,
                        list->count > 0 ? recent_list_details(&list->games[list->selected], now).at
                                        : "There are none yet.");
    }
}
