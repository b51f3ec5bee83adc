/* Opens the link from the menu. */
#include "menu_friend.h"

#include <string.h>

enum app_status menu_friend_host(struct controller *ui, bool on_network)
{
    struct match match = {0};
    struct settings settings = ui->menu.preferences.settings;
    struct text error;
    settings_seat(&settings, SEATING_FIRST);
    if (match_start(&match, &settings) != TTT_OK) {
        return APP_NO_MEMORY;
    }
    controller_leave_friend(ui);
    if (link_host(ui->link, ui->app, on_network, NO_PORT, &error)) {
        app_seat_friend(ui->app, &match);
        ui->has_shown_game = false;
    } else {
        match_release(&match);
        controller_show_menu(ui);
        app_notify(ui->app, error.at);
    }
    return APP_DONE;
}

void menu_friend_join(struct controller *ui)
{
    struct invitation invitation;
    struct text error = {""};
    struct text line = ui->typed;
    text_tidy(line.at);
    const char *last_space = strrchr(line.at, ' '); /* "tictactoe join" may come first */
    if (invitation_read(last_space != NULL ? last_space + 1 : line.at, &invitation, &error)) {
        controller_leave_friend(ui);
        link_join(ui->link, ui->app, &invitation, &error);
    }
    app_notify(ui->app, error.at);
}

bool menu_friend_explain_failure(struct controller *ui)
{
    if (ui->screen == VIEW_JOIN) {
        app_notify(ui->app, ui->link->failure.at);
        ui->link->failure.at[0] = '\0';
    }
    return ui->screen == VIEW_JOIN;
}

void menu_friend_resume(struct controller *ui)
{
    struct text error;
    if (!link_resume(ui->link, ui->app, &ui->shelved, ui->memo.at, &error)) {
        app_notify(ui->app, error.at);
        return;
    }
    ui->shelved.game = NULL;
    ui->has_shown_game = false;
    if (!ui->link->is_host) {
        controller_show_new_game(ui);
    }
}

bool menu_friend_shows_other_game(const struct controller *ui)
{
    return link_has_friend(ui->link) &&
           !settings_are_same_game(&ui->menu.preferences.settings, &app_match(ui->app)->settings);
}

bool menu_friend_changes_game(const struct controller *ui, enum menu_entry entry)
{
    const enum menu_entry as_hosted =
        ui->link->is_on_network ? MENU_HOST_ON_NETWORK : MENU_HOST_HERE;
    return (entry == MENU_RESUME || entry == as_hosted) && menu_friend_shows_other_game(ui) &&
           app_check(ui->app, DO_CHANGE_GAME, 0) == APP_DONE;
}

enum app_status menu_friend_change_game(struct controller *ui)
{
    const struct match *match = app_match(ui->app);
    struct settings next = match_waiting(match) == WAITING_FOR_RESTART
                               ? settings_for_rematch(match->settings)
                               : match->settings;
    next.rules = ui->menu.preferences.settings.rules;
    next.board = ui->menu.preferences.settings.board;
    const enum app_status status = app_change_game(ui->app, &next);
    if (status == APP_DONE) {
        controller_show_new_game(ui);
    }
    return status;
}
