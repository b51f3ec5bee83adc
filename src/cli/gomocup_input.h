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

enum { GOMOCUP_INPUT_BYTES = 4096 };

/* Set `descriptor`, and leave the rest zero. */
struct gomocup_input {
    int descriptor;
    char bytes[GOMOCUP_INPUT_BYTES]; /* those from `taken` up to `received` wait for
                                        gomocup_input_read */
    size_t taken;
    size_t received;
    struct partial_line arriving;
    double asked_at;  /* when the latest request for a move came in */
    double silent_at; /* when a search last found that nothing more had come */
    bool closed;      /* by END or the end of input */
    bool called_off;
};

/* Waits for the next line, and gives it as line_finish does. */
enum line_status gomocup_input_read(struct gomocup_input *input, char line[MAX_LINE_BYTES + 1]);

/* The check of a struct watcher, whose context is an input. It never waits. */
enum ttt_signal gomocup_input_check(void *input);

#endif
