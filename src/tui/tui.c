/* The main loop: work, input, paint, save. */
#include "tui.h"

#include "events.h"
#include "frame.h"
#include "paint.h"
#include "signals.h"
#include "terminal.h"

#include <math.h>

/* How often the coach's progress is shown while it works. */
static const double PROGRESS_SECONDS = 0.1;

/* A quick job that ends within this time shares a frame with the move that caused it. */
static const double FRAME_SECONDS = 0.005;

/* So long the player's mark stands alone, where an instant reply would be hard to tell from it. */
static const double BEAT_SECONDS = 0.25;

/* From one step of the winning line to the next. */
static const double STEP_SECONDS = 0.03;

struct tui {
    struct controller ui;
    bool is_stale;
    double painted_at;
    double job_started_at;
    double beat_ends_at; /* until then the last frame stays, though the game has gone on */
};

bool tui_is_possible(struct text *why_not)
{
    return terminal_is_capable(why_not);
}

static enum mouse_reports reports_for(const struct controller *ui)
{
    if (controller_view(ui) == VIEW_WAITING || controller_view(ui) == VIEW_EXPORT) {
        return REPORT_NOTHING; /* so that the invitation or the moves can be selected */
    }
    return controller_follows_mouse(ui) ? REPORT_CLICKS_AND_MOTION : REPORT_CLICKS;
}

static void paint(struct tui *tui)
{
    if (tui->ui.wants_redraw) {
        paint_all_next_time();
    }
    if (tui->ui.wants_copy) {
        terminal_copy(tui->ui.export_page.moves);
    }
    terminal_ask_for(reports_for(&tui->ui));
    controller_animate(&tui->ui, timer_now());
    if (!frame_draw(&tui->ui)) {
        controller_report(&tui->ui, APP_NO_MEMORY, 0);
    }
    controller_painted(&tui->ui, timer_now());
    tui->is_stale = false;
    tui->painted_at = timer_now();
}

/* True if that raised a notice. */
static bool save(struct tui *tui)
{
    if (tui->ui.menu.is_changed) {
        tui->ui.menu.is_changed = false;
        history_keep_preferences(tui->ui.app, &tui->ui.menu.preferences);
    }
    return app_save(tui->ui.app);
}

static void paint_and_save(struct tui *tui)
{
    paint(tui);
    tui->is_stale = save(tui);
}

static double next_step_at(const struct tui *tui)
{
    return tui->ui.win_drawn < 1 ? tui->painted_at + STEP_SECONDS : INFINITY;
}

static bool is_due_for_paint(const struct tui *tui)
{
    return tui->is_stale && timer_now() >= tui->beat_ends_at;
}

/* The link follows each event, so a move goes out before it is painted. False if there was none. */
static bool handle(struct tui *tui, struct event event)
{
    tui->ui.window = terminal_size();
    if (event.kind == EVENT_INPUT) {
        events_handle(&tui->ui, event.input, timer_now());
    } else if (event.kind == EVENT_END) {
        controller_quit(&tui->ui);
    }
    if (event.kind != EVENT_NONE && event.input.key != INPUT_MOTION) {
        tui->beat_ends_at = 0;
    }
    tui->is_stale |= timer_now() >= next_step_at(tui);
    tui->is_stale |= history_hear(tui->ui.app);
    const unsigned news = link_step(tui->ui.link);
    events_hear(&tui->ui, news, timer_now());
    if ((news & NEWS_LONG_WAIT) != 0) {
        terminal_ring();
    }
    tui->is_stale |= event.kind != EVENT_NONE || news != 0;
    return event.kind != EVENT_NONE;
}

static enum ttt_signal attend_quick_job(void *context)
{
    struct tui *tui = context;
    if (!handle(tui, terminal_next_signal()) && is_due_for_paint(tui) &&
        timer_now() - tui->job_started_at > FRAME_SECONDS) {
        paint(tui);
    }
    return TTT_GO_ON;
}

/* Keeps the screen alive during a search. One event at a time, since each may end the job. */
static enum ttt_signal attend_long_job(void *context)
{
    struct tui *tui = context;
    const enum job job = app_next_job(tui->ui.app);
    const bool shows_progress = job == JOB_OUTCOMES || job == JOB_REVIEW || job == JOB_DEEPEN;
    tui->is_stale |= shows_progress && timer_now() - tui->painted_at > PROGRESS_SECONDS;
    if (!handle(tui, terminal_next_event(NULL)) && is_due_for_paint(tui)) {
        paint_and_save(tui);
    }
    return TTT_GO_ON;
}

static bool gets_beat(const struct app *app, enum job job)
{
    const struct match *shown = app_shown(app);
    return (job == JOB_MOVE || job == JOB_VERDICT) && match_turns(shown) > 0 &&
           !board_has_digits(shown->settings.board);
}

/* The search runs during the beat, so that a slow reply comes no later for it. */
static void work(struct tui *tui, enum job job)
{
    struct app *app = tui->ui.app;
    const struct watcher watcher = {app_job_is_quick(app) ? attend_quick_job : attend_long_job,
                                    tui};
    const bool has_beat = gets_beat(app, job);
    if (has_beat) {
        (app_job_is_quick(app) ? paint : paint_and_save)(tui);
        tui->beat_ends_at = tui->painted_at + BEAT_SECONDS;
    }
    tui->job_started_at = timer_now();
    const enum app_status status = app_work(app, watcher);
    events_job_ended(&tui->ui, job, status, timer_now());
    tui->is_stale = true;
    /* An ending shows at once, or a key meant for the game would wipe it unseen. */
    if (has_beat && (controller_view(&tui->ui) != VIEW_BOARD || !app_controls(app).has_cursor)) {
        tui->beat_ends_at = 0;
    }
}

/* Takes in one event, or paints if none is waiting, or else sleeps until there is work. */
static void attend(struct tui *tui)
{
    struct watch_list list = link_watch(tui->ui.link);
    history_watch(tui->ui.app, &list);
    watch_until(&list, next_step_at(tui));
    watch_until(&list, tui->is_stale ? tui->beat_ends_at : INFINITY);
    if (!handle(tui, terminal_next_event(is_due_for_paint(tui) ? NULL : &list)) &&
        is_due_for_paint(tui) && !tui->ui.quits) {
        paint_and_save(tui);
    }
}

enum app_status tui_run(struct app *app, const struct tui_options *options)
{
    if (!terminal_open(options->mouse)) {
        return APP_NO_MEMORY;
    }
    paint_set_up(options->ascii, options->color);
    app_allow_deepening(app);
    struct tui tui = {.is_stale = true};
    controller_open(&tui.ui, app, options->link, options->preferences, options->opens_menu);
    tui.ui.window = terminal_size();

    /* Work comes before input, so keys typed ahead meet the position that they were meant for. */
    while (!tui.ui.quits) {
        const enum job job = app_next_job(app);
        if (job != JOB_NONE) {
            work(&tui, job);
        } else {
            attend(&tui);
        }
    }
    save(&tui);
    link_close(options->link);
    controller_close(&tui.ui);
    terminal_close();
    return tui.ui.failure;
}

void tui_end(void)
{
    signals_release();
}
