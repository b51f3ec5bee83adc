/*
 * Lines of text from a person, a script or a referee. They are read ahead from a descriptor, so a
 * caller can look at those that have come, and attend to other things while one is half typed.
 */
#ifndef LINE_READER_H
#define LINE_READER_H

#include <stdbool.h>
#include <stddef.h>

enum { MAX_LINE_BYTES = 1000, LINE_READER_BYTES = 4096 };

enum line_status {
    LINE_READ,     /* and tidied; see text_tidy */
    LINE_TOO_LONG, /* only its start was kept */
    LINE_END,      /* of the input */
    LINE_NOT_YET   /* all of it has still to come, or a part */
};

/* Set `descriptor`, and leave the rest zero. */
struct line_reader {
    int descriptor;
    char bytes[LINE_READER_BYTES]; /* whole lines, each with its newline, then a part of one */
    size_t length;
    size_t part_length;
    bool has_ended;
};

/* False once the input has ended, and while so many lines wait that there is no room for more. */
bool line_reader_listens(const struct line_reader *reader);

/* Takes in what has come, and never waits. False if that is nothing, not even the end. */
bool line_reader_receive(struct line_reader *reader);

/* A line that has been received, and stays. The oldest has index 0. With no line, `line` is "". */
enum line_status line_reader_peek(const struct line_reader *reader, size_t index,
                                  char line[MAX_LINE_BYTES + 1]);

/* Removes that line, if it is there. */
void line_reader_drop(struct line_reader *reader, size_t index);

/* Waits for the oldest line, and removes it. Never LINE_NOT_YET. */
enum line_status line_reader_next(struct line_reader *reader, char line[MAX_LINE_BYTES + 1]);

#endif
