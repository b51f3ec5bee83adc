/* A thread does the waiting. It shares nothing: it owns its question, and sends back the answer. */
#include "lookup.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct question {
    struct invitation invitation;
    int socket;
};

static void *answer(void *context)
{
    struct question *question = context;
    const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *list = NULL;
    struct addresses found;
    memset(&found, 0, sizeof found); /* its padding is sent too */
    found.failure = getaddrinfo(question->invitation.host,
                                text_format("%d", question->invitation.port).at, &wanted, &list);
    if (found.failure == 0) {
        for (const struct addrinfo *entry = list; entry != NULL && found.count < MAX_ADDRESSES;
             entry = entry->ai_next) {
            struct address *address = &found.at[found.count++];
            memcpy(&address->storage, entry->ai_addr, entry->ai_addrlen);
            address->length = entry->ai_addrlen;
        }
        freeaddrinfo(list);
    }
    send(question->socket, &found, sizeof found, MSG_NOSIGNAL);
    close(question->socket);
    free(question);
    return NULL;
}

/* The thread takes no signals, so that they still wake the main one. Gives an errno, or 0. */
static int answer_aside(struct question *question)
{
    sigset_t all;
    sigset_t usual;
    pthread_t thread;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &usual);
    const int failure = pthread_create(&thread, NULL, answer, question);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    if (failure == 0) {
        pthread_detach(thread);
    }
    return failure;
}

int lookup_start(const struct invitation *invitation)
{
    int pair[2];
    struct question *question = malloc(sizeof *question);
    if (question == NULL || socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) != 0) {
        free(question);
        return NO_SOCKET;
    }
    *question = (struct question){*invitation, pair[1]};
    struct in_addr number;
    if (inet_pton(AF_INET, invitation->host, &number) == 1) {
        answer(question); /* the usual invitation, which takes no time */
        return pair[0];
    }
    const int failure = answer_aside(question);
    if (failure != 0) {
        free(question);
        close(pair[0]);
        close(pair[1]);
        errno = failure;
        return NO_SOCKET;
    }
    return pair[0];
}

bool lookup_finish(int socket, struct addresses *found)
{
    return recv(socket, found, sizeof *found, MSG_DONTWAIT) == (ssize_t)sizeof *found;
}
