#include "exporting.h"

#include "sharing.h"

const struct match *exporting_subject(const struct controller *ui)
{
    const struct recent_game *listed = recent_list_game(&ui->recent, ui->recent.selected);
    const struct match *game = listed != NULL ? &listed->match : app_controls(ui->app).game;
    if (game == NULL || (ui->screen != VIEW_BOARD && listed == NULL)) {
        return NULL;
    }
    return match_turns(game) > 0 || game->setup_key != 0 ? game : NULL;
}

void exporting_open(struct controller *ui)
{
    if (exporting_subject(ui) == NULL) {
        ui->message = text_format("There are no moves to share yet.");
    } else if (export_page_open(&ui->export_page, exporting_subject(ui))) {
        ui->dialog = VIEW_EXPORT;
    } else {
        controller_report(ui, APP_NO_MEMORY, 0);
    }
}

/* After a failure the name stays, to be put right. */
static void write_file(struct controller *ui, bool overwrite)
{
    static const enum view next[] = {[EXPORT_WRITTEN] = VIEW_EXPORT,
                                     [EXPORT_EXISTS] = VIEW_OVERWRITE,
                                     [EXPORT_FAILED] = VIEW_FILE_NAME};
    const struct export_page *page = &ui->export_page;
    ui->dialog =
        next[sharing_write(&page->match, page->selected == WAY_SGF ? EXPORT_SGF : EXPORT_SAVE,
                           ui->typed.at, overwrite, &ui->message)];
}

void exporting_confirm(struct controller *ui)
{
    if (ui->dialog != VIEW_EXPORT) {
        if (ui->typed.at[0] != '\0') {
            write_file(ui, ui->dialog == VIEW_OVERWRITE);
        }
    } else if (ui->export_page.selected == WAY_COPY) {
        ui->wants_copy = true;
        ui->message = text_format(
            "Asked the terminal to copy them. If nothing pastes, select them with the mouse.");
    } else {
        ui->dialog = VIEW_FILE_NAME;
        ui->typed.at[0] = '\0';
    }
}
