/*
 * The guest's end of the protocol. It holds each new state against what the player has asked for:
 * a request is either granted, or still applies and is sent again, or came too late.
 */
#include "notation.h"
#include "protocol_ends.h"

#include <string.h>

void protocol_start_as_guest(struct protocol *protocol, struct app *app, const char *code)
{
    *protocol = (struct protocol){.app = app, .id_seed = hash_text(0, code) | 1};
    protocol_say(protocol, greeting_write(code).at);
}

/* In the order in which the player can have made them. */
static enum app_command next_request(const struct protocol *protocol)
{
    const struct friendship *friendship = app_friendship(protocol->app);
    if (friendship->move_number > 0) {
        return DO_PLAY;
    }
    if (friendship->deed != DO_NOTHING) {
        return friendship->deed;
    }
    if (friendship->mine == WISH_NONE || friendship->mine == protocol->wish_heard) {
        return DO_NOTHING;
    }
    return friendship->mine == WISH_REMATCH ? DO_RESTART : DO_UNDO;
}

void guest_tell(struct protocol *protocol)
{
    const enum app_command request = next_request(protocol);
    if (request == DO_NOTHING || protocol->has_asked) {
        return;
    }
    protocol_say(protocol, text_format("%s %d", protocol_word_for(request), protocol->number).at);
    if (request == DO_PLAY) {
        const struct board board = app_match(protocol->app)->settings.board;
        protocol_say(protocol, " ");
        protocol_say(protocol, notation_name(board, app_friendship(protocol->app)->move_box).at);
    }
    protocol_say(protocol, "\n");
    protocol->has_asked = true;
}

/* A guest knows a game by the invitation and the score, so it is the same one after a rejoin. */
static uint64_t id_for(const struct protocol *protocol, const struct match *match)
{
    uint64_t id = protocol->id_seed;
    for (enum ttt_result result = TTT_ONE_WINS; result <= TTT_TIE; result++) {
        id = hash_number(id, (uint64_t)match->earlier_games[result]);
    }
    return (id & ~ID_OF_FRIEND) | ID_OF_GUEST;
}

/* Whether they are one game, whatever its moves. */
static bool is_same_game(const struct match *a, const struct match *b)
{
    return a->game != NULL && a->identity.id == b->identity.id &&
           settings_are_same_game(&a->settings, &b->settings) &&
           a->settings.first == b->settings.first && a->setup_key == b->setup_key;
}

static bool share_moves(const struct match *a, const struct match *b, int count)
{
    bool agree = is_same_game(a, b) && match_turns(a) >= count && match_turns(b) >= count;
    for (int turn = 0; turn < count && agree; turn++) {
        agree = match_move_at(a, turn) == match_move_at(b, turn);
    }
    return agree;
}

/*
 * Each of these three settles one thing that is in `asked`. `shown` is the game on the guest's
 * board, and `next` the one that replaces it.
 */

/* A move that still applies stays on the board, if it was there. */
static void settle_move(struct friendship *asked, const struct match *shown, struct match *next)
{
    const int turn = asked->move_number - 1;
    const bool fits = share_moves(shown, next, turn);
    if (fits && match_turns(next) == turn && match_result(next) == TTT_PLAYING) {
        if (match_turns(shown) > turn) {
            match_play(next, asked->move_box);
        }
        return;
    }
    if (!fits || match_turns(next) == turn || match_move_at(next, turn) != asked->move_box) {
        asked->remark = "Your move came too late, and was not played.";
    }
    asked->move_number = 0;
}

static void settle_deed(struct friendship *asked, const struct match *shown,
                        const struct game_state *state, bool is_unchanged)
{
    const struct match *next = &state->match;
    const bool is_same = is_same_game(shown, next);
    if (asked->deed == DO_RESIGN) {
        if (is_same && match_result(next) == TTT_PLAYING) {
            return;
        }
        if (!is_same || next->by_resignation != TTT_TWO_WINS) {
            asked->remark = "That game was over before you resigned.";
        }
    } else if (is_unchanged && state->hosts_wish == WISH_TAKE_BACK) {
        return;
    } else if (asked->deed == DO_ALLOW && !(is_same && match_turns(next) < match_turns(shown))) {
        asked->remark = "Your friend no longer asks to take the move back.";
    }
    asked->deed = DO_NOTHING;
}

/* A wish is about one position. `was_heard` if an earlier state had it. */
static void settle_wish(struct friendship *asked, const struct game_state *state, bool is_unchanged,
                        bool was_heard)
{
    const bool is_undo = asked->mine == WISH_TAKE_BACK;
    const bool is_refused = is_unchanged && is_undo && was_heard && state->guests_wish == WISH_NONE;
    if (is_refused) {
        asked->remark = REMARK_REFUSED;
    } else if (!is_unchanged && is_undo && !was_heard && asked->remark == NULL) {
        asked->remark = "The game went on before your undo was allowed.";
    }
    if (is_refused || !is_unchanged) {
        asked->mine = WISH_NONE;
    }
}

/* Gives the friendship as it will be in the new state. */
static struct friendship settle(const struct protocol *protocol, struct game_state *state)
{
    const struct match *shown = app_match(protocol->app);
    struct match *next = &state->match;
    const struct friendship *before = app_friendship(protocol->app);
    struct friendship asked = *before;
    asked.remark = NULL;
    if (asked.move_number > 0) {
        settle_move(&asked, shown, next);
    }
    const bool is_same = is_same_game(shown, next);
    const bool is_unchanged = is_same && match_key(shown) == match_key(next);
    if (asked.deed != DO_NOTHING) {
        settle_deed(&asked, shown, state, is_unchanged);
    }
    if (is_same && match_turns(next) < match_turns(shown) && asked.remark == NULL) {
        const bool was_asked = before->mine == WISH_TAKE_BACK || before->deed == DO_ALLOW;
        asked.remark = was_asked ? REMARK_TAKEN_BACK : "The host's game is at an earlier move.";
    }
    settle_wish(&asked, state, is_unchanged,
                protocol->wish_heard == before->mine && before->move_number == 0);
    const bool has_answered = asked.move_number > 0 || asked.deed != DO_NOTHING;
    asked.theirs = has_answered ? WISH_NONE : state->hosts_wish;
    asked.is_guest = asked.is_linked = true;
    return asked;
}

static unsigned news_of_game(const struct match *shown, const struct match *next)
{
    if (!is_same_game(shown, next)) {
        return NEWS_GAME;
    }
    if (match_key(shown) == match_key(next)) {
        return 0;
    }
    const int turns = match_turns(next);
    const bool host_moved = turns > match_turns(shown) && next->by_resignation == TTT_PLAYING &&
                            match_side_on_turn(next, turns - 1) == TTT_SIDE_TWO;
    return host_moved ? NEWS_MOVE : NEWS_MOVE | NEWS_CHANGE;
}

static unsigned take_state(struct protocol *protocol, struct game_state *state)
{
    struct friendship *friendship = app_friends_seat(protocol->app);
    state->match.identity.id = id_for(protocol, &state->match);
    struct friendship settled = settle(protocol, state);
    unsigned news = protocol_has_game(protocol)
                        ? news_of_game(app_match(protocol->app), &state->match)
                        : NEWS_GAME;
    if (settled.remark != NULL ||
        (settled.theirs != WISH_NONE && settled.theirs != friendship->theirs)) {
        news |= NEWS_WISH;
    }
    if (news == 0) {
        settled.remark = friendship->remark;
    }
    app_seat_friend(protocol->app, &state->match);
    *friendship = settled;
    protocol->number = state->number;
    protocol->wish_heard = state->guests_wish;
    protocol->has_asked = false;
    return news;
}

unsigned guest_hear(struct protocol *protocol, const char *word, char *rest)
{
    struct game_state state;
    struct text error;
    if (strcmp(word, "state") != 0) {
        return protocol_fail(protocol, protocol_has_game(protocol)
                                           ? BROKE_PROTOCOL
                                           : "what answers there is not a tictactoe host");
    }
    if (!game_state_read(rest, &state, &error)) {
        return protocol_fail(protocol, error.at);
    }
    if (state.number != protocol->number + 1) {
        match_release(&state.match);
        return protocol_fail(protocol, BROKE_PROTOCOL);
    }
    return take_state(protocol, &state);
}
