#include "session.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/wait.h>

struct console session;

int session_leave(void **state)
{
    console_stop(&session);
    return scratch_leave(state);
}

void start_shell(const char *command)
{
    console_stop(&session);
    setenv("GAME", GAME_PATH, 1);
    console_start(&session, (struct launch){command, 80, 24});
}

void start(const char *arguments)
{
    start_shell(text_format("exec \"$GAME\" %s", arguments).at);
}

void type(const char *keys)
{
    console_send(&session, keys);
}

void paste(const char *text)
{
    const bool brackets = console_brackets_pastes(&session);
    type(brackets ? "\033[200~" : "");
    type(text);
    type(brackets ? "\033[201~" : "");
}

static void send_reports(void)
{
    struct text report = {""};
    vterm_output_read(session.vterm, report.at, sizeof report.at - 1);
    type(report.at);
}

void point_at(VTermPos place)
{
    vterm_mouse_move(session.vterm, place.row, place.col, VTERM_MOD_NONE);
    send_reports();
}

void click_on(const char *text)
{
    expect(text);
    poll(NULL, 0, 450); /* a click on a view that has only just come up is ignored */
    point_at(console_find(&session, text));
    vterm_mouse_button(session.vterm, 1, true, VTERM_MOD_NONE);
    vterm_mouse_button(session.vterm, 1, false, VTERM_MOD_NONE);
    send_reports();
}

void check_screen(const char *text, bool present, const char *file, int line)
{
    console_wait_for(&session, text, present);
    check_contains(console_screen(&session), text, present, file, line);
}

void expect_exit(int status)
{
    const bool ended = console_wait_for_end(&session);
    if (!ended || !WIFEXITED(session.status) || WEXITSTATUS(session.status) != status) {
        fail_msg("wanted status %d, got %#x:\n%s", status, session.status,
                 console_screen(&session));
    }
    assert_true(console_is_restored(&session));
}
