#include "history.h"

#include "state.h"

bool history_has_games(const struct app *app)
{
    return app_keeps_games(app) && recent_has_games();
}

size_t history_games(struct app *app, struct recent_game games[MAX_RECENT_GAMES])
{
    return recent_list(games, &app->notice);
}

void history_find_unfinished(struct app *app, struct match *newest)
{
    if (app_keeps_games(app)) {
        recent_find_unfinished(newest, &app->notice);
    }
}

void history_find_resumable(struct app *app, struct match *newest, struct text *memo)
{
    if (app_keeps_games(app)) {
        recent_find_resumable(newest, memo, &app->notice);
    }
}

void history_stats(struct app *app, struct stats *stats)
{
    stats_read(stats, &app->notice);
}

void history_keep_preferences(struct app *app, const struct preferences *preferences)
{
    app->preferences = *preferences;
    app->has_unsaved_preferences = true;
}
