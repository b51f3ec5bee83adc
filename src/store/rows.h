/* Puts the game's things into the tables, inside the caller's transaction, and takes them out. */
#ifndef ROWS_H
#define ROWS_H

#include "database.h"
#include "match.h"

#include <time.h>

/* How the tables name a game: "standard 15x15 5". */
struct text rows_game_name(const struct settings *settings);

/* Sets the rules, the board and the usual level. False, with no change, if it names no game. */
bool rows_read_game_name(const char *name, struct settings *settings);

/* Replaces the match with the saved game in that column. False if it does not load. */
bool rows_read_match(sqlite3_stmt *query, int column, struct match *match);

struct game_row {
    const struct match *match; /* its is_aided is kept too */
    uint64_t id;               /* with ID_OF_HOST or ID_OF_GUEST for a game with a friend */
    uint64_t version;          /* unique, and not 0; a row that has it already stays as it is */
    time_t played_at;
    bool is_counted; /* in the record; an imported game is not, since the totals hold it */
};

void rows_add_game(struct database *database, struct game_row row);

/* How to meet the friend of that game again, in place of any earlier way. */
void rows_set_invitation(struct database *database, uint64_t id, const char *memo);

/* Adds imported results at that game and level. The player is side one. */
void rows_add_total(struct database *database, const struct settings *settings,
                    enum ttt_result result, bool is_aided, int count);

/* The imported run of wins, or if negative of losses, which the counted games carry on. */
void rows_set_run(struct database *database, const struct settings *settings, int run);

/* The one added last is the grade. */
void rows_add_grade(struct database *database, const struct settings *settings, int tenths,
                    time_t set_at);

struct schedule {
    int step;
    int showings;
    time_t due_at;
};

/* The side to move went wrong next. A position that is there already keeps its schedule. */
void rows_add_mistake(struct database *database, const struct match *position,
                      struct schedule schedule);

/* Notes that the game with this match_key has been searched for mistakes. */
void rows_add_searched(struct database *database, uint64_t key);

void rows_set_menu(struct database *database, const struct preferences *preferences);

#endif
