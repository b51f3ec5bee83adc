/* Looks at each of the referee's lines once, as it arrives. */
#include "gomocup_input.h"

#include "text.h"
#include "timer.h"
#include "waiting.h"

#include <string.h>

/* Longer than a script takes between two lines, and shorter than a person can notice. */
static const double REFEREE_WAIT_SECONDS = 0.05;

static void note_command(struct gomocup_input *input, char *word)
{
    word[strcspn(word, " ")] = '\0';
    if (text_equals(word, "BEGIN") || text_equals(word, "TURN") || text_equals(word, "DONE")) {
        input->asked_at = timer_now();
    } else if (text_equals(word, "END")) {
        /* Only silence that was seen counts, so a busy machine cannot cost a script its moves. */
        input->called_off = input->silent_at - input->asked_at > REFEREE_WAIT_SECONDS;
        input->closed = true;
    }
}

/* False if nothing has come. */
static bool receive(struct gomocup_input *input)
{
    const bool has_come = line_reader_receive(&input->lines);
    char line[MAX_LINE_BYTES + 1];
    for (; has_come && !input->closed; input->noted++) {
        const enum line_status status = line_reader_peek(&input->lines, input->noted, line);
        if (status == LINE_READ) {
            note_command(input, line);
        } else if (status != LINE_TOO_LONG) {
            break;
        }
    }
    return has_come;
}

enum line_status gomocup_input_read(struct gomocup_input *input, char line[MAX_LINE_BYTES + 1])
{
    while (input->noted == 0) {
        if (input->closed || input->lines.has_ended) {
            return LINE_END;
        }
        wait_for_input(input->lines.descriptor, WAIT_FOR_EVER);
        receive(input);
    }
    input->noted--;
    return line_reader_next(&input->lines, line);
}

enum ttt_signal gomocup_input_check(void *input)
{
    struct gomocup_input *self = input;
    const double now = timer_now();
    if (!self->closed && line_reader_listens(&self->lines) && !receive(self)) {
        self->silent_at = now;
    }
    return self->called_off ? TTT_CANCEL : TTT_GO_ON;
}
