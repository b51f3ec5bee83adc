/* Tells the forms of record apart, hands each to its reader, and says what was read. */
#include "import_parts.h"

#include "decode.h"
#include "messages.h"
#include "save_lines.h"
#include "sgf_scan.h"
#include "whole_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef bool form_reader(struct source *source);

static bool is_of_a_save(const char *line)
{
    const struct text name = text_format("%.*s", (int)strcspn(line, ":"), line);
    return source_mentions(line, SAVE_HEADER) || text_equals(name.at, save_lines_name(MOVES)) ||
           text_equals(name.at, save_lines_name(BOARD));
}

/* NULL for a save, sound or damaged, and for what is nothing known. It cuts up `lines`. */
static form_reader *reader_for(struct source *lines, bool *is_save)
{
    const struct text before_values =
        text_format("%.*s", (int)strcspn(lines->rest, "["), lines->rest);
    if (sgf_starts(lines->rest) && !source_mentions(before_values.at, SAVE_HEADER)) {
        return import_sgf;
    }
    form_reader *reader = NULL;
    const char *first = source_next_line(lines);
    for (const char *line = first; line != NULL; line = source_next_line(lines)) {
        if (import_list_has_frame(line)) {
            reader = reader != NULL ? reader : import_list;
        } else if (is_of_a_save(line)) {
            *is_save = true;
            return NULL;
        } else if (reader != import_diagram && import_diagram_has_row(line)) {
            reader = import_diagram;
        } else if (reader == NULL && import_list_starts(line)) {
            reader = import_list;
        }
    }
    return first != NULL && import_psq_starts(first) ? import_psq : reader;
}

static bool read_save(struct source *source, const char *bytes, size_t length, bool *is_save)
{
    struct save_fault fault;
    if (save_format_read(bytes, length, &source->match, &fault)) {
        *is_save = true;
        return true;
    }
    const bool is_unknown = !*is_save && fault.line > 0;
    source->line = fault.line;
    return source_fail(
        source, text_format("%s%s", fault.cause.at,
                            is_unknown ? ". Nor is it a move list, a diagram, SGF or .psq" : ""));
}

/* CA is often wrong, and the moves are ASCII, so bytes that it does not fit stay as they are. */
static bool read_other(struct source *source, form_reader *reader, char *text, bool is_decoded)
{
    char *converted =
        reader == import_sgf && !is_decoded ? decode_from(sgf_encoding(text).at, text) : NULL;
    source->rest = converted != NULL && sgf_starts(converted) ? converted : text;
    const bool valid = reader(source);
    if (source->hints_at_rules && !source->has_own_rules && !source->hints->names_rules &&
        settings_has_default_rules(&source->settings)) {
        source_notify(source, "A comment speaks of other rules, but does not set them.");
    }
    free(converted);
    return valid;
}

/* The save reader gets the bytes as they came, and also words the refusal of what is not text. */
static bool read_any_form(struct source *source, const char *bytes, size_t length, bool *is_save)
{
    size_t text_length = length;
    char *text = decode_text(bytes, &text_length, &source->cause);
    if (text == NULL) {
        return false;
    }
    char *copy = strdup(text);
    bool valid = false;
    if (copy == NULL) {
        source_fail(source, text_format("%s", ttt_status_text(TTT_NO_MEMORY)));
    } else {
        form_reader *reader = reader_for(&(struct source){.rest = copy}, is_save);
        valid = reader != NULL && strlen(text) == text_length
                    ? read_other(source, reader, text, text_length != length)
                    : read_save(source, bytes, length, is_save);
    }
    free(copy);
    free(text);
    return valid;
}

static bool check_mover(struct source *source)
{
    const char mover = setup_now(&source->match).mover;
    source->line = 0;
    return source->hints->to_move == 0 || source->hints->to_move == mover ||
           source_fail(source, text_format("it has %c to move, but %c was asked for", mover,
                                           source->hints->to_move));
}

/* To gomoku players "standard" means exactly five, so their word for our rules comes with ours. */
static struct text name_game(const struct settings *settings)
{
    const char *rules = settings->board.win_length == GOMOKU_WIN_LENGTH
                            ? " standard (" SGF_DEFAULT_RULES ")"
                            : " standard";
    const bool is_unnamed =
        settings_has_default_rules(settings) && !settings_imply_win_length(settings);
    return text_format("%s%s", message_board(settings).at, is_unnamed ? rules : "");
}

static struct text summary_of(const struct source *source)
{
    static const char *const guesses[] = {
        [IMPORT_NEEDS_NOTHING] = "",
        [IMPORT_NEEDS_BOARD] = " The list gives no size, so 15x15 is taken.",
        [IMPORT_NEEDS_MOVER] = " The counts are equal, so X is taken to move.",
    };
    const struct match *match = &source->match;
    const struct position start = setup_start(match);
    int marks = 0;
    for (size_t box = 0; box < COUNT_OF(start.marks); box++) {
        marks += start.marks[box] != 0;
    }
    const int turns = match_turns(match);
    const struct text placed = text_format("%d mark%s, ", marks, marks == 1 ? "" : "s");
    const struct text played = text_format("%d move%s, ", turns, turns == 1 ? "" : "s");
    const enum ttt_result result = match_result(match);
    struct text state = text_format("%c to move", setup_now(match).mover);
    if (result != TTT_PLAYING) {
        state = result == TTT_TIE ? text_format("a tie")
                                  : text_format("%c has won", match_mark(match, winner_in(result)));
    }
    return text_format("Read %s, %s%s%s.%s%s", name_game(&match->settings).at,
                       marks > 0 ? placed.at : "", turns > 0 || marks == 0 ? played.at : "",
                       state.at, source->notices.at, guesses[source->guessed]);
}

static bool read_bytes(struct source *source, const char *bytes, size_t length,
                       struct opened *opened)
{
    source->settings = source->hints->settings;
    settings_seat(&source->settings, SEATING_TWO_PLAYERS);
    if (length > IMPORT_MAX_BYTES) {
        return source_fail(source, text_format("too large for a saved game or any other record "
                                               "(over %d MB)",
                                               IMPORT_MAX_BYTES >> 20));
    }
    bool is_save = false;
    const bool valid = read_any_form(source, bytes, length, &is_save) && check_mover(source);
    if (valid) {
        *opened = (struct opened){source->match, is_save, summary_of(source), source->guessed,
                                  source->guessed_letters};
    } else {
        match_release(&source->match);
    }
    return valid;
}

bool import_bytes(const char *bytes, size_t length, const struct import_hints *hints,
                  struct opened *opened, struct import_error *error)
{
    struct source source = {.hints = hints};
    const bool valid = read_bytes(&source, bytes, length, opened);
    error->text =
        source.line > 0 ? text_format("line %d: %s", source.line, source.cause.at) : source.cause;
    error->need = source.need;
    return valid;
}

static int read_input(char *bytes, size_t size, size_t *length)
{
    *length = fread(bytes, 1, size - 1, stdin);
    return ferror(stdin) != 0 ? errno : 0;
}

bool import_file(const char *path, const struct import_hints *hints, struct opened *opened,
                 struct import_error *error)
{
    const size_t size = IMPORT_MAX_BYTES + 2; /* with room to show that a file is too large */
    struct source source = {.hints = hints};
    char *bytes = malloc(size);
    size_t length = 0;
    int failure = ENOMEM;
    if (bytes != NULL) {
        failure = path != NULL ? whole_file_read(path, bytes, size, &length)
                               : read_input(bytes, size, &length);
    }
    const bool valid = failure == 0 ? read_bytes(&source, bytes, length, opened)
                                    : source_fail(&source, text_format("%s", strerror(failure)));
    free(bytes);
    if (!valid) {
        error->need = source.need;
        error->text = text_format(
            "%s%s: %s", text_printable(path != NULL ? path : "standard input").at,
            source.line > 0 ? text_format(", line %d", source.line).at : "", source.cause.at);
    }
    return valid;
}
