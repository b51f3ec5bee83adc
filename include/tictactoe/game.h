/*
 * The rules of K in a row: a board, two sides, moves, undo and the winner check.
 *
 * Boxes are numbered from 0, row by row from the top left. A call that fails changes no game and
 * stores no result. Pointers must not be NULL unless a comment says so. The library shares no
 * state, so different handles may be used from different threads.
 */
#ifndef TICTACTOE_GAME_H
#define TICTACTOE_GAME_H

#include <stdbool.h>

#if defined(__GNUC__)
#define TTT_API __attribute__((visibility("default")))
#else
#define TTT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Later releases may add statuses, so treat any that you do not know as a failure. */
enum ttt_status {
    TTT_OK = 0,
    TTT_NO_MEMORY = 1,
    TTT_BAD_ARGUMENT = 2,
    TTT_BAD_SIZE = 3,
    TTT_BAD_WIN_LENGTH = 4,
    TTT_OUT_OF_RANGE = 5,
    TTT_TAKEN = 6,
    TTT_GAME_OVER = 7,
    TTT_GAME_STARTED = 8,
    TTT_NOTHING_TO_UNDO = 9,
    TTT_CANCELLED = 10,
    TTT_UNPROVEN = 11,
    TTT_WRONG_BOARD = 12,
    TTT_NOT_ALLOWED = 13
};

/* Numbered without gaps, so counting up until ttt_rules_name gives NULL lists them all. */
enum ttt_rules {
    TTT_STANDARD = 0, /* whoever completes a line wins */
    TTT_MISERE = 1,   /* whoever completes a line loses */
    TTT_ULTIMATE = 2, /* nine small boards in one; 9 by 9, with a win length of 3 */
    TTT_EXACT = 3,    /* only a line of exactly the win length wins */
    TTT_RENJU = 4     /* five in a row on a square board, with moves that are forbidden for X */
};

/* Side one is the human or Player 1, side two the computer or Player 2. Either may start. */
enum ttt_side { TTT_SIDE_ONE = 1, TTT_SIDE_TWO = 2 };

/* What a box holds. Compare these values, and do not add them up to find a line. */
enum ttt_value { TTT_FREE = 0, TTT_MARK_ONE = 3, TTT_MARK_TWO = 5 };

enum ttt_result { TTT_PLAYING = 0, TTT_ONE_WINS = 1, TTT_TWO_WINS = 2, TTT_TIE = 3 };

enum { TTT_NO_BOX = -1 };

/* On the largest board, so no game has more moves. */
enum { TTT_MAX_BOXES = 400 };

struct Point2D {
    int x;
    int y;
};

struct BoardBox {
    /* In board units, from the top left. A box is 2 by 2, so the first centre is (1, 1). */
    struct Point2D center;
    enum ttt_value value;
};

/* The turn record, kept by play and undo. */
struct Player {
    int numOfTurn;               /* moves made so far */
    int selectedBox;             /* the last box played, or TTT_NO_BOX */
    enum ttt_side currentPlayer; /* the side to move */
    enum ttt_side nextPlayer;    /* the other side */
};

/* A board on which a rule set is commonly played. The texts are in English. */
struct ttt_named_game {
    const char *name;    /* such as "Five in a row" */
    const char *summary; /* a line on how it goes */
    int width;
    int height;
    int win_length;
};

/* What a rule set says about itself, so that a program need not know it by name. */
struct ttt_traits {
    bool line_wins;       /* a line wins the game for its side */
    bool line_loses;      /* or loses it. In Ultimate it does neither, and wins a small board. */
    bool any_free_box;    /* may be played; if not, ttt_game_refusal says why one may not */
    bool can_be_set_up;   /* the marks and the side to move are all that there is to a position */
    int small_board_size; /* the side of the small boards that divide the board, or 0 */
    bool exact_lines;     /* a longer line wins nothing for some side: see ttt_game_overline_wins */
    bool has_fouls;       /* see ttt_game_foul */
};

/* What renju forbids X, unless the move also makes exactly five. */
enum ttt_foul { TTT_NO_FOUL = 0, TTT_DOUBLE_THREE = 1, TTT_DOUBLE_FOUR = 2, TTT_OVERLINE = 3 };

struct ttt_game;

/*
 * Makes an empty board on which a run of win_length or more wins. Width and height are 3 to 20,
 * and win_length is 3 to the longer of them. Release the game with ttt_game_destroy.
 */
TTT_API enum ttt_status ttt_game_create(int width, int height, int win_length, enum ttt_side first,
                                        struct ttt_game **game);

/* The same under any rules. Fails with TTT_WRONG_BOARD unless it is one of ttt_rules_boards. */
TTT_API enum ttt_status ttt_game_create_with_rules(enum ttt_rules rules, int width, int height,
                                                   int win_length, enum ttt_side first,
                                                   struct ttt_game **game);

/* Makes an independent game with the same history. Release it with ttt_game_destroy. */
TTT_API enum ttt_status ttt_game_copy(const struct ttt_game *game, struct ttt_game **copy);

/* Accepts NULL. */
TTT_API void ttt_game_destroy(struct ttt_game *game);

TTT_API enum ttt_rules ttt_game_rules(const struct ttt_game *game);
TTT_API const struct ttt_traits *ttt_game_traits(const struct ttt_game *game);
TTT_API int ttt_game_width(const struct ttt_game *game);
TTT_API int ttt_game_height(const struct ttt_game *game);
TTT_API int ttt_game_win_length(const struct ttt_game *game);
TTT_API int ttt_game_box_count(const struct ttt_game *game);

/* The game owns both. They follow every move and stay valid until it is destroyed. */
TTT_API const struct BoardBox *ttt_game_boxes(const struct ttt_game *game);
TTT_API const struct Player *ttt_game_player(const struct ttt_game *game);

/* The box played on a turn, counted from 0, or TTT_NO_BOX if there was no such turn. */
TTT_API int ttt_game_move_at(const struct ttt_game *game, int turn);

/*
 * What ttt_game_play would answer: TTT_OK, TTT_GAME_OVER, TTT_OUT_OF_RANGE, TTT_TAKEN, or
 * TTT_NOT_ALLOWED for a free box that the rules refuse. If they refuse all, the game is tied.
 */
TTT_API enum ttt_status ttt_game_check_move(const struct ttt_game *game, int box);

/* Why the box cannot be played, or NULL if it can: static English, such as "the box is taken". */
TTT_API const char *ttt_game_refusal(const struct ttt_game *game, int box);

TTT_API enum ttt_status ttt_game_play(struct ttt_game *game, int box);
TTT_API enum ttt_status ttt_game_undo(struct ttt_game *game);

/*
 * Sets up a position before the first move. The mark takes no turn and cannot be undone. No box is
 * forbidden here, and with exact lines it works after a win too, since it may lengthen the line.
 */
TTT_API enum ttt_status ttt_game_preset(struct ttt_game *game, int box, enum ttt_side side);

/* The side that renju restricts. It is the one that starts, unless set before the first move. */
TTT_API enum ttt_side ttt_game_x_side(const struct ttt_game *game);
TTT_API enum ttt_status ttt_game_set_x_side(struct ttt_game *game, enum ttt_side side);

/* Whether a run that is longer than the win length is a line too, for that side. */
TTT_API bool ttt_game_overline_wins(const struct ttt_game *game, enum ttt_side side);

/*
 * The rule that X would break on that free box, whoever is to move. `marks` may be NULL, or has a
 * flag for each box; a foul sets those of the marks that are part of it.
 */
TTT_API enum ttt_foul ttt_game_foul(const struct ttt_game *game, int box, bool marks[]);

/* Static text in English, such as "double three"; NULL if it is no foul. */
TTT_API const char *ttt_foul_name(enum ttt_foul foul);

TTT_API enum ttt_result ttt_game_winner(const struct ttt_game *game);

/*
 * False if the game is tied, or must end so however both sides play: every line holds marks of
 * both, or needs more turns than its side has left. Ultimate looks at the marks alone.
 */
TTT_API bool ttt_game_can_be_won(const struct ttt_game *game);

/*
 * Whether the box is in a line that ended the game. In misere that is the loser's, and in Ultimate
 * a line of small boards, with all their boxes.
 */
TTT_API bool ttt_game_is_winning_box(const struct ttt_game *game, int box);

/*
 * Whether the box is playable and would complete a line for that side, whoever is to move. In
 * misere that loses, and in Ultimate it wins a small board. A box that X may not play counts for O.
 */
TTT_API bool ttt_game_would_win(const struct ttt_game *game, int box, enum ttt_side side);

/* The small_board_size of the game's traits. */
TTT_API int ttt_game_block_size(const struct ttt_game *game);

/* How the box's small board was decided. TTT_PLAYING if it is open, or there is none. */
TTT_API enum ttt_result ttt_game_block_winner(const struct ttt_game *game, int box);

/*
 * Static text in English, or NULL if there are no such rules: one word, such as "misere"; a few
 * sentences on how the game is decided; and a phrase such as "boards of up to 16 boxes".
 */
TTT_API const char *ttt_rules_name(enum ttt_rules rules);
TTT_API const char *ttt_rules_summary(enum ttt_rules rules);
TTT_API const char *ttt_rules_boards(enum ttt_rules rules);

/* Static, or NULL if there are no such rules. Later releases may add traits at the end. */
TTT_API const struct ttt_traits *ttt_rules_traits(enum ttt_rules rules);

/* The rules' named games, counted from 0, or NULL past the last. The first is their usual board. */
TTT_API const struct ttt_named_game *ttt_rules_game(enum ttt_rules rules, int index);

/* A static phrase in English, such as "the box is taken". */
TTT_API const char *ttt_status_text(enum ttt_status status);

/* The library's release, such as "2.0.0". */
TTT_API const char *ttt_version(void);

#ifdef __cplusplus
}
#endif

#endif
