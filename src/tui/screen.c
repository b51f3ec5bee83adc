#include "screen.h"

#include "help.h"

static const double REPEAT_SECONDS = 0.3;

static void show_game(struct screen *screen)
{
    const struct board board = screen->app->match.settings.board;
    screen->in_menu = false;
    screen->cursor = (board.height - 1) / 2 * board.width + (board.width - 1) / 2;
}

void screen_open(struct screen *screen, struct app *app, struct settings settings, bool in_menu)
{
    *screen = (struct screen){
        .app = app, .menu = {.settings = settings, .own_board = settings.board}, .in_menu = true};
    menu_open(&screen->menu, match_is_resumable(&app->match));
    if (!in_menu) {
        show_game(screen);
    }
}

enum view screen_view(const struct screen *screen)
{
    if (screen->in_help || screen->in_menu) {
        return screen->in_help ? VIEW_HELP : VIEW_MENU;
    }
    if (screen->app->reviewing) {
        return VIEW_REVIEW;
    }
    return match_waiting(&screen->app->match) == WAITING_FOR_RESTART ? VIEW_RESULT : VIEW_GAME;
}

struct board screen_board(const struct screen *screen)
{
    return screen->in_menu ? screen->menu.settings.board : screen->app->match.settings.board;
}

struct Point2D screen_smallest_window(const struct screen *screen)
{
    return screen->in_menu ? (struct Point2D){MIN_COLUMNS, MIN_ROWS}
                           : layout_smallest_window(screen->app->match.settings.board);
}

bool screen_fits(const struct screen *screen)
{
    const struct Point2D needed = screen_smallest_window(screen);
    return screen->window.x >= needed.x && screen->window.y >= needed.y;
}

int screen_better_box(const struct screen *screen)
{
    const struct app *app = screen->app;
    const int turn = screen->reviewed_turns - 1;
    return turn >= 0 && coach_is_mistake(&app->match, &app->findings.history, turn)
               ? app->findings.history.at[turn].best_box
               : TTT_NO_BOX;
}

static int clamp(int value, int low, int high)
{
    if (value < low) {
        return low;
    }
    return value > high ? high : value;
}

static void move_cursor(struct screen *screen, struct Point2D direction)
{
    const struct board board = screen->app->match.settings.board;
    const int x = clamp(screen->cursor % board.width + direction.x, 0, board.width - 1);
    const int y = clamp(screen->cursor / board.width + direction.y, 0, board.height - 1);
    screen->cursor = y * board.width + x;
}

/* Left and right step one move. Up and down go on to a mistake, or else to the end. */
static void move_review(struct screen *screen, struct Point2D direction)
{
    const int last = match_turns(&screen->app->match);
    int *turns = &screen->reviewed_turns;
    do {
        *turns = clamp(*turns + direction.x + direction.y, 0, last);
    } while (direction.y != 0 && *turns > 0 && *turns < last &&
             screen_better_box(screen) == TTT_NO_BOX);
}

static void move(struct screen *screen, enum view view, struct Point2D direction)
{
    if (view == VIEW_MENU) {
        menu_move(&screen->menu, direction);
    } else if (view == VIEW_HELP) {
        screen->help_scroll = clamp(screen->help_scroll + direction.y, 0,
                                    help_hidden_lines(screen_board(screen), screen->window));
    } else if (view == VIEW_REVIEW) {
        move_review(screen, direction);
    } else {
        move_cursor(screen, direction);
    }
}

static void choose_in_menu(struct screen *screen, int step)
{
    struct menu *menu = &screen->menu;
    if (menu->selected >= MENU_LEVEL) {
        menu_move(menu, (struct Point2D){step, 0});
        return;
    }
    if (menu->selected == MENU_RESUME) {
        menu->settings = screen->app->match.settings;
        menu->own_board = menu->settings.board;
    } else {
        settings_seat(&menu->settings, (enum seating)(menu->selected - MENU_FIRST));
        screen->failure = app_start(screen->app, &menu->settings);
    }
    if (screen->failure == TTT_OK) {
        show_game(screen);
    }
}

static void place(struct screen *screen, int box)
{
    screen->cursor = box;
    screen->message = app_play(screen->app, box);
}

static void choose(struct screen *screen, enum view view)
{
    if (view == VIEW_MENU) {
        choose_in_menu(screen, +1);
    } else if (view == VIEW_REVIEW) {
        app_play_on_from(screen->app, screen->reviewed_turns);
    } else {
        place(screen, screen->cursor);
    }
}

static void click(struct screen *screen, enum view view, struct Point2D point)
{
    if (view == VIEW_MENU) {
        const int step = menu_click(&screen->menu, screen->window, point);
        if (step != 0) {
            choose_in_menu(screen, step);
        }
        return;
    }
    const struct match *match = &screen->app->match;
    const struct layout layout = layout_make(match->settings.board, screen->window);
    const int box = layout_box_at(&layout, match->game, point);
    if (box != TTT_NO_BOX) {
        place(screen, box);
    }
}

static void place_by_number(struct screen *screen, enum key digit)
{
    if (board_is_classic(screen->app->match.settings.board)) {
        place(screen, (int)digit - '1');
    } else {
        screen->message = text_format("Number keys are for 3x3. Use the arrows and Enter.");
    }
}

static void show_hint(struct screen *screen)
{
    const struct app *app = screen->app;
    if (app->findings.done[JOB_HINT]) {
        screen->cursor = app->findings.hint.verdict.best_box;
        screen->message = coach_hint(&app->match, &app->findings.hint);
    }
}

static void act(struct screen *screen, enum view view, struct input input)
{
    struct app *app = screen->app;
    switch (bindings_find(view, input.key)) {
    case ACTION_NONE:
        break;
    case ACTION_MOVE:
        move(screen, view, bindings_direction(input.key));
        break;
    case ACTION_CHOOSE:
        choose(screen, view);
        break;
    case ACTION_NUMBER:
        place_by_number(screen, input.key);
        break;
    case ACTION_CLICK:
        click(screen, view, input.at);
        break;
    case ACTION_RESTART:
        screen->failure = app_restart(app);
        show_game(screen);
        break;
    case ACTION_UNDO:
        screen->message = app_undo(app);
        break;
    case ACTION_REDO:
        screen->message = app_redo(app);
        break;
    case ACTION_HINT:
        screen->message = app_ask_for_hint(app);
        show_hint(screen);
        break;
    case ACTION_OUTCOMES:
        app->shows_outcomes = !app->shows_outcomes;
        break;
    case ACTION_REVIEW:
        screen->reviewed_turns = match_turns(&app->match);
        screen->message = app_review(app);
        break;
    case ACTION_MENU:
        screen->in_menu = true;
        menu_open(&screen->menu, match_is_resumable(&app->match));
        break;
    case ACTION_HELP:
        screen->in_help = true;
        screen->help_scroll = 0;
        break;
    case ACTION_REDRAW:
        screen->wants_redraw = true;
        break;
    case ACTION_CLOSE:
        screen->in_help = app->reviewing = false;
        break;
    case ACTION_QUIT:
        screen->quits = true;
        break;
    }
}

void screen_handle(struct screen *screen, struct input input, double now)
{
    const enum view view = screen_view(screen);
    if (!screen_fits(screen)) {
        screen->quits = bindings_find(VIEW_GAME, input.key) == ACTION_QUIT;
        return;
    }
    /* A double Enter must not wipe the result before it has been read. */
    if (view == VIEW_RESULT && input.key == screen->last_move_key &&
        now - screen->last_move_at < REPEAT_SECONDS) {
        return;
    }
    screen->message.at[0] = '\0';
    /* A notice comes only once, so keys typed ahead and cursor keys must not sweep it away. */
    if (screen->notice_shown && bindings_find(view, input.key) != ACTION_MOVE) {
        screen->app->notice.at[0] = '\0';
        screen->notice_shown = false;
    }
    const unsigned revision = screen->app->revision;
    act(screen, view, input);
    if (screen->app->revision != revision) {
        screen->last_move_key = input.key;
        screen->last_move_at = now;
    }
}

void screen_painted(struct screen *screen)
{
    screen->wants_redraw = false;
    screen->notice_shown =
        screen->app->notice.at[0] != '\0' && screen_fits(screen) && !screen->in_help;
}

enum job screen_next_job(const struct screen *screen)
{
    return screen->in_menu ? JOB_NONE : app_next_job(screen->app);
}

void screen_job_ended(struct screen *screen, enum job job, double now)
{
    if (job == JOB_MOVE) {
        screen->message.at[0] = '\0';
        screen->last_move_at = now;
    } else if (job == JOB_HINT) {
        show_hint(screen);
    }
}
