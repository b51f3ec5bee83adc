/* Whatever an old file holds, what is taken from it is sound, and its notice is safe to show. */
#include "fuzz.h"
#include "old_lines.h"

#include <string.h>

static void check(const struct old_line *line, void *count)
{
    struct text error;
    ++*(int *)count;
    if (line->kind == OLD_MISTAKE) {
        require(match_waiting(&line->position) == WAITING_FOR_PERSON);
    } else if (line->kind == OLD_INVITATION) {
        require(strcmp(line->memo, text_printable(line->memo).at) == 0);
    } else if (line->kind != OLD_SEEN) {
        require(settings_check(&line->settings, &error));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (enum old_format format = OLD_RECORD_FILE; format <= OLD_MENU_FILE; format++) {
        struct text trouble = {""};
        int count = 0;
        const bool is_usable =
            old_lines_read(format, (const char *)data, size, check, &count, &trouble);
        require(is_usable || (count == 0 && trouble.at[0] != '\0'));
        require(strpbrk(trouble.at, "\033\a\n") == NULL);
    }
    return 0;
}
