/* Opens pasted text on the analysis board. */
#include "import.h"
#include "state.h"

bool app_may_be_diagram(const char *line)
{
    return import_is_diagram_line(line);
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
    const bool needs_mover = !is_read && error.need == IMPORT_NEEDS_MOVER;
    for (const char *mark = "XO"; needs_mover && !is_read && *mark != '\0'; mark++) {
        hints.to_move = *mark;
        is_read = import_bytes(bytes, length, &hints, &opened, &error);
    }
    const enum import_need doubt = is_read ? opened.guessed : error.need;
    *pasted = (struct pasted){
        .text = is_read ? text_format("%s%s", opened.summary.at,
                                      needs_mover ? " That side is a guess." : "")
                        : error.text,
        .doubts_size = doubt == IMPORT_NEEDS_BOARD,
        .doubts_mover = is_read && (needs_mover || doubt == IMPORT_NEEDS_MOVER),
    };
    const enum app_status status = is_read ? analysis_paste(app, &opened.match) : APP_UNREADABLE;
    match_release(&opened.match);
    return status;
}
