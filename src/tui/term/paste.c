/* Keeps a paste up to the limit, and only counts the rest. */
#include "paste.h"

#include <string.h>

void paste_begin(struct paste *paste)
{
    paste->length = 0;
    paste->after_return = false;
}

void paste_add(struct paste *paste, char byte)
{
    const bool is_rest_of_line_end = byte == '\n' && paste->after_return;
    paste->after_return = byte == '\r';
    if (!is_rest_of_line_end && paste->length++ < MAX_PASTE) {
        paste->bytes[paste->length - 1] = (char)(byte == '\r' ? '\n' : byte);
    }
}

void paste_end(struct paste *paste)
{
    paste->length -= strlen(PASTE_CLOSING);
    paste->bytes[paste->length < MAX_PASTE ? paste->length : MAX_PASTE] = '\0';
}
