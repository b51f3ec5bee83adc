/* The database as the game uses it: reads are done at once, and writes are left to a writer. */
#ifndef ARCHIVE_H
#define ARCHIVE_H

#include "writer.h"

/* All zeros is ready, but keeps no thread and no connection until writer.is_apart is set. */
struct archive {
    struct database reading;
    struct writer writer;
    struct database writing; /* the writer's, as is the next */
    struct text failure;     /* of the last write, or "" */

    struct write *unconfirmed; /* copies of the writes that the file may still lack */
    struct text notice;
    struct text told; /* the last notice, which is not given twice in a row */
};

/* Begins a reading that sees every write so far, even if the disk is stalled, locked or full. */
struct database *archive_read(struct archive *archive);

/* The same, but it may miss the writes that are still due, and so never copies the database. */
struct database *archive_glance(struct archive *archive);

void archive_end_reading(struct archive *archive);

/* Its `apply` is called in a transaction, and called again if that fails. */
void archive_write(struct archive *archive, const struct write *write);

/* Leaves `notice` alone if there is none. */
void archive_take_notice(struct archive *archive, struct text *notice);

/* What could not be written is left in writer.due, and `failure` says why. */
void archive_close(struct archive *archive);

#endif
