/* Reads the state of the flow, and makes the changes to it that all modes share. */
#include "state.h"

#include "history.h"

enum mode app_mode(const struct app *app)
{
    return app->mode;
}

const struct match *app_match(const struct app *app)
{
    return &app->match;
}

const struct match *app_shown(const struct app *app)
{
    return app->mode == MODE_PLAY ? &app->match : &app->stage;
}

const struct match *state_reviewed(const struct app *app, struct review review)
{
    return review.looks_back ? &app->previous : &app->match;
}

const struct match *app_whole(const struct app *app)
{
    return app->mode == MODE_REVIEW ? state_reviewed(app, app->review) : app_shown(app);
}

static bool is_about(uint64_t key, const struct match *match)
{
    return match->game != NULL && key == match_key(match);
}

const struct findings *app_findings(const struct app *app)
{
    static struct findings none; /* not const, which would take room in the program's file */
    return is_about(app->findings.key, app_shown(app)) ? &app->findings : &none;
}

const struct game_findings *app_game_findings(const struct app *app)
{
    static struct game_findings none;
    return is_about(app->game_findings.key, app_whole(app)) ? &app->game_findings : &none;
}

uint64_t state_place(const struct app *app)
{
    return app_shown(app)->game != NULL ? hash_number(match_key(app_shown(app)), app->mode) : 0;
}

struct request state_request(const struct app *app)
{
    const uint64_t place = state_place(app);
    return app->request.place == place ? app->request : (struct request){.place = place};
}

bool state_shows_win(const struct app *app)
{
    return app_win(app) != NULL && app_win(app)->length > 0;
}

void state_answer(struct app *app, struct text text)
{
    app->answer = (struct answer){true, text, TTT_NO_BOX, false};
}

struct answer app_take_answer(struct app *app)
{
    const struct answer answer = app->answer;
    app->answer = (struct answer){.box = TTT_NO_BOX};
    return answer;
}

const struct hint *app_hint(const struct app *app)
{
    const struct findings *findings = app_findings(app);
    return state_request(app).hint && findings->has_hint ? &findings->hint : NULL;
}

struct ttt_verdict state_known_verdict(const struct app *app)
{
    const struct hint *hint = app_hint(app);
    if (hint != NULL && hint->verdict.proven) {
        return hint->verdict;
    }
    return app->mode == MODE_REVIEW ? app_game_findings(app)->history.at[match_turns(&app->stage)]
                                    : (struct ttt_verdict){0};
}

bool state_coach_is_off(const struct app *app)
{
    const struct match *match = app_whole(app);
    return match_is_with_friend(match) && match_waiting(match) != WAITING_FOR_RESTART;
}

void state_return_to_play(struct app *app)
{
    boards_save(app, &app->notice);
    boards_release(&app->boards);
    app->mode = MODE_PLAY;
    match_release(&app->stage);
    match_release(&app->opened);
}

void state_replace_match(struct app *app, struct match next, bool may_look_back)
{
    app_save(app); /* keys typed ahead can end one game and start the next before any save */
    state_return_to_play(app);
    const bool keeps_this = may_look_back && match_has_persons_move(&app->match);
    if (keeps_this || !may_look_back) {
        match_release(&app->previous);
    }
    if (keeps_this) {
        app->previous = app->match;
    } else {
        match_release(&app->match);
    }
    app->match = next;
    app->unsaved.other_game = true;
    app->friendship.mine = app->friendship.theirs = WISH_NONE;
    if (!match_is_with_friend(&next)) {
        app->friendship = (struct friendship){0};
    }
    app->request = (struct request){0};
}

void state_note_aid(struct app *app)
{
    struct match *match = &app->match;
    if (!match->is_aided && app_whole(app) == match &&
        match_waiting(match) != WAITING_FOR_RESTART) {
        match->is_aided = true;
        app->unsaved.moves |= match_has_persons_move(match);
    }
}

void state_moves_changed(struct app *app)
{
    state_return_to_play(app);
    if (match_has_persons_move(&app->match)) {
        match_release(&app->previous);
    }
    app->friendship.mine = app->friendship.theirs = WISH_NONE; /* a move refuses a take-back */
    app->unsaved.moves = true;
    app->match.is_aided |= app->shows_outcomes;
}

enum app_status state_open_review(struct app *app, struct review review)
{
    if (match_copy(state_reviewed(app, review), &app->stage) != TTT_OK) {
        return APP_NO_MEMORY;
    }
    app->stage.undone_count = 0; /* the review ends where the game stands */
    app->mode = MODE_REVIEW;
    app->review = review;
    state_note_aid(app);
    return APP_DONE;
}

enum app_status state_play_on(struct app *app, struct review review)
{
    const struct match *reviewed = state_reviewed(app, review);
    const bool branches = match_key(&app->stage) != match_key(reviewed);
    if (!branches && !(review.looks_back && match_is_resumable(reviewed))) {
        state_return_to_play(app);
        return APP_DONE;
    }
    struct match next = {0};
    if (match_copy(reviewed, &next) != TTT_OK) {
        return APP_NO_MEMORY;
    }
    if (branches) {
        match_branch(&next);
        match_seek(&next, 0);
        for (int turn = 0; turn < match_turns(&app->stage); turn++) {
            match_play(&next, match_move_at(&app->stage, turn));
        }
    }
    next.is_aided = true;
    state_replace_match(app, next, false);
    state_moves_changed(app);
    return APP_DONE;
}

static bool is_same(const struct match *match, const struct match *stored)
{
    return match->game != NULL && match->identity.id == stored->identity.id &&
           match_key(match) == match_key(stored);
}

bool app_forget(struct app *app, const struct match *stored)
{
    const bool is_in_play = is_same(&app->match, stored);
    const bool is_on_stage = app->mode == MODE_ANALYSIS && is_same(&app->stage, stored);
    if (is_in_play) {
        state_replace_match(app, (struct match){0}, false);
    } else if (is_on_stage) {
        state_return_to_play(app);
    } else if (is_same(&app->previous, stored)) {
        match_release(&app->previous);
    }
    return is_in_play || is_on_stage;
}

void app_pause(struct app *app, bool paused)
{
    app->paused = paused;
}

void app_allow_deepening(struct app *app)
{
    app->deepens = true;
}

const char *app_notice(const struct app *app)
{
    return app->notice.at;
}

void app_notify(struct app *app, const char *notice)
{
    app->notice = text_format("%s", notice);
}

bool app_keeps_games(const struct app *app)
{
    return app->store != NULL && app->store->keeps_recent;
}

bool app_save(struct app *app)
{
    struct text notice = {""};
    const struct change change = app->unsaved;
    if ((change.other_game || change.moves) && app->match.game != NULL && app->store != NULL) {
        store_save(app->store, &app->match, change, &notice);
    }
    boards_save(app, &notice);
    app->unsaved = (struct change){0};
    if (notice.at[0] != '\0') {
        app->notice = notice;
    }
    return history_hear(app) || notice.at[0] != '\0';
}
