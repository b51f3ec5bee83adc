/* Joins the app to its files and to a front end. */
#include "play.h"

#include "line_mode.h"
#include "menu_file.h"
#include "practice.h"
#include "recent.h"
#include "tui.h"

#include <math.h>
#include <signal.h>
#include <unistd.h>

/* What the menu remembers, but for what the command line says. */
static struct preferences preferences_for(const struct options *options)
{
    const struct settings *given = &options->settings;
    struct preferences preferences = {.settings = *given};
    menu_file_load(&preferences);
    if (options->names_game) {
        preferences.settings.rules = given->rules;
        preferences.settings.board = given->board;
    }
    if (options->names_level) {
        preferences.settings.level = given->level;
        preferences.level_is_picked = true;
    }
    preferences.settings.alternate |= given->alternate;
    return preferences;
}

static enum app_status play_full_screen(struct app *app, struct link *link,
                                        const struct options *options)
{
    const bool opens_menu = app_shown(app)->game == NULL;
    return tui_run(app, &(struct tui_options){
                            .opens_menu = opens_menu,
                            .preferences = opens_menu || link->state != LINK_CLOSED
                                               ? preferences_for(options)
                                               : (struct preferences){app_shown(app)->settings,
                                                                      options->names_level},
                            .link = link,
                            .ascii = options->ascii,
                            .color = !options->no_color,
                            .mouse = !options->no_mouse,
                        });
}

static bool can_use_full_screen(const struct options *options)
{
    struct text why_not = {""};
    const bool can = !options->plain && tui_is_possible(&why_not);
    if (why_not.at[0] != '\0') {
        complain(STATUS_OK, text_format("using line mode, because %s", why_not.at).at);
    }
    return can;
}

/* Gives the app its first game, or the link that will bring it, unless the player is to be asked.
 */
static bool set_up(struct app *app, struct link *link, const struct options *options,
                   struct text *error)
{
    const bool hosts = options->command == COMMAND_HOST;
    struct match match = {0};
    if (options->command == COMMAND_JOIN) {
        return link_join(link, app, &options->invitation, error);
    }
    if (options->load_path != NULL && !save_file_load(options->load_path, &match, error)) {
        return false;
    }
    if (match.game == NULL && (options->seated || hosts) &&
        match_start(&match, &options->settings) != TTT_OK) {
        *error = text_format("%s", ttt_status_text(TTT_NO_MEMORY));
        return false;
    }
    match.is_aided = match.game != NULL && match_turns(&match) > 0; /* for all that a file says */
    (hosts ? app_seat_friend : app_adopt)(app, &match);
    return !hosts || link_host(link, app, options->lan, options->port, error);
}

/* A person at a terminal keeps games and progress, in either mode. A script keeps nothing. */
static enum app_status open_mode(struct app *app, struct store *store,
                                 const struct options *options)
{
    struct text notice = {""};
    store->keeps_recent =
        isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1 && recent_open(&notice);
    app_notify(app, notice.at);
    if (options->command != COMMAND_PRACTICE) {
        return APP_DONE;
    }
    if (options->has_seed) {
        app_practise_by_seed(app);
    }
    return app_practise(app, &options->settings);
}

static enum exit_status play(struct app *app, struct store *store, const struct options *options)
{
    struct text error;
    struct link link = {0};
    if (!set_up(app, &link, options, &error) ||
        (options->save_path != NULL &&
         !named_save_open(&store->named, options->save_path, &error))) {
        link_close(&link);
        return complain(STATUS_FAILED, error.at);
    }
    signal(SIGXFSZ, SIG_IGN); /* a file size limit is one more full disk */

    const bool is_full_screen = can_use_full_screen(options);
    enum app_status status = open_mode(app, store, options);
    if (status == APP_DONE) {
        status = is_full_screen
                     ? play_full_screen(app, &link, options)
                     : line_mode_run(app, &link, options->settings, options->quiet, stdin, stdout);
    }
    struct text failure = link.failure;
    const struct practice_view *practice = app_practice(app);
    if (!is_full_screen && practice != NULL && practice->phase == PRACTICE_NONE) {
        failure = practice->task;
    }
    if (app_notice(app)[0] != '\0') {
        complain(STATUS_OK, app_notice(app));
    }
    const bool is_saved = store_close(store, stderr);
    if (is_full_screen) {
        tui_end();
    }
    if (!is_saved) {
        return STATUS_FAILED;
    }
    if (failure.at[0] != '\0') {
        return complain(STATUS_FAILED, failure.at);
    }
    return status_for(status == APP_DONE ? TTT_OK : TTT_NO_MEMORY);
}

enum exit_status play_run(const struct options *options)
{
    const double think =
        isfinite(options->think_seconds) ? options->think_seconds : DEFAULT_THINK_SECONDS;
    struct store store = {0};
    struct app *app = app_create(options->seed, think, &store);
    if (app == NULL) {
        return status_for(TTT_NO_MEMORY);
    }
    const enum exit_status result = play(app, &store, options);
    app_destroy(app);
    return result;
}
