/* Practice in line mode. */
#include "line_board.h"
#include "messages.h"
#include "practice.h"
#include "questions.h"
#include "stats.h"

static void show_puzzle(struct dialogue *dialogue)
{
    if (!dialogue->quiet) {
        line_print_board(app_shown(dialogue->app), dialogue->out);
    }
    dialogue->board_is_due = false;
}

static void print_verdict(struct dialogue *dialogue, const struct practice_view *view)
{
    const struct match *match = app_shown(dialogue->app);
    if (view->phase == PRACTICE_SOLVED) {
        show_puzzle(dialogue);
        dialogue_say(dialogue, view->task);
    }
    dialogue_say(dialogue, view->remark);
    if (view->phase == PRACTICE_REFUTED && view->line.length > 0) {
        dialogue_say(dialogue,
                     text_format("As in: %s. Try again.", message_line(match, &view->line).at));
    }
}

/* A solved puzzle leads to the next, and a refutation or an answer back to the same one. */
void line_practice_step(struct dialogue *dialogue)
{
    const struct practice_view *view = app_practice(dialogue->app);
    struct app *app = dialogue->app;
    const enum practice_phase phase = view->phase;
    if (phase == PRACTICE_MAKING && dialogue_work(dialogue) && view->phase == PRACTICE_SOLVING) {
        dialogue_say(dialogue,
                     text_format("Practice, grade %.1f.", (double)view->tenths / GRADE_STEPS));
        show_puzzle(dialogue);
        dialogue_say(dialogue, view->task);
    } else if (phase == PRACTICE_JUDGING && dialogue_work(dialogue)) {
        print_verdict(dialogue, view);
    } else if (phase == PRACTICE_SOLVING && dialogue->board_is_due) {
        show_puzzle(dialogue);
    } else if (phase == PRACTICE_SOLVING) {
        questions_ask_for_move(dialogue, message_mover(app_shown(app)), NULL);
    } else if (phase == PRACTICE_NONE) {
        dialogue->over = true;
    } else if (phase != PRACTICE_MAKING && phase != PRACTICE_JUDGING) {
        app_do(app, phase == PRACTICE_SOLVED ? DO_NEXT : DO_UNDO, 0);
    }
}
