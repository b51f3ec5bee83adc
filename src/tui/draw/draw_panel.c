/* Draws the score, the settings and the moves beside the board. */
#include "views.h"

#include "bounds.h"
#include "notation.h"
#include "paint.h"
#include "wording.h"

#include <string.h>

enum { GRAPH_WIDTH = 5 };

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
        draw_pair(rest, style_of_mark(mark, STYLE_X),
                  text_format("%s (%c)", wording_player(match, side), mark).at,
                  text_format("%d", match_score(match, win_for(side))).at);
    }
    draw_pair(rest, STYLE_PLAIN, "Ties", text_format("%d", match_score(match, TTT_TIE)).at);
}

static void draw_settings(struct rect *rest, const struct settings *settings)
{
    const struct board board = settings->board;
    if (opponent_in(settings) == SEAT_COMPUTER) {
        draw_pair(rest, STYLE_FAINT, "Level", settings_level_name(settings->level));
    }
    if (settings->rules != TTT_STANDARD) {
        draw_pair(rest, STYLE_FAINT, "Rules", ttt_rules_name(settings->rules));
    }
    draw_pair(rest, STYLE_FAINT, "Board", text_format("%dx%d", board.width, board.height).at);
    if (!settings_imply_win_length(settings)) {
        draw_pair(rest, STYLE_FAINT, "In a row", text_format("%d", board.win_length).at);
    }
}

static void draw_lead(int x, int y, int chances)
{
    paint_text(x, y, STYLE_FAINT, chances == NO_CHANCES ? "" : text_format("%3d%%", chances).at);
}

/* The latest moves, or those around the one under review, with a graph of who is ahead. */
static void draw_moves(struct rect rest, const struct app *app)
{
    const struct match *match = app_whole(app);
    const struct survey *history = &app_game_findings(app)->history;
    const bool reviewing = app_mode(app) == MODE_REVIEW;
    const int graph = rest.x + rest.width - GRAPH_WIDTH;
    const int turns = match_turns(match);
    const int turns_shown = match_turns(app_shown(app));
    const int first = max(min(turns_shown + rest.height / 2, turns) - rest.height, 0);
    if (reviewing && rest.height > 0) {
        paint_text(graph, rest.y - 1, STYLE_X, "X");
        paint_text(graph + GRAPH_WIDTH - 1, rest.y - 1, STYLE_O, "O");
    }
    for (int turn = first; turn < turns && turn < first + rest.height; turn++) {
        const bool is_faulty = reviewing && coach_better_box(match, history, turn) != TTT_NO_BOX;
        const struct text line = text_format(
            "%d. %c %s%s", turn + 1, match_mark(match, match_side_on_turn(match, turn)),
            notation_name(match->settings.board, ttt_game_move_at(match->game, turn)).at,
            is_faulty ? " ?" : "");
        const enum style usual = is_faulty ? STYLE_STRONG : STYLE_FAINT;
        const bool is_shown = reviewing && turn == turns_shown - 1;
        paint_text(rest.x, rest.y + turn - first, is_shown ? STYLE_SELECTED : usual, line.at);
        if (reviewing) {
            draw_lead(graph, rest.y + turn - first,
                      survey_chances(history, turn + 1, match->settings.first));
        }
    }
}

void draw_panel(const struct controller *ui, struct rect panel)
{
    const struct match *match = app_whole(ui->app);
    draw_score(&panel, match);
    draw_pair(&panel, STYLE_PLAIN, "", "");
    if (app_mode(ui->app) != MODE_REVIEW) {
        draw_settings(&panel, &match->settings);
        draw_pair(&panel, STYLE_PLAIN, "", "");
    }
    draw_moves(panel, ui->app);
}
