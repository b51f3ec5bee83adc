/*
 * Finds, reads and moves the old files. The table `imported` has a fingerprint of each one that has
 * been dealt with, so a file that a kill left in place does not come in again.
 */
#include "old_files.h"

#include "old_rows.h"
#include "save_format.h"
#include "state_folder.h"
#include "whole_file.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { NAME_SIZE = 48, MAX_BYTES = 1024 * 1024, NANOSECONDS = 1000000000 };

struct old_file {
    char name[NAME_SIZE];
    uint64_t written_at;
    uint64_t stamp;
    uint64_t fingerprint;
    bool is_usable;
};

struct old_files {
    size_t count;
    struct old_file *at; /* oldest first, and then the record */
};

/* What a file held when it was read. */
struct contents {
    size_t length;
    char bytes[MAX_BYTES + 2]; /* with room to show that a file is too large */
    struct match match;        /* if it is a game */
    struct text trouble;       /* or "" */
};

static bool is_recent_game(const char *name)
{
    return strlen(name) < NAME_SIZE && fnmatch("game-*.txt", name, 0) == 0;
}

static bool is_game(const char *name)
{
    return is_recent_game(name) || strcmp(name, "autosave.txt") == 0;
}

static int is_old_file(const struct dirent *entry)
{
    enum old_format format;
    return is_game(entry->d_name) || old_lines_format(entry->d_name, &format);
}

static bool is_record(const struct old_file *file)
{
    return strcmp(file->name, "record.txt") == 0;
}

/* The record moves last, so a game that came in before never lies beside a fresh record. */
static int oldest_first(const void *a, const void *b)
{
    const struct old_file *first = a;
    const struct old_file *second = b;
    if (is_record(first) != is_record(second)) {
        return is_record(first) ? 1 : -1;
    }
    if (first->written_at != second->written_at) {
        return first->written_at < second->written_at ? -1 : 1;
    }
    return strcmp(first->name, second->name);
}

static struct old_files list_files(void)
{
    char path[PATH_MAX];
    struct dirent **entries = NULL;
    const int count = state_folder_path("", path) ? scandir(path, &entries, is_old_file, NULL) : 0;
    struct old_files files = {0, count > 0 ? calloc((size_t)count, sizeof *files.at) : NULL};
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (files.at != NULL && state_folder_path(name, path)) {
            struct old_file *file = &files.at[files.count++];
            memcpy(file->name, name, strlen(name) + 1);
            file->written_at = whole_file_time(path);
        }
        free(entries[i]);
    }
    free(entries);
    if (files.count > 0) {
        qsort(files.at, files.count, sizeof *files.at, oldest_first);
    }
    return files;
}

/* Gives what is wrong, or NULL. It opens only a regular file, so that it never blocks. */
static const char *read_bytes(const char *path, struct contents *contents)
{
    struct stat found;
    contents->length = 0;
    if (stat(path, &found) == 0 && !S_ISREG(found.st_mode)) {
        return "not a regular file";
    }
    const int failure =
        whole_file_read(path, contents->bytes, sizeof contents->bytes, &contents->length);
    if (failure != 0) {
        return strerror(failure);
    }
    return contents->length > MAX_BYTES ? "it is over 1 MB" : NULL;
}

static bool understand(const char *name, struct contents *contents)
{
    enum old_format format;
    if (old_lines_format(name, &format)) {
        return old_lines_read(format, contents->bytes, contents->length, NULL, NULL,
                              &contents->trouble);
    }
    struct save_fault fault;
    if (!save_format_read(contents->bytes, contents->length, &contents->match, &fault)) {
        contents->trouble = fault.cause;
        return false;
    }
    contents->match.is_aided = strstr(name, "-h") != NULL;
    return true;
}

/* False if the file has gone or changed meanwhile, as when another program has just moved it. */
static bool load(struct old_file *file, struct contents *contents)
{
    char path[PATH_MAX];
    state_folder_path(file->name, path);
    file->stamp = whole_file_stamp(path);
    file->written_at = whole_file_time(path);
    const char *trouble = read_bytes(path, contents);
    contents->trouble = text_format("%s", trouble != NULL ? trouble : "");
    file->is_usable = trouble == NULL && understand(file->name, contents);

    /* A recent game's name is its own. Any other file may be written anew with the same bytes. */
    uint64_t hash = hash_text(is_recent_game(file->name) ? 0 : file->written_at, file->name);
    for (size_t i = 0; i < contents->length; i++) {
        hash = hash_number(hash, (unsigned char)contents->bytes[i]);
    }
    file->fingerprint = hash_number(hash, file->is_usable) | 1U;

    const bool is_there = file->stamp != 0 && whole_file_stamp(path) == file->stamp;
    file->is_usable &= is_there;
    return is_there;
}

static bool is_known(struct database *database, const struct old_file *file)
{
    return database_run(database, "SELECT 1 FROM imported WHERE fingerprint = ?",
                        VALUES(NUMBER(file->fingerprint))) != 0;
}

/* A file that stays for good must not make each start wait for the lock. */
static bool has_work(struct database *database, struct old_files files, struct contents *contents,
                     struct text *notice)
{
    bool found = false;
    database_begin_reading(database);
    for (size_t i = 0; i < files.count && !found; i++) {
        struct old_file *file = &files.at[i];
        found = load(file, contents) && (file->is_usable || !is_known(database, file));
    }
    database_end(database, notice);
    return found;
}

/* Within the state folder: old/NAME, or old/NAME.2 and so on if that is taken. */
static struct text free_name_for(const char *name)
{
    char path[PATH_MAX];
    struct stat found;
    struct text aside = text_format("old/%s", name);
    for (int number = 2; state_folder_path(aside.at, path) && lstat(path, &found) == 0; number++) {
        aside = text_format("old/%s.%d", name, number);
    }
    return aside;
}

static uint64_t id_in(const char *name)
{
    const uint64_t id = is_recent_game(name) ? strtoull(name + strlen("game-"), NULL, 16) : 0;
    return id != 0 ? id : hash_text(0, name) & ~ID_OF_FRIEND;
}

/* No game is counted: record.txt has those of 1.2, and never had those of 1.0 and 1.1. */
static void add(struct database *database, const struct old_file *file, struct contents *contents,
                bool has_known_game)
{
    const time_t written_at = (time_t)(file->written_at / NANOSECONDS);
    enum old_format format;
    if (!old_lines_format(file->name, &format)) {
        old_rows_add_game(database, (struct game_row){.match = &contents->match,
                                                      .id = id_in(file->name),
                                                      .version = file->fingerprint,
                                                      .played_at = written_at});
        return;
    }
    const int64_t last_total = old_rows_last_total(database);
    old_lines_read(format, contents->bytes, contents->length, old_rows_add_line,
                   &(struct old_ledger){database, written_at}, &contents->trouble);
    if (is_record(file)) {
        old_rows_end_record(database, last_total, free_name_for(file->name).at, has_known_game);
    }
}

static struct text describe(const struct old_file *file, const struct contents *contents)
{
    return text_format(file->is_usable ? "%s has moved to old/, but %s"
                                       : "%s is left alone in the state folder (%s)",
                       text_printable(file->name).at, contents->trouble.at);
}

/* Gives how many were new. They are read under the lock, so that no stale reading comes in late. */
static size_t add_all(struct database *database, struct old_files files, struct contents *contents,
                      struct text *complaint)
{
    size_t added = 0;
    size_t troubles = 0;
    bool has_known_game = false;
    for (size_t i = 0; i < files.count; i++) {
        struct old_file *file = &files.at[i];
        if (!load(file, contents)) {
            file->fingerprint = 0;
        } else if (is_known(database, file)) {
            has_known_game |= file->is_usable && is_recent_game(file->name);
        } else {
            if (file->is_usable) {
                add(database, file, contents, has_known_game);
                added++;
            }
            if (contents->trouble.at[0] != '\0' && troubles++ == 0) {
                *complaint = describe(file, contents);
            }
        }
    }
    if (troubles > 1) {
        *complaint =
            text_format("%zu old files did not come in whole: %s", troubles, complaint->at);
    }
    /* Only now, so that two files of one game that lay side by side both stay. */
    for (size_t i = 0; i < files.count; i++) {
        database_run(database, "INSERT OR IGNORE INTO imported VALUES (?)",
                     VALUES(NUMBER(files.at[i].fingerprint)));
    }
    return added;
}

/* Gives errno, or 0. A file that has been written again since it was read waits for next time. */
static int move(const struct old_file *file)
{
    char from[PATH_MAX];
    char to[PATH_MAX];
    if (!state_folder_path(file->name, from) ||
        !state_folder_path(free_name_for(file->name).at, to)) {
        return ENAMETOOLONG;
    }
    state_folder_make_for(to);
    const bool has_failed = whole_file_stamp(from) == file->stamp && rename(from, to) != 0;
    return has_failed && errno != ENOENT ? errno : 0;
}

static void import(struct database *database, struct old_files files, struct contents *contents,
                   struct text *notice)
{
    struct text complaint = {""};
    database_begin_writing(database);
    const size_t added = add_all(database, files, contents, &complaint);
    if (!database_end(database, notice)) {
        return;
    }
    for (size_t i = 0; i < files.count; i++) {
        const int failure = files.at[i].is_usable ? move(&files.at[i]) : 0;
        if (failure != 0 && added > 0 && complaint.at[0] == '\0') {
            complaint = text_format("your earlier games are kept, but their files cannot move to "
                                    "old/ (%s)",
                                    strerror(failure));
        }
    }
    if (complaint.at[0] != '\0') {
        *notice = complaint;
    }
}

void old_files_import(struct database *database, struct text *notice)
{
    const struct old_files files = list_files();
    struct contents *contents = files.count > 0 ? calloc(1, sizeof *contents) : NULL;
    if (contents != NULL) {
        if (has_work(database, files, contents, notice)) {
            import(database, files, contents, notice);
        }
        match_release(&contents->match);
    }
    free(contents);
    free(files.at);
}
