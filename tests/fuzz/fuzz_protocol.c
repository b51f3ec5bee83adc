/* A friend's bytes, heard as a host or as a guest. The first byte picks which, and the pieces. */
#include "fuzz.h"
#include "invitation.h"
#include "protocol.h"

static void act(struct app *app, uint8_t whim)
{
    static const enum app_command requests[] = {DO_NOTHING, DO_UNDO, DO_ALLOW, DO_REFUSE,
                                                DO_RESIGN};
    app_do(app, requests[whim % COUNT_OF(requests)], 0);
    const struct match *match = app_match(app);
    if (match->game != NULL && match_waiting(match) == WAITING_FOR_RESTART) {
        app_do(app, DO_RESTART, 0);
    }
    for (int box = 0;
         match->game != NULL && match_waiting(match) == WAITING_FOR_PERSON && box < BOARD_MAX_BOXES;
         box++) {
        app_do(app, DO_PLAY, box);
    }
}

static void require_printable(const char *text)
{
    for (; *text != '\0'; text++) {
        require(*text == '\n' || (*text >= ' ' && *text <= '~'));
    }
}

static void read_as_first_words(const uint8_t *data, size_t size)
{
    char *text = copy_of(data, size);
    struct invitation invitation;
    struct text error = {""};
    require(greeting_judge(text, "code", false) != ADMITTED);
    require_printable(
        invitation_read(text, &invitation, &error) ? invitation_command(&invitation).at : error.at);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct protocol protocol;
    read_as_first_words(data, size);
    struct app *app = app_create(1, 1, NULL);
    const size_t piece = size > 0 ? 1U + data[0] / 2 : 1;
    if (size > 0 && data[0] % 2 == 0) {
        struct match match = {0};
        const struct settings settings = settings_default();
        require(match_start(&match, &settings) == TTT_OK);
        app_seat_friend(app, &match);
        protocol_start_as_host(&protocol, app);
    } else {
        protocol_start_as_guest(&protocol, app, "code");
    }
    for (size_t at = 1; at < size && protocol.ending == GOES_ON; at += piece) {
        act(app, data[at]);
        protocol_exchange(&protocol, (const char *)data + at,
                          size - at < piece ? size - at : piece);
        const struct match *match = app_match(app);
        require(match->game == NULL || !app_awaits_host(app) || match_result(match) == TTT_PLAYING);
        require_printable(protocol.outbox);
        protocol.outbox[0] = '\0';
    }
    require_printable(protocol.fault.at);
    app_destroy(app);
    return 0;
}
