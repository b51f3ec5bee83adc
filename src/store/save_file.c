/* Reads and writes one saved game, and tells whether a write would destroy anything else. */
#include "save_file.h"

#include "whole_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool read_game(const char *path, struct save_file *file, struct text *error)
{
    struct save_fault *fault = &file->fault;
    const int failure = whole_file_read(path, file->bytes, sizeof file->bytes, &file->length);
    file->was_read = failure == 0;
    if (failure != 0) {
        fault->cause = text_format("%s", strerror(failure));
    } else if (save_format_read(file->bytes, file->length, &file->match, fault)) {
        return true;
    }
    *error = text_format("%s%s: %s", text_printable(path).at,
                         fault->line > 0 ? text_format(", line %d", fault->line).at : "",
                         fault->cause.at);
    return false;
}

static void clear(struct save_file *file)
{
    file->was_read = false;
    file->match = (struct match){0};
    file->fault = (struct save_fault){0};
}

bool save_file_inspect(const char *path, struct save_file *file, struct text *error)
{
    struct stat found;
    clear(file);
    if (stat(path, &found) != 0) {
        file->fault.cause = text_format("%s", strerror(errno));
    } else if (!S_ISREG(found.st_mode)) {
        file->fault.cause = text_format("not a regular file");
    } else {
        return read_game(path, file, error);
    }
    *error = text_format("%s: %s", text_printable(path).at, file->fault.cause.at);
    return false;
}

bool save_file_may_replace(const char *path, struct save_file *file, struct text *error)
{
    struct stat found;
    struct text cause =
        text_format("%s: it holds other text beside the game", text_printable(path).at);
    clear(file);
    if (stat(path, &found) != 0) {
        return errno == ENOENT || save_file_report(path, errno, error);
    }
    if ((S_ISREG(found.st_mode) && found.st_size == 0) ||
        (save_file_inspect(path, file, &cause) && !file->fault.has_other_text)) {
        return true;
    }
    match_release(&file->match);
    *error = text_format("will not overwrite %s", cause.at);
    return false;
}

bool save_file_report(const char *path, int failure, struct text *error)
{
    if (failure != 0) {
        *error = text_format("cannot save (%s): %s", strerror(failure), text_printable(path).at);
    }
    return failure == 0;
}

bool save_file_write(const char *path, const struct match *match, struct text *error)
{
    char *text = NULL;
    size_t length = 0;
    FILE *memory = open_memstream(&text, &length);
    if (memory == NULL) {
        return save_file_report(path, errno, error);
    }
    save_format_write(match, memory);
    const int failure = fclose(memory) == 0 ? whole_file_replace(path, text, length) : errno;
    free(text);
    return save_file_report(path, failure, error);
}
