/* Reads a list of moves, such as "h8 i9", "h8i9" or "1. h8 i9 2. g9 1-0". */
#include "import_parts.h"

#include "notation.h"

#include <string.h>

enum { MAX_WORD = 32 };

/* A game has no more moves than boxes, so the one after those is already refused. */
struct list {
    struct {
        char word[MAX_WORD];
        int line;
    } moves[BOARD_MAX_BOXES + 1];
    int count;
    bool has_result;
};

static bool is_result(const char *word)
{
    static const char *const results[] = {"1-0",     "0-1", "1/2-1/2", "½-½",
                                          "0.5-0.5", "1:0", "0:1",     "*"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        found |= strcmp(word, results[i]) == 0;
    }
    return found;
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
static bool has_bare_move_numbers(const struct list *list, struct board board)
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

static void add_move(struct list *list, const char *word, int line)
{
    if (list->count < (int)COUNT_OF(list->moves)) {
        /* A word that is too long keeps its start, but must not become a box by the cut. */
        const bool fits = strlen(word) < MAX_WORD;
        const struct text kept = fits ? text_format("%s", word) : text_format("%.24s...", word);
        memcpy(list->moves[list->count].word, kept.at, MAX_WORD);
        list->moves[list->count++].line = line;
    }
}

bool import_play_moves(struct match *match, const char *moves, bool *seems_numbered,
                       struct text *error)
{
    struct list list = {0};
    struct text move;
    while (take_move(&moves, match_turns(match), &move)) {
        const bool is_last = moves[strspn(moves, NOTATION_SEPARATORS)] == '\0';
        if (is_last && list.count > 0 && is_result(move.at)) {
            break;
        }
        add_move(&list, move.at, 0);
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

static bool collect(struct source *source, const char *line, struct list *list)
{
    for (; line != NULL; line = source_next_line(source)) {
        struct text move;
        while (list->count <= BOARD_MAX_BOXES && take_move(&line, list->count, &move)) {
            if (list->has_result) {
                return source_fail(source, text_format("%s comes after the result; keep one game",
                                                       text_quote(move.at).at));
            }
            list->has_result = is_result(move.at);
            if (!list->has_result) {
                add_move(list, move.at, source->line);
            }
        }
    }
    source->line = 0;
    return true;
}

/* The first move in that column, or -1. */
static int find_column(const struct list *list, int letter)
{
    for (int i = 0; i < list->count; i++) {
        const char *word = list->moves[i].word;
        if (text_lower(word[0]) == letter && text_is_digit(word[1])) {
            return i;
        }
    }
    return -1;
}

static bool goes_beyond(const struct list *list, struct board board)
{
    const struct board largest = {BOARD_MAX_SIDE, BOARD_MAX_SIDE, 0};
    bool found = false;
    for (int i = 0; i < list->count; i++) {
        const char *word = list->moves[i].word;
        found |= text_is_letter(word[0]) && notation_read(board, word) == TTT_NO_BOX &&
                 notation_read(largest, word) != TTT_NO_BOX;
    }
    return found;
}

static bool check_lettering(struct source *source, const struct list *list)
{
    const int past_the_edge = 'a' + source->settings.board.width;
    const int move = find_column(list, past_the_edge);
    if (move < 0 || past_the_edge <= 'i' || find_column(list, 'i') >= 0) {
        return true;
    }
    source->line = list->moves[move].line;
    return source_fail(source, text_format("move %d, %s, is past the last column and no move is in "
                                           "column i, so this looks like Go lettering, which "
                                           "skips I; write i for j, j for k and so on",
                                           move + 1, text_quote(list->moves[move].word).at));
}

bool import_list(struct source *source)
{
    struct list list = {0};
    struct position start = {.mover = 'X'};
    const char *line = source_next_line(source);
    const bool has_heading = line != NULL && import_heading_starts(line);
    if ((has_heading && !import_heading(source, &line, &start)) || !collect(source, line, &list)) {
        return false;
    }
    const struct settings *settings = &source->settings;
    const bool is_open = !has_heading && !source->hints->names_board &&
                         settings_traits(settings)->small_board_size == 0;
    const bool guesses =
        is_open && goes_beyond(&list, settings->board) && settings->board.width < GOMOKU_SIDE;
    if (guesses) {
        source->guessed = IMPORT_NEEDS_BOARD;
        if (!source_set_board(source, GOMOKU_SIDE, GOMOKU_SIDE, 0)) {
            return false;
        }
    }
    if (has_bare_move_numbers(&list, settings->board)) {
        source->line = list.moves[0].line;
        return source_fail(source, text_format("the numbers may be boxes or move numbers; write "
                                               "move numbers with a full stop, as in 1. h8"));
    }
    if (!check_lettering(source, &list) || !source_start(source, &start)) {
        return false;
    }
    for (int i = 0; i < list.count; i++) {
        const char *word = list.moves[i].word;
        int number = 0;
        source->line = list.moves[i].line;
        if (guesses && text_to_int(word, 1, BOARD_MAX_BOXES, &number)) {
            return source_fail_for(
                source, IMPORT_NEEDS_BOARD,
                text_format("move %d, %s, is a number, whose box depends on the size", i + 1,
                            text_quote(word).at));
        }
        if (!source_play(source, word)) {
            const bool is_outside = notation_read(settings->board, word) == TTT_NO_BOX;
            const bool may_fit = is_open && is_outside && import_list_starts(word);
            source->need = may_fit ? IMPORT_NEEDS_BOARD : IMPORT_NEEDS_NOTHING;
            return false;
        }
    }
    return true;
}
