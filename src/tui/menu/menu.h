/* The menu's entries, and the choices made in them. */
#ifndef MENU_H
#define MENU_H

#include "settings.h"

enum menu_page { PAGE_MAIN, PAGE_CUSTOM, PAGE_FRIEND, PAGE_MORE };

/* In the order in which they are shown. */
enum menu_entry {
    MENU_GAME,
    MENU_CUSTOM,
    MENU_LEVEL,
    MENU_RESUME,
    MENU_FIRST,
    MENU_SECOND,
    MENU_TWO_PLAYERS,
    MENU_FRIEND,
    MENU_PRACTICE,
    MENU_MORE,

    MENU_WIDTH,
    MENU_HEIGHT,
    MENU_WIN_LENGTH,
    MENU_RULES,

    MENU_HOST_HERE,
    MENU_HOST_ON_NETWORK,
    MENU_JOIN,

    MENU_ANALYSE,
    MENU_RECENT,
    MENU_RECORD,
    MENU_ALTERNATE,
    MENU_ENTRIES
};

enum row_kind { ROW_SETTING, ROW_PAGE, ROW_ACTION };

struct menu_row {
    enum menu_page page;
    enum row_kind kind;
    const char *name;
    const char *summary;  /* NULL if that depends on what is chosen */
    enum menu_page opens; /* if it is a ROW_PAGE */
};

extern const struct menu_row menu_rows[MENU_ENTRIES];

struct menu {
    struct preferences preferences; /* for the next game */
    bool is_changed;
    bool is_custom;
    struct settings custom; /* kept while a named game is shown */
    bool can_resume;
    bool has_recent;
    bool has_record;
    enum menu_entry selected; /* its page is the one shown */
};

void menu_set_up(struct menu *menu, struct preferences preferences);

/* Turns the Game row to that game. */
void menu_show_game(struct menu *menu, const struct settings *game);

void menu_open(struct menu *menu, bool can_resume, bool has_recent, bool has_record);

static inline enum menu_page menu_page(const struct menu *menu)
{
    return menu_rows[menu->selected].page;
}

/* The row that opens the page shown, which must not be the main one. */
enum menu_entry menu_parent(const struct menu *menu);

/* From a ROW_PAGE to the top of its page. */
void menu_enter_page(struct menu *menu);

/* Whether it is on the page shown, and has a use now. */
bool menu_shows(const struct menu *menu, enum menu_entry entry);

/* A step is -1 or +1. */
void menu_select_next(struct menu *menu, int step);
void menu_change_value(struct menu *menu, int step);
enum ttt_level menu_next_level(enum ttt_level level, int step);

#endif
