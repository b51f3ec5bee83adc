/* Makes a match of the properties of an SGF game, and refuses what is not five in a row. */
#include "sgf_scan.h"

#include <string.h>

#define A_PASS "is a pass, as in a game of Go; our rules have none"

/* The properties come in any order, so they are gathered before the board is made. */
struct sgf {
    struct source *source;
    int kind; /* GM */
    struct Point2D size;
    int size_line;
    char marks[BOARD_MAX_SIDE][BOARD_MAX_SIDE];
    int node;                                       /* counted from 1 */
    int mark_nodes[BOARD_MAX_SIDE][BOARD_MAX_SIDE]; /* that set each; a later one may replace it */
    struct {
        struct Point2D point;
        char mark;
        int line;
    } moves[BOARD_MAX_BOXES];
    int count;
    char mover;        /* by PL, since the last move */
    struct text rules; /* by RU, or "" */
    int rules_line;
    int win_length; /* by RU, if it has the form that we write; or 0 */
    bool names_gomoku;
    const char *sign_of_go; /* or NULL */
};

static bool scan_point(const char *text, struct Point2D *point)
{
    const bool valid = text[0] >= 'a' && text[0] < 'a' + BOARD_MAX_SIDE && text[1] >= 'a' &&
                       text[1] < 'a' + BOARD_MAX_SIDE;
    *point = valid ? (struct Point2D){text[0] - 'a', text[1] - 'a'} : (struct Point2D){0};
    return valid;
}

static bool refuse(const struct sgf *sgf, const char *name, const char *value, const char *problem)
{
    return source_fail(sgf->source, text_format("%s, in the property %s, %s", text_quote(value).at,
                                                name, problem));
}

static bool take_move(struct sgf *sgf, const char *name, const char *value)
{
    struct Point2D point;
    if (text_equals(value, "resign")) {
        return true;
    }
    if (*value == '\0') {
        return refuse(sgf, name, value, A_PASS);
    }
    if (!scan_point(value, &point) || value[2] != '\0') {
        return refuse(sgf, name, value, "is not a point such as hh");
    }
    if (sgf->count == BOARD_MAX_BOXES) {
        return refuse(sgf, name, value, "makes more moves than boxes, as in a game of Go");
    }
    sgf->moves[sgf->count].point = point;
    sgf->moves[sgf->count].mark = *name == 'B' ? 'X' : 'O';
    sgf->moves[sgf->count++].line = sgf->source->line;
    sgf->mover = 0;
    return true;
}

/* The value is a point, or two corners of a rectangle, as in "aa:cb". */
static bool take_stones(struct sgf *sgf, const char *name, const char *value)
{
    const size_t length = strlen(value);
    struct Point2D from;
    struct Point2D to;
    if (sgf->count > 0) {
        return refuse(sgf, name, value, "sets up stones after the first move, which we cannot");
    }
    if ((length != 2 && (length != 5 || value[2] != ':')) || !scan_point(value, &from) ||
        !scan_point(value + length - 2, &to) || to.x < from.x || to.y < from.y) {
        return refuse(sgf, name, value, "is not a point such as hh");
    }
    const char *mark = name[1] == 'B' ? "X" : "O";
    for (int y = from.y; y <= to.y; y++) {
        for (int x = from.x; x <= to.x; x++) {
            if (name[1] != 'E' && sgf->mark_nodes[y][x] == sgf->node && sgf->marks[y][x] != 0 &&
                sgf->marks[y][x] != *mark) {
                return refuse(sgf, name, value, "has a stone of the other side already");
            }
            sgf->marks[y][x] = (char)(name[1] == 'E' ? 0 : *mark);
            sgf->mark_nodes[y][x] = sgf->node;
        }
    }
    return true;
}

static bool take_size(struct sgf *sgf, const char *value)
{
    struct text size = text_format("%s", value);
    char *colon = strchr(size.at, ':');
    struct settings settings = settings_default();
    if (colon != NULL) {
        *colon = 'x';
    }
    if (sgf->size_line > 0) {
        return refuse(sgf, "SZ", value, "is a second size");
    }
    const bool valid = settings_read_size(size.at, &settings, &sgf->source->cause);
    sgf->size = (struct Point2D){settings.board.width, settings.board.height};
    sgf->size_line = sgf->source->line;
    return valid;
}

/* Whether it has the form "misere, 3 in a row". */
static bool take_own_rules(struct sgf *sgf, const char *value)
{
    const size_t name_length = strcspn(value, ", ");
    const char *cursor = value + name_length + strspn(value + name_length, ", ");
    uint64_t win_length = 0;
    if (name_length == 0 || !text_scan_number(&cursor, BOARD_MAX_BOXES, &win_length) ||
        !text_equals(cursor, " in a row")) {
        return false;
    }
    sgf->rules = text_format("%.*s", (int)name_length, value);
    sgf->win_length = (int)win_length;
    sgf->names_gomoku = true;
    return true;
}

/* RU is free text. */
static void take_rules(struct sgf *sgf, const char *value)
{
    sgf->rules_line = sgf->source->line;
    if (take_own_rules(sgf, value)) {
        return;
    }
    sgf->rules = text_format("%s", value);
    if (source_is_among(value, RULES_OF_GO)) {
        sgf->sign_of_go = "rules of Go";
    }
    sgf->names_gomoku |= source_mentions(value, "gomoku");
}

/* Whether the value is nothing but points, as in "hh" or "hh,ig". */
static bool is_points(const char *value)
{
    struct Point2D point;
    while (scan_point(value, &point) && (value[2] == ',' || value[2] == ':')) {
        value += 3;
    }
    return scan_point(value, &point) && value[2] == '\0';
}

/* Skips a property only if it cannot hold stones. */
static bool take_other(struct sgf *sgf, const char *name, const char *value)
{
    static const char harmless[] = " AN AP AR BR BT C CA CP CR DD DT EV GC GN L LB LC LN M MA N ON "
                                   "OT PB PC PW RE RO SE SL SO SQ TR US VW WR WT ";
    const bool is_score =
        strcmp(name, "RE") == 0 && strchr(value, '+') != NULL && strstr(value, ".5") != NULL;
    if (source_is_among(name, " TB TW ") || is_score) {
        sgf->sign_of_go = "a count of territory";
        return true;
    }
    if (source_is_among(name, " KM HA ") && strpbrk(value, "123456789") != NULL) {
        sgf->sign_of_go = "komi or a handicap";
    }
    if ((is_points(value) && !source_is_among(name, harmless)) ||
        (*value != '\0' && source_is_among(name, " QPR QSLB QSLW "))) {
        return refuse(sgf, name, value, "seems to hold stones that we do not read");
    }
    return true;
}

static bool take_property(void *context, const char *name, const char *value)
{
    struct sgf *sgf = context;
    if (strcmp(name, SGF_NODE) == 0) {
        sgf->node++;
        return true;
    }
    if (source_is_among(name, " B W ")) {
        return take_move(sgf, name, value);
    }
    if (source_is_among(name, " AB AW AE ")) {
        return take_stones(sgf, name, value);
    }
    if (strcmp(name, "SZ") == 0) {
        return take_size(sgf, value);
    }
    if (strcmp(name, "GM") == 0) {
        /* Gomoku programs also write those of Go, nine men's morris and Hex. */
        return (text_to_int(value, 1, 11, &sgf->kind) &&
                source_is_among(text_format("%d", sgf->kind).at, " 1 4 5 11 ")) ||
               refuse(sgf, name, value, "is another game than gomoku, which is 4");
    }
    if (strcmp(name, "PL") == 0) {
        sgf->mover = text_equals(value, "b") ? 'X' : 'O';
        return text_equals(value, "b") || text_equals(value, "w") ||
               refuse(sgf, name, value, "is not B or W");
    }
    if (strcmp(name, "RU") == 0) {
        take_rules(sgf, value);
        return true;
    }
    return take_other(sgf, name, value);
}

static bool set_game(const struct sgf *sgf)
{
    struct source *source = sgf->source;
    if (sgf->win_length == 0) {
        source->line = sgf->rules_line;
        if (!import_rules(source, sgf->rules.at)) {
            return false;
        }
        source->line = sgf->size_line;
        return source_set_board(source, sgf->size.x, sgf->size.y, GOMOKU_WIN_LENGTH);
    }
    struct settings game = settings_default();
    if (!text_equals(sgf->rules.at, SGF_DEFAULT_RULES) &&
        !settings_read_rules(sgf->rules.at, &game, &source->cause)) {
        return false;
    }
    game.board = (struct board){sgf->size.x, sgf->size.y, 0};
    return settings_read_win_length(text_format("%d", sgf->win_length).at, &game.board,
                                    &source->cause) &&
           source_set_game(source, &game);
}

static bool start(const struct sgf *sgf)
{
    struct source *source = sgf->source;
    struct position position = {.mover = (char)(sgf->count > 0 ? sgf->moves[0].mark : sgf->mover)};
    source->line = sgf->size_line;
    if (!set_game(sgf)) {
        return false;
    }
    source->line = 0;
    for (int y = 0; y < BOARD_MAX_SIDE; y++) {
        for (int x = 0; x < BOARD_MAX_SIDE; x++) {
            if (x < sgf->size.x && y < sgf->size.y) {
                position.marks[y * sgf->size.x + x] = sgf->marks[y][x];
            } else if (sgf->marks[y][x] != 0) {
                return source_fail(source, text_format("the stone at %c%c is off the %dx%d board",
                                                       'a' + x, 'a' + y, sgf->size.x, sgf->size.y));
            }
        }
    }
    return source_start(source, &position);
}

/* Before FF[4], and on boards that lack this point since, a pass is written tt. */
static bool is_pass(const struct sgf *sgf, struct Point2D point)
{
    const int last = 't' - 'a';
    return point.x == last && point.y == last && (sgf->size.x <= last || sgf->size.y <= last);
}

static bool replay(const struct sgf *sgf)
{
    struct source *source = sgf->source;
    for (int i = 0; i < sgf->count; i++) {
        const struct Point2D point = sgf->moves[i].point;
        source->line = sgf->moves[i].line;
        if (i > 0 && sgf->moves[i].mark == sgf->moves[i - 1].mark) {
            return source_fail(source, text_format("move %d is by the side that made the move "
                                                   "before it",
                                                   i + 1));
        }
        if (point.x >= sgf->size.x || point.y >= sgf->size.y) {
            const struct text outside =
                text_format("is off the %dx%d board", sgf->size.x, sgf->size.y);
            return refuse(sgf, sgf->moves[i].mark == 'X' ? "B" : "W",
                          text_format("%c%c", 'a' + point.x, 'a' + point.y).at,
                          is_pass(sgf, point) ? A_PASS : outside.at);
        }
        const struct text name = text_format("%c%d", 'a' + point.x, point.y + 1);
        if (!source_play(source, name.at, i + 1 == sgf->count)) {
            return false;
        }
    }
    return sgf->count == 0 || sgf->mover != sgf->moves[sgf->count - 1].mark ||
           source_fail(source, text_format("PL gives the turn to the side that has just moved"));
}

/* What speaks for Go, or NULL. GM alone cannot tell, as gomoku is often kept with Go's programs. */
static const char *sign_of_go(const struct sgf *sgf)
{
    const int side = sgf->size.x;
    if (sgf->kind == SGF_GOMOKU || sgf->names_gomoku || sgf->source->has_own_rules) {
        return NULL;
    }
    if (sgf->sign_of_go == NULL && (side == 9 || side == 11 || side == 13 || side == 19)) {
        return "a board of Go's size";
    }
    for (int i = 0; i < sgf->count && sgf->size_line == 0; i++) {
        const struct Point2D point = sgf->moves[i].point;
        if ((point.x >= side || point.y >= sgf->size.y) && !is_pass(sgf, point)) {
            return "no SZ, moves off the board";
        }
    }
    return sgf->sign_of_go;
}

bool import_sgf(struct source *source)
{
    struct sgf sgf = {.source = source, .size = {GOMOKU_SIDE, GOMOKU_SIDE}};
    if (source->hints->names_board) {
        sgf.size = (struct Point2D){source->settings.board.width, source->settings.board.height};
    }
    const bool is_scanned = sgf_scan(source, take_property, &sgf);
    const bool valid = is_scanned && start(&sgf) && replay(&sgf);
    const bool ends_in_line = valid && match_result(&source->match) != TTT_PLAYING;
    const char *sign = sign_of_go(&sgf);
    if (!is_scanned || sign == NULL || (ends_in_line && sgf.count > 0)) {
        return valid;
    }
    source->line = 0;
    return source_fail(source, text_format("this looks like a game of Go, as it has %s and no "
                                           "GM[4]; if it is gomoku, write GM[4] in it",
                                           sign));
}
