/* Moves through the menu, and keeps its values to games that can be played. */
#include "menu.h"

#include "bounds.h"
#include "games.h"

static const struct board FIRST_CUSTOM_BOARD = {7, 7, 5};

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
        menu->custom.rules = TTT_STANDARD;
        menu->custom.board = FIRST_CUSTOM_BOARD;
    }
    suit_level_to_game(menu);
}

void menu_open(struct menu *menu, bool can_resume, bool has_recent)
{
    menu->has_recent = has_recent;
    menu->can_resume = can_resume;
    menu->selected = can_resume ? MENU_RESUME : MENU_FIRST;
}

bool menu_shows(const struct menu *menu, enum menu_entry entry)
{
    if (entry == MENU_RESUME || entry == MENU_RECENT) {
        return entry == MENU_RESUME ? menu->can_resume : menu->has_recent;
    }
    return menu->is_custom || entry < MENU_WIDTH || entry > MENU_RULES;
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

static void change_level(struct preferences *preferences, int step)
{
    size_t index = 0;
    while (settings_levels[index] != preferences->settings.level) {
        index++;
    }
    preferences->settings.level = settings_levels[cycle(index, step, LEVELS)];
    preferences->level_is_picked = true;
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
    if (is_playable(&next)) {
        menu->custom = menu->preferences.settings = next;
    }
}

void menu_change_value(struct menu *menu, int step)
{
    menu->hosts_on_network ^= menu->selected == MENU_HOST;
    if (menu->selected < MENU_LEVEL) {
        return;
    }
    if (menu->selected == MENU_LEVEL) {
        change_level(&menu->preferences, step);
    } else if (menu->selected == MENU_GAME) {
        change_game(menu, step);
    } else if (menu->selected == MENU_ALTERNATE) {
        menu->preferences.settings.alternate = !menu->preferences.settings.alternate;
    } else {
        change_custom_game(menu, step);
    }
    suit_level_to_game(menu);
    menu->is_changed = true;
}
