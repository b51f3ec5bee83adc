/* Draws the views before a game with a friend, and a request that comes while another is open. */
#include "views.h"

#include "messages.h"

#include <string.h>

enum { PARAGRAPHS = 3 };

/* The second stands out. */
static void draw_page(struct rect area, const struct text paragraphs[PARAGRAPHS])
{
    int row = area.height > MIN_ROWS ? area.height / 2 - 3 : 0;
    for (int i = 0; i < PARAGRAPHS; i++) {
        row += 1 + paint_paragraph((struct rect){0, row, area.width, area.height - row},
                                   i == 1 ? STYLE_STRONG : STYLE_PLAIN, paragraphs[i].at);
    }
}

void draw_waiting(const struct controller *ui, struct rect area)
{
    const struct link *link = ui->link;
    struct text page[PARAGRAPHS] = {link_describe(link, IN_ONE_ROW)};
    if (link->state == LINK_INVITING) {
        const struct text warning = link_warning(link);
        page[0] = text_format("Waiting for a friend. Send them this line:");
        page[1] = invitation_command(&link->invitation);
        page[2] = text_format("%s%sThe game is %s.", warning.at, warning.at[0] != '\0' ? " " : "",
                              message_game(&app_match(ui->app)->settings).at);
    }
    draw_page(area, page);
}

void draw_join(const struct controller *ui, struct rect area)
{
    const struct text page[PARAGRAPHS] = {{"Paste or type your friend's invitation:"},
                                          text_format("%s_", ui->typed.at),
                                          message_notice(app_notice(ui->app))};
    draw_page(area, page);
}

void draw_request(const struct controller *ui)
{
    const enum wish wish = app_friendship(ui->app)->theirs;
    const char *request =
        wish == WISH_REMATCH ? "Friend wants a rematch" : "Friend asks to take back";
    if (wish != WISH_NONE && (controller_view(ui) & (VIEW_GAME | VIEW_RESULT)) == 0) {
        paint_text(ui->window.x - (int)strlen(request), 0, STYLE_SELECTED, request);
    }
}
