#include "archive.h"

#include <string.h>

static void forget_unconfirmed(struct archive *archive)
{
    while (archive->unconfirmed != NULL) {
        write_drop(&archive->unconfirmed);
    }
}

static void confirm_writes(struct archive *archive)
{
    if (writer_is_idle(&archive->writer)) {
        forget_unconfirmed(archive);
        for (const struct write *due = archive->writer.due; due != NULL; due = due->next) {
            write_append_copy(&archive->unconfirmed, due);
        }
    }
}

static void apply_all(struct database *database, const struct write *writes)
{
    for (const struct write *write = writes; write != NULL; write = write->next) {
        write->apply(database, write);
    }
}

struct database *archive_glance(struct archive *archive)
{
    writer_settle(&archive->writer);
    confirm_writes(archive);
    database_begin_reading(&archive->reading);
    return &archive->reading;
}

/* The file may hold some of those writes by now. A game that is written twice is still one. */
struct database *archive_read(struct archive *archive)
{
    struct database *database = archive_glance(archive);
    if (archive->unconfirmed != NULL && database_switch_to_copy(database)) {
        apply_all(database, archive->unconfirmed);
    }
    return database;
}

void archive_end_reading(struct archive *archive)
{
    database_end(&archive->reading, &archive->notice);
    if (!archive->writer.is_apart) {
        database_close(&archive->reading);
    }
}

/* Of a game's states only the last is worth writing, and each ending. `key` is the one replaced. */
static void drop_replaced(struct write **link)
{
    while (*link != NULL) {
        const struct match *match = &(*link)->match;
        const bool may_go = match->game != NULL && match->identity.version != 0 &&
                            (match->is_analysis || match_result(match) == TTT_PLAYING);
        struct write *later = may_go ? (*link)->next : NULL;
        while (later != NULL &&
               (later->apply != (*link)->apply || later->key != match->identity.version)) {
            later = later->next;
        }
        if (later != NULL) {
            later->key = (*link)->key;
            later->text = later->text.at[0] != '\0' ? later->text : (*link)->text;
            write_drop(link);
        } else {
            link = &(*link)->next;
        }
    }
}

static enum write_result write_together(void *context, struct write **writes, struct text *notice)
{
    struct archive *archive = context;
    struct database *database = &archive->writing;
    struct text failure = {""};
    drop_replaced(writes);
    database_begin_writing(database);
    apply_all(database, *writes);
    const bool is_done = database_end(database, &failure);
    if (!is_done && strcmp(failure.at, archive->failure.at) != 0) {
        *notice = failure;
    }
    archive->failure = failure;
    if (!archive->writer.is_apart) {
        database_close(database);
    }
    if (is_done) {
        return WRITE_DONE;
    }
    return database->failure == SQLITE_BUSY ? WRITE_TRY_AGAIN : WRITE_FAILED;
}

void archive_write(struct archive *archive, const struct write *write)
{
    confirm_writes(archive);
    if (!writer_add(&archive->writer, write_together, archive, write) ||
        (archive->writer.has_thread && !write_append_copy(&archive->unconfirmed, write))) {
        archive->notice = text_format("cannot save: %s", ttt_status_text(TTT_NO_MEMORY));
    }
}

void archive_take_notice(struct archive *archive, struct text *notice)
{
    writer_take_notice(&archive->writer, &archive->notice);
    if (archive->notice.at[0] != '\0' && strcmp(archive->notice.at, archive->told.at) != 0) {
        *notice = archive->told = archive->notice;
    }
    archive->notice.at[0] = '\0';
}

void archive_close(struct archive *archive)
{
    database_close(&archive->reading);
    forget_unconfirmed(archive);
    writer_stop(&archive->writer);
    database_tidy(&archive->writing);
    database_close(&archive->writing);
}
