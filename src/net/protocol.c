/* Writes and reads the lines of the protocol, and checks each against the game. */
#include "protocol.h"

#include "notation.h"

#include <stdio.h>
#include <string.h>

#define VERSION "1"

static const char GREETING[] = "tictactoe ";
static const char THIS_VERSION[] = VERSION " ";

/* Offers the requests. Release 1.1.0 takes it for a plain ping, and so never hears of them. */
static const char OFFER[] = "ping requests\n";

static const char TAKEN_BACK[] = "The move is taken back.";

static const struct {
    const char *line;
    const char *cause;
} refusals[] = {
    [WRONG_CODE] = {"refused code\n", "wrong code; check the invitation"},
    [WRONG_VERSION] = {"refused version\n",
                       "the host speaks another version of the protocol; use the same release"},
    [SEAT_IS_TAKEN] =
        {"refused full\n",
         "the game already has two players; if your link dropped, try again in a moment"},
    [NO_GREETING] = {"", ""},
};

/* It takes the same time wherever they differ. */
static bool is_code(const char *guess, const char *code)
{
    int difference = strlen(guess) != strlen(code);
    for (; *guess != '\0' && *code != '\0'; guess++, code++) {
        difference |= text_lower(*guess) ^ *code;
    }
    return difference == 0;
}

enum admission protocol_judge_greeting(const char *line, const char *code, bool seat_is_free)
{
    if (strncmp(line, GREETING, strlen(GREETING)) != 0) {
        return NO_GREETING;
    }
    line += strlen(GREETING);
    if (strncmp(line, THIS_VERSION, strlen(THIS_VERSION)) != 0) {
        return WRONG_VERSION;
    }
    if (!is_code(line + strlen(THIS_VERSION), code)) {
        return WRONG_CODE;
    }
    return seat_is_free ? ADMITTED : SEAT_IS_TAKEN;
}

const char *protocol_refusal(enum admission admission)
{
    return refusals[admission].line;
}

static void say(struct protocol *protocol, const char *text)
{
    const size_t used = strlen(protocol->outbox);
    if (used + strlen(text) < sizeof protocol->outbox) {
        memcpy(protocol->outbox + used, text, strlen(text) + 1);
    } else {
        protocol->ending = ENDED_BY_FAULT;
        protocol->fault = text_format("the other side asked for too much at once");
    }
}

void protocol_say_ping(struct protocol *protocol)
{
    say(protocol, "ping\n");
}

void protocol_say_bye(struct protocol *protocol)
{
    say(protocol, "bye\n");
}

void protocol_say_probe(struct protocol *protocol)
{
    say(protocol, "there\n");
}

void protocol_start_as_guest(struct protocol *protocol, struct app *app, const char *code)
{
    *protocol = (struct protocol){.app = app, .guest_seed = hash_text(0, code) | 1};
    say(protocol, text_format("%s%s%s\n", GREETING, THIS_VERSION, code).at);
}

static bool is_host(const struct protocol *protocol)
{
    return protocol->guest_seed == 0;
}

static struct text name_of_move(const struct match *match, int turn)
{
    return notation_name(match->settings.board, ttt_game_move_at(match->game, turn));
}

/* With the whole game, both sides forget what was asked. A wish for a rematch is then sent anew. */
static void start_afresh(struct protocol *protocol)
{
    struct friendship *friendship = app_friends_seat(protocol->app);
    friendship->is_guest = !is_host(protocol);
    friendship->is_linked = true;
    friendship->mine = friendship->mine == WISH_REMATCH ? WISH_REMATCH : WISH_NONE;
    friendship->theirs = protocol->sent_wish = WISH_NONE;
    friendship->deeds = 0;
    protocol->has_game = true;
    protocol->awaits_state = false;
    protocol->turns_known = match_turns(app_match(protocol->app));
}

static void say_game(struct protocol *protocol, const char *opening)
{
    const struct match *match = app_match(protocol->app);
    const struct board board = match->settings.board;
    const int *score = match->earlier_games;
    say(protocol,
        text_format("%s %s %dx%d %d %s %d %d %d", opening, ttt_rules_name(match->settings.rules),
                    board.width, board.height, board.win_length,
                    match->settings.first == TTT_SIDE_ONE ? "host" : "guest", score[TTT_ONE_WINS],
                    score[TTT_TWO_WINS], score[TTT_TIE])
            .at);
    for (int turn = 0; turn < match_turns(match); turn++) {
        say(protocol, text_format(" %s", name_of_move(match, turn).at).at);
    }
    say(protocol, "\n");
    start_afresh(protocol);
}

static void say_state(struct protocol *protocol)
{
    static const char *const openings[] = {[TTT_PLAYING] = "state nobody",
                                           [TTT_ONE_WINS] = "state guest",
                                           [TTT_TWO_WINS] = "state host"};
    say_game(protocol, openings[app_match(protocol->app)->by_resignation]);
    protocol->states_unseen++;
}

void protocol_start_as_host(struct protocol *protocol, struct app *app)
{
    *protocol = (struct protocol){.app = app};
    app_friends_seat(app)->takes_requests = false;
    say_game(protocol, "game");
}

void protocol_hang_up(struct protocol *protocol)
{
    struct friendship *friendship = app_friends_seat(protocol->app);
    friendship->is_linked = friendship->takes_requests = false;
    friendship->mine = friendship->mine == WISH_REMATCH ? WISH_REMATCH : WISH_NONE;
    friendship->theirs = WISH_NONE;
}

/* Gives no news, for the caller to return. */
static unsigned fail(struct protocol *protocol, const char *cause)
{
    protocol->ending = ENDED_BY_FAULT;
    protocol->fault = text_format("%s", cause);
    return 0;
}

/* Cuts the next word off the line; "" after the last. */
static const char *take_word(char **line)
{
    char *word = *line;
    *line += strcspn(word, " ");
    if (**line == ' ') {
        *(*line)++ = '\0';
    }
    return word;
}

/* On the guest's board, side one is the guest. */
static bool read_match(char *line, struct settings settings, struct match *match)
{
    struct text error;
    if (!settings_read_size(take_word(&line), &settings, &error) ||
        !settings_read_win_length(take_word(&line), &settings.board, &error)) {
        return false;
    }
    const char *starter = take_word(&line);
    settings.first = strcmp(starter, "guest") == 0 ? TTT_SIDE_ONE : TTT_SIDE_TWO;
    int *score = match->earlier_games;
    bool is_sound = (settings.first == TTT_SIDE_ONE || strcmp(starter, "host") == 0) &&
                    match_start(match, &settings) == TTT_OK &&
                    text_to_int(take_word(&line), 0, MAX_SCORE, &score[TTT_TWO_WINS]) &&
                    text_to_int(take_word(&line), 0, MAX_SCORE, &score[TTT_ONE_WINS]) &&
                    text_to_int(take_word(&line), 0, MAX_SCORE, &score[TTT_TIE]);
    while (is_sound && *line != '\0') {
        is_sound = match_play(match, notation_read(settings.board, take_word(&line))) == TTT_OK;
    }
    return is_sound;
}

/* A guest knows a game by the invitation and the score, so it is the same one after a rejoin. */
static void seat(struct protocol *protocol, struct match *match)
{
    uint64_t id = protocol->guest_seed;
    for (enum ttt_result result = TTT_ONE_WINS; result <= TTT_TIE; result++) {
        id = hash_number(id, (uint64_t)match->earlier_games[result]);
    }
    match->identity.id = is_host(protocol) ? 0 : (id & ~ID_OF_FRIEND) | ID_OF_GUEST;
    app_seat_friend(protocol->app, match);
    start_afresh(protocol);
}

static unsigned hear_game(struct protocol *protocol, char *line, enum ttt_result by_resignation)
{
    struct settings settings = settings_default();
    struct match match = {0};
    struct text error;
    const char *rules = take_word(&line);
    if (!settings_read_rules(rules, &settings, &error)) {
        return fail(protocol, text_format("this release lacks the host's rules, %s; update it",
                                          text_quote(rules).at)
                                  .at);
    }
    if (!read_match(line, settings, &match) ||
        (by_resignation != TTT_PLAYING && match_result(&match) != TTT_PLAYING)) {
        match_release(&match);
        return fail(protocol, "the host sent a game that the rules do not allow");
    }
    match.by_resignation = by_resignation;
    seat(protocol, &match);
    return NEWS_GAME;
}

/* The host's first line. */
static unsigned hear_answer(struct protocol *protocol, char *line)
{
    for (enum admission refusal = WRONG_CODE; refusal < NO_GREETING; refusal++) {
        if (strcmp(text_format("%s\n", line).at, refusals[refusal].line) == 0) {
            protocol->found_seat_taken = refusal == SEAT_IS_TAKEN;
            return fail(protocol, refusals[refusal].cause);
        }
    }
    if (strcmp(take_word(&line), "game") != 0) {
        return fail(protocol, "what answers there is not a tictactoe host");
    }
    say(protocol, OFFER);
    return hear_game(protocol, line, TTT_PLAYING);
}

static unsigned hear_move(struct protocol *protocol, char *line)
{
    const struct match *match = app_match(protocol->app);
    const int next = match_turns(match) + 1;
    int number = 0;
    if (match->by_resignation != TTT_PLAYING) {
        return 0; /* from a guest who has rejoined, and not heard of that yet */
    }
    if (!text_to_int(take_word(&line), next, next, &number) ||
        app_play_for_friend(protocol->app, notation_read(match->settings.board, line)) !=
            APP_DONE) {
        return fail(protocol, "the other side sent a move that is not allowed");
    }
    protocol->turns_known++;
    protocol->sent_wish = WISH_NONE;
    protocol->remark = NULL;
    return NEWS_MOVE;
}

/* Both sides start the rematch by themselves, as each knows when both have asked. */
static unsigned start_rematch_if_agreed(struct protocol *protocol)
{
    if (protocol->sent_wish != WISH_REMATCH ||
        app_friendship(protocol->app)->theirs != WISH_REMATCH) {
        return 0;
    }
    struct match next = {0};
    const struct settings settings = settings_for_rematch(app_match(protocol->app)->settings);
    if (match_start(&next, &settings) != TTT_OK) {
        return fail(protocol, ttt_status_text(TTT_NO_MEMORY));
    }
    match_carry_score(&next, app_match(protocol->app));
    seat(protocol, &next);
    protocol->remark = NULL;
    return NEWS_GAME;
}

static unsigned break_off(struct protocol *protocol)
{
    return fail(protocol, "the other side broke the protocol");
}

static unsigned hear_again(struct protocol *protocol)
{
    struct friendship *friendship = app_friends_seat(protocol->app);
    if (friendship->theirs == WISH_REMATCH ||
        match_waiting(app_match(protocol->app)) != WAITING_FOR_RESTART) {
        return break_off(protocol);
    }
    friendship->theirs = WISH_REMATCH;
    return protocol->sent_wish == WISH_REMATCH ? start_rematch_if_agreed(protocol) : NEWS_WISH;
}

static unsigned hear_state(struct protocol *protocol, char *line)
{
    const struct match *match = app_match(protocol->app);
    const struct match before = *match; /* whose game is not looked at */
    const uint64_t key = match_key(match);
    const int turns = match_turns(match);
    const char *resigner = take_word(&line);
    enum ttt_result by_resignation = strcmp(resigner, "host") == 0 ? TTT_ONE_WINS : TTT_PLAYING;
    by_resignation = strcmp(resigner, "guest") == 0 ? TTT_TWO_WINS : by_resignation;
    if (hear_game(protocol, line, by_resignation) == 0) {
        return 0;
    }
    say(protocol, "seen\n");
    if (match->identity.id != before.identity.id ||
        !settings_share_score(&match->settings, &before.settings) ||
        match->settings.first != before.settings.first) {
        protocol->remark = NULL;
        return NEWS_GAME;
    }
    protocol->remark =
        match_turns(match) < turns && by_resignation == TTT_PLAYING ? TAKEN_BACK : NULL;
    return match_key(match) != key ? NEWS_MOVE | NEWS_CHANGE : NEWS_WISH;
}

/* What a guest has done already, and only the host can settle. It may have come too late. */
static unsigned settle(struct protocol *protocol, bool resigns, bool is_current)
{
    const bool holds = resigns ? match_result(app_match(protocol->app)) == TTT_PLAYING
                               : is_current && protocol->sent_wish == WISH_TAKE_BACK;
    if (holds && resigns) {
        app_resign_for(protocol->app, TTT_SIDE_TWO);
    } else if (holds) {
        app_take_back_for(protocol->app, TTT_SIDE_ONE);
    }
    protocol->remark = holds && !resigns ? TAKEN_BACK : NULL;
    say_state(protocol);
    return holds ? NEWS_MOVE | NEWS_CHANGE : NEWS_WISH;
}

/* Each names the number of moves at which it was asked, so one that crossed a move is dropped. */
static unsigned hear_request(struct protocol *protocol, const char *word, const char *number)
{
    struct friendship *friendship = app_friends_seat(protocol->app);
    const struct match *match = app_match(protocol->app);
    int turns = 0;
    if (!friendship->takes_requests || !text_to_int(number, 0, BOARD_MAX_BOXES, &turns)) {
        return break_off(protocol);
    }
    const bool is_current = turns == match_turns(match) && match_result(match) == TTT_PLAYING;
    if (strcmp(word, "undo") == 0) {
        const bool holds = is_current && match_last_turn_of(match, TTT_SIDE_TWO) >= 0;
        friendship->theirs = holds ? WISH_TAKE_BACK : friendship->theirs;
        return holds ? NEWS_WISH : 0;
    }
    if (strcmp(word, "refuse") == 0) {
        if (!is_current || protocol->sent_wish != WISH_TAKE_BACK) {
            return 0;
        }
        friendship->mine = protocol->sent_wish = WISH_NONE;
        protocol->remark = "Your friend says no: the move stands.";
        return NEWS_WISH;
    }
    const bool resigns = strcmp(word, "resign") == 0;
    return is_host(protocol) && (resigns || strcmp(word, "allow") == 0)
               ? settle(protocol, resigns, is_current)
               : break_off(protocol);
}

static unsigned hear_ping(struct protocol *protocol, const char *rest)
{
    struct friendship *friendship = app_friends_seat(protocol->app);
    if (strcmp(rest, "requests") != 0 || friendship->takes_requests) {
        return 0;
    }
    friendship->takes_requests = true;
    if (is_host(protocol)) {
        say(protocol, OFFER);
    }
    if (is_host(protocol) && app_match(protocol->app)->by_resignation != TTT_PLAYING) {
        say_state(protocol);
    }
    return NEWS_OFFER;
}

static unsigned hear_line(struct protocol *protocol, char *line)
{
    if (!protocol->has_game) {
        return hear_answer(protocol, line);
    }
    const char *word = take_word(&line);
    if (strcmp(word, "ping") == 0) {
        return hear_ping(protocol, line);
    }
    if (strcmp(word, "state") == 0 && !is_host(protocol)) {
        return hear_state(protocol, line);
    }
    if (strcmp(word, "there") == 0) {
        protocol_say_ping(protocol);
    } else if (strcmp(word, "bye") == 0) {
        protocol->ending = ENDED_BY_FRIEND;
    } else if (strcmp(word, "seen") == 0 && protocol->states_unseen > 0) {
        protocol->states_unseen--;
    } else if (protocol->states_unseen > 0 || protocol->awaits_state) {
        return 0; /* it is about a state that the next one from the host replaces */
    } else if (strcmp(word, "move") == 0) {
        return hear_move(protocol, line);
    } else {
        return strcmp(word, "again") == 0 ? hear_again(protocol)
                                          : hear_request(protocol, word, line);
    }
    return 0;
}

static unsigned hear_byte(struct protocol *protocol, char byte)
{
    if (byte == '\n') {
        protocol->line[protocol->line_length] = '\0';
        protocol->line_length = 0;
        return hear_line(protocol, protocol->line);
    }
    if (protocol->line_length == PROTOCOL_MAX_LINE) {
        return fail(protocol, "the other side sent an endless line");
    }
    if (byte != '\r') {
        protocol->line[protocol->line_length++] = (char)(byte >= ' ' && byte <= '~' ? byte : '?');
    }
    return 0;
}

static void say_request(struct protocol *protocol, const char *word)
{
    say(protocol, text_format("%s %d\n", word, protocol->turns_known).at);
}

static void tell_moves(struct protocol *protocol)
{
    const struct match *match = app_match(protocol->app);
    for (; protocol->turns_known < match_turns(match); protocol->turns_known++) {
        say(protocol, text_format("move %d %s\n", protocol->turns_known + 1,
                                  name_of_move(match, protocol->turns_known).at)
                          .at);
        protocol->sent_wish = WISH_NONE;
        protocol->remark = NULL;
    }
}

static unsigned tell_what_was_done(struct protocol *protocol)
{
    struct friendship *friendship = app_friends_seat(protocol->app);
    const unsigned deeds = friendship->deeds;
    friendship->deeds = 0;
    if ((deeds & DEED_REFUSED) != 0) {
        say_request(protocol, "refuse");
    }
    if (is_host(protocol) && (deeds & ~(unsigned)DEED_REFUSED) != 0) {
        protocol->remark = NULL;
        say_state(protocol);
    } else if ((deeds & DEED_ALLOWED) != 0) {
        say_request(protocol, "allow");
        protocol->awaits_state = true;
    }
    /* Until it has the state, a guest who has just rejoined knows nothing of a resignation. */
    const bool is_ahead = is_host(protocol) && !friendship->takes_requests &&
                          app_match(protocol->app)->by_resignation != TTT_PLAYING;
    if (protocol->awaits_state || is_ahead) {
        return 0;
    }
    tell_moves(protocol);
    if (!is_host(protocol) && (deeds & DEED_RESIGNED) != 0) {
        say_request(protocol, "resign");
        protocol->awaits_state = true;
        return 0;
    }
    if (friendship->mine == WISH_TAKE_BACK && protocol->sent_wish != WISH_TAKE_BACK) {
        say_request(protocol, "undo");
    } else if (friendship->mine == WISH_REMATCH && protocol->sent_wish != WISH_REMATCH) {
        say(protocol, "again\n");
    }
    protocol->sent_wish = friendship->mine;
    return start_rematch_if_agreed(protocol);
}

static unsigned tell(struct protocol *protocol)
{
    return protocol->has_game && protocol->ending == GOES_ON ? tell_what_was_done(protocol) : 0;
}

unsigned protocol_exchange(struct protocol *protocol, const char *bytes, size_t count)
{
    unsigned news = tell(protocol);
    for (size_t i = 0; i < count && protocol->ending == GOES_ON; i++) {
        news |= hear_byte(protocol, bytes[i]);
    }
    return news | tell(protocol); /* a wish may be due again */
}
