/* What ttt_ai_rate knows so far about a position and each of its moves. */
#ifndef TTT_RATINGS_H
#define TTT_RATINGS_H

#include "budget.h"
#include "sides.h"

enum { LOST_CHANCES = 0, EVEN_CHANCES = 50, WON_CHANCES = 100, UNRATED = -1 };

struct ratings {
    const struct engine *engine;
    void *state;
    struct budget *budget;
    int wanted;            /* how many moves the caller asked for */
    struct ttt_game *game; /* a copy, on which moves are played and taken back */
    int turns;             /* that the engine has had */
    bool is_short; /* the engine finds too few moves worth a try, so the rest need proofs too */
    struct ttt_ratings known; /* of every legal move, the best first */
};

static inline struct ttt_rating proven_rating(int box, enum outcome outcome)
{
    return (struct ttt_rating){box, EVEN_CHANCES + EVEN_CHANCES * (int)outcome, true};
}

enum { SURE_SCORE = 1000 };

/* For an expected score from 0 to SURE_SCORE. Only a proof reaches either end. */
struct ttt_rating ttt_estimated_rating(int box, int score);

/* Has the engine take turns until all that is wanted is proven, or the caller says to stop. */
enum ttt_status ttt_ratings_fill(struct ratings *ratings, const struct ttt_game *game);

/* Notes a move's rating, unless the move is proven already. It goes behind its equals. */
void ttt_ratings_note(struct ratings *ratings, struct ttt_rating rating);

/* Drops all estimates, which must not be compared with those of a deeper search. */
void ttt_ratings_forget_estimates(struct ratings *ratings);

/* Spends about so much work on proofs: of the position, and then of its best unproven moves. */
enum ttt_status ttt_ratings_prove(struct ratings *ratings, uint64_t work);

/* Whether the wanted moves are proven, and no other could turn out better than they. */
bool ttt_ratings_is_complete(const struct ratings *ratings);

#endif
