/* Wraps the rules, the table of keys and the names of shapes into lines. */
#include "help.h"

#include "bindings.h"
#include "bounds.h"
#include "messages.h"
#include "shapes.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { FRAME_ROWS = 4 }; /* the title and the footer, each with a gap */

static void add_line(struct help *help, const char *keys, const char *text)
{
    assert(help->count < MAX_HELP_LINES);
    struct help_line *line = &help->lines[help->count++];
    line->keys = keys;
    snprintf(line->text, sizeof line->text, "%.*s", WIDE_HELP_WIDTH, text);
}

static void add_paragraph(struct help *help, const char *keys, const char *text)
{
    const int width =
        keys != NULL ? min(help->area.width, HELP_WIDTH) - HELP_KEYS_WIDTH : help->area.width;
    do {
        add_line(help, keys, text_take_line(&text, width).at);
        keys = keys != NULL ? "" : NULL;
    } while (*text != '\0');
}

/* Indented and spaced like a board, if there is room. */
static void add_picture(struct help *help, const struct picture *picture)
{
    const bool is_roomy = 2 * (int)strlen(picture->rows[0]) + 1 <= help->area.width;
    for (int y = 0; y < picture->height; y++) {
        struct text row = text_format("%s", is_roomy ? " " : "");
        for (const char *cell = picture->rows[y]; *cell != '\0'; cell++) {
            row = text_format("%s%s%c", row.at, is_roomy ? " " : "", *cell);
        }
        add_line(help, NULL, row.at);
    }
}

static void add_shapes(struct help *help, const struct settings *settings)
{
    const int length = settings->board.win_length;
    bool is_first = true;
    for (enum shape shape = SHAPE_BLOCK; shape < SHAPES; shape++) {
        if (!shapes_applies(shape, settings)) {
            continue;
        }
        if (is_first) {
            add_line(help, NULL, "");
            add_paragraph(help, NULL, "Hints name these shapes. X makes each at the *.");
        }
        is_first = false;
        add_line(help, NULL, "");
        add_paragraph(help, NULL, shapes_definition(shape, length).at);
        const struct picture picture = shapes_picture(shape, length);
        add_picture(help, &picture);
    }
}

/* Over the menu, those of a game; and after a game, those of the next. */
static struct keyboard keyboard_described(const struct controller *ui)
{
    struct keyboard keyboard = {VIEW_BOARD, app_controls(ui->app), false};
    if (ui->screen != VIEW_BOARD || keyboard.controls.onward == DO_RESTART) {
        keyboard.controls = app_controls_of_new_game();
    }
    return keyboard;
}

static void add_keys(struct help *help, const struct controller *ui)
{
    struct keyboard keyboard = keyboard_described(ui);
    if (keyboard.controls.guide != NULL) {
        add_paragraph(help, NULL, keyboard.controls.guide);
        add_paragraph(help, NULL, "");
    }
    keyboard.controls.phase |= keyboard.controls.help_phases;
    const struct bindings bindings = bindings_list(&keyboard);
    for (const struct binding *row = bindings.at; row < bindings.at + bindings.count; row++) {
        const bool is_off = ui->screen == VIEW_BOARD ? app_is_off(ui->app, row->command)
                                                     : row->command == DO_RESIGN;
        if (row->help != NULL && (row->command == DO_NOTHING || !is_off)) {
            add_paragraph(help, row->keys, row->help);
        }
    }
}

void help_compose(struct help *help, const struct controller *ui)
{
    const struct settings *settings = controller_settings(ui);
    const struct Point2D window = ui->window;
    const char *frames = layout_guide(settings);
    help->count = 0;
    help->area.width = min(window.x, frames != NULL ? WIDE_HELP_WIDTH : HELP_WIDTH);
    help->keys_x = max(window.x - HELP_WIDTH, 0) / 2;
    add_paragraph(help, NULL, message_rules(settings).at);
    if (frames != NULL) {
        add_paragraph(help, NULL, frames);
    }
    add_paragraph(help, NULL, "");
    add_keys(help, ui);
    add_shapes(help, settings);
    help->area.height = min(help->count, window.y - FRAME_ROWS);
    help->area.x = (window.x - help->area.width) / 2;
    help->area.y = (window.y - help->area.height) / 2;
}
