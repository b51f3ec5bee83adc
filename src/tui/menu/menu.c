/* Moves through the menu, and keeps its values to games that can be played. */
#include "menu.h"

#include "bounds.h"
#include "games.h"

static const struct board FIRST_CUSTOM_BOARD = {7, 7, 5};

static const struct menu_row rows[MENU_LESSON + 1] = {
    [MENU_GAME] = {PAGE_MAIN, ROW_SETTING, .name = "Game"},
    [MENU_CUSTOM] = {PAGE_MAIN, ROW_PAGE, "Board and rules", .opens = PAGE_CUSTOM},
    [MENU_LEVEL] = {PAGE_MAIN, ROW_SETTING, .name = "Level"},
    [MENU_RESUME] = {PAGE_MAIN, ROW_ACTION, .name = "Resume"},
    [MENU_FIRST] = {PAGE_MAIN, ROW_ACTION, "Play first", .summary = "You are X and start."},
    [MENU_SECOND] = {PAGE_MAIN, ROW_ACTION, "Play second",
                     .summary = "The computer is X and starts."},
    [MENU_TWO_PLAYERS] = {PAGE_MAIN, ROW_ACTION, "Two players",
                          .summary = "Take turns at this keyboard."},
    [MENU_FRIEND] = {PAGE_MAIN, ROW_PAGE, "A friend elsewhere", "Play someone at another terminal.",
                     PAGE_FRIEND},
    [MENU_LEARN] = {PAGE_MAIN, ROW_PAGE, "Learn",
                    "Lessons, puzzles and your progress in this game.", PAGE_LEARN},
    [MENU_MORE] = {PAGE_MAIN, ROW_PAGE, "More",
                   "Analysis, recent games, your record, and who starts.", PAGE_MORE},

    [MENU_WIDTH] = {PAGE_CUSTOM, ROW_SETTING, .name = "Width"},
    [MENU_HEIGHT] = {PAGE_CUSTOM, ROW_SETTING, .name = "Height"},
    [MENU_WIN_LENGTH] = {PAGE_CUSTOM, ROW_SETTING, .name = "In a row"},
    [MENU_RULES] = {PAGE_CUSTOM, ROW_SETTING, .name = "Rules"},

    [MENU_HOST_HERE] = {PAGE_FRIEND, ROW_ACTION, "Host here",
                        .summary =
                            "A friend joins from another terminal on this machine, or over ssh."},
    [MENU_HOST_ON_NETWORK] =
        {PAGE_FRIEND, ROW_ACTION, "Host on the network",
         .summary = "A friend joins from any machine on your network; not encrypted."},
    [MENU_JOIN] = {PAGE_FRIEND, ROW_ACTION, "Join",
                   .summary = "Paste or type the invitation that your friend sent."},

    [MENU_COURSE] = {PAGE_LEARN, ROW_PAGE, "Course", "Lessons of about three minutes each.",
                     PAGE_COURSE},
    [MENU_PRACTICE] = {PAGE_LEARN, ROW_ACTION, "Practice",
                       .summary = "Puzzles for this game, and your own mistakes again."},
    [MENU_THEME] = {PAGE_LEARN, ROW_SETTING, .name = "Theme"},
    [MENU_GRADE] = {PAGE_LEARN, ROW_SETTING, .name = "Grade"},
    [MENU_PROGRESS] = {PAGE_LEARN, ROW_ACTION, "Your progress",
                       .summary = "How far you have come in this game, and what to do next."},

    [MENU_ANALYSE] = {PAGE_MORE, ROW_ACTION, "Analyse",
                      .summary = "Try moves, set up a position or paste a game."},
    [MENU_RECENT] = {PAGE_MORE, ROW_ACTION, "Recent games",
                     .summary = "Continue or review an earlier game."},
    [MENU_RECORD] = {PAGE_MORE, ROW_ACTION, "Your record",
                     .summary = "Wins, losses, ties and practice grades."},
    [MENU_ALTERNATE] = {PAGE_MORE, ROW_SETTING, .name = "Take turns starting"},

    [MENU_LESSON] = {PAGE_COURSE, ROW_ACTION, .name = "Lesson"},
};

const struct menu_row *menu_row(enum menu_entry entry)
{
    return &rows[entry < MENU_LESSON ? entry : MENU_LESSON];
}

const struct lesson *menu_lesson(const struct menu *menu, enum menu_entry entry)
{
    return course_lesson(&menu->preferences.settings, (int)entry - MENU_LESSON);
}

static void suit_level_to_game(struct menu *menu)
{
    struct settings *settings = &menu->preferences.settings;
    if (!menu->preferences.level_is_picked) {
        settings->level = games_find(settings) == 0 ? TTT_RANKED : TTT_MEDIUM;
    }
}

void menu_set_up(struct menu *menu, struct preferences preferences)
{
    *menu = (struct menu){.preferences = preferences, .custom = preferences.settings};
    menu->is_custom = games_find(&preferences.settings) == games_count();
    if (!menu->is_custom) {
        menu->custom.rules = settings_default().rules;
        menu->custom.board = FIRST_CUSTOM_BOARD;
    }
    suit_level_to_game(menu);
}

void menu_show_game(struct menu *menu, const struct settings *game)
{
    struct preferences preferences = menu->preferences;
    preferences.settings.rules = game->rules;
    preferences.settings.board = game->board;
    menu_set_up(menu, preferences);
}

void menu_open(struct menu *menu, bool can_resume, bool has_recent, bool has_record)
{
    menu->has_record = has_record;
    menu->has_recent = has_recent;
    menu->can_resume = can_resume;
    menu->selected = can_resume ? MENU_RESUME : MENU_FIRST;
}

static bool has_use(const struct menu *menu, enum menu_entry entry)
{
    switch (entry) {
    case MENU_CUSTOM:
        return menu->is_custom;
    case MENU_RESUME:
        return menu->can_resume;
    case MENU_RECENT:
        return menu->has_recent;
    case MENU_COURSE:
        return course_count(&menu->preferences.settings) > 0;
    case MENU_PROGRESS:
    case MENU_RECORD:
        return menu->has_record;
    default:
        return entry < MENU_LESSON || menu_lesson(menu, entry) != NULL;
    }
}

bool menu_shows(const struct menu *menu, enum menu_entry entry)
{
    return menu_row(entry)->page == menu_page(menu) && has_use(menu, entry);
}

enum menu_entry menu_parent(const struct menu *menu)
{
    enum menu_entry entry = 0;
    while (menu_row(entry)->opens != menu_page(menu)) {
        entry++;
    }
    return entry;
}

void menu_enter_page(struct menu *menu)
{
    enum menu_entry entry = 0;
    while (menu_row(entry)->page != menu_row(menu->selected)->opens || !has_use(menu, entry)) {
        entry++;
    }
    menu->selected = entry;
}

void menu_enter_course(struct menu *menu, const struct standing *standing)
{
    for (int lesson = 0; lesson < standing->lessons; lesson++) {
        menu->is_done[lesson] = standing_has_done(standing, lesson);
    }
    menu->selected = (enum menu_entry)(MENU_LESSON + max(standing->next_lesson, 0));
}

void menu_select_next(struct menu *menu, int step)
{
    for (int entry = (int)menu->selected + step; entry >= 0 && entry < MENU_ENTRIES;
         entry += step) {
        if (menu_shows(menu, (enum menu_entry)entry)) {
            menu->selected = (enum menu_entry)entry;
            return;
        }
    }
}

static size_t cycle(size_t index, int step, size_t count)
{
    return (index + (step > 0 ? 1 : count - 1)) % count;
}

enum ttt_level menu_next_level(enum ttt_level level, int step)
{
    return (enum ttt_level)(TTT_EASY + cycle(level - TTT_EASY, step, TTT_EXPERT - TTT_EASY + 1));
}

static void change_game(struct menu *menu, int step)
{
    struct settings *settings = &menu->preferences.settings;
    const size_t next =
        cycle(menu->is_custom ? games_count() : games_find(settings), step, games_count() + 1);
    menu->is_custom = next == games_count();
    settings->rules = menu->is_custom ? menu->custom.rules : games_at(next).rules;
    settings->board = menu->is_custom ? menu->custom.board : games_at(next).board;
}

static bool is_playable(const struct settings *settings)
{
    struct ttt_game *game = NULL;
    const enum ttt_status status = settings_create_game(settings, &game);
    ttt_game_destroy(game);
    return status == TTT_OK;
}

/* Rules that are not played on this board bring that of a named game. */
static void change_rules(struct settings *settings, int step)
{
    size_t count = 1;
    while (ttt_rules_name((enum ttt_rules)count) != NULL) {
        count++;
    }
    settings->rules = (enum ttt_rules)cycle(settings->rules, step, count);
    for (size_t i = 0; i < games_count() && !is_playable(settings); i++) {
        settings->board = games_at(i).board;
    }
}

static void change_custom_game(struct menu *menu, int step)
{
    struct settings next = menu->preferences.settings;
    struct board *board = &next.board;
    if (menu->selected == MENU_RULES) {
        change_rules(&next, step);
    }
    board->width += menu->selected == MENU_WIDTH ? step : 0;
    board->height += menu->selected == MENU_HEIGHT ? step : 0;
    board->win_length += menu->selected == MENU_WIN_LENGTH ? step : 0;
    board->win_length = min(board->win_length, max(board->width, board->height));
    const struct board before = menu->preferences.settings.board;
    if (!is_playable(&next) && before.width == before.height) { /* the rules may want a square */
        board->width = board->height = menu->selected == MENU_WIDTH ? board->width : board->height;
    }
    if (is_playable(&next)) {
        menu->custom = menu->preferences.settings = next;
    }
}

static void change_practice(struct menu *menu, int step)
{
    if (menu->selected == MENU_GRADE) {
        menu->grade = (int)cycle((size_t)menu->grade, step, MAX_GRADE + 1);
        return;
    }
    do {
        menu->theme = (enum theme)cycle(menu->theme, step, THEMES);
    } while (menu->theme != THEME_ANY && !theme_applies(menu->theme, &menu->preferences.settings));
}

void menu_change_value(struct menu *menu, int step)
{
    if (menu_row(menu->selected)->kind != ROW_SETTING) {
        return;
    }
    if (menu_page(menu) == PAGE_LEARN) {
        change_practice(menu, step);
        return;
    }
    if (menu->selected == MENU_LEVEL) {
        menu->preferences.settings.level = menu_next_level(menu->preferences.settings.level, step);
        menu->preferences.level_is_picked = true;
    } else if (menu->selected == MENU_GAME) {
        change_game(menu, step);
    } else if (menu->selected == MENU_ALTERNATE) {
        menu->preferences.settings.alternate = !menu->preferences.settings.alternate;
    } else {
        change_custom_game(menu, step);
    }
    suit_level_to_game(menu);
    menu->theme = theme_applies(menu->theme, &menu->preferences.settings) ? menu->theme : THEME_ANY;
    menu->is_changed = true;
}
