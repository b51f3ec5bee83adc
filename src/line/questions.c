/* Asks, and takes the answer as a word or a box. */
#include "questions.h"

#include "commands.h"
#include "line_friend.h"
#include "line_paste.h"
#include "notation.h"
#include "practice.h"

static enum ttt_signal give_way_to_typing(void *context)
{
    return dialogue_has_input(context) ? TTT_CANCEL : TTT_GO_ON;
}

/* While a person thinks, the next puzzle is made. */
static enum line_status read_answer(struct dialogue *dialogue)
{
    if (dialogue->interactive) {
        app_prepare(dialogue->app, (struct watcher){give_way_to_typing, dialogue});
    }
    return line_friend_read(dialogue);
}

bool questions_ask(struct dialogue *dialogue, const char *question, const char *expected)
{
    bool prompts = true;
    dialogue->question = question;
    dialogue_flush_and_save(dialogue);
    do {
        if (prompts) {
            fprintf(dialogue->out, "%s%c", question, dialogue->interactive ? ' ' : '\n');
        }
        const enum line_status status = fflush(dialogue->out) == 0 && ferror(dialogue->out) == 0
                                            ? read_answer(dialogue)
                                            : LINE_END;
        if (status == LINE_TOO_LONG) {
            dialogue_say(dialogue, text_format("That line is too long. Expected %s.", expected));
        } else if (status == LINE_END && dialogue->interactive) {
            fputc('\n', dialogue->out);
        }
        dialogue->over = status == LINE_END || text_equals(dialogue->answer, "quit");
        prompts = dialogue->interactive || status == LINE_TOO_LONG;
    } while (!dialogue->over && !dialogue->board_is_due && dialogue->answer[0] == '\0');
    dialogue->question = NULL;
    return !dialogue->over && dialogue->answer[0] != '\0';
}

void questions_ask_for_move(struct dialogue *dialogue)
{
    const struct board board = app_shown(dialogue->app)->settings.board;
    const struct text expected = text_format("a box (%s) or help", notation_range(board).at);
    const bool is_over = match_waiting(app_shown(dialogue->app)) == WAITING_FOR_RESTART;
    const struct text question = text_format("%s %s", dialogue_scene(dialogue)->prompt.at,
                                             is_over ? "What next?" : "Which box?");
    if (!questions_ask(dialogue, question.at, expected.at) || commands_obey(dialogue)) {
        return;
    }
    const int box = commands_read_box(board, dialogue->answer);
    if (box != TTT_NO_BOX) {
        dialogue_report_change(dialogue, app_do(dialogue->app, DO_PLAY, box), box);
        dialogue->board_is_due &= !app_awaits_host(dialogue->app);
    } else if (!app_controls(dialogue->app).takes_records || !line_paste_open(dialogue)) {
        dialogue_refuse(dialogue, expected.at);
    }
}
