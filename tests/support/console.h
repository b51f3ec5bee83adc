/* Runs a program on a pseudo-terminal and reads its screen back through libvterm. */
#ifndef CONSOLE_H
#define CONSOLE_H

#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

struct launch {
    const char *command; /* for sh -c */
    int columns;
    int rows;
};

struct console {
    pid_t pid; /* 0 once the program has ended */
    int status;
    int master; /* -1 after a hang-up */
    VTerm *vterm;
    struct termios first_modes;
    bool alternate_screen;
    bool cursor_hidden;
    bool mouse_on;
    bool reports_motion;
    bool saw_non_ascii;
    size_t bytes_read;
    size_t held; /* the bytes of an unfinished UTF-8 character, which libvterm would garble */
    char buffer[1 << 16];
};

void console_start(struct console *console, struct launch launch);

/* Kills the program if it still runs. */
void console_stop(struct console *console);

/* Takes in what the program writes within the time. False if it wrote nothing. */
bool console_read(struct console *console, int milliseconds);

void console_send(struct console *console, const char *bytes);
void console_resize(struct console *console, int columns, int rows);
void console_hang_up(struct console *console);

/* The rows as UTF-8, each ending in a newline. Lasts until the next call. */
const char *console_screen(const struct console *console);

/* Both give up after a time far longer than they should need. */
bool console_wait_for(struct console *console, const char *text, bool present);
bool console_wait_for_end(struct console *console);

/* The position of ASCII text on the screen; row -1 if it is not there. */
VTermPos console_find(const struct console *console, const char *text);

VTermScreenCell console_cell(const struct console *console, int column, int row);

bool console_brackets_pastes(const struct console *console);

/* Whether the modes, cursor, mouse, pastes and screen are as at the start. */
bool console_is_restored(const struct console *console);

#endif
