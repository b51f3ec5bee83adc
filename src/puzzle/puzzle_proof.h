/* The questions that making and judging a puzzle put to the prover, each within so much work. */
#ifndef PUZZLE_PROOF_H
#define PUZZLE_PROOF_H

#include "puzzle.h"

enum answer { ANSWER_NO, ANSWER_YES, ANSWER_UNKNOWN };

enum { ANY_MOVES = TTT_MAX_BOXES };

/* In the library's units, of which a second holds about four million. */
enum {
    GLANCE_WORK = 12000, /* finds most wins that are made of threats */
    PROBE_WORK = 200000  /* the search for a loss that a defence must stand up to */
};

struct inquiry {
    struct ttt_ai *ai;
    struct ttt_game *game; /* moves are played on it and taken back */
    struct watcher watcher;
    uint64_t spent;
    uint64_t limit;         /* once so much is spent, every answer is unknown */
    enum ttt_status status; /* the same after a failure, which stays here */
};

/* Makes the answers that follow independent of all earlier searches. */
void inquiry_forget(struct inquiry *inquiry);

/* Counts work, and gives the watcher a chance to cancel. */
void inquiry_spend(struct inquiry *inquiry, uint64_t work);

/* Whether the side wins within so many moves of its own. The line is empty unless it does. */
enum answer inquiry_wins(struct inquiry *inquiry, enum ttt_side side, int moves, uint64_t work,
                         struct ttt_line *line);

/* The same after the mover plays the box. The box is neither counted nor part of the line. */
enum answer inquiry_wins_after(struct inquiry *inquiry, int box, enum ttt_side side, int moves,
                               uint64_t work, struct ttt_line *line);

/* Whether the box wins for the mover in so many moves, itself included. The line follows it. */
enum answer inquiry_solves(struct inquiry *inquiry, int box, int moves, uint64_t work,
                           struct ttt_line *line);

/*
 * Whether the box defends: it outlasts the threat, and no later loss is found. If it does not, the
 * line is the rival's win. It forgets first, so that a box always gets the same answer.
 */
enum answer inquiry_defends(struct inquiry *inquiry, int box, int threat, struct ttt_line *line);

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
