/* Keeps a line "ID MEMO" for each game, the newest last, in a file that only its owner can read. */
#include "memo_file.h"

#include "ledger.h"

#include <inttypes.h>
#include <string.h>

static const char NAME[] = "friends";

static bool is_memo(const char *bytes, size_t length)
{
    bool is_sound = length > 0 && length < MEMO_SIZE;
    for (size_t i = 0; i < length && is_sound; i++) {
        is_sound = bytes[i] >= ' ' && bytes[i] <= '~';
    }
    return is_sound;
}

static struct text label_of(uint64_t id)
{
    return text_format("%016" PRIx64 " ", id);
}

/* It reads the line's bytes, since its words have lost their case and spacing. */
static struct text memo_in(const struct ledger_line *line, uint64_t id)
{
    const struct text label = label_of(id);
    const size_t start = strlen(label.at);
    const bool is_found = strncmp(line->bytes, label.at, start) == 0 &&
                          is_memo(line->bytes + start, line->length - start);
    return is_found ? text_format("%.*s", (int)(line->length - start), line->bytes + start)
                    : (struct text){""};
}

static void replace_memo(struct ledger *ledger, FILE *added, void *context)
{
    const struct game_memo *memo = context;
    size_t count = 1;
    for (size_t i = ledger->count; i-- > 0;) {
        struct ledger_line *line = &ledger->lines[i];
        line->is_removed = count == MAX_MEMOS || memo_in(line, memo->id).at[0] != '\0';
        count += !line->is_removed;
    }
    fprintf(added, "%s%s\n", label_of(memo->id).at, memo->text.at);
}

bool memo_file_write(struct game_memo memo, struct text *notice)
{
    if (!is_memo(memo.text.at, strlen(memo.text.at))) {
        *notice = text_format("cannot keep the invitation: it is too long, or not plain text");
        return false;
    }
    return ledger_update_private(NAME, replace_memo, &memo, notice);
}

struct text memo_file_find(uint64_t id, struct text *notice)
{
    struct ledger ledger = ledger_read(NAME, notice);
    struct text memo = {""};
    for (size_t i = ledger.count; i-- > 0 && memo.at[0] == '\0';) {
        memo = memo_in(&ledger.lines[i], id);
    }
    ledger_release(&ledger);
    return memo;
}
