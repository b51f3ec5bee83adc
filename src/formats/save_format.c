/* Writes a match as a saved game, and reads one back by replaying it through the rules. */
#include "save_format.h"

#include "decode.h"
#include "notation.h"
#include "save_lines.h"
#include "setup.h"

#include <stdlib.h>
#include <string.h>

static const char *const starters[][2] = {
    [SEAT_PERSON] = {"player 1", "player 2"},
    [SEAT_COMPUTER] = {"you", "computer"},
};

static void write_setup(const struct match *match, FILE *out)
{
    const struct position start = setup_start(match);
    fprintf(out, "setup-mover: %c\n", text_lower(start.mover));
    for (const char *mark = "XO"; *mark != '\0'; mark++) {
        fprintf(out, "setup-%c:", text_lower(*mark));
        for (int box = 0; box < ttt_game_box_count(match->game); box++) {
            if (start.marks[box] == *mark) {
                fprintf(out, " %s", notation_name(match->settings.board, box).at);
            }
        }
        fputc('\n', out);
    }
}

void save_format_write(const struct match *match, FILE *out)
{
    const struct settings kept = settings_without_friend(match->settings);
    const struct settings *settings = &kept;
    const struct board board = settings->board;
    fprintf(out, "%s %d\nboard: %dx%d\nwin: %d\n", SAVE_HEADER, SAVE_VERSION, board.width,
            board.height, board.win_length);
    if (!settings_has_default_rules(settings)) {
        fprintf(out, "rules: %s\n", ttt_rules_name(settings->rules));
    }
    fprintf(out, "first: %s\n", starters[opponent_in(settings)][settings->first == TTT_SIDE_TWO]);
    fprintf(out, "level: %s\n", settings_level_name(settings->level));
    fprintf(out, "alternate: %s\n", settings->alternate ? "yes" : "no");
    fprintf(out, "score: %d %d %d\n", match->earlier_games[TTT_ONE_WINS],
            match->earlier_games[TTT_TWO_WINS], match->earlier_games[TTT_TIE]);
    if (match->is_set_up) {
        write_setup(match, out);
    }
    fputs("moves:", out);
    for (int turn = 0; turn < match_turns(match); turn++) {
        fprintf(out, " %s", notation_name(board, ttt_game_move_at(match->game, turn)).at);
    }
    if (match->by_resignation != TTT_PLAYING) {
        const enum ttt_side loser = rival_of(winner_in(match->by_resignation));
        fprintf(out, "\nresigned: %c\n", text_lower(match_mark(match, loser)));
        return;
    }
    fputs(match->undone_count > 0 ? "\nundone:" : "", out);
    for (int i = match->undone_count - 1; i >= 0; i--) {
        fprintf(out, " %s", notation_name(board, match->undone[i]).at);
    }
    fputc('\n', out);
}

struct reading {
    struct save_lines lines;
    struct match match;
    struct position start; /* its mover is 0 unless the game was set up */
    struct save_fault *error;
};

static bool fail(struct reading *reading, struct text cause)
{
    reading->error->cause = cause;
    return false;
}

static bool read_first(struct reading *reading, const char *value)
{
    for (int i = 0; i < 2 * (int)COUNT_OF(starters); i++) {
        if (text_equals(value, starters[i / 2][i % 2])) {
            reading->match.settings.seats[1] = (enum seat)(i / 2);
            reading->match.settings.first = i % 2 == 0 ? TTT_SIDE_ONE : TTT_SIDE_TWO;
            return true;
        }
    }
    return fail(reading, text_format("%s cannot start; use you, computer, player 1 or player 2",
                                     text_quote(value).at));
}

static bool read_alternate(struct reading *reading, const char *value)
{
    reading->match.settings.alternate = text_equals(value, "yes");
    return reading->match.settings.alternate || text_equals(value, "no") ||
           fail(reading, text_format("%s is not yes or no", text_quote(value).at));
}

/*
 * Whether the score has a number like the 1,200 in "1,200 5", or like 1,000 or 1 000 anywhere.
 * "1,200,5" and "1 200 5" have none: they are three numbers, all set apart in the same way.
 */
static bool groups_thousands(const char *score)
{
    static const char digits[] = "0123456789";
    const bool has_spaces = strchr(score, ' ') != NULL;
    for (const char *number = strpbrk(score, digits); number != NULL;) {
        const size_t length = strspn(number, digits);
        const char *joint = number + length;
        const bool could_group =
            length <= 3 && *number != '0' && *joint != '\0' && strspn(joint + 1, digits) == 3;
        if (could_group && (joint[1] == '0' || (*joint != ' ' && has_spaces))) {
            return true;
        }
        number = strpbrk(joint, digits);
    }
    return false;
}

static bool read_score(struct reading *reading, const char *value)
{
    if (groups_thousands(value)) {
        return fail(reading, text_format("%s seems to have a thousands separator; give wins, "
                                         "losses and ties in plain digits, as in 1000 5 0",
                                         text_quote(value).at));
    }
    const char *cursor = value;
    bool valid = true;
    for (enum ttt_result result = TTT_ONE_WINS; result <= TTT_TIE && valid; result++) {
        uint64_t games = 0;
        cursor += strspn(cursor, " ,");
        valid = text_scan_number(&cursor, MAX_SCORE, &games);
        reading->match.earlier_games[result] = (int)games;
    }
    return (valid && *cursor == '\0') ||
           fail(reading, text_format("%s is not a score; give three numbers: wins, losses and ties",
                                     text_quote(value).at));
}

/* Adds the start of the next line to a move that a wrap cut in two, as in "h8i9j1\n0k11". */
static bool mend_wrap(struct reading *reading, struct text *move, const char **rest)
{
    const char *next = *rest + strspn(*rest, "\n");
    if (next == *rest || !text_is_digit(*next) || !text_is_letter(move->at[0])) {
        return true;
    }
    const struct board board = reading->match.settings.board;
    const struct text digits = text_format("%.*s", (int)strspn(next, "0123456789"), next);
    const char *after = next + strlen(digits.at);
    const struct text joined = text_format("%s%s", move->at, digits.at);
    if (notation_read(board, joined.at) == TTT_NO_BOX) {
        return true;
    }
    if (notation_read(board, move->at) != TTT_NO_BOX &&
        notation_read(board, digits.at) != TTT_NO_BOX && !text_is_letter(*after)) {
        return fail(reading, text_format("%s, and %s on the next line, may be one move or two; "
                                         "put them on one line",
                                         text_quote(move->at).at, text_quote(digits.at).at));
    }
    reading->error->line += (int)(next - *rest);
    *move = joined;
    *rest = after;
    return true;
}

static bool replay(struct reading *reading, const char *moves)
{
    struct save_fault *error = reading->error;
    const int first_line = error->line;
    struct text move;
    for (const char *from = moves; notation_take_move(&moves, &move); from = moves) {
        for (; from < moves; from++) {
            error->line += *from == '\n';
        }
        if (!mend_wrap(reading, &move, &moves)) {
            return false;
        }
        const int box = notation_read_move(reading->match.game, move.at, &error->cause);
        if (match_play(&reading->match, box) != TTT_OK) {
            const char *fix = "; start the line with # if it is no part of the game";
            return fail(reading,
                        text_format("%s%s", error->cause.at, error->line > first_line ? fix : ""));
        }
    }
    return true;
}

static bool read_mark(struct reading *reading, const char *value, char *mark)
{
    *mark = text_equals(value, "o") ? 'O' : 'X';
    return text_equals(value, "o") || text_equals(value, "x") ||
           fail(reading, text_format("%s is not x or o", text_quote(value).at));
}

static bool read_marks(struct reading *reading, const char *boxes, char mark)
{
    if (reading->start.mover == 0) {
        return fail(reading, text_format("set-up marks need a 'setup-mover:' line too"));
    }
    for (struct text name; notation_take_move(&boxes, &name);) {
        if (!mend_wrap(reading, &name, &boxes)) {
            return false;
        }
        const int box = notation_read(reading->match.settings.board, name.at);
        if (box == TTT_NO_BOX || reading->start.marks[box] != 0) {
            return fail(reading, text_format("%s is not a free box", text_quote(name.at).at));
        }
        reading->start.marks[box] = mark;
    }
    return true;
}

static bool set_up(struct reading *reading)
{
    struct match made = {0};
    if (!setup_match(&made, &reading->match.settings, &reading->start, &reading->error->cause)) {
        reading->error->line = reading->lines.numbers[TO_MOVE];
        return false;
    }
    memcpy(made.earlier_games, reading->match.earlier_games, sizeof made.earlier_games);
    reading->match = made;
    return true;
}

static bool read_moves(struct reading *reading, const char *value)
{
    if (!settings_check(&reading->match.settings, &reading->error->cause)) {
        reading->error->line = reading->lines.numbers[RULES];
        return false;
    }
    if (reading->start.mover != 0) {
        return set_up(reading) && replay(reading, value);
    }
    const enum ttt_status status =
        settings_create_game(&reading->match.settings, &reading->match.game);
    return status == TTT_OK ? replay(reading, value)
                            : fail(reading, text_format("%s", ttt_status_text(status)));
}

static bool read_undone(struct reading *reading, const char *value)
{
    const int turns = match_turns(&reading->match);
    const bool legal = replay(reading, value);
    match_seek(&reading->match, turns);
    return legal;
}

static bool read_resigned(struct reading *reading, const char *value)
{
    struct match *match = &reading->match;
    char mark = 0;
    if (!read_mark(reading, value, &mark)) {
        return false;
    }
    if (match_result(match) != TTT_PLAYING) {
        return fail(reading, text_format("the moves end the game, so nobody can resign it; "
                                         "remove this line"));
    }
    if (match->undone_count > 0) {
        return fail(reading, text_format("a resigned game has no moves to redo; remove this line "
                                         "or the 'undone:' line"));
    }
    match->by_resignation = win_for(rival_of(match_side_of(match, mark)));
    return true;
}

static bool read_field(struct reading *reading, enum field field)
{
    const char *value = reading->lines.values[field];
    struct settings *settings = &reading->match.settings;
    struct text *cause = &reading->error->cause;
    reading->error->line = reading->lines.numbers[field];
    if (value == NULL) {
        const bool required = field == BOARD || field == FIRST || field == MOVES;
        return !required ||
               fail(reading, text_format("the '%s:' line is missing", save_lines_name(field)));
    }
    switch (field) {
    case BOARD:
        return settings_read_size(value, settings, cause);
    case WIN:
        return settings_read_win_length(value, &settings->board, cause);
    case RULES:
        return settings_read_rules(value, settings, cause);
    case FIRST:
        return read_first(reading, value);
    case LEVEL:
        return settings_read_level(value, &settings->level, cause);
    case ALTERNATE:
        return read_alternate(reading, value);
    case SCORE:
        return read_score(reading, value);
    case TO_MOVE:
        return read_mark(reading, value, &reading->start.mover);
    case SETUP_X:
    case SETUP_O:
        return read_marks(reading, value, field == SETUP_X ? 'X' : 'O');
    case MOVES:
        return read_moves(reading, value);
    case UNDONE:
        return read_undone(reading, value);
    default:
        return read_resigned(reading, value);
    }
}

static bool read_text(struct reading *reading, char *text, size_t length)
{
    if (strlen(text) != length) {
        return fail(reading, text_format("not a saved game; it is binary, or text that must first "
                                         "be saved as UTF-8"));
    }
    bool valid = save_lines_find(text, &reading->lines, reading->error);
    for (enum field field = 0; field < FIELDS && valid; field++) {
        valid = read_field(reading, field);
    }
    return valid;
}

bool save_format_read(const char *bytes, size_t length, struct match *match,
                      struct save_fault *error)
{
    struct reading reading = {.match.settings = settings_default(), .error = error};
    *error = (struct save_fault){0};
    if (length > SAVE_MAX_BYTES) {
        return fail(&reading, text_format("too large for a saved game (over 64 KB)"));
    }
    char *text = decode_text(bytes, &length, &error->cause);
    const bool valid = text != NULL && read_text(&reading, text, length);
    free(text);
    error->has_other_text &= valid;
    match_release(valid ? match : &reading.match);
    if (valid) {
        *match = reading.match;
    }
    return valid;
}
