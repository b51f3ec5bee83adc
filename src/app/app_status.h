/* How a command went. */
#ifndef APP_STATUS_H
#define APP_STATUS_H

#include "match.h"

enum app_status {
    APP_DONE,
    APP_NO_MEMORY,
    APP_FAILED,   /* a search did, for another cause: see app_failure */
    APP_NOT_HERE, /* the mode has no such command, or there is nowhere to step */
    APP_NOT_YOUR_TURN,
    APP_BUSY,        /* the same, for so short a time that it needs no word */
    APP_BOX_REFUSED, /* by the rules; ttt_game_check_move says why */
    APP_GAME_OVER,
    APP_NOTHING_TO_UNDO,
    APP_NOTHING_TO_REDO,
    APP_NOTHING_TO_REVIEW,
    APP_NOTHING_TO_RETRY,
    APP_NO_MARKED_MOVE,
    APP_ALREADY_ASKED,
    APP_NO_LINK,
    APP_NOT_LEFT,      /* the board is still in the game that was opened */
    APP_CANNOT_SET_UP, /* under these rules */
    APP_IMPOSSIBLE,    /* that position */
    APP_UNREADABLE,
    APP_COACH_IS_OFF, /* these two against a friend */
    APP_MOVES_ARE_FINAL
};

/* Whether the program cannot go on. */
static inline bool app_status_is_fatal(enum app_status status)
{
    return status == APP_NO_MEMORY || status == APP_FAILED;
}

/* Why a command was refused, or nothing if it was not. It was given that argument. */
struct text app_refusal(const struct match *match, int argument, enum app_status status);

#endif
