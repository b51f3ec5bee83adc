/* Reads a line of bounded length, whatever bytes it holds. */
#include "line_reader.h"

#include "text.h"

#include <string.h>

void line_add(struct partial_line *partial, char byte)
{
    if (partial->length < MAX_LINE_BYTES) {
        /* A NUL would hide the rest of the line from whoever reads it. */
        partial->bytes[partial->length++] = (char)(byte != '\0' ? byte : '?');
    } else if (byte != '\r') {
        partial->too_long = true;
    }
}

enum line_status line_finish(struct partial_line *partial, char line[MAX_LINE_BYTES + 1])
{
    const enum line_status status = partial->too_long ? LINE_TOO_LONG : LINE_READ;
    memcpy(line, partial->bytes, partial->length);
    line[partial->length] = '\0';
    text_tidy(line);
    *partial = (struct partial_line){0};
    return status;
}

enum line_status line_read(FILE *in, char line[MAX_LINE_BYTES + 1])
{
    struct partial_line partial = {0};
    int byte = getc(in);
    if (byte == EOF) {
        return LINE_END;
    }
    for (; byte != EOF && byte != '\n'; byte = getc(in)) {
        line_add(&partial, (char)byte);
    }
    const enum line_status status = line_finish(&partial, line);
    if (status == LINE_TOO_LONG) {
        line[0] = '\0';
    }
    return status;
}
