/* What the readers of the several forms share. Others use import.h. */
#ifndef IMPORT_PARTS_H
#define IMPORT_PARTS_H

#include "import.h"

enum { GOMOKU_SIDE = 15, GOMOKU_WIN_LENGTH = 5, SGF_GOMOKU = 4 };

/* To gomoku programs, "standard" means exactly five. */
#define SGF_DEFAULT_RULES "freestyle"

#define RULES_OF_GO " japanese chinese korean aga nz goe ing "

#define MORE_GAMES "It holds more than one game; this is the first."

/* One attempt to read a record. */
struct source {
    const struct import_hints *hints;
    char *rest; /* the text that is still to be read */
    int line;   /* that an error names, from 1; 0 for none */
    struct text cause;
    enum import_need need;    /* of the cause */
    enum import_need guessed; /* for want of a hint */
    bool guessed_letters;
    struct text notices; /* sentences, each after a space */
    bool has_own_rules;
    bool hints_at_rules; /* in a comment, which states nothing */
    struct settings settings;
    struct match match;
};

/* Always false. */
bool source_fail(struct source *source, struct text cause);
bool source_fail_for(struct source *source, enum import_need need, struct text cause);
void source_notify(struct source *source, const char *sentence);

/* Cuts off the next line that has text, without its comment and quoting. NULL after the last. */
char *source_next_line(struct source *source);

/* Whether the text has the word, which is in lower case, in either case. */
bool source_mentions(const char *text, const char *word);

/* Whether the word, in either case, is in the list, where each has a space on both sides. */
bool source_is_among(const char *word, const char *list);

/* Takes the rules that a record states, unless the player asked for others. The board comes after.
 */
bool source_set_rules(struct source *source, enum ttt_rules rules);

/* The same for another program's name or number for them. Rules that we do not play are refused. */
bool import_rules(struct source *source, const char *name);

/* Sets the board of `settings`, if the hints allow. A `win_length` of 0 is the usual one. */
bool source_set_board(struct source *source, int width, int height, int win_length);

/* Takes the rules and board that a record states in full, unless the player asked for others. */
bool source_set_game(struct source *source, const struct settings *game);

/* Starts the match on that board. With no mover, the hints or the counts of marks give one. */
bool source_start(struct source *source, struct position *position);

/* Plays the box of that name. A forbidden move that ends the record is left out, with a notice. */
bool source_play(struct source *source, const char *word, bool is_last);

/* Each reads all of `rest` into `match`. */
bool import_list(struct source *source);
bool import_diagram(struct source *source);
bool import_psq(struct source *source);
bool import_sgf(struct source *source);

/* Sets the game, fills `start`, and moves `line` past the colon, perhaps to a later line. */
bool import_heading(struct source *source, const char **line, struct position *start);

/* Whether a line from source_next_line shows that the text has that form. */
bool import_list_starts(const char *line);
bool import_list_has_frame(const char *line); /* a tag or a link */
bool import_heading_starts(const char *line);
bool import_psq_starts(const char *line);
bool import_diagram_has_row(const char *line);

#endif
