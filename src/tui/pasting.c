/* Hands a paste to a prompt or to the app. */
#include "pasting.h"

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
    controller_switch(ui, VIEW_JOIN);
    app_notify(ui->app, "");
    ui->typed.at[0] = '\0';
    for (const char *next = line.at; *next != '\0'; next++) {
        controller_type(ui, (char)(*next >= ' ' && *next <= '~' ? *next : '?'));
    }
}

static enum app_status open_record(struct controller *ui, const struct paste *paste)
{
    struct pasted pasted;
    const enum app_status status = app_paste(ui->app, paste->bytes, paste->length, &pasted);
    const char *size = pasted.doubts_size ? " For another size, pick it in the menu first." : "";
    if (status == APP_UNREADABLE) {
        ui->message = text_format("Not opened: %s.%s", pasted.text.at, size);
        return APP_DONE;
    }
    if (status == APP_DONE) {
        controller_show_new_game(ui);
        ui->message = text_format("%s%s%s", pasted.text.at, size,
                                  pasted.doubts_mover ? " Here, p changes it." : "");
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
    if (view == VIEW_FILE_NAME) {
        const int length = (int)strcspn(paste->bytes, "\n");
        ui->typed = text_printable(text_format("%s%.*s", ui->typed.at, length, paste->bytes).at);
        return APP_DONE;
    }
    const bool takes_records = ui->screen == VIEW_BOARD && app_controls(ui->app).takes_records &&
                               (view & (VIEW_HELP | VIEW_EXPORT | VIEW_OVERWRITE)) == 0;
    if (view == VIEW_PROMPT ? type_name(ui, paste) : !takes_records) {
        return APP_DONE;
    }
    ui->dialog = NO_DIALOG;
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
