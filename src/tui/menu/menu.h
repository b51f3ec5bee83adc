/* The menu's entries, and the choices made in them. */
#ifndef MENU_H
#define MENU_H

#include "settings.h"

enum menu_entry {
    MENU_RESUME,
    MENU_FIRST,
    MENU_SECOND,
    MENU_TWO_PLAYERS,
    MENU_HOST,
    MENU_RECENT,
    MENU_LEVEL, /* this and the rest hold a value */
    MENU_GAME,
    MENU_WIDTH,
    MENU_HEIGHT,
    MENU_WIN_LENGTH,
    MENU_RULES,
    MENU_ALTERNATE,
    MENU_ENTRIES
};

struct menu {
    struct preferences preferences; /* for the next game */
    bool is_changed;
    bool is_custom;
    struct settings custom; /* kept while a named game is shown */
    bool hosts_on_network;
    bool can_resume;
    bool has_recent;
    enum menu_entry selected;
};

void menu_set_up(struct menu *menu, struct preferences preferences);
void menu_open(struct menu *menu, bool can_resume, bool has_recent);

/* Resume and the list need a game, and only the custom game has a size and rules to set. */
bool menu_shows(const struct menu *menu, enum menu_entry entry);

/* A step is -1 or +1. */
void menu_select_next(struct menu *menu, int step);
void menu_change_value(struct menu *menu, int step);

#endif
