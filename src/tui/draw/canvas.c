/* Gathers from the app what the board is to show. */
#include "canvas.h"

#include "notation.h"
#include "small_boards.h"

static void light(struct canvas *canvas, const struct ttt_line *marks)
{
    for (int i = 0; i < marks->length; i++) {
        canvas->is_lit[marks->boxes[i]] = true;
    }
}

/* Only the rules know whose win it is, so the line is played to its end and taken back. */
static void rehearse(struct canvas *canvas, const struct ttt_line *win)
{
    if (match_copy(canvas->match, &canvas->rehearsal) != TTT_OK) {
        return;
    }
    struct ttt_game *game = canvas->rehearsal.game;
    const enum ttt_side mover = ttt_game_player(game)->currentPlayer;
    canvas->match = &canvas->rehearsal;
    canvas->win = win;
    canvas->win_steps = controller_win_steps(canvas->ui);
    for (int i = 0; i < win->length; i++) {
        ttt_game_play(game, win->boxes[i]);
    }
    const enum ttt_result result = ttt_game_winner(game);
    const bool is_won = result != TTT_PLAYING && result != TTT_TIE;
    canvas->winner = match_mark(canvas->match, is_won ? winner_in(result) : mover);
    for (int i = win->length; i > canvas->win_steps; i--) {
        ttt_game_undo(game);
    }
}

/* The better box was better in the position before the move shown. */
static void explain_better_box(struct canvas *canvas)
{
    struct match before = {0};
    struct merit merit;
    if (match_copy(canvas->match, &before) != TTT_OK) {
        return;
    }
    match_seek(&before, match_turns(&before) - 1);
    if (hint_merit(&before, canvas->better, &merit) == TTT_OK && merit.deed.at[0] != '\0') {
        light(canvas, &merit.marks);
        canvas->merit = text_format(
            "%s %s.", notation_name(before.settings.board, canvas->better).at, merit.deed.at);
    }
    match_release(&before);
}

/* A line of blocks that ends the game stays whole, unless there is a better box to show. */
static void open_block_under_review(struct canvas *canvas)
{
    const struct ttt_game *game = canvas->match->game;
    const int last = ttt_game_player(game)->selectedBox;
    if (last != TTT_NO_BOX && ttt_game_block_winner(game, last) != TTT_PLAYING &&
        (canvas->better != TTT_NO_BOX || !ttt_game_is_winning_box(game, last))) {
        canvas->opened_block = small_boards_of(game, last);
    }
}

static void ask_coach(struct canvas *canvas)
{
    const struct app *app = canvas->ui->app;
    canvas->better = controller_better_box(canvas->ui);
    if (app_hint(app) != NULL) {
        light(canvas, &app_hint(app)->marks);
    } else if (canvas->better != TTT_NO_BOX) {
        explain_better_box(canvas);
    }
    if (app_mode(app) == MODE_REVIEW) {
        open_block_under_review(canvas);
    }
    canvas->has_chart =
        app_outcomes(app) != NULL && ttt_game_winner(canvas->match->game) == TTT_PLAYING;
    if (canvas->has_chart) {
        canvas->chart = chart_make(canvas->match, app_outcomes(app));
    }
}

void canvas_open(struct canvas *canvas, const struct controller *ui)
{
    *canvas = (struct canvas){.ui = ui,
                              .layout = controller_layout(ui),
                              .match = app_shown(ui->app),
                              .practice = controller_practice(ui),
                              .framed = controller_framed_box(ui),
                              .better = TTT_NO_BOX,
                              .opened_block = NO_BLOCK};
    if (controller_win(ui) != NULL) {
        rehearse(canvas, controller_win(ui));
    } else if (canvas->practice == NULL) {
        ask_coach(canvas);
    }
    if (canvas->practice != NULL) {
        light(canvas, &canvas->practice->marks);
    }
    /* A line of blocks is highlighted as blocks, not box by box. */
    const struct ttt_game *game = canvas->match->game;
    for (int box = 0; !canvas->layout.has_small_boards && box < ttt_game_box_count(game); box++) {
        canvas->is_lit[box] |= ttt_game_is_winning_box(game, box);
    }
}

void canvas_close(struct canvas *canvas)
{
    match_release(&canvas->rehearsal);
}

struct rect canvas_rect(const struct canvas *canvas, int box)
{
    return layout_box(&canvas->layout, ttt_game_boxes(canvas->match->game)[box].center);
}

bool canvas_is_covered(const struct canvas *canvas, int box)
{
    const struct ttt_game *game = canvas->match->game;
    return ttt_game_block_winner(game, box) != TTT_PLAYING &&
           small_boards_of(game, box) != canvas->opened_block;
}

int canvas_label_width(const struct canvas *canvas)
{
    return canvas->layout.pitch.x - 1;
}
