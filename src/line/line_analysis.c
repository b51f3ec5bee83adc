/* The analysis board in line mode, which also opens what is pasted at its question. */
#include "import.h"
#include "line_board.h"
#include "line_friend.h"
#include "messages.h"
#include "questions.h"

#include <string.h>

enum { MAX_PASTED_LINES = 48, PASTE_GAP_MS = 100 };

static bool has_input_within(const struct dialogue *dialogue, int milliseconds)
{
    return poll(&(struct pollfd){.fd = fileno(dialogue->in), .events = POLLIN}, 1, milliseconds) >
           0;
}

/* A person who has typed on need not wait for the rest of a search. */
static enum ttt_signal yield_to_typing(void *dialogue)
{
    const struct dialogue *self = dialogue;
    return self->interactive && has_input_within(self, 0) ? TTT_MOVE_NOW : TTT_GO_ON;
}

/* A diagram goes on for as long as its lines come. Any other line is held as the next answer. */
static void gather_diagram(struct dialogue *dialogue, char *text)
{
    for (int lines = 1; lines < MAX_PASTED_LINES; lines++) {
        if (dialogue->interactive && !has_input_within(dialogue, PASTE_GAP_MS)) {
            return;
        }
        dialogue->held_status = line_friend_read(dialogue);
        if (dialogue->held_status != LINE_READ || !import_is_diagram_line(dialogue->answer)) {
            dialogue->holds_answer = true;
            return;
        }
        sprintf(text + strlen(text), "\n%s", dialogue->answer);
    }
}

static bool open_paste(struct dialogue *dialogue)
{
    static char text[MAX_PASTED_LINES * (MAX_LINE_BYTES + 1)];
    const bool is_diagram = import_is_diagram_line(dialogue->answer);
    if (!is_diagram && strpbrk(dialogue->answer, "0123456789(") == NULL) {
        return false;
    }
    sprintf(text, "%s", dialogue->answer);
    if (is_diagram) {
        gather_diagram(dialogue, text);
    }
    const struct import_hints hints = {.settings = app_shown(dialogue->app)->settings};
    struct opened opened = {0};
    struct text error;
    if (import_read(text, strlen(text), &hints, &opened, &error)) {
        dialogue_say(dialogue, opened.summary);
        dialogue_report_change(dialogue, app_analyse(dialogue->app, &opened.match), TTT_NO_BOX);
    } else {
        dialogue_say(dialogue, text_format("That is no box, and does not open: %s.", error.at));
    }
    match_release(&opened.match);
    return true;
}

static void print_findings(struct dialogue *dialogue)
{
    struct app *app = dialogue->app;
    if (app_outcomes(app) == NULL ||
        app_work(app, (struct watcher){yield_to_typing, dialogue}) != APP_DONE) {
        return;
    }
    line_print_chances(app_shown(app), app_outcomes(app), dialogue->out);
}

void line_analysis_step(struct dialogue *dialogue)
{
    const struct match *match = app_shown(dialogue->app);
    if (dialogue->board_is_due) {
        dialogue->board_is_due = false;
        if (!dialogue->quiet) {
            line_print_board(match, dialogue->out);
        }
        fflush(dialogue->out);
        print_findings(dialogue);
    } else {
        questions_ask_for_move(dialogue, message_position(match), open_paste);
    }
}
