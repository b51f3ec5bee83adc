/* Keeps the lines that have come in one buffer, whatever bytes they hold. */
#include "line_reader.h"

#include "text.h"
#include "waiting.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* One byte is kept back, for the newline that the last line may lack. */
static size_t room_in(const struct line_reader *reader)
{
    const size_t most = sizeof reader->bytes - 1;
    return reader->has_ended ? 0 : most - reader->length;
}

bool line_reader_listens(const struct line_reader *reader)
{
    return room_in(reader) > 0;
}

/* Of a line that is too long, it keeps one byte past the limit to show that. */
static void add_byte(struct line_reader *reader, char byte)
{
    const bool fits = reader->part_length < MAX_LINE_BYTES ||
                      (reader->part_length == MAX_LINE_BYTES && byte != '\r');
    if (fits || byte == '\n') {
        /* A NUL would hide the rest of the line from whoever reads it. */
        reader->bytes[reader->length++] = (char)(byte != '\0' ? byte : '?');
        reader->part_length = byte == '\n' ? 0 : reader->part_length + 1;
    }
}

bool line_reader_receive(struct line_reader *reader)
{
    if (!line_reader_listens(reader) || !wait_for_input(reader->descriptor, 0)) {
        return false;
    }
    char bytes[LINE_READER_BYTES];
    const ssize_t count = read(reader->descriptor, bytes, room_in(reader));
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) {
        return false;
    }
    for (ssize_t i = 0; i < count; i++) {
        add_byte(reader, bytes[i]);
    }
    reader->has_ended = count <= 0;
    if (reader->has_ended && reader->part_length > 0) {
        add_byte(reader, '\n');
    }
    return true;
}

/* Where a whole line lies in the buffer, without its newline. False if it has not come. */
static bool find_line(const struct line_reader *reader, size_t index, size_t *start, size_t *length)
{
    for (*start = 0;; index--) {
        const char *line = reader->bytes + *start;
        const char *newline = memchr(line, '\n', reader->length - *start);
        if (newline == NULL) {
            return false;
        }
        *length = (size_t)(newline - line);
        if (index == 0) {
            return true;
        }
        *start += *length + 1;
    }
}

enum line_status line_reader_peek(const struct line_reader *reader, size_t index,
                                  char line[MAX_LINE_BYTES + 1])
{
    size_t start = 0;
    size_t length = 0;
    if (!find_line(reader, index, &start, &length)) {
        line[0] = '\0';
        return reader->has_ended ? LINE_END : LINE_NOT_YET;
    }
    const size_t kept = length < MAX_LINE_BYTES ? length : MAX_LINE_BYTES;
    memcpy(line, reader->bytes + start, kept);
    line[kept] = '\0';
    text_tidy(line);
    return kept < length ? LINE_TOO_LONG : LINE_READ;
}

void line_reader_drop(struct line_reader *reader, size_t index)
{
    size_t start = 0;
    size_t length = 0;
    if (find_line(reader, index, &start, &length)) {
        reader->length -= length + 1;
        memmove(reader->bytes + start, reader->bytes + start + length + 1, reader->length - start);
    }
}

enum line_status line_reader_next(struct line_reader *reader, char line[MAX_LINE_BYTES + 1])
{
    enum line_status status = line_reader_peek(reader, 0, line);
    while (status == LINE_NOT_YET) {
        wait_for_input(reader->descriptor, WAIT_FOR_EVER);
        line_reader_receive(reader);
        status = line_reader_peek(reader, 0, line);
    }
    line_reader_drop(reader, 0);
    return status;
}
