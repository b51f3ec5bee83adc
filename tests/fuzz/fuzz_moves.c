/* Line mode, which reads moves and words. The first byte picks the game, and quiet mode. */
#include "fuzz.h"
#include "line_mode.h"

static void play(FILE *in, FILE *out)
{
    static const struct {
        enum ttt_rules rules;
        struct board board;
    } games[] = {{TTT_STANDARD, {3, 3, 3}},
                 {TTT_STANDARD, {4, 3, 3}},
                 {TTT_STANDARD, {20, 11, 5}},
                 {TTT_MISERE, {3, 3, 3}},
                 {TTT_ULTIMATE, {9, 9, 3}}};
    struct settings settings = settings_default();
    const size_t choice = (unsigned char)getc(in);
    settings.rules = games[choice % COUNT_OF(games)].rules;
    settings.board = games[choice % COUNT_OF(games)].board;
    struct app *app = app_create(1, 1e-4, NULL);
    require(app != NULL &&
            line_mode_run(app, &(struct link){0}, settings, choice >= 128, in, out) == APP_DONE);
    app_destroy(app);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    converse(data, size, play);
    return 0;
}
