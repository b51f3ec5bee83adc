/* The host's end of the protocol: obeys the requests that apply, and sends each new state. */
#include "notation.h"
#include "protocol_ends.h"

static uint64_t hash_state(const struct app *app)
{
    const struct match *match = app_match(app);
    uint64_t hash = match_key(match);
    for (enum ttt_result result = TTT_ONE_WINS; result <= TTT_TIE; result++) {
        hash = hash_number(hash, (uint64_t)match->earlier_games[result]);
    }
    return hash_number(hash_number(hash, app_friendship(app)->mine), app_friendship(app)->theirs);
}

static void say_state(struct protocol *protocol)
{
    char line[MAX_STATE_LINE + 1];
    game_state_write(protocol->app, ++protocol->number, line);
    protocol_say(protocol, line);
    protocol->told = hash_state(protocol->app);
}

void protocol_start_as_host(struct protocol *protocol, struct app *app)
{
    struct friendship *friendship = app_friends_seat(app);
    *friendship = (struct friendship){.is_linked = true, .mine = friendship->mine};
    *protocol = (struct protocol){.app = app, .is_host = true};
    say_state(protocol);
}

unsigned host_tell(struct protocol *protocol)
{
    struct app *app = protocol->app;
    const bool both_ask = app_asks_for_rematch(app) && app_friendship(app)->theirs == WISH_REMATCH;
    if (both_ask) {
        const struct settings next = settings_for_rematch(app_match(app)->settings);
        if (app_change_game(app, &next) != APP_DONE) {
            return protocol_fail(protocol, ttt_status_text(TTT_NO_MEMORY));
        }
    }
    if (hash_state(app) != protocol->told) {
        say_state(protocol);
    }
    return both_ask ? NEWS_GAME : 0;
}

static unsigned news_of(enum app_command request)
{
    if (request == DO_RESIGN || request == DO_ALLOW) {
        return NEWS_MOVE | NEWS_CHANGE;
    }
    return request == DO_PLAY ? NEWS_MOVE : NEWS_WISH;
}

unsigned host_hear(struct protocol *protocol, const char *word, char *rest)
{
    const enum app_command request = protocol_request_for(word);
    int number = 0;
    if (request == DO_NOTHING || !text_to_int(take_word(&rest), 1, protocol->number, &number) ||
        (request != DO_PLAY && *rest != '\0')) {
        return protocol_fail(protocol, BROKE_PROTOCOL);
    }
    if (number < protocol->number) {
        return 0; /* a later state is on its way, and is the answer */
    }
    const int box = notation_read(app_match(protocol->app)->settings.board, rest);
    if (!app_obey_guest(protocol->app, request, box)) {
        return protocol_fail(protocol, request == DO_PLAY
                                           ? "the other side sent a move that is not allowed"
                                           : BROKE_PROTOCOL);
    }
    const unsigned new_game = host_tell(protocol);
    return new_game != 0 ? new_game : news_of(request);
}
