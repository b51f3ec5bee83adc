/* Small files, read in one piece and replaced in one step. An int result is errno, or 0. */
#ifndef WHOLE_FILE_H
#define WHOLE_FILE_H

#include <stddef.h>
#include <stdint.h>

/* Reads up to size - 1 bytes, and adds a NUL. */
int whole_file_read(const char *path, char *bytes, size_t size, size_t *length);

/* After a crash the file holds the old bytes or the new, and never a part. A link stays a link. */
int whole_file_replace(const char *path, const char *bytes, size_t length);

/* Whether a replace could work. Also clears the folder of what killed writers left there. */
int whole_file_prepare(const char *path);

/* Only the clearing. */
void whole_file_sweep(const char *folder);

/* The time and the stamp of a file that may be there, but cannot be examined. */
#define WHOLE_FILE_UNKNOWN UINT64_MAX

/* When it was written, in nanoseconds since 1970; 0 if there is no such file. */
uint64_t whole_file_time(const char *path);

/* Differs after each replace; 0 if there is no such file. */
uint64_t whole_file_stamp(const char *path);

#endif
