/* Asking the coach about the position shown, in any mode. */
#include "course.h"
#include "state.h"

static enum app_status check_question(const struct app *app, struct order order)
{
    (void)order;
    if (state_coach_is_off(app)) {
        return APP_COACH_IS_OFF;
    }
    const enum waiting waiting = match_waiting(app_shown(app));
    if (waiting == WAITING_FOR_RESTART) {
        return APP_GAME_OVER;
    }
    return done_if(waiting == WAITING_FOR_PERSON || app->mode != MODE_PLAY, APP_NOT_YOUR_TURN);
}

void ask_coach_answer(struct app *app, enum app_command question)
{
    const struct hint *hint = app_hint(app);
    const struct ttt_line *win = app_win(app);
    if (question == DO_HINT && hint != NULL) {
        app->answer = (struct answer){true, coach_hint(app_shown(app), hint),
                                      hint->verdict.best_box, app_knows_win(app)};
    } else if (question == DO_WIN && win != NULL) {
        state_answer(app, win->length == 0 ? coach_win(app_shown(app), win) : (struct text){""});
        app->request.win = win->length > 0; /* with none to show, the question is over */
    }
}

static enum app_status ask_for_hint(struct app *app, struct order order)
{
    app->request.hint = true;
    ask_coach_answer(app, order.command);
    state_note_aid(app);
    return APP_DONE;
}

static enum app_status toggle_outcomes(struct app *app, struct order order)
{
    (void)order;
    app->shows_outcomes = !app->shows_outcomes;
    state_note_aid(app);
    return APP_DONE;
}

const struct survey *app_outcomes(const struct app *app)
{
    const bool is_wanted =
        app->mode == MODE_ANALYSIS || (app->shows_outcomes && app_knows(app, DO_OUTCOMES));
    return is_wanted && check_question(app, (struct order){0}) == APP_DONE
               ? &app_findings(app)->outcomes
               : NULL;
}

/* Whether the win to show is the one before the move shown. A hint is about the one after it. */
static bool means_passed_up_win(const struct app *app)
{
    const struct request request = state_request(app);
    const int turn = match_turns(app_shown(app)) - 1;
    return app->mode == MODE_REVIEW && !request.hint && !request.win && turn >= 0 &&
           review_marks_passed_up_win(app_whole(app), &app_game_findings(app)->history, turn);
}

static bool outcomes_show_win(const struct app *app)
{
    const struct survey *outcomes = app_outcomes(app);
    int best = TTT_NO_BOX;
    return outcomes != NULL && survey_best(outcomes, app_shown(app)->game, &best, 1) > 0 &&
           survey_proves(outcomes, best,
                         win_for(ttt_game_player(app_shown(app)->game)->currentPlayer));
}

bool app_knows_win(const struct app *app)
{
    const struct ttt_verdict verdict = state_known_verdict(app);
    return means_passed_up_win(app) || outcomes_show_win(app) ||
           (check_question(app, (struct order){0}) == APP_DONE && verdict_is_win(&verdict));
}

static enum app_status check_win(const struct app *app, struct order order)
{
    return means_passed_up_win(app) ? APP_DONE : check_question(app, order);
}

static enum app_status toggle_win(struct app *app, struct order order)
{
    (void)order;
    if (means_passed_up_win(app)) {
        match_seek(&app->stage, match_turns(&app->stage) - 1);
        app->request = state_request(app);
    }
    app->request.win = !app->request.win;
    app->request.steps = 0;
    ask_coach_answer(app, DO_WIN);
    state_note_aid(app);
    return APP_DONE;
}

static enum app_status check_hide_win(const struct app *app, struct order order)
{
    (void)order;
    return done_if(state_request(app).win, APP_NOT_HERE);
}

/* Its line must start with the box that the coach has named. */
const struct ttt_line *app_win(const struct app *app)
{
    const struct findings *findings = app_findings(app);
    const struct ttt_verdict known = state_known_verdict(app);
    const bool fits = findings->win_starts_with == (known.proven ? known.best_box : TTT_NO_BOX);
    return state_request(app).win && findings->has_win && fits ? &findings->win : NULL;
}

struct text app_tell_win(const struct app *app)
{
    const struct ttt_line *win = app_win(app);
    return win != NULL && win->length > 1 ? coach_win(app_shown(app), win) : (struct text){""};
}

struct text app_closing_line(const struct app *app)
{
    const struct match *match = app_whole(app);
    const enum ttt_result result = ttt_game_winner(match->game);
    if (result == TTT_PLAYING || result == TTT_TIE) {
        return (struct text){""};
    }
    if (opponent_in(&match->settings) != SEAT_COMPUTER) {
        return coach_congratulation(match);
    }
    return match_is_computer(match, winner_in(result)) ? app_game_findings(app)->turning_point
                                                       : (struct text){""};
}

/* The one that fits the move which lost the game against the computer, or NULL. */
static const struct lesson *lesson_for_loss(const struct app *app)
{
    const struct game_findings *findings = app_game_findings(app);
    if (!findings->has_turning_point || ttt_game_winner(app->match.game) != TTT_TWO_WINS ||
        opponent_in(&app->match.settings) != SEAT_COMPUTER) {
        return NULL;
    }
    const int turn = coach_blamed(&app->match, &findings->history).turn;
    struct match before = {0};
    if (turn < 0 || match_copy(&app->match, &before) != TTT_OK) {
        return NULL;
    }
    struct reason reason = {0};
    coach_reason(&app->match, &findings->history, turn, &reason);
    match_seek(&before, turn);
    const int index = course_lesson_for(&before, &reason);
    match_release(&before);
    return course_lesson(&app->match.settings, index);
}

struct text app_advice(const struct app *app)
{
    if (app->mode != MODE_PLAY || match_waiting(&app->match) != WAITING_FOR_RESTART ||
        app->store == NULL) {
        return (struct text){""};
    }
    const bool can_practise =
        ttt_game_winner(app->match.game) == TTT_TWO_WINS && app_game_findings(app)->mistakes > 0;
    if (app->store->advice.at[0] != '\0') {
        return app->store->advice;
    }
    const struct lesson *lesson = lesson_for_loss(app);
    if (lesson != NULL) {
        return text_format(can_practise ? "Practise it, or take the lesson \"%s\", under Learn."
                                        : "The lesson \"%s\", under Learn, is about this.",
                           lesson->title);
    }
    return can_practise ? text_format("Practise it from the menu, or with 'tictactoe practice'.")
                        : (struct text){""};
}

const struct handler ask_coach_handlers[] = {
    {DO_HINT, IN_PLAY | IN_REVIEW | IN_ANALYSIS, check_question, ask_for_hint},
    {DO_OUTCOMES, IN_PLAY | IN_REVIEW | IN_ANALYSIS, check_question, toggle_outcomes},
    {DO_WIN, IN_PLAY | IN_REVIEW | IN_ANALYSIS, check_win, toggle_win},
    {DO_HIDE_WIN, IN_PLAY | IN_REVIEW | IN_ANALYSIS, check_hide_win, toggle_win},
    {DO_NOTHING, 0, NULL, NULL},
};
