/* Joins the app to its files and to a front end. */
#include "play.h"

#include "lesson.h"
#include "line_mode.h"
#include "menu_choices.h"
#include "position.h"
#include "practice.h"
#include "standing.h"
#include "tui.h"

#include <math.h>
#include <signal.h>
#include <unistd.h>

/* What the menu remembers, but for what the command line says. */
static struct preferences preferences_for(struct store *store, const struct options *options)
{
    const struct settings *given = &options->settings;
    struct preferences preferences = {.settings = *given};
    menu_choices_read(&store->archive, &preferences);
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

static enum app_status play_full_screen(struct app *app, struct store *store, struct link *link,
                                        const struct options *options)
{
    const bool opens_menu = app_shown(app)->game == NULL;
    return tui_run(app, &(struct tui_options){
                            .opens_menu = opens_menu,
                            .preferences = opens_menu || link->state != LINK_CLOSED
                                               ? preferences_for(store, options)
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

/* A record that is no save has no players, so the options give them. It counts in no record. */
static bool seat_players(struct opened *opened, const struct options *options, struct text *error)
{
    const struct settings *settings = &options->settings;
    struct match *match = &opened->match;
    const bool hosts = options->command == COMMAND_HOST;
    const enum seating against_other =
        settings->first == TTT_SIDE_ONE ? SEATING_FIRST : SEATING_SECOND;
    const enum seating seating =
        opponent_in(settings) == SEAT_PERSON ? SEATING_TWO_PLAYERS : against_other;
    const enum ttt_level level = options->names_level ? settings->level : match->settings.level;
    if (!opened->is_save && setup_seat(match, match, seating, level) != TTT_OK) {
        *error = text_format("%s", ttt_status_text(TTT_NO_MEMORY));
        return false;
    }
    match->is_set_up &= !hosts || match->setup_key != 0;
    match->is_aided = match_turns(match) > 0; /* for all that a file says */
    return true;
}

/* Gives the app its first game or position, unless a link will or the player is to be asked. */
static enum exit_status set_up(struct app *app, const struct options *options, struct text *summary)
{
    const bool analyses = options->command == COMMAND_ANALYSE;
    const bool hosts = options->command == COMMAND_HOST;
    struct opened opened = {0};
    struct text error;
    enum exit_status status = STATUS_FAILED;
    if (options->load_path == NULL && !analyses) {
        if ((options->seated || hosts) &&
            match_start(&opened.match, &options->settings) != TTT_OK) {
            return status_for(TTT_NO_MEMORY);
        }
    } else if (!position_from_options(options, &opened, &error, &status)) {
        return complain(status, error.at);
    } else if (!analyses && !seat_players(&opened, options, &error)) {
        match_release(&opened.match);
        return complain(STATUS_FAILED, error.at);
    }
    *summary = opened.is_save && !analyses ? (struct text){""} : opened.summary;
    if (!analyses) {
        (hosts ? app_seat_friend : app_adopt)(app, &opened.match);
        return STATUS_OK;
    }
    opened.match.settings.level =
        options->names_level ? options->settings.level : opened.match.settings.level;
    const bool is_open = app_analyse(app, &opened.match) == APP_DONE;
    match_release(&opened.match);
    return status_for(is_open ? TTT_OK : TTT_NO_MEMORY);
}

static bool open_link(struct app *app, struct link *link, const struct options *options,
                      struct text *error)
{
    if (options->command == COMMAND_JOIN) {
        return link_join(link, app, &options->invitation, error);
    }
    return options->command != COMMAND_HOST ||
           link_host(link, app, options->lan, options->port, error);
}

/* The lesson that was named, or the next one, or the first if all are done. */
static int lesson_for(struct app *app, const struct options *options)
{
    if (options->lesson != NULL) {
        return course_find(&options->settings, options->lesson);
    }
    struct standing standing;
    standing_read_lessons(app, &options->settings, &standing);
    return options->has_seed || standing.next_lesson == NO_LESSON ? 0 : standing.next_lesson;
}

/* A person at a terminal keeps games and progress, in either mode. A script keeps nothing. */
static enum app_status open_mode(struct app *app, struct store *store,
                                 const struct options *options)
{
    struct text notice = {""};
    if (isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1) {
        store_open(store, &notice);
    }
    app_notify(app, notice.at);
    if (options->command != COMMAND_PRACTICE && options->command != COMMAND_LEARN) {
        return APP_DONE;
    }
    if (options->has_seed) {
        app_practise_by_seed(app);
    }
    if (options->command == COMMAND_LEARN) {
        return app_learn(app, &options->settings, lesson_for(app, options));
    }
    return app_practise(app, &options->settings,
                        (struct practice_wish){options->theme, options->grade});
}

static enum exit_status play(struct app *app, struct store *store, const struct options *options)
{
    struct text error;
    struct link link = {0};
    struct text summary = {""};
    const enum exit_status opening = set_up(app, options, &summary);
    if (opening != STATUS_OK) {
        return opening;
    }
    if (!open_link(app, &link, options, &error) ||
        (options->save_path != NULL &&
         !named_save_open(&store->named, options->save_path, &error))) {
        link_close(&link);
        return complain(STATUS_FAILED, error.at);
    }
    signal(SIGXFSZ, SIG_IGN); /* a file size limit is one more full disk */

    const bool is_full_screen = can_use_full_screen(options);
    link.is_lasting = is_full_screen;
    enum app_status status = open_mode(app, store, options);
    if (is_full_screen && summary.at[0] != '\0') {
        app_notify(app, summary.at); /* the screen hides standard error */
    }
    if (status == APP_DONE) {
        status = is_full_screen
                     ? play_full_screen(app, store, &link, options)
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
    return status_for(app_failure(app, status));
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
