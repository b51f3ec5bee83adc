/* The real program on a pseudo-terminal, with assertions that wait for the screen. */
#ifndef SESSION_H
#define SESSION_H

#include "console.h"
#include "files.h"
#include "testing.h"

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define ESC "\033"

extern struct console session;

int session_leave(void **state);
#define with_session(test) cmocka_unit_test_setup_teardown(test, scratch_enter, session_leave)

/* Both replace any earlier session, at 80x24. In a shell command, $GAME is the program. */
void start(const char *arguments);
void start_shell(const char *command);

void type(const char *keys);

/* As a terminal does it: in brackets only if the program has asked for them. */
void paste(const char *text);

/* Moves the mouse there, and reports that if the program has asked for it. */
void point_at(VTermPos place);

/* Presses and releases the left button there, as the terminal would report it. */
void click_on(const char *text);

#define expect(text) check_screen(text, true, __FILE__, __LINE__)
#define expect_gone(text) check_screen(text, false, __FILE__, __LINE__)
void check_screen(const char *text, bool present, const char *file, int line);

/* Also checks that the terminal is as it was. */
void expect_exit(int status);

#endif
