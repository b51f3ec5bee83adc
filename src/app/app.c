/* Makes an app, and hands each command to its handler for the present mode. */
#include "state.h"

#include <stdlib.h>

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
    return app;
}

void app_destroy(struct app *app)
{
    state_return_to_play(app);
    match_release(&app->match);
    match_release(&app->previous);
    ttt_ai_destroy(app->ai);
    free(app);
}

static const struct handler *handler_for(const struct app *app, enum app_command command)
{
    static const struct handler *const lists[] = {play_handlers,      friend_handlers,
                                                  ask_coach_handlers, review_handlers,
                                                  practice_handlers,  analysis_handlers};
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
    app->request = state_request(app); /* so that it does not come back with its scene */
    const enum app_status status = app_check(app, command, argument);
    return status == APP_DONE
               ? handler_for(app, command)->run(app, (struct order){command, argument})
               : status;
}

bool app_knows(const struct app *app, enum app_command command)
{
    return handler_for(app, command) != NULL;
}

bool app_is_off(const struct app *app, enum app_command command)
{
    const enum app_status status = app_check(app, command, 0);
    return status == APP_COACH_IS_OFF || status == APP_CANNOT_SET_UP ||
           status == APP_MOVES_ARE_FINAL;
}
