/* Sets the terminal up, waits for its events, and restores it. */
#include "terminal.h"

#include "signals.h"
#include "terminfo.h"
#include "timer.h"

#include <curses.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

enum {
    ESCAPE_MS = 40,   /* how long a lone ESC waits for more, unless ESCDELAY says otherwise */
    SEQUENCE_MS = 600 /* how long the rest of a sequence may take over a slow link */
};

/*
 * A paste may stall for PASTE_SECONDS, and earns that time back with each byte (a token bucket).
 * Typing is too slow to earn it, so a paste whose end is lost cannot keep the keyboard.
 */
static const double PASTE_SECONDS = 2;
static const double SECONDS_PER_PASTED_BYTE = 0.01;

/* How long the way out waits for the rest of a paste. */
static const double DRAIN_SECONDS = 10;
static const double DRAIN_SECONDS_AFTER_SIGNAL = 0.5;

/* No signal tells a running process that it has been brought to the foreground. */
static const double FOREGROUND_CHECK_SECONDS = 0.1;

static struct {
    const char *name; /* of its terminfo entry */
    SCREEN *screen;
    bool has_mouse;
    enum mouse_reports mouse_reports;
    int escape_ms;
    struct decoder decoder;
    double last_byte_at;
    double paste_ends_at;
    size_t next;
    size_t count;
    unsigned char bytes[4096];
} terminal;

/* Its pages take no memory until a paste is written to them. */
static struct paste paste;

/* Loading libm for fmin and fmax alone would cost a tenth of the start-up time and memory. */
static double least(double a, double b)
{
    return a < b ? a : b;
}

static double not_negative(double seconds)
{
    return seconds > 0 ? seconds : 0;
}

/* Seconds until the unfinished sequence is given up; negative if there is none. */
static double patience_left(void)
{
    const enum awaited awaited = decoder_awaits(&terminal.decoder);
    if (awaited == AWAITS_NOTHING) {
        return -1;
    }
    const int ms = awaited == AWAITS_KEY_OR_SEQUENCE || terminal.escape_ms > SEQUENCE_MS
                       ? terminal.escape_ms
                       : SEQUENCE_MS;
    const double ends_at = awaited == AWAITS_END_OF_PASTE ? terminal.paste_ends_at
                                                          : terminal.last_byte_at + ms / 1000.0;
    return not_negative(ends_at - timer_now());
}

/* False if the terminal is gone. */
static bool read_bytes(void)
{
    const ssize_t count = read(STDIN_FILENO, terminal.bytes, sizeof terminal.bytes);
    const bool alive = count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
    const double now = timer_now();
    terminal.next = 0;
    terminal.count = count > 0 ? (size_t)count : 0;
    terminal.last_byte_at = now;
    const double earned = not_negative(terminal.paste_ends_at - now) +
                          (double)terminal.count * SECONDS_PER_PASTED_BYTE;
    terminal.paste_ends_at =
        now + (terminal.decoder.is_in_paste ? least(earned, PASTE_SECONDS) : PASTE_SECONDS);
    return alive;
}

static struct input decode_bytes(void)
{
    struct input input = {.key = INPUT_NONE};
    while (input.key == INPUT_NONE && terminal.next < terminal.count) {
        input = decoder_feed(&terminal.decoder, terminal.bytes[terminal.next++]);
    }
    return input;
}

/* Unread input, such as the release of a click or the rest of a paste, would land in the shell. */
static void discard_input(void)
{
    const double started_at = timer_now();
    for (bool goes_on = true; goes_on;) {
        while (terminal.next < terminal.count) {
            decode_bytes();
        }
        const double limit = signals_ask_to_end() ? DRAIN_SECONDS_AFTER_SIGNAL : DRAIN_SECONDS;
        const double left = started_at + limit - timer_now();
        const double seconds = least(not_negative(patience_left()), left);
        goes_on =
            left > 0 && (signals_wait_for(STDIN_FILENO, seconds) ? read_bytes() : seconds > 0);
    }
    decoder_time_out(&terminal.decoder);
    tcflush(STDIN_FILENO, TCIFLUSH);
}

bool terminal_is_capable(struct text *why_not)
{
    const bool is_terminal = isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1;
    terminal.name = is_terminal ? terminfo_choose(why_not) : NULL;
    return terminal.name != NULL;
}

static bool is_in_background(void)
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

/* Awake, because a stopped process would not act on SIGTERM. False if a signal asks for the end. */
static bool wait_for_foreground(void)
{
    while (!signals_ask_to_end() && is_in_background()) {
        signals_wait_for(-1, FOREGROUND_CHECK_SECONDS);
    }
    return !signals_ask_to_end();
}

/* In the modern encoding; a terminal without it sends the old one. */
static void ask_for_mouse(bool on)
{
    if (terminal.has_mouse && terminal.mouse_reports != REPORT_NOTHING) {
        fputs(on ? "\033[?1000h\033[?1006h" : "\033[?1006l\033[?1000l", stdout);
        if (terminal.mouse_reports == REPORT_CLICKS_AND_MOTION) {
            fputs(on ? "\033[?1003h" : "\033[?1003l", stdout);
        }
    }
    fflush(stdout);
}

/* Of pastes and of the mouse. */
static void ask_for_reports(bool on)
{
    if (terminfo_is_ansi()) {
        fputs(on ? "\033[?2004h" : "\033[?2004l", stdout);
    }
    ask_for_mouse(on);
}

/* Keeps the terminal driver from taking bytes that the decoder needs. */
static void adjust_driver(void)
{
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_lflag |= NOFLSH; /* or Ctrl-C would flush a paste's opening and leave its rest */
        modes.c_lflag &= ~(tcflag_t)IEXTEN; /* ^V and ^Y are arrows on some terminals */
        if (terminfo_is_arrow(modes.c_cc[VSUSP])) {
            modes.c_cc[VSUSP] = _POSIX_VDISABLE;
        }
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
}

static void fit_to_window(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        resize_term(size.ws_row, size.ws_col);
    }
    clearok(curscr, TRUE);
}

bool terminal_open(bool mouse)
{
    signals_catch();
    terminal.screen = wait_for_foreground() ? newterm(terminal.name, stdout, stdin) : NULL;
    if (terminal.screen == NULL) {
        signals_release();
        return false;
    }
    /* Until its first endwin, ncurses writes at every cursor jump, and frames show in parts. */
    endwin();
    refresh();
    cbreak();
    noecho();
    nonl();
    adjust_driver();
    typeahead(-1);
    keypad(stdscr, terminfo_wants_keypad_mode());
    terminal.decoder.paste = &paste;
    terminfo_teach_keys(&terminal.decoder);
    leaveok(stdscr, curs_set(0) != ERR);
    fit_to_window();

    const char *delay = getenv("ESCDELAY");
    if (delay == NULL || !text_to_int(delay, 0, INT16_MAX, &terminal.escape_ms)) {
        terminal.escape_ms = ESCAPE_MS;
    }
    terminal.has_mouse = mouse && key_mouse != NULL;
    ask_for_reports(true);
    return true;
}

/* With no alternate screen the last frame stays, and the shell's prompt goes on its last row. */
static void clear_last_row(void)
{
    move(LINES - 1, 0);
    clrtoeol();
    refresh();
}

static void give_back(void)
{
    if (!isendwin()) {
        ask_for_reports(false);
        if (is_in_background()) {
            def_shell_mode(); /* the modes and the input are another job's now */
        } else {
            clear_last_row();
            discard_input();
        }
        endwin();
        /* Leaving the alternate screen makes some terminals restore a hidden cursor. */
        if (cursor_normal != NULL) {
            putp(cursor_normal);
            fflush(stdout);
        }
    }
}

void terminal_close(void)
{
    give_back();
    delscreen(terminal.screen);
    clearerr(stdout); /* a terminal that went away is an end of input, not a failed write */
}

struct Point2D terminal_size(void)
{
    return (struct Point2D){COLS, LINES};
}

void terminal_ask_for(enum mouse_reports reports)
{
    if (reports != terminal.mouse_reports) {
        ask_for_mouse(false);
        terminal.mouse_reports = reports;
        ask_for_mouse(true);
    }
}

void terminal_ring(void)
{
    beep();
}

static enum event_kind handle_signals(void)
{
    const bool suspends = signals_take(SIGTSTP);
    if (suspends) {
        give_back();
        signals_suspend();
    }
    const bool continued = signals_take(SIGCONT) || suspends;
    if (signals_ask_to_end() || (continued && !wait_for_foreground())) {
        return EVENT_END;
    }
    const bool resized = signals_take(SIGWINCH);
    if (continued) {
        /* After SIGSTOP, which cannot be caught, the shell has put its own modes in. */
        reset_prog_mode();
        ask_for_reports(true);
    }
    if (continued || resized) {
        fit_to_window();
    }
    return continued || resized ? EVENT_REPAINT : EVENT_NONE;
}

struct event terminal_next_signal(void)
{
    signals_wait_for(STDIN_FILENO, 0);
    return (struct event){.kind = handle_signals()};
}

struct event terminal_next_event(const struct watch_list *list)
{
    struct input input = decode_bytes();
    while (input.key == INPUT_NONE) {
        const bool readable = list != NULL ? signals_wait_with(STDIN_FILENO, patience_left(), list)
                                           : signals_wait_for(STDIN_FILENO, 0);
        /* Signals first: a key typed after a resize must meet the new size. */
        const enum event_kind signalled = handle_signals();
        if (signalled != EVENT_NONE) {
            return (struct event){.kind = signalled};
        }
        if (readable && !read_bytes()) {
            return (struct event){.kind = EVENT_END};
        }
        if (readable) {
            input = decode_bytes();
        } else if (patience_left() == 0) {
            input = decoder_time_out(&terminal.decoder);
        } else {
            return (struct event){.kind = EVENT_NONE};
        }
    }
    return (struct event){EVENT_INPUT, input};
}

void terminal_copy(const char *text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const size_t length = strlen(text);
    fputs("\033]52;c;", stdout);
    for (size_t start = 0; start < length; start += 3) { /* Base64: three bytes in four digits */
        unsigned group = 0;
        for (size_t i = start; i < start + 3; i++) {
            group = group << 8 | (i < length ? (unsigned char)text[i] : 0U);
        }
        for (size_t i = 0; i < 4; i++) {
            putchar(start + i <= length ? digits[group >> (18 - 6 * i) & 63] : '=');
        }
    }
    fputs("\a", stdout);
    fflush(stdout);
}
