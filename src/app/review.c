/* The mode of reviewing: moving about in a game, and playing on from there. */
#include "state.h"

enum { NO_TURN = -1 };

static enum app_status check_review(const struct app *app, struct order order)
{
    (void)order;
    if (app->previous.game != NULL) {
        return APP_DONE;
    }
    return state_coach_is_off(app) ? APP_COACH_IS_OFF
                                   : done_if(match_turns(&app->match) > 0, APP_NOTHING_TO_REVIEW);
}

static enum app_status open_review(struct app *app, struct order order)
{
    (void)order;
    return state_open_review(app, (struct review){.looks_back = app->previous.game != NULL});
}

static enum app_status close_mode(struct app *app, struct order order)
{
    (void)order;
    state_return_to_play(app);
    return APP_DONE;
}

/* Not while that would change the mark or the better box of the move shown, or a win on show. */
void review_take_deeper(struct app *app)
{
    struct game_findings *findings = &app->game_findings;
    const struct match *match = app_whole(app);
    const int turn = match_turns(&app->stage) - 1;
    const bool changes_lesson =
        turn >= 0 && (findings->history.is_marked[turn] != findings->deeper.is_marked[turn] ||
                      coach_better_box(match, &findings->history, turn) !=
                          coach_better_box(match, &findings->deeper, turn));
    if (app_game_findings(app)->has_review && !changes_lesson && !state_request(app).win) {
        findings->history = findings->deeper;
    }
}

static enum app_status check_step(const struct app *app, struct order order)
{
    return done_if(order.argument < 0 ? match_turns(&app->stage) > 0 : app->stage.undone_count > 0,
                   APP_NOT_HERE);
}

static enum app_status step(struct app *app, struct order order)
{
    const int turns = match_turns(&app->stage) + order.argument;
    match_seek(&app->stage, turns > 0 ? turns : 0);
    app->review.jump = 0;
    review_take_deeper(app);
    return APP_DONE;
}

static bool is_marked(const struct app *app, int turn)
{
    return coach_is_marked(app_whole(app), &app_game_findings(app)->history, turn);
}

static int turn_to_jump_to(const struct app *app, int direction)
{
    direction = direction < 0 ? -1 : +1;
    for (int turn = match_turns(&app->stage) - 1 + direction;
         turn >= 0 && turn < match_turns(app_whole(app)); turn += direction) {
        if (is_marked(app, turn)) {
            return turn;
        }
    }
    return NO_TURN;
}

static enum app_status check_jump(const struct app *app, struct order order)
{
    return done_if(!app_game_findings(app)->has_review ||
                       turn_to_jump_to(app, order.argument) != NO_TURN,
                   APP_NO_MARKED_MOVE);
}

static enum app_status jump(struct app *app, struct order order)
{
    if (!app_game_findings(app)->has_review) {
        app->review.jump = order.argument;
        return APP_DONE;
    }
    return step(app, (struct order){.argument = turn_to_jump_to(app, order.argument) + 1 -
                                                match_turns(&app->stage)});
}

void review_is_ready(struct app *app)
{
    if (app->review.jump != 0 &&
        check_jump(app, (struct order){.argument = app->review.jump}) == APP_DONE) {
        jump(app, (struct order){.argument = app->review.jump});
    }
}

static enum app_status check_play_on(const struct app *app, struct order order)
{
    (void)order;
    return done_if(!match_is_with_friend(&app->match), APP_MOVES_ARE_FINAL);
}

static enum app_status play_on(struct app *app, struct order order)
{
    (void)order;
    return state_play_on(app, app->review);
}

/* A passed-up win is shown from before its move, which then counts as the one shown. */
static int turn_to_retry(const struct app *app)
{
    const struct match *match = app_whole(app);
    int turn = match_turns(&app->stage);
    if (!state_request(app).win || turn == match_turns(match) ||
        !review_marks_passed_up_win(match, &app_game_findings(app)->history, turn)) {
        turn--;
    }
    while (turn >= 0 &&
           (!is_marked(app, turn) || match_is_computer(match, match_side_on_turn(match, turn)))) {
        turn--;
    }
    return turn;
}

static enum app_status check_retry(const struct app *app, struct order order)
{
    (void)order;
    return done_if(turn_to_retry(app) != NO_TURN, APP_NOTHING_TO_RETRY);
}

static enum app_status retry(struct app *app, struct order order)
{
    (void)order;
    match_seek(&app->stage, turn_to_retry(app));
    practice_begin_retry(app);
    return APP_DONE;
}

const struct handler review_handlers[] = {
    {DO_REVIEW, IN_PLAY, check_review, open_review},
    {DO_STEP, IN_REVIEW, check_step, step},
    {DO_JUMP, IN_REVIEW, check_jump, jump},
    {DO_PLAY_ON, IN_REVIEW, check_play_on, play_on},
    {DO_RETRY, IN_REVIEW, check_retry, retry},
    {DO_CLOSE, IN_REVIEW, NULL, close_mode},
    {DO_NOTHING, 0, NULL, NULL},
};
