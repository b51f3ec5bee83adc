/*
 * Names, lists and prunes the files of the recent games: game-ID-VERSION.txt. No file is written
 * twice. A save makes a new one and then removes the last, so two programs that carry on from the
 * same file need no lock, and each keeps its own moves.
 */
#include "recent.h"

#include "memo_file.h"
#include "save_file.h"
#include "state_folder.h"
#include "whole_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum stage { EMPTY, UNFINISHED, FINISHED };

/* The name tells the stage, so that start-up and pruning need not replay every game. */
static const char *const SUFFIXES[] = {
    [EMPTY] = "-new.txt", [UNFINISHED] = ".txt", [FINISHED] = "-over.txt"};

/* The version of an aided game starts with this in place of a digit, as the format has no room. */
static const char AIDED[] = "-h";

/* The one automatic save of release 1.0. It counts as a recent game until it is carried on. */
static const char AUTOSAVE[] = "autosave.txt";

struct entry {
    struct identity identity;
    uint64_t written_at;
};

struct entries {
    size_t count;
    struct entry *at; /* newest first; to be freed */
};

static enum stage stage_in(const struct identity *identity)
{
    if (strstr(identity->file, SUFFIXES[FINISHED]) != NULL) {
        return FINISHED;
    }
    return strstr(identity->file, SUFFIXES[EMPTY]) != NULL ? EMPTY : UNFINISHED;
}

static enum stage stage_of(const struct match *match)
{
    if (match_result(match) != TTT_PLAYING) {
        return FINISHED;
    }
    return match_is_resumable(match) ? UNFINISHED : EMPTY;
}

static int newest_first(const void *a, const void *b)
{
    const struct entry *first = a;
    const struct entry *second = b;
    if (first->written_at != second->written_at) {
        return first->written_at > second->written_at ? -1 : 1;
    }
    return strcmp(second->identity.file, first->identity.file);
}

static int is_game(const struct dirent *file)
{
    return strlen(file->d_name) < sizeof(struct identity){0}.file &&
           (fnmatch("game-*.txt", file->d_name, 0) == 0 || strcmp(file->d_name, AUTOSAVE) == 0);
}

static struct entries list_files(void)
{
    char path[PATH_MAX];
    struct dirent **files = NULL;
    const int count = state_folder_path("", path) ? scandir(path, &files, is_game, NULL) : 0;
    struct entries entries = {0, count > 0 ? calloc((size_t)count, sizeof *entries.at) : NULL};
    for (int i = 0; i < count; i++) {
        const char *name = files[i]->d_name;
        if (entries.at != NULL && state_folder_path(name, path)) {
            struct entry *entry = &entries.at[entries.count++];
            memcpy(entry->identity.file, name, strlen(name));
            entry->identity.id =
                strcmp(name, AUTOSAVE) == 0 ? 0 : strtoull(name + strlen("game-"), NULL, 16);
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
            return errno == ENOENT && rename(path, aside) == 0 ? number : 0;
        }
    }
    return 0;
}

/* A damaged game is set aside. What may be sound for another program is only skipped. */
static bool load(struct identity identity, struct match *match, struct text *notice)
{
    char path[PATH_MAX];
    struct save_file file;
    struct text error;
    state_folder_path(identity.file, path);
    if (save_file_inspect(path, &file, &error)) {
        *match = file.match;
        match->is_aided = strstr(identity.file, AIDED) != NULL;
        const bool stays = file.fault.has_other_text || stage_of(match) == FINISHED;
        match->identity = stays ? (struct identity){.id = identity.id} : identity;
        return true;
    }
    const int number = file.was_read && !file.fault.is_newer ? set_aside(path) : 0;
    if (number > 0) {
        *notice = text_format("a recent game did not load; set aside as %s.damaged-%d (%s)",
                              text_printable(identity.file).at, number, error.at);
    } else if (whole_file_stamp(path) != 0) {
        *notice = text_format("skipped %s", error.at);
    }
    return false;
}

bool recent_has_games(void)
{
    const struct entries entries = list_files();
    bool found = false;
    for (size_t i = 0; i < entries.count; i++) {
        found |= stage_in(&entries.at[i].identity) != EMPTY;
    }
    free(entries.at);
    return found;
}

void recent_find_unfinished(struct match *newest, struct text *notice)
{
    const struct entries entries = list_files();
    for (size_t i = 0; i < entries.count; i++) {
        struct match match = {0};
        if (stage_in(&entries.at[i].identity) == UNFINISHED &&
            load(entries.at[i].identity, &match, notice) && match_is_resumable(&match)) {
            *newest = match;
            break;
        }
        match_release(&match);
    }
    free(entries.at);
}

void recent_let_go(FILE **held)
{
    if (*held != NULL) {
        fclose(*held);
        *held = NULL;
    }
}

/* The lock ends with its program, however that ends. NFS wants the file open for writing. */
static FILE *hold(const char *path)
{
    FILE *file = fopen(path, "r+");
    if (file != NULL) {
        flock(fileno(file), LOCK_EX);
    }
    return file;
}

static bool is_held(const struct identity *identity)
{
    char path[PATH_MAX];
    const int descriptor =
        state_folder_path(identity->file, path) ? open(path, O_RDONLY | O_NONBLOCK) : -1;
    if (descriptor < 0) {
        return false;
    }
    const bool is_locked = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(descriptor);
    return is_locked;
}

/* A host and a guest may share the folder, so the games of one do not outdate the other's. */
static bool is_outdated(struct entries entries, size_t index)
{
    const uint64_t role = entries.at[index].identity.id & ID_OF_FRIEND;
    bool found = false;
    for (size_t i = 0; i < index; i++) {
        found |= ((entries.at[i].identity.id & ID_OF_FRIEND) | role) != ID_OF_FRIEND;
    }
    return found;
}

void recent_find_resumable(struct match *newest, struct text *memo, struct text *notice)
{
    const struct entries entries = list_files();
    *memo = (struct text){""};
    for (size_t i = 0; i < entries.count; i++) {
        const struct identity *identity = &entries.at[i].identity;
        const bool has_friend = (identity->id & ID_OF_FRIEND) != 0;
        const bool may_go_on =
            stage_in(identity) == UNFINISHED || (has_friend && !is_outdated(entries, i));
        struct match match = {0};
        if (!may_go_on || (has_friend && is_held(identity)) || !load(*identity, &match, notice)) {
            continue;
        }
        *memo = has_friend ? memo_file_find(identity->id, notice) : (struct text){""};
        if (memo->at[0] != '\0' || match_is_resumable(&match)) {
            *newest = match;
            break;
        }
        match_release(&match);
    }
    free(entries.at);
}

size_t recent_list(struct recent_game games[MAX_RECENT_GAMES], struct text *notice)
{
    const struct entries entries = list_files();
    size_t count = 0;
    for (size_t i = 0; i < entries.count && count < MAX_RECENT_GAMES; i++) {
        games[count].played_at = (time_t)(entries.at[i].written_at / 1000000000);
        count += stage_in(&entries.at[i].identity) != EMPTY &&
                 load(entries.at[i].identity, &games[count].match, notice);
    }
    free(entries.at);
    return count;
}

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

/* What a file holds, if that is a game and nothing else. Only such a file is ever removed. */
struct summary {
    bool is_plain;
    uint64_t key;
    int moves; /* played or undone */
};

static struct summary summarise(const struct identity *identity)
{
    char path[PATH_MAX];
    struct save_file file;
    struct text error;
    if (!state_folder_path(identity->file, path) || !save_file_may_replace(path, &file, &error) ||
        file.match.game == NULL) {
        return (struct summary){0};
    }
    const struct summary summary = {true, match_key(&file.match),
                                    match_turns(&file.match) + file.match.undone_count};
    match_release(&file.match);
    return summary;
}

static void remove_file(const struct identity *identity)
{
    char path[PATH_MAX];
    if (identity->file[0] != '\0' && state_folder_path(identity->file, path)) {
        unlink(path);
    }
}

static void drop_least_played(struct entries entries)
{
    const struct identity *least = NULL;
    int fewest = INT_MAX;
    for (size_t i = 0; i < entries.count; i++) {
        const struct identity *identity = &entries.at[i].identity;
        const struct summary summary =
            stage_in(identity) == UNFINISHED ? summarise(identity) : (struct summary){0};
        if (summary.is_plain && summary.moves <= fewest) {
            fewest = summary.moves;
            least = identity;
        }
    }
    if (least != NULL) {
        remove_file(least);
    }
}

/* Makes room for one more, given the files as they were. Each stage has a limit of its own. */
static void prune(struct entries entries, enum stage stage)
{
    const size_t most = stage == FINISHED ? MAX_FINISHED_GAMES : MAX_EMPTY_GAMES;
    size_t count = 0;
    for (size_t i = 0; i < entries.count; i++) {
        const struct identity *identity = &entries.at[i].identity;
        count += stage_in(identity) == stage;
        if (stage != UNFINISHED && stage_in(identity) == stage && count >= most &&
            summarise(identity).is_plain) {
            remove_file(identity);
        }
    }
    if (stage == UNFINISHED && count >= MAX_UNFINISHED_GAMES) {
        drop_least_played(entries);
    }
}

/*
 * Removes the other files of this game that the one just written replaces: the same ending, and for
 * a guest all that it knew before the host told it anew. Gives whether there were any.
 */
static bool remove_earlier_states(struct entries entries, const struct match *match, uint64_t id)
{
    bool found = false;
    for (size_t i = 0; i < entries.count; i++) {
        const struct identity *other = &entries.at[i].identity;
        if ((other->id | ID_OF_FRIEND) != (id | ID_OF_FRIEND)) {
            continue;
        }
        const struct summary summary = summarise(other);
        const bool is_overruled = other->id == id && (id & ID_OF_GUEST) != 0;
        if (summary.is_plain &&
            (is_overruled || (stage_in(other) == FINISHED && summary.key == match_key(match)))) {
            remove_file(other);
            found |= stage_in(other) == stage_of(match);
        }
    }
    return found;
}

static bool has_ending(struct entries entries, const struct match *match, uint64_t id)
{
    bool found = false;
    for (size_t i = 0; i < entries.count && !found; i++) {
        const struct identity *other = &entries.at[i].identity;
        char path[PATH_MAX];
        struct save_file file;
        struct text error;
        if (other->id == id && state_folder_path(other->file, path) &&
            save_file_inspect(path, &file, &error)) {
            found = match_key(&file.match) == match_key(match);
            match_release(&file.match);
        }
    }
    return found;
}

/* The nanoseconds stay below the bits of ID_OF_FRIEND. */
static uint64_t moment(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)now.tv_sec << 32 | (uint64_t)now.tv_nsec;
}

uint64_t recent_id_for(const struct match *match)
{
    const uint64_t id = match->identity.id != 0 ? match->identity.id : moment();
    if (!match_is_with_friend(match)) {
        return id & ~ID_OF_FRIEND;
    }
    return (id & ID_OF_GUEST) != 0 ? id : id | ID_OF_HOST;
}

/* The time and the process make both parts of the name unique. */
static struct identity next_identity(const struct match *match)
{
    struct identity next = {.id = recent_id_for(match)};
    snprintf(next.file, sizeof next.file, "game-%016" PRIx64 "%s%015" PRIx64 "%s", next.id,
             match->is_aided ? AIDED : "-", hash_number(moment(), (uint64_t)getpid() << 40) >> 4,
             SUFFIXES[stage_of(match)]);
    return next;
}

bool recent_write(struct match *match, FILE **held, bool *is_new_ending, struct text *error)
{
    const enum stage stage = stage_of(match);
    struct identity next = next_identity(match);
    char path[PATH_MAX];
    *is_new_ending = false;
    if (!state_folder_path(next.file, path)) {
        return save_file_report(next.file, ENAMETOOLONG, error);
    }
    const bool adds_game = match->identity.file[0] == '\0' || stage != stage_in(&match->identity);
    const struct entries others = adds_game ? list_files() : (struct entries){0};
    state_folder_make_for(path);
    const bool is_written = save_file_write(path, match, error);
    if (is_written) {
        recent_let_go(held);
        *held = match_is_with_friend(match) ? hold(path) : NULL;
        *is_new_ending = stage == FINISHED && !has_ending(others, match, next.id);
        remove_file(&match->identity);
        if (!remove_earlier_states(others, match, next.id)) {
            prune(others, stage);
        }
        match->identity = stage == FINISHED ? (struct identity){.id = next.id} : next;
    }
    free(others.at);
    return is_written;
}
