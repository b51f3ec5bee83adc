/* Turns actions into commands for the app, and moves the cursor, the menu and the help. */
#include "actions.h"

#include "bounds.h"
#include "cursor.h"
#include "draw/footer.h"
#include "draw/help.h"
#include "menu/menu_actions.h"
#include "menu/menu_friend.h"
#include "messages.h"
#include "notation.h"
#include "pasting.h"

#include <math.h>
#include <string.h>

/* A held key starts to repeat within the first time, and then repeats within the second. */
static const double FIRST_REPEAT_SECONDS = 0.7;
static const double NEXT_REPEAT_SECONDS = 0.3;

/* Shows why a command was refused, if it was. True if it worked. */
static bool report(struct controller *ui, enum app_status status, int argument)
{
    if (status == APP_NO_MEMORY) {
        ui->failure = status;
        controller_quit(ui);
    } else if (status == APP_NO_LINK && ui->link->state == LINK_ENDED) {
        ui->message = text_format("Your friend has left. Resume, in the menu, calls them again.");
    } else if (status != APP_NOT_YOUR_TURN || controller_practice(ui) == NULL) {
        ui->message = app_refusal(app_shown(ui->app), argument, status);
    }
    return status == APP_DONE;
}

static void scroll_help(struct controller *ui, int step, bool by_page)
{
    struct help help;
    help_compose(&help, ui);
    const int hidden = help.count - help.area.height;
    const int lines = by_page ? help.area.height - 1 : 1;
    ui->help_scroll = clamp(min(ui->help_scroll, hidden) + step * lines, 0, hidden);
}

static void move(struct controller *ui, struct Point2D direction, bool by_page)
{
    if (ui->overlay == OVERLAY_HELP) {
        scroll_help(ui, direction.y, by_page);
    } else if (ui->screen != SCREEN_BOARD) {
        menu_actions_move(ui, direction, by_page);
    } else if (ui->overlay == OVERLAY_LEVEL) {
        ui->level = menu_next_level(ui->level, direction.x);
    } else {
        direction.y = controller_layout(ui).is_flipped ? -direction.y : direction.y;
        ui->cursor = cursor_step(app_shown(ui->app)->game, ui->cursor, direction);
    }
}

static void place(struct controller *ui, int box)
{
    ui->cursor = box;
    report(ui, app_do(ui->app, DO_PLAY, box), box);
}

static void open_prompt(struct controller *ui)
{
    const enum app_status status = app_check(ui->app, DO_PLAY, ui->cursor);
    if (status == APP_GAME_OVER || status == APP_NO_LINK) {
        report(ui, status, 0);
        return;
    }
    ui->overlay = OVERLAY_PROMPT;
    ui->typed.at[0] = '\0';
}

static void type_at_prompt(struct controller *ui, enum key key)
{
    if (key == INPUT_DELETE || key == INPUT_LEFT) {
        controller_type(ui, '\b');
    } else if (key < INPUT_DELETE) {
        controller_type(ui, (char)key);
    }
}

static void place_by_name(struct controller *ui)
{
    const struct board board = controller_settings(ui)->board;
    const int box = notation_read(board, ui->typed.at);
    const enum app_status status = app_check(ui->app, DO_PLAY, box);
    if (status == APP_NOT_YOUR_TURN || status == APP_NO_LINK) {
        return; /* the name stays, ready for the turn */
    }
    ui->overlay = OVERLAY_NONE;
    if (box != TTT_NO_BOX) {
        place(ui, box);
    } else if (ui->typed.at[0] != '\0') {
        ui->message = text_format("%s is not a box. Use %s.", text_quote(ui->typed.at).at,
                                  notation_range(board).at);
    }
}

static void point_to_prompt(struct controller *ui)
{
    ui->message = text_format("To name a box, type : first, as in :b2 and Enter.");
}

static void choose(struct controller *ui)
{
    if (ui->screen != SCREEN_BOARD) {
        report(ui, menu_actions_choose(ui), 0);
    } else if (ui->overlay == OVERLAY_PROMPT) {
        place_by_name(ui);
    } else if (ui->after_stray_digit) {
        point_to_prompt(ui); /* whoever typed "h8" did not mean the box at the cursor */
    } else {
        place(ui, ui->cursor);
    }
}

static int box_at(const struct controller *ui, struct Point2D point)
{
    const struct layout layout = controller_layout(ui);
    return layout_box_at(&layout, app_shown(ui->app)->game, point);
}

static void click(struct controller *ui, enum view view, struct Point2D point)
{
    if ((view & (VIEW_MENU | VIEW_PAUSE | VIEW_RECESS | VIEW_INTERVAL | VIEW_PAGE | VIEW_RECENT)) !=
        0) {
        report(ui, menu_actions_click(ui, point), 0);
    } else if ((view & VIEWS_FOR_MOVES) != 0) {
        const int box = box_at(ui, point);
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

/* Says what the coach has found, once it has. A win is drawn, with its own message. */
static void show_answer(struct controller *ui, enum app_command question)
{
    const struct hint *hint = app_hint(ui->app);
    const struct ttt_line *win = app_win(ui->app);
    const struct practice_view *practice = app_practice(ui->app);
    if (practice != NULL) {
        const bool names_box = question == DO_HINT && practice->hinted_box != TTT_NO_BOX;
        ui->cursor = names_box ? practice->hinted_box : ui->cursor;
    } else if (question == DO_HINT && hint != NULL) {
        ui->cursor = app_mode(ui->app) == MODE_REVIEW ? ui->cursor : hint->verdict.best_box;
        ui->message = text_format("%s%s", coach_hint(app_shown(ui->app), hint).at,
                                  app_knows_win(ui->app) ? " Press w to see how." : "");
    } else if (question == DO_WIN && win != NULL) {
        ui->message = win->length == 0 ? coach_win(app_shown(ui->app), win) : (struct text){""};
    }
}

static void send_command(struct controller *ui, enum app_command command, enum key key)
{
    const struct Point2D direction = bindings_direction(key);
    const int step = direction.x + direction.y;
    const int turns_before = match_turns(app_shown(ui->app));
    ui->overlay = OVERLAY_NONE;
    if (!report(ui, app_do(ui->app, command, step), step)) {
        return;
    }
    if (command == DO_WIN || command == DO_ANSWER) {
        ui->win_steps = 0;
    }
    if (command == DO_RETRY || command == DO_NEXT) {
        controller_show_new_game(ui);
    }
    ui->is_sideline |= command == DO_ANALYSE;
    if (command == DO_UNDO || command == DO_REDO) {
        ui->message = message_change(app_shown(ui->app), turns_before);
    }
    show_answer(ui, command);
}

static void set_up(struct controller *ui, enum app_command command, enum key key)
{
    const bool is_o = text_lower((char)key) == 'o';
    report(ui, app_do(ui->app, is_o ? DO_PUT_O : command, ui->cursor), ui->cursor);
}

static void flip(struct controller *ui, const struct binding *binding)
{
    if (controller_has_key(ui, binding)) {
        ui->wants_flip = !ui->wants_flip;
        ui->message = text_format("Row 1 is at the %s. Press f to flip back.",
                                  ui->wants_flip ? "bottom" : "top");
    }
}

static void ask_level(struct controller *ui)
{
    const enum ttt_level level = controller_settings(ui)->level;
    if (report(ui, app_check(ui->app, DO_TAKE_ON, (int)level), 0)) {
        ui->level = level;
        ui->overlay = OVERLAY_LEVEL;
    }
}

static void take_on(struct controller *ui)
{
    ui->overlay = OVERLAY_NONE;
    report(ui, app_do(ui->app, DO_TAKE_ON, (int)ui->level), 0);
}

static void close_view(struct controller *ui)
{
    if (ui->overlay != OVERLAY_NONE) {
        ui->overlay = OVERLAY_NONE;
    } else if (ui->screen == SCREEN_JOIN) {
        controller_show_menu(ui); /* a call that failed may have ended a game with another friend */
        ui->menu.selected = MENU_JOIN;
    } else if (ui->screen != SCREEN_MENU) {
        controller_switch(ui, SCREEN_MENU);
    } else if (menu_page(&ui->menu) != PAGE_MAIN) {
        ui->menu.selected = menu_parent(&ui->menu);
    } else {
        controller_show_game(ui);
    }
}

static void restart(struct controller *ui)
{
    report(ui, app_do(ui->app, DO_RESTART, 0), 0);
    ui->cursor = cursor_home(app_match(ui->app)->game);
}

static void ask_resign(struct controller *ui)
{
    if (report(ui, app_check(ui->app, DO_RESIGN, 0), 0)) {
        ui->overlay = OVERLAY_RESIGN;
    }
}

static void act(struct controller *ui, const struct binding *binding, struct input input)
{
    const enum action action = binding->action;
    switch (action) {
    case ACTION_NONE:
        break;
    case ACTION_MOVE:
    case ACTION_PAGE:
        move(ui, bindings_direction(input.key), action == ACTION_PAGE);
        break;
    case ACTION_STEP_WIN:
        controller_step_win(ui, bindings_direction(input.key).x);
        break;
    case ACTION_CHOOSE:
        choose(ui);
        break;
    case ACTION_NUMBER:
        place_by_number(ui, input.key);
        break;
    case ACTION_PROMPT:
        open_prompt(ui);
        break;
    case ACTION_TYPE:
        type_at_prompt(ui, input.key);
        break;
    case ACTION_CLICK:
        click(ui, controller_view(ui), input.at);
        break;
    case ACTION_SET_UP:
        set_up(ui, binding->command, input.key);
        break;
    case ACTION_FLIP:
        flip(ui, binding);
        break;
    case ACTION_ASK_LEVEL:
        ask_level(ui);
        break;
    case ACTION_TAKE_ON:
        take_on(ui);
        break;
    case ACTION_ASK_RESIGN:
        ask_resign(ui);
        break;
    case ACTION_RESTART:
        restart(ui);
        break;
    case ACTION_COMMAND:
        send_command(ui, binding->command, input.key);
        break;
    case ACTION_REVIEW_RECENT:
        report(ui, menu_actions_review(ui), 0);
        break;
    case ACTION_MENU:
        controller_show_menu(ui);
        break;
    case ACTION_HELP:
        ui->overlay = OVERLAY_HELP;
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

static bool places_mark(enum key key)
{
    const enum action action = bindings_find(VIEW_PUZZLE, key)->action;
    return action == ACTION_CHOOSE || action == ACTION_NUMBER || action == ACTION_CLICK;
}

/* A held or doubled key must not wipe a result before it has been read, nor answer a new puzzle. */
static bool must_not_repeat(const struct controller *ui, enum key key)
{
    const enum view view = controller_view(ui);
    return ui->after_next_puzzle ||
                   (view & (VIEW_PUZZLE_OVER | VIEW_RETRY_OVER | VIEW_REFUTED)) != 0
               ? places_mark(key)
               : bindings_find(view, key)->action == ACTION_RESTART;
}

static void take_back_refuted_move(struct controller *ui)
{
    ui->refuted_until = INFINITY;
    report(ui, app_do(ui->app, DO_UNDO, 0), 0);
}

bool actions_pass_time(struct controller *ui, double now)
{
    const bool is_due = now >= ui->refuted_until && controller_view(ui) == VIEW_REFUTED;
    if (is_due) {
        take_back_refuted_move(ui);
    }
    return is_due;
}

static void press(struct controller *ui, struct input input)
{
    const struct binding *binding = bindings_find(controller_view(ui), input.key);
    const enum action action = binding->action;
    ui->message.at[0] = '\0';
    /* A notice comes only once, so keys typed ahead and cursor keys must not sweep it away. */
    if (ui->notice_shown && action != ACTION_MOVE && action != ACTION_STEP_WIN &&
        (binding->command != DO_STEP || controller_is_analysing(ui))) {
        app_notify(ui->app, "");
        ui->notice_shown = false;
    }
    const int turns = ui->screen != SCREEN_BOARD ? 0 : match_turns(app_shown(ui->app));
    const enum mode mode = app_mode(ui->app);
    act(ui, binding, input);
    if (ui->screen == SCREEN_BOARD &&
        (match_turns(app_shown(ui->app)) != turns || app_mode(ui->app) != mode)) {
        controller_follow_game(ui);
    }
    ui->after_next_puzzle = binding->command == DO_NEXT;
    ui->after_stray_digit =
        action == ACTION_NUMBER && !board_has_digits(controller_settings(ui)->board);
}

void actions_handle(struct controller *ui, struct input input, double now)
{
    const enum view view = controller_view(ui);
    if (input.key == INPUT_MOTION) {
        ui->pointed = controller_follows_mouse(ui) ? box_at(ui, input.at) : TTT_NO_BOX;
        return;
    }
    ui->pointed = TTT_NO_BOX;
    if (input.key == INPUT_PASTE) {
        if (pasting_take(ui, input.paste) != APP_DONE) {
            report(ui, APP_NO_MEMORY, 0);
        }
        return;
    }
    if (!controller_fits(ui)) {
        if (bindings_find(VIEW_GAME, input.key)->action == ACTION_QUIT) {
            controller_quit(ui);
        }
        return;
    }
    if (input.key == INPUT_CLICK) {
        /* Or the second half of a double click would land on what the first brought up. */
        if (view != ui->painted_view || now < ui->clicks_from) {
            return;
        }
        input.key = footer_key_at(ui, input.at);
    }
    if (must_not_repeat(ui, input.key) && input.key == ui->last_key && now < ui->repeats_until) {
        expect_repeat(ui, now + NEXT_REPEAT_SECONDS);
        return;
    }
    ui->last_key = input.key;
    /* Puzzles go by quickly, so there a second Enter is soon meant. */
    expect_repeat(
        ui, now + (controller_practice(ui) != NULL ? NEXT_REPEAT_SECONDS : FIRST_REPEAT_SECONDS));
    if (view == VIEW_REFUTED) {
        take_back_refuted_move(ui);
    }
    if (view != VIEW_REFUTED || !places_mark(input.key)) {
        press(ui, input);
    }
}

static void show_reply(struct controller *ui, double now)
{
    ui->message.at[0] = '\0';
    controller_follow_game(ui);
    expect_repeat(ui, now + NEXT_REPEAT_SECONDS);
    const struct practice_view *practice = app_practice(ui->app);
    const bool is_over = practice != NULL
                             ? practice->phase != PRACTICE_SOLVING
                             : match_waiting(app_shown(ui->app)) == WAITING_FOR_RESTART;
    if (ui->overlay != OVERLAY_HELP && is_over && !controller_is_analysing(ui)) {
        ui->overlay = OVERLAY_NONE;
    }
}

void actions_hear(struct controller *ui, unsigned news, double now)
{
    if ((news & NEWS_GAME) != 0) {
        controller_show_new_game(ui);
    }
    if ((news & (NEWS_GAME | NEWS_MOVE)) != 0) {
        show_reply(ui, now);
    }
    if ((news & NEWS_LINK) != 0) {
        ui->message.at[0] = '\0';
        if (ui->link->state == LINK_CLOSED && !menu_friend_explain_failure(ui)) {
            controller_quit(ui); /* the guest did not get in, and the command line says why */
        }
    }
}

void actions_job_ended(struct controller *ui, enum job job, enum app_status status, double now)
{
    if (status != APP_DONE) {
        report(ui, status, 0);
    } else if (job == JOB_MOVE || job == JOB_VERDICT) {
        show_reply(ui, now);
    } else if (job == JOB_PUZZLE && controller_practice(ui) != NULL) {
        controller_show_new_game(ui);
    } else if (job == JOB_HINT || job == JOB_WIN) {
        show_answer(ui, job == JOB_HINT ? DO_HINT : DO_WIN);
    }
}
