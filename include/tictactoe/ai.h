/*
 * Computer opponents, and proofs of who wins a position.
 *
 * The library has no clock. A search asks your callback whether to go on, so time limits and the
 * keyboard belong there. The conventions of game.h apply here too.
 */
#ifndef TICTACTOE_AI_H
#define TICTACTOE_AI_H

#include <tictactoe/game.h>

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Numbered without gaps, from the weakest up. Medium, hard and strong always take a win in one and
 * block one, and do a fixed amount of work, which TTT_MOVE_NOW does not shorten. In misere no level
 * completes a line unless it must. In Ultimate, ranked wins and blocks small boards.
 */
enum ttt_level {
    TTT_EASY = 1,   /* takes a win in one, otherwise plays at random near the marks */
    TTT_RANKED = 2, /* wins, blocks, or takes the free box nearest the centre */
    TTT_MEDIUM = 3, /* builds lines, and overlooks some forks */
    TTT_HARD = 4,   /* looks a few moves ahead, and overlooks some longer wins */
    TTT_STRONG = 5, /* follows threats further, and overlooks some deep plans */
    TTT_EXPERT = 6  /* perfect where it can prove the position, by search elsewhere */
};

enum ttt_signal {
    TTT_GO_ON = 0,
    TTT_MOVE_NOW = 1, /* answer with what is known so far */
    TTT_CANCEL = 2    /* fail with TTT_CANCELLED; the ai stays usable */
};

/*
 * Called about every 0.2 ms during a search, so it should be quick, and a short search may never
 * call it. `work` counts the effort spent in this call of the library and is the same on every run.
 * The callback must not change the game being searched, nor use the ai that is searching.
 */
typedef enum ttt_signal (*ttt_poll)(void *context, uint64_t work);

/* An estimated TTT_TIE means only that neither side seems to be ahead. */
struct ttt_verdict {
    enum ttt_result result; /* how the game ends with best play; never TTT_PLAYING */
    bool proven;            /* false if result and best_box are only estimates */
    int best_box;           /* a move that keeps the result, or TTT_NO_BOX if the game is over */
    int moves_left;         /* moves of both sides until the end with best play; -1 if not known */
};

/* Chances are the mover's expected score in percent, with a tie as half. */
struct ttt_rating {
    int box;
    int chances; /* 0, 50 or 100 if proven, and from 1 to 99 if not */
    bool proven;
};

struct ttt_ratings {
    struct ttt_rating position; /* with the best box */
    int count;
    struct ttt_rating moves[TTT_MAX_BOXES]; /* the best first */
};

/* Moves of both sides in turn, from the position asked about to the end of the game. */
struct ttt_line {
    int length;
    int boxes[TTT_MAX_BOXES];
};

/*
 * Holds a random sequence and what earlier searches learned. One ai serves any number of games, but
 * a game under other rules makes it forget.
 */
struct ttt_ai;

/* The same seed and the same calls give the same answers. Release the ai with ttt_ai_destroy. */
TTT_API enum ttt_status ttt_ai_create(uint64_t seed, struct ttt_ai **ai);

/* Accepts NULL. */
TTT_API void ttt_ai_destroy(struct ttt_ai *ai);

/*
 * Caps the search tables, which grow on demand to 48 MiB by default, and empties them. Small
 * tables, down to 0 bytes, make a proof slower but never wrong. The ai needs up to 4 MiB beside
 * them.
 */
TTT_API void ttt_ai_limit_memory(struct ttt_ai *ai, size_t bytes);

/*
 * Picks a move for the side to move, without playing it. Fails with TTT_GAME_OVER if there is
 * none. With a NULL poll, the expert stops after a fixed amount of work, roughly a second's.
 */
TTT_API enum ttt_status ttt_ai_choose(struct ttt_ai *ai, const struct ttt_game *game,
                                      enum ttt_level level, ttt_poll poll, void *context, int *box);

/*
 * Gives the expert's view of a position, proven if it can be and estimated otherwise. It leaves
 * the random sequence alone. A NULL poll means the same as for ttt_ai_choose.
 */
TTT_API enum ttt_status ttt_ai_judge(struct ttt_ai *ai, const struct ttt_game *game, ttt_poll poll,
                                     void *context, struct ttt_verdict *verdict);

/*
 * Rates the position and its best moves: at least one and at most max_moves, as many as there is
 * time for. Fails with TTT_GAME_OVER if there is no move, and TTT_BAD_ARGUMENT if max_moves is
 * under 1. It leaves the random sequence alone. A NULL poll means the same as for ttt_ai_choose.
 */
TTT_API enum ttt_status ttt_ai_rate(struct ttt_ai *ai, const struct ttt_game *game, int max_moves,
                                    ttt_poll poll, void *context, struct ttt_ratings *ratings);

/*
 * Spends all its effort on proving the result, and none on estimates or the length of the game.
 * Fails with TTT_UNPROVEN if told to move first; a later call builds on the work done. With a NULL
 * poll it runs until it has the proof.
 */
TTT_API enum ttt_status ttt_ai_solve(struct ttt_ai *ai, const struct ttt_game *game, ttt_poll poll,
                                     void *context, struct ttt_verdict *verdict);

/*
 * Asks whether the side, whoever is to move, can force a win that ends the game within max_moves
 * more moves of both sides. A line of length 0 is proof that it cannot. Any other line shows the
 * win against the most stubborn defence: no defence lasts longer, though a shorter win may exist.
 *
 * Fails with TTT_UNPROVEN if told to move first, TTT_GAME_OVER if the game is, and TTT_BAD_ARGUMENT
 * if max_moves is negative. It leaves the random sequence alone. With a NULL poll it runs until it
 * has the answer.
 */
TTT_API enum ttt_status ttt_ai_find_win(struct ttt_ai *ai, const struct ttt_game *game,
                                        enum ttt_side side, int max_moves, ttt_poll poll,
                                        void *context, struct ttt_line *line);

#ifdef __cplusplus
}
#endif

#endif
