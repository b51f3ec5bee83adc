/* Draws a game, its review, an analysis or a puzzle: the title, the board, the panel and the
 * messages. */
#include "views.h"

#include "bounds.h"
#include "messages.h"
#include "notation.h"
#include "paint.h"
#include "small_boards.h"
#include "stats.h"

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

static struct text win_status(const struct canvas *canvas)
{
    return text_format("%c can force a win. Moves shown: %d of %d.", canvas->winner,
                       canvas->win_steps, canvas->win->length);
}

/* Names the moves that are numbered on the board. */
static struct text next_moves(const struct canvas *canvas)
{
    const int left = canvas->win->length - canvas->win_steps;
    struct text list = {"Next:"};
    for (int i = 0; i < min(left, NUMBERED_MOVES); i++) {
        list = text_format("%s%s %d. %s", list.at, i > 0 ? "," : "", i + 1,
                           message_move(canvas->match, match_turns(canvas->match) + i,
                                        canvas->win->boxes[canvas->win_steps + i])
                               .at);
    }
    return left == 0 ? text_format("That ends the game.")
                     : text_format("%s%s", list.at, left > NUMBERED_MOVES ? ", ..." : ".");
}

/* Says in words what the dashed frames show. */
static struct text preview_of(const struct match *match, int box)
{
    const unsigned next = small_boards_playable_after(match->game, box);
    const struct text name = notation_name(match->settings.board, box);
    const char other = match_mark(match, ttt_game_player(match->game)->nextPlayer);
    if (next == 0) {
        return text_format("%s would end the game.", name.at);
    }
    return text_format("%s would send %c to %s.", name.at, other,
                       notation_small_boards(match->game, next).at);
}

static struct text review_tips(const struct canvas *canvas)
{
    const struct app *app = canvas->ui->app;
    const int turn = match_turns(canvas->match) - 1;
    const bool can_retry =
        turn >= 0 && coach_is_marked(app_whole(app), &app_game_findings(app)->history, turn) &&
        app_check(app, DO_RETRY, 0) == APP_DONE &&
        !match_is_computer(canvas->match, match_side_on_turn(canvas->match, turn));
    if (canvas->merit.at[0] != '\0') {
        return text_format("%s%s%s", canvas->merit.at, can_retry ? " Press r to retry." : "",
                           app_knows_win(app) ? " Press w for the win." : "");
    }
    return text_format("%s%s", can_retry ? "Press r to retry that move. " : "",
                       app_knows_win(app) ? "Press w to see the forced win." : "");
}

/* The most pressing thing that there is to say. Empty if that is left to `draw_note`. */
static struct text news_for(const struct canvas *canvas)
{
    const struct controller *ui = canvas->ui;
    const struct app *app = ui->app;
    const enum job job = app_next_job(app);
    if (ui->overlay == OVERLAY_PROMPT) {
        return text_format("Box: %s_", ui->typed.at);
    }
    if (ui->overlay == OVERLAY_RESIGN) {
        return text_format("Resign this game? It counts as a loss.");
    }
    if (ui->overlay == OVERLAY_LEVEL) {
        return text_format(
            "Play %c against < %s >",
            match_mark(canvas->match, ttt_game_player(canvas->match->game)->currentPlayer),
            settings_level_name(ui->level));
    }
    if (app_friendship(app)->theirs == WISH_TAKE_BACK && app_mode(app) == MODE_PLAY) {
        return link_describe(ui->link, IN_ONE_ROW);
    }
    if (app_notice(app)[0] != '\0') {
        return controller_is_analysing(ui) ? text_format("%s", app_notice(app))
                                           : message_notice(app_notice(app));
    }
    if (ui->message.at[0] != '\0') {
        return ui->message;
    }
    if (canvas->practice != NULL && canvas->win_steps == 0) {
        return job == JOB_VERDICT ? text_format("Checking...") : canvas->practice->remark;
    }
    const struct text link = link_describe(ui->link, IN_ONE_ROW);
    if (link.at[0] != '\0' && app_mode(app) != MODE_REVIEW && !controller_is_analysing(ui)) {
        return link;
    }
    if (canvas->win != NULL) {
        return next_moves(canvas);
    }
    if (job != JOB_NONE && job != JOB_MOVE && job != JOB_TURNING_POINT && job != JOB_HARVEST &&
        job != JOB_DEEPEN) {
        return text_format("The coach is thinking...");
    }
    return canvas->has_chart
               ? chart_legend(&canvas->chart, canvas_label_width(canvas), ui->window.x)
               : (struct text){""};
}

/* The second message. A preview keeps its place, so that a cursor move sends only what differs. */
static void draw_note(const struct canvas *canvas, struct rect *area)
{
    const struct app *app = canvas->ui->app;
    const struct text news = news_for(canvas);
    const int aimed =
        canvas->layout.has_small_boards ? controller_aimed_box(canvas->ui) : TTT_NO_BOX;
    if (news.at[0] != '\0') {
        draw_paragraph(area, STYLE_PLAIN, news.at);
    } else if (app_mode(app) == MODE_REVIEW) {
        draw_paragraph(area, STYLE_PLAIN, review_tips(canvas).at);
    } else if (aimed == TTT_NO_BOX) {
        draw_paragraph(area, STYLE_PLAIN, app_closing_line(app).at);
        draw_if_room(area, STYLE_PLAIN, app_advice(app).at);
    } else if (area->width < PREVIEW_WIDTH || area->height == 0) {
        draw_paragraph(area, STYLE_PLAIN, preview_of(canvas->match, aimed).at);
    } else {
        paint_text((area->width - PREVIEW_WIDTH) / 2, area->y, STYLE_PLAIN,
                   preview_of(canvas->match, aimed).at);
        area->y++;
        area->height--;
    }
}

static struct text review_status(const struct controller *ui)
{
    const struct app *app = ui->app;
    const int turns = match_turns(app_shown(app));
    return turns == 0 ? text_format("The start of the game.")
                      : coach_review(app_whole(app), &app_game_findings(app)->history, turns - 1);
}

static struct text game_status(const struct controller *ui)
{
    const struct match *match = app_match(ui->app);
    return match_result(match) == TTT_PLAYING && app_check(ui->app, DO_PLAY, 0) == APP_NO_LINK
               ? text_format("The game is paused.")
               : message_status(match);
}

/* A friend may think for minutes, so your turn must show from across the room. */
static enum style status_style(const struct controller *ui)
{
    if (app_mode(ui->app) != MODE_PLAY || !match_is_with_friend(app_match(ui->app))) {
        return STYLE_STRONG;
    }
    switch (app_check(ui->app, DO_PLAY, TTT_NO_BOX)) {
    case APP_BOX_REFUSED:
        return STYLE_SELECTED;
    case APP_NOT_YOUR_TURN:
        return STYLE_PLAIN;
    default:
        return STYLE_STRONG;
    }
}

static bool title_has_score(const struct controller *ui, const struct layout *layout)
{
    return layout->panel.width == 0 && layout->title_row != NO_ROW &&
           app_mode(ui->app) != MODE_REVIEW &&
           (int)strlen(message_score(app_match(ui->app)).at) <= ui->window.x;
}

/* In a narrow window each message gets rows of its own, as far as they go. */
static void draw_messages(const struct canvas *canvas, struct rect area)
{
    const struct controller *ui = canvas->ui;
    const struct layout *layout = &canvas->layout;
    const struct match *match = app_match(ui->app);
    const bool reviewing = app_mode(ui->app) == MODE_REVIEW;
    const struct text usual = reviewing ? review_status(ui) : game_status(ui);
    const struct text status = canvas->win != NULL ? win_status(canvas) : usual;
    const struct text reply =
        reviewing || canvas->win != NULL ? (struct text){""} : message_reply(match);
    const struct text both = text_format("%s %s", reply.at, status.at);
    const bool joins = reply.at[0] != '\0' && (int)strlen(both.at) <= area.width;

    draw_paragraph(&area, status_style(ui), joins ? both.at : status.at);
    draw_note(canvas, &area);
    draw_paragraph(&area, STYLE_PLAIN, joins ? "" : reply.at);
    if (layout->panel.width == 0 && !title_has_score(ui, layout)) {
        draw_paragraph(&area, STYLE_FAINT, message_score(match).at);
    }
}

static struct text practice_title(const struct practice_view *practice)
{
    return practice->is_retry ? text_format("Retry")
                              : text_format("Practice, grade %d.%d", practice->tenths / GRADE_STEPS,
                                            practice->tenths % GRADE_STEPS);
}

/* With no preview in words, which would point out the box that ends the game. */
static void draw_practice_messages(const struct canvas *canvas, struct rect area)
{
    draw_paragraph(&area, STYLE_STRONG, canvas->practice->task.at);
    draw_paragraph(&area, STYLE_PLAIN, news_for(canvas).at);
    if (canvas->layout.title_row == NO_ROW && canvas->layout.panel.width == 0) {
        draw_if_room(&area, STYLE_FAINT, practice_title(canvas->practice).at);
    }
}

static struct text analysis_status(const struct canvas *canvas)
{
    const struct match *match = canvas->match;
    const enum ttt_result result = ttt_game_winner(match->game);
    if (result != TTT_PLAYING) {
        return result == TTT_TIE ? text_format("It's a tie.")
                                 : text_format("%c wins.", match_mark(match, winner_in(result)));
    }
    const struct text verdict =
        canvas->has_chart ? chart_verdict(&canvas->chart) : (struct text){""};
    return text_format("%s%s%s", message_mover(match).at, verdict.at[0] != '\0' ? " " : "",
                       verdict.at);
}

static void draw_analysis_messages(const struct canvas *canvas, struct rect area)
{
    const struct text news = news_for(canvas);
    const struct text status = canvas->win != NULL ? win_status(canvas) : analysis_status(canvas);
    const struct rect below_status = {0, area.y + 1, area.width, area.height - 1};
    const bool is_answer =
        canvas->ui->message.at[0] != '\0' || app_notice(canvas->ui->app)[0] != '\0';
    /* What a reader has to say may be long, and comes only once. */
    if (!is_answer || has_room_for(news.at, below_status)) {
        draw_paragraph(&area, STYLE_STRONG, status.at);
    }
    draw_paragraph(&area, STYLE_PLAIN, news.at);
}

static void draw_title(const struct canvas *canvas)
{
    const struct controller *ui = canvas->ui;
    const int row = canvas->layout.title_row;
    if (canvas->practice != NULL) {
        paint_centered(row, STYLE_STRONG, practice_title(canvas->practice).at);
    } else if (canvas->win != NULL) {
        paint_centered(row, STYLE_STRONG, "Forced win");
    } else if (controller_is_analysing(ui)) {
        paint_centered(row, STYLE_STRONG, "Analysis");
    } else if (title_has_score(ui, &canvas->layout)) {
        paint_centered(row, STYLE_PLAIN, message_score(app_match(ui->app)).at);
    } else {
        paint_centered(row, STYLE_STRONG,
                       app_mode(ui->app) == MODE_REVIEW ? "Review" : "Tic-Tac-Toe");
    }
}

/* Beside the title, or else above the panel. */
static void draw_deepening(const struct canvas *canvas)
{
    const struct layout *layout = &canvas->layout;
    const char *sign = "refining...";
    if (layout->title_row != NO_ROW) {
        paint_text((canvas->ui->window.x + (int)strlen("Review")) / 2 + 1, layout->title_row,
                   STYLE_FAINT, sign);
    } else if (layout->panel.width > 0) {
        paint_text(layout->wide_panel.x, layout->panel.y - 1, STYLE_FAINT, sign);
    }
}

static const struct {
    void (*panel)(const struct canvas *canvas);
    void (*messages)(const struct canvas *canvas, struct rect area);
} parts[] = {
    [MODE_PLAY] = {draw_panel, draw_messages},
    [MODE_REVIEW] = {draw_panel, draw_messages},
    [MODE_PRACTICE] = {draw_practice_panel, draw_practice_messages},
    [MODE_ANALYSIS] = {draw_analysis_panel, draw_analysis_messages},
};

void draw_game(const struct controller *ui, struct rect area)
{
    struct canvas canvas;
    canvas_open(&canvas, ui);
    if (canvas.layout.title_row != NO_ROW) {
        draw_title(&canvas);
    }
    if (app_next_job(ui->app) == JOB_DEEPEN && canvas.win == NULL) {
        draw_deepening(&canvas);
    }
    if (canvas.layout.has_small_boards) {
        draw_small_boards(&canvas);
    }
    draw_board(&canvas);
    draw_coaching(&canvas);
    if (canvas.layout.panel.width > 0) {
        parts[app_mode(ui->app)].panel(&canvas);
    }
    const int top = canvas.layout.message_row;
    parts[app_mode(ui->app)].messages(&canvas,
                                      (struct rect){0, top, area.width, area.height - top});
    canvas_close(&canvas);
}
