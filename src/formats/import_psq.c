/* Reads Piskvork's .psq: "Piskvorky 20x20, 11:11, 0", "x,y,time" for each move, and a league. */
#include "move_list.h"

#include <limits.h>
#include <string.h>

static const char HEADER[] = "Piskvorky ";

bool import_psq_starts(const char *line)
{
    return text_equals(text_format("%.*s", (int)strlen(HEADER), line).at, HEADER);
}

/* Reads two numbers with the joint between them, and moves past them. */
static bool scan_pair(const char **cursor, const char *joint, struct Point2D *pair)
{
    uint64_t numbers[2] = {0};
    bool valid = text_scan_number(cursor, INT_MAX, &numbers[0]);
    *cursor += strspn(*cursor, joint);
    valid = valid && text_scan_number(cursor, INT_MAX, &numbers[1]);
    *pair = (struct Point2D){(int)numbers[0], (int)numbers[1]};
    return valid;
}

static bool is_move(const char *line, struct Point2D *point)
{
    return line != NULL && scan_pair(&line, ", ", point) && (*line == ',' || *line == '\0') &&
           line[strspn(line, ", -0123456789")] == '\0';
}

/* The league in a line such as "2,Standard1", or NULL. Engines' names say nothing of the rules. */
static const char *league_in(const char *line)
{
    const char *name = text_is_digit(line[0]) && line[1] == ',' ? line + 2 + (line[2] == ' ') : "";
    return text_is_letter(*name) ? name : NULL;
}

/* Text follows the moves. Numbers in it may be moves that a damaged line has cut off. */
static bool read_tail(struct source *source, const char *line)
{
    for (; line != NULL; line = source_next_line(source)) {
        const char *cursor = line + strspn(line, "\"");
        struct Point2D point;
        if (import_psq_starts(line)) {
            source_notify(source, MORE_GAMES);
            return true;
        }
        if (league_in(line) != NULL && !import_rules(source, league_in(line))) {
            return false;
        }
        if (scan_pair(&cursor, ",; ", &point)) {
            return source_fail(source, text_format("%s may be a move, but is not in the unbroken "
                                                   "run of x,y,milliseconds lines",
                                                   text_quote(line).at));
        }
    }
    return true;
}

/* A move off the board keeps its numbers, for the refusal to quote. */
static bool gather(struct source *source, struct Point2D size, struct move_list *list)
{
    const bool has_last_line_end =
        strpbrk(source->rest + strlen(source->rest) - (*source->rest != '\0'), "\r\n") != NULL;
    bool was_timed = false;
    struct Point2D point;
    const char *line = source_next_line(source);
    for (; is_move(line, &point); line = source_next_line(source)) {
        const bool is_timed = strchr(line, ',') != strrchr(line, ',');
        if (was_timed && !is_timed && *source->rest == '\0' && !has_last_line_end) {
            return source_fail(
                source, text_format("%s may be a move that is cut short", text_quote(line).at));
        }
        was_timed = is_timed;
        const bool is_inside =
            point.x >= 1 && point.x <= size.x && point.y >= 1 && point.y <= size.y;
        const struct text name = is_inside ? text_format("%c%d", 'a' + point.x - 1, point.y)
                                           : text_format("%d,%d", point.x, point.y);
        move_list_add(list, name.at, source->line);
    }
    return read_tail(source, line);
}

/* Whether the last move is to a taken box, or to none. */
static bool ends_in_forfeit(const struct move_list *list)
{
    const char *last = list->count > 0 ? list->moves[list->count - 1].word : "";
    bool found = strcmp(last, "0,0") == 0;
    for (int i = 0; i < list->count - 1; i++) {
        found |= strcmp(last, list->moves[i].word) == 0;
    }
    return found;
}

bool import_psq(struct source *source)
{
    const char *header = source_next_line(source) + strlen(HEADER);
    struct Point2D size;
    if (!scan_pair(&header, "xX", &size) || (*header != ',' && *header != '\0')) {
        return source_fail(source, text_format("a .psq starts with its size, as in '%s20x20, "
                                               "11:11, 0'",
                                               HEADER));
    }
    struct move_list list = {
        .start.mover = 'X', .has_board = true, .is_gomoku = true, .letters = IMPORT_LETTERS_ALL};
    const int header_line = source->line;
    if (!gather(source, size, &list)) {
        return false;
    }
    if (ends_in_forfeit(&list)) {
        source_notify(source, "The last move is a forfeit, so this is the game before it.");
        list.count--;
    }
    source->line = header_line;
    return source_set_board(source, size.x, size.y, GOMOKU_WIN_LENGTH) &&
           move_list_open(source, &list);
}
