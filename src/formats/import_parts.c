/* The steps that every form of record takes: its lines, its board, its start and its moves. */
#include "import_parts.h"

#include "notation.h"

#include <string.h>

bool source_fail(struct source *source, struct text cause)
{
    source->cause = cause;
    return false;
}

bool source_fail_for(struct source *source, enum import_need need, struct text cause)
{
    source->need = need;
    return source_fail(source, cause);
}

void source_notify(struct source *source, const char *sentence)
{
    source->notices = text_format("%s %s", source->notices.at, sentence);
}

char *source_next_line(struct source *source)
{
    while (*source->rest != '\0') {
        char *line = source->rest;
        char *end = line + strcspn(line, "\r\n");
        source->rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        source->line++;
        *end = '\0';
        text_tidy(line);
        line += strspn(line, "> ");
        /* "#5" may mean box 5, and "# . #" may be stones. Nor is one in a tag or link a comment. */
        char *mark = import_list_has_frame(line) ? NULL : strchr(line, '#');
        if (mark != NULL && !text_is_digit(mark[1]) &&
            (line[strspn(line, "#.xXoO ")] != '\0' || strpbrk(line, ".xXoO") == NULL)) {
            source->hints_at_rules |=
                source_mentions(mark, "renju") || source_mentions(mark, "exact");
            *mark = '\0';
            text_tidy(line);
        }
        if (*line != '\0' && strcmp(line, "```") != 0) {
            return line;
        }
    }
    return NULL;
}

bool source_mentions(const char *text, const char *word)
{
    for (; *text != '\0'; text++) {
        size_t same = 0;
        while (word[same] != '\0' && text_lower(text[same]) == word[same]) {
            same++;
        }
        if (word[same] == '\0') {
            return true;
        }
    }
    return false;
}

bool source_is_among(const char *word, const char *list)
{
    struct text spaced = text_format(" %s ", word);
    for (char *letter = spaced.at; *letter != '\0'; letter++) {
        *letter = (char)text_lower(*letter);
    }
    return source_mentions(list, spaced.at);
}

bool source_set_rules(struct source *source, enum ttt_rules rules)
{
    const enum ttt_rules before = source->settings.rules;
    const struct board board = source->settings.board;
    if (rules != before && (source->has_own_rules || source->hints->names_rules)) {
        return source_fail(source,
                           text_format("the rules are %s, but %s was %s", ttt_rules_name(rules),
                                       ttt_rules_name(before),
                                       source->hints->names_rules ? "asked for" : "stated before"));
    }
    source->has_own_rules = true;
    if (rules != before) {
        settings_read_rules(ttt_rules_name(rules), &source->settings, &source->cause);
        source->settings.board = source->hints->names_board ? board : source->settings.board;
    }
    return true;
}

bool source_set_board(struct source *source, int width, int height, int win_length)
{
    const struct import_hints *hints = source->hints;
    const struct board given = hints->settings.board;
    struct settings *settings = &source->settings;
    if (hints->names_board && (width != given.width || height != given.height)) {
        return source_fail(source, text_format("the board is %dx%d, but %dx%d was asked for", width,
                                               height, given.width, given.height));
    }
    if (!settings_read_size(text_format("%dx%d", width, height).at, settings, &source->cause)) {
        return false;
    }
    if (hints->names_win_length) {
        win_length = given.win_length;
    } else if (win_length == 0 || (win_length > width && win_length > height)) {
        win_length = settings->board.win_length;
    }
    return settings_read_win_length(text_format("%d", win_length).at, &settings->board,
                                    &source->cause) &&
           settings_check(settings, &source->cause);
}

bool source_set_game(struct source *source, const struct settings *game)
{
    const struct import_hints *hints = source->hints;
    const struct settings *given = &hints->settings;
    if (!source_set_rules(source, game->rules)) {
        return false;
    }
    if (hints->names_win_length && given->board.win_length != game->board.win_length) {
        return source_fail(source, text_format("%d in a row wins, but %d was asked for",
                                               game->board.win_length, given->board.win_length));
    }
    return source_set_board(source, game->board.width, game->board.height, game->board.win_length);
}

static bool infer_mover(struct source *source, struct position *position)
{
    int crosses = 0;
    int noughts = 0;
    for (size_t box = 0; box < COUNT_OF(position->marks); box++) {
        crosses += position->marks[box] == 'X';
        noughts += position->marks[box] == 'O';
    }
    position->mover = crosses > noughts ? 'O' : 'X';
    if (crosses == noughts && crosses > 0) {
        source->guessed = IMPORT_NEEDS_MOVER;
    }
    return (crosses <= noughts + 1 && noughts <= crosses + 1) ||
           source_fail_for(
               source, IMPORT_NEEDS_MOVER,
               text_format("X has %d marks and O has %d, so the side to move is not known", crosses,
                           noughts));
}

bool source_start(struct source *source, struct position *position)
{
    if (position->mover == 0) {
        position->mover = source->hints->to_move;
    }
    if (position->mover == 0 && !infer_mover(source, position)) {
        return false;
    }
    if (memcmp(position, &(struct position){.mover = 'X'}, sizeof *position) != 0) {
        return setup_match(&source->match, &source->settings, position, &source->cause);
    }
    const enum ttt_status status = match_start(&source->match, &source->settings);
    return status == TTT_OK || source_fail(source, text_format("%s", ttt_status_text(status)));
}

bool source_play(struct source *source, const char *word, bool is_last)
{
    const struct ttt_game *game = source->match.game;
    const struct settings *settings = &source->match.settings;
    if (match_play(&source->match, notation_read_move(game, word, &source->cause)) == TTT_OK) {
        return true;
    }
    const int box = notation_read(settings->board, word);
    const int turns = match_turns(&source->match);
    const enum ttt_result result = match_result(&source->match);
    if (is_last && ttt_game_check_move(game, box) == TTT_NOT_ALLOWED &&
        ttt_game_foul(game, box, NULL) != TTT_NO_FOUL) {
        source_notify(source, text_format("X lost by the next move, %s, a forbidden %s.",
                                          notation_name(settings->board, box).at,
                                          ttt_foul_name(ttt_game_foul(game, box, NULL)))
                                  .at);
        return true;
    }
    if (box != TTT_NO_BOX && result != TTT_PLAYING && result != TTT_TIE &&
        settings_has_default_rules(settings) && !source->has_own_rules &&
        settings->board.win_length == GOMOKU_WIN_LENGTH) {
        return source_fail_for(source, IMPORT_NEEDS_RULES,
                               text_format("%s; move %d made a line of five or more, so the record "
                                           "may be of exactly five, and not of freestyle",
                                           source->cause.at, turns));
    }
    return false;
}
