/* Draws the score, the settings, the best boxes and the moves beside the board. */
#include "views.h"

#include "bounds.h"
#include "messages.h"
#include "notation.h"
#include "paint.h"
#include "stats.h"

#include <string.h>

enum { FIGURE_WIDTH = 3, NAME_WIDTH = 4, MAX_BEST_BOXES = 5 };

static void draw_pair(struct rect *rest, enum style style, const char *name, const char *value)
{
    if (rest->height > 0) {
        paint_text(rest->x, rest->y, style, name);
        paint_text(rest->x + rest->width - (int)strlen(value), rest->y, STYLE_PLAIN, value);
        rest->y++;
        rest->height--;
    }
}

static void draw_score(struct rect *rest, const struct match *match)
{
    for (enum ttt_side side = TTT_SIDE_ONE; side <= TTT_SIDE_TWO; side++) {
        const char mark = match_mark(match, side);
        const bool is_lit = match_is_with_friend(match) && match_result(match) == TTT_PLAYING &&
                            ttt_game_player(match->game)->currentPlayer == side;
        draw_pair(rest, is_lit ? STYLE_SELECTED : style_of_mark(mark, STYLE_X),
                  text_format("%s (%c)", message_player(match, side), mark).at,
                  text_format("%d", match_score(match, win_for(side))).at);
    }
    draw_pair(rest, STYLE_PLAIN, "Ties", text_format("%d", match_score(match, TTT_TIE)).at);
}

static void draw_settings(struct rect *rest, const struct settings *settings)
{
    const struct board board = settings->board;
    if (settings->rules != TTT_STANDARD) {
        draw_pair(rest, STYLE_FAINT, "Rules", ttt_rules_name(settings->rules));
    }
    draw_pair(rest, STYLE_FAINT, "Board", text_format("%dx%d", board.width, board.height).at);
    if (!settings_imply_win_length(settings)) {
        draw_pair(rest, STYLE_FAINT, "In a row", text_format("%d", board.win_length).at);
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

/* The latest moves, or those around the one shown; in a review with a graph of X's chances. */
static void draw_moves(struct rect rest, const struct app *app)
{
    const struct match *match = app_whole(app);
    const struct survey *history = &app_game_findings(app)->history;
    const bool reviewing = app_mode(app) == MODE_REVIEW;
    const int graph = widest_line(match) + 1;
    const int ahead = app_mode(app) == MODE_ANALYSIS ? match->undone_count : 0;
    const int turns = match_turns(match) + ahead;
    const int turns_shown = match_turns(app_shown(app));
    const int first = max(min(turns_shown + rest.height / 2, turns) - rest.height, 0);
    if (reviewing && rest.height > 0) {
        const char *heading = "X's chances";
        paint_text(rest.x + rest.width - (int)strlen(heading), rest.y - 1, STYLE_FAINT, heading);
    }
    for (int turn = first; turn < turns && turn < first + rest.height; turn++) {
        const bool is_faulty = reviewing && coach_is_marked(match, history, turn);
        const struct text line =
            text_format("%d. %c %s%s", turn + 1, match_mark(match, match_side_on_turn(match, turn)),
                        notation_name(match->settings.board, match_move_at(match, turn)).at,
                        is_faulty ? " ?" : "");
        const enum style usual = is_faulty ? STYLE_STRONG : STYLE_FAINT;
        const bool is_shown = app_mode(app) != MODE_PLAY && turn == turns_shown - 1;
        paint_text(rest.x, rest.y + turn - first, is_shown ? STYLE_SELECTED : usual, line.at);
        if (reviewing) {
            draw_chances(
                (struct rect){rest.x + graph, rest.y + turn - first, rest.width - graph, 1},
                history, turn + 1, match, 'X');
        }
    }
}

/* The list keeps its rows as it fills, so that the moves below it stand still. */
void draw_analysis_panel(const struct canvas *canvas)
{
    const struct match *match = app_shown(canvas->ui->app);
    const char mark = match_mark(match, ttt_game_player(match->game)->currentPlayer);
    const struct rect panel = canvas->layout.panel;
    const int rows = min(MAX_BEST_BOXES, panel.height / 3);
    int best[MAX_BEST_BOXES];
    const int count = canvas->has_chart ? chart_best(&canvas->chart, best, rows) : 0;
    if (canvas->has_chart) {
        paint_text(panel.x, panel.y, style_of_mark(mark, STYLE_X),
                   text_format("Best for %c", mark).at);
    }
    for (int i = 0; i < count; i++) {
        const int y = panel.y + 1 + i;
        paint_text(panel.x, y, STYLE_PLAIN, notation_name(match->settings.board, best[i]).at);
        draw_chances((struct rect){panel.x + NAME_WIDTH, y, panel.width - NAME_WIDTH, 1},
                     canvas->chart.survey, best[i], match, mark);
    }
    const int used = rows + 2;
    draw_moves((struct rect){panel.x, panel.y + used, panel.width, panel.height - used},
               canvas->ui->app);
}

void draw_practice_panel(const struct canvas *canvas)
{
    const struct practice_view *practice = canvas->practice;
    struct rect panel = canvas->layout.panel;
    if (canvas->layout.title_row == NO_ROW) {
        draw_pair(&panel, STYLE_STRONG, practice->is_retry ? "Retry" : "Practice",
                  practice->is_retry ? ""
                                     : text_format("%d.%d", practice->tenths / GRADE_STEPS,
                                                   practice->tenths % GRADE_STEPS)
                                           .at);
    }
    if (!practice->is_retry) {
        draw_pair(&panel, STYLE_PLAIN, "Solved", text_format("%d", practice->solved).at);
        draw_pair(&panel, STYLE_PLAIN, "", "");
    }
    draw_settings(&panel, &canvas->match->settings);
}

void draw_panel(const struct canvas *canvas)
{
    const struct controller *ui = canvas->ui;
    const bool reviewing = app_mode(ui->app) == MODE_REVIEW;
    struct rect panel = reviewing ? canvas->layout.wide_panel : canvas->layout.panel;
    const struct match *match = app_whole(ui->app);
    draw_score(&panel, match);
    draw_pair(&panel, STYLE_PLAIN, "", "");
    if (!reviewing) {
        if (opponent_in(&match->settings) == SEAT_COMPUTER) {
            draw_pair(&panel, STYLE_FAINT, "Level", settings_level_name(match->settings.level));
        }
        draw_settings(&panel, &match->settings);
        draw_pair(&panel, STYLE_PLAIN, "", "");
    }
    draw_moves(panel, ui->app);
}
