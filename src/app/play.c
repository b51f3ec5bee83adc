/* The mode of playing: starting games, moves, undo and redo. */
#include "messages.h"
#include "state.h"

static bool goes_on(const struct app *app, const struct settings *settings)
{
    return app->match.game != NULL && settings_share_score(settings, &app->match.settings);
}

enum app_status app_start(struct app *app, const struct settings *settings)
{
    struct match next = {0};
    if (match_start(&next, settings) != TTT_OK) {
        return APP_NO_MEMORY;
    }
    if (goes_on(app, settings)) {
        match_carry_score(&next, &app->match);
    }
    state_replace_match(app, next, goes_on(app, settings));
    return APP_DONE;
}

void app_adopt(struct app *app, const struct match *match)
{
    state_replace_match(app, *match, false);
}

static enum app_status check_restart(const struct app *app, struct order order)
{
    (void)order;
    if (match_is_with_friend(&app->match) && match_waiting(&app->match) != WAITING_FOR_RESTART) {
        return APP_MOVES_ARE_FINAL;
    }
    const struct match *match = &app->match;
    if (match_waiting(match) != WAITING_FOR_RESTART && !match_has_persons_move(match) &&
        !match->is_set_up) {
        return APP_NOT_HERE; /* it is a new game already */
    }
    return app_asks_for_rematch(app) ? APP_ALREADY_ASKED : friend_check_link(app);
}

static enum app_status restart(struct app *app, struct order order)
{
    (void)order;
    const struct settings next = settings_for_rematch(app->match.settings);
    if (!match_is_with_friend(&app->match)) {
        if (match_waiting(&app->match) != WAITING_FOR_RESTART && app_keeps_games(app)) {
            state_answer(
                app,
                text_format("The earlier game is kept. Resume it from Recent games, in the menu."));
        }
        return app_start(app, &next);
    }
    app->friendship.mine = WISH_REMATCH;
    return APP_DONE;
}

static enum app_status check_play(const struct app *app, struct order order)
{
    const enum waiting waiting = match_waiting(&app->match);
    const enum app_status link = friend_check_link(app);
    if (link != APP_DONE) {
        return link;
    }
    return waiting == WAITING_FOR_PERSON || waiting == WAITING_FOR_RESTART
               ? steps_check_move(&app->match, order.argument)
               : APP_NOT_YOUR_TURN;
}

static enum app_status play(struct app *app, struct order order)
{
    if (match_is_with_friend(&app->match)) {
        friend_play(app, order.argument);
    } else {
        match_play(&app->match, order.argument);
        state_moves_changed(app);
    }
    return APP_DONE;
}

static enum app_status check_undo(const struct app *app, struct order order)
{
    (void)order;
    return match_is_with_friend(&app->match) ? friend_check_take_back(app)
                                             : done_if(match_has_persons_move(&app->match) ||
                                                           app->match.by_resignation != TTT_PLAYING,
                                                       APP_NOTHING_TO_UNDO);
}

static enum app_status undo(struct app *app, struct order order)
{
    (void)order;
    if (match_is_with_friend(&app->match)) {
        app->friendship.mine = WISH_TAKE_BACK;
        return APP_DONE;
    }
    const int turns_before = match_turns(&app->match);
    match_undo(&app->match);
    state_answer(app, message_change(&app->match, turns_before));
    app->match.is_aided = true;
    state_moves_changed(app);
    return APP_DONE;
}

static enum app_status check_redo(const struct app *app, struct order order)
{
    (void)order;
    return match_is_with_friend(&app->match)
               ? APP_MOVES_ARE_FINAL
               : done_if(app->match.undone_count > 0, APP_NOTHING_TO_REDO);
}

static enum app_status redo(struct app *app, struct order order)
{
    (void)order;
    const int turns_before = match_turns(&app->match);
    match_redo(&app->match);
    state_answer(app, message_change(&app->match, turns_before));
    state_moves_changed(app);
    return APP_DONE;
}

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

static const struct handler handlers[] = {
    {DO_PLAY, IN_PLAY, check_play, play},
    {DO_UNDO, IN_PLAY, check_undo, undo},
    {DO_REDO, IN_PLAY, check_redo, redo},
    {DO_RESTART, IN_PLAY, check_restart, restart},
    {DO_REVIEW, IN_PLAY, check_review, open_review},
    {DO_NOTHING, 0, NULL, NULL},
};

enum { PLAYING = 1 << 0, ENDED = 1 << 1, ASKED = 1 << 2 /* for a take-back, while playing */ };

static const struct offer offers[] = {
    {DO_RESTART, ENDED, ESSENTIAL, "new game", NULL},
    {DO_ALLOW, ASKED, ESSENTIAL, "allow", NULL},
    {DO_REFUSE, ASKED, ESSENTIAL, "refuse", NULL},
    {DO_PLAY, PLAYING, USEFUL, "place", "place a mark, or click"},
    {DO_UNDO, ENDED, ESSENTIAL, "undo", NULL},
    {DO_UNDO, PLAYING, NICE_TO_KNOW, "undo", "undo your last move"},
    {DO_REDO, PLAYING, IF_THERE_IS_ROOM, "redo", "redo it"},
    {DO_RESIGN, PLAYING, NICE_TO_KNOW, "resign", "give up: resign this game"},
    {DO_HINT, PLAYING, USEFUL, "hint", "hint: a best box, and why"},
    {DO_OUTCOMES, PLAYING, NICE_TO_KNOW, "outcomes", "what each box leads to"},
    {DO_WIN, PLAYING, IF_THERE_IS_ROOM, "win", "look for a forced win"},
    {DO_REVIEW, ENDED, ESSENTIAL, "review", NULL},
    {DO_REVIEW, PLAYING, NICE_TO_KNOW, "review", "review the game"},
    {DO_RESTART, PLAYING, UNLISTED, "new game", "new game; keeps this one"},
    {DO_NOTHING, 0, UNLISTED, NULL, NULL},
};

struct controls app_controls_of_new_game(void)
{
    return (struct controls){.offers = offers,
                             .phase = PLAYING,
                             .has_cursor = true,
                             .home = TTT_NO_BOX,
                             .shows_match = true,
                             .way_back = "back to the game"};
}

static void control(const struct app *app, struct controls *controls)
{
    static const enum turn turns[] = {[WAITING_FOR_PERSON] = TURN_OF_PLAYER,
                                      [WAITING_FOR_COMPUTER] = TURN_OF_PROGRAM,
                                      [WAITING_FOR_FRIEND] = TURN_OF_FRIEND,
                                      [WAITING_FOR_RESTART] = TURN_IS_OVER};
    *controls = app_controls_of_new_game();
    controls->turn = turns[match_waiting(&app->match)];
    if (controls->turn == TURN_IS_OVER) {
        controls->phase = ENDED;
        controls->onward = DO_RESTART;
        controls->any_key_goes_onward = true;
        controls->has_cursor = false;
    }
    if (app->friendship.theirs == WISH_TAKE_BACK) {
        controls->phase |= ASKED;
    }
    if (app_asks_for_rematch(app) || app_awaits_host(app)) {
        controls->turn = TURN_OF_FRIEND;
    }
}

static void describe(const struct app *app, struct scene *scene)
{
    const struct match *match = &app->match;
    const enum app_status move = check_play(app, (struct order){DO_PLAY, TTT_NO_BOX});
    scene->reply = message_reply(match);
    scene->event = message_closed_board(match);
    scene->status = scene->prompt = message_status(match);
    if (move == APP_NO_LINK && match_result(match) == TTT_PLAYING) {
        scene->status = text_format("The game is paused.");
    } else if (match_is_with_friend(match) && match_result(match) == TTT_PLAYING) {
        /* A friend may think for minutes, so your turn must show from across the room. */
        scene->status_tone = move == APP_BOX_REFUSED ? TONE_ALERT : TONE_PLAIN;
    }
    scene->remark = app_closing_line(app);
    scene->advice = app_advice(app);
    scene_add_findings(scene, app);

    scene_add_score(scene, match);
    if (opponent_in(&match->settings) == SEAT_COMPUTER) {
        scene_add_fact(scene, TONE_FAINT, "Level", settings_level_name(match->settings.level));
    }
    scene_add_settings(scene, &match->settings);
    scene_add_fact(scene, TONE_PLAIN, "", "");
    scene->panel.moves = match;
    scene->panel.move_count = scene->panel.moves_shown = match_turns(match);
}

static enum job next_job(const struct app *app)
{
    return match_waiting(&app->match) == WAITING_FOR_COMPUTER ? JOB_MOVE : jobs_for_coach(app);
}

const struct mode_table play_mode = {handlers, control, describe, next_job};
