#include "playing.h"

#include "notation.h"
#include "testing.h"

#include <string.h>

void begin(struct app *app, const char *size, enum seating seating, enum ttt_level level)
{
    struct settings settings = settings_default();
    struct text error;
    assert_true(settings_read_size(size, &settings.board, &error));
    settings_seat(&settings, seating);
    settings.level = level;
    assert_int_equal(app_open(app, 1, 0.02), TTT_OK);
    assert_int_equal(app_start(app, &settings), TTT_OK);
}

void settle(struct app *app)
{
    while (app_next_job(app) != JOB_NONE) {
        assert_int_equal(app_work(app, (struct watcher){0}), TTT_OK);
    }
}

void play(struct app *app, const char *moves)
{
    struct text words = text_format("%s", moves);
    settle(app);
    for (const char *word = strtok(words.at, " "); word != NULL; word = strtok(NULL, " ")) {
        assert_string_equal(app_play(app, notation_read(app->match.settings.board, word)).at, "");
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
