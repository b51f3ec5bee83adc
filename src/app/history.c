#include "history.h"

#include "menu_choices.h"
#include "state.h"

bool history_has_games(const struct app *app)
{
    return app_keeps_games(app) && recent_has_games(&app->store->archive);
}

bool history_hear(struct app *app)
{
    struct text notice = {""};
    if (app->store != NULL) {
        store_take_notice(app->store, &notice);
    }
    if (notice.at[0] != '\0') {
        app->notice = notice;
    }
    return notice.at[0] != '\0';
}

void history_settle(struct app *app)
{
    if (app->store != NULL) {
        store_settle(app->store);
    }
    history_hear(app);
}

void history_watch(const struct app *app, struct watch_list *list)
{
    if (app->store != NULL) {
        store_watch(app->store, list);
    }
}

size_t history_count(struct app *app, const struct settings *only)
{
    const size_t count = app_keeps_games(app) ? recent_count(&app->store->archive, only) : 0;
    history_hear(app);
    return count;
}

size_t history_page(struct app *app, const struct settings *only, size_t first, size_t most,
                    struct recent_game games[])
{
    const size_t count =
        app_keeps_games(app) ? recent_page(&app->store->archive, only, first, most, games) : 0;
    history_hear(app);
    return count;
}

void history_delete(struct app *app, const struct match *game)
{
    recent_delete(&app->store->archive, game);
    history_hear(app);
}

void history_find_unfinished(struct app *app, struct match *newest)
{
    if (app_keeps_games(app)) {
        recent_find_unfinished(&app->store->archive, newest);
        history_hear(app);
    }
}

void history_find_resumable(struct app *app, struct match *newest, struct text *memo)
{
    if (app_keeps_games(app)) {
        recent_find_resumable(&app->store->archive, newest, memo);
        history_hear(app);
    }
}

/* A script keeps nothing, but may ask for the record. */
void history_stats(struct app *app, struct stats *stats)
{
    stats->count = stats->grade_count = 0;
    if (app->store != NULL) {
        stats_read(&app->store->archive, stats);
        history_hear(app);
    }
}

void history_progress(struct app *app, const struct settings *settings, struct progress *progress)
{
    *progress = (struct progress){0};
    if (app->store != NULL) {
        progress_read(&app->store->archive, settings, time(NULL), progress);
        history_hear(app);
    }
}

int history_due(struct app *app, const struct settings *settings)
{
    const int due =
        app_keeps_games(app) ? mistakes_count_due(&app->store->archive, settings, time(NULL)) : 0;
    history_hear(app);
    return due;
}

void history_note_lesson(struct app *app, const struct settings *settings, const char *name)
{
    if (app_keeps_games(app)) {
        progress_note_lesson(&app->store->archive, settings, name);
    }
}

void history_keep_preferences(struct app *app, const struct preferences *preferences)
{
    if (app_keeps_games(app)) {
        menu_choices_write(&app->store->archive, preferences);
    }
}
