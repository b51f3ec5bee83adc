/* Draws what the coach says on the board: labels, question marks and the moves of a forced win. */
#include "views.h"

#include "bounds.h"
#include "notation.h"
#include "paint.h"

#include <string.h>

struct label coaching_label(const struct canvas *canvas, int box)
{
    static const enum style styles[] = {[EMPHASIS_FAINT] = STYLE_FAINT,
                                        [EMPHASIS_PLAIN] = STYLE_PLAIN,
                                        [EMPHASIS_BEST] = STYLE_SELECTED};
    const int width = canvas_label_width(canvas);
    if (box == canvas->framed && box == canvas->better) {
        return (struct label){text_format(width >= (int)strlen("better") ? "better" : "!"),
                              STYLE_STRONG};
    }
    if (canvas->has_chart && ttt_game_check_move(canvas->match->game, box) == TTT_OK) {
        return (struct label){chart_label(&canvas->chart, box, width),
                              styles[chart_emphasis(&canvas->chart, box)]};
    }
    return (struct label){{""}, STYLE_PLAIN};
}

/* With no grid, the mark is highlighted too, to show whose question mark it is. */
static void draw_fault(const struct canvas *canvas, int turn)
{
    const struct match *match = canvas->match;
    const struct rect rect = canvas_rect(canvas, ttt_game_move_at(match->game, turn));
    if (rect.width > 1) {
        paint_text(rect.x + rect.width - 1, rect.y + (rect.height - 1) / 2, STYLE_SELECTED, "?");
    } else {
        paint_text(rect.x, rect.y, STYLE_SELECTED,
                   text_format("%c?", match_mark(match, match_side_on_turn(match, turn))).at);
    }
}

static void draw_faults(const struct canvas *canvas)
{
    const struct app *app = canvas->ui->app;
    for (int turn = 0; turn < match_turns(canvas->match); turn++) {
        if (coach_is_marked(app_whole(app), &app_game_findings(app)->history, turn) &&
            !canvas_is_covered(canvas, ttt_game_move_at(canvas->match->game, turn))) {
            draw_fault(canvas, turn);
        }
    }
}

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

/* Numbered from the position on the board. The winner's are highlighted, the others underlined. */
static void draw_moves_of_win(const struct canvas *canvas)
{
    const struct match *match = canvas->match;
    for (int i = 0; i < min(canvas->win->length - canvas->win_steps, NUMBERED_MOVES); i++) {
        const char mark = match_mark(match, match_side_on_turn(match, match_turns(match) + i));
        const struct rect rect = canvas_rect(canvas, canvas->win->boxes[canvas->win_steps + i]);
        paint_label(rect,
                    style_of_mark(mark, mark == canvas->winner ? STYLE_X_WINNING : STYLE_X_LAST),
                    move_label(match, i + 1, mark, rect.width).at);
    }
}

void draw_coaching(const struct canvas *canvas)
{
    if (canvas->win != NULL) {
        draw_moves_of_win(canvas);
    } else if (app_mode(canvas->ui->app) == MODE_REVIEW) {
        draw_faults(canvas);
    }
}
