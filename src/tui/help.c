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

static void add_line(struct help *help, const char *text)
{
    assert(help->count < MAX_HELP_LINES);
    struct help_line *line = &help->lines[help->count++];
    line->key_columns = 0;
    snprintf(line->text, sizeof line->text, "%.*s", HELP_WIDTH, text);
}

static void add_paragraph(struct help *help, const char *text)
{
    do {
        add_line(help, text_take_line(&text, help->area.width).at);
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
        add_line(help, row.at);
    }
}

bool help_has_shapes(const struct controller *ui)
{
    enum shape shape = SHAPE_BLOCK;
    while (shape < SHAPES && !shapes_applies(shape, controller_settings(ui))) {
        shape++;
    }
    return shape < SHAPES;
}

static void add_shapes(struct help *help, const struct settings *settings)
{
    const int length = settings->board.win_length;
    add_paragraph(help, "Hints name these shapes. In each picture, a mark at the * would make it.");
    for (enum shape shape = SHAPE_BLOCK; shape < SHAPES; shape++) {
        if (shapes_applies(shape, settings)) {
            add_line(help, "");
            add_paragraph(help, shapes_definition(shape, length).at);
            const struct picture picture = shapes_picture(shape, length);
            add_picture(help, &picture);
        }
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

enum { LAST_PLACE = 2 * MAX_BINDINGS };

/* Moving and placing lead. Then come the mode's offers in its own order, and then the rest. */
static int place_in_list(const struct binding *row, const struct controls *controls)
{
    if (row->action == ACTION_MOVE || row->command == DO_PLAY || row->action == ACTION_NUMBER ||
        row->action == ACTION_PROMPT) {
        return 0;
    }
    const struct offer *offer = controls_offer(controls, row->command);
    return offer != NULL ? 1 + (int)(offer - controls->offers) : LAST_PLACE;
}

static bool works(const struct binding *row, const struct controller *ui)
{
    if (row->command == DO_NOTHING) {
        return row->action != ACTION_NUMBER || board_has_digits(controller_settings(ui)->board);
    }
    return ui->screen == VIEW_BOARD ? !app_is_off(ui->app, row->command)
                                    : row->command != DO_RESIGN;
}

static struct bindings keys_that_work(const struct controller *ui)
{
    struct keyboard keyboard = keyboard_described(ui);
    keyboard.controls.phase |= keyboard.controls.help_phases;
    const struct bindings all = bindings_list(&keyboard);
    struct bindings keys = {0};
    for (int place = 0; place <= LAST_PLACE; place++) {
        for (const struct binding *row = all.at; row < all.at + all.count; row++) {
            if (row->help != NULL && place_in_list(row, &keyboard.controls) == place &&
                works(row, ui)) {
                keys.at[keys.count++] = *row;
            }
        }
    }
    return keys;
}

/* In two columns if there is room, and otherwise in one, whose texts run on. */
static void add_keys(struct help *help, const struct bindings *keys)
{
    const bool has_two = help->area.width == HELP_WIDTH;
    const int width = (has_two ? HELP_COLUMN_WIDTH : help->area.width) - HELP_KEYS_WIDTH;
    const size_t rows = has_two ? (keys->count + 1) / 2 : keys->count;
    for (size_t i = 0; i < rows; i++) {
        const struct binding *right = i + rows < keys->count ? &keys->at[i + rows] : NULL;
        const char *name = keys->at[i].keys;
        for (const char *text = keys->at[i].help; *text != '\0'; name = "", right = NULL) {
            const struct text left =
                text_format("%-*s%s", HELP_KEYS_WIDTH, name, text_take_line(&text, width).at);
            add_line(help, right != NULL ? text_format("%-*s%-*s%s", HELP_COLUMN_WIDTH, left.at,
                                                       HELP_KEYS_WIDTH, right->keys, right->help)
                                               .at
                                         : left.at);
            help->lines[help->count - 1].key_columns = right != NULL ? 2 : 1;
        }
    }
}

static void add_rules_and_keys(struct help *help, const struct controller *ui)
{
    const struct settings *settings = controller_settings(ui);
    const char *const guides[] = {layout_guide(settings), keyboard_described(ui).controls.guide};
    add_paragraph(help, message_rules(settings).at);
    for (size_t i = 0; i < COUNT_OF(guides); i++) {
        if (guides[i] != NULL) {
            add_paragraph(help, guides[i]);
        }
    }
    add_line(help, "");
    const struct bindings keys = keys_that_work(ui);
    add_keys(help, &keys);
}

void help_compose(struct help *help, const struct controller *ui)
{
    const struct Point2D window = ui->window;
    help->count = 0;
    help->area.width = min(window.x, HELP_WIDTH);
    help->title = ui->help_shows_shapes ? "Shapes" : "Rules and keys";
    if (ui->help_shows_shapes) {
        add_shapes(help, controller_settings(ui));
    } else {
        add_rules_and_keys(help, ui);
    }
    help->area.height = min(help->count, window.y - FRAME_ROWS);
    help->area.x = (window.x - help->area.width) / 2;
    help->area.y = (window.y - help->area.height) / 2;
}
