/* Hands a game to the writer of its form, and puts the text in a stream or a file. */
#include "export.h"

#include "export_parts.h"
#include "save_format.h"
#include "whole_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct {
    const char *name;
    void (*write)(const struct match *match, FILE *out);
} forms[EXPORT_FORMATS] = {
    [EXPORT_SAVE] = {"save", save_format_write},
    [EXPORT_SGF] = {"sgf", export_sgf},
    [EXPORT_MOVES] = {"moves", export_list},
};

const char *export_format_name(enum export_format format)
{
    return forms[format].name;
}

bool export_read_format(const char *word, enum export_format *format, struct text *error)
{
    struct text names = {""};
    for (enum export_format known = 0; known < EXPORT_FORMATS; known++) {
        if (text_equals(word, forms[known].name)) {
            *format = known;
            return true;
        }
        text_list(&names, forms[known].name, known + 1 == EXPORT_FORMATS);
    }
    *error = text_format("%s is not a format; use %s", text_quote(word).at, names.at);
    return false;
}

char *export_text(const struct match *match, enum export_format format, struct text *error)
{
    char *text = NULL;
    size_t length = 0;
    FILE *memory = open_memstream(&text, &length);
    if (memory != NULL) {
        forms[format].write(match, memory);
        const bool is_whole = ferror(memory) == 0;
        if (fclose(memory) == 0 && is_whole) {
            return text;
        }
    }
    free(text);
    *error = text_format("%s", ttt_status_text(TTT_NO_MEMORY));
    return NULL;
}

bool export_write(const struct match *match, enum export_format format, FILE *out,
                  struct text *error)
{
    char *text = export_text(match, format, error);
    if (text == NULL) {
        return false;
    }
    fputs(text, out);
    free(text);
    return true;
}

/* Claims the name first, so that of two writers one gets EEXIST. Gives errno, or 0. */
static int create(const char *path, const char *text)
{
    const int claim = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (claim < 0) {
        return errno;
    }
    close(claim);
    const int failure = whole_file_replace(path, text, strlen(text));
    if (failure != 0) {
        unlink(path);
    }
    return failure;
}

enum export_result export_file(const struct match *match, enum export_format format,
                               const char *path, bool overwrite, struct text *error)
{
    struct stat found;
    if (stat(path, &found) == 0 && !S_ISREG(found.st_mode)) {
        *error = text_format("%s: it is %s", text_printable(path).at,
                             S_ISDIR(found.st_mode) ? "a folder" : "not an ordinary file");
        return EXPORT_FAILED;
    }
    char *text = export_text(match, format, error);
    if (text == NULL) {
        return EXPORT_FAILED;
    }
    const int failure =
        overwrite ? whole_file_replace(path, text, strlen(text)) : create(path, text);
    free(text);
    if (failure == 0) {
        return EXPORT_WRITTEN;
    }
    *error = text_format("%s: %s", text_printable(path).at, strerror(failure));
    return failure == EEXIST ? EXPORT_EXISTS : EXPORT_FAILED;
}
