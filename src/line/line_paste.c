#include "line_paste.h"

#include <string.h>

enum { MAX_PASTED_LINES = 48 };

static const double PASTE_GAP_SECONDS = 0.1;

/* A script's next line is worth waiting for. A person's is part of the paste only if it is quick.
 */
static enum line_status peek(struct dialogue *dialogue, char line[MAX_LINE_BYTES + 1])
{
    const int milliseconds = dialogue->interactive ? (int)(1000 * PASTE_GAP_SECONDS) : -1;
    enum line_status status = line_reader_peek(&dialogue->input, 0, line);
    while (status == LINE_NOT_YET && wait_for_input(dialogue->input.descriptor, milliseconds)) {
        line_reader_receive(&dialogue->input);
        status = line_reader_peek(&dialogue->input, 0, line);
    }
    return status;
}

/* A diagram goes on for as long as its lines come. */
static void gather_diagram(struct dialogue *dialogue, char *text)
{
    char line[MAX_LINE_BYTES + 1];
    for (int lines = 1;
         lines < MAX_PASTED_LINES && peek(dialogue, line) == LINE_READ && app_may_be_diagram(line);
         lines++) {
        line_reader_drop(&dialogue->input, 0);
        sprintf(text + strlen(text), "\n%s", line);
    }
}

bool line_paste_open(struct dialogue *dialogue)
{
    static char text[MAX_PASTED_LINES * (MAX_LINE_BYTES + 1)];
    const bool is_diagram = app_may_be_diagram(dialogue->answer);
    if (!is_diagram && strpbrk(dialogue->answer, "0123456789(") == NULL) {
        return false;
    }
    sprintf(text, "%s", dialogue->answer);
    if (is_diagram) {
        gather_diagram(dialogue, text);
    }
    struct pasted pasted;
    const enum app_status status = app_paste(dialogue->app, text, strlen(text), &pasted);
    const char *size = pasted.doubts_size ? " For another size, start with --board." : "";
    dialogue_say(dialogue,
                 status == APP_UNREADABLE
                     ? text_format("That is no box, and does not open: %s.%s", pasted.text.at, size)
                     : text_format("%s%s%s", pasted.text.at, size,
                                   pasted.doubts_mover ? " Type pass to change that." : ""));
    dialogue_report_change(dialogue, status, TTT_NO_BOX);
    return true;
}
