/* Writes to a temporary file, syncs it, renames it over the old one, and syncs the folder. */
#include "whole_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* Its writer holds a lock on a temporary file, so one without a lock was left by a kill. */
#define TEMPORARY_PREFIX ".tictactoe-unsaved-"

enum { MAX_LINKS = 40, MAX_TRIES = 20 };

int whole_file_read(const char *path, char *bytes, size_t size, size_t *length)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return errno;
    }
    *length = fread(bytes, 1, size - 1, file);
    bytes[*length] = '\0';
    const int failure = ferror(file) != 0 ? errno : 0;
    fclose(file);
    return failure;
}

/* Those of the file being replaced, or what a new file would get. */
static int find_permissions(const char *path, mode_t *permissions)
{
    struct stat found;
    if (stat(path, &found) == 0) {
        *permissions = found.st_mode & 0777;
        return access(path, W_OK) == 0 ? 0 : errno;
    }
    if (errno != ENOENT) {
        return errno;
    }
    const mode_t mask = umask(077); /* safe for a file that another thread makes just now */
    umask(mask);
    *permissions = 0666 & ~mask;
    return 0;
}

/* Of the path up to and with its last slash. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? (int)(slash - path) + 1 : 0;
}

/* The path of another name in the same folder. */
static int path_beside(const char *path, const char *name, char beside[PATH_MAX])
{
    const int kept = name[0] == '/' ? 0 : folder_length(path);
    return snprintf(beside, PATH_MAX, "%.*s%s", kept, path, name) < PATH_MAX ? 0 : ENAMETOOLONG;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static int follow_links(const char *path, char target[PATH_MAX])
{
    int failure = path_beside("", path, target);
    for (int links = 0; links < MAX_LINKS && failure == 0; links++) {
        char link[PATH_MAX];
        char next[PATH_MAX] = "";
        if (readlink(target, next, sizeof next - 1) < 0) {
            return errno == EINVAL || errno == ENOENT ? 0 : errno; /* EINVAL: it is no link */
        }
        memcpy(link, target, PATH_MAX);
        failure = path_beside(link, next, target);
    }
    return failure != 0 ? failure : ELOOP;
}

struct replacement {
    char target[PATH_MAX];
    char folder[PATH_MAX];
    char temporary[PATH_MAX];
    int descriptor;
};

/* Each writer has its own temporary file, so two games at once never mix. */
static int begin(struct replacement *file, const char *path)
{
    mode_t permissions = 0;
    int failure = follow_links(path, file->target);
    if (failure == 0) {
        failure = find_permissions(file->target, &permissions);
    }
    if (failure == 0) {
        failure = path_beside(file->target, TEMPORARY_PREFIX "XXXXXX", file->temporary);
    }
    if (failure != 0) {
        return failure;
    }
    path_beside(file->target, ".", file->folder);
    file->descriptor = mkstemp(file->temporary);
    if (file->descriptor < 0) {
        return errno;
    }
    flock(file->descriptor, LOCK_EX);
    fchmod(file->descriptor, permissions);
    return 0;
}

static bool write_all(int descriptor, const char *bytes, size_t length)
{
    while (length > 0) {
        const ssize_t written = write(descriptor, bytes, length);
        if (written < 0) {
            return false;
        }
        bytes += written;
        length -= (size_t)written;
    }
    return true;
}

/* On macOS, fsync stops at the drive's cache. Only some file systems there can go further. */
static bool sync_to_disk(int descriptor)
{
#ifdef F_FULLFSYNC
    if (fcntl(descriptor, F_FULLFSYNC) == 0) {
        return true;
    }
    if (errno != ENOTSUP && errno != ENOTTY && errno != EINVAL) {
        return false;
    }
#endif
    return fsync(descriptor) == 0;
}

/* Some file systems cannot, and the file itself is safe by now, so a failure here is no error. */
static void sync_folder(const char *folder)
{
    const int descriptor = open(folder, O_RDONLY);
    if (descriptor >= 0) {
        sync_to_disk(descriptor);
        close(descriptor);
    }
}

static int finish(const struct replacement *file, const char *bytes, size_t length)
{
    const bool is_in_place = write_all(file->descriptor, bytes, length) &&
                             sync_to_disk(file->descriptor) &&
                             rename(file->temporary, file->target) == 0;
    const int failure = is_in_place ? 0 : errno;
    if (is_in_place) {
        sync_folder(file->folder);
    } else {
        unlink(file->temporary);
    }
    close(file->descriptor);
    return failure;
}

/* It tries again if another program swept the temporary file away just before it was locked. */
int whole_file_replace(const char *path, const char *bytes, size_t length)
{
    int failure = ENOENT;
    for (int tries = 0; tries < MAX_TRIES && failure == ENOENT; tries++) {
        struct replacement file = {0};
        failure = begin(&file, path);
        if (failure == 0) {
            failure = finish(&file, bytes, length);
        }
    }
    return failure;
}

int whole_file_prepare(const char *path)
{
    struct replacement file = {0};
    const int failure = begin(&file, path);
    if (failure == 0) {
        close(file.descriptor);
        unlink(file.temporary);
        whole_file_sweep(file.folder);
    }
    return failure;
}

/* A shared lock is the only kind that NFS grants to a reader, and the writer's keeps it out too. */
static void remove_if_abandoned(int folder, const char *name)
{
    const int descriptor = openat(folder, name, O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
    if (descriptor >= 0) {
        if (flock(descriptor, LOCK_SH | LOCK_NB) == 0) {
            unlinkat(folder, name, 0);
        }
        close(descriptor);
    }
}

void whole_file_sweep(const char *folder)
{
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return;
    }
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        if (strncmp(entry->d_name, TEMPORARY_PREFIX, strlen(TEMPORARY_PREFIX)) == 0) {
            remove_if_abandoned(dirfd(listing), entry->d_name);
        }
    }
    closedir(listing);
}

static uint64_t time_of(const struct stat *found)
{
    return (uint64_t)found->st_mtim.tv_sec * 1000000000 + (uint64_t)found->st_mtim.tv_nsec;
}

static uint64_t absent_or_unknown(int failure)
{
    return failure == ENOENT ? 0 : WHOLE_FILE_UNKNOWN;
}

uint64_t whole_file_time(const char *path)
{
    struct stat found;
    return stat(path, &found) == 0 ? time_of(&found) : absent_or_unknown(errno);
}

/* The time alone is too coarse, and the inode's number alone comes round again. */
uint64_t whole_file_stamp(const char *path)
{
    struct stat found;
    return stat(path, &found) == 0
               ? time_of(&found) + found.st_ino + ((uint64_t)found.st_size << 48)
               : absent_or_unknown(errno);
}
