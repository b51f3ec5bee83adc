#include "console.h"

#include "timer.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 30, MAX_ROWS = 100, MAX_COLUMNS = 250 };

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    struct console *console = context;
    if (property == VTERM_PROP_ALTSCREEN) {
        console->alternate_screen = value->boolean != 0;
    } else if (property == VTERM_PROP_CURSORVISIBLE) {
        console->cursor_hidden = value->boolean == 0;
    } else if (property == VTERM_PROP_MOUSE) {
        console->mouse_on = value->number != VTERM_PROP_MOUSE_NONE;
        console->reports_motion = value->number == VTERM_PROP_MOUSE_MOVE;
    }
    return 1;
}

static void become_program(int terminal, const char *command)
{
    setsid();
    ioctl(terminal, TIOCSCTTY, 0);
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++) {
        dup2(terminal, descriptor);
    }
    close(terminal);
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("NO_COLOR");
    unsetenv("ESCDELAY");
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

void console_start(struct console *console, struct launch launch)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    *console = (struct console){.master = posix_openpt(O_RDWR | O_NOCTTY)};
    if (console->master < 0 || grantpt(console->master) != 0 || unlockpt(console->master) != 0) {
        abort();
    }
    const int terminal = open(ptsname(console->master), O_RDWR | O_NOCTTY);
    fcntl(console->master, F_SETFD, FD_CLOEXEC);
    fcntl(console->master, F_SETFL, O_NONBLOCK);
    tcgetattr(console->master, &console->first_modes);

    console->vterm = vterm_new(launch.rows, launch.columns);
    vterm_set_utf8(console->vterm, 1);
    VTermScreen *screen = vterm_obtain_screen(console->vterm);
    vterm_screen_set_callbacks(screen, &callbacks, console);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
    console_resize(console, launch.columns, launch.rows);

    console->pid = fork();
    if (console->pid == 0) {
        become_program(terminal, launch.command);
    }
    close(terminal);
}

void console_stop(struct console *console)
{
    if (console->pid > 0) {
        kill(console->pid, SIGKILL);
        waitpid(console->pid, &console->status, 0);
        console->pid = 0;
    }
    if (console->vterm != NULL) {
        console_hang_up(console);
        vterm_free(console->vterm);
        console->vterm = NULL;
    }
}

/* How many bytes at the end may belong to a character whose rest is still to come. */
static size_t unfinished_tail(const char *bytes, size_t length)
{
    for (size_t tail = 1; tail <= 3 && tail <= length; tail++) {
        const unsigned char byte = (unsigned char)bytes[length - tail];
        if (byte >= 0xC0) {
            return tail < 2U + (byte >= 0xE0) + (byte >= 0xF0) ? tail : 0;
        }
    }
    return 0;
}

bool console_read(struct console *console, int milliseconds)
{
    struct pollfd output = {.fd = console->master, .events = POLLIN};
    if (poll(&output, 1, milliseconds) <= 0) {
        return false;
    }
    const ssize_t count = read(console->master, console->buffer + console->held,
                               sizeof console->buffer - console->held);
    if (count <= 0) {
        return false;
    }
    const size_t length = console->held + (size_t)count;
    console->bytes_read += (size_t)count;
    for (size_t i = 0; i < length; i++) {
        console->saw_non_ascii |= (unsigned char)console->buffer[i] > 127;
    }
    console->held = unfinished_tail(console->buffer, length);
    vterm_input_write(console->vterm, console->buffer, length - console->held);
    memmove(console->buffer, console->buffer + length - console->held, console->held);
    return true;
}

/* Keeps reading meanwhile, or a program that is blocked on its output would never take the rest. */
void console_send(struct console *console, const char *bytes)
{
    const double deadline = timer_now() + PATIENCE_SECONDS;
    while (*bytes != '\0' && timer_now() < deadline) {
        const ssize_t count = write(console->master, bytes, strlen(bytes));
        if (count > 0) {
            bytes += count;
        } else {
            console_read(console, 1);
        }
    }
}

/* libvterm itself crashes on a screen of one row or column. */
void console_resize(struct console *console, int columns, int rows)
{
    vterm_set_size(console->vterm, rows < 2 ? 2 : rows, columns < 2 ? 2 : columns);
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    ioctl(console->master, TIOCSWINSZ, &size);
}

void console_hang_up(struct console *console)
{
    close(console->master);
    console->master = -1;
}

VTermScreenCell console_cell(const struct console *console, int column, int row)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(console->vterm), (VTermPos){row, column}, &cell);
    return cell;
}

const char *console_screen(const struct console *console)
{
    static char text[MAX_ROWS * MAX_COLUMNS * 4];
    int rows = 0;
    int columns = 0;
    vterm_get_size(console->vterm, &rows, &columns);
    size_t length = 0;
    for (int row = 0; row < rows; row++) {
        length +=
            vterm_screen_get_text(vterm_obtain_screen(console->vterm), text + length,
                                  sizeof text - length, (VTermRect){row, row + 1, 0, columns});
        text[length++] = '\n';
    }
    text[length] = '\0';
    return text;
}

VTermPos console_find(const struct console *console, const char *text)
{
    const char *screen = console_screen(console);
    const char *found = strstr(screen, text);
    VTermPos place = {found != NULL ? 0 : -1, 0};
    for (; found != NULL && screen < found; screen++) {
        place.row += *screen == '\n';
        place.col = *screen == '\n' ? 0 : place.col + ((*screen & 0xC0) != 0x80);
    }
    return place;
}

bool console_wait_for(struct console *console, const char *text, bool present)
{
    const double deadline = timer_now() + PATIENCE_SECONDS;
    while ((strstr(console_screen(console), text) != NULL) != present) {
        if (!console_read(console, 100) && timer_now() > deadline) {
            return false;
        }
    }
    return true;
}

bool console_wait_for_end(struct console *console)
{
    const double deadline = timer_now() + PATIENCE_SECONDS;
    while (waitpid(console->pid, &console->status, WNOHANG) == 0) {
        if (!console_read(console, 1) && timer_now() > deadline) {
            return false;
        }
    }
    console->pid = 0;
    while (console_read(console, 0)) {
    }
    return true;
}

bool console_brackets_pastes(const struct console *console)
{
    char bracket[16];
    const size_t before = vterm_output_get_buffer_current(console->vterm);
    vterm_keyboard_start_paste(console->vterm);
    const bool brackets = vterm_output_get_buffer_current(console->vterm) > before;
    while (vterm_output_read(console->vterm, bracket, sizeof bracket) > 0) {
    }
    return brackets;
}

bool console_is_restored(const struct console *console)
{
    struct termios modes;
    tcgetattr(console->master, &modes);
    return modes.c_lflag == console->first_modes.c_lflag &&
           modes.c_iflag == console->first_modes.c_iflag &&
           modes.c_oflag == console->first_modes.c_oflag && !console->alternate_screen &&
           !console->cursor_hidden && !console->mouse_on && !console_brackets_pastes(console);
}
