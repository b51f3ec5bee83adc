/* Puts a frame together: the footer, and the view above it. */
#include "frame.h"

#include "bounds.h"
#include "canvas.h"
#include "footer.h"
#include "help.h"
#include "menu_captions.h"
#include "menu_draw.h"
#include "menu_friend.h"
#include "messages.h"

#include <string.h>

/* Gives the rows used. */
static int draw_footer(const struct controller *ui)
{
    const struct footer footer = footer_make(ui);
    for (size_t i = 0; i < footer.count; i++) {
        const struct binding *binding = &footer.entries[i].binding;
        const struct rect rect = footer.entries[i].rect;
        if (rect.height == 0) {
            continue;
        }
        paint_text(rect.x, rect.y, STYLE_PLAIN, binding->short_keys);
        paint_text(rect.x + (int)strlen(binding->short_keys) + 1, rect.y, STYLE_FAINT,
                   binding->label);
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
    paint_centered(area.y - 2, STYLE_STRONG, help.title);
    for (int row = 0; row < area.height; row++) {
        const struct help_line *line = &help.lines[scroll + row];
        paint_text(area.x, area.y + row, STYLE_PLAIN, line->text);
        for (int start = 0; start < line->key_columns * HELP_COLUMN_WIDTH;
             start += HELP_COLUMN_WIDTH) {
            paint_text(area.x + start, area.y + row, STYLE_STRONG,
                       text_format("%.*s", HELP_KEYS_WIDTH, line->text + start).at);
        }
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

enum { PARAGRAPHS = 3 };

/* The second stands out. */
static void draw_page(struct rect area, const struct text paragraphs[PARAGRAPHS])
{
    int row = area.height > MIN_ROWS ? area.height / 2 - 3 : 0;
    for (int i = 0; i < PARAGRAPHS; i++) {
        row += 1 + paint_paragraph((struct rect){0, row, area.width, area.height - row},
                                   i == 1 ? STYLE_STRONG : STYLE_PLAIN, paragraphs[i].at);
    }
}

/* The invitation, or the host being called. */
static void draw_waiting(const struct controller *ui, struct rect area)
{
    const struct link *link = ui->link;
    struct text page[PARAGRAPHS] = {link_describe(link, IN_ONE_ROW)};
    if (link->state == LINK_INVITING) {
        const struct text warning = link_warning(link);
        page[0] = text_format("Waiting for a friend. Send them this line:");
        page[1] = invitation_command(&link->invitation);
        page[2] = text_format("%s%sThe game is %s.", warning.at, warning.at[0] != '\0' ? " " : "",
                              message_game(&app_match(ui->app)->settings).at);
    }
    draw_page(area, page);
}

static void draw_join(const struct controller *ui, struct rect area)
{
    const struct text page[PARAGRAPHS] = {{"Paste or type your friend's invitation:"},
                                          text_format("%s_", ui->typed.at),
                                          message_notice(app_notice(ui->app))};
    draw_page(area, page);
}

/* In a corner of any view that does not speak of it. */
static void draw_request(const struct controller *ui)
{
    const enum wish wish = app_friendship(ui->app)->theirs;
    const char *request =
        wish == WISH_REMATCH ? "Friend wants a rematch" : "Friend asks to take back";
    if (wish != WISH_NONE &&
        !(controller_view(ui) == VIEW_BOARD && app_controls(ui->app).shows_match)) {
        paint_text(ui->window.x - (int)strlen(request), 0, STYLE_SELECTED, request);
    }
}

/* What comes before the coach's words: a question, a notice, an answer, or news of the link. */
static struct text news_for(const struct controller *ui, const struct scene *scene)
{
    const struct match *board = &scene->board;
    const struct text link =
        scene->controls.shows_match ? link_describe(ui->link, IN_ONE_ROW) : (struct text){""};
    const char *notice = app_notice(ui->app);
    if (ui->dialog == VIEW_PROMPT) {
        return text_format("Box: %s_", ui->typed.at);
    }
    if (ui->dialog == VIEW_RESIGN) {
        return text_format("Resign this game? It counts as a loss.");
    }
    if (ui->dialog == VIEW_LEVEL) {
        return text_format("Play %c against < %s >",
                           match_mark(board, ttt_game_player(board->game)->currentPlayer),
                           settings_level_name(ui->level));
    }
    if (app_friendship(ui->app)->theirs == WISH_TAKE_BACK && link.at[0] != '\0') {
        return link;
    }
    if (notice[0] != '\0') {
        return scene->controls.takes_records ? text_format("%s", notice) : message_notice(notice);
    }
    return ui->message.at[0] != '\0' ? ui->message : link;
}

static bool draw_the_board(const struct controller *ui, struct rect area)
{
    struct scene scene;
    const bool is_open = scene_open(&scene, ui->app, controller_aimed_box(ui));
    if (is_open) {
        draw_scene(&(struct canvas){&scene, controller_layout(ui),
                                    scene.controls.has_cursor ? ui->cursor : scene.pointer,
                                    news_for(ui, &scene), ui->win_drawn},
                   area);
    }
    scene_close(&scene);
    return is_open;
}

static void draw_the_menu(const struct controller *ui, const struct page_frame *frame)
{
    const char *labels[MENU_ENTRIES];
    for (enum menu_entry entry = 0; entry < MENU_ENTRIES; entry++) {
        labels[entry] = menu_friend_changes_game(ui, entry) ? "Play it with your friend" : NULL;
    }
    draw_menu(&ui->menu, labels, menu_caption(ui).at, frame);
}

static struct text news_for_page(const struct controller *ui)
{
    switch (ui->dialog) {
    case VIEW_DELETE:
        return text_format("Delete this game for good?");
    case VIEW_FILE_NAME:
        return ui->message.at[0] != '\0' ? ui->message
                                         : text_format("File name: %s_", ui->typed.at);
    case VIEW_OVERWRITE:
        return text_format("%s exists. Overwrite it?", ui->typed.at);
    case VIEW_EXPORT:
        return ui->message;
    default:
        return message_notice(app_notice(ui->app));
    }
}

static bool draw_view(const struct controller *ui, struct rect area)
{
    const struct text news = news_for_page(ui);
    const struct page_frame frame = {ui->window, area, news.at};
    switch (controller_view(ui)) {
    case VIEW_HELP:
        draw_help(ui);
        return true;
    case VIEW_WAITING:
        draw_waiting(ui, area);
        return true;
    case VIEW_JOIN:
        draw_join(ui, area);
        return true;
    case VIEW_EXPORT:
    case VIEW_FILE_NAME:
    case VIEW_OVERWRITE:
        draw_export(&ui->export_page, &frame);
        return true;
    case VIEW_RECENT:
    case VIEW_DELETE:
        draw_recent(&ui->recent, &frame);
        return true;
    case VIEW_RECORD:
        draw_record(&ui->record, &frame);
        return true;
    case VIEW_MENU:
    case VIEW_PAGE:
        draw_the_menu(ui, &frame);
        return true;
    default:
        return draw_the_board(ui, area);
    }
}

bool frame_draw(const struct controller *ui)
{
    bool is_whole = true;
    paint_begin();
    if (controller_fits(ui)) {
        const int footer_rows = draw_footer(ui);
        is_whole = draw_view(ui, (struct rect){0, 0, ui->window.x, ui->window.y - footer_rows});
        draw_request(ui);
    } else {
        draw_too_small(ui);
    }
    paint_end();
    return is_whole;
}
