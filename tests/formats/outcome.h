/* Opens a record, and puts what came of it in one text that a test can search. */
#ifndef OUTCOME_H
#define OUTCOME_H

#include "import.h"
#include "testing.h"

#include <string.h>

struct example {
    const char *record;
    const char *expected; /* a part of what `outcome` gives */
};

static const char *const needs[] = {[IMPORT_NEEDS_NOTHING] = "",
                                    [IMPORT_NEEDS_BOARD] = " (board?)",
                                    [IMPORT_NEEDS_MOVER] = " (mover?)",
                                    [IMPORT_NEEDS_LETTERS] = " (letters?)",
                                    [IMPORT_NEEDS_RULES] = " (rules?)"};

/* The summary and then the marks, as in "[Xa1 Ob2]"; or "refused: " and the error. */
static inline struct text outcome_of_bytes(const char *record, size_t length,
                                           struct import_hints hints)
{
    struct opened opened;
    struct import_error error;
    if (!import_bytes(record, length, &hints, &opened, &error)) {
        return text_format("refused: %s%s", error.text.at, needs[error.need]);
    }
    const struct position position = setup_now(&opened.match);
    const int width = opened.match.settings.board.width;
    struct text marks = {""};
    for (int box = 0; box < BOARD_MAX_BOXES; box++) {
        if (position.marks[box] != 0) {
            marks = text_format("%s%s%c%c%d", marks.at, marks.at[0] != '\0' ? " " : "",
                                position.marks[box], 'a' + box % width, box / width + 1);
        }
    }
    match_release(&opened.match);
    return text_format("%s%s [%s]", opened.summary.at, needs[opened.guessed], marks.at);
}

static inline struct text outcome_with(const char *record, struct import_hints hints)
{
    return outcome_of_bytes(record, strlen(record), hints);
}

static inline struct import_hints no_hints(void)
{
    return (struct import_hints){.settings = settings_default()};
}

static inline struct text outcome(const char *record)
{
    return outcome_with(record, no_hints());
}

static inline void check_all(const struct example *examples, size_t count, bool opens)
{
    for (size_t i = 0; i < count; i++) {
        const struct text found = outcome(examples[i].record);
        assert_contains(found.at, examples[i].expected);
        assert_contains(found.at, opens ? "Read " : "refused: ");
    }
}

#endif
