/* A prefix code: no string begins another, so a key is known at its last byte. */
#include "key_strings.h"

#include <string.h>

/* terminfo keeps C strings, and so writes a zero byte as this. */
enum { TERMINFO_ZERO = 0x80 };

/* A tilde is not: Hazeltine terminals use it as others use ESC. */
static bool is_ordinary_typing(const char *bytes)
{
    return (*bytes >= ' ' && *bytes < '~') || *bytes == '\r' || strcmp(bytes, "\033") == 0;
}

static bool one_begins_the_other(const char *a, const char *b)
{
    return strncmp(a, b, strlen(a)) == 0 || strncmp(a, b, strlen(b)) == 0;
}

void key_strings_add(struct key_strings *strings, const char *bytes, int key)
{
    const size_t length = strlen(bytes);
    if (strings->count == MAX_KEY_STRINGS || length == 0 || length >= KEY_STRING_SIZE ||
        is_ordinary_typing(bytes)) {
        return;
    }
    for (size_t i = 0; i < strings->count; i++) {
        if (one_begins_the_other(bytes, strings->known[i].bytes)) {
            return;
        }
    }
    struct key_string *added = &strings->known[strings->count++];
    memcpy(added->bytes, bytes, length + 1);
    added->key = key;
}

enum key_match key_strings_feed(struct key_strings *strings, unsigned char byte, int *key)
{
    strings->so_far[strings->matched] = (char)(byte == '\0' ? TERMINFO_ZERO : byte);
    const size_t length = strings->matched + 1;
    strings->matched = 0;
    for (size_t i = 0; i < strings->count; i++) {
        const struct key_string *known = &strings->known[i];
        if (strncmp(known->bytes, strings->so_far, length) != 0) {
            continue;
        }
        if (known->bytes[length] == '\0') {
            *key = known->key;
            return MATCH_WHOLE;
        }
        strings->matched = length;
        return MATCH_PARTIAL;
    }
    return MATCH_NONE;
}
