/* Opens the file of --load, plays the moves after it, and points out what may be a mistake. */
#include "position.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* A writer that starts with us, as in "echo 1 2 | tictactoe solve", may be a moment behind. */
enum { WRITER_MILLISECONDS = 20 };

/* It takes nothing from the input, which may belong to a script's loop. */
static bool has_unread_input(void)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    int waiting = 0;
    return isatty(STDIN_FILENO) == 0 && poll(&input, 1, WRITER_MILLISECONDS) > 0 &&
           ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0;
}

/* Adds the flag that settles a doubt to the error or the summary. */
static bool open_file(const char *path, const struct import_hints *hints, struct opened *opened,
                      struct text *error)
{
    static const struct {
        const char *after_error, *after_guess;
    } advice[] = {
        [IMPORT_NEEDS_NOTHING] = {"", ""},
        [IMPORT_NEEDS_BOARD] = {"; give the size with --board", " --board gives another."},
        [IMPORT_NEEDS_MOVER] = {"; give --to-move x or --to-move o",
                                " --to-move o says otherwise."},
        [IMPORT_NEEDS_LETTERS] = {"; give --letters go or --letters all", ""},
        [IMPORT_NEEDS_RULES] = {"; if so, give --rules exact", ""},
    };
    struct import_error refusal;
    if (!import_file(path, hints, opened, &refusal)) {
        *error = text_format("%s%s", refusal.text.at, advice[refusal.need].after_error);
        return false;
    }
    opened->summary =
        text_format("%s%s%s", opened->summary.at, advice[opened->guessed].after_guess,
                    opened->guessed_letters ? " If its letters skip I, give --letters go." : "");
    return true;
}

static bool open_start(const struct options *options, struct opened *opened, struct text *error)
{
    const bool solves = options->command == COMMAND_SOLVE;
    const char *path = options->load_path;
    if (path != NULL) {
        const bool is_input =
            (solves || options->command == COMMAND_EXPORT) && strcmp(path, "-") == 0;
        if (!open_file(is_input ? NULL : path, &options->hints, opened, error)) {
            return false;
        }
        if (!opened->is_save || solves || options->command == COMMAND_ANALYSE) {
            complain(STATUS_OK, opened->summary.at);
        }
        return true;
    }
    if (solves && options->move_count == 0 && has_unread_input()) {
        complain(STATUS_OK, "standard input was not read, so this is the empty board; to read a "
                            "position from it, add --load -");
    }
    struct settings settings = options->settings;
    settings_seat(&settings, SEATING_TWO_PLAYERS);
    const enum ttt_status status = match_start(&opened->match, &settings);
    *error = text_format("%s", ttt_status_text(status));
    return status == TTT_OK;
}

/* One argument may hold several moves, or only a move's number. NULL if memory runs out. */
static char *join_moves(const struct options *options)
{
    char *list = NULL;
    size_t length = 0;
    FILE *memory = open_memstream(&list, &length);
    if (memory == NULL) {
        return NULL;
    }
    for (int i = 0; i < options->move_count; i++) {
        fprintf(memory, "%s ", options->moves[i]);
    }
    if (fclose(memory) != 0) {
        free(list);
        return NULL;
    }
    text_tidy(list);
    return list;
}

static enum exit_status play_moves(const struct options *options, struct match *match,
                                   struct text *error)
{
    char *list = join_moves(options);
    if (list == NULL) {
        *error = text_format("%s", ttt_status_text(TTT_NO_MEMORY));
        return STATUS_FAILED;
    }
    bool seems_numbered = false;
    const bool valid = import_play_moves(match, list, &seems_numbered, error);
    free(list);
    if (seems_numbered) {
        complain(STATUS_OK, "the numbers were played as boxes, but look like move numbers; write "
                            "those with a full stop, as in 1. h8");
    }
    return valid ? STATUS_OK : STATUS_WRONG_CALL;
}

bool position_from_options(const struct options *options, struct opened *opened, struct text *error,
                           enum exit_status *status)
{
    *opened = (struct opened){0};
    *status = open_start(options, opened, error) ? play_moves(options, &opened->match, error)
                                                 : STATUS_FAILED;
    if (*status != STATUS_OK) {
        match_release(&opened->match);
    }
    return *status == STATUS_OK;
}
