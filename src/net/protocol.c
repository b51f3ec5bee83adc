/* Writes and reads the lines of the protocol, and checks each against the game. */
#include "protocol.h"

#include "notation.h"

#include <stdio.h>
#include <string.h>

#define VERSION "1"

static const char GREETING[] = "tictactoe ";
static const char THIS_VERSION[] = VERSION " ";

static const struct {
    const char *line;
    const char *cause;
} refusals[] = {
    [WRONG_CODE] = {"refused code\n", "wrong code; check the invitation"},
    [WRONG_VERSION] = {"refused version\n",
                       "the host speaks another version of the protocol; use the same release"},
    [SEAT_IS_TAKEN] =
        {"refused full\n",
         "the game already has two players; if your link dropped, try again in half a minute"},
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
    snprintf(protocol->outbox + used, sizeof protocol->outbox - used, "%s", text);
}

void protocol_say_ping(struct protocol *protocol)
{
    say(protocol, "ping\n");
}

void protocol_say_bye(struct protocol *protocol)
{
    say(protocol, "bye\n");
}

void protocol_start_as_guest(struct protocol *protocol, struct app *app, const char *code)
{
    *protocol = (struct protocol){.app = app, .guest_seed = hash_text(0, code)};
    say(protocol, text_format("%s%s%s\n", GREETING, THIS_VERSION, code).at);
}

static struct text name_of_move(const struct match *match, int turn)
{
    return notation_name(match->settings.board, ttt_game_move_at(match->game, turn));
}

void protocol_start_as_host(struct protocol *protocol, struct app *app)
{
    const struct match *match = app_match(app);
    const struct board board = match->settings.board;
    const int *score = match->earlier_games;
    *protocol = (struct protocol){.app = app, .has_game = true, .turns_known = match_turns(match)};
    say(protocol, text_format("game %s %dx%d %d %s %d %d %d", ttt_rules_name(match->settings.rules),
                              board.width, board.height, board.win_length,
                              match->settings.first == TTT_SIDE_ONE ? "host" : "guest",
                              score[TTT_ONE_WINS], score[TTT_TWO_WINS], score[TTT_TIE])
                      .at);
    for (int turn = 0; turn < match_turns(match); turn++) {
        say(protocol, text_format(" %s", name_of_move(match, turn).at).at);
    }
    say(protocol, "\n");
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
static unsigned seat(struct protocol *protocol, struct match *match)
{
    uint64_t id = protocol->guest_seed;
    for (enum ttt_result result = TTT_ONE_WINS; result <= TTT_TIE; result++) {
        id = hash_number(id, (uint64_t)match->earlier_games[result]);
    }
    match->identity.id = protocol->guest_seed != 0 ? id | ID_OF_GUEST : 0;
    protocol->has_game = true;
    protocol->turns_known = match_turns(match);
    app_seat_friend(protocol->app, match);
    return NEWS_GAME;
}

static unsigned hear_game(struct protocol *protocol, char *line)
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
    if (!read_match(line, settings, &match)) {
        match_release(&match);
        return fail(protocol, "the host sent a game that the rules do not allow");
    }
    return seat(protocol, &match);
}

/* The host's first line. */
static unsigned hear_answer(struct protocol *protocol, char *line)
{
    for (enum admission refusal = WRONG_CODE; refusal < NO_GREETING; refusal++) {
        if (strcmp(text_format("%s\n", line).at, refusals[refusal].line) == 0) {
            return fail(protocol, refusals[refusal].cause);
        }
    }
    return strcmp(take_word(&line), "game") == 0
               ? hear_game(protocol, line)
               : fail(protocol, "what answers there is not a tictactoe host");
}

static unsigned hear_move(struct protocol *protocol, char *line)
{
    const struct match *match = app_match(protocol->app);
    const int next = match_turns(match) + 1;
    int number = 0;
    if (!text_to_int(take_word(&line), next, next, &number) ||
        app_play_for_friend(protocol->app, notation_read(match->settings.board, line)) !=
            APP_DONE) {
        return fail(protocol, "the other side sent a move that is not allowed");
    }
    protocol->turns_known++;
    return NEWS_MOVE;
}

/* Both sides start the rematch by themselves, as each knows when both have asked. */
static unsigned start_rematch_if_agreed(struct protocol *protocol)
{
    if (!protocol->sent_wish || !protocol->heard_wish) {
        return 0;
    }
    protocol->sent_wish = protocol->heard_wish = false;
    struct match next = {0};
    const struct settings settings = settings_for_rematch(app_match(protocol->app)->settings);
    if (match_start(&next, &settings) != TTT_OK) {
        return fail(protocol, ttt_status_text(TTT_NO_MEMORY));
    }
    match_carry_score(&next, app_match(protocol->app));
    return seat(protocol, &next);
}

static unsigned hear_line(struct protocol *protocol, char *line)
{
    if (!protocol->has_game) {
        return hear_answer(protocol, line);
    }
    const char *word = take_word(&line);
    if (strcmp(word, "move") == 0) {
        return hear_move(protocol, line);
    }
    if (strcmp(word, "again") == 0 && !protocol->heard_wish &&
        match_waiting(app_match(protocol->app)) == WAITING_FOR_RESTART) {
        protocol->heard_wish = true;
        return protocol->sent_wish ? start_rematch_if_agreed(protocol) : NEWS_WISH;
    }
    if (strcmp(word, "bye") == 0) {
        protocol->ending = ENDED_BY_FRIEND;
        return 0;
    }
    return strcmp(word, "ping") == 0 ? 0 : fail(protocol, "the other side broke the protocol");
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

static unsigned tell_what_was_done(struct protocol *protocol)
{
    const struct match *match = app_match(protocol->app);
    for (; protocol->turns_known < match_turns(match); protocol->turns_known++) {
        say(protocol, text_format("move %d %s\n", protocol->turns_known + 1,
                                  name_of_move(match, protocol->turns_known).at)
                          .at);
    }
    if (app_asks_for_rematch(protocol->app) && !protocol->sent_wish) {
        protocol->sent_wish = true;
        say(protocol, "again\n");
    }
    return start_rematch_if_agreed(protocol);
}

unsigned protocol_exchange(struct protocol *protocol, const char *bytes, size_t count)
{
    unsigned news =
        protocol->has_game && protocol->ending == GOES_ON ? tell_what_was_done(protocol) : 0;
    for (size_t i = 0; i < count && protocol->ending == GOES_ON; i++) {
        news |= hear_byte(protocol, bytes[i]);
    }
    return news;
}
