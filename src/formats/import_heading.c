/* Reads what may come before a move list: "7x6 misere, 4 in a row, X at a1 b2, O starts:". */
#include "import_parts.h"

#include "notation.h"

#include <string.h>

struct heading {
    struct source *source;
    const char *line; /* what is left of it; NULL after the last */
    struct text word; /* the next to be read; empty after the last */
    bool has_ended;   /* at its colon */
};

bool import_heading_starts(const char *line)
{
    const size_t digits = strspn(line, "0123456789");
    return digits > 0 && text_lower(line[digits]) == 'x' && text_is_digit(line[digits + 1]);
}

/* A mail or a terminal may have wrapped the heading. */
static void advance(struct heading *heading)
{
    heading->word.at[0] = '\0';
    while (!heading->has_ended && heading->line != NULL && heading->word.at[0] == '\0') {
        const char *start = heading->line + strspn(heading->line, NOTATION_SEPARATORS);
        const size_t length = strcspn(start, NOTATION_SEPARATORS ":");
        heading->word = text_format("%.*s", (int)length, start);
        heading->has_ended = start[length] == ':';
        heading->line = *start == '\0' ? source_next_line(heading->source)
                                       : start + length + heading->has_ended;
    }
}

static bool take(struct heading *heading, const char *word)
{
    const bool is_next = text_equals(heading->word.at, word);
    if (is_next) {
        advance(heading);
    }
    return is_next;
}

static bool refuse(const struct heading *heading)
{
    const struct text problem =
        heading->word.at[0] != '\0'
            ? text_format("%s is out of place", text_quote(heading->word.at).at)
            : text_format("something is missing");
    return source_fail(heading->source,
                       text_format("%s in the heading; write it like '7x6, 4 in a row, X at a1 b2, "
                                   "O at c3, O starts:'",
                                   problem.at));
}

static bool read_game(struct heading *heading)
{
    struct text *cause = &heading->source->cause;
    struct settings game = settings_default();
    const struct text size = heading->word;
    advance(heading);
    if (text_is_letter(heading->word.at[0]) && text_is_letter(heading->word.at[1])) {
        if (!settings_read_rules(heading->word.at, &game, cause)) {
            return false;
        }
        advance(heading);
    }
    if (!settings_read_size(size.at, &game, cause)) {
        return false;
    }
    if (text_is_digit(heading->word.at[0])) {
        const struct text length = heading->word;
        advance(heading);
        if (!take(heading, "in") || !take(heading, "a") || !take(heading, "row")) {
            return refuse(heading);
        }
        if (!settings_read_win_length(length.at, &game.board, cause)) {
            return false;
        }
    }
    return source_set_game(heading->source, &game);
}

static bool read_marks(struct heading *heading, char mark, struct position *start)
{
    for (; import_list_starts(heading->word.at); advance(heading)) {
        const int box = notation_read(heading->source->settings.board, heading->word.at);
        if (box == TTT_NO_BOX || start->marks[box] != 0) {
            return source_fail(heading->source, text_format("%s is not a free box",
                                                            text_quote(heading->word.at).at));
        }
        start->marks[box] = mark;
    }
    return true;
}

/* Who starts comes last, and goes without saying only on an empty board. */
static bool read_setup(struct heading *heading, struct position *start)
{
    if (heading->word.at[0] == '\0') {
        return true;
    }
    for (;;) {
        const char mark = text_lower(heading->word.at[0]) == 'o' ? 'O' : 'X';
        if (!take(heading, "x") && !take(heading, "o")) {
            return refuse(heading);
        }
        if (take(heading, "starts")) {
            start->mover = mark;
            return true;
        }
        if (!take(heading, "at")) {
            return refuse(heading);
        }
        if (!read_marks(heading, mark, start)) {
            return false;
        }
    }
}

bool import_heading(struct source *source, const char **line, struct position *start)
{
    struct heading heading = {.source = source, .line = *line};
    advance(&heading);
    if (!read_game(&heading) || !read_setup(&heading, start)) {
        return false;
    }
    *line = heading.line;
    return (heading.has_ended && heading.word.at[0] == '\0') || refuse(&heading);
}
