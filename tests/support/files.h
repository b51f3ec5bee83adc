/* A scratch folder for each test, and whole files in it. */
#ifndef FILES_H
#define FILES_H

#include "match.h"

/* cmocka fixtures. They also point XDG_STATE_HOME there, so the user's own state is left alone. */
int scratch_enter(void **state);
int scratch_leave(void **state);

#define in_scratch(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

struct text scratch_path(const char *name);

void write_file(const char *path, const char *content);

/* Lasts until the next call. NULL if the file cannot be read. */
const char *read_file(const char *path);

/* The same for the one recent game that there must be. */
const char *read_recent_game(void);

/* Waits until a running program has stored a game with that text, in this XDG_STATE_HOME. */
void await_stored(const char *folder, const char *text);

/* Each runs one statement on the database. The first gives its first number, or 0. */
int ask_database(const char *sql);
void change_database(const char *sql);

/* Those in a folder, hidden ones included. */
int count_files(const char *folder);

/* Loads one of our saves, as --load would. Replaces the match only if the file is sound. */
bool load_save(const char *path, struct match *match, struct text *error);

#endif
