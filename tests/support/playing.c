#include "playing.h"

#include "notation.h"
#include "testing.h"

#include <string.h>

struct settings settings_for(const char *game, enum seating seating, enum ttt_level level)
{
    struct settings settings = settings_default();
    struct text words = text_format("%s", game);
    struct text error;
    const char *size = strtok(words.at, " ");
    const char *rules = strtok(NULL, " ");
    assert_true(rules == NULL || settings_read_rules(rules, &settings, &error));
    assert_true(settings_read_size(size, &settings, &error));
    settings_seat(&settings, seating);
    settings.level = level;
    return settings;
}

struct app *begin_with(struct settings settings, double think_seconds, struct store *store)
{
    struct app *app = app_create(1, think_seconds, store);
    assert_non_null(app);
    assert_int_equal(app_start(app, &settings), APP_DONE);
    return app;
}

struct app *begin(const char *game, enum seating seating, enum ttt_level level)
{
    return begin_with(settings_for(game, seating, level), 0.02, NULL);
}

void settle(struct app *app)
{
    while (app_next_job(app) != JOB_NONE) {
        assert_int_equal(app_work(app, (struct watcher){0}), APP_DONE);
    }
    app_save(app);
}

void play(struct app *app, const char *moves)
{
    struct text words = text_format("%s", moves);
    settle(app);
    for (const char *word = strtok(words.at, " "); word != NULL; word = strtok(NULL, " ")) {
        assert_int_equal(app_do(app, DO_PLAY, notation_read(app_match(app)->settings.board, word)),
                         APP_DONE);
        settle(app);
    }
}

struct text moves_of(const struct match *match)
{
    struct text moves = {""};
    for (int turn = 0; turn < match_turns(match); turn++) {
        moves = text_format(
            "%s%s%s", moves.at, turn > 0 ? " " : "",
            notation_name(match->settings.board, ttt_game_move_at(match->game, turn)).at);
    }
    return moves;
}
