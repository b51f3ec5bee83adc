/* Prints the kept games a page at a time, or the file of --load, on standard output. */
#include "games_out.h"

#include "history.h"
#include "messages.h"
#include "position.h"
#include "store.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE_GAMES = 256 };

static struct text state_of(const struct match *match)
{
    const enum ttt_result result = match_result(match);
    if (result == TTT_PLAYING) {
        return text_format("%c to move", setup_now(match).mover);
    }
    if (result == TTT_TIE) {
        return text_format("Tie");
    }
    const enum ttt_side winner = winner_in(result);
    return match->is_analysis ? text_format("%c won", match_mark(match, winner))
                              : text_format("%s won", message_player(match, winner));
}

static void print_row(const struct recent_game *game, size_t number)
{
    const struct match *match = &game->match;
    struct tm time = {0};
    struct text date = {""};
    localtime_r(&game->played_at, &time);
    strftime(date.at, sizeof date.at, "%Y-%m-%d %H:%M", &time);
    const char *opponent = match_is_stored_with_friend(match) ? "friend" : message_opponent(match);
    const int turns = match_turns(match);
    printf("%-5zu %s  %-18s %-11s %3d %-6s %s\n", number, date.at,
           message_game(&match->settings).at, match->is_analysis ? "analysis" : opponent, turns,
           turns == 1 ? "move" : "moves", state_of(match).at);
}

static enum exit_status print_game(const struct match *match, const struct options *options)
{
    struct text error;
    char *text = export_text(match, options->format, &error);
    if (text == NULL) {
        return complain(STATUS_FAILED, error.at);
    }
    /* With no result to end it, a list would read on into the next line's game. */
    const bool needs_end = options->all && options->format == EXPORT_MOVES &&
                           ttt_game_winner(match->game) == TTT_PLAYING;
    printf("%.*s%s\n", (int)strlen(text) - 1, text, needs_end ? " *" : "");
    free(text);
    return STATUS_OK;
}

/* Those with an index from `first` to before `end`. It stops at a write error, which main reports.
 */
static enum exit_status print_range(struct app *app, size_t first, size_t end,
                                    const struct options *options)
{
    static struct recent_game page[PAGE_GAMES];
    enum exit_status status = STATUS_OK;
    for (; first < end && status == STATUS_OK && ferror(stdout) == 0; first += PAGE_GAMES) {
        const size_t most = end - first < PAGE_GAMES ? end - first : PAGE_GAMES;
        const size_t count = history_page(app, NULL, first, most, page);
        for (size_t i = 0; i < count; i++) {
            if (options->command == COMMAND_GAMES) {
                print_row(&page[i], first + i + 1);
            } else if (status == STATUS_OK) {
                status = print_game(&page[i].match, options);
            }
            match_release(&page[i].match);
        }
    }
    return status;
}

static enum exit_status print_chosen(struct app *app, const struct options *options)
{
    const size_t count = history_count(app, NULL);
    if (options->command == COMMAND_GAMES || options->all) {
        return print_range(app, 0, count, options);
    }
    const size_t number = (size_t)options->game_number;
    if (number <= count) {
        return print_range(app, number - 1, number, options);
    }
    if (count == 0) {
        return app_notice(app)[0] != '\0' ? STATUS_FAILED
                                          : complain(STATUS_FAILED, "there are no kept games");
    }
    return complain(
        STATUS_FAILED,
        text_format("there is no game %zu; the last that 'tictactoe games' lists is %zu", number,
                    count)
            .at);
}

/* A notice means that games may be missing, which a script must not take for a whole copy. */
static enum exit_status print_kept(const struct options *options)
{
    struct store store = {0};
    struct app *app = app_create(options->seed, DEFAULT_THINK_SECONDS, &store);
    if (app == NULL) {
        return status_for(TTT_NO_MEMORY);
    }
    struct text notice = {""};
    store_open(&store, &notice);
    app_notify(app, notice.at);
    enum exit_status status = print_chosen(app, options);
    const int write_error = errno;
    if (app_notice(app)[0] != '\0') {
        status = complain(STATUS_FAILED, app_notice(app));
    }
    if (!store_close(&store, stderr)) {
        status = STATUS_FAILED;
    }
    app_destroy(app);
    errno = write_error;
    return status;
}

static enum exit_status print_file(const struct options *options)
{
    struct opened opened;
    struct text error;
    enum exit_status status = STATUS_FAILED;
    if (!position_from_options(options, &opened, &error, &status)) {
        return complain(status, error.at);
    }
    status = print_game(&opened.match, options);
    match_release(&opened.match);
    return status;
}

enum exit_status games_out_run(const struct options *options)
{
    return options->load_path != NULL ? print_file(options) : print_kept(options);
}
