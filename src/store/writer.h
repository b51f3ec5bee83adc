/* Does writes in order, on a thread of its own, and holds on to those that fail. */
#ifndef WRITER_H
#define WRITER_H

#include "database.h"
#include "match.h"
#include "waiting.h"

#include <pthread.h>
#include <time.h>

/* One write, with its own copy of all that it needs. Each kind uses only some of the fields. */
struct write {
    struct write *next;
    void (*apply)(struct database *database, const struct write *write);
    struct match match;
    time_t at;
    uint64_t key;
    int number;
    int grade;
    struct ttt_line turns;
    struct ttt_line better;
    struct text text;
};

enum write_result { WRITE_DONE, WRITE_FAILED /* until the next write */, WRITE_TRY_AGAIN };

/* Does all the writes or none. It may drop those that later ones replace. */
typedef enum write_result write_all(void *context, struct write **writes, struct text *notice);

/* All zeros has no thread, and writes before writer_add returns. */
struct writer {
    bool is_apart; /* so the first write starts the thread */
    bool has_thread;
    write_all *perform;
    void *context;
    struct write *due; /* the thread's own while it is busy */
    pthread_t thread;
    int bell[2]; /* a pipe, with a byte in it while there is a notice */

    pthread_mutex_t lock; /* of all below */
    pthread_cond_t changed;
    struct write *waiting;
    bool is_busy;
    struct timespec patience_ends;
    bool stops;
    struct text notice;
};

/* Copies the write, and its match. False if memory has run out. */
bool writer_add(struct writer *writer, write_all *perform, void *context,
                const struct write *write);

/* Lets a sound disk catch up, but never waits past a twentieth of a second after it was asked. */
void writer_settle(struct writer *writer);

/* If so, `due` holds just the writes that have failed, until the next writer_add. */
bool writer_is_idle(struct writer *writer);

/* Leaves `notice` alone if there is none. */
void writer_take_notice(struct writer *writer, struct text *notice);

/* So that a notice ends the sleep. */
void writer_watch(const struct writer *writer, struct watch_list *list);

/* Ends the thread and tries once more. What still fails is left in `due`. */
void writer_stop(struct writer *writer);

/* With its own copy of the match. False if memory has run out. */
bool write_append_copy(struct write **list, const struct write *write);

/* Takes that write off its list, and frees it. */
void write_drop(struct write **link);

#endif
