/* Draws a scene: the title, the board, the panel and the messages. */
#include "canvas.h"

#include "glyph.h"

#include <string.h>

enum { PREVIEW_WIDTH = 54 };

static void draw_paragraph(struct rect *area, enum style style, const char *text)
{
    const int rows = paint_paragraph(*area, style, text);
    area->y += rows;
    area->height -= rows;
}

static bool has_room_for(const char *text, struct rect area)
{
    for (int row = 0; row < area.height && *text != '\0'; row++) {
        text_take_line(&text, area.width);
    }
    return *text == '\0';
}

/* Half a sentence would be worse than none. */
static void draw_if_room(struct rect *area, enum style style, const char *text)
{
    draw_paragraph(area, style, has_room_for(text, *area) ? text : "");
}

static struct text remark_with_keys(const struct scene *scene)
{
    const char *retry = scene->suggests_retry ? " Press i to retry." : "";
    const char *win = scene->suggests_win ? " Press w for the win." : "";
    const struct text all = text_format("%s%s%s", scene->remark.at, retry, win);
    return text_format("%s", all.at + (all.at[0] == ' '));
}

/* The most pressing thing that there is to say. */
static struct text note_of(const struct canvas *canvas, int columns)
{
    const struct scene *scene = canvas->scene;
    if (canvas->news.at[0] != '\0') {
        return canvas->news;
    }
    if (scene->activity.at[0] != '\0') {
        return scene->activity;
    }
    return scene->has_chart ? chart_legend(&scene->chart, canvas_label_width(canvas), columns)
                            : remark_with_keys(scene);
}

/* It keeps its place, so that a cursor move sends only what differs. */
static void draw_preview(struct rect *area, const char *preview)
{
    if (area->width < PREVIEW_WIDTH || area->height == 0) {
        draw_paragraph(area, STYLE_PLAIN, preview);
    } else {
        paint_text((area->width - PREVIEW_WIDTH) / 2, area->y, STYLE_PLAIN, preview);
        area->y++;
        area->height--;
    }
}

static struct text heading_of(const struct canvas *canvas, int columns)
{
    const struct scene *scene = canvas->scene;
    const struct text both = text_format("%s: %s", scene->game_name.at, scene->title.at);
    if (canvas->layout.title_row == NO_ROW) {
        return (struct text){""};
    }
    if (scene->title.at[0] != '\0') {
        return (int)strlen(both.at) <= columns ? both : scene->title;
    }
    /* With no panel, the score of a game is worth more than its name. */
    const bool gives_way =
        canvas->layout.panel.width == 0 && (int)strlen(scene->tally.at) <= columns;
    return gives_way ? scene->tally : scene->game_name;
}

/* In a narrow window each message gets rows of its own, as far as they go. */
static void draw_messages(const struct canvas *canvas, struct rect area)
{
    const struct scene *scene = canvas->scene;
    const struct text both = text_format("%s %s", scene->reply.at, scene->status.at);
    const bool joins = scene->reply.at[0] != '\0' && (int)strlen(both.at) <= area.width;
    const struct text note = note_of(canvas, area.width);

    /* What was read from a record may be long, and is said only once. */
    const struct rect below_status = {0, area.y + 1, area.width, area.height - 1};
    if (!scene->controls.takes_records || has_room_for(canvas->news.at, below_status)) {
        draw_paragraph(&area, style_of_tone(scene->status_tone),
                       joins ? both.at : scene->status.at);
    }
    if (note.at[0] == '\0' && scene->preview.at[0] != '\0') {
        draw_preview(&area, scene->preview.at);
    }
    draw_paragraph(&area, STYLE_PLAIN, note.at);
    if (canvas->news.at[0] == '\0' && scene->line == NULL) {
        draw_if_room(&area, STYLE_PLAIN, scene->advice.at);
    }
    draw_paragraph(&area, STYLE_PLAIN, joins ? "" : scene->reply.at);
    if (canvas->layout.panel.width == 0 &&
        strstr(heading_of(canvas, area.width).at, scene->tally.at) == NULL) {
        draw_if_room(&area, STYLE_FAINT, scene->tally.at);
    }
}

/* The aside goes beside the title, or else above the panel. */
static void draw_heading(const struct canvas *canvas, int columns)
{
    const struct scene *scene = canvas->scene;
    const struct layout *layout = &canvas->layout;
    const struct text heading = heading_of(canvas, columns);
    if (layout->title_row != NO_ROW) {
        paint_centered(layout->title_row, STYLE_STRONG, heading.at);
        paint_text((columns + (int)strlen(heading.at)) / 2 + 1, layout->title_row, STYLE_FAINT,
                   scene->aside);
    } else if (layout->panel.width > 0) {
        paint_text(layout->wide_panel.x, layout->panel.y - 1, STYLE_FAINT, scene->aside);
    }
}

static void draw_board(const struct canvas *canvas)
{
    const struct layout *layout = &canvas->layout;
    draw_grid(canvas);
    if (layout->has_small_boards) {
        draw_small_boards(canvas);
    }
    if (layout->box.y == 1) {
        if (layout->has_small_boards) {
            draw_win_lines(canvas);
        }
        draw_tiles(canvas);
    } else if (layout->box.y < GLYPH_MIN_ROWS) {
        draw_win_lines(canvas); /* behind marks so low that it would wipe them out */
        draw_large_boxes(canvas);
    } else {
        draw_large_boxes(canvas);
        draw_win_lines(canvas);
    }
    draw_large_signs(canvas);
    if (layout->has_coordinates) {
        draw_coordinates(canvas);
    }
}

void draw_scene(const struct canvas *canvas, struct rect area)
{
    const int top = canvas->layout.message_row;
    draw_heading(canvas, area.width);
    draw_board(canvas);
    if (canvas->layout.panel.width > 0) {
        draw_panel(canvas);
    }
    draw_messages(canvas, (struct rect){0, top, area.width, area.height - top});
}
