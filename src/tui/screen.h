/* What the full screen remembers beside the game itself, and what input does to it. */
#ifndef SCREEN_H
#define SCREEN_H

#include "app.h"
#include "bindings.h"
#include "menu.h"

struct screen {
    struct app *app;
    struct Point2D window;
    struct menu menu;
    bool in_menu;
    bool in_help;
    int help_scroll;
    int cursor;
    int reviewed_turns;  /* the review shows the position after so many moves */
    struct text message; /* an answer to the last key */
    enum key last_move_key;
    double last_move_at;
    bool notice_shown;
    bool wants_redraw;
    bool quits;
    enum ttt_status failure;
};

/* With the menu, or else with the app's game. */
void screen_open(struct screen *screen, struct app *app, struct settings settings, bool in_menu);

enum view screen_view(const struct screen *screen);

/* That of the game, or the one chosen in the menu. */
struct board screen_board(const struct screen *screen);

struct Point2D screen_smallest_window(const struct screen *screen);
bool screen_fits(const struct screen *screen);

/* The better box, if the review stands at a mistake; otherwise TTT_NO_BOX. */
int screen_better_box(const struct screen *screen);

/* `now` is in seconds, on any clock. */
void screen_handle(struct screen *screen, struct input input, double now);

void screen_painted(struct screen *screen);

/* What the app should be working on; nothing behind the menu. */
enum job screen_next_job(const struct screen *screen);

void screen_job_ended(struct screen *screen, enum job job, double now);

#endif
