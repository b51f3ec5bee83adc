/* Buffers the referee's bytes, and looks at each line once as it arrives. */
#include "gomocup_input.h"

#include "text.h"
#include "timer.h"

#include <errno.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

/* Longer than a script takes between two lines, and shorter than a person can notice. */
static const double REFEREE_WAIT_SECONDS = 0.05;

static void note_arrival(struct gomocup_input *input)
{
    char word[MAX_LINE_BYTES + 1];
    if (line_finish(&input->arriving, word) != LINE_READ || input->closed) {
        return;
    }
    word[strcspn(word, " ")] = '\0';
    if (text_equals(word, "BEGIN") || text_equals(word, "TURN") || text_equals(word, "DONE")) {
        input->asked_at = timer_now();
    } else if (text_equals(word, "END")) {
        /* Only silence that was seen counts, so a busy machine cannot cost a script its moves. */
        input->called_off = input->silent_at - input->asked_at > REFEREE_WAIT_SECONDS;
        input->closed = true;
    }
}

/* False if nothing came in time. A NULL timeout has no end. The buffer must have room. */
static bool receive(struct gomocup_input *input, struct timeval *timeout)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(input->descriptor, &readable);
    if (select(input->descriptor + 1, &readable, NULL, NULL, timeout) == 0) {
        return false;
    }
    input->received -= input->taken;
    memmove(input->bytes, input->bytes + input->taken, input->received);
    input->taken = 0;

    const ssize_t count = read(input->descriptor, input->bytes + input->received,
                               GOMOCUP_INPUT_BYTES - input->received);
    if (count == 0 || (count < 0 && errno != EINTR)) {
        note_arrival(input); /* the last line may lack its newline */
        input->closed = true;
    }
    for (ssize_t i = 0; i < count; i++) {
        const char byte = input->bytes[input->received++];
        if (byte == '\n') {
            note_arrival(input);
        } else {
            line_add(&input->arriving, byte);
        }
    }
    return true;
}

enum line_status gomocup_input_read(struct gomocup_input *input, char line[MAX_LINE_BYTES + 1])
{
    struct partial_line partial = {0};
    while (input->taken < input->received || !input->closed) {
        if (input->taken == input->received) {
            receive(input, NULL);
            continue;
        }
        const char byte = input->bytes[input->taken++];
        if (byte == '\n') {
            return line_finish(&partial, line);
        }
        line_add(&partial, byte);
    }
    return partial.length > 0 ? line_finish(&partial, line) : LINE_END;
}

enum ttt_signal gomocup_input_check(void *input)
{
    struct gomocup_input *self = input;
    const bool has_room = self->received - self->taken < GOMOCUP_INPUT_BYTES;
    const double now = timer_now();
    if (!self->closed && has_room && !receive(self, &(struct timeval){0})) {
        self->silent_at = now;
    }
    return self->called_off ? TTT_CANCEL : TTT_GO_ON;
}
