/*
 * One connection to tictactoe.db, in the state folder. All work lies between a begin and an end.
 * After a failure the calls in between do nothing, so only the end need be checked.
 */
#ifndef DATABASE_H
#define DATABASE_H

#include "text.h"

#include <sqlite3.h>

/* All zeros is closed. It belongs to one thread at a time. */
struct database {
    sqlite3 *handle;
    int failure; /* SQLite's code for the first one since the begin, or SQLITE_OK */
    struct text cause;
    bool is_alone; /* it locks out all others, so it closes at the end */
    bool is_copy;  /* in memory, and thrown away at the end */
};

/* What a statement's ?1, ?2, ... stand for: the text if there is one, or else the number. */
struct value {
    const char *text;
    int64_t number;
};

#define TEXT(string)                                                                               \
    {                                                                                              \
        .text = (string)                                                                           \
    }
#define NUMBER(integer)                                                                            \
    {                                                                                              \
        .number = (int64_t)(integer)                                                               \
    }
#define VALUES(...) ((const struct value[]){__VA_ARGS__})

/* Makes the file if need be, and waits up to two seconds for another writer. */
void database_begin_writing(struct database *database);

/* Creates nothing, and waits for no writer. Where there is no file, no query has rows. */
void database_begin_reading(struct database *database);

/* Goes on with a reading in a copy, which may be changed. False if none can be made. */
bool database_switch_to_copy(struct database *database);

/* Commits. Or else undoes all, fills `notice` and is false. It sets a damaged file aside. */
bool database_end(struct database *database, struct text *notice);

/* The query lasts until the end. `values` is NULL if it has no parameters. */
sqlite3_stmt *database_query(struct database *database, const char *sql,
                             const struct value values[]);

/* Steps to the next row. False if there is none. */
bool database_next(struct database *database, sqlite3_stmt *query);

/* Never NULL. */
const char *database_text(sqlite3_stmt *query, int column);

/* Runs one statement. Gives the first column of its first row, or 0. */
int64_t database_run(struct database *database, const char *sql, const struct value values[]);

/* For a failure outside SQLite. */
void database_fail(struct database *database, int failure, const char *cause);

/* Moves the log into the file proper, unless another program is using it. It waits for the disk. */
void database_tidy(struct database *database);

void database_close(struct database *database);

#endif
