/* What a player chooses before a game, and how each choice is written. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "board.h"
#include "text.h"

#include <tictactoe/ai.h>

/* Who moves for a side. */
enum seat { SEAT_PERSON, SEAT_COMPUTER, SEAT_FRIEND /* a person elsewhere */ };

/* The usual ways to fill both seats. */
enum seating { SEATING_FIRST, SEATING_SECOND, SEATING_TWO_PLAYERS, SEATINGS };

struct settings {
    enum ttt_rules rules;
    struct board board;
    enum ttt_level level;
    enum ttt_side first; /* the side that starts this game, and so draws X */
    enum seat seats[2];  /* of side one, which is always a person here, and of side two */
    bool alternate;
};

/* What the menu asks about. Who starts and who plays is not part of it. */
struct preferences {
    struct settings settings;
    bool level_is_picked; /* until it is, each game comes with a level that suits it */
};

struct settings settings_default(void);

void settings_seat(struct settings *settings, enum seating seating);

/* The one place where the program makes a game. */
enum ttt_status settings_create_game(const struct settings *settings, struct ttt_game **game);

/* Whether the rules are played on the board. If not, `error` says on which they are. */
bool settings_check(const struct settings *settings, struct text *error);

/* Whether the rules go without saying. For what they are like, ask settings_traits. */
bool settings_has_default_rules(const struct settings *settings);

/* Whether the rules and the size leave only one win length, which then goes without saying. */
bool settings_imply_win_length(const struct settings *settings);

/* Whether the same opponents meet at the same game, whoever starts. */
bool settings_share_score(const struct settings *a, const struct settings *b);

const char *settings_seating_name(enum seating seating);
const char *settings_level_name(enum ttt_level level);

/*
 * Each reads one value. On failure it changes nothing, and `error` names the value and what is
 * allowed. Rules come first: they also set their usual board and level. A size then also sets the
 * usual win length for it under the rules.
 */
bool settings_read_rules(const char *word, struct settings *settings, struct text *error);
bool settings_read_level(const char *word, enum ttt_level *level, struct text *error);
bool settings_read_size(const char *word, struct settings *settings, struct text *error);
bool settings_read_win_length(const char *word, struct board *board, struct text *error);

static inline const struct ttt_traits *settings_traits(const struct settings *settings)
{
    return ttt_rules_traits(settings->rules);
}

static inline enum seat seat_of(const struct settings *settings, enum ttt_side side)
{
    return settings->seats[side - TTT_SIDE_ONE];
}

static inline enum seat opponent_in(const struct settings *settings)
{
    return seat_of(settings, TTT_SIDE_TWO);
}

static inline struct settings settings_for_rematch(struct settings settings)
{
    const enum ttt_side other = settings.first == TTT_SIDE_ONE ? TTT_SIDE_TWO : TTT_SIDE_ONE;
    settings.first = settings.alternate ? other : settings.first;
    return settings;
}

/* A game with a friend is kept as one between two players. */
static inline struct settings settings_without_friend(struct settings settings)
{
    settings.seats[1] =
        opponent_in(&settings) == SEAT_FRIEND ? SEAT_PERSON : opponent_in(&settings);
    return settings;
}

#endif
