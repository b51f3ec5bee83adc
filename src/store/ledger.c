/* Cuts a file into lines, and changes it by reading, editing and replacing it under a lock. */
#include "ledger.h"

#include "decode.h"
#include "save_file.h"
#include "state_folder.h"
#include "whole_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { VERSION = 1, MAX_BYTES = 1024 * 1024, LOCK_TRIES = 200, LOCK_PAUSE_NS = 5000000 };
enum { WRITE_TRIES = 3 };

struct text ledger_take_word(const char **words)
{
    const size_t length = strcspn(*words, " ");
    const struct text word = text_format("%.*s", (int)length, *words);
    *words += length + ((*words)[length] == ' ');
    return word;
}

bool ledger_take(const char **words, const char *expected)
{
    const size_t length = strcspn(*words, " ");
    const bool found = length == strlen(expected) && strncmp(*words, expected, length) == 0;
    if (found) {
        ledger_take_word(words);
    }
    return found;
}

bool ledger_take_number(const char **words, int max, int *number)
{
    return text_to_int(ledger_take_word(words).at, 0, max, number);
}

bool ledger_take_game(const char **words, struct settings *settings)
{
    struct text error;
    *settings = settings_default();
    return settings_read_rules(ledger_take_word(words).at, settings, &error) &&
           settings_read_size(ledger_take_word(words).at, settings, &error) &&
           settings_read_win_length(ledger_take_word(words).at, &settings->board, &error) &&
           settings_check(settings, &error);
}

struct text ledger_game(const struct settings *settings)
{
    const struct board board = settings->board;
    return text_format("%s %dx%d %d", ttt_rules_name(settings->rules), board.width, board.height,
                       board.win_length);
}

void ledger_report(const char *name, const struct ledger_line *line, struct text *notice)
{
    if (line->words[0] != '\0' && line->words[0] != '#') {
        *notice = text_format("%s.txt has a line that is not understood, and is left as it is: %s",
                              name, text_quote(line->words).at);
    }
}

void ledger_release(struct ledger *ledger)
{
    free(ledger->lines);
    free(ledger->bytes);
    free(ledger->words);
    *ledger = (struct ledger){0};
}

/* 0 unless the line is a header. */
static int version_in(const char *words, const char *name)
{
    int version = 0;
    const bool is_header = ledger_take(&words, "tictactoe") && ledger_take(&words, name) &&
                           ledger_take_number(&words, INT_MAX, &version);
    return is_header ? version : 0;
}

/* A NUL ends a line too, since a crash can leave a run of them in front of a sound one. */
static bool ends_line(char byte)
{
    return byte == '\n' || byte == '\r' || byte == '\0';
}

/* These two give what is wrong, or NULL. */

static const char *cut_lines(struct ledger *ledger, size_t length, const char *name)
{
    size_t most = 1;
    ledger->words = calloc(length + 1, 1);
    for (size_t i = 0; i < length && ledger->words != NULL; i++) {
        most += ends_line(ledger->bytes[i]);
        ledger->words[i] = (char)(ends_line(ledger->bytes[i]) ? 0 : text_lower(ledger->bytes[i]));
    }
    ledger->lines = calloc(most, sizeof *ledger->lines);
    if (ledger->words == NULL || ledger->lines == NULL) {
        return strerror(ENOMEM);
    }
    for (size_t at = 0; at < length; at++) {
        const struct ledger_line line = {ledger->bytes + at, strlen(ledger->words + at),
                                         ledger->words + at, false};
        at += line.length;
        text_tidy(line.words);
        const int version = version_in(line.words, name);
        if (version > VERSION) {
            return "its version is newer than this program";
        }
        if (version == 0 && line.length > 0) {
            ledger->lines[ledger->count++] = line;
        }
    }
    return NULL;
}

static const char *read_lines(struct ledger *ledger, const char *path, const char *name,
                              struct text *cause)
{
    struct stat found;
    if (stat(path, &found) != 0) {
        return errno == ENOENT || errno == ENOTDIR ? NULL : strerror(errno);
    }
    if (!S_ISREG(found.st_mode)) {
        return "not a regular file";
    }
    size_t length = 0;
    char *bytes = malloc(MAX_BYTES + 2);
    const int failure =
        bytes != NULL ? whole_file_read(path, bytes, MAX_BYTES + 2, &length) : ENOMEM;
    if (failure != 0 || length > MAX_BYTES) {
        free(bytes);
        return failure != 0 ? strerror(failure) : "it is over 1 MB";
    }
    ledger->bytes = decode_text(bytes, &length, cause);
    free(bytes);
    return ledger->bytes != NULL ? cut_lines(ledger, length, name) : cause->at;
}

static bool load(struct ledger *ledger, const char *path, const char *name, struct text *notice)
{
    struct text cause;
    const char *trouble = read_lines(ledger, path, name, &cause);
    if (trouble != NULL) {
        *notice =
            text_format("%s.txt is left alone (%s): %s", name, trouble, text_printable(path).at);
        ledger_release(ledger);
    }
    return trouble == NULL;
}

struct ledger ledger_read(const char *name, struct text *notice)
{
    struct ledger ledger = {0};
    char path[PATH_MAX];
    if (state_folder_path(text_format("%s.txt", name).at, path)) {
        load(&ledger, path, name, notice);
    }
    return ledger;
}

/*
 * Gives a descriptor to close, or -1. It is open for writing, as NFS requires. The caller goes on
 * without the lock if there are none here, or if its holder seems to have been suspended.
 */
static int lock(const char *name)
{
    char path[PATH_MAX];
    const int descriptor = state_folder_path(text_format(".%s.lock", name).at, path)
                               ? open(path, O_RDWR | O_CREAT | O_NONBLOCK | O_NOFOLLOW, 0600)
                               : -1;
    for (int tries = 0; tries < LOCK_TRIES && descriptor >= 0; tries++) {
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            break;
        }
        nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NS}, NULL);
    }
    return descriptor;
}

struct buffer {
    char *bytes;
    size_t length;
};

typedef int file_writer(const char *path, const char *bytes, size_t length);

/* Gives errno, or EAGAIN if the file no longer has the stamp that it had when it was read. */
static int write_lines(const struct ledger *ledger, struct buffer added, const char *path,
                       const char *name, uint64_t stamp, file_writer *replace)
{
    struct buffer all = {0};
    FILE *out = open_memstream(&all.bytes, &all.length);
    if (out == NULL) {
        return errno;
    }
    fprintf(out, "tictactoe %s %d\n", name, VERSION);
    for (size_t i = 0; i < ledger->count; i++) {
        const struct ledger_line *line = &ledger->lines[i];
        if (!line->is_removed) {
            fprintf(out, "%.*s\n", (int)line->length, line->bytes);
        }
    }
    fputs(added.bytes, out);
    int failure = fclose(out) == 0 ? 0 : errno;
    if (failure == 0 && all.length > MAX_BYTES) {
        failure = EFBIG;
    } else if (failure == 0) {
        failure = whole_file_stamp(path) == stamp ? replace(path, all.bytes, all.length) : EAGAIN;
    }
    free(all.bytes);
    return failure;
}

static bool update(const char *name, ledger_edit *edit, void *context, file_writer *replace,
                   struct text *notice)
{
    char path[PATH_MAX];
    if (!state_folder_path(text_format("%s.txt", name).at, path)) {
        *notice = text_format("cannot save %s.txt: set HOME or XDG_STATE_HOME", name);
        return false;
    }
    state_folder_make_for(path);
    const int held = lock(name);
    bool is_usable = true;
    int failure = EAGAIN;
    for (int tries = 0; tries < WRITE_TRIES && is_usable && failure == EAGAIN; tries++) {
        const uint64_t stamp = whole_file_stamp(path);
        struct ledger ledger = {0};
        struct buffer added = {0};
        is_usable = load(&ledger, path, name, notice);
        FILE *out = is_usable ? open_memstream(&added.bytes, &added.length) : NULL;
        failure = ENOMEM;
        if (out != NULL) {
            edit(&ledger, out, context);
            failure =
                fclose(out) == 0 ? write_lines(&ledger, added, path, name, stamp, replace) : errno;
        }
        free(added.bytes);
        ledger_release(&ledger);
    }
    if (held >= 0) {
        close(held);
    }
    return is_usable && save_file_report(path, failure, notice);
}

bool ledger_update(const char *name, ledger_edit *edit, void *context, struct text *notice)
{
    return update(name, edit, context, whole_file_replace, notice);
}

bool ledger_update_private(const char *name, ledger_edit *edit, void *context, struct text *notice)
{
    return update(name, edit, context, whole_file_replace_private, notice);
}
