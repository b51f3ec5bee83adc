/* The defaults, the names of the choices, and reading them from a command line or a save. */
#include "settings.h"

#include <string.h>

struct settings settings_default(void)
{
    return (struct settings){
        .rules = TTT_STANDARD,
        .board = {3, 3, 3},
        .level = TTT_RANKED,
        .first = TTT_SIDE_ONE,
        .seats = {SEAT_PERSON, SEAT_COMPUTER},
    };
}

void settings_seat(struct settings *settings, enum seating seating)
{
    settings->seats[1] = seating == SEATING_TWO_PLAYERS ? SEAT_PERSON : SEAT_COMPUTER;
    settings->first = seating == SEATING_SECOND ? TTT_SIDE_TWO : TTT_SIDE_ONE;
}

enum ttt_status settings_create_game(const struct settings *settings, struct ttt_game **game)
{
    const struct board board = settings->board;
    return ttt_game_create_with_rules(settings->rules, board.width, board.height, board.win_length,
                                      settings->first, game);
}

bool settings_has_default_rules(const struct settings *settings)
{
    return settings->rules == settings_default().rules;
}

bool settings_imply_win_length(const struct settings *settings)
{
    const struct board board = settings->board;
    return (board.width == BOARD_MIN_SIDE && board.height == BOARD_MIN_SIDE) ||
           settings_traits(settings)->small_board_size > 0 || settings_traits(settings)->has_fouls;
}

static struct board usual_board(enum ttt_rules rules)
{
    const struct ttt_named_game *game = ttt_rules_game(rules, 0);
    return game != NULL ? (struct board){game->width, game->height, game->win_length}
                        : settings_default().board;
}

/* Scripts rely on the default level under the default rules. Medium suits any others. */
static void use_rules(struct settings *settings, enum ttt_rules rules)
{
    settings->rules = rules;
    settings->board = usual_board(rules);
    settings->level = settings_has_default_rules(settings) ? settings_default().level : TTT_MEDIUM;
}

bool settings_check(const struct settings *settings, struct text *error)
{
    struct ttt_game *game = NULL;
    const bool fits = settings_create_game(settings, &game) != TTT_WRONG_BOARD;
    ttt_game_destroy(game);
    if (!fits) {
        *error =
            text_format("%s is played on %s, and not on %dx%d with %d in a row",
                        ttt_rules_name(settings->rules), ttt_rules_boards(settings->rules),
                        settings->board.width, settings->board.height, settings->board.win_length);
    }
    return fits;
}

bool settings_share_score(const struct settings *a, const struct settings *b)
{
    return a->rules == b->rules && board_equals(a->board, b->board) &&
           opponent_in(a) == opponent_in(b) &&
           (opponent_in(a) != SEAT_COMPUTER || a->level == b->level);
}

const char *settings_seating_name(enum seating seating)
{
    static const char *const names[SEATINGS] = {"Play first", "Play second", "Two players"};
    return names[seating];
}

const char *settings_level_name(enum ttt_level level)
{
    static const char *const names[] = {
        [TTT_EASY] = "easy", [TTT_RANKED] = "ranked", [TTT_MEDIUM] = "medium",
        [TTT_HARD] = "hard", [TTT_STRONG] = "strong", [TTT_EXPERT] = "expert"};
    return names[level];
}

bool settings_read_rules(const char *word, struct settings *settings, struct text *error)
{
    const bool has_accent = text_equals(word, "misère") || text_equals(word, "misÈre");
    struct text names = {""};
    for (enum ttt_rules known = 0; ttt_rules_name(known) != NULL; known++) {
        if (text_equals(has_accent ? "misere" : word, ttt_rules_name(known))) {
            use_rules(settings, known);
            return true;
        }
        text_list(&names, ttt_rules_name(known), ttt_rules_name(known + 1) == NULL);
    }
    *error = text_format("%s is not a rule set; use %s", text_quote(word).at, names.at);
    return false;
}

bool settings_read_level(const char *word, enum ttt_level *level, struct text *error)
{
    struct text names = {""};
    for (enum ttt_level known = TTT_EASY; known <= TTT_EXPERT; known++) {
        if (text_equals(word, settings_level_name(known))) {
            *level = known;
            return true;
        }
        text_list(&names, settings_level_name(known), known == TTT_EXPERT);
    }
    *error = text_format("%s is not a level; use %s", text_quote(word).at, names.at);
    return false;
}

static bool scan_side(const char **cursor, int *side)
{
    uint64_t number = 0;
    *cursor += strspn(*cursor, " ");
    const bool found = text_scan_number(cursor, BOARD_MAX_SIDE, &number);
    *cursor += strspn(*cursor, " ");
    *side = (int)number;
    return found && number >= BOARD_MIN_SIDE;
}

static bool scan_size(const char *cursor, struct board *board)
{
    static const char times_sign[] = "\xC3\x97";
    if (!scan_side(&cursor, &board->width)) {
        return false;
    }
    board->height = board->width;
    if (text_lower(*cursor) == 'x') {
        cursor++;
    } else if (strncmp(cursor, times_sign, strlen(times_sign)) == 0) {
        cursor += strlen(times_sign);
    } else {
        return *cursor == '\0';
    }
    return scan_side(&cursor, &board->height) && *cursor == '\0';
}

bool settings_read_size(const char *word, struct settings *settings, struct text *error)
{
    struct board read = {0};
    if (!scan_size(word, &read)) {
        *error = text_format("%s is not a board size; use N or WxH, with sides from %d to %d",
                             text_quote(word).at, BOARD_MIN_SIDE, BOARD_MAX_SIDE);
        return false;
    }
    const int shorter = read.width < read.height ? read.width : read.height;
    const struct board usual = usual_board(settings->rules);
    const bool is_usual = read.width == usual.width && read.height == usual.height;
    read.win_length = is_usual || settings_traits(settings)->has_fouls
                          ? usual.win_length
                          : 3 + (shorter >= 4) + (shorter >= 7);
    settings->board = read;
    return true;
}

bool settings_read_win_length(const char *word, struct board *board, struct text *error)
{
    const int longer = board->width > board->height ? board->width : board->height;
    if (text_to_int(word, 3, longer, &board->win_length)) {
        return true;
    }
    *error = text_format("%s is not a win length for a %dx%d board; use %s", text_quote(word).at,
                         board->width, board->height,
                         longer == 3 ? "3" : text_format("3 to %d", longer).at);
    return false;
}
