/* Reads a position drawn as rows of x, o and dots, with or without bars, rules and labels. */
#include "import_parts.h"

#include <string.h>

enum { MAX_LINE = 200, DIGIT_SIDE = 3, NO_LABEL = -1 };

static const char CELLS[] = "xXoO._-+";
static const char DIGITS[] = "0123456789";

struct row {
    char cells[MAX_LINE]; /* as drawn, with ' ' for a blank between bars */
    int width;
    int label;
    bool has_groups; /* bars stand between groups of cells, as in Ultimate */
    int line;
};

struct diagram {
    struct row rows[BOARD_MAX_SIDE];
    int height;
    int letters;         /* how many columns have one; 0 for none */
    bool has_dash_boxes; /* so that a line of dashes is a row, and not a rule */
    bool has_rules;
    bool has_gap; /* since the last row */
    char mover;
};

static bool is_all(const char *text, const char *characters)
{
    return text[strspn(text, characters)] == '\0';
}

/* The line in ASCII, without its spaces. Empty if it is too long for any board. */
static struct text squeeze(const char *line)
{
    struct text plain = {""};
    size_t length = 0;
    for (; *line != '\0' && length < MAX_LINE; line++) {
        const bool is_box_drawing = line[0] == '\xE2' && (line[1] == '\x94' || line[1] == '\x95');
        if (is_box_drawing && line[2] != '\0') {
            const bool is_bar = strncmp(line, "│", 3) == 0 || strncmp(line, "┃", 3) == 0;
            plain.at[length++] = is_bar ? '|' : '=';
            line += 2;
        } else if (strncmp(line, "·", 2) == 0) {
            plain.at[length++] = '.';
            line++;
        } else if (*line != ' ') {
            plain.at[length++] = *line;
        }
    }
    return length < MAX_LINE ? plain : (struct text){""};
}

/* Bars may frame the row, stand between all its cells, or both. */
static void split_cells(const char *text, struct row *row)
{
    int bars = 0;
    bool has_run = false;
    const size_t length = strlen(text);
    for (size_t i = 0; i < length; i++) {
        bars += text[i] == '|';
        has_run |= i > 0 && text[i] != '|' && text[i - 1] != '|';
    }
    const bool is_framed = length > 1 && text[0] == '|' && text[length - 1] == '|';
    const bool ends_are_cells = !has_run && row->label == NO_LABEL && (bars == 2 || !is_framed);
    row->width = 0;
    for (size_t i = 0; i <= length; i++) {
        const bool is_end = i == 0 || i == length;
        if (i < length && text[i] != '|') {
            row->cells[row->width++] = text[i];
        } else if ((i == 0 || text[i - 1] == '|') && (!is_end || ends_are_cells)) {
            row->cells[row->width++] = ' ';
        }
        row->has_groups |= has_run && i > 0 && i + 1 < length && text[i] == '|';
    }
    row->cells[row->width] = '\0';
}

static bool read_row(const char *line, struct row *row)
{
    struct text plain = squeeze(line);
    *row = (struct row){.label = NO_LABEL};
    split_cells(plain.at, row);
    bool has_own_digits = row->width == DIGIT_SIDE;
    for (int i = 0; i < row->width; i++) {
        const char cell = row->cells[i];
        has_own_digits &=
            strchr("xXoO", cell) != NULL || (text_is_digit(cell) && (cell - '1') % DIGIT_SIDE == i);
    }
    if (has_own_digits) {
        return true;
    }
    const char *cells = plain.at;
    uint64_t label = 0;
    *row = (struct row){.label = text_scan_number(&cells, 99, &label) ? (int)label : NO_LABEL};
    const size_t length = strcspn(cells, DIGITS);
    int right_label = row->label;
    if (cells[length] != '\0' && (!text_to_int(cells + length, 0, 99, &right_label) ||
                                  (row->label != NO_LABEL && right_label != row->label))) {
        return false;
    }
    row->label = right_label;
    split_cells(text_format("%.*s", (int)length, cells).at, row);
    return row->width >= BOARD_MIN_SIDE && is_all(row->cells, text_format("%s ", CELLS).at);
}

static bool is_rule(const char *plain)
{
    return *plain != '\0' && is_all(plain, "-+=|:") && !is_all(plain, "|");
}

/* Whether it is "abc" and so on, whether or not it skips the letter i. */
static bool is_letters(const char *plain, int *count, bool *skips_i)
{
    *count = 0;
    *skips_i = false;
    for (; *plain != '\0'; plain++) {
        *skips_i |= *count == 'i' - 'a' && text_lower(*plain) == 'j';
        if (*plain != '|' && text_lower(*plain) != 'a' + (*count)++ + *skips_i) {
            return false;
        }
    }
    return *count >= BOARD_MIN_SIDE;
}

/* 'X' or 'O' for a line such as "O to move.", and otherwise 0. */
static char mover_in(const char *plain)
{
    static const char *const endings[] = {"tomove", "tomove.", "toplay", "toplay."};
    for (size_t i = 0; i < COUNT_OF(endings) && strspn(plain, "xXoO") == 1; i++) {
        if (text_equals(plain + 1, endings[i])) {
            return text_lower(*plain) == 'x' ? 'X' : 'O';
        }
    }
    return 0;
}

bool import_diagram_has_row(const char *line)
{
    struct row row;
    return read_row(line, &row) && !is_rule(squeeze(line).at) &&
           (!is_all(row.cells, DIGITS) || strchr(line, '|') != NULL);
}

bool import_is_diagram_line(const char *line)
{
    struct text tidy = text_format("%s", line);
    text_tidy(tidy.at);
    const struct text plain = squeeze(tidy.at);
    int count = 0;
    bool skips_i = false;
    return import_diagram_has_row(tidy.at) || is_rule(plain.at) || mover_in(plain.at) != 0 ||
           is_letters(plain.at, &count, &skips_i);
}

static bool add_row(struct source *source, struct diagram *diagram, struct row row)
{
    if (row.has_groups) {
        return source_fail(source, text_format("bars part this row into small boards, and an "
                                               "Ultimate position can be reached only by its "
                                               "moves; give those, or a saved game"));
    }
    if (diagram->height == BOARD_MAX_SIDE) {
        return source_fail(source, text_format("a board has at most %d rows", BOARD_MAX_SIDE));
    }
    if (diagram->height > 0 && row.width != diagram->rows[0].width) {
        return source_fail(source, text_format("this row has %d boxes, and the first has %d",
                                               row.width, diagram->rows[0].width));
    }
    row.line = source->line;
    diagram->rows[diagram->height++] = row;
    return true;
}

static bool sort_line(struct source *source, struct diagram *diagram, const char *line)
{
    const struct text plain = squeeze(line);
    struct row row;
    int letters = 0;
    bool skips_i = false;
    if (is_rule(plain.at) && !(diagram->has_dash_boxes && is_all(plain.at, "-|"))) {
        diagram->has_rules = true;
        return true;
    }
    if (read_row(line, &row)) {
        return add_row(source, diagram, row);
    }
    if (is_letters(plain.at, &letters, &skips_i)) {
        diagram->letters = letters;
        return !skips_i ||
               source_fail(source, text_format("the columns have Go lettering, which skips I, so "
                                               "boxes would change names; delete this line"));
    }
    if (mover_in(plain.at) != 0 && diagram->mover == 0) {
        diagram->mover = mover_in(plain.at);
        return true;
    }
    return source_fail(source, text_format("%s is not a row of x, o and dots; start the line with "
                                           "# if it is no part of the diagram",
                                           text_quote(line).at));
}

/* Whether some line has both a mark and a dash. */
static bool has_dash_boxes(const char *text)
{
    while (*text != '\0') {
        const size_t length = strcspn(text, "\r\n");
        const size_t drawn = strspn(text, "xXoO-| \t0123456789");
        if (drawn == length && memchr(text, '-', length) != NULL &&
            strcspn(text, "xXoO\r\n") < length) {
            return true;
        }
        text += length + (text[length] != '\0');
    }
    return false;
}

/* Where a line or a blank may or may not be boxes, a square result shows that it was read well. */
static bool check_shape(struct source *source, const struct diagram *diagram)
{
    const struct row *first = &diagram->rows[0];
    bool is_doubtful = first->label == NO_LABEL && (diagram->has_rules || diagram->has_gap);
    for (int y = 0; y < diagram->height; y++) {
        is_doubtful |= strchr(diagram->rows[y].cells, ' ') != NULL;
    }
    source->line = first->line;
    if (diagram->letters != 0 && diagram->letters != first->width) {
        return source_fail(source,
                           text_format("the rows have %d boxes, but %d columns have letters",
                                       first->width, diagram->letters));
    }
    if (diagram->height < BOARD_MIN_SIDE) {
        return source_fail(source, text_format("a diagram has at least %d rows", BOARD_MIN_SIDE));
    }
    if (is_doubtful && first->width != diagram->height && !source->hints->names_board) {
        return source_fail_for(source, IMPORT_NEEDS_BOARD,
                               text_format("the diagram seems to be %dx%d, but its gaps or "
                                           "rules leave doubt",
                                           first->width, diagram->height));
    }
    return source_set_board(source, first->width, diagram->height, 0);
}

static bool place_row(struct source *source, const struct diagram *diagram, int index,
                      struct position *position)
{
    const struct row *row = &diagram->rows[index];
    const int first_label = diagram->rows[0].label;
    const int y = first_label == diagram->height ? diagram->height - 1 - index : index;
    source->line = row->line;
    if (row->label != (first_label == NO_LABEL ? NO_LABEL : y + 1)) {
        return source_fail(source, text_format("the row numbers do not run from 1 to %d, or back",
                                               diagram->height));
    }
    for (int x = 0; x < row->width; x++) {
        const int box = y * row->width + x;
        const int cell = text_lower(row->cells[x]);
        if (text_is_digit(row->cells[x]) && cell != '1' + box) {
            return source_fail(source, text_format("%c stands in box %d", cell, box + 1));
        }
        if (cell == 'x' || cell == 'o') {
            position->marks[box] = cell == 'x' ? 'X' : 'O';
        }
    }
    return true;
}

bool import_diagram(struct source *source)
{
    struct diagram diagram = {.has_dash_boxes = has_dash_boxes(source->rest)};
    for (const char *line = source_next_line(source); line != NULL;
         line = source_next_line(source)) {
        if (!sort_line(source, &diagram, line)) {
            return false;
        }
    }
    for (int y = 1; y < diagram.height; y++) {
        diagram.has_gap |= diagram.rows[y].line > diagram.rows[y - 1].line + 1;
    }
    struct position position = {.mover = diagram.mover};
    bool valid = check_shape(source, &diagram);
    for (int y = 0; y < diagram.height && valid; y++) {
        valid = place_row(source, &diagram, y, &position);
    }
    source->line = valid ? 0 : source->line;
    return valid && source_start(source, &position);
}
