/* The network's arithmetic, in loops that vectorise. */
#include "appraiser.h"

#include "numbers.h"
#include "vectors.h"

enum { NEAR = NEARNESSES / 2 }; /* boxes farther apart than this are all alike */

static inline int16_t clip(int16_t sum)
{
    sum = (int16_t)(sum > 0 ? sum : 0);
    return (int16_t)(sum < MAX_TRAIT ? sum : MAX_TRAIT);
}

/* The product over 2^15, rounded as vector instructions do it. */
static inline int16_t scaled(int16_t a, int16_t b)
{
    return (int16_t)(((a * b >> 14) + 1) >> 1);
}

static void learn_aspect(int16_t traits[restrict BOTH_TRAITS], const struct aspects *aspects,
                         struct aspect aspect)
{
    memset(traits, 0, BOTH_TRAITS * sizeof *traits);
    for (int owner = 0; owner < SIDES; owner++) {
        const enum kind kind = kind_of(aspects, owner);
        for (int side = 0; side < SIDES; side++) {
            const int16_t *shape =
                ttt_weights.shape_traits[kind][aspect.shapes[owner]][side != owner];
            const int16_t *pattern =
                ttt_weights.pattern_traits[aspect.patterns[owner]][side != owner];
            for (int i = 0, at = side * TRAITS; i < TRAITS; i++, at++) {
                traits[at] = (int16_t)(traits[at] + shape[i] + pattern[i]);
            }
        }
    }
}

static inline void follow_outlook(const struct appraiser *appraiser, const struct outlook *outlook,
                                  int16_t *restrict traits, const int16_t *restrict before,
                                  int16_t *restrict pool)
{
    const int16_t *a = appraiser->of_aspects[aspect_in(outlook, 0)];
    const int16_t *b = appraiser->of_aspects[aspect_in(outlook, 1)];
    const int16_t *c = appraiser->of_aspects[aspect_in(outlook, 2)];
    const int16_t *d = appraiser->of_aspects[aspect_in(outlook, 3)];
    for (int i = 0; i < BOTH_TRAITS; i++) {
        traits[i] = clip((int16_t)(a[i] + b[i] + c[i] + d[i]));
        pool[i] = (int16_t)(pool[i] + traits[i] - before[i]);
    }
}

/* Works out the traits of some outlooks, and gives the pool after they have replaced others. */
static inline void follow(struct appraiser *appraiser, const struct shape_board *board, int first,
                          int end, const int16_t *from, int16_t *restrict to)
{
    int16_t change[BOTH_TRAITS] = {0};
    for (int index = first; index < end; index++) {
        const struct outlook *outlook = &board->outlooks[index];
        follow_outlook(appraiser, outlook, appraiser->of_outlooks[index],
                       appraiser->of_outlooks[outlook->before], change);
    }
    for (int i = 0; i < BOTH_TRAITS; i++) {
        to[i] = (int16_t)(from[i] + change[i]);
    }
}

static inline void learn_new_aspects(struct appraiser *appraiser, const struct aspects *aspects)
{
    for (; appraiser->aspect_count < aspects->count; appraiser->aspect_count++) {
        learn_aspect(appraiser->of_aspects[appraiser->aspect_count], aspects,
                     aspects->at[appraiser->aspect_count]);
    }
}

/* The pools of the stages that are new since the last call. */
static inline const int16_t *follow_stages(struct appraiser *appraiser, struct shape_board *board)
{
    const int last = (int)(board->now - board->stages);
    int stage = last;
    while (!board->stages[stage].is_appraised) {
        stage--;
    }
    for (; stage < last; stage++) {
        follow(appraiser, board, board->stages[stage].outlook_count,
               board->stages[stage + 1].outlook_count, appraiser->pools[stage],
               appraiser->pools[stage + 1]);
        board->stages[stage + 1].is_appraised = true;
    }
    return appraiser->pools[last];
}

VECTORISED static void catch_up(struct appraiser *appraiser, struct shape_board *board)
{
    learn_new_aspects(appraiser, &board->aspects);
    const int16_t *pool = follow_stages(appraiser, board);
    const int16_t *own = &pool[(size_t)board->mover * TRAITS];
    const int16_t *theirs = &pool[(size_t)other(board->mover) * TRAITS];
    const int16_t *bias = ttt_weights.bias[kind_of(&board->aspects, board->mover)];
    int16_t sums[HIDDEN_UNITS] = {0};
    for (int i = 0; i < TRAITS; i++) {
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            sums[unit] = (int16_t)(sums[unit] + scaled(own[i], ttt_weights.hidden[i][unit]) +
                                   scaled(theirs[i], ttt_weights.hidden[TRAITS + i][unit]));
        }
    }
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        const int sum =
            min(max((int16_t)(sums[unit] + bias[unit]), 0), INT16_MAX / (UNIT_ONE / SUM_ONE));
        appraiser->units[unit] = (int16_t)(sum * (UNIT_ONE / SUM_ONE));
    }
    appraiser->key = board->key;
}

/* The empty board's outlooks get their traits, but do not count toward the pool. */
VECTORISED static void follow_load(struct appraiser *appraiser, struct shape_board *board)
{
    memset(appraiser->of_aspects[NO_ASPECT], 0, sizeof appraiser->of_aspects[0]);
    memset(appraiser->of_outlooks[0], 0, sizeof appraiser->of_outlooks[0]);
    appraiser->aspect_count = 1;
    learn_new_aspects(appraiser, &board->aspects);
    const int16_t *nothing = appraiser->of_outlooks[0];
    follow(appraiser, board, 1, 1 + board->box_count, nothing, appraiser->pools[0]);
    follow(appraiser, board, 1 + board->box_count, board->now->outlook_count, nothing,
           appraiser->pools[0]);
    board->now->is_appraised = true;
}

/* Each distance counts as one kind along a line, and as another off it. */
static void lay_grid(struct appraiser *appraiser, const struct shape_board *board)
{
    memset(appraiser->nearness, 0, sizeof appraiser->nearness);
    for (int box = 0; box < board->box_count; box++) {
        appraiser->on_grid[box] = (int16_t)(box / board->width * GRID_WIDTH + box % board->width);
    }
    for (int y = -NEAR; y <= NEAR; y++) {
        for (int x = -NEAR; x <= NEAR; x++) {
            const bool aligned = x == 0 || y == 0 || abs(x) == abs(y);
            appraiser->nearness[GRID_SIZE + y * GRID_WIDTH + x] =
                (uint8_t)(max(abs(x), abs(y)) + (aligned ? 0 : NEAR - 1));
        }
    }
}

static void order_by_side(struct appraiser *appraiser)
{
    for (int mover = 0; mover < SIDES; mover++) {
        for (int row = 0; row < SIDES * NEARNESSES; row++) {
            const int16_t *from = ttt_weights.taste_near[row / NEARNESSES][row % NEARNESSES];
            int16_t *to = appraiser->taste_near[mover][row / NEARNESSES][row % NEARNESSES];
            memcpy(&to[(size_t)mover * TRAITS], from, TRAITS * sizeof *to);
            memcpy(&to[(size_t)other(mover) * TRAITS], &from[TRAITS], TRAITS * sizeof *to);
        }
    }
}

void ttt_appraiser_load(struct appraiser *appraiser, struct shape_board *board,
                        const struct ttt_game *game)
{
    ttt_shape_board_load(board, game);
    lay_grid(appraiser, board);
    order_by_side(appraiser);
    follow_load(appraiser, board);
    catch_up(appraiser, board);
}

static bool is_behind(const struct appraiser *appraiser, const struct shape_board *board)
{
    return appraiser->key != board->key || !board->now->is_appraised;
}

int ttt_appraiser_score(struct appraiser *appraiser, struct shape_board *board)
{
    if (is_behind(appraiser, board)) {
        catch_up(appraiser, board);
    }
    int lead = 0;
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        lead += appraiser->units[unit] * ttt_weights.output[unit];
    }
    return clamp((int)((int64_t)lead * SCORE_SCALE / UNIT_ONE / WEIGHT_ONE), MAX_LEAD);
}

/* One side's half of the taste, from the half of the weights that is for its role. */
static inline void find_taste(const struct appraiser *appraiser, int role, int16_t *restrict taste)
{
    int16_t sums[TRAITS] = {0};
#pragma GCC unroll 32 /* which keeps the sums in registers */
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        const int16_t *shift = &ttt_weights.taste_shift[unit][(size_t)role * TRAITS];
        for (int i = 0; i < TRAITS; i++) {
            sums[i] = (int16_t)(sums[i] + scaled(appraiser->units[unit], shift[i]));
        }
    }
    for (int i = 0; i < TRAITS; i++) {
        taste[i] = sums[i];
    }
}

VECTORISED static void weigh(const struct appraiser *appraiser, const struct shape_board *board,
                             const int last[SIDES], struct move *moves, int count)
{
    int16_t taste[BOTH_TRAITS];
    find_taste(appraiser, MOVER, &taste[(size_t)board->mover * TRAITS]);
    find_taste(appraiser, WAITER, &taste[(size_t)other(board->mover) * TRAITS]);
    const int16_t(*near)[NEARNESSES][BOTH_TRAITS] = appraiser->taste_near[board->mover];
    const uint8_t *from_own = nearness_from(appraiser, last[MOVER]);
    const uint8_t *from_theirs = nearness_from(appraiser, last[WAITER]);
    for (struct move *move = moves; move < moves + count; move++) {
        const int16_t *own = near[MOVER][from_own[appraiser->on_grid[move->box]]];
        const int16_t *theirs = near[WAITER][from_theirs[appraiser->on_grid[move->box]]];
        const int16_t *traits = appraiser->of_outlooks[board->now->outlook_of[move->box]];
        int sum = 0;
        for (int i = 0; i < BOTH_TRAITS; i++) {
            sum += traits[i] * (int16_t)(taste[i] + own[i] + theirs[i]);
        }
        move->promise = sum / (TRAIT_ONE * TASTE_ONE / PROMISE_SCALE);
    }
}

void ttt_appraiser_weigh(struct appraiser *appraiser, struct shape_board *board,
                         const int last[SIDES], struct move *moves, int count)
{
    if (is_behind(appraiser, board)) {
        catch_up(appraiser, board);
    }
    weigh(appraiser, board, last, moves, count);
}
