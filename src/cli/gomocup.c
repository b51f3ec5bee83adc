/* Answers a Gomocup referee's commands, one line at a time. */
#include "gomocup.h"

#include "gomocup_input.h"
#include "options.h"
#include "timer.h"

#include <math.h>
#include <string.h>

enum {
    WIN_LENGTH = 5,
    MOVES_TO_PLAN_FOR = 15,
    MAX_TABLE_BYTES = 48 << 20,
    PROGRAM_BYTES = 4 << 20 /* what the process needs beside the tables */
};

/* The protocol's own numbers. */
enum stone { NO_STONE = 0, OWN = 1, RIVAL = 2 };
enum { NO_CLOCK = INT32_MAX }; /* as the time left */
enum { RULE_FREESTYLE = 0, RULE_EXACT = 1, RULE_CONTINUOUS = 2, RULE_RENJU = 4, RULE_CARO = 8 };

/* The protocol may list and remove stones in any order, so this holds stones and not moves. */
struct stones {
    enum stone at[BOARD_MAX_BOXES];
};

/* The protocol's word for the program that plays. */
struct brain {
    struct gomocup_input input;
    struct ttt_ai *ai;
    int width; /* 0 before START */
    int height;
    struct stones stones;
    double most_seconds;
    double turn_seconds;
    double seconds_left;
    uint64_t max_memory; /* 0 means no limit */
    enum ttt_rules rules;
    struct text rule_error; /* empty under a rule that is played */
    bool ended;
};

static const struct text NO_REPLY = {""};

/* Reads exactly `count` numbers with commas between them. */
static bool read_numbers(const char *cursor, int count, int *numbers)
{
    for (int i = 0; i < count; i++) {
        uint64_t number = 0;
        cursor += strspn(cursor, " ");
        if (!text_scan_number(&cursor, INT16_MAX, &number)) {
            return false;
        }
        numbers[i] = (int)number;
        cursor += strspn(cursor, " ");
        if (*cursor++ != (i + 1 < count ? ',' : '\0')) {
            return false;
        }
    }
    return true;
}

static int box_at(const struct brain *brain, const int xy[2])
{
    return xy[0] < brain->width && xy[1] < brain->height ? xy[1] * brain->width + xy[0]
                                                         : TTT_NO_BOX;
}

static int read_box(const struct brain *brain, const char *text)
{
    int xy[2];
    return read_numbers(text, 2, xy) ? box_at(brain, xy) : TTT_NO_BOX;
}

static struct text bad_box(const struct brain *brain, const char *text, const char *kind)
{
    return text_format("ERROR %s is not %s from 0,0 to %d,%d", text_quote(text).at, kind,
                       brain->width - 1, brain->height - 1);
}

/* Cuts the line after its first word, and gives the rest. */
static char *split_word(char *line)
{
    char *rest = line + strcspn(line, " ");
    if (*rest != '\0') {
        *rest++ = '\0';
    }
    return rest;
}

/* Keeps a little back for the reply to reach the referee. */
static double thinking_time(const struct brain *brain)
{
    const double planned = brain->seconds_left / MOVES_TO_PLAN_FOR;
    const double allowed = planned < brain->turn_seconds ? planned : brain->turn_seconds;
    const double seconds = (isfinite(allowed) ? allowed : DEFAULT_THINK_SECONDS) * 0.97 - 0.004;
    return seconds < brain->most_seconds ? seconds : brain->most_seconds;
}

/* A referee reads nothing after INFO, so what cannot be obeyed is told in place of each move. */
static struct text refusal(const struct brain *brain)
{
    if (brain->width == 0) {
        return text_format("ERROR send START first");
    }
    if (brain->max_memory != 0 && brain->max_memory < PROGRAM_BYTES) {
        return text_format("ERROR max_memory %ju is too small; the least is %d",
                           (uintmax_t)brain->max_memory, PROGRAM_BYTES);
    }
    if (brain->rules == TTT_RENJU && brain->width != brain->height) {
        return text_format("ERROR renju is played on square boards, and not on %dx%d", brain->width,
                           brain->height);
    }
    return brain->rule_error;
}

/*
 * The protocol never says who is black, the side that renju restricts. Black starts, so it is the
 * side to move unless the other has more stones.
 */
static enum ttt_status make_game(const struct brain *brain, enum stone mover,
                                 struct ttt_game **game)
{
    enum ttt_status status = ttt_game_create_with_rules(brain->rules, brain->width, brain->height,
                                                        WIN_LENGTH, TTT_SIDE_ONE, game);
    int lead = 0;
    for (int box = 0; box < brain->width * brain->height && status == TTT_OK; box++) {
        const enum stone stone = brain->stones.at[box];
        if (stone != NO_STONE) {
            status = ttt_game_preset(*game, box, stone == mover ? TTT_SIDE_ONE : TTT_SIDE_TWO);
            lead += stone == mover ? 1 : -1;
        }
    }
    return status == TTT_OK && lead < 0 ? ttt_game_set_x_side(*game, TTT_SIDE_TWO) : status;
}

static struct text move(struct brain *brain)
{
    struct timer timer = {timer_now() + thinking_time(brain), {gomocup_input_check, &brain->input}};
    struct ttt_game *game = NULL;
    enum ttt_status status = make_game(brain, OWN, &game);
    int box = TTT_NO_BOX;
    if (status == TTT_OK) {
        status = ttt_ai_choose(brain->ai, game, TTT_EXPERT, timer_poll, &timer, &box);
    }
    ttt_game_destroy(game);
    if (status == TTT_CANCELLED) {
        brain->ended = true;
        return NO_REPLY;
    }
    if (status != TTT_OK) {
        return text_format("ERROR %s", ttt_status_text(status));
    }
    brain->stones.at[box] = OWN;
    return text_format("%d,%d", box % brain->width, box / brain->width);
}

static struct text restart(struct brain *brain)
{
    brain->stones = (struct stones){0};
    return text_format("OK");
}

static struct text start(struct brain *brain, const char *text, int count)
{
    int sides[2];
    bool valid = read_numbers(text, count, sides);
    for (int i = 0; i < count && valid; i++) {
        valid = sides[i] >= WIN_LENGTH && sides[i] <= BOARD_MAX_SIDE;
    }
    if (!valid) {
        return text_format("ERROR %s is not a supported size; sides are from %d to %d",
                           text_quote(text).at, WIN_LENGTH, BOARD_MAX_SIDE);
    }
    brain->width = sides[0];
    brain->height = sides[count - 1];
    return restart(brain);
}

static enum ttt_foul rival_foul(const struct brain *brain, int box)
{
    struct ttt_game *game = NULL;
    const bool is_refused = brain->rules == TTT_RENJU && make_game(brain, RIVAL, &game) == TTT_OK &&
                            ttt_game_check_move(game, box) == TTT_NOT_ALLOWED;
    const enum ttt_foul foul = is_refused ? ttt_game_foul(game, box, NULL) : TTT_NO_FOUL;
    ttt_game_destroy(game);
    return foul;
}

static struct text turn(struct brain *brain, const char *text)
{
    const int box = read_box(brain, text);
    if (box == TTT_NO_BOX || brain->stones.at[box] != NO_STONE) {
        return bad_box(brain, text, "a free box");
    }
    const enum ttt_foul foul = rival_foul(brain, box);
    if (foul != TTT_NO_FOUL) {
        return text_format("ERROR %s is forbidden for black: %s", text_quote(text).at,
                           ttt_foul_name(foul));
    }
    brain->stones.at[box] = RIVAL;
    return move(brain);
}

static struct text take_back(struct brain *brain, const char *text)
{
    const int box = read_box(brain, text);
    if (box == TTT_NO_BOX || brain->stones.at[box] == NO_STONE) {
        return bad_box(brain, text, "a stone");
    }
    brain->stones.at[box] = NO_STONE;
    return text_format("OK");
}

static bool add_stone(const struct brain *brain, const char *line, struct stones *stones)
{
    int numbers[3];
    const int box = read_numbers(line, 3, numbers) ? box_at(brain, numbers) : TTT_NO_BOX;
    if (box == TTT_NO_BOX || stones->at[box] != NO_STONE ||
        (numbers[2] != OWN && numbers[2] != RIVAL)) {
        return false;
    }
    stones->at[box] = (enum stone)numbers[2];
    return true;
}

/*
 * Gives the first fault, if any. It reads on to DONE even after one, so that the rest is not taken
 * for commands.
 */
static struct text read_stones(struct brain *brain, struct stones *stones)
{
    struct text error = refusal(brain);
    char line[MAX_LINE_BYTES + 1];
    for (;;) {
        const enum line_status status = gomocup_input_read(&brain->input, line);
        brain->ended = status == LINE_END || text_equals(line, "END");
        if (brain->ended || text_equals(line, "DONE")) {
            return error;
        }
        const bool good =
            status == LINE_READ && (line[0] == '\0' || add_stone(brain, line, stones));
        if (!good && error.at[0] == '\0') {
            error = bad_box(brain, line, "x,y,1 or x,y,2 for a free box");
        }
    }
}

static struct text set_up_board(struct brain *brain)
{
    struct stones stones = {0};
    const struct text error = read_stones(brain, &stones);
    if (brain->ended || error.at[0] != '\0') {
        return error;
    }
    brain->stones = stones;
    return move(brain);
}

/* A new limit empties the tables, and some referees repeat the old one before every move. */
static void limit_memory(struct brain *brain, uint64_t bytes)
{
    if (bytes == brain->max_memory) {
        return;
    }
    brain->max_memory = bytes;
    /* Half, because the allocator may keep a table that a search has outgrown. */
    const uint64_t spare = bytes > PROGRAM_BYTES ? (bytes - PROGRAM_BYTES) / 2 : 0;
    const bool ample = bytes == 0 || spare > MAX_TABLE_BYTES;
    ttt_ai_limit_memory(brain->ai, ample ? MAX_TABLE_BYTES : (size_t)spare);
}

static void set_rule(struct brain *brain, const char *text, uint64_t rule)
{
    brain->rules = rule == RULE_EXACT ? TTT_EXACT : TTT_STANDARD;
    brain->rules = rule == RULE_RENJU ? TTT_RENJU : brain->rules;
    brain->rule_error = NO_REPLY;
    if (rule != RULE_FREESTYLE && brain->rules == TTT_STANDARD) {
        const bool is_known = rule < 2 * (uint64_t)RULE_CARO;
        brain->rule_error =
            text_format("ERROR rule %s%s%s is not supported; only 0 (freestyle), 1 (exactly five) "
                        "and 4 (renju) are",
                        text_quote(text).at, is_known && (rule & RULE_CARO) != 0 ? " (caro)" : "",
                        is_known && (rule & RULE_CONTINUOUS) != 0 ? " (continuous game)" : "");
    }
}

/* The protocol asks that keys which an engine does not know be passed over. */
static void take_info(struct brain *brain, char *key)
{
    const char *text = split_word(key);
    const char *cursor = text + (text[0] == '-');
    uint64_t value = 0;
    const bool is_number = text_scan_number(&cursor, UINT64_MAX, &value) && *cursor == '\0';
    if (text_equals(key, "rule")) {
        set_rule(brain, text, is_number && text[0] != '-' ? value : UINT64_MAX);
    }
    value = text[0] == '-' ? 0 : value; /* an overdrawn clock */
    if (is_number && text_equals(key, "timeout_turn")) {
        brain->turn_seconds = (double)value / 1000;
    } else if (is_number && text_equals(key, "time_left")) {
        brain->seconds_left = value >= NO_CLOCK ? INFINITY : (double)value / 1000;
    } else if (is_number && text_equals(key, "max_memory")) {
        limit_memory(brain, value);
    }
}

static struct text answer_in_game(struct brain *brain, const char *command, const char *rest)
{
    const struct text refused = refusal(brain);
    const bool can_move = refused.at[0] == '\0';
    if (text_equals(command, "RESTART")) {
        return brain->width > 0 ? restart(brain) : refused;
    }
    if (text_equals(command, "TAKEBACK")) {
        return brain->width > 0 ? take_back(brain, rest) : refused;
    }
    if (text_equals(command, "BEGIN")) {
        return can_move ? move(brain) : refused;
    }
    if (text_equals(command, "TURN")) {
        return can_move ? turn(brain, rest) : refused;
    }
    if (text_equals(command, "SWAP2BOARD")) {
        read_stones(brain, &(struct stones){0}); /* several lines, but it gets one reply */
    }
    return text_format("UNKNOWN command %s", text_quote(command).at);
}

static struct text answer(struct brain *brain, char *command, enum line_status status)
{
    char *rest = split_word(command);
    if (text_equals(command, "INFO")) {
        take_info(brain, rest);
        return NO_REPLY;
    }
    if (status == LINE_TOO_LONG) {
        return text_format("UNKNOWN command of over %d bytes", MAX_LINE_BYTES);
    }
    brain->ended = text_equals(command, "END");
    if (brain->ended || command[0] == '\0') {
        return NO_REPLY;
    }
    if (text_equals(command, "ABOUT")) {
        return text_format("name=\"tictactoe\", version=\"%s\"", ttt_version());
    }
    if (text_equals(command, "START")) {
        return start(brain, rest, 1);
    }
    if (text_equals(command, "RECTSTART")) {
        return start(brain, rest, 2);
    }
    return text_equals(command, "BOARD") ? set_up_board(brain)
                                         : answer_in_game(brain, command, rest);
}

enum ttt_status gomocup_run(int in, FILE *out, uint64_t seed, double think_seconds)
{
    struct brain brain = {
        .input.lines.descriptor = in,
        .most_seconds = think_seconds,
        .turn_seconds = think_seconds,
        .seconds_left = INFINITY,
    };
    const enum ttt_status status = ttt_ai_create(seed, &brain.ai);
    char line[MAX_LINE_BYTES + 1];
    while (status == TTT_OK && !brain.ended && fflush(out) == 0) {
        const enum line_status read = gomocup_input_read(&brain.input, line);
        if (read == LINE_END) {
            break;
        }
        const struct text reply = answer(&brain, line, read);
        if (!brain.ended && reply.at[0] != '\0') {
            fprintf(out, "%s\n", reply.at);
        }
    }
    ttt_ai_destroy(brain.ai);
    return status;
}
