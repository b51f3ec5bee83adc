/* state N RULES WxH K STARTER H G T RESIGNER HOST_ASKS GUEST_ASKS SETUP MOVE... */
#include "game_state.h"

#include "notation.h"
#include "setup.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { CHOICES = 3 };
enum who { NOBODY, HOST, GUEST };

static const char NONE[] = "-";
static const char *const players[CHOICES] = {[NOBODY] = NONE, [HOST] = "host", [GUEST] = "guest"};
static const char *const wishes[CHOICES] = {
    [WISH_NONE] = NONE, [WISH_REMATCH] = "again", [WISH_TAKE_BACK] = "undo"};

/* The mark that moves first, a colon, and X, O or a dot for each box. */
static struct text write_setup(const struct match *match)
{
    if (match->setup_key == 0) {
        return text_format("%s", NONE);
    }
    const struct position start = setup_start(match);
    struct text word = text_format("%c:", start.mover);
    const int boxes = ttt_game_box_count(match->game);
    for (int box = 0; box < boxes; box++) {
        word.at[2 + box] = (char)(start.marks[box] != 0 ? start.marks[box] : '.');
    }
    word.at[2 + boxes] = '\0';
    return word;
}

static void append(char line[MAX_STATE_LINE + 1], const char *text)
{
    const size_t used = strlen(line);
    snprintf(line + used, MAX_STATE_LINE + 1 - used, "%s", text);
}

void game_state_write(const struct app *app, int number, char line[MAX_STATE_LINE + 1])
{
    static const enum who resigners[] = {
        [TTT_PLAYING] = NOBODY, [TTT_ONE_WINS] = GUEST, [TTT_TWO_WINS] = HOST};
    const struct match *match = app_match(app);
    const struct board board = match->settings.board;
    const int *score = match->earlier_games;
    snprintf(line, MAX_STATE_LINE + 1, "state %d %s %dx%d %d %s %d %d %d %s %s %s ", number,
             ttt_rules_name(match->settings.rules), board.width, board.height, board.win_length,
             players[match->settings.first == TTT_SIDE_ONE ? HOST : GUEST], score[TTT_ONE_WINS],
             score[TTT_TWO_WINS], score[TTT_TIE], players[resigners[match->by_resignation]],
             wishes[app_friendship(app)->mine], wishes[app_friendship(app)->theirs]);
    append(line, write_setup(match).at);
    for (int turn = 0; turn < match_turns(match); turn++) {
        append(line, " ");
        append(line, notation_name(board, match_move_at(match, turn)).at);
    }
    append(line, "\n");
}

const char *take_word(char **line)
{
    char *word = *line;
    *line += strcspn(word, " ");
    if (**line == ' ') {
        *(*line)++ = '\0';
    }
    return word;
}

static bool read_choice(const char *word, const char *const choices[CHOICES], int *choice)
{
    for (*choice = 0; *choice < CHOICES; ++*choice) {
        if (strcmp(word, choices[*choice]) == 0) {
            return true;
        }
    }
    return false;
}

static bool read_setup(const char *word, const struct settings *settings, struct match *match)
{
    if (strcmp(word, NONE) == 0) {
        return match_start(match, settings) == TTT_OK;
    }
    const size_t boxes = (size_t)settings->board.width * (size_t)settings->board.height;
    if (strlen(word) != 2 + boxes || strspn(word, "XO") != 1 || word[1] != ':' ||
        strspn(word + 2, "XO.") != boxes) {
        return false;
    }
    struct position start = {.mover = word[0]};
    for (size_t box = 0; box < boxes; box++) {
        start.marks[box] = (char)(word[2 + box] != '.' ? word[2 + box] : 0);
    }
    struct text error;
    return setup_match(match, settings, &start, &error);
}

/* The rules judge each move, so what they forbid is never played. */
static bool read_moves(char *line, struct match *match)
{
    bool is_sound = true;
    while (is_sound && *line != '\0') {
        const int box = notation_read(match->settings.board, take_word(&line));
        is_sound = match_play(match, box) == TTT_OK;
    }
    return is_sound;
}

static bool may_wish(const struct match *match, enum ttt_side side, enum wish wish)
{
    if (match_result(match) != TTT_PLAYING) {
        return wish != WISH_TAKE_BACK;
    }
    return wish == WISH_NONE || (wish == WISH_TAKE_BACK && match_last_turn_of(match, side) >= 0);
}

/* What follows the rules' name. */
static bool read_game(char *line, struct settings settings, struct game_state *state)
{
    static const enum ttt_result results[] = {
        [NOBODY] = TTT_PLAYING, [HOST] = TTT_ONE_WINS, [GUEST] = TTT_TWO_WINS};
    struct text error;
    int score[TTT_TIE + 1] = {0};
    int starter = NOBODY;
    int resigner = NOBODY;
    int hosts_wish = WISH_NONE;
    int guests_wish = WISH_NONE;
    if (!settings_read_size(take_word(&line), &settings, &error) ||
        !settings_read_win_length(take_word(&line), &settings.board, &error) ||
        !read_choice(take_word(&line), players, &starter) || starter == NOBODY ||
        !text_to_int(take_word(&line), 0, MAX_SCORE, &score[TTT_TWO_WINS]) ||
        !text_to_int(take_word(&line), 0, MAX_SCORE, &score[TTT_ONE_WINS]) ||
        !text_to_int(take_word(&line), 0, MAX_SCORE, &score[TTT_TIE]) ||
        !read_choice(take_word(&line), players, &resigner) ||
        !read_choice(take_word(&line), wishes, &hosts_wish) ||
        !read_choice(take_word(&line), wishes, &guests_wish)) {
        return false;
    }
    struct match *match = &state->match;
    settings.first = starter == GUEST ? TTT_SIDE_ONE : TTT_SIDE_TWO;
    if (!read_setup(take_word(&line), &settings, match) || !read_moves(line, match) ||
        (resigner != NOBODY && match_result(match) != TTT_PLAYING)) {
        return false;
    }
    memcpy(match->earlier_games, score, sizeof score);
    match->by_resignation = results[resigner];
    state->hosts_wish = (enum wish)hosts_wish;
    state->guests_wish = (enum wish)guests_wish;
    return may_wish(match, TTT_SIDE_TWO, state->hosts_wish) &&
           may_wish(match, TTT_SIDE_ONE, state->guests_wish);
}

bool game_state_read(char *line, struct game_state *state, struct text *error)
{
    struct settings settings = settings_default();
    *state = (struct game_state){0};
    const bool has_number = text_to_int(take_word(&line), 1, INT_MAX - 1, &state->number);
    const char *rules = take_word(&line);
    if (has_number && !settings_read_rules(rules, &settings, error)) {
        *error = text_format("your version lacks the host's rules, %s; you should upgrade",
                             text_quote(rules).at);
        return false;
    }
    if (!has_number || !read_game(line, settings, state)) {
        match_release(&state->match);
        *error = text_format("the host sent a game that the rules do not allow");
        return false;
    }
    return true;
}
