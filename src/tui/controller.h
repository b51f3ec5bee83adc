/* What the full screen remembers beside the game itself. */
#ifndef CONTROLLER_H
#define CONTROLLER_H

#include "bindings.h"
#include "export_page.h"
#include "link.h"
#include "menu.h"
#include "recent_list.h"
#include "stats_page.h"

enum { NO_DIALOG = 0 };

struct controller {
    struct app *app;
    struct link *link;
    struct Point2D window;
    enum view screen; /* the board, the menu with its pages, a list, or the field to join */
    unsigned dialog;  /* the view that lies over it, or NO_DIALOG */
    struct menu menu;
    struct match shelved;      /* what Resume offers, if that is not the game in the app */
    struct text memo;          /* how to meet the friend of that game again, or "" */
    struct recent_list recent; /* on its own screen only */
    struct stats_page record;  /* likewise */
    struct export_page export_page;
    bool has_shown_game; /* so the menu can go back to it */
    bool help_shows_shapes;
    int help_scroll;
    struct text typed;    /* as a box, an invitation or the name of a file */
    enum ttt_level level; /* on offer, to play on against */
    bool wants_flip;
    int cursor;
    int pointed; /* the box under the mouse, if that has moved since the last key; or TTT_NO_BOX */
    struct text message; /* an answer to the last key */
    bool after_stray_digit;
    bool after_next_puzzle;
    enum key last_key;
    double repeats_until;   /* before then, that key is taken to be held down */
    uint64_t painted_sight; /* see controller_sight */
    double clicks_from;     /* before then, the player cannot have seen that */
    bool was_open;          /* to a move: the position that was painted last */
    double won_at;          /* when the winning line began to be drawn */
    double win_drawn;       /* how far that has got, from 0 to 1 */
    bool notice_shown;
    bool wants_redraw;
    bool wants_copy; /* of the moves on the export page */
    bool quits;
    enum app_status failure;
};

/* With the menu, or else with the app's game. */
void controller_open(struct controller *ui, struct app *app, struct link *link,
                     struct preferences preferences, bool in_menu);

void controller_close(struct controller *ui);

enum view controller_view(const struct controller *ui);

struct keyboard controller_keyboard(const struct controller *ui);

/* Differs whenever a click would mean something else. */
uint64_t controller_sight(const struct controller *ui);

/* Whether a wrong move is on the screen, which is taken back after a moment or at any key. */

/* Those of the game, or those chosen in the menu. */
const struct settings *controller_settings(const struct controller *ui);

/* The game that Resume would continue, if the menu offers it. */
const struct match *controller_resumable(const struct controller *ui);

struct Point2D controller_smallest_window(const struct controller *ui);
bool controller_fits(const struct controller *ui);

/* The box under the mouse, if that is playable, or else the cursor's. */
int controller_aimed_box(const struct controller *ui);

/* Of the game, in a window that fits it. */
struct layout controller_layout(const struct controller *ui);

/* The box at a point of the window, or TTT_NO_BOX. */
int controller_box_at(const struct controller *ui, struct Point2D point);

/* Whether anything on the screen follows the mouse. */
bool controller_follows_mouse(const struct controller *ui);

/* The one place where the screen changes. It lets go of what belonged to the last one. */
void controller_switch(struct controller *ui, enum view screen);

void controller_show_menu(struct controller *ui);

/* Looks again at what there is to resume and to list. */
void controller_refresh_menu(struct controller *ui);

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

/* Says why a command was refused, if it was, and ends on a failure. True if it worked. */
bool controller_report(struct controller *ui, enum app_status status, int argument);

void controller_quit(struct controller *ui);

/* Before a paint: takes the winning line further, or starts it if a move has just won. */
void controller_animate(struct controller *ui, double now);
void controller_painted(struct controller *ui, double now);

#endif
