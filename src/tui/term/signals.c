/* Catches signals and keeps them for the main loop. */
#include "signals.h"

#include "text.h"
#include "timer.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

static const int numbers[] = {SIGINT,  SIGTERM, SIGHUP,   SIGQUIT, SIGALRM,
                              SIGTSTP, SIGCONT, SIGWINCH, SIGTTIN, SIGTTOU};
enum { ENDING_SIGNALS = 5 }; /* the first of them */

static volatile sig_atomic_t arrived[COUNT_OF(numbers)];
static volatile sig_atomic_t any_since_last_wait;
static struct sigaction previous[COUNT_OF(numbers)];
static sigset_t caught;

/*
 * The main loop cannot end while it is stuck in a write. This undoes Ctrl-S, drops output that
 * nobody reads, and comes back each second. Every call in it is async-signal-safe.
 */
static void free_output(void)
{
    tcflow(STDOUT_FILENO, TCOOFF); /* Linux restarts only what tcflow itself has stopped */
    tcflow(STDOUT_FILENO, TCOON);
    if (poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, 0) == 0) {
        tcflush(STDOUT_FILENO, TCOFLUSH);
    }
    alarm(1);
}

static void note_arrival(int number)
{
    const int interrupted_errno = errno;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (numbers[i] == number) {
            arrived[i] = 1;
        }
    }
    any_since_last_wait = 1;
    if (signals_ask_to_end()) {
        free_output();
    }
    errno = interrupted_errno;
}

void signals_catch(void)
{
    sigemptyset(&caught);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        sigaddset(&caught, numbers[i]);
    }
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        /* A process that the terminal has stopped could act on no other signal. */
        const bool stops = numbers[i] == SIGTTIN || numbers[i] == SIGTTOU;
        const struct sigaction action = {.sa_handler = stops ? SIG_IGN : note_arrival,
                                         .sa_mask = caught,
                                         .sa_flags = SA_RESTART};
        sigaction(numbers[i], NULL, &previous[i]);
        if (previous[i].sa_handler != SIG_IGN || numbers[i] == SIGWINCH) {
            sigaction(numbers[i], &action, NULL);
        }
    }
}

void signals_release(void)
{
    sigset_t usual_mask;
    sigprocmask(SIG_BLOCK, &caught, &usual_mask);
    alarm(0);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        sigaction(numbers[i], &previous[i], NULL);
    }
    for (size_t i = 0; i < ENDING_SIGNALS; i++) {
        if (arrived[i]) {
            raise(numbers[i]);
            break; /* SIGALRM is the last, as it may be only free_output's */
        }
    }
    sigprocmask(SIG_SETMASK, &usual_mask, NULL);
}

bool signals_wait_for(int descriptor, double seconds)
{
    return signals_wait_with(descriptor, seconds, &(struct watch_list){.deadline = INFINITY});
}

bool signals_wait_with(int descriptor, double seconds, const struct watch_list *list)
{
    const double left = list->deadline - timer_now();
    if (isfinite(left) && (seconds < 0 || left < seconds)) {
        seconds = left > 0 ? left : 0;
    }
    sigset_t usual_mask;
    sigprocmask(SIG_BLOCK, &caught, &usual_mask);
    if (any_since_last_wait) {
        seconds = 0;
    }
    const time_t whole = (time_t)seconds;
    const struct timespec limit = {whole, (long)((seconds - (double)whole) * 1e9)};
    fd_set readable;
    fd_set writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    int highest = descriptor;
    for (nfds_t i = 0; i < list->count; i++) {
        FD_SET(list->at[i].fd, list->at[i].events == POLLOUT ? &writable : &readable);
        highest = list->at[i].fd > highest ? list->at[i].fd : highest;
    }
    if (descriptor >= 0) {
        FD_SET(descriptor, &readable);
    }
    const int ready =
        pselect(highest + 1, &readable, &writable, NULL, seconds < 0 ? NULL : &limit, &usual_mask);
    any_since_last_wait = 0;
    sigprocmask(SIG_SETMASK, &usual_mask, NULL);
    return ready > 0 && descriptor >= 0 && FD_ISSET(descriptor, &readable);
}

bool signals_ask_to_end(void)
{
    for (size_t i = 0; i < ENDING_SIGNALS; i++) {
        if (arrived[i]) {
            return true;
        }
    }
    return false;
}

bool signals_take(int number)
{
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (numbers[i] == number && arrived[i]) {
            arrived[i] = 0;
            return true;
        }
    }
    return false;
}

void signals_suspend(void)
{
    const struct sigaction stop = {.sa_handler = SIG_DFL};
    struct sigaction ours;
    sigaction(SIGTSTP, &stop, &ours);
    raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}
