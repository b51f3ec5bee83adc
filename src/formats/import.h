/*
 * Opens a game or a position in any form that people have: a saved game, a move list, a diagram,
 * SGF or Piskvork's .psq. They are told apart by content. See docs/formats.md.
 */
#ifndef IMPORT_H
#define IMPORT_H

#include "setup.h"

enum { IMPORT_MAX_BYTES = 2 << 20, IMPORT_MAX_NESTING = 1000 };

/* How a move list names the columns. Programs of the Go tradition skip the letter I. */
enum import_letters { IMPORT_LETTERS_UNKNOWN, IMPORT_LETTERS_ALL, IMPORT_LETTERS_GO };

/* What the player has said, for whatever a record leaves unsaid. */
struct import_hints {
    struct settings settings; /* the rules, and the default board */
    bool names_board;         /* the size was given, so it is not to be guessed */
    bool names_win_length;    /* which need fit only the board that the record turns out to have */
    char to_move;             /* 'X', 'O' or 0 */
    bool names_rules;
    enum import_letters letters;
};

/* The hint that would settle a doubt. Each front end has its own way to ask for it. */
enum import_need {
    IMPORT_NEEDS_NOTHING,
    IMPORT_NEEDS_BOARD,
    IMPORT_NEEDS_MOVER,
    IMPORT_NEEDS_LETTERS,
    IMPORT_NEEDS_RULES
};

struct opened {
    struct match match; /* between two players unless it is a save; the caller releases it */
    bool is_save;
    struct text summary; /* "Read 15x15 renju, 23 moves, O to move.", and notices; safe to print */
    enum import_need guessed; /* what the summary's last sentence had to assume */
    bool guessed_letters;     /* Go letters would fit as well, which the summary does not say */
};

struct import_error {
    struct text text; /* the line and the cause, with no full stop; safe to print */
    enum import_need need;
};

bool import_bytes(const char *bytes, size_t length, const struct import_hints *hints,
                  struct opened *opened, struct import_error *error);

/* The same for a file, which the error names too. A pipe will do, and NULL is standard input. */
bool import_file(const char *path, const struct import_hints *hints, struct opened *opened,
                 struct import_error *error);

/*
 * Plays a tidied list, which may have move numbers and a result. `seems_numbered` tells that it
 * runs like "1 h8 2 i9", whose numbers were played as boxes.
 */
bool import_play_moves(struct match *match, const char *moves, bool *seems_numbered,
                       struct text *error);

/* For a front end that gets a paste line by line: whether the line could be part of a diagram. */
bool import_is_diagram_line(const char *line);

#endif
