#include "files.h"

#include "database.h"
#include "import.h"
#include "testing.h"
#include "waiting.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static struct text scratch;

int scratch_enter(void **state)
{
    (void)state;
    scratch = text_format("/tmp/tictactoe-test-XXXXXX");
    return mkdtemp(scratch.at) == NULL || chdir(scratch.at) != 0 ||
           setenv("XDG_STATE_HOME", scratch.at, 1) != 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

int scratch_leave(void **state)
{
    (void)state;
    return chdir("/") != 0 || nftw(scratch.at, remove_entry, 8, FTW_DEPTH | FTW_PHYS) != 0;
}

struct text scratch_path(const char *name)
{
    return text_format("%s/%s", scratch.at, name);
}

void write_file(const char *path, const char *content)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(content, file);
    assert_int_equal(fclose(file), 0);
}

const char *read_file(const char *path)
{
    static char content[1 << 17];
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return NULL;
    }
    content[fread(content, 1, sizeof content - 1, file)] = '\0';
    fclose(file);
    return content;
}

int count_files(const char *folder)
{
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return 0;
    }
    int count = -2; /* for . and .. */
    while (readdir(listing) != NULL) {
        count++;
    }
    closedir(listing);
    return count;
}

static void finish(struct database *database)
{
    struct text notice = {""};
    database_end(database, &notice);
    database_close(database);
    assert_string_equal(notice.at, "");
}

int ask_database(const char *sql)
{
    struct database database = {0};
    database_begin_reading(&database);
    const int64_t number = database_run(&database, sql, NULL);
    finish(&database);
    return (int)number;
}

void change_database(const char *sql)
{
    struct database database = {0};
    database_begin_writing(&database);
    database_run(&database, sql, NULL);
    finish(&database);
}

void await_stored(const char *folder, const char *text)
{
    struct database database = {0};
    bool is_stored = false;
    setenv("XDG_STATE_HOME", scratch_path(folder).at, 1);
    for (int tries = 0; tries < 2000 && !is_stored; tries++) {
        wait_for_input(-1, 10);
        database_begin_reading(&database);
        is_stored = database_run(&database, "SELECT 1 FROM games WHERE instr(save, ?)",
                                 VALUES(TEXT(text))) != 0;
        database_end(&database, &(struct text){""});
    }
    database_close(&database);
    setenv("XDG_STATE_HOME", scratch.at, 1);
    assert_true(is_stored);
}

const char *read_recent_game(void)
{
    static struct text save;
    struct database database = {0};
    database_begin_reading(&database);
    sqlite3_stmt *query = database_query(&database, "SELECT save FROM games", NULL);
    assert_true(database_next(&database, query));
    save = text_format("%s", database_text(query, 0));
    assert_false(database_next(&database, query));
    finish(&database);
    return save.at;
}

bool load_save(const char *path, struct match *match, struct text *error)
{
    struct opened opened = {0};
    struct import_error refusal;
    if (!import_file(path, &(struct import_hints){.settings = settings_default()}, &opened,
                     &refusal)) {
        *error = refusal.text;
        return false;
    }
    assert_true(opened.is_save);
    match_release(match);
    *match = opened.match;
    return true;
}
