/* Makes a match of the properties of an SGF game, and refuses what is not five in a row. */
#include "sgf_scan.h"

#include <string.h>

/* The properties come in any order, so they are gathered before the board is made. */
struct sgf {
    struct source *source;
    int kind; /* GM */
    struct Point2D size;
    int size_line;
    char marks[BOARD_MAX_SIDE][BOARD_MAX_SIDE];
    struct {
        struct Point2D point;
        char mark;
        int line;
    } moves[BOARD_MAX_BOXES];
    int count;
    char mover;        /* by PL, since the last move */
    struct text rules; /* by RU, if it has the form that we write; or "" */
    int win_length;    /* by the same */
    bool names_gomoku;
    const char *sign_of_go; /* or NULL */
};

/* Whether the name is one of those in the list, each of which has a space on both sides. */
static bool is_among(const char *name, const char *list)
{
    return strstr(list, text_format(" %s ", name).at) != NULL;
}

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
        return refuse(sgf, name, value, "is a pass, as in a game of Go; our rules have none");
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
            if (name[1] != 'E' && sgf->marks[y][x] != 0 && sgf->marks[y][x] != *mark) {
                return refuse(sgf, name, value, "has a stone of the other side already");
            }
            sgf->marks[y][x] = (char)(name[1] == 'E' ? 0 : *mark);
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
    if (take_own_rules(sgf, value)) {
        return;
    }
    static const char *const of_go[] = {"japanese", "chinese", "korean", "aga", "nz", "goe", "ing"};
    const bool is_free = source_mentions(value, "free") && !source_mentions(value, "renju");
    sgf->names_gomoku |=
        is_free || source_mentions(value, "gomoku") || source_mentions(value, "renju");
    sgf->source->names_other_rules |= !is_free && *value != '\0';
    for (size_t i = 0; i < COUNT_OF(of_go); i++) {
        sgf->sign_of_go = text_equals(value, of_go[i]) ? "rules of Go" : sgf->sign_of_go;
    }
}

/* Skips a property only if it cannot hold stones. */
static bool take_other(struct sgf *sgf, const char *name, const char *value)
{
    static const char harmless[] = " AN AP AR BR BT C CA CP CR DD DT EV GC GN L LB LC LN M MA N ON "
                                   "OT PB PC PW RE RO SE SL SO SQ TR US VW WR WT ";
    struct Point2D point;
    const bool is_score =
        strcmp(name, "RE") == 0 && strchr(value, '+') != NULL && strstr(value, ".5") != NULL;
    if (is_among(name, " TB TW ") || is_score) {
        sgf->sign_of_go = "a count of territory";
        return true;
    }
    if (is_among(name, " KM HA ") && strpbrk(value, "123456789") != NULL) {
        sgf->sign_of_go = "komi or a handicap";
    }
    const bool has_point = scan_point(value, &point) && !text_is_letter(value[2]);
    if ((has_point && !is_among(name, harmless)) ||
        (*value != '\0' && is_among(name, " QPR QSLB QSLW "))) {
        return refuse(sgf, name, value, "seems to hold stones that we do not read");
    }
    return true;
}

static bool take_property(void *context, const char *name, const char *value)
{
    struct sgf *sgf = context;
    if (is_among(name, " B W ")) {
        return take_move(sgf, name, value);
    }
    if (is_among(name, " AB AW AE ")) {
        return take_stones(sgf, name, value);
    }
    if (strcmp(name, "SZ") == 0) {
        return take_size(sgf, value);
    }
    if (strcmp(name, "GM") == 0) {
        /* Gomoku programs also write those of Go, nine men's morris and Hex. */
        return (text_to_int(value, 1, 11, &sgf->kind) && is_among(value, " 1 4 5 11 ")) ||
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
    if (sgf->rules.at[0] == '\0') {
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
        if (!source_play(source, text_format("%c%d", 'a' + point.x, point.y + 1).at)) {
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
    if (sgf->kind == SGF_GOMOKU || sgf->names_gomoku) {
        return NULL;
    }
    if (sgf->sign_of_go == NULL && (side == 9 || side == 11 || side == 13 || side == 19)) {
        return "a board of Go's size";
    }
    for (int i = 0; i < sgf->count && sgf->size_line == 0; i++) {
        if (sgf->moves[i].point.x >= side || sgf->moves[i].point.y >= sgf->size.y) {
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
