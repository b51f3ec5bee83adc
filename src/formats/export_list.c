/* Writes a game as one line of moves, with a heading only where the moves alone would mislead. */
#include "export_parts.h"

#include "import.h"
#include "messages.h"
#include "notation.h"

#include <string.h>

enum { MAX_LIST_BYTES = BOARD_MAX_BOXES * sizeof " t20" };

static void list_moves(const struct match *match, char list[MAX_LIST_BYTES])
{
    size_t length = 0;
    list[0] = '\0';
    for (int turn = 0; turn < match_turns(match); turn++) {
        const struct text name = notation_name(match->settings.board, match_move_at(match, turn));
        length += (size_t)snprintf(list + length, MAX_LIST_BYTES - length, "%s%s",
                                   turn > 0 ? " " : "", name.at);
    }
}

/* The reader itself is asked, so that no change to its guesses can leave a list to be misread. */
static bool speaks_for_itself(const char *list, const struct match *match)
{
    const struct import_hints none = {.settings = settings_default()};
    struct opened opened = {0};
    struct import_error error;
    bool is_same = match->setup_key == 0 && settings_has_default_rules(&match->settings) &&
                   import_bytes(list, strlen(list), &none, &opened, &error) &&
                   settings_are_same_game(&opened.match.settings, &match->settings);
    for (int turn = 0; turn < match_turns(match) && is_same; turn++) {
        is_same = match_move_at(&opened.match, turn) == match_move_at(match, turn);
    }
    match_release(&opened.match);
    return is_same;
}

static void write_marks(const struct position *start, char mark, struct board board, FILE *out)
{
    if (memchr(start->marks, mark, sizeof start->marks) != NULL) {
        fprintf(out, ", %c at", mark);
    }
    for (int box = 0; box < board.width * board.height; box++) {
        if (start->marks[box] == mark) {
            fprintf(out, " %s", notation_name(board, box).at);
        }
    }
}

static void write_heading(const struct match *match, FILE *out)
{
    const struct position start = setup_start(match);
    fputs(message_game(&match->settings).at, out);
    if (match->setup_key != 0) {
        write_marks(&start, 'X', match->settings.board, out);
        write_marks(&start, 'O', match->settings.board, out);
        fprintf(out, ", %c starts", start.mover);
    }
    fputs(match_turns(match) > 0 ? ": " : ":", out);
}

void export_list(const struct match *match, FILE *out)
{
    char list[MAX_LIST_BYTES];
    list_moves(match, list);
    if (!speaks_for_itself(list, match)) {
        write_heading(match, out);
    }
    fprintf(out, "%s\n", list);
}
