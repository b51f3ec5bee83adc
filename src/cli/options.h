/* The command line. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "export.h"
#include "import.h"
#include "invitation.h"
#include "theme.h"

#include <stdio.h>

#define DEFAULT_THINK_SECONDS 1.0

enum command {
    COMMAND_PLAY,
    COMMAND_SOLVE,
    COMMAND_ENGINE,
    COMMAND_HOST,
    COMMAND_JOIN,
    COMMAND_PRACTICE,
    COMMAND_ANALYSE,
    COMMAND_GAMES,
    COMMAND_EXPORT,
    COMMAND_LEARN,
    COMMAND_HELP,
    COMMAND_VERSION
};

/* Strings point into the arguments. */
struct options {
    enum command command;
    struct settings settings;
    bool seated;     /* a side option answered the menu's question */
    bool names_game; /* by its rules, board or win length */
    bool names_level;
    bool plain;
    bool quiet;
    bool ascii;
    bool no_color;
    bool no_mouse;
    bool all;
    bool has_seed;
    uint64_t seed;
    double think_seconds; /* INFINITY unless given */
    const char *save_path;
    const char *load_path;
    struct import_hints hints;
    char *const *moves;
    int move_count;
    enum export_format format;
    int game_number;    /* to export; the newest is 1 */
    const char *lesson; /* one that the course has, or NULL */
    enum theme theme;
    int grade; /* 0 unless given */
    bool lan;
    int port; /* NO_PORT unless given */
    struct invitation invitation;
};

/* May reorder argv. On failure `error` names the bad value and what is allowed. */
bool options_read(int argc, char **argv, struct options *options, struct text *error);

void options_print_help(FILE *out);

#endif
