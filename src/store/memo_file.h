/* How to meet the friend of each recent game again. A memo is a secret: no message quotes it. */
#ifndef MEMO_FILE_H
#define MEMO_FILE_H

#include "text.h"

#include <stdint.h>

enum { MAX_MEMOS = 200, MEMO_SIZE = 400 /* with its NUL */ };

struct game_memo {
    uint64_t id;
    struct text text; /* printable ASCII */
};

/* Replaces that game's memo. Beyond MAX_MEMOS the oldest goes. False, with a notice, on failure. */
bool memo_file_write(struct game_memo memo, struct text *notice);

/* "" if that game has none. */
struct text memo_file_find(uint64_t id, struct text *notice);

#endif
