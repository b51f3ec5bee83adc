/* Moving and stepping, as all modes do it: in a game's own moves, and along a line on show. */
#include "bounds.h"
#include "state.h"

enum app_status steps_check_move(const struct match *match, int box)
{
    if (match_waiting(match) == WAITING_FOR_RESTART) {
        return APP_GAME_OVER;
    }
    return done_if(ttt_game_check_move(match->game, box) == TTT_OK, APP_BOX_REFUSED);
}

bool steps_are_possible(const struct app *app, int moves)
{
    return moves < 0 ? match_turns(&app->stage) > 0 : app->stage.undone_count > 0;
}

void steps_take(struct app *app, int moves)
{
    match_seek(&app->stage, max(match_turns(&app->stage) + moves, 0));
}

const struct ttt_line *steps_line(const struct app *app)
{
    const struct practice_view *practice = app_practice(app);
    const struct ttt_line *line = practice != NULL ? &practice->line : app_win(app);
    return line != NULL && line->length > 0 ? line : NULL;
}

int steps_taken(const struct app *app)
{
    return steps_line(app) != NULL ? min(state_request(app).steps, steps_line(app)->length) : 0;
}

static enum app_status check_follow(const struct app *app, struct order order)
{
    const struct ttt_line *line = steps_line(app);
    return done_if(line != NULL && steps_taken(app) != (order.argument < 0 ? 0 : line->length),
                   APP_NOT_HERE);
}

static enum app_status follow(struct app *app, struct order order)
{
    app->request.steps = clamp(steps_taken(app) + order.argument, 0, steps_line(app)->length);
    return APP_DONE;
}

static enum app_status toggle_numbers(struct app *app, struct order order)
{
    (void)order;
    app->shows_numbers = !app->shows_numbers;
    return APP_DONE;
}

const struct handler steps_handlers[] = {
    {DO_NUMBERS, IN_REVIEW | IN_ANALYSIS, NULL, toggle_numbers},
    {DO_FOLLOW, IN_ANY_MODE, check_follow, follow},
    {DO_NOTHING, 0, NULL, NULL},
};
