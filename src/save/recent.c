/* Names, lists and prunes the files of the recent games. */
#include "recent.h"

#include "save_file.h"
#include "state_folder.h"
#include "whole_file.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The newest are all kept. Beyond them only unfinished games stay, as far as the shelf goes. */
enum { ALWAYS_KEPT = 30 };

/* The name tells a finished game, so that start-up and pruning need not replay them all. */
static const char FINISHED[] = "-over.txt";

/* The one automatic save of release 1.0. It counts as a recent game where it lies. */
static const char AUTOSAVE[] = "autosave.txt";

struct entry {
    struct record record;
    uint64_t written_at;
};

struct entries {
    size_t count;
    struct entry *at; /* newest first; to be freed */
};

static bool is_finished(const struct record *record)
{
    return strstr(record->name, FINISHED) != NULL;
}

static int newest_first(const void *a, const void *b)
{
    const struct entry *first = a;
    const struct entry *second = b;
    if (first->written_at != second->written_at) {
        return first->written_at > second->written_at ? -1 : 1;
    }
    return strcmp(second->record.name, first->record.name);
}

static int is_game(const struct dirent *file)
{
    return strlen(file->d_name) < sizeof(struct record){0}.name &&
           (fnmatch("game-*.txt", file->d_name, 0) == 0 || strcmp(file->d_name, AUTOSAVE) == 0);
}

static struct entries list_files(void)
{
    char path[PATH_MAX];
    struct dirent **files = NULL;
    const int count = state_folder_path("", path) ? scandir(path, &files, is_game, NULL) : 0;
    struct entries entries = {0, count > 0 ? calloc((size_t)count, sizeof *entries.at) : NULL};
    for (int i = 0; i < count; i++) {
        if (entries.at != NULL && state_folder_path(files[i]->d_name, path)) {
            struct entry *entry = &entries.at[entries.count++];
            memcpy(entry->record.name, files[i]->d_name, strlen(files[i]->d_name));
            entry->written_at = whole_file_time(path);
        }
        free(files[i]);
    }
    free(files);
    if (entries.count > 0) {
        qsort(entries.at, entries.count, sizeof *entries.at, newest_first);
    }
    return entries;
}

/* Renames the file to a name that is still free, and gives that name's number, or 0. */
static int set_aside(const char *path)
{
    for (int number = 1; number < INT_MAX; number++) {
        char aside[PATH_MAX + 32];
        snprintf(aside, sizeof aside, "%s.damaged-%d", path, number);
        if (access(aside, F_OK) != 0) {
            return rename(path, aside) == 0 ? number : 0;
        }
    }
    return 0;
}

/* A damaged game is set aside. What may be sound for another program is only skipped. */
static bool load(struct record record, struct match *match, struct text *notice)
{
    char path[PATH_MAX];
    struct save_file file;
    struct text error;
    state_folder_path(record.name, path);
    record.stamp = whole_file_stamp(path);
    if (save_file_inspect(path, &file, &error)) {
        *match = file.match;
        if (!file.fault.has_other_text && match_waiting(match) != WAITING_FOR_RESTART) {
            match->record = record;
        }
        return true;
    }
    const int number = file.was_read && !file.fault.is_newer ? set_aside(path) : 0;
    if (number > 0) {
        *notice = text_format("a recent game did not load; set aside as %s.damaged-%d (%s)",
                              text_printable(record.name).at, number, error.at);
    } else if (record.stamp != 0) {
        *notice = text_format("skipped %s", error.at);
    }
    return false;
}

static bool has_games(void)
{
    const struct entries entries = list_files();
    free(entries.at);
    return entries.count > 0;
}

static void find_unfinished(struct match *newest, struct text *notice)
{
    const struct entries entries = list_files();
    for (size_t i = 0; i < entries.count; i++) {
        struct match match = {0};
        if (!is_finished(&entries.at[i].record) && load(entries.at[i].record, &match, notice) &&
            match_is_resumable(&match)) {
            *newest = match;
            break;
        }
        match_release(&match);
    }
    free(entries.at);
}

static size_t list(struct shelved_game games[SHELF_MAX_GAMES], struct text *notice)
{
    const struct entries entries = list_files();
    size_t count = 0;
    for (size_t i = 0; i < entries.count && count < SHELF_MAX_GAMES; i++) {
        games[count].played_at = (time_t)(entries.at[i].written_at / 1000000000);
        count += load(entries.at[i].record, &games[count].match, notice);
    }
    free(entries.at);
    return count;
}

const struct shelf recent_shelf = {has_games, find_unfinished, list};

bool recent_open(struct text *notice)
{
    char folder[PATH_MAX];
    if (!state_folder_path("", folder)) {
        *notice = text_format("cannot save automatically: set HOME or XDG_STATE_HOME");
        return false;
    }
    whole_file_sweep(folder);
    return true;
}

/* Only what loads is dropped, so a newer release keeps its games. */
static void prune(void)
{
    const struct entries entries = list_files();
    size_t kept = ALWAYS_KEPT;
    for (size_t i = ALWAYS_KEPT; i < entries.count; i++) {
        const struct record *record = &entries.at[i].record;
        char path[PATH_MAX];
        struct save_file file;
        struct text error;
        if (!is_finished(record) && kept < SHELF_MAX_GAMES) {
            kept++;
        } else if (state_folder_path(record->name, path) &&
                   save_file_may_replace(path, &file, &error)) {
            match_release(&file.match);
            unlink(path);
        }
    }
    free(entries.at);
}

/* The time and the process make the name unique. */
static struct record new_record(bool finished)
{
    struct record record = {0};
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    snprintf(record.name, sizeof record.name, "game-%08x%08x-%x%s", (unsigned)now.tv_sec,
             (unsigned)now.tv_nsec, (unsigned)getpid(), finished ? FINISHED : ".txt");
    return record;
}

/* A guest who rejoins gets the game anew from the host, and it may be here already. */
static struct record record_continued_by(const struct match *match)
{
    const struct entries entries = list_files();
    struct record record = {0};
    for (size_t i = 0; i < entries.count && i < ALWAYS_KEPT && record.name[0] == '\0'; i++) {
        char path[PATH_MAX];
        struct save_file file;
        struct text error;
        if (state_folder_path(entries.at[i].record.name, path) &&
            save_file_may_replace(path, &file, &error) && file.match.game != NULL) {
            if (match_continues(match, &file.match) &&
                memcmp(match->earlier_games, file.match.earlier_games,
                       sizeof match->earlier_games) == 0) {
                record = entries.at[i].record;
                record.stamp = whole_file_stamp(path);
            }
            match_release(&file.match);
        }
    }
    free(entries.at);
    return record;
}

bool recent_write(struct match *match, struct text *error)
{
    if (match_is_with_friend(match) && match->record.name[0] == '\0') {
        match->record = record_continued_by(match);
    }
    char old_path[PATH_MAX];
    const bool is_ours = match->record.name[0] != '\0' &&
                         state_folder_path(match->record.name, old_path) &&
                         whole_file_stamp(old_path) == match->record.stamp;
    const bool finished = match_waiting(match) == WAITING_FOR_RESTART;
    struct record record = is_ours && !finished ? match->record : new_record(finished);

    char path[PATH_MAX];
    if (!state_folder_path(record.name, path)) {
        return save_file_report(record.name, ENAMETOOLONG, error);
    }
    state_folder_make_for(path);
    if (!save_file_write(path, match, error)) {
        return false;
    }
    record.stamp = whole_file_stamp(path);
    match->record = finished ? (struct record){0} : record;
    if (is_ours && finished) {
        unlink(old_path);
    } else if (!is_ours) {
        prune();
    }
    return true;
}
