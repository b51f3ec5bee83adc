/* Switches between the views, and says what each one shows. */
#include "controller.h"

#include "bounds.h"
#include "cursor.h"
#include "findings.h"
#include "notation.h"

#include <string.h>

/* A double click may take this long. */
static const double SECONDS_TO_SEE = 0.4;

static const double WIN_SECONDS = 0.35;

enum { LONGEST_AT_PROMPT = 7, LONGEST_TYPED = 400 };

void controller_switch(struct controller *ui, enum view screen)
{
    recent_list_close(&ui->recent);
    stats_page_close(&ui->record);
    if (screen == VIEW_BOARD) {
        match_release(&ui->shelved);
    }
    ui->screen = screen;
    ui->dialog = ui->dialog == VIEW_HELP ? VIEW_HELP : NO_DIALOG;
    app_pause(ui->app, screen != VIEW_BOARD);
}

void controller_show_game(struct controller *ui)
{
    controller_switch(ui, VIEW_BOARD);
    ui->has_shown_game = true;
}

void controller_show_new_game(struct controller *ui)
{
    const struct match *shown = app_shown(ui->app);
    controller_show_game(ui);
    const int home = app_controls(ui->app).home;
    ui->cursor = home != TTT_NO_BOX ? home : cursor_home(shown->game);
    controller_follow_game(ui);
}

void controller_follow_game(struct controller *ui)
{
    const struct match *match = app_shown(ui->app);
    if (app_check(ui->app, DO_PLAY, TTT_NO_BOX) == APP_BOX_REFUSED) {
        ui->cursor = cursor_follow(match->game, ui->cursor);
    }
}

void controller_leave_friend(struct controller *ui)
{
    link_close(ui->link);
    ui->has_shown_game &= !match_is_with_friend(app_match(ui->app));
    app_save(ui->app);
    app_unseat_friend(ui->app);
}

/* Whether Resume should look among the stored games, which also know how to meet a friend again. */
static bool looks_on_shelf(const struct controller *ui)
{
    const struct match *match = app_match(ui->app);
    return !link_has_friend(ui->link) &&
           (!match_is_resumable(match) || !match_has_persons_move(match) ||
            match_is_stored_with_friend(match));
}

void controller_show_menu(struct controller *ui)
{
    if (ui->screen == VIEW_BOARD && app_advice(ui->app).at[0] != '\0') {
        menu_show_game(&ui->menu, &app_match(ui->app)->settings); /* which the advice is about */
    }
    controller_switch(ui, VIEW_MENU);
    controller_refresh_menu(ui);
}

void controller_refresh_menu(struct controller *ui)
{
    app_save(ui->app); /* so that the recent games are up to date */
    match_release(&ui->shelved);
    ui->memo.at[0] = '\0';
    if (link_has_friend(ui->link)) {
        menu_show_game(&ui->menu, &app_match(ui->app)->settings);
    } else {
        controller_leave_friend(ui);
    }
    if (looks_on_shelf(ui)) {
        history_find_resumable(ui->app, &ui->shelved, &ui->memo);
    }
    menu_open(&ui->menu,
              link_has_friend(ui->link) || ui->shelved.game != NULL ||
                  match_is_resumable(app_match(ui->app)),
              history_has_games(ui->app), app_keeps_games(ui->app));
    ui->menu.due = history_due(ui->app, &ui->menu.preferences.settings);
}

const struct match *controller_resumable(const struct controller *ui)
{
    return ui->shelved.game != NULL ? &ui->shelved : app_match(ui->app);
}

void controller_open(struct controller *ui, struct app *app, struct link *link,
                     struct preferences preferences, bool in_menu)
{
    *ui = (struct controller){.app = app, .link = link, .pointed = TTT_NO_BOX, .win_drawn = 1};
    menu_set_up(&ui->menu, preferences);
    if (link->state != LINK_CLOSED) {
        ui->screen = VIEW_MENU; /* until there is a game to play */
        menu_open(&ui->menu, false, false, false);
    } else if (in_menu) {
        controller_show_menu(ui);
    } else {
        controller_show_new_game(ui);
    }
}

void controller_close(struct controller *ui)
{
    match_release(&ui->shelved);
    export_page_close(&ui->export_page);
    recent_list_close(&ui->recent);
    stats_page_close(&ui->record);
}

void controller_type(struct controller *ui, char character)
{
    const bool names_box = ui->dialog == VIEW_PROMPT;
    char *typed = ui->typed.at;
    const size_t length = strlen(typed);
    const bool is_printable = character >= (names_box ? '!' : ' ') && character <= '~';
    if (character == '\b' && length > 0) {
        size_t last = length - 1;
        while (last > 0 && (typed[last] & 0xC0) == 0x80) { /* within a pasted character */
            last--;
        }
        typed[last] = '\0';
    } else if (is_printable && length < (names_box ? LONGEST_AT_PROMPT : LONGEST_TYPED)) {
        typed[length] = character;
        typed[length + 1] = '\0';
    }
    const int box = names_box ? notation_read(controller_settings(ui)->board, typed) : TTT_NO_BOX;
    ui->cursor = box != TTT_NO_BOX ? box : ui->cursor;
}

void controller_quit(struct controller *ui)
{
    ui->quits = true;
    app_pause(ui->app, true);
}

bool controller_report(struct controller *ui, enum app_status status, int argument)
{
    if (app_status_is_fatal(status)) {
        ui->failure = status;
        controller_quit(ui);
    } else if (status == APP_NO_LINK && ui->link->state == LINK_ENDED) {
        ui->message = text_format("Your friend has left. Resume, in the menu, calls them again.");
    } else {
        ui->message = app_refusal(app_shown(ui->app), argument, status);
    }
    return status == APP_DONE;
}

enum view controller_view(const struct controller *ui)
{
    if (ui->dialog != NO_DIALOG) {
        return (enum view)ui->dialog;
    }
    if (ui->link->state == LINK_INVITING || ui->link->state == LINK_JOINING) {
        return VIEW_WAITING;
    }
    return ui->screen == VIEW_MENU && menu_page(&ui->menu) != PAGE_MAIN ? VIEW_PAGE : ui->screen;
}

struct keyboard controller_keyboard(const struct controller *ui)
{
    return (struct keyboard){controller_view(ui), app_controls(ui->app), ui->has_shown_game};
}

uint64_t controller_sight(const struct controller *ui)
{
    const struct keyboard keyboard = controller_keyboard(ui);
    return keyboard.view == VIEW_BOARD
               ? hash_number((uintptr_t)keyboard.controls.offers, keyboard.controls.phase)
               : keyboard.view;
}

const struct settings *controller_settings(const struct controller *ui)
{
    return ui->screen != VIEW_BOARD ? &ui->menu.preferences.settings
                                    : &app_shown(ui->app)->settings;
}

struct Point2D controller_smallest_window(const struct controller *ui)
{
    return ui->screen != VIEW_BOARD ? (struct Point2D){MIN_COLUMNS, MIN_ROWS}
                                    : layout_smallest_window(controller_settings(ui));
}

bool controller_fits(const struct controller *ui)
{
    const struct Point2D needed = controller_smallest_window(ui);
    return ui->window.x >= needed.x && ui->window.y >= needed.y;
}

struct layout controller_layout(const struct controller *ui)
{
    enum { PARAGRAPH = 240, USUAL_ROWS = 2 }; /* in characters, and the rows that a remark has */
    const struct settings *settings = &app_shown(ui->app)->settings;
    struct Point2D room = ui->window;
    if (app_controls(ui->app).in_course && room.x > 0) {
        const int extra_rows = max((PARAGRAPH + room.x - 1) / room.x - USUAL_ROWS, 0);
        room.y = max(room.y - extra_rows, layout_smallest_window(settings).y);
    }
    struct layout layout = layout_make(settings, room);
    layout.is_flipped = ui->wants_flip && app_controls(ui->app).can_flip;
    return layout;
}

int controller_box_at(const struct controller *ui, struct Point2D point)
{
    const struct layout layout = controller_layout(ui);
    return layout_box_at(&layout, app_shown(ui->app)->game, point);
}

int controller_aimed_box(const struct controller *ui)
{
    return app_check(ui->app, DO_PLAY, ui->pointed) == APP_DONE ? ui->pointed : ui->cursor;
}

bool controller_follows_mouse(const struct controller *ui)
{
    return controller_view(ui) == VIEW_BOARD && app_controls(ui->app).previews &&
           controller_fits(ui);
}

void controller_animate(struct controller *ui, double now)
{
    const bool shows_board = controller_view(ui) == VIEW_BOARD;
    const enum ttt_result result =
        shows_board ? ttt_game_winner(app_shown(ui->app)->game) : TTT_TIE;
    if (ui->was_open && (result == TTT_ONE_WINS || result == TTT_TWO_WINS)) {
        ui->won_at = now;
        ui->win_drawn = 0;
    } else if (ui->win_drawn < 1) {
        ui->win_drawn = now < ui->won_at + WIN_SECONDS ? (now - ui->won_at) / WIN_SECONDS : 1;
    }
    ui->was_open = ui->screen == VIEW_BOARD && app_controls(ui->app).has_cursor &&
                   ttt_game_winner(app_shown(ui->app)->game) == TTT_PLAYING;
}

void controller_painted(struct controller *ui, double now)
{
    if (controller_sight(ui) != ui->painted_sight && ui->painted_sight != 0) {
        ui->clicks_from = now + SECONDS_TO_SEE;
    }
    ui->painted_sight = controller_sight(ui);
    ui->wants_redraw = ui->wants_copy = false;
    ui->notice_shown = app_notice(ui->app)[0] != '\0' && controller_fits(ui) &&
                       (ui->dialog & (VIEW_HELP | VIEW_EXPORT)) == 0;
}
