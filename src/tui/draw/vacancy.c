/* Chooses what a free box shows: a step of a forced win, the coach's label, a sign or its name. */
#include "canvas.h"

#include "notation.h"

#include <string.h>

/* As in the list of moves, if that fits. Where boxes go by digits, a bare one would name a box. */
static struct text move_label(const struct match *match, int number, char mark, int width)
{
    const struct text as_listed = text_format("%d. %c", number, mark);
    if ((int)strlen(as_listed.at) <= width) {
        return as_listed;
    }
    return board_has_digits(match->settings.board) && width > 1 ? text_format("%d.%c", number, mark)
                                                                : text_format("%d", number);
}

static struct label step_label(const struct canvas *canvas, int step)
{
    const struct scene *scene = canvas->scene;
    const char mark = scene_mark_of_step(scene, step);
    const int width = canvas->layout.has_grid ? canvas->layout.box.x : 1;
    return (struct label){
        .text = move_label(&scene->board, step, mark, width),
        .style = style_of_mark(mark, mark == scene->line_winner ? STYLE_X_LIT : STYLE_X_REPLY)};
}

/* The text is empty if the coach has nothing to say there. */
static struct label coaching_label(const struct canvas *canvas, int box)
{
    static const enum style styles[] = {[EMPHASIS_LOST] = STYLE_FAINT,
                                        [EMPHASIS_POOR] = STYLE_POOR,
                                        [EMPHASIS_FAIR] = STYLE_FAIR,
                                        [EMPHASIS_GOOD] = STYLE_GOOD,
                                        [EMPHASIS_BEST] = STYLE_BEST};
    const struct scene *scene = canvas->scene;
    const int width = canvas_label_width(canvas);
    struct label label = {.is_coaching = true};
    if (scene->boxes[box].is_better) {
        label.text = text_format(width >= (int)strlen("better") ? "better" : "!");
        label.style = STYLE_BEST;
    } else if (scene->has_chart && ttt_game_check_move(scene->board.game, box) == TTT_OK) {
        label.text = chart_label(&scene->chart, box, width);
        label.style = styles[chart_emphasis(&scene->chart, box)];
    }
    return label;
}

struct label vacancy_label(const struct canvas *canvas, int box)
{
    const struct overlay *overlay = &canvas->scene->boxes[box];
    const struct board board = canvas->scene->board.settings.board;
    if (overlay->step > 0) {
        return step_label(canvas, overlay->step);
    }
    const struct label coaching = coaching_label(canvas, box);
    if (coaching.text.at[0] != '\0') {
        return coaching;
    }
    if (overlay->is_lit && canvas->scene->controls.is_page && overlay->foul == TTT_NO_FOUL) {
        const struct text name = notation_name(board, box);
        const bool fits = (int)strlen(name.at) <= canvas_label_width(canvas);
        return (struct label){.text = fits ? name : (struct text){"*"}, .style = STYLE_BEST};
    }
    if (overlay->foul != TTT_NO_FOUL) {
        return (struct label){.symbol = SYMBOL_FORBIDDEN, .style = STYLE_STRONG};
    }
    const bool is_calm = canvas->scene->line != NULL; /* or the steps would be lost among these */
    if (!is_calm && board_has_digits(board)) {
        return (struct label){.text = notation_name(board, box), .style = STYLE_FAINT};
    }
    if (!is_calm && overlay->is_invited) {
        return (struct label){.symbol = SYMBOL_PLAYABLE, .style = STYLE_PLAIN};
    }
    return (struct label){.symbol = canvas->layout.has_grid ? SYMBOL_BLANK : SYMBOL_VACANT,
                          .style = STYLE_FAINT};
}
