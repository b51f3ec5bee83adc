#include "actions.h"

#include "bounds.h"
#include "cursor.h"
#include "exporting.h"
#include "help.h"
#include "menu_actions.h"
#include "notation.h"

static void scroll_help(struct controller *ui, int step, bool by_page)
{
    struct help help;
    help_compose(&help, ui);
    const int hidden = help.count - help.area.height;
    const int lines = by_page ? help.area.height - 1 : 1;
    ui->help_scroll = clamp(min(ui->help_scroll, hidden) + step * lines, 0, hidden);
}

static void turn_help_page(struct controller *ui)
{
    if (ui->help_shows_shapes || help_has_shapes(ui)) {
        ui->help_shows_shapes = !ui->help_shows_shapes;
        ui->help_scroll = 0;
    }
}

static void move(struct controller *ui, struct Point2D direction, bool by_page)
{
    if (ui->dialog == VIEW_HELP) {
        scroll_help(ui, direction.y, by_page);
    } else if (ui->dialog == VIEW_EXPORT) {
        ui->export_page.selected =
            (enum export_way)clamp((int)ui->export_page.selected + direction.y, 0, EXPORT_WAYS - 1);
    } else if (ui->screen != VIEW_BOARD) {
        menu_actions_move(ui, direction, by_page);
    } else if (ui->dialog == VIEW_LEVEL) {
        ui->level = menu_next_level(ui->level, direction.x);
    } else {
        direction.y = controller_layout(ui).is_flipped ? -direction.y : direction.y;
        ui->cursor = cursor_step(app_shown(ui->app)->game, ui->cursor, direction);
    }
}

static void place(struct controller *ui, int box)
{
    ui->cursor = box;
    controller_report(ui, app_do(ui->app, DO_PLAY, box), box);
}

static void open_prompt(struct controller *ui)
{
    const enum app_status status = app_check(ui->app, DO_PLAY, ui->cursor);
    if (status == APP_GAME_OVER || status == APP_NO_LINK) {
        controller_report(ui, status, 0);
        return;
    }
    ui->dialog = VIEW_PROMPT;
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
    ui->dialog = NO_DIALOG;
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
    if ((ui->dialog & (VIEW_EXPORT | VIEW_FILE_NAME | VIEW_OVERWRITE)) != 0) {
        exporting_confirm(ui);
    } else if (ui->screen != VIEW_BOARD) {
        controller_report(ui, menu_actions_choose(ui), 0);
    } else if (ui->dialog == VIEW_PROMPT) {
        place_by_name(ui);
    } else if (ui->after_stray_digit) {
        point_to_prompt(ui); /* whoever typed "h8" did not mean the box at the cursor */
    } else {
        place(ui, ui->cursor);
    }
}

static void click(struct controller *ui, struct Point2D point)
{
    const struct keyboard keyboard = controller_keyboard(ui);
    if ((keyboard.view & (VIEW_MENU | VIEW_PAGE | VIEW_RECENT)) != 0) {
        controller_report(ui, menu_actions_click(ui, point), 0);
    } else if (keyboard.view == VIEW_BOARD && keyboard.controls.has_cursor &&
               controller_box_at(ui, point) != TTT_NO_BOX) {
        place(ui, controller_box_at(ui, point));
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

void actions_show_answer(struct controller *ui)
{
    const struct answer answer = app_take_answer(ui->app);
    if (answer.box != TTT_NO_BOX && app_controls(ui->app).has_cursor) {
        ui->cursor = answer.box;
    }
    if (answer.is_given) {
        ui->message =
            text_format("%s%s", answer.text.at, answer.has_win ? " Press w to see how." : "");
    }
}

static void send_command(struct controller *ui, enum app_command command, enum key key)
{
    const struct Point2D direction = bindings_direction(key);
    const int step = direction.x + direction.y;
    ui->dialog = NO_DIALOG;
    if (controller_report(ui, app_do(ui->app, command, step), step) &&
        (command == DO_RESTART || command == DO_RETRY || command == DO_NEXT)) {
        controller_show_new_game(ui);
    }
    actions_show_answer(ui);
}

static void set_up(struct controller *ui, enum app_command command, enum key key)
{
    const bool is_o = text_lower((char)key) == 'o';
    controller_report(ui, app_do(ui->app, is_o ? DO_PUT_O : command, ui->cursor), ui->cursor);
}

static void flip(struct controller *ui)
{
    ui->wants_flip = !ui->wants_flip;
    ui->message =
        text_format("Row 1 is at the %s. Press f to flip back.", ui->wants_flip ? "bottom" : "top");
}

static void ask_level(struct controller *ui)
{
    const enum ttt_level level = controller_settings(ui)->level;
    if (controller_report(ui, app_check(ui->app, DO_TAKE_ON, (int)level), 0)) {
        ui->level = level;
        ui->dialog = VIEW_LEVEL;
    }
}

static void take_on(struct controller *ui)
{
    ui->dialog = NO_DIALOG;
    controller_report(ui, app_do(ui->app, DO_TAKE_ON, (int)ui->level), 0);
}

static void close_view(struct controller *ui)
{
    if (ui->dialog == VIEW_FILE_NAME || ui->dialog == VIEW_OVERWRITE) {
        ui->dialog = ui->dialog == VIEW_OVERWRITE ? VIEW_FILE_NAME : VIEW_EXPORT;
    } else if (ui->dialog != NO_DIALOG) {
        ui->dialog = NO_DIALOG;
    } else if (ui->screen == VIEW_JOIN) {
        controller_show_menu(ui); /* a call that failed may have ended a game with another friend */
        ui->menu.selected = MENU_JOIN;
    } else if (ui->screen != VIEW_MENU) {
        controller_switch(ui, VIEW_MENU);
    } else if (menu_page(&ui->menu) != PAGE_MAIN) {
        ui->menu.selected = menu_parent(&ui->menu);
    } else {
        controller_show_game(ui);
    }
}

static void ask_resign(struct controller *ui)
{
    if (controller_report(ui, app_check(ui->app, DO_RESIGN, 0), 0)) {
        ui->dialog = VIEW_RESIGN;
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
    case ACTION_TURN_PAGE:
        turn_help_page(ui);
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
        click(ui, input.at);
        break;
    case ACTION_SET_UP:
        set_up(ui, binding->command, input.key);
        break;
    case ACTION_FLIP:
        flip(ui);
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
    case ACTION_COMMAND:
        send_command(ui, binding->command, input.key);
        break;
    case ACTION_REVIEW_RECENT:
        controller_report(ui, menu_actions_review(ui), 0);
        break;
    case ACTION_NARROW:
        recent_list_narrow(&ui->recent, ui->app);
        break;
    case ACTION_ASK_DELETE:
        ui->dialog =
            recent_list_game(&ui->recent, ui->recent.selected) != NULL ? VIEW_DELETE : NO_DIALOG;
        break;
    case ACTION_DELETE:
        menu_actions_delete(ui);
        break;
    case ACTION_EXPORT:
        exporting_open(ui);
        break;
    case ACTION_MENU:
        controller_show_menu(ui);
        break;
    case ACTION_HELP:
        ui->dialog = VIEW_HELP;
        ui->help_shows_shapes = false;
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

void actions_press(struct controller *ui, struct input input)
{
    const struct keyboard keyboard = controller_keyboard(ui);
    const struct binding binding = bindings_find(&keyboard, input.key);
    const bool is_arrow = binding.action == ACTION_MOVE || binding.command == DO_FOLLOW ||
                          (binding.command == DO_STEP && binding.need == NEEDS_NO_CURSOR);
    ui->message.at[0] = '\0';
    /* A notice comes only once, so keys typed ahead and cursor keys must not sweep it away. */
    if (ui->notice_shown && !is_arrow) {
        app_notify(ui->app, "");
        ui->notice_shown = false;
    }
    const uint64_t position = ui->screen == VIEW_BOARD ? match_key(app_shown(ui->app)) : 0;
    act(ui, &binding, input);
    if (ui->screen == VIEW_BOARD && (match_key(app_shown(ui->app)) != position ||
                                     app_controls(ui->app).offers != keyboard.controls.offers)) {
        controller_follow_game(ui);
    }
    ui->after_next_puzzle = binding.command == DO_NEXT;
    ui->after_stray_digit =
        binding.action == ACTION_NUMBER && !board_has_digits(controller_settings(ui)->board);
}
