#include "app.h"

#include "wording.h"

#include <math.h>

/* Nobody asked for the turning point, so it must not keep the machine busy for long. */
static const double TURNING_POINT_SECONDS = 1;

static const char WAIT[] = "Wait for the computer's move.";

enum ttt_status app_open(struct app *app, uint64_t seed, double think_seconds)
{
    *app = (struct app){.think_seconds = think_seconds};
    return ttt_ai_create(seed, &app->ai);
}

void app_close(struct app *app)
{
    match_release(&app->match);
    ttt_ai_destroy(app->ai);
}

static void forget_findings(struct app *app)
{
    app->findings = (struct findings){0};
    app->reviewing = false;
    app->revision++;
}

static void moves_changed(struct app *app)
{
    forget_findings(app);
    if (app->saver.save != NULL) {
        app->saver.save(app->saver.context, &app->match, &app->notice);
    }
}

enum ttt_status app_start(struct app *app, const struct settings *settings)
{
    forget_findings(app);
    return app->match.game != NULL && settings_share_score(settings, &app->match.settings)
               ? match_start_next(&app->match, settings)
               : match_start(&app->match, settings);
}

void app_adopt(struct app *app, const struct match *match)
{
    forget_findings(app);
    match_release(&app->match);
    app->match = *match;
}

enum ttt_status app_restart(struct app *app)
{
    struct settings next = app->match.settings;
    next.first = next.alternate ? rival_of(next.first) : next.first;
    forget_findings(app);
    return match_start_next(&app->match, &next);
}

static struct text outcome_of_command(struct app *app, bool worked, const char *refusal)
{
    if (worked) {
        moves_changed(app);
    }
    return text_format("%s", worked ? "" : refusal);
}

struct text app_play(struct app *app, int box)
{
    if (match_waiting(&app->match) == WAITING_FOR_COMPUTER) {
        return text_format("%s", WAIT);
    }
    const enum ttt_status status = match_play(&app->match, box);
    return outcome_of_command(app, status == TTT_OK, wording_refusal(&app->match, box, status).at);
}

struct text app_undo(struct app *app)
{
    return outcome_of_command(app, match_undo(&app->match), "Nothing to undo.");
}

struct text app_redo(struct app *app)
{
    return outcome_of_command(app, match_redo(&app->match), "Nothing to redo.");
}

struct text app_ask_for_hint(struct app *app)
{
    const enum waiting waiting = match_waiting(&app->match);
    app->findings.wants_hint = waiting == WAITING_FOR_PERSON;
    if (waiting == WAITING_FOR_RESTART) {
        return text_format("The game is over, so there is no hint. Try review or undo.");
    }
    return text_format("%s", waiting == WAITING_FOR_COMPUTER ? WAIT : "");
}

void app_play_on_from(struct app *app, int turns)
{
    app->reviewing = false;
    if (turns < match_turns(&app->match)) {
        match_rewind(&app->match, turns);
        moves_changed(app);
    }
}

struct text app_review(struct app *app)
{
    app->reviewing = match_turns(&app->match) > 0;
    return text_format("%s", app->reviewing ? "" : "Nothing to review yet.");
}

static bool a_person_lost(const struct match *match)
{
    const enum ttt_result result = ttt_game_winner(match->game);
    return result == TTT_TWO_WINS || (result == TTT_ONE_WINS && match->settings.two_players);
}

static enum job job_if(const struct app *app, bool wanted, enum job job)
{
    return wanted && !app->findings.done[job] ? job : JOB_NONE;
}

enum job app_next_job(const struct app *app)
{
    if (app->reviewing) {
        return job_if(app, true, JOB_REVIEW);
    }
    switch (match_waiting(&app->match)) {
    case WAITING_FOR_COMPUTER:
        return JOB_MOVE;
    case WAITING_FOR_RESTART:
        return job_if(app, a_person_lost(&app->match), JOB_TURNING_POINT);
    case WAITING_FOR_PERSON:
        break;
    }
    const enum job hint = job_if(app, app->findings.wants_hint, JOB_HINT);
    return hint != JOB_NONE ? hint : job_if(app, app->shows_outcomes, JOB_OUTCOMES);
}

struct shift {
    const struct app *app;
    enum job job;
    unsigned revision;
    struct watcher watcher;
};

static enum ttt_signal check_still_wanted(void *context)
{
    const struct shift *shift = context;
    const enum ttt_signal signal = shift->watcher.check(shift->watcher.context);
    const bool wanted =
        shift->app->revision == shift->revision && app_next_job(shift->app) == shift->job;
    return wanted ? signal : TTT_CANCEL;
}

static enum ttt_status move_for_computer(struct app *app, const struct ttt_game *game,
                                         struct timer *timer)
{
    int box = TTT_NO_BOX;
    enum ttt_status status =
        ttt_ai_choose(app->ai, game, app->match.settings.level, timer_poll, timer, &box);
    if (status == TTT_OK) {
        status = match_play(&app->match, box);
        moves_changed(app);
    }
    return status;
}

static enum ttt_status coach(struct app *app, enum job job, struct ttt_game *game,
                             struct timer *timer)
{
    struct findings *findings = &app->findings;
    enum ttt_status status = TTT_OK;
    if (job == JOB_HINT) {
        status = hint_find(app->ai, game, timer, &findings->hint);
    } else if (job == JOB_OUTCOMES) {
        status = survey_moves(&findings->outcomes, app->ai, game, timer);
    } else {
        status = survey_history(&findings->history, app->ai, game, timer);
    }
    findings->done[job] = status == TTT_OK;
    return status;
}

enum ttt_status app_work(struct app *app, struct watcher watcher)
{
    struct shift shift = {app, app_next_job(app), app->revision, watcher};
    if (shift.job == JOB_NONE) {
        return TTT_OK;
    }
    struct timer timer = {.deadline = INFINITY};
    if (!board_is_classic(app->match.settings.board)) {
        const bool brief =
            shift.job == JOB_TURNING_POINT && app->think_seconds > TURNING_POINT_SECONDS;
        timer.deadline = timer_now() + (brief ? TURNING_POINT_SECONDS : app->think_seconds);
        timer.watcher = (struct watcher){watcher.check != NULL ? check_still_wanted : NULL, &shift};
    }

    /* The watcher may change or replace the match's game, so the job gets its own. */
    struct ttt_game *game = NULL;
    enum ttt_status status = ttt_game_copy(app->match.game, &game);
    if (status == TTT_OK) {
        status = shift.job == JOB_MOVE ? move_for_computer(app, game, &timer)
                                       : coach(app, shift.job, game, &timer);
    }
    ttt_game_destroy(game);
    return status == TTT_CANCELLED ? TTT_OK : status;
}
