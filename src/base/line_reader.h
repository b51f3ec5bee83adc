/* Lines of text from a person, a script or a referee. */
#ifndef LINE_READER_H
#define LINE_READER_H

#include <stdbool.h>
#include <stdio.h>

enum { MAX_LINE_BYTES = 1000 };

enum line_status { LINE_READ, LINE_TOO_LONG, LINE_END };

/* Reads one line and tidies it (see text_tidy). One that is too long is skipped, not stored. */
enum line_status line_read(FILE *in, char line[MAX_LINE_BYTES + 1]);

/* For a reader that must not wait for the rest of a line. All zeros is an empty one. */
struct partial_line {
    char bytes[MAX_LINE_BYTES];
    size_t length;
    bool too_long;
};

/* Takes any byte but the newline. */
void line_add(struct partial_line *partial, char byte);

/* Gives the tidied line, or the start of one that is too long, and empties `partial`. */
enum line_status line_finish(struct partial_line *partial, char line[MAX_LINE_BYTES + 1]);

#endif
