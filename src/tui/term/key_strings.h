/* The strings that one terminal sends for its keys, matched a byte at a time. */
#ifndef KEY_STRINGS_H
#define KEY_STRINGS_H

#include <stdbool.h>
#include <stddef.h>

enum { MAX_KEY_STRINGS = 160, KEY_STRING_SIZE = 16 };

/* All zeros is an empty table. */
struct key_strings {
    size_t count;
    struct key_string {
        char bytes[KEY_STRING_SIZE];
        int key;
    } known[MAX_KEY_STRINGS];
    size_t matched; /* how many bytes of `so_far` begin a known string */
    char so_far[KEY_STRING_SIZE];
};

enum key_match { MATCH_NONE, MATCH_PARTIAL, MATCH_WHOLE };

/* A string that could not be told from an earlier one, or from ordinary typing, is left out. */
void key_strings_add(struct key_strings *strings, const char *bytes, int key);

/* Sets *key on a whole match. After that, or after none, the next byte starts afresh. */
enum key_match key_strings_feed(struct key_strings *strings, unsigned char byte, int *key);

#endif
