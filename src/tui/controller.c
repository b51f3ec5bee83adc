/* Switches between the views, and says what each one shows. */
#include "controller.h"

#include "bounds.h"
#include "cursor.h"
#include "notation.h"
#include "setup.h"

#include <math.h>
#include <string.h>

/* A double click may take this long. */
static const double SECONDS_TO_SEE = 0.4;

static const double REFUTATION_SECONDS = 2;

enum { LONGEST_AT_PROMPT = 7, LONGEST_INVITATION = 400 };

void controller_switch(struct controller *ui, enum screen screen)
{
    recent_list_close(&ui->recent);
    stats_page_close(&ui->record);
    if (screen == SCREEN_BOARD) {
        match_release(&ui->shelved);
    }
    ui->screen = screen;
    ui->overlay = ui->overlay == OVERLAY_HELP ? OVERLAY_HELP : OVERLAY_NONE;
    app_pause(ui->app, screen != SCREEN_BOARD);
}

/* Whether the board waits for a move from here. */
static bool is_choosing(const struct controller *ui)
{
    const struct practice_view *practice = controller_practice(ui);
    if (practice != NULL) {
        return practice->phase == PRACTICE_SOLVING;
    }
    if (controller_is_analysing(ui)) {
        return ttt_game_winner(app_shown(ui->app)->game) == TTT_PLAYING;
    }
    return app_mode(ui->app) == MODE_PLAY &&
           match_waiting(app_shown(ui->app)) == WAITING_FOR_PERSON;
}

void controller_show_game(struct controller *ui)
{
    controller_switch(ui, SCREEN_BOARD);
    ui->has_shown_game = true;
}

void controller_show_new_game(struct controller *ui)
{
    const struct match *shown = app_shown(ui->app);
    controller_show_game(ui);
    ui->cursor = controller_practice(ui) != NULL && match_turns(shown) > 0
                     ? ttt_game_player(shown->game)->selectedBox
                     : cursor_home(shown->game);
    controller_follow_game(ui);
}

void controller_follow_game(struct controller *ui)
{
    const struct match *match = app_shown(ui->app);
    if (is_choosing(ui)) {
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
    return app_keeps_games(ui->app) && !link_has_friend(ui->link) &&
           (!match_is_resumable(match) || !match_has_persons_move(match) ||
            match_is_stored_with_friend(match));
}

void controller_show_menu(struct controller *ui)
{
    controller_switch(ui, SCREEN_MENU);
    app_save(ui->app); /* so that the recent games are up to date */
    match_release(&ui->shelved);
    ui->memo.at[0] = '\0';
    if (link_has_friend(ui->link)) {
        menu_show_game(&ui->menu, &app_match(ui->app)->settings);
    } else {
        controller_leave_friend(ui);
    }
    if (looks_on_shelf(ui)) {
        struct text notice = text_format("%s", app_notice(ui->app));
        recent_find_resumable(&ui->shelved, &ui->memo, &notice);
        app_notify(ui->app, notice.at);
    }
    menu_open(&ui->menu,
              link_has_friend(ui->link) || ui->shelved.game != NULL ||
                  match_is_resumable(app_match(ui->app)),
              app_keeps_games(ui->app) && recent_has_games(), app_keeps_games(ui->app));
}

const struct match *controller_resumable(const struct controller *ui)
{
    return ui->shelved.game != NULL ? &ui->shelved : app_match(ui->app);
}

void controller_open(struct controller *ui, struct app *app, struct link *link,
                     struct preferences preferences, bool in_menu)
{
    *ui = (struct controller){
        .app = app, .link = link, .pointed = TTT_NO_BOX, .refuted_until = INFINITY};
    menu_set_up(&ui->menu, preferences);
    if (link->state != LINK_CLOSED) {
        ui->screen = SCREEN_MENU; /* until there is a game to play */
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
    recent_list_close(&ui->recent);
    stats_page_close(&ui->record);
}

void controller_type(struct controller *ui, char character)
{
    const bool names_box = ui->overlay == OVERLAY_PROMPT;
    char *typed = ui->typed.at;
    const size_t length = strlen(typed);
    const bool is_printable = character >= (names_box ? '!' : ' ') && character <= '~';
    if (character == '\b' && length > 0) {
        typed[length - 1] = '\0';
    } else if (is_printable && length < (names_box ? LONGEST_AT_PROMPT : LONGEST_INVITATION)) {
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

const struct practice_view *controller_practice(const struct controller *ui)
{
    return ui->screen == SCREEN_BOARD ? app_practice(ui->app) : NULL;
}

bool controller_is_analysing(const struct controller *ui)
{
    return ui->screen == SCREEN_BOARD && app_mode(ui->app) == MODE_ANALYSIS;
}

/* Blocks go by names such as "the top board", which a flip would make untrue. */
static bool can_flip(const struct controller *ui)
{
    return ttt_game_block_size(app_shown(ui->app)->game) == 0;
}

bool controller_has_key(const struct controller *ui, const struct binding *binding)
{
    if (binding->command == DO_RESIGN && !match_is_with_friend(app_match(ui->app))) {
        return false;
    }
    if (ui->screen != SCREEN_BOARD) {
        return true;
    }
    if (binding->action == ACTION_SET_UP || binding->command == DO_PASS) {
        return setup_is_possible(controller_settings(ui));
    }
    return binding->action == ACTION_FLIP ? can_flip(ui) : !app_is_off(ui->app, binding->command);
}

static enum view view_of_menu(const struct controller *ui)
{
    if (ui->screen != SCREEN_MENU) {
        static const enum view views[] = {[SCREEN_RECENT] = VIEW_RECENT,
                                          [SCREEN_RECORD] = VIEW_RECORD,
                                          [SCREEN_JOIN] = VIEW_JOIN};
        return views[ui->screen];
    }
    if (menu_page(&ui->menu) != PAGE_MAIN) {
        return VIEW_PAGE;
    }
    if (!ui->has_shown_game) {
        return VIEW_MENU;
    }
    if (app_mode(ui->app) == MODE_ANALYSIS) {
        return VIEW_INTERVAL;
    }
    return app_mode(ui->app) == MODE_PRACTICE ? VIEW_RECESS : VIEW_PAUSE;
}

static enum view view_of_practice(const struct practice_view *practice)
{
    switch (practice->phase) {
    case PRACTICE_REFUTED:
        return VIEW_REFUTED;
    case PRACTICE_SOLVED:
    case PRACTICE_SHOWN:
    case PRACTICE_NONE:
        return practice->is_retry ? VIEW_RETRY_OVER : VIEW_PUZZLE_OVER;
    default:
        return practice->is_retry ? VIEW_RETRY : VIEW_PUZZLE;
    }
}

enum view controller_view(const struct controller *ui)
{
    if (ui->overlay != OVERLAY_NONE) {
        static const enum view views[] = {[OVERLAY_HELP] = VIEW_HELP,
                                          [OVERLAY_PROMPT] = VIEW_PROMPT,
                                          [OVERLAY_LEVEL] = VIEW_LEVEL,
                                          [OVERLAY_RESIGN] = VIEW_RESIGN};
        return views[ui->overlay];
    }
    if (ui->link->state == LINK_INVITING || ui->link->state == LINK_JOINING) {
        return VIEW_WAITING;
    }
    if (ui->screen != SCREEN_BOARD) {
        return view_of_menu(ui);
    }
    if (controller_practice(ui) != NULL) {
        return view_of_practice(controller_practice(ui));
    }
    if (controller_win(ui) != NULL) {
        return VIEW_WIN;
    }
    if (app_mode(ui->app) == MODE_REVIEW) {
        return VIEW_REVIEW;
    }
    if (controller_is_analysing(ui)) {
        return ui->is_sideline ? VIEW_SIDELINE : VIEW_ANALYSIS;
    }
    return match_waiting(app_match(ui->app)) == WAITING_FOR_RESTART ? VIEW_RESULT : VIEW_GAME;
}

const struct settings *controller_settings(const struct controller *ui)
{
    return ui->screen != SCREEN_BOARD ? &ui->menu.preferences.settings
                                      : &app_shown(ui->app)->settings;
}

struct Point2D controller_smallest_window(const struct controller *ui)
{
    return ui->screen != SCREEN_BOARD
               ? (struct Point2D){MIN_COLUMNS, MIN_ROWS}
               : layout_smallest_window(controller_settings(ui)->board,
                                        ttt_game_block_size(app_shown(ui->app)->game));
}

bool controller_fits(const struct controller *ui)
{
    const struct Point2D needed = controller_smallest_window(ui);
    return ui->window.x >= needed.x && ui->window.y >= needed.y;
}

int controller_better_box(const struct controller *ui)
{
    const struct match *shown = app_shown(ui->app);
    const int turn = match_turns(shown) - 1;
    return app_mode(ui->app) == MODE_REVIEW && turn >= 0
               ? coach_better_box(shown, &app_game_findings(ui->app)->history, turn)
               : TTT_NO_BOX;
}

struct layout controller_layout(const struct controller *ui)
{
    const struct match *shown = app_shown(ui->app);
    struct layout layout =
        layout_make(shown->settings.board, ttt_game_block_size(shown->game), ui->window);
    layout.is_flipped = ui->wants_flip && can_flip(ui);
    return layout;
}

int controller_aimed_box(const struct controller *ui)
{
    const struct match *match = app_shown(ui->app);
    const bool aims = is_choosing(ui) && controller_win(ui) == NULL;
    const int box =
        ttt_game_check_move(match->game, ui->pointed) == TTT_OK ? ui->pointed : ui->cursor;
    return aims && ttt_game_check_move(match->game, box) == TTT_OK ? box : TTT_NO_BOX;
}

int controller_framed_box(const struct controller *ui)
{
    const struct hint *hint = app_hint(ui->app);
    if (controller_win(ui) != NULL) {
        return TTT_NO_BOX;
    }
    if (app_mode(ui->app) == MODE_REVIEW) {
        return hint != NULL ? hint->verdict.best_box : controller_better_box(ui);
    }
    const unsigned over = VIEW_RESULT | VIEW_PUZZLE_OVER | VIEW_RETRY_OVER | VIEW_REFUTED;
    return (controller_view(ui) & over) != 0 ? TTT_NO_BOX : ui->cursor;
}

const struct ttt_line *controller_win(const struct controller *ui)
{
    const struct practice_view *practice = app_practice(ui->app);
    const struct ttt_line *win = practice != NULL ? &practice->line : app_win(ui->app);
    return win != NULL && win->length > 0 ? win : NULL;
}

static uint64_t hash_of_win(const struct controller *ui)
{
    const struct ttt_line *win = controller_win(ui);
    uint64_t hash = match_key(app_shown(ui->app));
    for (int i = 0; i < win->length; i++) {
        hash = hash_number(hash, (uint64_t)win->boxes[i]);
    }
    return hash;
}

int controller_win_steps(const struct controller *ui)
{
    return controller_win(ui) != NULL && ui->stepped_win == hash_of_win(ui) ? ui->win_steps : 0;
}

void controller_step_win(struct controller *ui, int moves)
{
    if (controller_win(ui) != NULL) {
        ui->win_steps = clamp(controller_win_steps(ui) + moves, 0, controller_win(ui)->length);
        ui->stepped_win = hash_of_win(ui);
    }
}

bool controller_follows_mouse(const struct controller *ui)
{
    return (controller_view(ui) & VIEWS_FOR_MOVES) != 0 && controller_fits(ui) &&
           ttt_game_block_size(app_shown(ui->app)->game) > 0;
}

void controller_painted(struct controller *ui, double now)
{
    const enum view view = controller_view(ui);
    if (view != ui->painted_view && ui->painted_view != 0) {
        ui->clicks_from = now + SECONDS_TO_SEE;
    }
    if (view != VIEW_REFUTED || !controller_fits(ui)) {
        ui->refuted_until = INFINITY;
    } else if (isinf(ui->refuted_until)) {
        ui->refuted_until = now + REFUTATION_SECONDS;
    }
    ui->painted_view = view;
    ui->wants_redraw = false;
    ui->notice_shown = app_notice(ui->app)[0] != '\0' && controller_fits(ui) && view != VIEW_HELP;
}
