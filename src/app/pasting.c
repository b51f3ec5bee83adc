/* Opens pasted text on the analysis board. */
#include "import.h"
#include "state.h"

bool app_may_be_diagram(const char *line)
{
    return import_is_diagram_line(line);
}

/*
 * A list that fits both letterings opens with all letters, unless the board shows that already. So
 * pasting it again gives the other reading. Returns the sentence that says which it was.
 */
static const char *pick_letters(const struct app *app, const char *bytes, size_t length,
                                struct import_hints *hints)
{
    struct opened opened = {0};
    struct import_error error;
    hints->letters = IMPORT_LETTERS_ALL;
    const bool is_read = import_bytes(bytes, length, hints, &opened, &error);
    const bool is_shown = is_read && match_key(&opened.match) == match_key(app_shown(app));
    match_release(&opened.match);
    if (is_read && !is_shown) {
        return " If its letters skip I, as in Go, paste it again.";
    }
    hints->letters = IMPORT_LETTERS_GO;
    return is_read ? " Its letters are taken to skip I; paste it again if they do not."
                   : " Its letters are taken to skip I; if they do not, pick a wider board.";
}

/* Where the command line would ask for the side to move, the board has a command to change it. */
enum app_status app_paste(struct app *app, const char *bytes, size_t length, struct pasted *pasted)
{
    struct import_hints hints = {.settings = app_shown(app)->settings};
    struct opened opened = {0};
    struct import_error error = {0};
    bool is_read = import_bytes(bytes, length, &hints, &opened, &error);
    if (!is_read && error.need == IMPORT_NEEDS_BOARD &&
        !board_equals(hints.settings.board, settings_default().board)) {
        hints.names_board = true; /* the player has picked this size */
        is_read = import_bytes(bytes, length, &hints, &opened, &error);
    }
    const char *letters = "";
    if (is_read ? opened.guessed_letters : error.need == IMPORT_NEEDS_LETTERS) {
        letters = pick_letters(app, bytes, length, &hints);
        match_release(&opened.match);
        is_read = import_bytes(bytes, length, &hints, &opened, &error);
    }
    const bool needs_mover = !is_read && error.need == IMPORT_NEEDS_MOVER;
    for (const char *mark = "XO"; needs_mover && !is_read && *mark != '\0'; mark++) {
        hints.to_move = *mark;
        is_read = import_bytes(bytes, length, &hints, &opened, &error);
    }
    const enum import_need doubt = is_read ? opened.guessed : error.need;
    *pasted = (struct pasted){
        .text = is_read
                    ? text_format("%s%s%s", opened.summary.at, letters,
                                  needs_mover ? " That side is a guess." : "")
                    : text_format("%s%s", error.text.at,
                                  doubt == IMPORT_NEEDS_RULES
                                      ? "; if so, analyse under the exact rules, and paste it there"
                                      : ""),
        .doubts_size = doubt == IMPORT_NEEDS_BOARD,
        .doubts_mover = is_read && (needs_mover || doubt == IMPORT_NEEDS_MOVER),
    };
    const enum app_status status = is_read ? analysis_paste(app, &opened.match) : APP_UNREADABLE;
    match_release(&opened.match);
    return status;
}
