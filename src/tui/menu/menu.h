/* The menu's entries, and the choices made in them. */
#ifndef MENU_H
#define MENU_H

#include "standing.h"

enum menu_page { PAGE_MAIN, PAGE_CUSTOM, PAGE_FRIEND, PAGE_LEARN, PAGE_COURSE, PAGE_MORE };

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
    MENU_LEARN,
    MENU_MORE,

    MENU_WIDTH,
    MENU_HEIGHT,
    MENU_WIN_LENGTH,
    MENU_RULES,

    MENU_HOST_HERE,
    MENU_HOST_ON_NETWORK,
    MENU_JOIN,

    MENU_COURSE,
    MENU_PRACTICE,
    MENU_THEME,
    MENU_GRADE,
    MENU_PROGRESS,

    MENU_ANALYSE,
    MENU_RECENT,
    MENU_RECORD,
    MENU_ALTERNATE,

    MENU_LESSON, /* the first of the course; the others follow */
    MENU_ENTRIES = MENU_LESSON + PROGRESS_LESSONS
};

enum row_kind { ROW_SETTING, ROW_PAGE, ROW_ACTION };

struct menu_row {
    enum menu_page page;
    enum row_kind kind;
    const char *name;
    const char *summary;  /* NULL if that depends on what is chosen */
    enum menu_page opens; /* if it is a ROW_PAGE */
};

const struct menu_row *menu_row(enum menu_entry entry);

struct menu {
    struct preferences preferences; /* for the next game */
    bool is_changed;
    bool is_custom;
    struct settings custom; /* kept while a named game is shown */
    bool can_resume;
    bool has_recent;
    bool has_record;
    int due; /* puzzles of the game shown */
    bool is_done[PROGRESS_LESSONS];
    enum theme theme;         /* to practise */
    int grade;                /* likewise; 0 for the player's own */
    enum menu_entry selected; /* its page is the one shown */
};

void menu_set_up(struct menu *menu, struct preferences preferences);

/* Turns the Game row to that game. */
void menu_show_game(struct menu *menu, const struct settings *game);

void menu_open(struct menu *menu, bool can_resume, bool has_recent, bool has_record);

static inline enum menu_page menu_page(const struct menu *menu)
{
    return menu_row(menu->selected)->page;
}

/* The row that opens the page shown, which must not be the main one. */
enum menu_entry menu_parent(const struct menu *menu);

/* From a ROW_PAGE to the top of its page. */
void menu_enter_page(struct menu *menu);

/* Opens the list of lessons at the next one. */
void menu_enter_course(struct menu *menu, const struct standing *standing);

/* NULL if the entry is no lesson of the game shown. */
const struct lesson *menu_lesson(const struct menu *menu, enum menu_entry entry);

/* Whether it is on the page shown, and has a use now. */
bool menu_shows(const struct menu *menu, enum menu_entry entry);

/* A step is -1 or +1. */
void menu_select_next(struct menu *menu, int step);
void menu_change_value(struct menu *menu, int step);
enum ttt_level menu_next_level(enum ttt_level level, int step);

#endif
