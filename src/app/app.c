/* Makes an app, and hands each command, and the question of its controls, to the present mode. */
#include "state.h"

#include <stdlib.h>

const struct mode_table *const modes[MODES] = {
    [MODE_PLAY] = &play_mode,         [MODE_REVIEW] = &review_mode,
    [MODE_PRACTICE] = &practice_mode, [MODE_ANALYSIS] = &analysis_mode,
    [MODE_LESSON] = &lesson_mode,
};

struct app *app_create(uint64_t seed, double think_seconds, struct store *store)
{
    struct app *app = calloc(1, sizeof *app);
    if (app == NULL || ttt_ai_create(seed, &app->ai) != TTT_OK) {
        free(app);
        return NULL;
    }
    app->think_seconds = think_seconds;
    app->store = store;
    app->maker.seed = seed;
    app->answer.box = TTT_NO_BOX;
    return app;
}

void app_destroy(struct app *app)
{
    app->store = NULL; /* it may be closed by now */
    state_return_to_play(app);
    match_release(&app->match);
    match_release(&app->previous);
    match_release(&app->ahead.match);
    ttt_ai_destroy(app->ai);
    free(app);
}

static const struct handler *handler_for(const struct app *app, enum app_command command)
{
    const struct handler *const lists[] = {modes[app->mode]->handlers, friend_handlers,
                                           ask_coach_handlers, steps_handlers};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const struct handler *handler = lists[i]; handler->command != DO_NOTHING; handler++) {
            if (handler->command == command && (handler->modes >> app->mode & 1) != 0) {
                return handler;
            }
        }
    }
    return NULL;
}

enum app_status app_check(const struct app *app, enum app_command command, int argument)
{
    const struct handler *handler = handler_for(app, command);
    if (handler == NULL || app_shown(app)->game == NULL) {
        return APP_NOT_HERE;
    }
    return handler->check != NULL ? handler->check(app, (struct order){command, argument})
                                  : APP_DONE;
}

enum app_status app_do(struct app *app, enum app_command command, int argument)
{
    app->request = state_request(app); /* so that it does not come back with its position */
    app_take_answer(app);
    const enum app_status status = app_check(app, command, argument);
    app->request.was_refused = status == APP_BOX_REFUSED;
    app->request.refused_box = argument;
    return status == APP_DONE
               ? handler_for(app, command)->run(app, (struct order){command, argument})
               : status;
}

bool app_knows(const struct app *app, enum app_command command)
{
    return handler_for(app, command) != NULL &&
           (command != DO_RESIGN || match_is_with_friend(&app->match));
}

bool app_is_off(const struct app *app, enum app_command command)
{
    const enum app_status status = app_check(app, command, 0);
    return !app_knows(app, command) || status == APP_COACH_IS_OFF || status == APP_CANNOT_SET_UP ||
           status == APP_MOVES_ARE_FINAL;
}

struct controls app_controls(const struct app *app)
{
    static const struct offer with_win[] = {
        {DO_FOLLOW, 1, ESSENTIAL, "step", "step through the win"},
        {DO_RETRY, 1, NICE_TO_KNOW, "retry", "improve on that move"},
        {DO_HIDE_WIN, 1, ESSENTIAL, "close", "put the win away"},
        {DO_NOTHING, 0, UNLISTED, NULL, NULL},
    };
    if (app_shown(app)->game == NULL) {
        return app_controls_of_new_game();
    }
    struct controls controls = {.phase = 1, .home = TTT_NO_BOX, .way_back = "back to the game"};
    if (state_shows_win(app)) {
        controls.offers = with_win;
        controls.can_close = true;
    } else {
        modes[app->mode]->control(app, &controls);
    }
    /* Small boards go by names such as "the top board". */
    const bool is_divided = ttt_game_traits(app_shown(app)->game)->small_board_size > 0;
    controls.game = controls.is_task ? NULL : app_whole(app);
    controls.has_win = app_knows(app, DO_WIN) && app_knows_win(app);
    controls.can_flip = !is_divided;
    controls.previews = is_divided && controls.has_cursor;
    return controls;
}

const struct offer *controls_offer(const struct controls *controls, enum app_command command)
{
    for (const struct offer *offer = controls->offers; offer->command != DO_NOTHING; offer++) {
        if (offer->command == command && (offer->phases & controls->phase) != 0) {
            return offer;
        }
    }
    return NULL;
}
