/* Prints the kept games, or the file of --load, on standard output. */
#include "games_out.h"

#include "messages.h"
#include "position.h"
#include "recent.h"
#include "store.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct printing {
    const struct options *options;
    size_t count; /* of the games seen so far */
    enum exit_status status;
    int write_error; /* errno, for main */
};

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

static bool wants_every_game(const struct options *options)
{
    return options->command == COMMAND_GAMES || options->all;
}

/* It stops at a write error, which main reports. */
static bool print_next(void *context, const struct recent_game *game)
{
    struct printing *printing = context;
    const struct options *options = printing->options;
    printing->count++;
    if (options->command == COMMAND_GAMES) {
        print_row(game, printing->count);
    } else if (options->all || printing->count == (size_t)options->game_number) {
        printing->status = print_game(&game->match, options);
    }
    printing->write_error = errno;
    return printing->status == STATUS_OK && ferror(stdout) == 0 &&
           (wants_every_game(options) || printing->count < (size_t)options->game_number);
}

static struct text missing_game(const struct printing *printing)
{
    const size_t number = (size_t)printing->options->game_number;
    if (wants_every_game(printing->options) || number <= printing->count) {
        return (struct text){""};
    }
    return printing->count == 0
               ? text_format("there are no kept games")
               : text_format("there is no game %zu; the last that 'tictactoe games' lists is %zu",
                             number, printing->count);
}

/* A notice means that games may be missing, which a script must not take for a whole copy. */
static enum exit_status print_kept(const struct options *options)
{
    struct store store = {0};
    struct printing printing = {.options = options, .status = STATUS_OK};
    struct text notice = {""};
    store_open(&store, &notice);
    if (!store.keeps_recent) {
        return complain(STATUS_FAILED, "cannot find the kept games: set HOME or XDG_STATE_HOME");
    }
    recent_visit(&store.archive, print_next, &printing);
    store_take_notice(&store, &notice);
    const struct text trouble = notice.at[0] != '\0' ? notice : missing_game(&printing);
    if (trouble.at[0] != '\0') {
        printing.status = complain(STATUS_FAILED, trouble.at);
    }
    const bool is_closed = store_close(&store, stderr);
    errno = printing.write_error;
    return is_closed ? printing.status : STATUS_FAILED;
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
