/*
 * Dismisses the attacker's moves that a reply and a pairing refute. A pairing, after Hales and
 * Jewett, gives each live line of the attacker's a pair of its free boxes, and no box to two pairs.
 * The defender then answers in the same pair each time, so no line is ever completed.
 *
 * Most of a proof that a side cannot win is spent here. So the live lines and their free boxes are
 * numbered afresh, and a set of either takes as few words as it can, which is mostly one.
 */
#ifndef TTT_SIEVE_H
#define TTT_SIEVE_H

#include "budget.h"
#include "tally_board.h"

enum { WORD_BITS = 64, MAX_WORDS = 16, MAX_SIEVE_LINES = MAX_WORDS * WORD_BITS };

/* An array of sets holds them end to end, each in `words` words. */
struct sieve {
    struct key key; /* of the position that is loaded, or zeros */
    int words;
    int win_length;
    int box_count;
    bool has_refuted;
    uint64_t zone[MAX_WORDS]; /* of relevance: the boxes that every refutation so far has needed */
    uint64_t boxes[MAX_WORDS];
    uint64_t with_room[(MAX_SIDE + 2) * MAX_WORDS]; /* the lines with at least 0, 1, ... gaps */
    int16_t number_of[MAX_BOXES]; /* box_count for a box that is taken, or on no live line */
    uint64_t lines_of[(MAX_BOXES + 1) * MAX_WORDS];
    uint64_t boxes_of[MAX_SIEVE_LINES * MAX_WORDS];
};

/* Whether the side to move has so few lines that a pairing is worth looking for. */
bool ttt_sieve_suits(const struct tally_board *board);

/*
 * Whether the side to move, which must have no threat, can never win after taking the box. The
 * search is greedy, so false proves nothing. It loads the position, unless the sieve still has it.
 */
bool ttt_sieve_refutes(struct sieve *sieve, const struct tally_board *board, int box,
                       struct budget *budget);

#endif
