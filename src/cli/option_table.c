/* Lists the options, and prints them for --help. */
#include "option_table.h"

enum {
    PLAY = 1 << COMMAND_PLAY,
    SOLVE = 1 << COMMAND_SOLVE,
    HOST = 1 << COMMAND_HOST,
    JOIN = 1 << COMMAND_JOIN,
    PRACTICE = 1 << COMMAND_PRACTICE,
    ANALYSE = 1 << COMMAND_ANALYSE,
    EXPORT = 1 << COMMAND_EXPORT,
    LEARN = 1 << COMMAND_LEARN,
    WITH_POSITION = PLAY | HOST | SOLVE | ANALYSE | EXPORT,
    WITH_BOARD = WITH_POSITION | PRACTICE | LEARN,
    ANY = WITH_BOARD | JOIN | 1 << COMMAND_ENGINE | 1 << COMMAND_GAMES
};

const struct option_row option_table[OPTIONS] = {
    [FIRST] = {"first", NULL, PLAY | HOST, "skip the menu; you start"},
    [SECOND] = {"second", NULL, PLAY | HOST, "skip the menu; the other side starts"},
    [TWO_PLAYERS] = {"two-players", NULL, PLAY, "skip the menu; two people share the keyboard"},
    [ALTERNATE] = {"alternate", NULL, PLAY | HOST, "the other side starts each new game"},
    [LEVEL] = {"level", "LEVEL", PLAY | ANALYSE, NULL},
    [RULES] = {"rules", "RULES", WITH_BOARD, NULL},
    [BOARD] = {"board", "WxH", WITH_BOARD, "sides from 3 to 20, or one number for a square"},
    [WIN] = {"win", "K", WITH_BOARD, "marks in a row that win; 3, 4 or 5 by default"},
    [THINK] = {"think", "SECONDS", ANY, "the most the computer may take; 1 a move by default"},
    [SAVE] = {"save", "FILE", PLAY | HOST | JOIN | ANALYSE,
              "write the game to FILE after every move"},
    [LOAD] = {"load", "FILE", WITH_POSITION, "open a saved game, move list, diagram, SGF or .psq"},
    [TO_MOVE] = {"to-move", "x|o", WITH_POSITION, "the side to move in a diagram"},
    [LETTERS] = {"letters", "go|all", WITH_POSITION, "whether a move list skips the letter I"},
    [PLAIN] = {"plain", NULL, ANY, "play line by line, as in a pipe"},
    [QUIET] = {"quiet", NULL, PLAY | HOST | JOIN | PRACTICE | ANALYSE | LEARN,
               "line by line, and print the board only when asked"},
    [ASCII] = {"ascii", NULL, ANY, "draw with plain characters"},
    [NO_COLOR] = {"no-color", NULL, ANY, "draw without colour, as with NO_COLOR"},
    [NO_MOUSE] = {"no-mouse", NULL, ANY, "leave the mouse to the terminal"},
    [SEED] = {"seed", "N", ANY, "make the computer's random choices repeatable"},
    [ALL] = {"all", NULL, SOLVE | EXPORT, "with solve: rate every move; with export: every game"},
    [FORMAT] = {"format", "FORMAT", EXPORT, NULL},
    [THEME] = {"theme", "THEME", PRACTICE, "with practice: one kind of puzzle, such as defend"},
    [GRADE] = {"grade", "N", PRACTICE, "with practice: puzzles of that grade, from 1 to 9"},
    [LAN] = {"lan", NULL, HOST, "with host: let the friend join from another machine"},
    [HELP] = {"help", NULL, ANY, "show this help; -h does too"},
    [VERSION] = {"version", NULL, ANY, "show the version"},
};

struct text option_help(enum option_id id)
{
    struct text help = {""};
    if (id == LEVEL) {
        for (enum ttt_level level = TTT_EASY; level <= TTT_EXPERT; level++) {
            text_list(&help, settings_level_name(level), level == TTT_EXPERT);
        }
    } else if (id == RULES) {
        for (enum ttt_rules rules = 0; ttt_rules_name(rules) != NULL; rules++) {
            text_list(&help, ttt_rules_name(rules), ttt_rules_name(rules + 1) == NULL);
        }
    } else if (id == FORMAT) {
        for (enum export_format format = 0; format < EXPORT_FORMATS; format++) {
            text_list(&help, export_format_name(format), format + 1 == EXPORT_FORMATS);
        }
    } else {
        help = text_format("%s", option_table[id].help);
    }
    return help;
}

void options_print_help(FILE *out)
{
    fputs("Usage: tictactoe [OPTION]...                    play; press ? for the keys\n"
          "       tictactoe learn [OPTION]... [LESSON]     take that lesson, or your next one\n"
          "       tictactoe practice [OPTION]...           solve puzzles, and your own mistakes\n"
          "       tictactoe analyse [OPTION]... [MOVE]...  study any position or game\n"
          "       tictactoe host [OPTION]... [PORT]        wait for a friend in another terminal\n"
          "       tictactoe join [OPTION]... INVITATION    play the friend who sent it\n"
          "       tictactoe games                          list the kept games, newest first\n"
          "       tictactoe export [OPTION]... [N]         print game N, or the newest, as a save\n"
          "       tictactoe solve [OPTION]... [MOVE]...    prove who wins after the moves\n"
          "       tictactoe engine [OPTION]...             speak the Gomocup protocol\n\n",
          out);
    for (enum option_id id = 0; id < OPTIONS; id++) {
        const char *value = option_table[id].value != NULL ? option_table[id].value : "";
        fprintf(out, "  --%-16s%s\n", text_format("%s %s", option_table[id].name, value).at,
                option_help(id).at);
    }
    fputs("\nName a box by its number from 1, row by row, or by a coordinate: a1 is top left.\n"
          "The default level is ranked under the standard rules, and medium under others.\n",
          out);
}
