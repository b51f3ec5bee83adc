/* Draws a game or its review: the title, the board, the panel and the messages. */
#include "views.h"

#include "blocks.h"
#include "notation.h"
#include "paint.h"
#include "wording.h"

#include <string.h>

static void draw_paragraph(struct rect *area, enum style style, const char *text)
{
    const int rows = paint_paragraph(*area, style, text);
    area->y += rows;
    area->height -= rows;
}

static struct text outcomes_legend(const struct controller *ui, const struct layout *layout)
{
    if (board_is_always_solved(controller_settings(ui)->board)) {
        return text_format(layout->box.x >= OUTCOME_SENTENCE_WIDTH
                               ? "What each box leads to, if both sides then play their best."
                               : "Win, Tie or Loss with best play, in so many moves.");
    }
    if (layout->box.x >= OUTCOME_WORD_WIDTH) {
        return text_format("What each box leads to with best play. A ? marks an estimate.");
    }
    return text_format("Proven: W wins, T ties, L %sloses. Estimates: + good, = even, - bad.",
                       layout->has_blocks ? "" : "or a dot ");
}

/* Says in words what the dashed frames show. */
static struct text preview_of(const struct match *match, int box)
{
    const unsigned next = blocks_playable_after(match->game, box);
    const struct text name = notation_name(match->settings.board, box);
    const char other = match_mark(match, ttt_game_player(match->game)->nextPlayer);
    if (next == 0) {
        return text_format("%s would end the game.", name.at);
    }
    return text_format("%s would send %c to %s.", name.at, other,
                       notation_blocks(match->game, next).at);
}

static struct text review_tips(const struct controller *ui)
{
    const bool can_retry =
        controller_better_box(ui) != TTT_NO_BOX && app_check(ui->app, DO_RETRY, 0) == APP_DONE &&
        !match_is_computer(app_shown(ui->app),
                           ttt_game_player(app_shown(ui->app)->game)->nextPlayer);
    return text_format("%s%s", can_retry ? "Press r to retry that move. " : "",
                       app_knows_win(ui->app) ? "Press w to see the forced win." : "");
}

/* The second message: the most pressing thing that there is to say. */
static struct text note_for(const struct controller *ui, const struct layout *layout)
{
    const struct app *app = ui->app;
    const enum job job = app_next_job(app);
    if (ui->overlay == OVERLAY_PROMPT) {
        return text_format("Box: %s_", ui->typed);
    }
    if (app_notice(app)[0] != '\0') {
        return wording_notice(app_notice(app));
    }
    if (ui->message.at[0] != '\0') {
        return ui->message;
    }
    const struct text link = link_describe(ui->link, IN_ONE_ROW);
    if (link.at[0] != '\0' && app_mode(app) != MODE_REVIEW) {
        return link;
    }
    if (job != JOB_NONE && job != JOB_MOVE && job != JOB_TURNING_POINT) {
        return text_format("The coach is thinking...");
    }
    if (controller_win(ui) != NULL) {
        return coach_win(app_shown(app), controller_win(ui));
    }
    if (app_outcomes(app) != NULL) {
        return outcomes_legend(ui, layout);
    }
    if (layout->has_blocks && controller_aimed_box(ui) != TTT_NO_BOX) {
        return preview_of(app_match(app), controller_aimed_box(ui));
    }
    return app_mode(app) == MODE_REVIEW ? review_tips(ui) : app_closing_line(app);
}

static struct text review_status(const struct controller *ui)
{
    const struct app *app = ui->app;
    const int turns = match_turns(app_shown(app));
    return turns == 0 ? text_format("The start of the game.")
                      : coach_review(app_whole(app), &app_game_findings(app)->history, turns - 1);
}

static bool title_has_score(const struct controller *ui, const struct layout *layout)
{
    return layout->panel.width == 0 && layout->title_row != NO_ROW &&
           app_mode(ui->app) != MODE_REVIEW &&
           (int)strlen(wording_score(app_match(ui->app)).at) <= ui->window.x;
}

/* In a narrow window each message gets rows of its own, as far as they go. */
static void draw_messages(const struct controller *ui, const struct layout *layout,
                          struct rect area)
{
    const struct match *match = app_match(ui->app);
    const bool reviewing = app_mode(ui->app) == MODE_REVIEW;
    const struct text status = reviewing ? review_status(ui) : wording_status(match);
    const struct text reply = reviewing ? (struct text){""} : wording_reply(match);
    const struct text both = text_format("%s %s", reply.at, status.at);
    const bool joins = reply.at[0] != '\0' && (int)strlen(both.at) <= area.width;

    draw_paragraph(&area, STYLE_STRONG, joins ? both.at : status.at);
    draw_paragraph(&area, STYLE_PLAIN, note_for(ui, layout).at);
    draw_paragraph(&area, STYLE_PLAIN, joins ? "" : reply.at);
    if (layout->panel.width == 0 && !title_has_score(ui, layout)) {
        draw_paragraph(&area, STYLE_FAINT, wording_score(match).at);
    }
}

static void draw_title(const struct controller *ui, const struct layout *layout)
{
    if (title_has_score(ui, layout)) {
        paint_centered(layout->title_row, STYLE_PLAIN, wording_score(app_match(ui->app)).at);
    } else {
        paint_centered(layout->title_row, STYLE_STRONG,
                       app_mode(ui->app) == MODE_REVIEW ? "Review" : "Tic-Tac-Toe");
    }
}

void draw_game(const struct controller *ui, struct rect area)
{
    const struct layout layout = controller_layout(ui);
    if (layout.title_row != NO_ROW) {
        draw_title(ui, &layout);
    }
    draw_board(ui, &layout);
    if (layout.panel.width > 0) {
        draw_panel(ui, layout.panel);
    }
    const int top = layout.message_row;
    draw_messages(ui, &layout, (struct rect){0, top, area.width, area.height - top});
}
