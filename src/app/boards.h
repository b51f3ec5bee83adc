/*
 * The boards of one analysis. An edit or a paste puts another board on the stage, and the earlier
 * ones wait here for an undo. Each is kept in the store as a game is.
 */
#ifndef BOARDS_H
#define BOARDS_H

#include "app.h"

/* How a board came to be on the stage. */
struct arrival {
    uint64_t key;  /* of the position in which an undo takes the whole board back; or 0 */
    uint64_t from; /* the position that it replaced, in which a redo brings it back */
    bool is_touch; /* to the board before, which had no moves to lose, so they are kept as one */
};

struct board_stack {
    size_t count;
    struct waiting_board {
        struct match stage;
        struct match opened;
        struct arrival arrival;
    } * at;
};

/* All zeros has none. */
struct boards {
    struct board_stack earlier;
    struct board_stack later;
    struct arrival arrival; /* of the one on the stage */
    struct change unsaved;
};

void boards_release(struct boards *boards);

/* Puts a copy of `next` on the stage. If `is_edit`, the opened game stays as it is. */
enum app_status boards_push(struct app *app, const struct match *next, bool is_edit);

/* Whether an undo (-1) or a redo (+1) here goes to another board, and not to another move. */
bool boards_can_switch(const struct app *app, int direction);
enum app_status boards_switch(struct app *app, int direction);

/* After the player has gone another way on the stage. */
void boards_forget_later(struct boards *boards);

/* Writes the stage if it has changed. */
void boards_save(struct app *app, struct text *notice);

#endif
