/* Saved games on disk. Every error names the file and the cause. */
#ifndef SAVE_FILE_H
#define SAVE_FILE_H

#include "save_format.h"

/* A file as it was found. */
struct save_file {
    bool was_read; /* so that any fault is in what it holds */
    size_t length;
    char bytes[SAVE_MAX_BYTES + 2]; /* with room to show that a file is too large */
    struct match match;             /* the caller releases it */
    struct save_fault fault;
};

/* Reads a saved game from a file that must be a regular one, so that it never blocks. */
bool save_file_inspect(const char *path, struct save_file *file, struct text *error);

/*
 * True if writing there loses nothing but an earlier save: it is absent, empty, or a saved game
 * with no other text. `file` then has that game, or none.
 */
bool save_file_may_replace(const char *path, struct save_file *file, struct text *error);

/* Writes all or nothing, over whatever is there. */
bool save_file_write(const char *path, const struct match *match, struct text *error);

/* False, with the error, unless `failure` is 0. */
bool save_file_report(const char *path, int failure, struct text *error);

#endif
