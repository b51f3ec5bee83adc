/*
 * Bounded proofs, for the coach and for puzzles: each question about a position gets so much work,
 * and may go unanswered. Work is in the library's units, of which a second holds about four
 * million.
 */
#ifndef INQUIRY_H
#define INQUIRY_H

#include "match.h"
#include "timer.h"

enum answer { ANSWER_NO, ANSWER_YES, ANSWER_UNKNOWN };

enum { ANY_MOVES = TTT_MAX_BOXES };

struct inquiry {
    struct ttt_ai *ai;
    struct ttt_game *game; /* moves are played on it and taken back */
    struct timer timer;    /* its watcher may cancel */
    bool may_hurry;        /* at the timer's word; if not, the answers depend on work alone */
    uint64_t spent;
    uint64_t limit;         /* once so much is spent, every answer is unknown */
    enum ttt_status status; /* the same after a failure, which stays here */
};

/* Makes the answers that follow independent of all earlier searches. */
void inquiry_forget(struct inquiry *inquiry);

/* Counts work, gives the watcher a chance to cancel, and passes on its answer. */
enum ttt_signal inquiry_spend(struct inquiry *inquiry, uint64_t work);

/* Does the same, and tells whether it is time to make do with what is known. */
bool inquiry_must_hurry(struct inquiry *inquiry, uint64_t work);

/* ttt_ai_solve, or ttt_ai_judge for the best of equal moves. */
typedef enum ttt_status (*verdict_search)(struct ttt_ai *, const struct ttt_game *, ttt_poll,
                                          void *, struct ttt_verdict *);

/* Stores the search's verdict, and gives true, only if it is proven. */
bool inquiry_prove(struct inquiry *inquiry, verdict_search search, uint64_t work,
                   struct ttt_verdict *verdict);

/* The expert's view for the mover. It is worth nothing unless the inquiry still goes on. */
struct ttt_rating inquiry_rate(struct inquiry *inquiry, uint64_t work);

/*
 * Whether the side has won, or can force that within so many plies, which are moves of both sides.
 * The line is empty unless it can.
 */
enum answer inquiry_wins_within(struct inquiry *inquiry, enum ttt_side side, int plies,
                                uint64_t work, struct ttt_line *line);

/* The same within so many moves of its own. */
enum answer inquiry_wins(struct inquiry *inquiry, enum ttt_side side, int moves, uint64_t work,
                         struct ttt_line *line);

/* The same after the mover plays the box. The box is neither counted nor part of the line. */
enum answer inquiry_wins_after(struct inquiry *inquiry, int box, enum ttt_side side, int moves,
                               uint64_t work, struct ttt_line *line);

/* Lists the playable boxes, first those of `likely`, and gives their number. */
int inquiry_list_moves(const struct inquiry *inquiry, const struct ttt_line *likely,
                       int boxes[TTT_MAX_BOXES]);

/* The first playable box. On a large board it is far from the marks, and as good as a pass. */
int inquiry_any_move(const struct inquiry *inquiry);

/* The winner's own moves in a line that ends the game. */
int inquiry_winner_moves(const struct inquiry *inquiry, const struct ttt_line *line);

static inline bool inquiry_goes_on(const struct inquiry *inquiry)
{
    return inquiry->status == TTT_OK && inquiry->spent < inquiry->limit;
}

static inline enum ttt_side inquiry_mover(const struct inquiry *inquiry)
{
    return ttt_game_player(inquiry->game)->currentPlayer;
}

#endif
