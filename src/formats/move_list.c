/* Finds the game that a list of moves is of, by trying the readings that it allows. */
#include "move_list.h"

#include "notation.h"

#include <string.h>

enum {
    ULTIMATE_MOVES = 10, /* another game obeys its rule by chance on about one move in nine */
    LONG_LIST = 10       /* from here on, an empty column in the midst of play is suspect */
};

static const struct board LARGEST = {BOARD_MAX_SIDE, BOARD_MAX_SIDE, 0};

void move_list_add(struct move_list *list, const char *word, int line)
{
    if (list->count < (int)COUNT_OF(list->moves)) {
        /* A word that is too long keeps its start, but must not become a box by the cut. */
        const bool fits = strlen(word) < MAX_WORD;
        const struct text kept = fits ? text_format("%s", word) : text_format("%.24s...", word);
        memcpy(list->moves[list->count].word, kept.at, MAX_WORD);
        list->moves[list->count++].line = line;
    }
}

static bool is_in_columns(const char *word, int first, int last)
{
    return text_lower(word[0]) >= first && text_lower(word[0]) <= last && text_is_digit(word[1]);
}

/* The first move in those columns, or -1. */
static int find_move(const struct move_list *list, int first, int last)
{
    for (int i = 0; i < list->count; i++) {
        if (is_in_columns(list->moves[i].word, first, last)) {
            return i;
        }
    }
    return -1;
}

/* The move in our letters. */
static struct text move_at(const struct move_list *list, int i, enum import_letters letters)
{
    struct text word = text_format("%s", list->moves[i].word);
    if (letters == IMPORT_LETTERS_GO && is_in_columns(word.at, 'j', 'z')) {
        word.at[0]--;
    }
    return word;
}

static bool obeys_ultimate(const struct source *source, const struct move_list *list)
{
    struct source trial = {.hints = source->hints, .settings = source->settings};
    struct position start = list->start;
    bool obeys =
        list->count >= ULTIMATE_MOVES &&
        settings_read_rules(ttt_rules_name(TTT_ULTIMATE), &trial.settings, &trial.cause) &&
        source_set_board(&trial, trial.settings.board.width, trial.settings.board.height, 0) &&
        source_start(&trial, &start);
    for (int i = 0; i < ULTIMATE_MOVES && obeys; i++) {
        obeys = source_play(&trial, move_at(list, i, list->letters).at, false);
    }
    match_release(&trial.match);
    return obeys;
}

static bool goes_beyond(const struct move_list *list, struct board board)
{
    bool found = false;
    for (int i = 0; i < list->count; i++) {
        const struct text word = move_at(list, i, list->letters);
        found |= text_is_letter(word.at[0]) && notation_read(board, word.at) == TTT_NO_BOX;
    }
    return found;
}

static bool has_open_size(const struct source *source, const struct move_list *list)
{
    return !list->has_board && !source->hints->names_board &&
           settings_traits(&source->settings)->small_board_size == 0;
}

static bool choose_game(struct source *source, const struct move_list *list)
{
    const bool has_open_rules = !source->has_own_rules && !source->hints->names_rules;
    if (has_open_rules && !list->has_board && !list->is_gomoku && obeys_ultimate(source, list)) {
        source_set_rules(source, TTT_ULTIMATE);
    }
    const struct board board = source->settings.board;
    if (has_open_size(source, list) && board.width < GOMOKU_SIDE &&
        (list->is_gomoku || goes_beyond(list, board))) {
        source->guessed = IMPORT_NEEDS_BOARD;
        return source_set_board(source, GOMOKU_SIDE, GOMOKU_SIDE, 0);
    }
    return list->has_board || source_set_board(source, board.width, board.height, board.win_length);
}

static bool play(struct source *source, const struct move_list *list, enum import_letters letters)
{
    struct position start = list->start;
    source->line = 0;
    if (!source_start(source, &start)) {
        return false;
    }
    for (int i = 0; i < list->count; i++) {
        const struct text word = move_at(list, i, letters);
        source->line = list->moves[i].line;
        if (source->guessed == IMPORT_NEEDS_BOARD && text_is_digit(word.at[0])) {
            return source_fail_for(
                source, IMPORT_NEEDS_BOARD,
                text_format("move %d, %s, is a number, whose box depends on the size", i + 1,
                            text_quote(word.at).at));
        }
        if (letters == IMPORT_LETTERS_GO && is_in_columns(list->moves[i].word, 'i', 'i')) {
            return source_fail(source, text_format("move %d, %s, is in column I, which Go letters "
                                                   "skip",
                                                   i + 1, text_quote(word.at).at));
        }
        if (!source_play(source, word.at, i + 1 == list->count)) {
            if (has_open_size(source, list) && notation_read(LARGEST, word.at) != TTT_NO_BOX &&
                notation_read(source->settings.board, word.at) == TTT_NO_BOX) {
                source->need = IMPORT_NEEDS_BOARD;
            }
            return false;
        }
    }
    return true;
}

/* How well a lettering fits, from worst to best. */
enum fit { BREAKS_RULES, DENIES_RESULT, PLAYS, ENDS_GAME };

static enum fit fit_of(const struct source *source, const struct move_list *list,
                       enum import_letters letters)
{
    struct source trial = *source;
    enum fit fit = play(&trial, list, letters) ? PLAYS : BREAKS_RULES;
    const enum ttt_result result = fit == PLAYS ? match_result(&trial.match) : TTT_PLAYING;
    if (result != TTT_PLAYING) {
        const int winner = result == TTT_TIE ? '=' : match_mark(&trial.match, winner_in(result));
        fit = list->winner == 0 || list->winner == winner ? ENDS_GAME : DENIES_RESULT;
    } else if (fit == PLAYS && match_turns(&trial.match) < list->count) { /* a forbidden move */
        fit = list->winner == 'O' ? ENDS_GAME : DENIES_RESULT;
    }
    match_release(&trial.match);
    return fit;
}

/* For a list that has moves beyond column I, and none in it. */
static bool play_either_lettering(struct source *source, const struct move_list *list)
{
    const enum fit all = fit_of(source, list, IMPORT_LETTERS_ALL);
    const enum fit go = fit_of(source, list, IMPORT_LETTERS_GO);
    const int width = source->settings.board.width;
    const int outside = find_move(list, 'a' + width, 'a' + width);
    if (go == PLAYS && outside >= 0 && has_open_size(source, list)) {
        source->line = list->moves[outside].line;
        return source_fail_for(source, IMPORT_NEEDS_LETTERS,
                               text_format("move %d, %s, is past the last column, so the board is "
                                           "wider or these are Go letters, which skip I",
                                           outside + 1, text_quote(list->moves[outside].word).at));
    }
    if (go > all) {
        source_notify(source, "Only Go letters fit, which skip I, so its J is our I.");
        return play(source, list, IMPORT_LETTERS_GO);
    }
    source->guessed_letters = go == all && all != BREAKS_RULES && find_move(list, 'a', 'h') >= 0;
    if (source->guessed_letters && list->count >= LONG_LIST) {
        source->line = 0;
        return source_fail_for(source, IMPORT_NEEDS_LETTERS,
                               text_format("there are moves on both sides of column I and none in "
                                           "it, so these may be Go letters, which skip I"));
    }
    return play(source, list, IMPORT_LETTERS_ALL);
}

bool move_list_open(struct source *source, const struct move_list *list)
{
    if (!choose_game(source, list)) {
        return false;
    }
    const bool is_open = list->letters == IMPORT_LETTERS_UNKNOWN && find_move(list, 'i', 'i') < 0 &&
                         find_move(list, 'j', 'z') >= 0;
    return is_open ? play_either_lettering(source, list) : play(source, list, list->letters);
}
