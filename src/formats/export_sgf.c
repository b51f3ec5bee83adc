/* Writes a game as SGF FF[4]. X is Black, and RU holds the rules and the win length. */
#include "export_parts.h"

#include "import_parts.h"
#include "messages.h"

#include <string.h>

enum { MOVES_PER_LINE = 12 };

static char colour_of(char mark)
{
    return mark == 'X' ? 'B' : 'W';
}

static void write_point(const struct match *match, int box, FILE *out)
{
    const int width = match->settings.board.width;
    fprintf(out, "[%c%c]", 'a' + box % width, 'a' + box / width);
}

/* Five in a row goes by the names of Gomocup's leagues, which other programs know. */
static struct text name_rules(const struct settings *settings)
{
    static const char *const leagues[] = {
        [TTT_STANDARD] = "Freestyle", [TTT_EXACT] = "Standard", [TTT_RENJU] = "Renju"};
    const enum ttt_rules rules = settings->rules;
    if (settings->board.win_length == GOMOKU_WIN_LENGTH && rules < COUNT_OF(leagues) &&
        leagues[rules] != NULL) {
        return text_format("%s", leagues[rules]);
    }
    return text_format("%s, %d in a row",
                       settings_has_default_rules(settings) ? SGF_DEFAULT_RULES
                                                            : ttt_rules_name(rules),
                       settings->board.win_length);
}

static void write_game(const struct settings *settings, FILE *out)
{
    const struct board board = settings->board;
    fprintf(out, "FF[4]GM[%d]CA[UTF-8]AP[tictactoe:%s]SZ[%d", SGF_GOMOKU, ttt_version(),
            board.width);
    if (board.height != board.width) { /* a square must be given as one number */
        fprintf(out, ":%d", board.height);
    }
    fprintf(out, "]\nRU[%s]", name_rules(settings).at);
}

static void write_players_and_result(const struct match *match, FILE *out)
{
    fprintf(out, "PB[%s]PW[%s]", message_player(match, match_side_of(match, 'X')),
            message_player(match, match_side_of(match, 'O')));
    const enum ttt_result result = match_result(match);
    if (result == TTT_TIE) {
        fputs("RE[0]", out);
    } else if (result != TTT_PLAYING) {
        fprintf(out, "RE[%c+%s]", colour_of(match_mark(match, winner_in(result))),
                match->by_resignation != TTT_PLAYING ? "R" : "");
    }
}

static void write_setup(const struct match *match, FILE *out)
{
    const struct position start = setup_start(match);
    fputc('\n', out);
    for (const char *mark = "XO"; *mark != '\0'; mark++) {
        if (memchr(start.marks, *mark, sizeof start.marks) != NULL) {
            fprintf(out, "A%c", colour_of(*mark));
        }
        for (int box = 0; box < ttt_game_box_count(match->game); box++) {
            if (start.marks[box] == *mark) {
                write_point(match, box, out);
            }
        }
    }
    fprintf(out, "PL[%c]", colour_of(start.mover));
}

void export_sgf(const struct match *match, FILE *out)
{
    fputs("(;", out);
    write_game(&match->settings, out);
    write_players_and_result(match, out);
    if (match->setup_key != 0) {
        write_setup(match, out);
    }
    for (int turn = 0; turn < match_turns(match); turn++) {
        fprintf(out, "%s;%c", turn % MOVES_PER_LINE == 0 ? "\n" : "",
                colour_of(match_mark(match, match_side_on_turn(match, turn))));
        write_point(match, match_move_at(match, turn), out);
    }
    fputs(")\n", out);
}
