/* Draws the column beside the board: facts, the best boxes and the moves. */
#include "canvas.h"

#include "bounds.h"
#include "notation.h"

#include <string.h>

enum { FIGURE_WIDTH = 3, NAME_WIDTH = 4, MAX_BEST_BOXES = 5 };

static void draw_fact(struct rect *rest, const struct fact *fact)
{
    if (rest->height > 0) {
        paint_text(rest->x, rest->y, style_of_tone(fact->tone), fact->name);
        paint_text(rest->x + rest->width - (int)strlen(fact->value), rest->y, STYLE_PLAIN,
                   fact->value);
        rest->y++;
        rest->height--;
    }
}

/* A bar for that side's chances, with a figure if they are estimated and a word if proven. */
static void draw_chances(struct rect row, const struct survey *survey, int index,
                         const struct match *match, char mark)
{
    const enum ttt_side side = match_side_of(match, mark);
    static const char *const words[] = {"loss", "tie", "win"};
    const int chances = survey_chances(survey, index, side);
    if (chances == NO_CHANCES) {
        return;
    }
    const struct ttt_verdict *verdict = &survey->at[index];
    const struct text figure = verdict->proven
                                   ? text_format("%s", words[outcome_of(verdict->result, side)])
                                   : text_format("%d%%", chances);
    paint_bar((struct rect){row.x, row.y, row.width - FIGURE_WIDTH, 1},
              verdict->proven ? style_of_mark(mark, STYLE_X) : STYLE_FAINT, chances);
    paint_text(row.x + row.width - (int)strlen(figure.at), row.y,
               verdict->proven ? STYLE_STRONG : STYLE_PLAIN, figure.at);
}

static int widest_line(const struct match *match)
{
    const int last_box = ttt_game_box_count(match->game) - 1;
    return (int)strlen(text_format("%d. X %s ?", match_turns(match),
                                   notation_name(match->settings.board, last_box).at)
                           .at);
}

/* The latest moves, or those around the one shown. */
static void draw_moves(struct rect rest, const struct panel *panel)
{
    const struct match *match = panel->moves;
    const int graph = widest_line(match) + 1;
    const int first =
        max(min(panel->moves_shown + rest.height / 2, panel->move_count) - rest.height, 0);
    if (panel->graph != NULL && rest.height > 0) {
        const char *heading = "X's chances";
        paint_text(rest.x + rest.width - (int)strlen(heading), rest.y - 1, STYLE_FAINT, heading);
    }
    for (int turn = first; turn < panel->move_count && turn < first + rest.height; turn++) {
        const bool is_faulty = panel->graph != NULL && panel->graph->is_marked[turn];
        const struct text line =
            text_format("%d. %c %s%s", turn + 1, match_mark(match, match_side_on_turn(match, turn)),
                        notation_name(match->settings.board, match_move_at(match, turn)).at,
                        is_faulty ? " ?" : "");
        const enum style usual = is_faulty ? STYLE_STRONG : STYLE_FAINT;
        const bool is_shown = panel->points_at_move && turn == panel->moves_shown - 1;
        paint_text(rest.x, rest.y + turn - first, is_shown ? STYLE_SELECTED : usual, line.at);
        if (panel->graph != NULL) {
            draw_chances(
                (struct rect){rest.x + graph, rest.y + turn - first, rest.width - graph, 1},
                panel->graph, turn + 1, match, 'X');
        }
    }
}

/* The list keeps its rows as it fills, so that the moves below it stand still. */
static void draw_best_boxes(struct rect *rest, const struct scene *scene)
{
    const struct match *match = &scene->board;
    const char mark = match_mark(match, ttt_game_player(match->game)->currentPlayer);
    const int rows = min(MAX_BEST_BOXES, rest->height / 3);
    int best[MAX_BEST_BOXES];
    const int count = scene->has_chart ? chart_best(&scene->chart, best, rows) : 0;
    if (scene->has_chart) {
        paint_text(rest->x, rest->y, style_of_mark(mark, STYLE_X),
                   text_format("Best for %c", mark).at);
    }
    for (int i = 0; i < count; i++) {
        const int y = rest->y + 1 + i;
        paint_text(rest->x, y, STYLE_PLAIN, notation_name(match->settings.board, best[i]).at);
        draw_chances((struct rect){rest->x + NAME_WIDTH, y, rest->width - NAME_WIDTH, 1},
                     scene->chart.survey, best[i], match, mark);
    }
    rest->y += rows + 2;
    rest->height -= rows + 2;
}

void draw_panel(const struct canvas *canvas)
{
    const struct panel *panel = &canvas->scene->panel;
    struct rect rest = panel->graph != NULL ? canvas->layout.wide_panel : canvas->layout.panel;
    if (canvas->layout.title_row == NO_ROW && panel->heading.name[0] != '\0') {
        draw_fact(&rest, &panel->heading);
    }
    for (size_t i = 0; i < panel->fact_count; i++) {
        draw_fact(&rest, &panel->facts[i]);
    }
    if (panel->lists_best_boxes) {
        draw_best_boxes(&rest, canvas->scene);
    }
    if (panel->moves != NULL) {
        draw_moves(rest, panel);
    }
}
