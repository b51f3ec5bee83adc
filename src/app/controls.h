/* What the player can do now. It is the quick part of a scene: all that input needs to know. */
#ifndef CONTROLS_H
#define CONTROLS_H

#include "app.h"

/* A narrow window leaves out the least important first. */
enum importance { UNLISTED, IF_THERE_IS_ROOM, NICE_TO_KNOW, USEFUL, ESSENTIAL };

/* A command as a mode presents it. Front ends add the key or the word that sends it. */
struct offer {
    enum app_command command; /* DO_NOTHING ends a table */
    unsigned phases;          /* of the mode, a bit each */
    enum importance importance;
    const char *label; /* a word or two */
    const char *help;  /* a phrase; NULL to leave it out of the help */
};

enum turn {
    TURN_OF_PLAYER,  /* who is to name a box or give a command */
    TURN_OF_PROGRAM, /* whose job will change the board */
    TURN_OF_FRIEND,
    TURN_IS_OVER /* and `onward` goes on */
};

struct controls {
    const struct offer *offers; /* the mode's table */
    unsigned phase;             /* the bit of the offers that stand now */
    unsigned help_phases;       /* those whose offers the help lists too */
    enum turn turn;
    enum app_command onward; /* DO_NOTHING at a dead end */
    bool any_key_goes_onward;
    bool can_close;     /* it was opened over something, and one of the offers goes back there */
    bool has_win;       /* that is known, and that DO_WIN would show */
    bool has_cursor;    /* boxes can be picked, now or in a moment */
    int home;           /* where a cursor belongs on a new board; TTT_NO_BOX for the middle */
    bool shows_match;   /* the board is that of app_match, as it stands */
    bool is_task;       /* a move is judged, and the next task is a key away */
    bool is_page;       /* of a lesson: to be read and stepped through, until DO_NEXT */
    bool in_course;     /* a lesson or the exam, which need room for a paragraph */
    bool takes_records; /* see app_paste */
    bool can_flip;      /* no word on the screen would be untrue with row 1 at the bottom */
    bool previews;      /* the scene depends on the box that is aimed at */
    const struct match *game; /* the whole of what is shown, to export; NULL in a task */
    const char *way_back;     /* from a menu: "back to the game" */
    const char *guide;        /* what the help should say of the mode, or NULL */
};

struct controls app_controls(const struct app *app);

/* Those of a game that has yet to start. */
struct controls app_controls_of_new_game(void);

/* The offer of that command that stands now, or NULL. It may still be refused: see app_check. */
const struct offer *controls_offer(const struct controls *controls, enum app_command command);

#endif
