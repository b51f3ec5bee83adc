/* The searches of the game flow: which is next, how long it may take, and when it is off. */
#include "blame.h"
#include "state.h"

/* Far more than such a board needs, so that its answers are exact however short --think is. */
static const double ALWAYS_SOLVED_SECONDS = 10;

enum { DEEPENINGS = 2 }; /* of an open review, each twice as long as the look before */

/* The review starts from the turning point too, so that it agrees with the closing line. */
static bool needs_turning_point(const struct app *app)
{
    const struct match *match = app_whole(app);
    const enum ttt_result result = ttt_game_winner(match->game);
    return app->mode != MODE_ANALYSIS && result != TTT_PLAYING && result != TTT_TIE &&
           (app->mode == MODE_REVIEW || match_is_computer(match, winner_in(result)));
}

static bool needs_harvest(const struct app *app)
{
    return app->mode == MODE_PLAY && practice_keeps_progress(app) &&
           match_waiting(&app->match) == WAITING_FOR_RESTART;
}

static bool can_deepen(const struct app *app)
{
    const struct game_findings *game = app_game_findings(app);
    if (!app->deepens || app->mode != MODE_REVIEW || game->deepenings >= DEEPENINGS) {
        return false;
    }
    for (int turns = match_turns(app_whole(app)); turns >= 0; turns--) {
        if (!game->deeper.at[turns].proven) {
            return true;
        }
    }
    return false;
}

enum job jobs_for_coach(const struct app *app)
{
    const struct request request = state_request(app);
    const struct game_findings *game = app_game_findings(app);
    const struct {
        enum job job;
        bool is_due;
    } by_urgency[] = {
        {JOB_HINT, request.hint && app_hint(app) == NULL},
        {JOB_WIN, request.win && app_win(app) == NULL},
        {JOB_TURNING_POINT, needs_turning_point(app) && !game->has_turning_point},
        {JOB_REVIEW, app->mode == MODE_REVIEW && !game->has_review},
        {JOB_OUTCOMES, app_outcomes(app) != NULL && !app_findings(app)->has_outcomes},
        {JOB_HARVEST, needs_harvest(app) && !game->has_harvest},
        {JOB_DEEPEN, can_deepen(app)},
    };
    for (size_t i = 0; i < COUNT_OF(by_urgency); i++) {
        if (by_urgency[i].is_due) {
            return by_urgency[i].job;
        }
    }
    return JOB_NONE;
}

enum job app_next_job(const struct app *app)
{
    if (app->paused || app_shown(app)->game == NULL) {
        return JOB_NONE;
    }
    const enum job job = modes[app->mode]->next_job(app);
    return job == JOB_NONE && app->deepens && practice_can_prepare(app) ? JOB_PREPARE : job;
}

bool app_job_is_quick(const struct app *app)
{
    const struct settings *settings = &app_shown(app)->settings;
    const enum job job = app_next_job(app);
    return (board_is_always_solved(settings->board) && job != JOB_HARVEST && job != JOB_PREPARE) ||
           (job == JOB_MOVE && settings->level != TTT_EXPERT);
}

static const struct match *subject_of(const struct app *app, enum job job)
{
    return job >= JOB_TURNING_POINT ? app_whole(app) : app_shown(app);
}

/* The watcher may change or replace any match, so a job has a copy of its own. */
struct run {
    struct app *app;
    enum job job;
    struct match match;
    uint64_t key; /* of that match */
    struct watcher watcher;
    struct timer timer;
};

/* The one place that cancels a job. */
static enum ttt_signal check_still_wanted(void *context)
{
    const struct run *run = context;
    const struct watcher watcher = run->watcher;
    const enum ttt_signal signal =
        watcher.check != NULL ? watcher.check(watcher.context) : TTT_GO_ON;
    const enum job next = app_next_job(run->app);
    const bool wanted =
        (next == run->job || (next == JOB_PUZZLE && run->job == JOB_PREPARE)) &&
        match_key(subject_of(run->app, run->job)) == run->key &&
        settings_share_score(&subject_of(run->app, run->job)->settings, &run->match.settings);
    return wanted ? signal : TTT_CANCEL;
}

static enum ttt_status move_for_computer(struct run *run)
{
    struct app *app = run->app;
    int box = TTT_NO_BOX;
    enum ttt_status status = ttt_ai_choose(app->ai, run->match.game, run->match.settings.level,
                                           timer_poll, &run->timer, &box);
    if (status == TTT_OK) {
        status = match_play(&app->match, box);
        state_moves_changed(app);
        app->game_findings.has_harvest = false; /* the same loss again brings its mistake back */
    }
    return status;
}

static enum ttt_status study_position(struct run *run)
{
    struct app *app = run->app;
    struct findings *findings = &app->findings;
    if (findings->key != run->key) {
        *findings = (struct findings){.key = run->key};
    }
    enum ttt_status status = TTT_OK;
    if (run->job == JOB_HINT) {
        status = hint_find(app->ai, &run->match, &run->timer, &findings->hint);
        findings->has_hint = status == TTT_OK;
        ask_coach_answer(app, DO_HINT);
    } else if (run->job == JOB_OUTCOMES) {
        status = survey_moves(&findings->outcomes, app->ai, run->match.game, &run->timer);
        findings->has_outcomes = status == TTT_OK;
    } else {
        const struct ttt_verdict known = state_known_verdict(app);
        findings->has_win = false;
        findings->win_starts_with = known.proven ? known.best_box : TTT_NO_BOX;
        status = hint_find_win(app->ai, run->match.game, known, &run->timer, &findings->win);
        findings->has_win = status == TTT_OK;
        ask_coach_answer(app, DO_WIN);
    }
    return status;
}

static enum ttt_status study_game(struct run *run)
{
    struct app *app = run->app;
    struct game_findings *findings = &app->game_findings;
    if (findings->key != run->key) {
        *findings = (struct game_findings){.key = run->key};
    }
    if (run->job == JOB_HARVEST) {
        const bool is_needless =
            !findings->has_turning_point && mistakes_has_seen(&app->store->archive, &run->match);
        const enum ttt_status status =
            is_needless ? TTT_OK
                        : practice_harvest(app, &run->match, time(NULL), run->timer.watcher,
                                           &findings->mistakes);
        findings->has_harvest = status == TTT_OK;
        return status;
    }
    if (run->job == JOB_TURNING_POINT) {
        const enum ttt_status status =
            blame_turning_point(&findings->history, &run->match, run->timer);
        findings->has_turning_point = status == TTT_OK;
        findings->turning_point = status == TTT_OK
                                      ? coach_turning_point(&run->match, &findings->history)
                                      : (struct text){""};
        return status;
    }
    const enum ttt_status status =
        review_marks_study(&findings->history, app->ai, &run->match, run->timer);
    if (status == TTT_OK) {
        findings->has_review = true;
        findings->deeper = findings->history;
        review_take_deeper(app);
        review_is_ready(app);
    }
    return status;
}

/* It works on a copy, so that nothing changes under the player's hand. */
static enum ttt_status deepen(struct run *run)
{
    struct app *app = run->app;
    struct game_findings *findings = &app->game_findings;
    struct survey draft = findings->deeper;
    run->timer.deadline = timer_now() + app->think_seconds * (2 << findings->deepenings);
    const enum ttt_status status = review_marks_study(&draft, app->ai, &run->match, run->timer);
    if (status == TTT_OK) {
        findings->deepenings++;
        findings->deeper = draft;
        review_take_deeper(app);
    }
    return status;
}

static enum ttt_status practise(struct run *run)
{
    return (run->job == JOB_PUZZLE ? run->app->practice.source->set_next
                                   : practice_judge)(run->app, &run->match, run->timer);
}

static enum ttt_status prepare(struct run *run)
{
    return practice_prepare(run->app, run->timer.watcher);
}

enum app_status app_work(struct app *app, struct watcher watcher)
{
    static enum ttt_status (*const workers[])(struct run *) = {
        [JOB_MOVE] = move_for_computer,
        [JOB_HINT] = study_position,
        [JOB_OUTCOMES] = study_position,
        [JOB_WIN] = study_position,
        [JOB_TURNING_POINT] = study_game,
        [JOB_REVIEW] = study_game,
        [JOB_DEEPEN] = deepen,
        [JOB_HARVEST] = study_game,
        [JOB_PUZZLE] = practise,
        [JOB_VERDICT] = practise,
        [JOB_PREPARE] = prepare,
    };
    struct run run = {.app = app, .job = app_next_job(app), .watcher = watcher};
    if (run.job == JOB_NONE) {
        return APP_DONE;
    }
    enum ttt_status status = match_copy(subject_of(app, run.job), &run.match);
    if (status == TTT_OK) {
        const double seconds = board_is_always_solved(run.match.settings.board)
                                   ? ALWAYS_SOLVED_SECONDS
                                   : app->think_seconds;
        run.key = match_key(&run.match);
        run.timer = (struct timer){timer_now() + seconds, {check_still_wanted, &run}};
        status = workers[run.job](&run);
    }
    match_release(&run.match);
    app->failure = status == TTT_CANCELLED ? TTT_OK : status;
    return done_if(app->failure == TTT_OK, APP_FAILED);
}

enum ttt_status app_failure(const struct app *app, enum app_status status)
{
    if (status == APP_NO_MEMORY) {
        return TTT_NO_MEMORY;
    }
    return status == APP_FAILED ? app->failure : TTT_OK;
}
