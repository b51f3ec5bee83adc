/* Reads the command line, and checks that its parts go together. */
#include "options.h"

#include "course.h"
#include "listener.h"
#include "messages.h"
#include "option_table.h"

#include <getopt.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    WORD_CODE = 1,   /* from getopt_long, for an argument that is no option */
    FIRST_CODE = 256 /* for getopt_long, above every short option */
};

static const char *const command_names[] = {"a game",   "solve",   "engine", "host",   "join",
                                            "practice", "analyse", "games",  "export", "learn"};
static const char *const other_spellings[COUNT_OF(command_names)] = {
    [COMMAND_PRACTICE] = "practise", [COMMAND_ANALYSE] = "analyze"};

static struct text describe_misuse(int code, const char *argument)
{
    if (optopt < FIRST_CODE) {
        const char short_option[] = {'-', (char)optopt, '\0'};
        return text_format(
            "%s is not an option, or is short for several; see 'tictactoe --help' for the list",
            text_quote(optopt != 0 ? short_option : argument).at);
    }
    const enum option_id id = (enum option_id)(optopt - FIRST_CODE);
    return code == ':'
               ? text_format("--%s needs a value: --%s %s (%s)", option_table[id].name,
                             option_table[id].name, option_table[id].value, option_help(id).at)
               : text_format("%s is wrong; --%s takes no value", text_quote(argument).at,
                             option_table[id].name);
}

/*
 * Fills `given` with each option's value, or "" if it takes none. The last use counts. The other
 * words are gathered from argv[1] on.
 */
static bool collect(int argc, char **argv, const char *given[OPTIONS], int *word_count,
                    struct text *error)
{
    struct option known[OPTIONS + 1] = {0};
    for (int id = 0; id < OPTIONS; id++) {
        const int argument = option_table[id].value != NULL ? required_argument : no_argument;
        known[id] = (struct option){option_table[id].name, argument, NULL, FIRST_CODE + id};
    }
    optind = 0;
    for (int code = 0; (code = getopt_long(argc, argv, "-:h", known, NULL)) != -1;) {
        if (code == WORD_CODE) {
            argv[++*word_count] = optarg;
            continue;
        }
        code = code == 'h' ? FIRST_CODE + HELP : code;
        if (code < FIRST_CODE) {
            *error = describe_misuse(code, argv[optind - 1]);
            return false;
        }
        given[code - FIRST_CODE] = optarg != NULL ? optarg : "";
    }
    while (optind < argc) { /* after "--" */
        argv[++*word_count] = argv[optind++];
    }
    return true;
}

static bool read_port(const char *word, int *port, struct text *error)
{
    const bool is_port = text_to_int(word, 0, MAX_PORT, port);
    if (!is_port) {
        *error = text_format("%s is not a port; use 1 to %d, or 0 for any free one",
                             text_quote(word).at, MAX_PORT);
    }
    return is_port;
}

static bool read_game_number(const char *word, struct options *options, struct text *error)
{
    if (options->all || options->load_path != NULL) {
        *error = text_format("%s is one too many; give a game's number, --all or --load",
                             text_quote(word).at);
        return false;
    }
    const bool is_number = text_to_int(word, 1, INT_MAX, &options->game_number);
    if (!is_number) {
        *error = text_format("%s is not a game's number; use one that 'tictactoe games' lists, or "
                             "--load for a file",
                             text_quote(word).at);
    }
    return is_number;
}

/* Reads the words that follow the command's name. */
static bool read_operands(char *const *words, int count, struct options *options,
                          struct text *error)
{
    const enum command command = options->command;
    const int most = command == COMMAND_HOST || command == COMMAND_JOIN ||
                     command == COMMAND_EXPORT || command == COMMAND_LEARN;
    if (command == COMMAND_SOLVE || command == COMMAND_ANALYSE) {
        options->moves = words;
        options->move_count = count;
        return true;
    }
    if (count > most) {
        *error = text_format("%s is one word too many; %s takes only options%s",
                             text_quote(words[most]).at, command_names[command],
                             most > 0 ? " and one word" : "");
        return false;
    }
    if (command == COMMAND_JOIN && count == 0) {
        *error =
            text_format("join needs the invitation, HOST:PORT/CODE, that 'tictactoe host' shows");
        return false;
    }
    if (command == COMMAND_LEARN && count > 0) {
        options->lesson = words[0];
        return true;
    }
    if (command == COMMAND_EXPORT && count > 0) {
        return read_game_number(words[0], options, error);
    }
    return count == 0 ||
           (command == COMMAND_JOIN ? invitation_read(words[0], &options->invitation, error)
                                    : read_port(words[0], &options->port, error));
}

static bool read_command(char *const *words, int count, struct options *options, struct text *error)
{
    for (enum command known = COMMAND_SOLVE; known < COUNT_OF(command_names) && count > 0;
         known++) {
        if (strcmp(words[0], command_names[known]) == 0 ||
            (other_spellings[known] != NULL && strcmp(words[0], other_spellings[known]) == 0)) {
            options->command = known;
            return read_operands(words + 1, count - 1, options, error);
        }
    }
    if (count > 0) {
        *error = text_format(
            "%s is not a command; use learn, practice, analyse, host, join, games, export, solve, "
            "engine, or none to play",
            text_quote(words[0]).at);
    }
    return count == 0;
}

/* The commands in the set, as "a game, solve or host". */
static struct text name_commands(int commands)
{
    struct text names = {""};
    for (size_t known = 0; known < COUNT_OF(command_names); known++) {
        if ((commands >> known & 1) != 0) {
            text_list(&names, command_names[known], commands >> known == 1);
        }
    }
    return names;
}

static bool check_use(const char *const given[OPTIONS], enum command command, struct text *error)
{
    for (enum option_id id = 0; id < OPTIONS; id++) {
        if (given[id] == NULL) {
            continue;
        }
        if ((option_table[id].commands & 1 << command) == 0) {
            *error =
                text_format("--%s does not go with %s; it is for %s", option_table[id].name,
                            command_names[command], name_commands(option_table[id].commands).at);
            return false;
        }
        if ((id == SAVE || id == LOAD) && given[id][0] == '\0') {
            *error = text_format("--%s needs the name of a file", option_table[id].name);
            return false;
        }
    }
    return true;
}

static bool read_seating(const char *const given[OPTIONS], struct options *options,
                         struct text *error)
{
    static const enum option_id ids[SEATINGS] = {FIRST, SECOND, TWO_PLAYERS};
    for (enum seating seating = 0; seating < SEATINGS; seating++) {
        if (given[ids[seating]] == NULL) {
            continue;
        }
        if (options->seated) {
            *error = text_format("--%s is one too many; use one of --first, --second and "
                                 "--two-players",
                                 option_table[ids[seating]].name);
            return false;
        }
        options->seated = true;
        settings_seat(&options->settings, seating);
    }
    return true;
}

static bool read_think(const char *word, double *seconds, struct text *error)
{
    char *end = NULL;
    *seconds = strtod(word, &end);
    if (strspn(word, "0123456789.eE+-") == strlen(word) && *end == '\0' && *seconds > 0 &&
        isfinite(*seconds)) {
        return true;
    }
    *error = text_format("%s is not a thinking time; use seconds above 0, such as 0.5",
                         text_quote(word).at);
    return false;
}

static bool read_seed(const char *word, uint64_t *seed, struct text *error)
{
    const char *cursor = word;
    if (text_scan_number(&cursor, UINT64_MAX, seed) && *cursor == '\0') {
        return true;
    }
    *error = text_format("%s is not a seed; use a whole number from 0 to %ju", text_quote(word).at,
                         (uintmax_t)UINT64_MAX);
    return false;
}

/* A record may bring a board of its own, so only its reader can tell whether --win fits. */
static bool leaves_win_to_record(const char *const given[OPTIONS])
{
    return given[WIN] != NULL && given[LOAD] != NULL && given[BOARD] == NULL;
}

static bool read_settings(const char *const given[OPTIONS], struct settings *settings,
                          struct text *error)
{
    settings->alternate = given[ALTERNATE] != NULL;
    return (given[RULES] == NULL || settings_read_rules(given[RULES], settings, error)) &&
           (given[LEVEL] == NULL || settings_read_level(given[LEVEL], &settings->level, error)) &&
           (given[BOARD] == NULL || settings_read_size(given[BOARD], settings, error)) &&
           (given[WIN] == NULL || leaves_win_to_record(given) ||
            settings_read_win_length(given[WIN], &settings->board, error)) &&
           settings_check(settings, error);
}

static bool read_letters(const char *const given[OPTIONS], enum import_letters *letters,
                         struct text *error)
{
    const char *word = given[LETTERS];
    *letters = text_equals(word, "go") ? IMPORT_LETTERS_GO : IMPORT_LETTERS_ALL;
    if (!text_equals(word, "go") && !text_equals(word, "all")) {
        *error = text_format("%s is not a lettering; use go, which skips I, or all",
                             text_quote(word).at);
        return false;
    }
    if (given[LOAD] == NULL) {
        *error = text_format("--letters is for a move list in a file; give that with --load");
    }
    return given[LOAD] != NULL;
}

static bool read_hints(const char *const given[OPTIONS], struct options *options,
                       struct text *error)
{
    const char *mover = given[TO_MOVE];
    options->hints = (struct import_hints){.settings = options->settings,
                                           .names_board = given[BOARD] != NULL,
                                           .names_win_length = given[WIN] != NULL,
                                           .names_rules = given[RULES] != NULL};
    if (leaves_win_to_record(given) && !text_to_int(given[WIN], BOARD_MIN_SIDE, BOARD_MAX_SIDE,
                                                    &options->hints.settings.board.win_length)) {
        *error = text_format("%s is not a win length; use %d to %d", text_quote(given[WIN]).at,
                             BOARD_MIN_SIDE, BOARD_MAX_SIDE);
        return false;
    }
    if (given[LETTERS] != NULL && !read_letters(given, &options->hints.letters, error)) {
        return false;
    }
    if (mover == NULL) {
        return true;
    }
    options->hints.to_move = text_equals(mover, "o") ? 'O' : 'X';
    if (!text_equals(mover, "x") && !text_equals(mover, "o")) {
        *error = text_format("%s is not a side to move; use x or o", text_quote(mover).at);
        return false;
    }
    if (given[LOAD] == NULL) {
        *error = text_format("--to-move is for a diagram; give that with --load");
    }
    return given[LOAD] != NULL;
}

/* An option that would be ignored is refused: a kept game is printed as it is. */
static bool read_export(const char *const given[OPTIONS], struct options *options,
                        struct text *error)
{
    if (given[ALL] != NULL && given[LOAD] != NULL) {
        *error = text_format("--all is for the kept games; give that or --load");
        return false;
    }
    if (options->names_game && given[LOAD] == NULL) {
        *error = text_format("with export, --rules, --board and --win are for the file of --load");
        return false;
    }
    return given[FORMAT] == NULL || export_read_format(given[FORMAT], &options->format, error);
}

static bool check_lesson(const struct options *options, struct text *error)
{
    const struct settings *settings = &options->settings;
    const int count = course_count(settings);
    if (count == 0) {
        *error = text_format("there is no course for %s; try practice, or another board",
                             message_game(settings).at);
        return false;
    }
    if (options->lesson == NULL || course_find(settings, options->lesson) != NO_LESSON) {
        return true;
    }
    struct text names = {""};
    for (int lesson = 0; lesson < count; lesson++) {
        text_list(&names, course_lesson(settings, lesson)->name, lesson + 1 == count);
    }
    *error = text_format("%s is not a lesson of this game; use %s", text_quote(options->lesson).at,
                         names.at);
    return false;
}

static bool read_grade(const char *word, int *grade, struct text *error)
{
    const bool is_grade = text_to_int(word, MIN_GRADE, MAX_GRADE, grade);
    if (!is_grade) {
        *error = text_format("%s is not a grade; use %d to %d", text_quote(word).at, MIN_GRADE,
                             MAX_GRADE);
    }
    return is_grade;
}

bool options_read(int argc, char **argv, struct options *options, struct text *error)
{
    const char *given[OPTIONS] = {0};
    int word_count = 0;
    if (!collect(argc, argv, given, &word_count, error)) {
        return false;
    }
    *options = (struct options){
        .settings = settings_default(),
        .names_game = given[RULES] != NULL || given[BOARD] != NULL || given[WIN] != NULL,
        .names_level = given[LEVEL] != NULL,
        .plain = given[PLAIN] != NULL || given[QUIET] != NULL,
        .quiet = given[QUIET] != NULL,
        .ascii = given[ASCII] != NULL,
        .no_color = given[NO_COLOR] != NULL,
        .no_mouse = given[NO_MOUSE] != NULL,
        .all = given[ALL] != NULL,
        .has_seed = given[SEED] != NULL,
        .format = EXPORT_SAVE,
        .game_number = 1,
        .lan = given[LAN] != NULL,
        .port = NO_PORT,
        .think_seconds = INFINITY,
        .save_path = given[SAVE],
        .load_path = given[LOAD],
    };
    if (given[HELP] != NULL || given[VERSION] != NULL) {
        options->command = given[HELP] != NULL ? COMMAND_HELP : COMMAND_VERSION;
        return true;
    }
    return read_command(argv + 1, word_count, options, error) &&
           check_use(given, options->command, error) && read_seating(given, options, error) &&
           read_settings(given, &options->settings, error) && read_hints(given, options, error) &&
           (options->command != COMMAND_EXPORT || read_export(given, options, error)) &&
           (options->command != COMMAND_LEARN || check_lesson(options, error)) &&
           (given[THEME] == NULL ||
            theme_read(given[THEME], &options->settings, &options->theme, error)) &&
           (given[GRADE] == NULL || read_grade(given[GRADE], &options->grade, error)) &&
           (given[THINK] == NULL || read_think(given[THINK], &options->think_seconds, error)) &&
           (given[SEED] == NULL || read_seed(given[SEED], &options->seed, error));
}
