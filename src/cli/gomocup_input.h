/*
 * A Gomocup referee's lines, read ahead so that a search can hear END.
 *
 * END has two senses. A referee asks for a move, waits, and sends END to call the move off. A
 * script sends END straight after its last request and wants every answer. The wait tells which.
 */
#ifndef GOMOCUP_INPUT_H
#define GOMOCUP_INPUT_H

#include "line_reader.h"

#include <tictactoe/ai.h>

/* Set `lines.descriptor`, and leave the rest zero. */
struct gomocup_input {
    struct line_reader lines;
    size_t noted;     /* how many of the waiting lines have been looked at */
    double asked_at;  /* when the latest request for a move came in */
    double silent_at; /* when a search last found that nothing more had come */
    bool closed;      /* by END */
    bool called_off;
};

/* As line_reader_next. */
enum line_status gomocup_input_read(struct gomocup_input *input, char line[MAX_LINE_BYTES + 1]);

/* The check of a struct watcher, whose context is an input. It never waits. */
enum ttt_signal gomocup_input_check(void *input);

#endif
