/* Adds what the old files hold to the tables, inside the caller's transaction. */
#ifndef OLD_ROWS_H
#define OLD_ROWS_H

#include "old_lines.h"
#include "rows.h"

/*
 * It replaces an earlier state of the game whose version is in the table `imported`, which shows
 * that nobody has played on from it here.
 */
void old_rows_add_game(struct database *database, struct game_row row);

struct old_ledger {
    struct database *database;
    time_t written_at;
};

/* An old_line_taker, whose context is a struct old_ledger. */
void old_rows_add_line(const struct old_line *line, void *context);

/* Where the totals end so far. */
int64_t old_rows_last_total(struct database *database);

/*
 * Follows the lines of a record.txt, which began after that total. `aside` is the free name that
 * the file is to move to. `has_known_game` says that a game beside it has come in before.
 */
void old_rows_end_record(struct database *database, int64_t after, const char *aside,
                         bool has_known_game);

#endif
