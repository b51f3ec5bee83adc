/* Reads the words of a list such as "h8 i9" or "1. h8 i9 2. g9 1-0", under tags or in a link. */
#include "move_list.h"

#include "notation.h"

#include <string.h>

enum { SWAP_STONES = 5 }; /* after which no opening lets the players change sides */

static const char LINK_MARK[] = "/#/";

/* False if the word is no result. */
static bool read_result(const char *word, char *winner)
{
    static const struct {
        const char *words;
        char winner;
    } results[] = {
        {" 1-0 1:0 ", 'X'}, {" 0-1 0:1 ", 'O'}, {" 1/2-1/2 ½-½ 0.5-0.5 ", '='}, {" * ", 0}};
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        if (source_is_among(word, results[i].words)) {
            *winner = results[i].winner;
            return true;
        }
    }
    return false;
}

/*
 * Steps over "2." or "2)" if it counts the moves so far, singly or in pairs, and a move follows.
 * Any other is left to be refused as a move, so a list that has lost a part is not misread.
 */
static void skip_move_number(const char **text, int moves_before)
{
    const char *cursor = *text + strspn(*text, NOTATION_SEPARATORS);
    uint64_t number = 0;
    if (!text_scan_number(&cursor, BOARD_MAX_BOXES, &number)) {
        return;
    }
    const size_t stops = *cursor == ')' ? 1 : strspn(cursor, ".");
    const int earlier = (int)number - 1;
    const bool counts = stops == 1 ? moves_before == earlier || moves_before == 2 * earlier
                                   : stops == 3 && moves_before == 2 * earlier + 1;
    cursor += stops;
    if (counts && !text_is_digit(*cursor) && cursor[strspn(cursor, NOTATION_SEPARATORS)] != '\0') {
        *text = cursor;
    }
}

static bool take_move(const char **text, int moves_before, struct text *move)
{
    skip_move_number(text, moves_before);
    return notation_take_move(text, move);
}

/* Whether it runs like "1 h8 2 i9": each number is one more, and has a coordinate after it. */
static bool has_bare_move_numbers(const struct move_list *list, struct board board)
{
    int numbers = 0;
    for (int i = 0; i < list->count; i++) {
        int number = 0;
        if (text_to_int(list->moves[i].word, 1, BOARD_MAX_BOXES, &number)) {
            if (number != ++numbers || i + 1 == list->count ||
                !text_is_letter(list->moves[i + 1].word[0])) {
                return false;
            }
        } else if (numbers == 0) {
            return false;
        }
    }
    return numbers > (board_has_digits(board) ? 1 : 0);
}

bool import_play_moves(struct match *match, const char *moves, bool *seems_numbered,
                       struct text *error)
{
    struct move_list list = {0};
    struct text move;
    while (take_move(&moves, match_turns(match), &move)) {
        const bool is_last = moves[strspn(moves, NOTATION_SEPARATORS)] == '\0';
        if (is_last && list.count > 0 && read_result(move.at, &list.winner)) {
            break;
        }
        move_list_add(&list, move.at, 0);
        if (match_play(match, notation_read_move(match->game, move.at, error)) != TTT_OK) {
            return false;
        }
    }
    *seems_numbered = has_bare_move_numbers(&list, match->settings.board);
    return true;
}

bool import_list_starts(const char *line)
{
    return text_is_digit(line[text_is_letter(line[0])]);
}

static bool is_tag(const char *line)
{
    return line != NULL && line[0] == '[' && text_is_letter(line[1]) &&
           strncmp(line + strcspn(line, " "), " \"", 2) == 0;
}

/* What follows the address in a link, or NULL if the line is none. */
static const char *moves_of_link(const char *line)
{
    const char *mark = strstr(line, LINK_MARK);
    return mark != NULL && mark < line + strcspn(line, " ") ? mark + strlen(LINK_MARK) : NULL;
}

bool import_list_has_frame(const char *line)
{
    return is_tag(line) || moves_of_link(line) != NULL;
}

/* Reads the tag that `line` starts with, such as [Rule "Renju"], and moves past it. */
static bool read_tag(struct source *source, const char **line, struct move_list *list,
                     struct settings *sized)
{
    const char *start = strchr(*line, '"') + 1;
    const char *end = strstr(start, "\"]");
    if (end == NULL) {
        return source_fail(source, text_format("the tag %s has no end", text_quote(*line).at));
    }
    const struct text name = text_format("%.*s", (int)strcspn(*line + 1, " "), *line + 1);
    const struct text value = text_format("%.*s", (int)(end - start), start);
    *line = end + 2 + strspn(end + 2, " ");
    if (source_is_among(name.at, " rule rules ruleset variant ")) {
        return import_rules(source, value.at);
    }
    if (source_is_among(name.at, " size board boardsize ")) {
        list->has_board = true;
        return settings_read_size(value.at, sized, &source->cause);
    }
    if (text_equals(name.at, "result")) {
        read_result(value.at, &list->winner);
    }
    return !text_equals(name.at, "fen") ||
           source_fail(source, text_format("we do not read the position in a FEN tag"));
}

static bool read_tags(struct source *source, const char **line, struct move_list *list)
{
    struct settings sized = settings_default();
    while (is_tag(*line)) {
        if (!read_tag(source, line, list, &sized)) {
            return false;
        }
        *line = **line != '\0' ? *line : source_next_line(source);
    }
    return !list->has_board ||
           source_set_board(source, sized.board.width, sized.board.height, GOMOKU_WIN_LENGTH);
}

/* Words for a change of sides count in the move numbers, but place no stone. */
static bool collect(struct source *source, const char *line, bool has_tags, struct move_list *list)
{
    bool has_result = false;
    int swaps = 0;
    for (; line != NULL; line = source_next_line(source)) {
        if (has_tags && is_tag(line)) {
            source_notify(source, MORE_GAMES);
            break;
        }
        struct text move;
        while (list->count <= BOARD_MAX_BOXES && take_move(&line, list->count + swaps, &move)) {
            if (has_result) {
                return source_fail(source, text_format("%s comes after the result; keep one game",
                                                       text_quote(move.at).at));
            }
            has_result = read_result(move.at, &list->winner);
            if (has_tags && list->count <= SWAP_STONES &&
                source_is_among(move.at, " white black -- ")) {
                swaps++;
            } else if (!has_result) {
                move_list_add(list, move.at, source->line);
            }
        }
    }
    source->line = 0;
    return true;
}

/* Refuses what is no box on any board, before a board is chosen that could be blamed. */
static bool check_words(struct source *source, const struct move_list *list)
{
    for (int i = 0; i < list->count; i++) {
        const char *word = list->moves[i].word;
        const char *digits = word + text_is_letter(word[0]);
        if (*digits == '\0' || digits[strspn(digits, "0123456789")] != '\0') {
            source->line = list->moves[i].line;
            return source_fail(source, text_format("move %d, %s, is not a box, so this is no move "
                                                   "list; nor is it a save, a diagram, SGF or .psq",
                                                   i + 1, text_quote(word).at));
        }
    }
    return true;
}

/* Whether the numbers come two to a line, or as in "8,9 7,6", and could all be rows and columns. */
static bool may_be_pairs(const struct move_list *list, const char *first_line, struct board board)
{
    int largest = 0;
    bool fills_lines = true;
    for (int i = 0; i < list->count; i++) {
        int number = 0;
        if (!text_to_int(list->moves[i].word, 0, BOARD_MAX_SIDE, &number)) {
            return false;
        }
        largest = number > largest ? number : largest;
        fills_lines &= i == 0 || (list->moves[i].line == list->moves[i - 1].line) == (i % 2 == 1);
    }
    if (list->count < 4 || list->count % 2 != 0) {
        return false;
    }
    const char *comma = first_line + strspn(first_line, "0123456789");
    const bool starts_with_pair = *comma == ',' && text_is_digit(comma[1]) &&
                                  comma[1 + strspn(comma + 1, "0123456789")] != ',';
    return (fills_lines || starts_with_pair) &&
           (largest <= board.width || largest <= board.height ||
            largest > board.width * board.height);
}

static bool check_numbers(struct source *source, const struct move_list *list,
                          const char *first_line)
{
    const char *doubt = NULL;
    if (has_bare_move_numbers(list, source->settings.board)) {
        doubt = "boxes or move numbers; write move numbers with a full stop, as in 1. h8";
    } else if (may_be_pairs(list, first_line, source->settings.board)) {
        doubt = "boxes or x,y pairs; write pairs as coordinates, as in h9 for 8,9, or boxes on one "
                "line with spaces";
    }
    source->line = doubt != NULL ? list->moves[0].line : 0;
    return doubt == NULL || source_fail(source, text_format("the numbers may be %s", doubt));
}

bool import_list(struct source *source)
{
    struct move_list list = {.start.mover = 'X', .letters = source->hints->letters};
    const char *line = source_next_line(source);
    const bool has_tags = is_tag(line);
    if (!read_tags(source, &line, &list)) {
        return false;
    }
    const bool has_heading = line != NULL && import_heading_starts(line);
    if (has_heading && !import_heading(source, &line, &list.start)) {
        return false;
    }
    const char *linked = line != NULL ? moves_of_link(line) : NULL;
    line = linked != NULL ? linked : line;
    list.has_board |= has_heading;
    list.is_gomoku = linked != NULL;
    if (list.letters == IMPORT_LETTERS_UNKNOWN && (has_heading || linked != NULL)) {
        list.letters = IMPORT_LETTERS_ALL;
    }
    return collect(source, line, has_tags, &list) &&
           (list.count > 0 || has_heading || has_tags ||
            source_fail(source, text_format("it holds no moves"))) &&
           check_words(source, &list) && check_numbers(source, &list, line) &&
           move_list_open(source, &list);
}
