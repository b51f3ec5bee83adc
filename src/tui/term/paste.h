/* Gathers the bytes of a bracketed paste, so that it can be read as a whole. */
#ifndef PASTE_H
#define PASTE_H

#include <stdbool.h>
#include <stddef.h>

#define PASTE_OPENING "\033[200~"
#define PASTE_CLOSING "\033[201~"

enum { MAX_PASTE_MB = 1, MAX_PASTE = MAX_PASTE_MB << 20 };

struct paste {
    size_t length; /* above MAX_PASTE, the bytes are only its beginning */
    bool after_return;
    char bytes[MAX_PASTE + 1];
};

void paste_begin(struct paste *paste);

/* Takes each byte after the opening bracket. Every kind of line end becomes '\n'. */
void paste_add(struct paste *paste, char byte);

/* Takes the closing bracket off again, and ends the text with a NUL. */
void paste_end(struct paste *paste);

#endif
