/* Reads the lines of record.txt, mistakes.txt and friends.txt of release 1.2, and menu.txt. */
#ifndef OLD_LINES_H
#define OLD_LINES_H

#include "match.h"

#include <time.h>

/* What one line says. Each kind fills the members that name it. */
struct old_line {
    enum { OLD_TOTALS, OLD_GRADE, OLD_MISTAKE, OLD_SEEN, OLD_INVITATION, OLD_MENU } kind;
    struct settings settings; /* totals, grade, menu */
    int unaided[TTT_TIE + 1]; /* totals, by result */
    int aided[TTT_TIE + 1];
    int run;
    int tenths;            /* grade */
    struct match position; /* mistake */
    int step;
    int showings;
    time_t due;
    uint64_t key;         /* seen: a game's match_key; invitation: its id */
    const char *memo;     /* invitation */
    bool level_is_picked; /* menu */
};

enum old_format { OLD_RECORD_FILE, OLD_MISTAKES_FILE, OLD_FRIENDS_FILE, OLD_MENU_FILE };

/* False unless the name is that of one of these files. */
bool old_lines_format(const char *file_name, enum old_format *format);

typedef void old_line_taker(const struct old_line *line, void *context);

/*
 * Gives `taker`, unless it is NULL, each line that is understood, from the top.
 * False, with the cause in `trouble`, if the file is of no use; `taker` has then had nothing.
 * Otherwise `trouble` may name a line that was skipped.
 */
bool old_lines_read(enum old_format format, const char *bytes, size_t length, old_line_taker *taker,
                    void *context, struct text *trouble);

#endif
