/* A run of games with the same settings: who sits where, the score, and the moves to redo. */
#ifndef MATCH_H
#define MATCH_H

#include "settings.h"

enum { MAX_SCORE = 999999999 };

enum waiting { WAITING_FOR_PERSON, WAITING_FOR_COMPUTER, WAITING_FOR_FRIEND, WAITING_FOR_RESTART };

/* Which game this is, however its moves change, and where it is stored. All zeros is a new one. */
struct identity {
    uint64_t id;
    uint64_t version; /* of the stored row that the next save replaces, or 0 */
};

/* One of these is set in the id of a game with a friend. A guest's true state is with the host. */
#define ID_OF_GUEST (UINT64_C(1) << 31)
#define ID_OF_HOST (UINT64_C(1) << 30)
#define ID_OF_FRIEND (ID_OF_GUEST | ID_OF_HOST)

struct match {
    struct settings settings;
    struct ttt_game *game;          /* owned; NULL in a match of all zeros */
    int earlier_games[TTT_TIE + 1]; /* by result */
    int undone[BOARD_MAX_BOXES];    /* a stack, with the next move to redo on top */
    int undone_count;
    enum ttt_result by_resignation; /* the win that it gave, or TTT_PLAYING; a step back ends it */
    bool is_set_up;                 /* it did not start as games do: see setup.h */
    bool o_starts;
    uint64_t setup_key; /* of the marks that were there before the first move */
    bool is_aided;      /* by an undo or the coach, so the record counts it apart */
    bool is_analysis; /* kept from the analysis board, and opened there again; it counts nowhere */
    struct identity identity;
};

/* Replaces the match with a new one. A failure leaves it as it was. */
enum ttt_status match_start(struct match *match, const struct settings *settings);

/* Takes the whole score of `from`, its current game included, as the earlier games. */
void match_carry_score(struct match *match, const struct match *from);

/* Replaces `copy` with an independent match. A failure leaves it as it was. */
enum ttt_status match_copy(const struct match *match, struct match *copy);

void match_release(struct match *match);

/* The same for two matches whose games have the same rules, board, start and moves played. */
uint64_t match_key(const struct match *match);

/* As ttt_game_winner, but a resignation counts too. */
enum ttt_result match_result(const struct match *match);

enum waiting match_waiting(const struct match *match);
int match_turns(const struct match *match);

/* Counts the current game once it is over, so undoing its last move takes back the point. */
int match_score(const struct match *match, enum ttt_result result);

/* Counts the game in the score, and makes what follows from here a game of its own. */
void match_branch(struct match *match);

/* Whether the later game holds every move played in the earlier one, if only for redo. */
bool match_continues(const struct match *later, const struct match *earlier);

/* Whether there is anything to come back to. */
bool match_is_resumable(const struct match *match);

/* False at the start, and while only the computer has opened. */
bool match_has_persons_move(const struct match *match);

/* The move on that turn, played or undone. */
int match_move_at(const struct match *match, int turn);

/* The side that makes the move with this number, counted from 0. */
enum ttt_side match_side_on_turn(const struct match *match, int turn);

/* The turn of that side's last move, or less than 0 if it has made none. */
int match_last_turn_of(const struct match *match, enum ttt_side side);

bool match_is_computer(const struct match *match, enum ttt_side side);

/* 'X' or 'O'. */
char match_mark(const struct match *match, enum ttt_side side);

/* The side that draws 'X' or 'O'. */
enum ttt_side match_side_of(const struct match *match, char mark);

/* Plays for whoever is to move. The undone moves are forgotten unless it is the next of them. */
enum ttt_status match_play(struct match *match, int box);

/* Mirrors or turns the board with all its moves, in the nth of its ways. The 0th changes nothing.
 */
void match_turn_board(struct match *match, int way);

/* Undoes or redoes moves until there are so many, or as near as can be. */
void match_seek(struct match *match, int turns);

/* These step from one person's turn to the next. False if there is nowhere to go. */
bool match_undo(struct match *match);
bool match_redo(struct match *match);

static inline bool settings_are_same_game(const struct settings *a, const struct settings *b)
{
    return a->rules == b->rules && board_equals(a->board, b->board);
}

static inline bool match_is_with_friend(const struct match *match)
{
    return match->game != NULL && opponent_in(&match->settings) == SEAT_FRIEND;
}

/* Whether it was last saved as a game with a friend, whoever is seated now. */
static inline bool match_is_stored_with_friend(const struct match *match)
{
    return (match->identity.id & ID_OF_FRIEND) != 0;
}

static inline enum ttt_result win_for(enum ttt_side side)
{
    return side == TTT_SIDE_ONE ? TTT_ONE_WINS : TTT_TWO_WINS;
}

static inline enum ttt_side rival_of(enum ttt_side side)
{
    return side == TTT_SIDE_ONE ? TTT_SIDE_TWO : TTT_SIDE_ONE;
}

/* The result must be a win. */
static inline enum ttt_side winner_in(enum ttt_result result)
{
    return result == TTT_ONE_WINS ? TTT_SIDE_ONE : TTT_SIDE_TWO;
}

/* Whether it is proven that one side or the other wins. */
static inline bool verdict_is_win(const struct ttt_verdict *verdict)
{
    return verdict->proven && verdict->result != TTT_TIE;
}

/* The value must be a mark. */
static inline enum ttt_side side_of(enum ttt_value value)
{
    return value == TTT_MARK_ONE ? TTT_SIDE_ONE : TTT_SIDE_TWO;
}

#endif
