/* Opens the file, brings its tables up to date, and turns each failure into one notice. */
#include "database.h"

#include "schema.h"
#include "state_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char FILE_NAME[] = "tictactoe.db";

/* A reader can be held up only for the moment in which a log is recovered. */
enum { WRITER_PATIENCE_MS = 2000, READER_PATIENCE_MS = 50 };

void database_fail(struct database *database, int failure, const char *cause)
{
    if (database->failure == SQLITE_OK) {
        database->failure = failure;
        database->cause = text_printable(cause);
    }
}

static bool is_sound(const struct database *database)
{
    return database->handle != NULL && database->failure == SQLITE_OK;
}

static void check(struct database *database, int code)
{
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
        const int cause = code == SQLITE_IOERR || code == SQLITE_CANTOPEN
                              ? sqlite3_system_errno(database->handle)
                              : 0;
        database_fail(database, code,
                      cause != 0 ? strerror(cause) : sqlite3_errmsg(database->handle));
    }
}

static void execute(struct database *database, const char *script)
{
    if (is_sound(database)) {
        check(database, sqlite3_exec(database->handle, script, NULL, NULL, NULL));
    }
}

sqlite3_stmt *database_query(struct database *database, const char *sql,
                             const struct value values[])
{
    sqlite3_stmt *query = NULL;
    if (is_sound(database)) {
        check(database, sqlite3_prepare_v2(database->handle, sql, -1, &query, NULL));
    }
    for (int i = 0; values != NULL && i < sqlite3_bind_parameter_count(query); i++) {
        check(database, values[i].text != NULL
                            ? sqlite3_bind_text(query, i + 1, values[i].text, -1, SQLITE_TRANSIENT)
                            : sqlite3_bind_int64(query, i + 1, values[i].number));
    }
    return query;
}

bool database_next(struct database *database, sqlite3_stmt *query)
{
    const int code = is_sound(database) ? sqlite3_step(query) : SQLITE_DONE;
    check(database, code);
    return code == SQLITE_ROW;
}

const char *database_text(sqlite3_stmt *query, int column)
{
    const unsigned char *text = sqlite3_column_text(query, column);
    return text != NULL ? (const char *)text : "";
}

int64_t database_run(struct database *database, const char *sql, const struct value values[])
{
    sqlite3_stmt *query = database_query(database, sql, values);
    const int64_t first = database_next(database, query) ? sqlite3_column_int64(query, 0) : 0;
    sqlite3_finalize(query);
    return first;
}

void database_tidy(struct database *database)
{
    if (database->handle != NULL) {
        sqlite3_busy_timeout(database->handle, 0);
        sqlite3_wal_checkpoint_v2(database->handle, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    }
}

void database_close(struct database *database)
{
    sqlite3_close(database->handle);
    database->handle = NULL;
    database->is_alone = database->is_copy = false;
}

/* As when another program has set it aside. */
static bool has_moved(const struct database *database)
{
    int moved = 0;
    sqlite3_file_control(database->handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

/* SQLite would let everyone read a new file. It gives its side files the mode of this one. */
static void create(struct database *database, const char *path)
{
    state_folder_make_for(path);
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (descriptor >= 0) {
        close(descriptor);
    } else if (errno != EEXIST) {
        database_fail(database, SQLITE_CANTOPEN, strerror(errno));
    }
}

static void open_file(struct database *database, bool writes)
{
    char path[PATH_MAX];
    struct stat found;
    if (!state_folder_path(FILE_NAME, path)) {
        database_fail(database, SQLITE_CANTOPEN, "set HOME or XDG_STATE_HOME");
        return;
    }
    if (writes) {
        create(database, path);
    }
    if (stat(path, &found) != 0) {
        if (writes || (errno != ENOENT && errno != ENOTDIR)) {
            database_fail(database, SQLITE_CANTOPEN, strerror(errno));
        }
    } else if (!S_ISREG(found.st_mode)) {
        database_fail(database, SQLITE_CANTOPEN, "not a regular file");
    } else {
        check(database, sqlite3_open_v2(path, &database->handle, SQLITE_OPEN_READWRITE, NULL));
        /* Otherwise the last program to close it locks out readers while it waits for the disk. */
        sqlite3_db_config(database->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        sqlite3_busy_timeout(database->handle, writes ? WRITER_PATIENCE_MS : READER_PATIENCE_MS);
    }
}

static int64_t read_version(struct database *database)
{
    const int64_t version = database_run(database, "PRAGMA user_version", NULL);
    if (version > SCHEMA_VERSION || version < 0) {
        database_fail(database, SQLITE_FORMAT, "a newer tictactoe wrote it");
    }
    return version;
}

/* Gives the file's version, which is 0 until it has tables. */
static int64_t connect(struct database *database, bool writes)
{
    if (database->handle != NULL && has_moved(database)) {
        database_close(database);
    }
    database->failure = SQLITE_OK;
    if (database->handle == NULL) {
        open_file(database, writes);
    }
    return read_version(database);
}

static void upgrade(struct database *database)
{
    for (int64_t step = read_version(database); step < SCHEMA_VERSION && is_sound(database);
         step++) {
        execute(database, SCHEMA_STEPS[step]);
    }
}

void database_begin_writing(struct database *database)
{
    /* With a log, readers never wait for a writer. An empty file has nothing to lose on the way. */
    if (connect(database, true) == 0) {
        execute(database, "PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL");
    }
    execute(database, "PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST; BEGIN IMMEDIATE");
    upgrade(database);
}

void database_begin_reading(struct database *database)
{
    int64_t version = connect(database, false);
    if (database->failure == SQLITE_IOERR || database->failure == SQLITE_FULL) {
        /* A full disk has no room for the file that readers share. One alone needs none. */
        database_close(database);
        database->failure = SQLITE_OK;
        open_file(database, false);
        execute(database, "PRAGMA locking_mode = EXCLUSIVE");
        database->is_alone = true;
        version = read_version(database);
    }
    if (version == 0 && is_sound(database)) {
        database_close(database);
    } else if (version < SCHEMA_VERSION && is_sound(database)) {
        database_begin_writing(database);
    } else {
        execute(database, "PRAGMA cache_size = -256; BEGIN"); /* in KB; the default is 2 MB */
    }
}

bool database_switch_to_copy(struct database *database)
{
    struct database copy = {.is_copy = true};
    if (database->failure != SQLITE_OK) {
        return false;
    }
    check(&copy, sqlite3_open(":memory:", &copy.handle));
    if (database->handle != NULL && is_sound(&copy)) {
        sqlite3_backup *backup = sqlite3_backup_init(copy.handle, "main", database->handle, "main");
        check(&copy, backup != NULL ? sqlite3_backup_step(backup, -1) : SQLITE_NOMEM);
        sqlite3_backup_finish(backup);
    }
    execute(&copy, "BEGIN");
    upgrade(&copy);
    if (!is_sound(&copy)) {
        database_close(&copy);
        return false;
    }
    database_close(database);
    *database = copy;
    return true;
}

/* Renames the file and its log to a name that is still free. Gives that name's number, or 0. */
static int set_aside(const char *path)
{
    static const char *const suffixes[] = {"-shm", "-wal", ""};
    char from[PATH_MAX + 32];
    char to[PATH_MAX + 32];
    int number = 0;
    do {
        snprintf(to, sizeof to, "%s.damaged-%d", path, ++number);
    } while (access(to, F_OK) == 0);
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        snprintf(from, sizeof from, "%s%s", path, suffixes[i]);
        snprintf(to, sizeof to, "%s.damaged-%d%s", path, number, suffixes[i]);
        if (rename(from, to) != 0 && errno != ENOENT) {
            return 0;
        }
    }
    return number;
}

bool database_end(struct database *database, struct text *notice)
{
    while (database->handle != NULL && sqlite3_next_stmt(database->handle, NULL) != NULL) {
        sqlite3_finalize(sqlite3_next_stmt(database->handle, NULL));
    }
    if (database->is_copy) { /* what is wrong with the file is for its writer to find */
        database_close(database);
        return true;
    }
    execute(database, "COMMIT");
    if (database->failure == SQLITE_OK) {
        if (database->is_alone) {
            database_close(database);
        }
        return true;
    }
    char path[PATH_MAX] = "";
    state_folder_path(FILE_NAME, path);
    const bool is_damaged =
        database->failure == SQLITE_CORRUPT || database->failure == SQLITE_NOTADB;
    const int number = is_damaged && !has_moved(database) ? set_aside(path) : 0;
    database_close(database); /* which rolls back */
    if (number > 0) {
        database->failure = SQLITE_BUSY; /* as then, it is worth trying again at once */
        *notice = text_format("the kept games are damaged, and set aside as %s.damaged-%d",
                              text_printable(path).at, number);
    } else {
        *notice = text_format("cannot %s (%s): %s",
                              database->failure == SQLITE_FORMAT ? "read or save games" : "save",
                              database->cause.at, text_printable(path).at);
    }
    return false;
}
