/* Turns actions into commands for the app, and moves the cursor, the menu and the help. */
#include "actions.h"

#include "bounds.h"
#include "cursor.h"
#include "draw/footer.h"
#include "draw/help.h"
#include "menu/menu_actions.h"
#include "notation.h"
#include "wording.h"

#include <string.h>

/* A held key starts to repeat within the first time, and then repeats within the second. */
static const double FIRST_REPEAT_SECONDS = 0.7;
static const double NEXT_REPEAT_SECONDS = 0.3;

/* Shows why a command was refused, if it was. True if it worked. */
static bool report(struct controller *ui, enum app_status status)
{
    if (status == APP_NO_MEMORY) {
        ui->failure = status;
        controller_quit(ui);
    } else {
        ui->message = app_refusal(app_match(ui->app), ui->cursor, status);
    }
    return status == APP_DONE;
}

static void scroll_help(struct controller *ui, int step, bool by_page)
{
    struct help help;
    help_compose(&help, controller_settings(ui), ui->window);
    const int hidden = help.count - help.area.height;
    const int lines = by_page ? help.area.height - 1 : 1;
    ui->help_scroll = clamp(min(ui->help_scroll, hidden) + step * lines, 0, hidden);
}

static void move(struct controller *ui, struct Point2D direction, bool by_page)
{
    if (ui->in_help) {
        scroll_help(ui, direction.y, by_page);
    } else if (ui->in_menu) {
        menu_actions_move(ui, direction, by_page);
    } else if (!app_is_reviewing(ui->app)) {
        ui->cursor = cursor_step(app_match(ui->app)->game, ui->cursor, direction);
    } else if (direction.x != 0) {
        app_review_step(ui->app, direction.x);
    } else if (!app_review_jump(ui->app, direction.y)) {
        ui->message = text_format("No %s move is marked.", direction.y < 0 ? "earlier" : "later");
    }
}

static void place(struct controller *ui, int box)
{
    ui->cursor = box;
    report(ui, app_play(ui->app, box));
}

/* The cursor follows the name as it is typed. */
static void type_at_prompt(struct controller *ui, enum key key)
{
    const size_t length = strlen(ui->typed);
    if ((key == '\b' || key == INPUT_DELETE || key == INPUT_LEFT) && length > 0) {
        ui->typed[length - 1] = '\0';
    } else if (key > ' ' && key < INPUT_DELETE && length + 1 < sizeof ui->typed) {
        ui->typed[length] = (char)key;
        ui->typed[length + 1] = '\0';
    }
    const int box = notation_read(controller_settings(ui)->board, ui->typed);
    ui->cursor = box != TTT_NO_BOX ? box : ui->cursor;
}

static void place_by_name(struct controller *ui)
{
    const struct board board = controller_settings(ui)->board;
    const int box = notation_read(board, ui->typed);
    ui->in_prompt = false;
    if (box != TTT_NO_BOX) {
        place(ui, box);
    } else if (ui->typed[0] != '\0') {
        ui->message = text_format("%s is not a box. Use %s.", text_quote(ui->typed).at,
                                  notation_range(board).at);
    }
}

static void point_to_prompt(struct controller *ui)
{
    ui->message = text_format("To name a box, type : first, as in :b2 and Enter.");
}

static void choose(struct controller *ui)
{
    if (ui->in_menu) {
        report(ui, menu_actions_choose(ui));
    } else if (ui->in_prompt) {
        place_by_name(ui);
    } else if (app_is_reviewing(ui->app)) {
        report(ui, app_play_on(ui->app));
    } else if (ui->after_stray_digit) {
        point_to_prompt(ui); /* whoever typed "h8" did not mean the box at the cursor */
    } else {
        place(ui, ui->cursor);
    }
}

static void click(struct controller *ui, enum view view, struct Point2D point)
{
    if (view == VIEW_MENU || view == VIEW_PAUSE || view == VIEW_RECENT) {
        report(ui, menu_actions_click(ui, point));
    } else if (view == VIEW_GAME) {
        const struct match *match = app_match(ui->app);
        const struct layout layout = controller_layout(ui);
        const int box = layout_box_at(&layout, match->game, point);
        if (box != TTT_NO_BOX) {
            place(ui, box);
        }
    }
}

static void place_by_number(struct controller *ui, enum key digit)
{
    if (!board_has_digits(controller_settings(ui)->board)) {
        point_to_prompt(ui);
    } else if (digit != '0') {
        place(ui, (int)digit - '1');
    }
}

static void step_history(struct controller *ui, enum app_status (*step)(struct app *))
{
    const int turns_before = match_turns(app_match(ui->app));
    if (report(ui, step(ui->app))) {
        ui->message = wording_change(app_match(ui->app), turns_before);
    }
}

static void show_hint(struct controller *ui)
{
    const struct findings *findings = app_findings(ui->app);
    if (findings->done[JOB_HINT]) {
        ui->cursor = app_is_reviewing(ui->app) ? ui->cursor : findings->hint.verdict.best_box;
        ui->message = text_format("%s%s", coach_hint(app_shown(ui->app), &findings->hint).at,
                                  app_knows_win(ui->app) ? " Press w to see how." : "");
    }
}

/* A win that is found is drawn, with its own message. */
static void say_if_no_win(struct controller *ui)
{
    const struct findings *findings = app_findings(ui->app);
    if (findings->done[JOB_WIN] && findings->win.length == 0) {
        ui->message = coach_win(app_shown(ui->app), &findings->win);
    }
}

static void close_view(struct controller *ui)
{
    if (ui->in_help || ui->in_prompt) {
        ui->in_help = ui->in_prompt = false;
    } else if (ui->recent.games != NULL) {
        recent_list_close(&ui->recent);
    } else if (ui->in_menu) {
        controller_show_game(ui);
    } else {
        app_end_review(ui->app);
    }
}

/* A game whose friend will not come is left as one for two players. */
static void open_menu(struct controller *ui)
{
    if (!link_has_friend(ui->link)) {
        link_close(ui->link);
        app_unseat_friend(ui->app);
    }
    controller_show_menu(ui);
}

static void restart(struct controller *ui)
{
    if (ui->link->state == LINK_ENDED) {
        open_menu(ui);
        return;
    }
    report(ui, app_restart(ui->app));
    ui->cursor = cursor_home(app_match(ui->app)->game);
}

static void act(struct controller *ui, enum action action, struct input input)
{
    struct app *app = ui->app;
    switch (action) {
    case ACTION_NONE:
        break;
    case ACTION_MOVE:
    case ACTION_PAGE:
        move(ui, bindings_direction(input.key), action == ACTION_PAGE);
        break;
    case ACTION_CHOOSE:
        choose(ui);
        break;
    case ACTION_NUMBER:
        place_by_number(ui, input.key);
        break;
    case ACTION_PROMPT:
        ui->in_prompt = true;
        ui->typed[0] = '\0';
        break;
    case ACTION_TYPE:
        type_at_prompt(ui, input.key);
        break;
    case ACTION_CLICK:
        click(ui, controller_view(ui), input.at);
        break;
    case ACTION_RESTART:
        restart(ui);
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        step_history(ui, action == ACTION_UNDO ? app_undo : app_redo);
        break;
    case ACTION_HINT:
        report(ui, app_ask_for_hint(app));
        show_hint(ui);
        break;
    case ACTION_OUTCOMES:
        report(ui, app_toggle_outcomes(app));
        break;
    case ACTION_WIN:
        report(ui, app_toggle_win(app));
        say_if_no_win(ui);
        break;
    case ACTION_REVIEW:
        report(ui, ui->in_menu ? menu_actions_review(ui) : app_review(app));
        break;
    case ACTION_RETRY:
        report(ui, app_retry(app));
        break;
    case ACTION_MENU:
        open_menu(ui);
        break;
    case ACTION_HELP:
        ui->in_help = true;
        ui->help_scroll = 0;
        break;
    case ACTION_REDRAW:
        ui->wants_redraw = true;
        break;
    case ACTION_CLOSE:
        close_view(ui);
        break;
    case ACTION_QUIT:
        controller_quit(ui);
        break;
    }
}

static void expect_repeat(struct controller *ui, double until)
{
    ui->repeats_until = until > ui->repeats_until ? until : ui->repeats_until;
}

void actions_handle(struct controller *ui, struct input input, double now)
{
    const enum view view = controller_view(ui);
    if (input.is_pasted) {
        if (view == VIEW_PROMPT) {
            type_at_prompt(ui, input.key);
        }
        return;
    }
    if (!controller_fits(ui)) {
        if (bindings_find(VIEW_GAME, input.key) == ACTION_QUIT) {
            controller_quit(ui);
        }
        return;
    }
    if (input.key == INPUT_CLICK) {
        input.key = footer_key_at(view, ui->window, input.at);
    }
    const enum action action =
        input.key != INPUT_NONE ? bindings_find(view, input.key) : ACTION_NONE;
    /* A held or doubled key must not wipe the result before it has been read. */
    if (action == ACTION_RESTART && input.key == ui->last_key && now < ui->repeats_until) {
        expect_repeat(ui, now + NEXT_REPEAT_SECONDS);
        return;
    }
    ui->last_key = input.key;
    expect_repeat(ui, now + FIRST_REPEAT_SECONDS);
    ui->message.at[0] = '\0';
    /* A notice comes only once, so keys typed ahead and cursor keys must not sweep it away. */
    if (ui->notice_shown && action != ACTION_MOVE) {
        app_notify(ui->app, "");
        ui->notice_shown = false;
    }
    const int turns = ui->in_menu ? 0 : match_turns(app_match(ui->app));
    act(ui, action, input);
    if (!ui->in_menu && match_turns(app_match(ui->app)) != turns) {
        controller_follow_game(ui);
    }
    ui->after_stray_digit =
        action == ACTION_NUMBER && !board_has_digits(controller_settings(ui)->board);
}

static void show_reply(struct controller *ui, double now)
{
    ui->message.at[0] = '\0';
    controller_follow_game(ui);
    expect_repeat(ui, now + NEXT_REPEAT_SECONDS);
    ui->in_prompt &= match_waiting(app_match(ui->app)) != WAITING_FOR_RESTART;
}

void actions_hear(struct controller *ui, unsigned news, double now)
{
    if ((news & NEWS_GAME) != 0) {
        recent_list_close(&ui->recent);
        controller_show_new_game(ui);
    }
    if ((news & (NEWS_GAME | NEWS_MOVE)) != 0) {
        show_reply(ui, now);
    }
    if ((news & NEWS_LINK) != 0) {
        ui->message.at[0] = '\0';
        if (ui->link->state == LINK_CLOSED) {
            controller_quit(ui); /* the guest did not get in, and the command line says why */
        }
    }
}

void actions_job_ended(struct controller *ui, enum job job, enum app_status status, double now)
{
    if (status != APP_DONE) {
        report(ui, status);
    } else if (job == JOB_MOVE) {
        show_reply(ui, now);
    } else if (job == JOB_HINT) {
        show_hint(ui);
    } else if (job == JOB_WIN) {
        ui->message.at[0] = '\0'; /* a hint's, if w came before it was ready */
        say_if_no_win(ui);
    }
}
