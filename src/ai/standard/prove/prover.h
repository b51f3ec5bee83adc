/* Answers one question by depth-first search: can the attacker force a win? */
#ifndef TTT_PROVER_H
#define TTT_PROVER_H

#include "budget.h"
#include "sieve.h"
#include "table.h"
#include "tally_board.h"

/*
 * A positive answer proves a win within that many of the attacker's moves. The others, from the
 * weakest claim to the strongest:
 */
enum {
    NOT_FOUND = 0,       /* none within the depth and scope; meaningless if the budget is spent */
    NO_FORCING_WIN = -1, /* none within FORCING_MOVES at any depth */
    NO_WIN = -2          /* proof that there is none at all */
};

enum { ANY_DEPTH = UINT8_MAX };

/* Narrowing the attacker's choice can miss a win, but never invents one. */
enum scope { FORCING_MOVES, ALL_MOVES };

/* What is left to do to show that the side to move gets its way, and that it does not. */
struct proof_numbers {
    int to_succeed;
    int to_fail;
    uint8_t length; /* of the attacker's win, once that is proven */
};

struct branch {
    int16_t box;
    struct proof_numbers numbers; /* of the position after it */
};

/* Positions along a line of play take turns with so many, so a deep search reloads one. */
enum { SIEVES = 4 };

enum { KILLERS = 4096 };

struct prover {
    struct budget *budget;
    struct table *table;
    struct guide *guide;     /* which threat space needs; the caller sets it after the start */
    struct move *free_moves; /* the unused part of the stack */
    struct branch *free_branches;
    int16_t killers[KILLERS]; /* for threat space: a box plus one, or 0 */
    struct tally_board board;
    struct sieve sieves[SIEVES];
    struct move stack[MOVE_STACK_SIZE];
    struct branch branches[MOVE_STACK_SIZE];
};

void ttt_prover_start(struct prover *prover, const struct ttt_game *game, struct table *table,
                      struct budget *budget);

/* The attacker is to move, and has `depth` moves to win in, from 0 to ANY_DEPTH. */
int ttt_prover_attack(struct prover *prover, int depth, enum scope scope);

/* The defender is to move, and the attacker has `depth` more moves. */
int ttt_prover_defend(struct prover *prover, int depth, enum scope scope);

#endif
