/* What the full screen remembers beside the game itself. */
#ifndef CONTROLLER_H
#define CONTROLLER_H

#include "app.h"
#include "bindings.h"
#include "draw/layout.h"
#include "link.h"
#include "menu/menu.h"
#include "menu/recent_list.h"
#include "menu/stats_page.h"
#include "practice.h"

enum screen { SCREEN_BOARD, SCREEN_MENU, SCREEN_RECENT, SCREEN_RECORD, SCREEN_JOIN };

/* What lies over the screen. */
enum overlay { OVERLAY_NONE, OVERLAY_HELP, OVERLAY_PROMPT, OVERLAY_LEVEL, OVERLAY_RESIGN };

struct controller {
    struct app *app;
    struct link *link;
    struct Point2D window;
    enum screen screen;
    enum overlay overlay;
    struct menu menu;
    struct match shelved;      /* what Resume offers, if that is not the game in the app */
    struct text memo;          /* how to meet the friend of that game again, or "" */
    struct recent_list recent; /* on its own screen only */
    struct stats_page record;  /* likewise */
    bool has_shown_game;       /* so the menu can go back to it */
    int help_scroll;
    struct text typed;    /* at the prompt, or as an invitation */
    enum ttt_level level; /* on offer, to play on against */
    bool is_sideline;     /* the analysis board was opened from a review */
    bool wants_flip;
    int cursor;
    int pointed; /* the box under the mouse, if that has moved since the last key; or TTT_NO_BOX */
    uint64_t stepped_win; /* a hash of the forced win that `win_steps` belongs to */
    int win_steps;
    struct text message; /* an answer to the last key */
    bool after_stray_digit;
    bool after_next_puzzle;
    enum key last_key;
    double repeats_until; /* before then, that key is taken to be held down */
    enum view painted_view;
    double clicks_from;   /* before then, the player cannot have seen that view */
    double refuted_until; /* when the wrong move on the screen is taken back; or INFINITY */
    bool notice_shown;
    bool wants_redraw;
    bool quits;
    enum app_status failure;
};

/* With the menu, or else with the app's game. */
void controller_open(struct controller *ui, struct app *app, struct link *link,
                     struct preferences preferences, bool in_menu);

void controller_close(struct controller *ui);

enum view controller_view(const struct controller *ui);

/* The puzzle or the retry, if that is on the screen; or NULL. */
const struct practice_view *controller_practice(const struct controller *ui);

/* Whether the analysis board is on the screen. */
bool controller_is_analysing(const struct controller *ui);

/* Whether the key has a use at all in this game. */
bool controller_has_key(const struct controller *ui, const struct binding *binding);

/* Those of the game, or those chosen in the menu. */
const struct settings *controller_settings(const struct controller *ui);

/* The game that Resume would continue, if the menu offers it. */
const struct match *controller_resumable(const struct controller *ui);

struct Point2D controller_smallest_window(const struct controller *ui);
bool controller_fits(const struct controller *ui);

/* The better box, if the review stands at a faulty move; otherwise TTT_NO_BOX. */
int controller_better_box(const struct controller *ui);

/* The player's cursor; in a review, the hint or the better box. May be TTT_NO_BOX. */
int controller_framed_box(const struct controller *ui);

/* The box under the mouse, or else the cursor's, while a person may play it; or TTT_NO_BOX. */
int controller_aimed_box(const struct controller *ui);

/* Of the game, in a window that fits it. */
struct layout controller_layout(const struct controller *ui);

/* The moves to number on the board: a forced win, or a puzzle's answer or refutation; or NULL. */
const struct ttt_line *controller_win(const struct controller *ui);

/* How many of its moves the player has stepped past. Any other win starts from 0. */
int controller_win_steps(const struct controller *ui);
void controller_step_win(struct controller *ui, int moves);

/* Whether anything on the screen follows the mouse. */
bool controller_follows_mouse(const struct controller *ui);

/* The one place where the screen changes. It lets go of what belonged to the last one. */
void controller_switch(struct controller *ui, enum screen screen);

void controller_show_menu(struct controller *ui);

/* Closes the link. Resume can take the game up again. */
void controller_leave_friend(struct controller *ui);

/* The second also puts the cursor home, or on the move that led to a puzzle. */
void controller_show_game(struct controller *ui);
void controller_show_new_game(struct controller *ui);

/* After the position has changed, takes the cursor to where the player has to move. */
void controller_follow_game(struct controller *ui);

/* Adds a printable character, or erases one for '\b'. At the prompt, the cursor follows the name.
 */
void controller_type(struct controller *ui, char character);

void controller_quit(struct controller *ui);
void controller_painted(struct controller *ui, double now);

#endif
