#include "history.h"

#include "state.h"
#include "state_folder.h"

bool history_has_games(const struct app *app)
{
    return app_keeps_games(app) && recent_has_games();
}

size_t history_games(struct app *app, struct recent_game games[MAX_RECENT_GAMES])
{
    return recent_list(games, &app->notice);
}

size_t history_page(struct app *app, const struct settings *only, size_t first, size_t most,
                    struct recent_game games[])
{
    static struct recent_game all[MAX_RECENT_GAMES];
    const size_t count = recent_list(all, &app->notice);
    size_t matches = 0;
    size_t taken = 0;
    for (size_t i = 0; i < count; i++) {
        const bool fits = only == NULL || settings_are_same_game(only, &all[i].match.settings);
        if (fits && matches++ >= first && taken < most) {
            games[taken++] = all[i];
        } else {
            match_release(&all[i].match);
        }
    }
    return most > 0 ? taken : matches;
}

size_t history_count(struct app *app, const struct settings *only)
{
    return history_page(app, only, 0, 0, NULL);
}

void history_delete(struct app *app, const struct match *game)
{
    char path[PATH_MAX];
    if (state_folder_path(game->identity.file, path) && remove(path) != 0) {
        app_notify(app, "cannot delete that game");
    }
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
