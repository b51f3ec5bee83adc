#include "ends.h"

#include <string.h>

struct protocol host;
struct protocol guest;

static void greet(struct app *app)
{
    protocol_start_as_guest(&guest, app, "code");
    assert_string_equal(guest.outbox, "tictactoe 2 code\n");
    guest.outbox[0] = '\0';
}

void open_guest(void)
{
    greet(app_create(1, 1, NULL));
}

void open_with(const struct match *match)
{
    struct app *app = app_create(1, 1, NULL);
    app_seat_friend(app, match);
    protocol_start_as_host(&host, app);
    open_guest();
    exchange();
}

void open_both(const char *game)
{
    struct match match = {0};
    const struct settings settings = settings_for(game, SEATING_FIRST, TTT_EASY);
    assert_int_equal(match_start(&match, &settings), TTT_OK);
    open_with(&match);
}

void close_both(void)
{
    app_destroy(host.app);
    app_destroy(guest.app);
}

unsigned hear(struct protocol *end, const char *text)
{
    return protocol_exchange(end, text, strlen(text));
}

unsigned deliver_line(struct protocol *from)
{
    struct protocol *to = from == &host ? &guest : &host;
    hear(from, "");
    const size_t length = strcspn(from->outbox, "\n") + (from->outbox[0] != '\0');
    unsigned news = 0;
    for (size_t at = 0; at < length; at++) {
        news |= protocol_exchange(to, from->outbox + at, 1);
    }
    if (to->ending != GOES_ON) {
        fail_msg("%s, with %s", to->fault.at, from->outbox);
    }
    memmove(from->outbox, from->outbox + length, strlen(from->outbox + length) + 1);
    return news;
}

static void assert_agreed(void)
{
    const struct match *here = app_match(host.app);
    const struct match *there = app_match(guest.app);
    assert_int_equal(match_turns(here), match_turns(there));
    assert_string_equal(moves_of(here).at, moves_of(there).at);
    assert_true(settings_share_score(&here->settings, &there->settings));
    assert_int_equal(here->settings.first, rival_of(there->settings.first));
    assert_int_equal(here->setup_key, there->setup_key);
    assert_int_equal(match_score(here, TTT_ONE_WINS), match_score(there, TTT_TWO_WINS));
    assert_int_equal(match_score(here, TTT_TWO_WINS), match_score(there, TTT_ONE_WINS));
    assert_int_equal(match_score(here, TTT_TIE), match_score(there, TTT_TIE));
    const struct friendship *guests = app_friendship(guest.app);
    assert_int_equal(app_friendship(host.app)->mine, guests->theirs);
    assert_int_equal(app_friendship(host.app)->theirs, guests->mine);
    assert_true(guests->move_number == 0 && guests->deed == DO_NOTHING);
}

void exchange(void)
{
    int rounds = 0;
    do {
        assert_true(rounds++ < 100);
        deliver_line(&host);
        deliver_line(&guest);
    } while (host.outbox[0] != '\0' || guest.outbox[0] != '\0');
    assert_agreed();
}

void act(struct protocol *end, enum app_command command, int argument)
{
    assert_int_equal(app_do(end->app, command, argument), APP_DONE);
    exchange();
}

void play_both(const char *boxes)
{
    for (; *boxes != '\0'; boxes++) {
        const bool hosts_turn = match_waiting(app_match(host.app)) == WAITING_FOR_PERSON;
        act(hosts_turn ? &host : &guest, DO_PLAY, *boxes - '1');
    }
}

void drop_link(void)
{
    protocol_hang_up(&host);
    protocol_hang_up(&guest);
    assert_int_equal(app_check(guest.app, DO_PLAY, 0), APP_NO_LINK);
    greet(guest.app);
    protocol_start_as_host(&host, host.app);
}
