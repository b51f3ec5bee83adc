#include "boards.h"

#include "state.h"

#include <stdlib.h>

static void empty(struct board_stack *stack)
{
    for (size_t i = 0; i < stack->count; i++) {
        match_release(&stack->at[i].stage);
        match_release(&stack->at[i].opened);
    }
    free(stack->at);
    *stack = (struct board_stack){0};
}

void boards_forget_later(struct boards *boards)
{
    empty(&boards->later);
}

void boards_release(struct boards *boards)
{
    empty(&boards->earlier);
    empty(&boards->later);
    *boards = (struct boards){0};
}

/* Saves the board on the stage, and moves it to the stack. */
static bool set_aside(struct app *app, struct board_stack *stack)
{
    struct waiting_board *more = realloc(stack->at, (stack->count + 1) * sizeof *more);
    if (more == NULL) {
        return false;
    }
    boards_save(app, &app->notice);
    stack->at = more;
    more[stack->count++] = (struct waiting_board){app->stage, app->opened, app->boards.arrival};
    return true;
}

static void put_on_stage(struct app *app, struct waiting_board board, bool is_same_in_store)
{
    if (is_same_in_store) {
        board.stage.identity = app->stage.identity;
    }
    app->stage = board.stage;
    app->opened = board.opened;
    app->boards.arrival = board.arrival;
    app->boards.unsaved = (struct change){.other_game = !is_same_in_store, .moves = true};
}

enum app_status boards_push(struct app *app, const struct match *next, bool is_edit)
{
    const struct match *stage = &app->stage;
    const bool has_moves = match_turns(stage) > 0 || stage->undone_count > 0;
    /* On a board that was empty, there is nothing to undo but the moves of what was pasted. */
    const bool replaces_work = is_edit || has_moves || stage->setup_key != 0;
    struct waiting_board board = {
        .arrival = {replaces_work ? match_key(next) : 0, match_key(stage), is_edit && !has_moves}};
    if (match_copy(next, &board.stage) != TTT_OK ||
        match_copy(is_edit ? &app->opened : next, &board.opened) != TTT_OK ||
        !set_aside(app, &app->boards.earlier)) {
        match_release(&board.stage);
        match_release(&board.opened);
        return APP_NO_MEMORY;
    }
    boards_forget_later(&app->boards);
    put_on_stage(app, board, board.arrival.is_touch);
    return APP_DONE;
}

bool boards_can_switch(const struct app *app, int direction)
{
    const struct boards *boards = &app->boards;
    const uint64_t here = match_key(&app->stage);
    if (direction > 0) {
        return boards->later.count > 0 &&
               boards->later.at[boards->later.count - 1].arrival.from == here;
    }
    return boards->earlier.count > 0 &&
           (match_turns(&app->stage) == 0 || boards->arrival.key == here);
}

enum app_status boards_switch(struct app *app, int direction)
{
    struct boards *boards = &app->boards;
    struct board_stack *from = direction < 0 ? &boards->earlier : &boards->later;
    if (!set_aside(app, direction < 0 ? &boards->later : &boards->earlier)) {
        return APP_NO_MEMORY;
    }
    const struct waiting_board board = from->at[--from->count];
    put_on_stage(app, board, (direction < 0 ? boards->arrival : board.arrival).is_touch);
    return APP_DONE;
}

void boards_save(struct app *app, struct text *notice)
{
    struct change change = app->boards.unsaved;
    change.skips_named_save = app->match.game != NULL;
    if (app->mode == MODE_ANALYSIS && app->store != NULL && (change.moves || change.other_game)) {
        store_save(app->store, &app->stage, change, notice);
    }
    app->boards.unsaved = (struct change){0};
}
