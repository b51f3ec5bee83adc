/* Hands a paste to a prompt or to the readers. */
#include "pasting.h"

#include "import.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 3 }; /* of a box, such as h10 */

static const char BLANKS[] = " \t\n";

/* False if the paste is more than the name of one box could be. */
static bool type_name(struct controller *ui, const struct paste *paste)
{
    const char *name = paste->bytes + strspn(paste->bytes, BLANKS);
    const size_t length = strcspn(name, BLANKS);
    const char *end = name + length + strspn(name + length, BLANKS);
    if (length > LONGEST_NAME || end != paste->bytes + paste->length) {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        controller_type(ui, name[i]);
    }
    return true;
}

/* It takes the place of what was typed. */
static void type_invitation(struct controller *ui, const struct paste *paste)
{
    struct text line = text_format("%s", paste->bytes);
    text_tidy(line.at);
    controller_switch(ui, SCREEN_JOIN);
    app_notify(ui->app, "");
    ui->typed.at[0] = '\0';
    for (const char *next = line.at; *next != '\0'; next++) {
        controller_type(ui, (char)(*next >= ' ' && *next <= '~' ? *next : '?'));
    }
}

/* A reader may write on its input, so each try has a copy. */
static bool try_reading(const struct paste *paste, const struct import_hints *hints,
                        struct opened *opened, struct text *error)
{
    char *copy = malloc(paste->length + 1);
    if (copy == NULL) {
        *error = text_format("out of memory");
        return false;
    }
    memcpy(copy, paste->bytes, paste->length + 1);
    const bool is_read = import_read(copy, paste->length, hints, opened, error);
    free(copy);
    return is_read;
}

/* The readers' advice names flags, which are no help to someone already on the board. */
static const char *in_place_of_flags(const char *advice)
{
    if (strstr(advice, "--to-move") != NULL) {
        return " Here, p does that.";
    }
    return strstr(advice, "--board") != NULL ? " Here, pick the size in the menu first." : "";
}

/* Where the command line would ask for the side to move, the board has a key to change it. */
static enum app_status open_record(struct controller *ui, const struct paste *paste)
{
    struct import_hints hints = {.settings = *controller_settings(ui)};
    struct opened opened = {0};
    struct text error = {""};
    bool is_read = try_reading(paste, &hints, &opened, &error);
    if (!is_read && strstr(error.at, "--board") != NULL &&
        !board_equals(hints.settings.board, settings_default().board)) {
        hints.names_board = true; /* the player has picked this size */
        is_read = try_reading(paste, &hints, &opened, &error);
    }
    const bool needs_mover = !is_read && strstr(error.at, "--to-move") != NULL;
    for (const char *mark = "XO"; needs_mover && !is_read && *mark != '\0'; mark++) {
        hints.to_move = *mark;
        is_read = try_reading(paste, &hints, &opened, &error);
    }
    if (!is_read) {
        ui->message = text_format("Not opened: %s.%s", error.at, in_place_of_flags(error.at));
        return APP_DONE;
    }
    const enum app_status status = app_analyse(ui->app, &opened.match);
    match_release(&opened.match);
    if (status == APP_DONE) {
        controller_show_new_game(ui);
        ui->message = text_format("%s%s%s", opened.summary.at, in_place_of_flags(opened.summary.at),
                                  needs_mover ? " That side is a guess: p changes it." : "");
    }
    return status;
}

enum app_status pasting_take(struct controller *ui, const struct paste *paste)
{
    const enum view view = controller_view(ui);
    if (view == VIEW_JOIN || (view == VIEW_PAGE && menu_page(&ui->menu) == PAGE_FRIEND)) {
        type_invitation(ui, paste);
        return APP_DONE;
    }
    const bool takes_records = controller_is_analysing(ui) && view != VIEW_HELP;
    if (view == VIEW_PROMPT ? type_name(ui, paste) : !takes_records) {
        return APP_DONE;
    }
    ui->overlay = OVERLAY_NONE;
    app_notify(ui->app, ""); /* which would hide the answer */
    if (!takes_records) {
        ui->message = text_format("Paste a game on the analysis board: m, More, Analyse.");
    } else if (paste->length > MAX_PASTE) {
        ui->message = text_format("Not opened: a paste may have up to %d MB.", MAX_PASTE_MB);
    } else {
        return open_record(ui, paste);
    }
    return APP_DONE;
}
