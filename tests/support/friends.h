/* A second real program beside the session, and the invitation between them. */
#ifndef FRIENDS_H
#define FRIENDS_H

#include "session.h"

/* HOST:PORT/CODE from the last call of host(). */
extern struct text invitation;

int friends_leave(void **state);
#define with_friends(test) cmocka_unit_test_setup_teardown(test, scratch_enter, friends_leave)

/* Puts the session aside, where it is not read, and brings back the one that was there. */
void swap(void);

/* Reads the invitation off the session's screen. */
void take_invitation(void);
int invited_port(void);

/* Hosts on any free port. */
void host(const char *options);

/* Swaps, and joins. */
void join(const char *options);

/* Plays the keys in turn, starting in this session and ending in the one that saw the last. */
void take_turns(const char *boxes);

#endif
