/* Reads Piskvork's .psq: "Piskvorky 20x20, 11:11, 0", then "x,y,milliseconds" for each move. */
#include "import_parts.h"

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
    return line != NULL && scan_pair(&line, ", ", point) && *line == ',' &&
           line[strspn(line, ", -0123456789")] == '\0';
}

/* Text follows the moves. Numbers in it may be moves that a damaged line has cut off. */
static bool check_tail(struct source *source, const char *line)
{
    for (; line != NULL; line = source_next_line(source)) {
        const char *cursor = line + strspn(line, "\"");
        struct Point2D point;
        if (import_psq_starts(line)) {
            source_notify(source, MORE_GAMES);
            return true;
        }
        if (scan_pair(&cursor, ",; ", &point)) {
            return source_fail(source, text_format("%s may be a move, but is not in the unbroken "
                                                   "run of x,y,milliseconds lines",
                                                   text_quote(line).at));
        }
    }
    return true;
}

static bool read_moves(struct source *source)
{
    const struct board board = source->settings.board;
    struct Point2D point;
    const char *line = source_next_line(source);
    while (is_move(line, &point)) {
        const int number = source->line;
        const bool is_inside =
            point.x >= 1 && point.x <= board.width && point.y >= 1 && point.y <= board.height;
        const struct text name = is_inside ? text_format("%c%d", 'a' + point.x - 1, point.y)
                                           : text_format("%d,%d", point.x, point.y);
        const int box = is_inside ? (point.y - 1) * board.width + point.x - 1 : TTT_NO_BOX;
        const bool forfeits = is_inside ? ttt_game_boxes(source->match.game)[box].value != TTT_FREE
                                        : point.x == 0 && point.y == 0;
        line = source_next_line(source);
        if (forfeits && !is_move(line, &point)) {
            source_notify(source, "The last move is a forfeit, so this is the game before it.");
        } else if (!source_play(source, name.at)) {
            source->line = number;
            return false;
        }
    }
    return check_tail(source, line);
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
    return source_set_board(source, size.x, size.y, GOMOKU_WIN_LENGTH) &&
           source_start(source, &(struct position){.mover = 'X'}) && read_moves(source);
}
