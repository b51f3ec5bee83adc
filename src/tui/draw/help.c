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

/* Those whose keys are listed. */
static unsigned views_described(const struct controller *ui)
{
    const struct practice_view *practice = controller_practice(ui);
    if (controller_is_analysing(ui)) {
        return ui->is_sideline ? VIEW_SIDELINE : VIEW_ANALYSIS;
    }
    if (practice == NULL) {
        return VIEW_GAME;
    }
    return practice->is_retry ? VIEW_RETRY | VIEW_RETRY_OVER : VIEW_PUZZLE | VIEW_PUZZLE_OVER;
}

void help_compose(struct help *help, const struct controller *ui)
{
    const struct settings *settings = controller_settings(ui);
    const struct Point2D window = ui->window;
    const bool has_small_boards = settings_traits(settings)->small_board_size > 0;
    help->count = 0;
    help->area.width = min(window.x, has_small_boards ? WIDE_HELP_WIDTH : HELP_WIDTH);
    help->keys_x = max(window.x - HELP_WIDTH, 0) / 2;
    add_paragraph(help, NULL, message_rules(settings).at);
    if (has_small_boards) {
        add_paragraph(help, NULL,
                      "Play in a solid frame. A dashed one shows where your box sends the reply.");
    }
    add_paragraph(help, NULL, "");
    if (controller_practice(ui) != NULL) {
        add_paragraph(help, NULL,
                      "\"Win in 3\" counts your own moves, against the best defence. \"Defend\" "
                      "asks for a move that does not lose.");
        add_paragraph(help, NULL, "");
    }
    if (controller_is_analysing(ui)) {
        add_paragraph(help, NULL, "Paste a move list, a diagram or a record to open it.");
        add_paragraph(help, NULL, "");
    }
    for (size_t i = 0; i < binding_count; i++) {
        if (bindings[i].keys != NULL && (bindings[i].views & views_described(ui)) != 0 &&
            controller_has_key(ui, &bindings[i])) {
            add_paragraph(help, bindings[i].keys, bindings[i].text);
        }
    }
    add_shapes(help, settings);
    help->area.height = min(help->count, window.y - FRAME_ROWS);
    help->area.x = (window.x - help->area.width) / 2;
    help->area.y = (window.y - help->area.height) / 2;
}
