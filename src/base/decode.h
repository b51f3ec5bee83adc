/* The one place where the bytes of a file or a paste become text. */
#ifndef DECODE_H
#define DECODE_H

#include "text.h"

/*
 * A copy in UTF-8, with a final NUL and no byte-order mark, for the caller to free. Its `length`
 * replaces that of the bytes, which are UTF-8 unless their mark says UTF-16. NULL on failure.
 */
char *decode_text(const char *bytes, size_t *length, struct text *cause);

/* A copy in UTF-8 of text that names its encoding. NULL if that is unknown, or does not fit. */
char *decode_from(const char *encoding, char *bytes);

#endif
