/* Tells the lines of a saved game from the greetings, comments and quoting around them. */
#include "save_lines.h"

#include "notation.h"

#include <limits.h>
#include <string.h>

enum { MAX_BOX_DIGITS = 3 };

static const char NOT_A_SAVE[] = "not a saved game; one starts with '" SAVE_HEADER " 1'";
static const char OR_COMMENT[] = "or start it with # if it is no part of the game";

struct line {
    char *text; /* tidied, and without its quoting and its comment */
    int number;
    int quoting;      /* how many '>' a mail program put before it */
    bool after_blank; /* since the last line that had text */
};

struct finder {
    char *rest;
    struct line line;
    struct line header;
    struct line afterword; /* the first line of other text below the header; number 0 if none */
    char *moves_end;       /* where a wrapped line is added; NULL unless moves came last */
    int moves_end_number;
    struct save_lines *found;
    struct save_fault *fault;
};

const char *save_lines_name(enum field field)
{
    static const char *const names[FIELDS] = {
        "rules",       "board",   "win",     "first", "level",  "alternate", "score",
        "setup-mover", "setup-x", "setup-o", "moves", "undone", "resigned"};
    return names[field];
}

static bool fail(struct finder *finder, int number, struct text cause)
{
    finder->fault->line = number;
    finder->fault->cause = cause;
    return false;
}

static bool refuse(struct finder *finder, struct line line, const char *problem)
{
    return fail(finder, line.number,
                text_format("%s %s, %s", text_quote(line.text).at, problem, OR_COMMENT));
}

/* After other text, "#5" may mean box 5, so it starts no comment. */
static bool cut_comment(char *text)
{
    char *mark = strchr(text, '#');
    if (mark == NULL || (mark > text && text_is_digit(mark[1]))) {
        return false;
    }
    *mark = '\0';
    text_tidy(text);
    return true;
}

/* Cuts off the next line that has text, however lines end. False after the last. */
static bool next_line(struct finder *finder)
{
    struct line *line = &finder->line;
    line->after_blank = false;
    while (*finder->rest != '\0') {
        line->text = finder->rest;
        line->number++;
        char *end = line->text + strcspn(line->text, "\r\n");
        finder->rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        text_tidy(line->text);
        for (line->quoting = 0; *line->text == '>'; line->quoting++) {
            line->text += line->text[1] == ' ' ? 2 : 1;
        }
        line->after_blank |= *line->text == '\0';
        finder->fault->has_other_text |= cut_comment(line->text);
        if (*line->text != '\0') {
            return true;
        }
    }
    return false;
}

static struct text start_of(const char *text, size_t length)
{
    struct text start = text_format("%.*s", (int)length, text);
    text_tidy(start.at);
    return start;
}

/* 0 unless the line is a header. */
static int version_in(const char *line)
{
    const char *space = strrchr(line, ' ');
    int version = 0;
    const bool is_header = space != NULL &&
                           text_equals(start_of(line, (size_t)(space - line)).at, SAVE_HEADER) &&
                           text_to_int(space + 1, 1, INT_MAX, &version);
    return is_header ? version : 0;
}

/* FIELDS if the first `length` bytes name none. */
static enum field field_named(const char *text, size_t length)
{
    const struct text name = start_of(text, length);
    enum field field = 0;
    while (field < FIELDS && !text_equals(name.at, save_lines_name(field))) {
        field++;
    }
    return field;
}

static enum field field_in(const char *line)
{
    const size_t length = strcspn(line, ":");
    return line[length] == ':' ? field_named(line, length) : FIELDS;
}

/* Whether the first `length` bytes could be moves on some board, even if cut inside a box. */
static bool looks_like_moves(const char *text, size_t length)
{
    bool has_digit = false;
    int digits = 0;
    for (size_t i = 0; i < length; i++) {
        digits = text_is_digit(text[i]) ? digits + 1 : 0;
        has_digit |= digits > 0;
        const bool is_column = text_is_letter(text[i]) && !text_is_letter(text[i + 1]);
        if (digits > MAX_BOX_DIGITS ||
            (digits == 0 && !is_column && strchr(NOTATION_SEPARATORS, text[i]) == NULL)) {
            return false;
        }
    }
    return has_digit;
}

static bool find_header(struct finder *finder)
{
    int first_number = 0;
    struct line stray = {0};
    while (next_line(finder)) {
        const int version = version_in(finder->line.text);
        if (version > SAVE_VERSION) {
            finder->fault->is_newer = true;
            return fail(finder, finder->line.number,
                        text_format("format version %d is newer than this program, which reads "
                                    "up to version %d; update it",
                                    version, SAVE_VERSION));
        }
        if (version > 0) {
            finder->header = finder->line;
            return stray.number == 0 ||
                   refuse(finder, stray, "stands above '" SAVE_HEADER "'; move it below");
        }
        finder->fault->has_other_text = true;
        first_number = first_number == 0 ? finder->line.number : first_number;
        stray = field_in(finder->line.text) < FIELDS ? finder->line : stray;
    }
    const bool is_empty = !finder->fault->has_other_text;
    return fail(finder, first_number,
                text_format("%s", is_empty ? "not a saved game; it is empty" : NOT_A_SAVE));
}

/* A line that is quoted differently may be someone's reply. */
static bool check_quoting(struct finder *finder)
{
    return finder->line.quoting == finder->header.quoting ||
           refuse(finder, finder->line, "is not quoted with '>' as the header is; make them alike");
}

static bool take_field(struct finder *finder, enum field field)
{
    const struct line line = finder->line;
    if (finder->found->values[field] != NULL) {
        return fail(finder, line.number,
                    text_format("a second '%s:' line; keep one", save_lines_name(field)));
    }
    if (finder->afterword.number > 0) {
        return refuse(finder, finder->afterword, "is not a 'name: value' line; correct it");
    }
    char *value = strchr(line.text, ':') + 1;
    value += *value == ' ';
    finder->found->values[field] = value;
    finder->found->numbers[field] = line.number;
    finder->moves_end = field >= SETUP_X && field <= UNDONE ? value + strlen(value) : NULL;
    finder->moves_end_number = line.number;
    return check_quoting(finder);
}

/* Moves the line up to the end of the moves. There is room, as each '\n' stands for a line end. */
static void take_wrapped_moves(struct finder *finder)
{
    const size_t length = strlen(finder->line.text);
    for (; finder->moves_end_number < finder->line.number; finder->moves_end_number++) {
        *finder->moves_end++ = '\n';
    }
    memmove(finder->moves_end, finder->line.text, length + 1);
    finder->moves_end += length;
}

/* The line that ends the game is the likeliest to be a mistyped part of it. */
static bool start_afterword(struct finder *finder)
{
    const struct line line = finder->line;
    const size_t length = strcspn(line.text, " :=");
    const char *after = line.text + length + (line.text[length] == ' ');
    /* Below a game of an earlier version, a remark that starts with "Resigned" is no setting. */
    const enum field unknown = version_in(finder->header.text) < 3 ? RESIGNED : FIELDS;
    if (field_named(line.text, length) < unknown || *after == '=') {
        return refuse(finder, line, "is not a 'name: value' line; correct it");
    }
    if (*after == ':' && after[1] != '/') { /* not a web address */
        return fail(finder, line.number,
                    text_format("%s is not a name in a saved game; use board, win, rules, first, "
                                "level, alternate, score, moves or undone, %s",
                                text_quote(start_of(line.text, length).at).at, OR_COMMENT));
    }
    finder->afterword = line;
    finder->moves_end = NULL;
    return true;
}

static bool skip_other_text(struct finder *finder)
{
    const char *text = finder->line.text;
    const bool is_first = finder->afterword.number == 0;
    if (looks_like_moves(text, is_first ? strcspn(text, " ") : strlen(text))) {
        return refuse(finder, finder->line, "may be moves; join it to the 'moves:' line");
    }
    finder->fault->has_other_text = true;
    return !is_first || start_afterword(finder);
}

static bool sort_line(struct finder *finder)
{
    const struct line line = finder->line;
    if (version_in(line.text) > 0) {
        return fail(finder, line.number, text_format("a second saved game starts here; keep one"));
    }
    const enum field field = field_in(line.text);
    if (field < FIELDS) {
        return take_field(finder, field);
    }
    /* Any digit will do, so that a mistyped box is reported and not skipped as a signature. */
    if (finder->moves_end == NULL || line.after_blank || strpbrk(line.text, "0123456789") == NULL ||
        strchr(line.text, ':') != NULL) {
        return skip_other_text(finder);
    }
    if (!check_quoting(finder)) {
        return false;
    }
    take_wrapped_moves(finder);
    return true;
}

bool save_lines_find(char *text, struct save_lines *lines, struct save_fault *fault)
{
    *lines = (struct save_lines){0};
    struct finder finder = {.found = lines, .fault = fault};
    finder.rest = text;
    bool valid = find_header(&finder);
    while (valid && next_line(&finder)) {
        valid = sort_line(&finder);
    }
    return valid;
}
