/* Starts, resumes and opens games, practice, analysis and pages from the menu. */
#include "menu_actions.h"

#include "lesson.h"
#include "menu_friend.h"
#include "menu_layout.h"
#include "practice.h"

static void adopt(struct controller *ui, struct match match)
{
    app_adopt(ui->app, &match);
    controller_show_new_game(ui);
}

static void resume(struct controller *ui)
{
    if (!app_controls(ui->app).shows_match) {
        app_do(ui->app, DO_CLOSE, 0);
        ui->has_shown_game = false; /* the cursor is that of another board */
    }
    if (ui->shelved.game != NULL && ui->memo.at[0] != '\0') {
        menu_friend_resume(ui);
    } else if (ui->shelved.game != NULL) {
        const struct match shelved = ui->shelved;
        ui->shelved.game = NULL;
        adopt(ui, shelved);
    } else {
        (ui->has_shown_game ? controller_show_game : controller_show_new_game)(ui);
    }
}

static enum app_status show_if_opened(struct controller *ui, enum app_status status)
{
    if (status == APP_DONE) {
        controller_show_new_game(ui);
    }
    return status;
}

static enum app_status start(struct controller *ui, enum seating seating)
{
    struct settings settings = ui->menu.preferences.settings;
    settings_seat(&settings, seating);
    return show_if_opened(ui, app_start(ui->app, &settings));
}

static enum app_status practise(struct controller *ui)
{
    controller_leave_friend(ui);
    const struct practice_wish wish = {ui->menu.theme, ui->menu.grade};
    return show_if_opened(ui, app_practise(ui->app, &ui->menu.preferences.settings, wish));
}

static enum app_status learn(struct controller *ui)
{
    controller_leave_friend(ui);
    const int lesson = (int)ui->menu.selected - MENU_LESSON;
    return show_if_opened(ui, app_learn(ui->app, &ui->menu.preferences.settings, lesson));
}

static void list_lessons(struct controller *ui)
{
    struct standing standing;
    standing_read_lessons(ui->app, &ui->menu.preferences.settings, &standing);
    menu_enter_course(&ui->menu, &standing);
}

static void change_value(struct controller *ui, int step)
{
    menu_change_value(&ui->menu, step);
    ui->menu.due = history_due(ui->app, &ui->menu.preferences.settings);
}

/* Releases the match. */
static enum app_status open_analysis(struct controller *ui, struct match *match)
{
    controller_leave_friend(ui);
    const enum app_status status = app_analyse(ui->app, match);
    match_release(match);
    return show_if_opened(ui, status);
}

static enum app_status analyse(struct controller *ui)
{
    struct match empty = {0};
    struct settings settings = ui->menu.preferences.settings;
    settings_seat(&settings, SEATING_TWO_PLAYERS);
    return match_start(&empty, &settings) == TTT_OK ? open_analysis(ui, &empty) : APP_NO_MEMORY;
}

static enum app_status open_screen(struct controller *ui, enum view screen)
{
    controller_switch(ui, screen);
    app_notify(ui->app, "");
    const struct settings *settings = &ui->menu.preferences.settings;
    const struct settings *only = ui->menu.selected == MENU_PROGRESS ? settings : NULL;
    const bool opened = screen == VIEW_RECENT ? recent_list_open(&ui->recent, ui->app, settings)
                                              : stats_page_open(&ui->record, ui->app, only);
    return opened ? APP_DONE : APP_NO_MEMORY;
}

/* A friend may have moved since the list was opened. */
static void update_selected(struct controller *ui)
{
    const struct match *listed = &recent_list_game(&ui->recent, ui->recent.selected)->match;
    const struct match *in_play = app_match(ui->app);
    if (match_is_with_friend(in_play) && listed->identity.id == in_play->identity.id) {
        app_save(ui->app);
        recent_list_update(&ui->recent, in_play);
    }
}

/* A finished game has nothing to continue, so it opens in the review. */
static enum app_status open_selected(struct controller *ui, bool for_review)
{
    if (recent_list_game(&ui->recent, ui->recent.selected) == NULL) {
        return APP_DONE;
    }
    update_selected(ui);
    struct match match = recent_list_take(&ui->recent);
    if (match.is_analysis && !for_review) {
        return open_analysis(ui, &match);
    }
    if (match.is_analysis) { /* to play on from its review makes a game of its own */
        match.is_analysis = false;
        match.is_aided = true; /* already, or the mere look would be stored as that game */
        match.identity = (struct identity){0};
    }
    adopt(ui, match);
    return for_review || match_waiting(app_match(ui->app)) == WAITING_FOR_RESTART
               ? app_do(ui->app, DO_REVIEW, 0)
               : APP_DONE;
}

enum app_status menu_actions_review(struct controller *ui)
{
    return open_selected(ui, true);
}

/* Resume must not offer the game again, so the app lets go of it too. */
void menu_actions_delete(struct controller *ui)
{
    update_selected(ui);
    const struct match *game = &recent_list_game(&ui->recent, ui->recent.selected)->match;
    if (app_forget(ui->app, game)) {
        link_close(ui->link);
        ui->has_shown_game = false;
    }
    recent_list_delete(&ui->recent, ui->app);
    ui->dialog = NO_DIALOG;
    controller_refresh_menu(ui);
    ui->menu.selected = ui->menu.has_recent ? MENU_RECENT : MENU_ANALYSE;
}

enum app_status menu_actions_choose(struct controller *ui)
{
    if (controller_view(ui) == VIEW_RECENT) {
        return open_selected(ui, false);
    }
    if (controller_view(ui) == VIEW_JOIN) {
        menu_friend_join(ui);
        return APP_DONE;
    }
    if (menu_friend_changes_game(ui, ui->menu.selected)) {
        return menu_friend_change_game(ui);
    }
    if (ui->menu.selected >= MENU_LESSON) {
        return learn(ui);
    }
    switch (ui->menu.selected) {
    case MENU_RESUME:
        resume(ui);
        return APP_DONE;
    case MENU_FIRST:
    case MENU_SECOND:
    case MENU_TWO_PLAYERS:
        return start(ui, (enum seating)(ui->menu.selected - MENU_FIRST));
    case MENU_COURSE:
        list_lessons(ui);
        return APP_DONE;
    case MENU_PRACTICE:
    case MENU_THEME:
    case MENU_GRADE:
        return practise(ui);
    case MENU_ANALYSE:
        return analyse(ui);
    case MENU_HOST_HERE:
    case MENU_HOST_ON_NETWORK:
        return menu_friend_host(ui, ui->menu.selected == MENU_HOST_ON_NETWORK);
    case MENU_JOIN:
        controller_switch(ui, VIEW_JOIN);
        ui->typed.at[0] = '\0';
        return APP_DONE;
    case MENU_RECENT:
        return open_screen(ui, VIEW_RECENT);
    case MENU_PROGRESS:
    case MENU_RECORD:
        return open_screen(ui, VIEW_RECORD);
    default:
        if (menu_row(ui->menu.selected)->kind == ROW_PAGE) {
            menu_enter_page(&ui->menu);
        } else {
            /* The value shown is the choice. */
            ui->menu.selected = link_has_friend(ui->link) ? MENU_RESUME : MENU_FIRST;
        }
        return APP_DONE;
    }
}

enum app_status menu_actions_click(struct controller *ui, struct Point2D point)
{
    if (controller_view(ui) == VIEW_RECENT) {
        int first = 0;
        const struct rect rows = recent_list_area(&ui->recent, ui->window, &first);
        if (!rect_holds(rows, point)) {
            return APP_DONE;
        }
        recent_list_select(&ui->recent, ui->app, first + point.y - rows.y);
        return open_selected(ui, false);
    }
    const int step = menu_click(&ui->menu, ui->window, point);
    if (step == 0) {
        return APP_DONE;
    }
    if (menu_row(ui->menu.selected)->kind != ROW_SETTING) {
        return menu_actions_choose(ui);
    }
    change_value(ui, step);
    return APP_DONE;
}

void menu_actions_move(struct controller *ui, struct Point2D direction, bool by_page)
{
    struct recent_list *list = &ui->recent;
    if (controller_view(ui) == VIEW_RECENT) {
        int first = 0;
        const int rows = by_page ? recent_list_area(list, ui->window, &first).height : 1;
        recent_list_select(list, ui->app, list->selected + direction.y * rows);
    } else if (controller_view(ui) == VIEW_RECORD) {
        stats_page_scroll(&ui->record, ui->window, direction.y, by_page);
    } else if (direction.x != 0) {
        change_value(ui, direction.x);
    } else {
        menu_select_next(&ui->menu, direction.y);
    }
}
