/*
 * The seam between ai.c and the code that plays one rule set. An engine is a constant table, in a
 * folder of its own, and listed in ai.c. It is asked only about unfinished games under its rules.
 * Rules that have no engine get minimax.c. If a call fails or is cancelled, ai.c drops whatever it
 * stored.
 */
#ifndef TTT_ENGINE_H
#define TTT_ENGINE_H

#include "budget.h"
#include "ratings.h"
#include "sight.h"

typedef enum ttt_status (*engine_question)(void *state, const struct ttt_game *game,
                                           struct budget *budget, struct ttt_verdict *verdict);

/*
 * The first moves of a forced win, or none if there is no such win. For the winner that is one
 * move. For the loser it is the replies among which is the most stubborn, the most natural first.
 */
struct win_steps {
    bool is_whole_line; /* instead, the boxes are a main line from its first move to its last */
    int count;
    struct win_step {
        int16_t box;
        int16_t length; /* the game then ends within so many moves, this one included */
    } at[TTT_MAX_BOXES];
};

/* A level that does a fixed amount of work and keeps nothing from one move to the next. */
struct fallible {
    int (*choose)(const struct ttt_game *game, const struct style *style, struct budget *budget,
                  uint64_t *random);
    struct style style;
};

struct engine {
    /* What it keeps between calls starts as so many zero bytes, and is then reset. */
    size_t state_size;
    /* Releases all that it allocated, and caps its tables from now on. */
    void (*reset)(void *state, size_t max_bytes);

    /* The levels. Each gives a box, or TTT_NO_BOX if memory ran out. */
    int (*easy)(const struct ttt_game *game, uint64_t *random);
    int (*ranked)(const struct ttt_game *game);
    struct fallible medium; /* these three are calibrated by bench_levels */
    struct fallible hard;
    struct fallible strong;
    int (*expert)(void *state, const struct ttt_game *game, struct budget *budget,
                  uint64_t *random);

    engine_question judge; /* gives an estimate if the budget runs out */
    engine_question solve; /* fails with TTT_UNPROVEN if it does */
    /* Asks the question of ttt_ai_find_win. `steps` starts empty. Fails as solve does. */
    enum ttt_status (*start_win)(void *state, const struct ttt_game *game, enum ttt_side winner,
                                 int max_moves, struct budget *budget, struct win_steps *steps);
    /*
     * One turn of about so much work for ttt_ai_rate, which notes proofs and estimates.
     * NULL if the engine has no estimates: a move then counts as even until `solve` proves it.
     */
    enum ttt_status (*rate)(void *state, struct ratings *ratings, uint64_t work);
};

extern const struct engine ttt_minimax_engine;
extern const struct engine ttt_standard_engine;
extern const struct engine ttt_misere_engine;
extern const struct engine ttt_ultimate_engine;

#endif
