/* Wraps the rules and the table of keys into lines. */
#include "help.h"

#include "bindings.h"
#include "bounds.h"
#include "wording.h"

#include <stdio.h>

enum { FRAME_ROWS = 4 }; /* the title and the footer, each with a gap */

static void add_paragraph(struct help *help, const char *keys, const char *text)
{
    const int width =
        keys != NULL ? min(help->area.width, HELP_WIDTH) - HELP_KEYS_WIDTH : help->area.width;
    do {
        struct help_line *line = &help->lines[help->count++];
        line->keys = keys;
        snprintf(line->text, sizeof line->text, "%.*s", WIDE_HELP_WIDTH,
                 text_take_line(&text, width).at);
        keys = keys != NULL ? "" : NULL;
    } while (*text != '\0');
}

void help_compose(struct help *help, const struct controller *ui)
{
    const struct settings *settings = controller_settings(ui);
    const struct Point2D window = ui->window;
    const bool has_blocks = settings_block_size(settings) > 0;
    help->count = 0;
    help->area.width = min(window.x, has_blocks ? WIDE_HELP_WIDTH : HELP_WIDTH);
    help->keys_x = max(window.x - HELP_WIDTH, 0) / 2;
    add_paragraph(help, NULL, wording_rules(settings).at);
    if (has_blocks) {
        add_paragraph(help, NULL,
                      "Play in a solid frame. A dashed one shows where your box sends the reply.");
    }
    add_paragraph(help, NULL, "");
    for (size_t i = 0; i < binding_count; i++) {
        const bool is_off = ui->screen == SCREEN_BOARD && app_is_off(ui->app, bindings[i].command);
        if (bindings[i].keys != NULL && !is_off) {
            add_paragraph(help, bindings[i].keys, bindings[i].text);
        }
    }
    help->area.height = min(help->count, window.y - FRAME_ROWS);
    help->area.x = (window.x - help->area.width) / 2;
    help->area.y = (window.y - help->area.height) / 2;
}
