#include "writer.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { PATIENCE_NS = 50 * 1000 * 1000, SECOND_NS = 1000 * 1000 * 1000 };

void write_drop(struct write **link)
{
    struct write *write = *link;
    *link = write->next;
    match_release(&write->match);
    free(write);
}

static void append(struct write **list, struct write *more)
{
    while (*list != NULL) {
        list = &(*list)->next;
    }
    *list = more;
}

static enum write_result attempt(struct writer *writer, struct text *notice)
{
    const enum write_result result = writer->perform(writer->context, &writer->due, notice);
    while (result == WRITE_DONE && writer->due != NULL) {
        write_drop(&writer->due);
    }
    return result;
}

static void attempt_here(struct writer *writer)
{
    if (writer->due != NULL && attempt(writer, &writer->notice) == WRITE_TRY_AGAIN) {
        attempt(writer, &writer->notice);
    }
}

static void *run(void *context)
{
    struct writer *writer = context;
    pthread_mutex_lock(&writer->lock);
    while (!writer->stops) {
        if (!writer->is_busy) {
            pthread_cond_wait(&writer->changed, &writer->lock);
            continue;
        }
        append(&writer->due, writer->waiting);
        writer->waiting = NULL;
        pthread_mutex_unlock(&writer->lock);
        struct text notice = {""};
        const enum write_result result = attempt(writer, &notice);
        pthread_mutex_lock(&writer->lock);
        if (notice.at[0] != '\0' &&
            (writer->notice.at[0] != '\0' || write(writer->bell[1], "!", 1) == 1)) {
            writer->notice = notice;
        }
        writer->is_busy = result == WRITE_TRY_AGAIN || writer->waiting != NULL;
        pthread_cond_broadcast(&writer->changed);
    }
    pthread_mutex_unlock(&writer->lock);
    return NULL;
}

static void release_thread(struct writer *writer)
{
    pthread_mutex_destroy(&writer->lock);
    pthread_cond_destroy(&writer->changed);
    close(writer->bell[0]);
    close(writer->bell[1]);
    writer->has_thread = false;
}

/* Signals are for the main thread, whose sleep they must end. */
static void start_thread(struct writer *writer)
{
    sigset_t all;
    sigset_t before;
    if (pipe(writer->bell) != 0) {
        return;
    }
    pthread_mutex_init(&writer->lock, NULL);
    pthread_cond_init(&writer->changed, NULL);
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    writer->has_thread = pthread_create(&writer->thread, NULL, run, writer) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!writer->has_thread) {
        release_thread(writer);
    }
}

static void hand_over(struct writer *writer, struct write *write)
{
    pthread_mutex_lock(&writer->lock);
    append(&writer->waiting, write);
    if (!writer->is_busy) {
        struct timespec *end = &writer->patience_ends;
        clock_gettime(CLOCK_REALTIME, end);
        end->tv_sec += (end->tv_nsec + PATIENCE_NS) / SECOND_NS;
        end->tv_nsec = (end->tv_nsec + PATIENCE_NS) % SECOND_NS;
    }
    writer->is_busy = true;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->lock);
}

bool write_append_copy(struct write **list, const struct write *write)
{
    struct write *copy = malloc(sizeof *copy);
    if (copy == NULL) {
        return false;
    }
    *copy = *write;
    copy->next = NULL;
    copy->match.game = NULL;
    if (write->match.game != NULL && match_copy(&write->match, &copy->match) != TTT_OK) {
        free(copy);
        return false;
    }
    append(list, copy);
    return true;
}

bool writer_add(struct writer *writer, write_all *perform, void *context, const struct write *write)
{
    struct write *copy = NULL;
    if (!write_append_copy(&copy, write)) {
        return false;
    }
    if (writer->perform == NULL) {
        writer->perform = perform;
        writer->context = context;
    }
    if (writer->is_apart && !writer->has_thread && writer->notice.at[0] == '\0') {
        start_thread(writer);
    }
    if (writer->has_thread) {
        hand_over(writer, copy);
    } else {
        append(&writer->due, copy);
        attempt_here(writer);
    }
    return true;
}

void writer_settle(struct writer *writer)
{
    if (writer->has_thread) {
        pthread_mutex_lock(&writer->lock);
        int late = 0;
        while (writer->is_busy && late == 0) {
            late = pthread_cond_timedwait(&writer->changed, &writer->lock, &writer->patience_ends);
        }
        pthread_mutex_unlock(&writer->lock);
    }
}

bool writer_is_idle(struct writer *writer)
{
    if (!writer->has_thread) {
        return true;
    }
    pthread_mutex_lock(&writer->lock);
    const bool is_idle = !writer->is_busy;
    pthread_mutex_unlock(&writer->lock);
    return is_idle;
}

void writer_take_notice(struct writer *writer, struct text *notice)
{
    char byte = 0;
    if (writer->has_thread) {
        pthread_mutex_lock(&writer->lock);
    }
    if (writer->notice.at[0] != '\0' &&
        (!writer->has_thread || read(writer->bell[0], &byte, 1) == 1)) {
        *notice = writer->notice;
        writer->notice.at[0] = '\0';
    }
    if (writer->has_thread) {
        pthread_mutex_unlock(&writer->lock);
    }
}

void writer_watch(const struct writer *writer, struct watch_list *list)
{
    watch_descriptor(list, writer->has_thread ? writer->bell[0] : -1, POLLIN);
}

void writer_stop(struct writer *writer)
{
    if (writer->has_thread) {
        pthread_mutex_lock(&writer->lock);
        writer->stops = true;
        pthread_cond_broadcast(&writer->changed);
        pthread_mutex_unlock(&writer->lock);
        pthread_join(writer->thread, NULL);
        release_thread(writer);
        append(&writer->due, writer->waiting);
        writer->waiting = NULL;
    }
    attempt_here(writer);
}
